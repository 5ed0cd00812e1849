"""What `rabbitz cards --changed` shows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.text import Text

from ...game.wording.language import ENGLISH
from ...game.wording.speaker import Speaker
from ...lab.studies.changes import changes
from ...prints.piles import about
from ...rules.base import split_side
from ...rules.deck import Card, count_cards
from ...rules.loading import Rules
from ...rules.merge import Layer
from ...rules.models import CARD_FAMILIES, DeckPatch, Swap
from ..common import console, print_indented
from .wording import wording


def show_changes(old: Rules, new: Rules, mode: str, layers: Iterable[Layer]) -> None:
    """`layers` are the files of the new rules, which tell a swap from a removal and an addition."""
    out, found = console(), changes(old, new)
    same = not any(found)
    out.print(f"{new.name} changes {'nothing in ' * same}{old.name}", style="bold")
    for name, (was, now) in found.limits.items():
        out.print(f"  {name}: {was} -> {now}")
    for (section, name), change in found.definitions.items():
        title = getattr(old if change == "removed" else new, section)[name].name
        out.print(
            Text.assemble(f"\n{change.capitalize()}: ", (title, "bold"), f" ({section}.{name})")
        )
        before, after = (_sentences(rules, section, name, mode) for rules in (old, new))
        for sentence in before:
            if sentence not in after:
                print_indented(out, Text(f"- {sentence}", "red"))
        for sentence in after:
            if sentence in before:
                print_indented(out, Text(sentence), 4, hang=0)
            else:
                print_indented(out, Text(f"+ {sentence}", "green"))
        if before == after and (modes := _modes_that_differ(old, new, section, name)):
            print_indented(out, Text(f"It changes in: {', '.join(modes)}. See --mode.", "yellow"))
    if found.deck:
        sizes = [count_cards(rules.deck).total() for rules in (old, new)]
        out.print(f"\nDeck: {sizes[0]} -> {sizes[1]} cards")
    patches = [layer.file.deck for layer in layers if isinstance(layer.file.deck, DeckPatch)]
    swaps = [swap for patch in patches for swap in patch.swap]
    for line in _deck_lines(Counter(found.deck), swaps):
        print_indented(out, line)
    if found.supply:
        out.print("\nSupply:")
    for token, gain in found.supply.items():
        print_indented(out, Text(f"{gain:+} {token}", "green" if gain > 0 else "red"))


def _sentences(rules: Rules, section: str, name: str, mode: str) -> list[str]:
    if section == "piles" and (pile := rules.piles.get(name)):
        return [
            about(Speaker(ENGLISH, rules), name),
            *(f"{copies} x {card}" for card, copies in pile.cards.items()),
        ]
    if section not in CARD_FAMILIES or name not in getattr(rules, section):
        return []
    return [line.plain for line in wording(rules, name, mode if mode in rules.modes else None)]


def _modes_that_differ(old: Rules, new: Rules, section: str, name: str) -> list[str]:
    return [
        mode
        for mode in new.modes
        if _sentences(old, section, name, mode) != _sentences(new, section, name, mode)
    ]


def _deck_lines(gains: Counter[Card], swaps: list[Swap]) -> Iterator[Text]:
    lost, gained = -gains, +gains
    for card in lost:
        for reprint in _reprints(card, swaps):
            if copies := min(lost[card], gained[reprint]):
                lost[card] -= copies
                gained[reprint] -= copies
                yield Text(f"{copies} x {_named(card)} -> {_named(reprint)}", "yellow")
    yield from (Text(f"-{copies} {_named(card)}", "red") for card, copies in (+lost).items())
    yield from (Text(f"+{copies} {_named(card)}", "green") for card, copies in (+gained).items())


def _reprints(card: Card, swaps: list[Swap]) -> list[Card]:
    """All that some copy of a card may have become, through one swap or several."""
    forms = {card: None}
    for swap in swaps:
        for rabbit, weapon, initial in list(forms):
            sides = ((swap.rabbit, rabbit), (swap.weapon, weapon or ""))
            if swap.initial == initial and all(
                wanted in (None, side, split_side(side)[0]) for wanted, side in sides
            ):
                forms[swap.becomes.rabbit or rabbit, swap.becomes.weapon or weapon, initial] = None
    return list(forms)[1:]


def _named(card: Card) -> str:
    rabbit, weapon, initial = card
    return "/".join(filter(None, (rabbit, weapon))) + " (Initial)" * initial
