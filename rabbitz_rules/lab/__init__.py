"""A designer's tools: scenarios, balance studies and print sheets."""

from ..prints import print_sheet
from .comparison import Comparison, compare
from .differences import Change
from .failures import Failure
from .figures import Figure
from .ranking import RankedCard, Ranking, rank
from .report import html_report
from .scenarios import Outcome, run_scenarios
from .simulation import Simulation, simulate
from .sweeping import Setting, Sweep, sweep

__all__ = [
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
    "compare",
    "html_report",
    "print_sheet",
    "rank",
    "run_scenarios",
    "simulate",
    "sweep",
]
