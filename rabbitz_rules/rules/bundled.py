"""Where the rule files and schemas that ship with the package lie."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries both folders inside the package; an editable install reads the checkout's.
_ROOT = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DATA = _ROOT / "data"
SCHEMAS = _ROOT / "schemas"


@cache
def bundled() -> Mapping[str, Path]:
    """The bundled rule files by name."""
    variants = {path.stem: path for path in sorted((DATA / "variants").glob("*.yaml"))}
    return {"base": DATA / "cards.yaml", "modes": DATA / "modes.yaml", **variants}
