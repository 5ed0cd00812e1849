"""The picture on a face that has no `art`: its own drawing, or one put together from parts."""

import re
from hashlib import sha256
from typing import TypeVar

from markupsafe import Markup

from .faces import Face
from .templating import FOLDER, TEMPLATES

T = TypeVar("T")


def scene(face: Face) -> Markup:
    """SVG shapes for a stage that is 200 wide and 160 high."""
    rolls = iter(sha256(face.id.encode()).digest())

    def pick(*parts: T) -> T:
        """The id decides each part, so a card keeps its picture whatever else changes."""
        return parts[next(rolls) % len(parts)]

    own = f"art/{face.family}/{face.id}.svg"
    drawing = own if (FOLDER / own).is_file() else f"invented/{face.kind}.svg"
    shapes = TEMPLATES.get_template("scene.svg").render(
        drawing=drawing,
        strength=face.strength,
        roomy=not (face.text or face.flavour),
        initials=_initials(face.id.removesuffix("-back")),
        pick=pick,
    )
    return Markup(shapes)


def _initials(card: str) -> str:
    """`ninja_bunny` as NB, `ninja` as Ni, and `test_12` as T12. The same in every language."""
    words = re.findall("[a-z]+|[0-9]+", card)
    if len(words) == 1:
        return card[:2].capitalize()
    letters = "".join(word if word.isdigit() else word[0] for word in words).upper()
    return letters[0] + letters[1:][-2:]
