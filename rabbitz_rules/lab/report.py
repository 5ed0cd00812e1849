"""A study as one self-contained HTML page."""

from base64 import b64encode
from importlib.util import find_spec

from ..errors import SetupError
from .drawing.pages import render
from .studies.study import Study


def require_charts() -> None:
    if not find_spec("matplotlib"):
        raise SetupError(
            "A report needs matplotlib. Install rabbitz-rules with its 'report' extra."
        )


def html_report(study: Study) -> str:
    """The page for the result of any study, with its charts inside. Needs the `report` extra."""
    if not isinstance(study, Study):
        raise SetupError(f"A report is made from the result of a study, not {study!r:.60}.")
    require_charts()
    from .drawing.charts import svg

    layout = study._layout()
    charts = [{"title": one.title, "svg": b64encode(svg(one)).decode()} for one in layout.charts]
    return render("report.html", layout=layout, charts=charts)
