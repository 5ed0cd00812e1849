"""Studies and front ends on variants, then RLCard and OpenSpiel. Run it with `make bench`."""

import json
import platform
import random
import timeit
from itertools import count
from statistics import median, quantiles
from time import perf_counter

import pyspiel
import rlcard

import rabbitz_rules as rr
from rabbitz_rules import bots, lab

rng, seeds = random.Random(1), count()
BASE = rr.load_rules()
COPIES = [
    card.to_dict() | {"count": card.count * (1 if card.initial else 11)} for card in BASE.deck
]
BIG = BASE.extend({"deck": {"only": COPIES}})  # 544 cards
EXPANDED = rr.parse_rules("extends: [deep-burrow, tool-shed, ace-pilots]")
EVERYTHING = rr.parse_rules(
    "extends: [deep-burrow, tool-shed, ace-pilots, moonlit-fair, allotments, garden-party]"
)
UNO = rlcard.make("uno").game
UNO.configure({"game_num_players": 3})
EIGHTS = pyspiel.load_game("crazy_eights", {"players": 3})


def rabbitz(rules=BASE):
    game, decisions = rr.Game(rules, players=3, seed=next(seeds)), 0
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
        decisions += 1
    return decisions


def front_end(rules, stored=False):
    """Show each decider the table, what is new and the moves. A server also opens and stores."""
    game, seen, decisions = rr.Game(rules, players=3, seed=next(seeds)), [0, 0, 0], 0
    while not game.over:
        game = rr.Game.from_json(game.to_json()) if stored else game
        player, moves = game.decision.player, game.legal_moves()
        news = [event.to_dict() for event in game.events(player, seen[player])]
        json.dumps([game.view(player).to_dict(), news, [move.to_dict() for move in moves]])
        seen[player] += len(news)
        game.play(rng.choice(moves))
        decisions += 1
    return decisions


def study(rules, games=4, jobs=1):
    return lab.simulate(rules, players=3, games=games, seed=next(seeds), jobs=jobs).games


def uno():
    UNO.init_game()
    decisions = 0
    while not UNO.is_over():
        UNO.step(rng.choice(UNO.get_legal_actions()))
        decisions += 1
    return decisions


def eights(state=None, stop=None):
    state, decisions = state or EIGHTS.new_initial_state(), 0
    while not state.is_terminal() and decisions != stop:
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def with_bots(name):
    game, bot, decisions = rr.Game(players=3, seed=next(seeds)), bots.make(name, 1), 0
    while not game.over:
        game.play(bot.choose(game.seat(game.decision.player)))
        decisions += 1
    return decisions


def rate(play, seconds=0.1):
    done, start = 0, perf_counter()
    while perf_counter() - start < seconds:
        done += play()
    return done / (perf_counter() - start)


def race(rounds, contenders, ratios):
    """The contenders take short turns, so that a change in the machine's pace hits them all."""
    results = [{name: run() for name, run in contenders.items()} for _ in range(rounds)]
    print(f"\nMedians of {rounds} rounds, with the quartiles of each ratio")
    for name in contenders:
        print(f"{median(r[name] for r in results):12,.0f} per second: {name}")
    for top, bottom in ratios:
        low, middle, high = quantiles(r[top] / r[bottom] for r in results)
        print(f"{middle:11.2f}x ({low:.2f} to {high:.2f}) {top} / {bottom}")


def main():
    print(f"Python {platform.python_version()}, {platform.machine()}")
    race(
        10,
        {
            "games in a study, three expansions": lambda: rate(lambda: study(EXPANDED)),
            "games in a study, all six": lambda: rate(lambda: study(EVERYTHING)),
            "games in a study, base rules": lambda: rate(lambda: study(BASE)),
            "decisions in a front end, three expansions": lambda: rate(lambda: front_end(EXPANDED)),
            "decisions in a front end, all six": lambda: rate(lambda: front_end(EVERYTHING)),
            "requests to a server": lambda: rate(lambda: front_end(EXPANDED, stored=True)),
        },
        [],
    )
    race(
        30,
        {
            "decisions": lambda: rate(rabbitz),
            "RLCard UNO decisions": lambda: rate(uno),
            "OpenSpiel crazy_eights decisions": lambda: rate(eights),
            "decisions, tenfold deck": lambda: rate(lambda: rabbitz(BIG)),
            "decisions, three expansions": lambda: rate(lambda: rabbitz(EXPANDED)),
        },
        [
            ("decisions", "RLCard UNO decisions"),
            ("decisions", "OpenSpiel crazy_eights decisions"),
            ("decisions, tenfold deck", "decisions"),
            ("decisions, three expansions", "decisions"),
        ],
    )
    game, state = rr.Game(players=3, seed=1), EIGHTS.new_initial_state()
    eights(state, stop=20)
    for _ in range(20):
        game.play(rng.choice(game.legal_moves()))
    race(
        30,
        {
            "clones": lambda: 20_000 / timeit.timeit(game.clone, number=20_000),
            "OpenSpiel clones": lambda: 20_000 / timeit.timeit(state.clone, number=20_000),
        },
        [("clones", "OpenSpiel clones")],
    )
    race(
        3,
        {
            "search decisions": lambda: rate(lambda: with_bots("search")),
            "games, one job": lambda: rate(lambda: study(BASE, 150)),
            "games, two jobs": lambda: rate(lambda: study(BASE, 150, jobs=2)),
        },
        [("games, two jobs", "games, one job")],
    )


if __name__ == "__main__":
    main()
