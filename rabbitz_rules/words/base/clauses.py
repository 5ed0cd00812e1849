"""The clauses that steps are told in, and how they are joined so that each has one reading."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from .english import capital


class Form(Enum):
    ORDER = auto()  # "charge your Robot", which can follow "you may" and "they must"
    STATEMENT = auto()  # "a rival wins the game"
    LASTING = auto()  # "... until the end of your next turn", after which "then" would mislead
    FORK = auto()  # "if ..., ...", which would seem to govern whatever is joined to it
    LOOP = auto()  # "for each rival, ...", which would too
    LATER = auto()  # "the next time you pass, ...", which the steps after it do not wait for


class Clause(NamedTuple):
    text: str
    form: Form = Form.ORDER

    @property
    def is_open(self) -> bool:
        return self.form in (Form.FORK, Form.LOOP, Form.LATER)


def _runs(clauses: Sequence[Clause], lead: str) -> list[Clause]:
    """The clauses with each run of orders made into one, which begins with `lead`."""
    runs: list[Clause] = []
    for text, form in clauses:
        if form is Form.ORDER and runs and runs[-1].form is Form.ORDER:
            runs[-1] = Clause(f"{runs[-1].text}, then {text}")
        else:
            runs.append(Clause(lead + text if form is Form.ORDER else text, form))
    return runs


def _link(before: Clause, clause: Clause) -> str:
    """The words that lead from one clause to the next, inside a sentence."""
    link = "now" if before.form is Form.LASTING else "then"
    terms_first = clause.text.startswith(("if ", "unless ", "for ")) or clause.form is Form.LATER
    return f"{link}{',' * terms_first} "


def inline(clauses: Sequence[Clause], lead: str = "", *, closed: bool = False) -> str:
    """Clauses inside one sentence. Brackets end an open one that is not the sentence's last."""
    runs, text = _runs(clauses, lead), ""
    for index, run in enumerate(runs):
        text += f"; {_link(runs[index - 1], run)}" if index else ""
        text += f"({run.text})" if run.is_open and (closed or runs[index + 1 :]) else run.text
    return text


def sentences(clauses: Sequence[Clause], lead: str = "") -> str:
    """Clauses as sentences, without the first capital and the last full stop."""
    links = {Form.FORK: "Either way, ", Form.LOOP: "After that, ", Form.LATER: "Meanwhile, "}
    runs = _runs(clauses, lead)
    text = runs[0].text if runs else ""
    for before, run in pairwise(runs):
        text += f". {links.get(before.form) or capital(_link(before, run))}{run.text}"
    return text


def offer(clauses: Sequence[Clause], who: str, *, closed: bool = False) -> str:
    """Clauses that `who` may take or leave, all together."""
    first, *rest = _runs(clauses, "")
    lead = "they must " if who == "they" else ""
    if first.form is not Form.ORDER:
        return f"{who} may do this: {inline(clauses, lead, closed=closed)}"
    more = f"; if {who} do, {inline(rest, lead, closed=closed)}" if rest else ""
    return f"{who} may {first.text}{more}"
