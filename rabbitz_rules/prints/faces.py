"""What one side of a card says."""

from dataclasses import dataclass

from ..errors import SetupError, suggest
from ..game.views import catalog
from ..rules.base import split_side
from ..rules.models import Rules


@dataclass(frozen=True)
class Face:
    """One side of a card. Faces that are equal look the same."""

    id: str
    family: str
    name: str
    strength: int | None = None
    text: tuple[str, ...] = ()
    flavour: str = ""
    mark: str = ""  # initial, token, charged or discharged


def face_of(rules: Rules, side: str, mode: str | None, mark: str = "") -> Face:
    entries = catalog(rules, mode)
    name, strength = split_side(side)
    if name not in entries:
        raise SetupError(f"There is no card {name!r}. {suggest(name, entries)}")
    entry = entries[name]
    if entry.family == "robots":
        strength, mark = rules.limits.robot_strength, mark or "charged"
    return Face(name, entry.family, entry.name, strength, entry.text, "", mark)
