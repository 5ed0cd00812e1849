"""Estimate each face's worth from the teams' luck. Only a ranking loads this file, and NumPy.

The lead and the win are regressed on the faces that a team got, with its luck as their instrument,
so that only the part which chance decided counts. The errors come from leaving out one game at a
time (the cluster jackknife), since the teams of one game are not independent.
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
    """What a face adds to the lead and to the wins, and how far each game pulls the two."""

    values: Array
    pulls: Array  # a row for each game

    def less(self, other: "Worth") -> "Worth":
        """The difference between two estimates from the same deals."""
        return Worth(self.values - other.values, self.pulls - other.pulls)

    @property
    def points(self) -> Estimate:
        return self._estimate(0)

    @property
    def wins(self) -> Estimate:
        return self._estimate(1)

    def _estimate(self, outcome: int) -> Estimate:
        games = len(self.pulls)
        error = self.pulls[:, outcome].std() * np.sqrt(games - 1)
        return Estimate(float(self.values[outcome]), float(error), games)


def average(worths: Sequence[Worth], weights: Sequence[int]) -> Worth:
    values, pulls = zip(*worths, strict=True)
    return Worth(np.average(values, 0, weights), np.average(pulls, 0, weights))


def worths(games: Sequence[Sequence[float]], stock: Stock) -> Mapping[tuple[str, str], Worth]:
    """The worth of each face that the games can tell, against its family's average copy.

    A game is its teams' `Luck`s, flattened one after another.
    """
    faces = [(family, face) for family, copies in stock.items() for face in copies]
    table = np.array(games).reshape(len(games), -1, 2 + 2 * len(faces))
    fared, got, chance = table[..., :2], *np.split(table[..., 2:], 2, axis=2)
    got, chance = _against_rivals(got), _against_rivals(chance)

    moments = np.tensordot(chance, got, axes=([0, 1], [0, 1]))
    inverse = np.linalg.pinv(moments, rcond=_TINY)
    effects = inverse @ np.tensordot(chance, fared, axes=([0, 1], [0, 1]))
    influence = chance @ inverse.T  # of each team's result on each effect
    leverage = got @ influence.swapaxes(1, 2)
    left_out = np.linalg.pinv(np.eye(fared.shape[1]) - leverage) @ (fared - got @ effects)
    pulls = left_out.swapaxes(1, 2) @ influence

    found = {}
    for index, (family, face) in enumerate(faces):
        copies = stock[family]
        contrast = np.zeros(len(effects))
        contrast[: len(faces)] = [-copies[f] / copies.total() * (of == family) for of, f in faces]
        contrast[index] += 1
        if len(copies) > 1 and np.allclose(contrast @ inverse @ moments, contrast, atol=1e-6):
            found[family, face] = Worth(contrast @ effects, pulls @ contrast)
    return found


def _against_rivals(numbers: Array) -> Array:
    """Each team's numbers less its rivals' average, as a lead is. A lone team gets a constant."""
    games, teams, _ = numbers.shape
    if teams == 1:
        return np.concatenate([numbers, np.ones((games, 1, 1))], axis=2)
    ahead: Array = (numbers - numbers.mean(axis=1, keepdims=True)) * teams / (teams - 1)
    return ahead
