"""Find the pictures that a rule file names. They are read only from beside it."""

from pathlib import Path

from ..errors import Problem
from .merge import Merge
from .models import MergedRules, definitions


def find_art(rules: MergedRules, merge: Merge, warnings: list[Problem]) -> dict[str, Path]:
    """Each definition's picture. One that is missing, or lies elsewhere, adds a warning."""
    found = {}
    for family, name, definition in definitions(rules):
        if not definition.art:
            continue
        trail = (family, name, "art")
        folder = Path(merge.problem(trail, "").file).parent.resolve()
        try:
            path = (folder / definition.art.replace("\\", "/")).resolve()
            inside = path.is_relative_to(folder)
            exists = inside and path.is_file()
        except (OSError, RuntimeError):  # a name that is too long, or a circle of links
            inside, exists = True, False
        if exists:
            found[name] = path
        elif inside:
            warnings.append(
                merge.problem(trail, f"There is no image '{definition.art}' beside this file.")
            )
        else:
            message = (
                f"'{definition.art}' is not used: art must lie in or below this file's folder."
            )
            warnings.append(merge.problem(trail, message))
    return found
