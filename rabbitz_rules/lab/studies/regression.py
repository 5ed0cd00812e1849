"""Estimate each face's worth from the teams' luck. Only a ranking loads this file, and NumPy.

The lead is regressed on the faces that a team got, with its luck as their instrument, so that
only the part which chance decided counts. The errors come from leaving out one game at a time
(the cluster jackknife), since the teams of one game are not independent.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runs.luck import Stock
from ..runs.statistics import Estimate

Array = NDArray[np.float64]
_TINY = 1e-9


class Worth(NamedTuple):
    """An estimate, with how far leaving out each game would move it."""

    value: float
    pulls: Array

    def less(self, other: "Worth") -> "Worth":
        """The difference between two estimates from the same deals."""
        return Worth(self.value - other.value, self.pulls - other.pulls)

    def estimate(self) -> Estimate:
        games = len(self.pulls)
        return Estimate(self.value, float(self.pulls.std() * np.sqrt(games - 1)), games)


def average(worths: Sequence[Worth], weights: Sequence[int]) -> Worth:
    value = np.average([worth.value for worth in worths], weights=weights)
    return Worth(float(value), np.average([w.pulls for w in worths], axis=0, weights=weights))


def worths(games: Sequence[Sequence[float]], stock: Stock) -> Mapping[tuple[str, str], Worth]:
    """The worth of each face that the games can tell, against its family's average copy.

    A game is its teams' `Luck`s, flattened one after another.
    """
    faces = [(family, face) for family, copies in stock.items() for face in copies]
    table = np.array(games).reshape(len(games), -1, 1 + 2 * len(faces))
    lead, got, chance = table[..., :1], *np.split(table[..., 1:], 2, axis=2)
    got, chance = _against_rivals(got), _against_rivals(chance)

    moments = np.tensordot(chance, got, axes=([0, 1], [0, 1]))
    inverse = np.linalg.pinv(moments, rcond=_TINY)
    effects = inverse @ np.tensordot(chance, lead, axes=([0, 1], [0, 1]))
    influence = chance @ inverse.T  # of each team's lead on each effect
    leverage = got @ influence.swapaxes(1, 2)
    left_out = np.linalg.pinv(np.eye(lead.shape[1]) - leverage) @ (lead - got @ effects)
    pulls = (influence * left_out).sum(axis=1)

    found = {}
    for index, (family, face) in enumerate(faces):
        copies = stock[family]
        contrast = np.zeros(len(effects))
        contrast[: len(faces)] = [-copies[f] / copies.total() * (of == family) for of, f in faces]
        contrast[index] += 1
        if len(copies) > 1 and np.allclose(contrast @ inverse @ moments, contrast, atol=1e-6):
            found[family, face] = Worth(float(contrast @ effects[:, 0]), pulls @ contrast)
    return found


def _against_rivals(numbers: Array) -> Array:
    """Each team's numbers less its rivals' average, as a lead is. A lone team gets a constant."""
    games, teams, _ = numbers.shape
    if teams == 1:
        return np.concatenate([numbers, np.ones((games, 1, 1))], axis=2)
    ahead: Array = (numbers - numbers.mean(axis=1, keepdims=True)) * teams / (teams - 1)
    return ahead
