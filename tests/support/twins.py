"""Twin games, which differ only in what one player cannot know, and must look alike to them."""

import json
from copy import deepcopy
from itertools import combinations

import rabbitz_rules as rr

from .invariants import after, has_had_luck, shows_a_weapon
from .traits import traits

TRIED = ["pass", "super A1", "use saw-2 B1", "play portal", "play shield", "pick saw-2", "charge"]
TRIED += ["use saw-2 A1", "super B1", "pick normal-1", "pick B normal-1/saw-2", "pick A1", "accept"]


def all_for(seat):
    """All that a seat gives but samples."""
    moves = [move.to_dict() for move in seat.legal_moves()]
    refusals = [seat.why_not(text) for text in TRIED]
    return seat.view(), seat.events(), moves, [no and (no.code, no.message) for no in refusals]


def undo_verdict(game, player):
    """What a player is told who tries to take back the last move."""
    try:
        game.clone().undo(player)
    except rr.IllegalMove as refusal:
        return refusal.code, refusal.message
    return None


def is_scored_in_the_open(game):
    """At the end the numbers in force are the true ones, so passives in hands show in them."""
    return game.over and bool(traits(game.rules).unseen)


def check_sample(game, player, seed):
    """Give a sample, which must look to the player just as the game does."""
    sample = game.sample(player, seed)
    assert is_scored_in_the_open(game) or all_for(sample.seat(player)) == all_for(game.seat(player))
    return sample


def _exchange(places, alike, numbers):
    """For each number, exchange the items at two like places. A place is a list and an index."""
    pairs = [pair for pair in combinations(places, 2) if alike(*pair)]
    for number in numbers if pairs else ():
        (here, i), (there, j) = pairs[number % len(pairs)]
        here[i], there[j] = there[j], here[i]


def twin_position(position, player, numbers, rules):
    """The position, with some cards that the player cannot tell apart in each other's places."""
    position = deepcopy(position)
    hands = [hand for seat, hand in enumerate(position["hands"]) if seat != player]
    burrow = position["burrow"]
    piles = [*hands, *position["paths"], *position.get("orchards", []), burrow]
    places = [(pile, index) for pile in piles for index in range(len(pile))]

    def buried(one, other):
        """A card with no weapon shows that by where it goes, so it changes places with its like."""
        below_the_top = all(pile is burrow and index > 0 for pile, index in (one, other))
        return below_the_top and ("/" in burrow[one[1]]) == ("/" in burrow[other[1]])

    def same_front(one, other):
        a, b = (pile[index] for pile, index in (one, other))
        return a != b and a.partition("/")[:2] == b.partition("/")[:2]

    _exchange(places, same_front, numbers)
    _exchange(places, buried, numbers[1:])
    if piled := position.get("piles"):
        hidden = [
            cards
            for name, pile in rules.piles.items()
            for seat, cards in enumerate(piled[name] if pile.each else [piled[name]])
            if pile.seen_by == "nobody" or (pile.seen_by == "owner" and seat != player)
        ]
        face_down = [(pile, index) for pile in hidden for index in range(len(pile))]
        _exchange(face_down, same_front, numbers)
        _exchange(face_down, lambda *pair: not any("-" in pile[n] for pile, n in pair), numbers)
    return position


def twin_rules(rules, numbers):
    """The same deck in another order, so that a seed deals the same RabbitZ with other weapons."""
    file = rules.to_dict()
    deck = file["deck"]

    def same_front(*places):
        a, b = (deck[index] | {"weapon": bool(deck[index]["weapon"])} for _, index in places)
        return a == b

    _exchange([(deck, index) for index in range(len(deck))], same_front, numbers)
    return rr.parse_rules(json.dumps(file))


def _gist(move):
    """What a move does with which cards, whatever they are called."""
    info = move.to_dict()
    named = info["text"] if info["verb"] == "play" or not info["alike"] else info["verb"]
    return named, *(info[key] for key in ("cards", "weapons", "robot", "path", "player"))


def _outline(event):
    """A question is compared here by who is asked and why. `Twins.check` compares the rest."""
    if event.type == "asked":
        return event.decision.player, event.decision.kind, event.decision.source
    return event


class Twins:
    """A game and its twin, which are played move for move until the player may tell them apart."""

    def __init__(self, game, twin, player):
        self.game, self.twin, self.player = game, twin, player
        self.traits = traits(game.rules)

    def play(self, move):
        """Make the move in both. Say whether the player still cannot know which game is which."""
        told = len(self.game.events(self.player))
        other = next((m for m in self.twin.legal_moves() if _gist(m) == _gist(move)), None)
        if not other:
            assert self.game.decision.player != self.player or self.traits.acts_unseen
            return False
        self.game, self.twin = after(self.game, move.text), after(self.twin, other.text)
        return bool(self.game and self.twin) and self.agree(since=told)

    def agree(self, since=0):
        """Whether the same has happened in both. The first difference must be a fair one."""
        news = [game.events(self.player, since=since) for game in (self.game, self.twin)]
        for ours, theirs in zip(*news, strict=True):
            if _outline(ours) != _outline(theirs):
                assert self.is_fair(ours, theirs), f"{ours!r}\ndiffers from\n{theirs!r}"
                return False
        return True

    def is_fair(self, ours, theirs):
        """Whether the rules let the player see these two events differ."""
        if self.game.seed != self.twin.seed and any(map(has_had_luck, (self.game, self.twin))):
            return True
        if ours.type == theirs.type and hasattr(ours, "burrow_top"):
            if ours.burrow_top != theirs.burrow_top:
                return True
            if ours.type == "moved" and ours.origin.zone == "burrow" and ours.card != theirs.card:
                return True  # someone has looked, and takes a card from below the top
        shown = (shows_a_weapon(event, self.player, self.game.rules) for event in (ours, theirs))
        return any(shown) or (
            self.traits.acts_unseen and not self.is_one_more_question(ours, theirs)
        )

    def is_one_more_question(self, ours, theirs):
        """Whether one game stops for an answer that the other goes on without.

        A hidden side may change what an ability does, which all then see. It must never decide
        whether someone is offered a choice.
        """
        offers = [
            event.type == "asked" and event.decision.kind in ("react", "may", "option", "attack")
            for event in (ours, theirs)
        ]
        return any(offers) and not (self.traits.unseen or self.traits.branches_unseen)

    def check(self, *, samples):
        ours, theirs = (all_for(game.seat(self.player)) for game in (self.game, self.twin))
        compared = 2 if self.traits.unseen else None  # a hidden ban takes moves away
        assert ours[:compared] == theirs[:compared]
        assert undo_verdict(self.game, self.player) == undo_verdict(self.twin, self.player)
        same_lots = self.game.seed == self.twin.seed or not self.traits.chooses_by_lot
        # A hidden ban may have taken away an earlier move, and a sample agrees with that too.
        if samples and same_lots and ours == theirs and not self.traits.unseen:
            ours, theirs = (game.sample(self.player, 1) for game in (self.game, self.twin))
            assert ours.to_json() == theirs.to_json()
