"""Strategies for games: where one starts, and how its players choose."""

from dataclasses import dataclass, replace
from itertools import chain, cycle, islice
from string import ascii_uppercase

from hypothesis import strategies as st

import rabbitz_rules as rr

from ..traits import traits
from .scope import AREAS, keys, mostly, words
from .variants import variants

TABLES = [("normal", 2), ("normal", 3), ("hunter", 2), ("hunter", 3), ("solo", 1), ("coop", 2)]
TABLES += [("normal", 2), ("normal", 4), ("hunter", 5), ("solo_hard", 1), ("coop_hard", 2)]
LONGEST = 40  # moves, since a variant can be endless
SEEDS = st.integers(0, 2**64 - 1)


@dataclass(frozen=True)
class Plan:
    """A game that is dealt, or else starts from `position`, and the numbers that steer it."""

    mode: str
    players: int
    position: dict | None = None
    seed: int = 0
    hide_reactions: bool = False
    choices: bytes = b"\0"
    viewer: int | None = 0  # whose view is followed
    probe: int = 0  # picks the decisions that get the dearer checks

    def __hash__(self):
        return hash(repr(self))

    def start(self, rules):
        """The game, or None if its set-up never ends or a passive makes a path too short."""
        options = {"seed": self.seed, "hide_reactions": self.hide_reactions}
        try:
            if self.position:
                return rr.Game.from_position(self.position, rules, **options)
            robots = list(rules.robots)[: rules.modes[self.mode].paths or self.players]
            return rr.Game(rules, mode=self.mode, players=self.players, robots=robots, **options)
        except rr.EffectLoop:
            return None
        except rr.SetupError as error:
            if "path_length" in traits(rules).changed and "space" in str(error):
                return None
            raise

    def numbers(self):
        return islice(cycle(self.choices), LONGEST)

    def moves(self, game):
        """The moves to make, one at a time, as the game goes on."""
        for number in self.numbers():
            if not game.over:
                yield chosen(game, number)


def chosen(game, number):
    """The legal move that a number stands for. Each verb is as likely, and 0 is the default."""
    moves = sorted(game.legal_moves(), key=lambda move: move.text not in ("pass", "decline"))
    verbs = {}
    for move in moves:
        verbs.setdefault(move.text.split()[0], []).append(move)
    index, verb = divmod(number, len(verbs))
    alike = list(verbs.values())[verb]
    return alike[index % len(alike)]


@st.composite
def _positions(draw, variant, name, players):
    rules = variant.rules
    mode = rules.modes[name]
    paths, orchards = mode.paths or players, 1 if mode.cooperative else players
    one_sided = [*mode.shuffle_in, *(card.rabbit for card in rules.deck if not card.weapon)]
    face = mostly(variant.faces, st.sampled_from(one_sided)) if one_sided else variant.faces

    def piles(count, cards, most):
        return st.lists(st.lists(cards, max_size=most), min_size=count, max_size=count)

    table = {
        "mode": st.just(name),
        "paths": piles(paths, face, rules.limits.path_length),
        "hands": piles(players, variant.faces, 4),
        "burrow": piles(2, face, 10).map(lambda halves: halves[0] + halves[1]),
        "charged": st.lists(words(True, False), min_size=paths, max_size=paths),
    }
    discarded = keys({"card": variant.faces, "up": words("rabbit", "weapon")})
    extras = {
        "orchards": piles(orchards, face, 2),
        "discard": st.lists(discarded, max_size=3),
        "turn": st.integers(0, players - 1),
    }
    position = draw(keys(table, **extras))
    laid, marked = draw(piles(orchards, variant.faces, 2)), draw(_counters(position, players))
    if variant.says("area", *AREAS):
        position["areas"] = laid
    if rules.piles:
        card = mostly(words("omen", "calm"), variant.faces)
        market, omens, *traps = draw(piles(2 + players, card, 3))
        position["piles"] = {"market": market, "omens": omens, "traps": traps}
    if "fuse" in rules.counters and marked:
        position["counters"] = marked
    return position


def _counters(position, players):
    slots = [
        f"{letter}{number}"
        for letter, path in zip(ascii_uppercase, position["paths"], strict=False)
        for number in range(1, len(path) + 1)
    ]
    holders = words("game", *ascii_uppercase[:players], *slots)
    return st.dictionaries(holders, keys({"fuse": words(1, 2)}), max_size=3)


@st.composite
def _tables(draw, variant):
    mode, players = draw(st.sampled_from(TABLES))
    if draw(st.booleans()) and "teams" in variant.rules.modes:
        mode, players = "teams", 4
    dealt = draw(st.integers(0, 5)) >= (2 if variant.says("setup", "game_start") else 5)
    return Plan(mode, players, None if dealt else draw(_positions(variant, mode, players)))


@st.composite
def _steered(draw, table, hide_reactions):
    return replace(
        table,
        seed=draw(SEEDS),
        hide_reactions=hide_reactions or draw(st.booleans()),
        choices=draw(st.binary(min_size=4, max_size=32)),
        viewer=draw(words(*range(table.players), None)),
        probe=draw(st.integers(0, LONGEST)),
    )


def plans(variant):
    return _tables(variant).flatmap(lambda table: _steered(table, False))


@st.composite
def trials(draw, hide_reactions=False, tables=8):
    """A variant and some games of it, a few from each table, since a game is cheapest to draw."""
    variant = draw(variants())
    games = _tables(variant).flatmap(
        lambda table: st.lists(_steered(table, hide_reactions), min_size=1, max_size=8)
    )
    return variant, list(chain.from_iterable(draw(st.lists(games, min_size=1, max_size=tables))))
