"""What the leaflet tells someone who owns the box and is handed an expansion."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..game.insight import USES
from ..game.wording.speaker import Speaker
from ..messages import templates
from .deck import Card, Deck, Pile
from .faces import Faces
from .lettering import prose
from .piles import about, shared_backs

_LAYING_OUT = templates(
    {  # by whether each player has the pile, and whether everyone sees it
        (False, False): "Shuffle these side cards, face down, to make the {pile} pile: {cards}.",
        (
            False,
            True,
        ): "Shuffle these side cards, and lay them face up as the {pile} pile: {cards}.",
        (True, False): "Give each player these side cards, shuffled and face down, as their {pile}"
        " pile: {cards}.",
        (
            True,
            True,
        ): "Give each player these side cards, shuffled and face up, as their {pile} pile:"
        " {cards}.",
    }
)


class Section(NamedTuple):
    heading: str
    lines: list[str]
    numbered: bool = False


class Leaflet(NamedTuple):
    title: str
    opening: list[str]
    sections: list[Section]


def leaflet(deck: Deck) -> Leaflet | None:
    """None if the deck plays as the box does."""
    w = deck.ours.speaker
    out, new = _listing(w, deck.removed), _listing(w, deck.added)
    changes = [
        Section(w.tell("Take out"), _copies(out - new)),
        Section(w.tell("Replace with the printed copy"), _copies(out & new)),
        Section(w.tell("Add"), _copies(new - out)),
        Section(w.tell("Changed limits"), list(_limits(deck))),
        Section(w.tell("Changed cards"), list(_changed_cards(deck))),
        Section(w.tell("House rules"), list(_house_rules(deck))),
        Section(w.tell("Piles"), list(_piles(deck))),
        Section(w.tell("Counters"), list(_counters(deck))),
        Section(w.tell("Modes"), list(_modes(deck))),
        *_other_modes(deck),
    ]
    sections = [section for section in changes if section.lines]
    if not sections:
        return None
    setup = Section(w.tell("How to set up"), list(_setup(deck)), numbered=True)
    return Leaflet(deck.name, list(_opening(deck)), [setup, *sections])


def _opening(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    yield from (
        w.own("rules", line) for line in deck.rules.description.splitlines() if line.strip()
    )
    yield w.tell("This is an expansion for {game}.", game=deck.box.speaker.title())
    if Counter(deck.cards) != deck.added:
        yield w.tell("These sheets also hold cards that the box has. You need only the new ones.")
    if deck.added:
        yield w.tell(
            "Each new card has the mark {mark} at its foot. On a RabbitZ it is on the back, so it"
            " gives nothing away. To play without the expansion, take out the marked cards, and"
            " return any that you put aside.",
            mark=deck.initials,
        )


def _setup(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    if deck.cards or deck.counters:
        yield w.tell(
            "Print at 100%, on both sides, flipping on the long edge. Cut along the marks."
        )
    if deck.removed:
        yield w.tell("Put aside the box's cards that are listed below to take out or to replace.")
    places: dict[Pile, str] = {
        "burrow": w.tell("Shuffle the new RabbitZ cards into the Burrow deck, RabbitZ side up."),
        "initial": w.tell("Put the new Initial RabbitZ, which have stars, with the other ones."),
        "shuffle_in": w.tell("Keep the cards to shuffle in apart, until the mode calls for them."),
        "supply": w.tell(
            "Lay the tokens, which have rings, beside the Burrow. They are the supply."
        ),
        "robots": w.tell("Put the new Robots with the other ones, before you deal them."),
        "house_rules": w.tell("Lay the new rule cards where everyone can read them."),
    }
    added = {card.pile for card in deck.added}
    yield from (sentence for pile, sentence in places.items() if pile in added)
    for pile in _new_piles(deck):
        yield from _laying_out(deck, pile)
    if deck.counters:
        yield w.tell("Keep the counters within everyone's reach.")
    yield w.tell("Set up and play by the rulebook, except where this leaflet or a card differs.")


def _new_piles(deck: Deck) -> list[str]:
    return [id for id, pile in deck.rules.piles.items() if pile != deck.box.rules.piles.get(id)]


def _laying_out(deck: Deck, id: str) -> Iterator[str]:
    w = deck.ours.speaker
    pile = deck.rules.piles[id]
    held = Counter({deck.ours.face(card).name: copies for card, copies in pile.cards.items()})
    values = {"pile": w.named("piles", id), "cards": _joined(_copies(+held))}
    if +held:
        yield w.tell(_LAYING_OUT[bool(pile.each), pile.seen_by == "everyone"], **values)


def _piles(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    piles = {id: deck.rules.piles[id] for id in _new_piles(deck)}
    yield from (about(w, id) for id in piles)
    if empty := [
        w.named("piles", id) for id, pile in piles.items() if not any(pile.cards.values())
    ]:
        yield w.tell("Leave room for the piles that start empty: {piles}.", piles=_joined(empty))
    if any(pile.seen_by != "everyone" for pile in piles.values()):
        yield w.tell(
            "In a hidden pile, side cards lie face down, and RabbitZ cards RabbitZ side up."
        )
    for alike in dict.fromkeys(map(tuple, shared_backs(deck.rules).values())):
        if alike[1:]:
            yield w.tell(
                "The cards of these piles can get mixed, so they have the same back: {piles}.",
                piles=_joined(w.named("piles", id) for id in alike),
            )


def _listing(w: Speaker, cards: Counter[Card]) -> Counter[str]:
    """Cards by how one finds them in a stack, so that a card and its reprint are one entry."""
    return Counter(_called(w, card) for card in cards.elements())


def _called(w: Speaker, card: Card) -> str:
    name = card.front.title
    if card.pile == "robots":
        return w.tell("{card} (Robot)", card=card.front.name)
    if card.pile == "side_cards":
        return w.tell("{card} (side card)", card=name)
    if card.back:
        name = w.tell("{rabbit} with {weapon} on the back", rabbit=name, weapon=card.back.title)
    return {
        "burrow": name,
        "initial": w.tell("{card} (Initial RabbitZ)", card=name),
        "shuffle_in": w.tell("{card} (to shuffle in)", card=name),
        "supply": w.tell("{card} (token)", card=name),
        "house_rules": w.tell("{card} (rule card)", card=name),
    }[card.pile]


def _copies(cards: Counter[str]) -> list[str]:
    return [f"{count} x {card}" for card, count in cards.items()]


def _limits(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    ours, usual = deck.rules.limits.to_dict(), deck.box.rules.limits.to_dict()
    for limit in ours:
        numbers = {"new": ours[limit], "old": usual[limit]}
        sentences = {
            "path_length": w.tell("The number of spaces on a path is {new}, not {old}.", **numbers),
            "hand_limit": w.tell("The hand limit is {new}, not {old}.", **numbers),
            "robot_strength": w.tell("A Robot's strength is {new}, not {old}.", **numbers),
            "draws": w.tell("The number of draws in a turn is {new}, not {old}.", **numbers),
        }
        if ours[limit] != usual[limit]:
            yield sentences[limit]


def _changed_cards(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    for card in deck.ours.entries:
        if card not in deck.box.entries or card in deck.rules.house_rules:
            continue
        new, old = deck.ours.face(card), deck.box.face(card)
        if new.name != old.name:
            yield w.tell("{old} is now called {new}.", old=old.name, new=new.name)
        if new.text and new.text != old.text:
            yield w.tell("{card} now reads: {text}", card=new.name, text=prose(new.text))
        elif new.text != old.text:
            yield w.tell("{card} now has no ability.", card=new.name)


def _house_rules(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    for rule in map(deck.ours.face, deck.rules.house_rules):
        if Card("house_rules", rule) in deck.added:
            yield w.tell("{card}: {text}", card=rule.name, text=prose(rule.text))


def _counters(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    if deck.counters:
        yield w.tell("The last sheet has these counters: {names}.", names=_joined(deck.counters))
        yield w.tell("The cards say what they do. If you run out, use coins.")
    if USES in deck.rules.counters:
        yield w.tell(
            "A weapon that can attack several times is shown each time, and stays in the hand until"
            " the last. Count its attacks with the {counter} counters.",
            counter=w.named("counters", USES),
        )


def _modes(deck: Deck) -> Iterator[str]:
    w = deck.ours.speaker
    for mode in deck.rules.modes:
        sentences = list(_mode(deck.ours, mode))
        if mode not in deck.box.rules.modes or sentences != list(_mode(deck.box, mode)):
            yield " ".join(sentences)
    for mode in deck.box.rules.modes:
        if mode not in deck.rules.modes:
            yield w.tell(
                "{mode} is not played with this expansion.",
                mode=deck.box.speaker.named("modes", mode),
            )


def _mode(faces: Faces, mode: str) -> Iterator[str]:
    w = faces.in_mode(mode).speaker
    way, name = w.way, w.named("modes", mode)
    fewest, most = way.players.at_least, way.players.at_most
    if most == 1:
        yield w.tell("{mode} is for one player.", mode=name)
    elif fewest == most:
        yield w.tell("{mode} is for {count} players.", mode=name, count=most)
    else:
        yield w.tell("{mode} is for {few} to {many} players.", mode=name, few=fewest, many=most)
    if way.teams:
        yield w.tell(
            "Play in {count} teams, seated alternately. A team adds up its points, and partners are"
            " not rivals.",
            count=way.teams,
        )
    if way.cooperative:
        yield w.tell("There is one Orchard, and the number of paths is {count}.", count=way.paths)
    if way.reach == "all_paths":
        yield w.tell("You may attack any path.")
    if way.shuffle_in:
        yield w.tell(
            "Divide the Burrow into a pile for each of these cards, shuffle one into each pile, and"
            " stack the piles: {cards}.",
            cards=_joined(faces.face(side).title for side in way.shuffle_in),
        )
    if steps := w.phase_1():
        yield w.tell("In Phase 1, {steps}.", steps=steps)
    for band in way.bands:
        if band.at_most is None:
            yield w.tell("Any higher score: {verdict}.", verdict=w.band(band.id))
        else:
            yield w.tell(
                "A score up to {most}: {verdict}.", most=band.at_most, verdict=w.band(band.id)
            )


def _other_modes(deck: Deck) -> Iterator[Section]:
    """Each text stands once, under all the modes that have it."""
    w = deck.ours.speaker
    modes: dict[str, list[str]] = {}
    for mode in deck.rules.modes:
        for line in _unknown_texts(deck, mode):
            modes.setdefault(line, []).append(w.named("modes", mode))
    sections: dict[str, list[str]] = {}
    for line, names in modes.items():
        sections.setdefault(_joined(dict.fromkeys(names)), []).append(line)
    for heading, lines in sections.items():
        yield Section(w.tell("How cards read in {modes}", modes=heading), lines)


def _unknown_texts(deck: Deck, mode: str) -> Iterator[str]:
    """The texts of a mode that are neither on the printed card nor known from the box."""
    w = deck.ours.speaker
    ours, box = deck.ours.in_mode(mode), deck.box.in_mode(mode)
    for face in map(ours.face, ours.entries):
        known = [faces.face(face.id) for faces in (deck.ours, box) if face.id in faces.entries]
        if all(face.text != other.text for other in known):
            yield w.tell("{card}: {text}", card=face.name, text=prose(face.text))


def _joined(names: Iterable[str]) -> str:
    return ", ".join(names)
