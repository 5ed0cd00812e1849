import random
from statistics import stdev

import pytest

from rabbitz_rules.lab.runs import statistics


def summed(rows):
    total = statistics.ZERO
    for row in rows:
        total = statistics.added(total, statistics.sums_of(*row))
    return total


def test_intervals_match_the_textbook():
    assert statistics.wilson(0.3, 100) == pytest.approx((0.2189, 0.3958), abs=1e-4)
    values = [3, 9, 4, 4, 7, 1, 8, 2, 6, 6]
    margin = 2.262 * stdev(values) / 10**0.5
    interval = statistics.mean(summed((0, 0, v, 1) for v in values)).interval
    assert interval == pytest.approx((5 - margin, 5 + margin), rel=1e-3)
    assert statistics.holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_a_rates_interval_allows_for_copies_that_share_a_game():
    rng, covered = random.Random(1), 0
    for _ in range(400):
        rows = [(0, 0, 4 * (rng.random() < 0.3), 4) for _ in range(100)]
        low, high = statistics.rate_interval(summed(rows))
        covered += low <= 0.3 <= high
    assert 370 <= covered <= 392


def test_a_share_of_orchards_counts_games():
    """Three Orchards that always score alike tell no more than one."""
    noted = statistics.ZERO
    for _ in range(20):
        noted = statistics.added(noted, statistics.sums_of(0, 0, 3, 0))
    interval = statistics.rate_interval(statistics.out_of(noted, 100, 3))
    assert interval == pytest.approx(statistics.wilson(0.2, 99))


def test_the_games_said_to_be_needed_find_a_change_four_times_in_five():
    rng, tests = random.Random(1), 100
    games = statistics.games_needed(statistics.Estimate(0.2, 0.1, 100), 100, tests)
    error = games**-0.5
    studies = [statistics.Estimate(rng.gauss(0.2, error), error, games) for _ in range(1000)]
    assert 760 <= sum(study.p_value < 0.05 / tests for study in studies) <= 840
