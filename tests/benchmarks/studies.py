"""The bots' strength, what `compare` finds, and memory. Name some parts, or run all."""

import resource
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab.running import cores
from rabbitz_rules.lab.statistics import wilson

SEED = 2026  # the bots were tuned on other seeds
BASE = rr.load_rules()
PLANTED = Path(__file__).parents[1] / "support/planted"


def show(title, figure):
    print(
        f"{title}: {figure.value:.3f} ({figure.low:.3f} to {figure.high:.3f}), {figure.games} games"
    )


def strength():
    for bot, games in (("greedy", 1000), ("search", 40)):
        study = lab.simulate(mode="solo", bot=bot, games=games, seed=SEED, jobs=cores())
        show(f"{bot} in solo, points", study.figure("game", "", "points"))
    for pair, games in ((["greedy", "random"], 1000), (["search", "greedy"], 400)):
        study = lab.simulate(bot=pair, games=games, seed=SEED, jobs=cores())
        show(" against ".join(pair) + ", wins", study.figure("bots", pair[0], "wins"))


def false_alarm(run):
    result = lab.compare(BASE, BASE, games=100, bot="random", seed=2 * run, seed_b=2 * run + 1)
    return any(change.real for change in result.changes)


def honesty(runs=600):
    with ProcessPoolExecutor() as pool:
        alarms = sum(pool.map(false_alarm, range(runs)))
    low, high = wilson(alarms / runs, runs)
    print(f"equal rules called different: {alarms} of {runs} studies ({low:.1%} to {high:.1%})")


def detection(runs=20):
    for name, subject, sizes in (("pilot", "onion", [200]), ("weapon", "purge", [200, 600])):
        variant = rr.load_rules(PLANTED / f"{name}.yaml")
        for games in sizes:
            found = 0
            for run in range(runs):
                result = lab.compare(BASE, variant, games=games, seed=SEED + run, jobs=cores())
                found += any(c.real and c.after.subject == subject for c in result.changes)
            print(f"the planted {name} is found in {found} of {runs} studies of {games} games")


def memory():
    for games in (10_000, 100_000):
        command = "-m", "rabbitz_rules", "simulate", "--bot=random", f"--games={games}", "--json"
        subprocess.run([sys.executable, *command], stdout=subprocess.DEVNULL, check=True)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024  # Linux gives KiB
        print(f"{games:,} games: the largest process peaks at {peak:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (strength, honesty, detection, memory)}
    for name in sys.argv[1:] or parts:
        parts[name]()
