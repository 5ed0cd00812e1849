"""The true worths of the cards in known.yaml, in a game with rivals."""

from pathlib import Path

import rabbitz_rules as rr

FILE = Path(__file__).with_suffix(".yaml")
KNOWN = rr.load_rules(FILE)
# Two of ten weapons save 2 points, and one of four pilots costs 3.
WORTHS = {"medal": 1.6, "rosette-1": -0.4, "ribbon-1": -0.4}
WORTHS |= {"burdened": -2.25, "plain": 0.75, "twin": 0.75, "third": 0.75}


def errors(ranking):
    """How far each estimate is from the truth, with its margin."""
    cards = [card for card in ranking.cards if card.face in WORTHS]
    return [(card.worth - WORTHS[card.face], card.high - card.worth) for card in cards]
