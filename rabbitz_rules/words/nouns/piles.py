"""The zone `{pile: ID}`, which names a pile that the rules declare."""

import re
from typing import Any, ClassVar

from ...engine.abilities import Context
from ...engine.state import State
from ...errors import suggest
from ..base.setting import Scope, Vocabulary, Voice
from ..base.shapes import ID_PATTERN
from ..base.word import MapTerm, Reads
from .zones import ZONES, Places, Zone


@ZONES.add("pile")
class Pile(Zone, MapTerm):
    """Written `{pile: ID}`: the table's pile, or mine. Inside `for`, add `of: them` for theirs."""

    kind, reads = "pile", Reads.PAYMENT
    json_schema: ClassVar[dict[str, Any]] = {
        "type": "object",
        "properties": {
            "pile": {"type": "string", "pattern": ID_PATTERN, "description": "The pile's id."},
            "of": {"enum": ["me", "them"], "description": "Whose it is; mine if left out."},
        },
        "required": ["pile"],
        "additionalProperties": False,
    }

    @classmethod
    def from_map(cls, written: dict[Any, Any]) -> "Pile":
        name, whose = written.get("pile"), written.get("of", "me")
        is_id = isinstance(name, str) and re.fullmatch(ID_PATTERN, name)
        if not is_id or whose not in ("me", "them") or written.keys() - {"pile", "of"}:
            raise ValueError("Write a pile as in {pile: traps} or {pile: traps, of: them}.")
        return cls(f"pile {name}" + " of them" * (whose == "them"))

    def to_map(self) -> dict[str, str]:
        return {"pile": self.id, "of": "them"} if self.is_theirs else {"pile": self.id}

    @property
    def id(self) -> str:
        return self.split()[1]

    @property
    def is_theirs(self) -> bool:
        return self.endswith(" of them")

    def seen_by(self, words: Vocabulary) -> str:
        return words.piles[self.id].seen_by if self.id in words.piles else "everyone"

    def check(self, scope: Scope) -> None:
        piles = scope.words.piles
        if self.id not in piles:
            scope.refuse(f"There is no pile '{self.id}' under 'piles:'. {suggest(self.id, piles)}")
        elif self.is_theirs and not piles[self.id].each:
            scope.refuse(f"'{self.id}' is the table's pile, so 'of: them' means nothing.")
        elif self.is_theirs:
            scope.need_them("of: them")

    def is_stacked(self, words: Vocabulary) -> bool:
        return self.seen_by(words) == "nobody"

    def keeps_secrets(self, words: Vocabulary) -> bool:
        return self.seen_by(words) == "owner"

    def shows_weapons(self, scope: Scope) -> bool:
        chooses = scope.chooser == ("their_hand" if self.is_theirs else "my_hand")
        seen_by = self.seen_by(scope.words)
        return seen_by == "everyone" or (seen_by == "owner" and chooses)

    def places(self, s: State, ctx: Context) -> Places:
        return (s.mode.piles[self.id].of(ctx.them if self.is_theirs else ctx.me),)

    def text(self, voice: Voice) -> str:
        pile = voice.setting.words.piles[self.id]
        noun = f"{pile.name} pile"
        if not pile.each:
            return f"the {noun}"
        return voice.their(noun) if self.is_theirs else voice.my(noun)
