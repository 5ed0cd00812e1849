"""What games of one mode are made of. The actions and the features are both listed from it."""

from collections.abc import Iterator

from ..game.base.records import View
from ..rules.base import split_side
from ..rules.compiling import CompiledMode

LETTERS = "ABCDEF"
GROWTH = 2  # further slots to list, if an ability can change the length of a path


class Parts:
    """All that is public before the deal. Lists are sorted, so the deck's order does not show."""

    def __init__(self, mode: CompiledMode, table: View) -> None:
        faces = {*mode.initials, *mode.burrow, *mode.shuffle_in, *mode.tokens}
        self.rabbits = sorted({rabbit.text for rabbit, _ in faces})
        self.weapons = sorted({weapon.text for _, weapon in faces if weapon.text})
        self.faces = sorted(f"{rabbit.text}/{back.text}" for rabbit, back in faces if back.text)
        self.side_cards = sorted(mode.rules.side_cards)
        self.piles = sorted({pile.id for pile in table.piles})
        self.ids = sorted(mode.definitions)
        self.granters = sorted({terms.forms["rabbits"].id for terms in mode.grant_terms.values()})
        self.offers = sorted(set(_offers(mode, self.weapons)))
        self.robots = sorted(mode.rules.robots)
        self.counters = sorted(mode.rules.counters)
        self.players = LETTERS[: len(table.names)]
        self.paths = LETTERS[: len(table.paths)]
        length = mode.limits["path_length"] + (GROWTH if "path_length" in mode.topics else 0)
        self.slots = {path: [f"{path}{n + 1}" for n in range(length)] for path in self.paths}
        self.all_slots = [slot for slots in self.slots.values() for slot in slots]
        self.cooperative = table.cooperative


def _offers(mode: CompiledMode, weapons: list[str]) -> Iterator[tuple[str, bool]]:
    """Each name that can follow `play`, and whether a slot may follow that.

    A card is played by its own name, also for an ability that it has been granted.
    """
    cards = {"rabbits": list(mode.rules.rabbits), "weapons": weapons}
    holders = [
        (definition, name)
        for definition in mode.definitions.values()
        for name in cards.get(definition.family, [definition.id])
        if split_side(name)[0] == definition.id
    ]
    for terms in mode.grant_terms.values():
        for form in terms.forms.values():
            holders += [(form, name) for name in cards.get(form.family, [form.id])]
    for definition, name in holders:
        for ability in definition.abilities:
            if ability.optional:
                yield name + ability.suffix, ability.home == "path"
