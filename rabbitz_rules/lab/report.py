"""A study as one self-contained HTML page."""

from importlib.util import find_spec

from ..errors import SetupError
from .comparison import Comparison
from .pages import render
from .simulation import Simulation
from .tables import findings, heading, notes, sides_of, tables


def require_charts() -> None:
    if not find_spec("matplotlib"):
        raise SetupError(
            "A report needs matplotlib. Install rabbitz-rules with its 'report' extra."
        )


def html_report(study: Simulation | Comparison) -> str:
    """The page, with its charts inside. Needs the `report` extra."""
    require_charts()
    from .charts import charts

    comparison = study if isinstance(study, Comparison) else None
    sides = sides_of(study)
    return render(
        "report.html",
        heading=heading(study),
        notes=notes(study),
        comparison=comparison,
        findings=findings(comparison) if comparison else {},
        charts=charts(sides),
        sides=[(side, tables(side)) for side in sides],
    )
