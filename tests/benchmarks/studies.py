"""The bots' strength, the studies' honesty, and memory. Name some parts, or run all."""

import resource
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import monotonic

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab.runs.statistics import wilson
from rabbitz_rules.lab.runs.workers import cores

sys.path.append(str(Path(__file__).parents[2]))
from tests.support.planted.known import KNOWN, errors

SEED = 2026  # the bots were tuned on other seeds
BASE = rr.load_rules()


def show(title, figure):
    interval = f"{figure.low:.3f} to {figure.high:.3f}"
    print(f"{title}: {figure.value:.3f} ({interval}), {figure.games} games", flush=True)


def strength():
    for bot, games in (("greedy", 1000), ("search", 30)):
        study = lab.simulate(mode="solo", bot=bot, games=games, seed=SEED, jobs=cores())
        show(f"{bot} in solo, points", study.figure("game", "", "points"))
    for pair, games in ((["greedy", "random"], 1000), (["search", "greedy"], 200)):
        study = lab.simulate(bot=pair, games=games, seed=SEED, jobs=cores())
        show(" against ".join(pair) + ", wins", study.figure("bots", pair[0], "wins"))


def share(title, hits, tries):
    low, high = wilson(hits / tries, tries)
    print(f"{title}: {hits} of {tries}, {hits / tries:.1%} ({low:.1%} to {high:.1%})", flush=True)


def over_seeds(study, runs):
    with ProcessPoolExecutor(cores()) as pool:
        return list(pool.map(study, range(runs)))


def equal_rules(rules, bot, run):
    """Whether a change was called real, and whether each interval holds the true change, 0."""
    result = lab.compare(rules, rules, games=100, bot=bot, seed=2 * run, seed_b=2 * run + 1)
    covered = [abs(c.difference) <= c.margin for c in result.changes if c.margin]
    return any(change.real for change in result.changes), covered


def honesty():
    for bot, runs in ((["random"] * 2, 200), (["greedy"] + ["random"] * 4, 100)):
        alarms, covered = zip(*over_seeds(partial(equal_rules, BASE, bot), runs), strict=True)
        share(f"{', '.join(bot)}: equal rules called different", sum(alarms), runs)
        share("  intervals that cover", sum(map(sum, covered)), sum(map(len, covered)))


def known_worths(run):
    ranking = lab.rank(KNOWN, games=100, players=3, bot="random", seed=SEED + run)
    return [abs(error) <= margin for error, margin in errors(ranking)]


def coverage(runs=200):
    covered = [hit for hits in over_seeds(known_worths, runs) for hit in hits]
    share("rank's intervals that cover a known worth", sum(covered), len(covered))


def plans():
    """Each card in `clever/` is broken by the plan on its file's first line."""
    for file in sorted((Path(__file__).parents[1] / "lab/clever").glob("*.yaml")):
        began = monotonic()
        ranking = lab.rank(rr.load_rules(file), players=3, games=400, seed=SEED, jobs=cores())
        print(f"{file.name}, in {monotonic() - began:.0f} s")
        for card in ranking.cards:
            if card.status != "same":
                print(f"  {card!r} {card.verdict}", flush=True)


def idle_choices(run):
    """Two pilots and a gadget that choose between rolls of a die which nothing reads."""
    choice = {"one_of": [[{"roll": 2}], [{"roll": 3}]]}
    offer = {"when": "turn_end", "do": [{"may": [{"roll": 2}]}]}
    rules = BASE.extend(
        {
            "robots": {
                "broccoli": {"abilities": [{"when": "turn_start", "do": [choice]}]},
                "radish": {"abilities": [offer]},
            },
            "weapons": {"shield": {"add_abilities": [offer]}},
        }
    )
    ranking = lab.rank(rules, players=3, games=60, seed=SEED + run)
    pilots = [card for card in ranking.cards if card.face in ("broccoli", "radish")]
    cried_wolf = any(card.outlier for card in ranking.cards)
    return cried_wolf, bool(ranking.plans), [card.low <= 0 <= card.high for card in pilots]


def wolves(runs=40):
    alarms, planned, covered = zip(*over_seeds(idle_choices, runs), strict=True)
    share("studies that call an idle choice an outlier", sum(alarms), runs)
    share("  that find a plan for one", sum(planned), runs)
    share("  intervals that hold its pilot's worth, 0", sum(map(sum, covered)), 2 * runs)


def memory():
    for games in (2_000, 20_000):
        command = "-m", "rabbitz_rules", "simulate", "--bot=random", f"--games={games}", "--json"
        subprocess.run([sys.executable, *command], stdout=subprocess.DEVNULL, check=True)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024  # Linux gives KiB
        print(f"{games:,} games: the largest process peaks at {peak:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (strength, honesty, coverage, plans, wolves, memory)}
    for name in sys.argv[1:] or parts:
        parts[name]()
