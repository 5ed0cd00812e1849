"""A designer's tools: scenarios, balance studies and print sheets."""

from .comparison import Change, Comparison, compare
from .report import html_report
from .scenarios import Outcome, run_scenarios
from .sheets import print_sheet
from .simulation import Failure, Figure, Simulation, simulate

__all__ = [
    "Change",
    "Comparison",
    "Failure",
    "Figure",
    "Outcome",
    "Simulation",
    "compare",
    "html_report",
    "print_sheet",
    "run_scenarios",
    "simulate",
]
