"""What must be true of every game, told from the public API."""

from collections import Counter

import pytest

import rabbitz_rules as rr
from docs.examples.fold import fold

from .limits import STATS, LimitJudge
from .traits import traits

PILES = ["paths", "hands", "orchards", "areas"]


def all_cards(view):
    piles = [*view.paths, *view.hands, *view.orchards, *view.areas]
    piles += [view.discard, view.supply, view.lifted, *(pile.cards for pile in view.piles)]
    return [card for pile in piles for card in pile]


def known_cards(view):
    glimpsed = [glimpse.card for glimpse in view.looked]
    return [*all_cards(view), *glimpsed, *filter(None, [view.burrow_top])]


def count_cards(game):
    view = game.view()
    return len(all_cards(view)) + view.burrow


def has_position(game):
    return game.over or game.decision.kind == "action"


def faces(position):
    """How many of each card a position holds."""
    piles = [pile for key in PILES for pile in position.get(key, ())]
    piles += [position.get(key, ()) for key in ("burrow", "discard", "supply")]
    for pile in position.get("piles", {}).values():
        piles += pile if pile and isinstance(pile[0], list) else [pile]
    cards = [card for pile in piles for card in pile]
    return Counter(card if isinstance(card, str) else card["card"] for card in cards)


class Referee:
    """Makes the moves of one game, and holds each to the rules that no card can change.

    It holds them to path length and hand limit too, unless passives change these. Then it does so
    only if they are `modelled`, as those of `limit_rules.py` are.
    """

    def __init__(self, game, viewer, modelled=False):
        self.game, self.viewer = game, viewer
        modelled |= STATS.isdisjoint(traits(game.rules).changed)
        self.limits = LimitJudge(game) if modelled else None
        self.view = game.view(viewer)
        self.folded, self.told = self.view.to_dict(), len(game.events(viewer))
        self.total, self.faces = count_cards(game), None
        self.seen = {
            card.handle
            for card in known_cards(self.view)
            if card.weapon or (card.up == "side_card" and card.rabbit)
        }
        self.met = {card.handle for card in known_cards(self.view)}
        self.ordered = False  # the viewer has reordered cards, and follows them to fresh handles
        self.check_table()

    def play(self, move):
        """Make a listed move. Give its events, or none if it never ends and so changes nothing."""
        game, before = self.game, self.view
        assert move.label and game.why_not(move.text) is None
        try:
            game.play(move)
        except rr.EffectLoop:
            assert game.view(self.viewer) == before
            assert not game.events(self.viewer, since=self.told)
            return []
        events = game.events(self.viewer, since=self.told)
        for number, event in enumerate(events):
            assert event.index == self.told + number and event.text
            if self.limits:
                self.limits.check_event(event, self.folded)
            self.check_who_sees(event)
            self.folded = fold(self.folded, event.to_dict())
        self.view, self.told = game.view(self.viewer), self.told + len(events)
        assert self.folded == self.view.to_dict(), "the events do not lead to the view"
        self.check_sides(known_cards(self.view))
        self.check_table()
        return events

    def check_table(self):
        game, view = self.game, self.view
        handles = [card.handle for card in all_cards(view)]
        assert len(set(handles)) == len(handles) == self.total - view.burrow
        assert bool(view.burrow_top) == bool(view.burrow)
        assert bool(game.legal_moves()) != game.over
        if has_position(game):
            assert not view.lifted
            self.faces = self.faces or faces(game.position())
            assert faces(game.position()) == self.faces
        if not game.over:
            assert game.decision.default in game.legal_moves()
            assert game.decision.player not in view.out
        elif not (game.result.source or traits(game.rules).acts_at_the_end):
            assert not any(view.paths)
        for player in () if view.cooperative else view.out:
            assert not (view.paths[player] or view.hands[player] or view.areas[player])
        assert all(counter.count > 0 for counter in view.counters)
        if self.limits and not game.over:  # an ending drops an overflow that is due
            self.limits.check_decision(self.folded)

    def check_who_sees(self, event):
        """A weapon is known only to those who have held the card, or been shown that side."""
        if event.type == "shuffled":
            self.ordered |= event.player is not None and event.player == self.viewer
        cards = [getattr(event, "card", None), *getattr(event, "cards", ())]
        cards = [card for card in cards if isinstance(card, rr.Card)]
        if shows_a_weapon(event, self.viewer, self.game.rules):
            self.seen.update(card.handle for card in cards)
        self.check_sides([*cards, *filter(None, [getattr(event, "burrow_top", None)])])

    def check_sides(self, cards):
        for card in cards:
            is_face = card.up == "side_card" and card.rabbit
            assert not is_face or card.handle in self.seen, "a hidden face shows"
            followed = self.ordered and card.handle not in self.met
            assert not card.weapon or card.handle in self.seen or followed, "a hidden side shows"
            self.met.add(card.handle)
            self.seen.update([card.handle] if card.weapon else [])


