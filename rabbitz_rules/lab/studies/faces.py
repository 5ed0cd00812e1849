"""The printed faces of a rule set, and which of them a variant has touched."""

from typing import Literal

from ...rules.base import split_side
from ...rules.loading import Rules

Status = Literal["new", "changed", "same"]


def faces(rules: Rules, family: str) -> list[str]:
    """A family's faces in the deck and the supply, as in saw-2, portal or carrot."""
    if family not in ("rabbits", "weapons"):
        return list(getattr(rules, family))
    if family == "rabbits":
        sides = [card.rabbit for card in rules.deck] + [t.partition("/")[0] for t in rules.supply]
    else:
        sides = [card.weapon or "" for card in rules.deck]
        sides += [token.partition("/")[2] for token in rules.supply]
    return list(dict.fromkeys(filter(None, sides)))


def face_name(rules: Rules, family: str, face: str) -> str:
    name, number = split_side(face)
    return f"{getattr(rules, family)[name].name} {'' if number is None else number}".strip()


def status(old: Rules, new: Rules, family: str, subject: str) -> Status:
    """Whether `new` adds or changes a face, or any face of an id. Other subjects are the same."""
    name = split_side(subject)[0] if hasattr(new, family) else ""
    if name not in getattr(new, family, ()):
        return "same"
    was, now = getattr(old, family).get(name), getattr(new, family)[name]
    if was is None:
        return "new"
    own = {face for face in faces(new, family) if subject in (face, split_side(face)[0])}
    alike = (was.abilities, was.tags) == (now.abilities, now.tags)
    return "same" if alike and own <= set(faces(old, family)) else "changed"
