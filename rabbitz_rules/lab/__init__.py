"""A designer's tools: scenarios, balance studies and print sheets."""

from ..prints import print_sheet
from .report import html_report
from .runs.failures import Failure
from .scenarios.runner import Outcome, run_scenarios
from .studies.comparison import Comparison, compare
from .studies.differences import Change
from .studies.figures import Figure
from .studies.playing import CardPlan, Usage
from .studies.ranking import RankedCard, Ranking, rank
from .studies.simulation import Simulation, simulate
from .studies.sweeping import Setting, Sweep, sweep

__all__ = [
    "CardPlan",
    "Change",
    "Comparison",
    "Failure",
    "Figure",
    "Outcome",
    "RankedCard",
    "Ranking",
    "Setting",
    "Simulation",
    "Sweep",
    "Usage",
    "compare",
    "html_report",
    "print_sheet",
    "rank",
    "run_scenarios",
    "simulate",
    "sweep",
]