def shows_a_weapon(event, viewer, rules):
    """Whether the rules have this event show the viewer the weapon side of its cards."""
    if event.type == "moved":
        mine = (event.to.zone, event.to.seat) == ("hand", viewer)
        token = (
            event.to.zone == "supply" and f"{event.card.rabbit}/{event.card.weapon}" in rules.supply
        )
        return mine or token or event.card.up == "weapon" or _sees_pile(event.to, viewer, rules)
    if event.type == "shuffled":
        return bool(event.place) and _sees_pile(event.place, viewer, rules)
    if event.type == "revealed":
        return True
    if event.type == "looked":
        return event.player == viewer
    if event.type == "ability_used" and event.card:
        return (
            event.card.up == "side_card"
            or event.source in rules.weapons
            or event.source in traits(rules).granting
        )
    return event.type == "attacked" and bool(event.weapons)


def _sees_pile(place, viewer, rules):
    seen_by = rules.piles[place.pile].seen_by if place.pile else "nobody"
    return seen_by == "everyone" or (seen_by == "owner" and place.seat == viewer)


def _spellings(game):
    """The listed moves. A pick may also name its card by any side that its player knows."""
    found = {move.text for move in game.legal_moves()}
    picks = [move for move in game.legal_moves() if move.text.startswith("pick") and move.cards]
    for card in known_cards(game.view(game.decision.player)) if picks else ():
        for move in picks:
            if card.handle in move.cards:
                verb, *whose, _ = move.text.split()
                names = filter(None, [card.rabbit, card.weapon, f"{card.rabbit}/{card.weapon}"])
                found |= {" ".join([verb, *at, name]) for name in names for at in ([], whose)}
    return found


def check_moves(game, others):
    """Every listed move plays, and any other is refused and changes nothing."""
    before, listed = game.view(), game.legal_moves()
    assert len(set(listed)) == len(listed)
    for move in listed:
        assert move.to_dict()["text"] == move.text
        after(game, move.text)
    for text in sorted(set(others) - _spellings(game)):
        assert game.why_not(text), f"'{text}' is not among {listed}, and is not refused"
        with pytest.raises(rr.IllegalMove) as refusal:
            game.play(text)
        assert refusal.value.message == game.why_not(text).message
    assert game.view() == before


def after(game, move):
    """A copy of the game with a move made, or None if that move never ends."""
    game = game.clone()
    try:
        game.play(move)
    except rr.EffectLoop:
        return None
    return game


def has_had_luck(game):
    """Whether an ability has been used that may leave something to chance."""
    used = {event.source for event in game.events() if event.type == "ability_used"}
    return bool(used & traits(game.rules).lucky)


def check_position(game, move):
    """A game made from this one's position has the same moves, which do the same."""
    position = game.position()
    copy = rr.Game.from_position(position, game.rules, seed=0)
    assert copy.position() == position
    assert (copy.legal_moves(), copy.result) == (game.legal_moves(), game.result)
    if game.over:
        return
    ends = [after(one, move.text) for one in (game, copy)]
    if all(one and has_position(one) for one in ends):
        assert ends[0].position() == ends[1].position() or has_had_luck(ends[1])
