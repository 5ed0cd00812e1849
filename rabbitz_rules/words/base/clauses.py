"""The clauses that abilities are told in, and the sentences and lists that they make.

Words such as "if" and "for each" govern the rest of their sentence, and no more. What does not fit
into that sentence becomes a list under them, so each text has one reading and needs no brackets.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from .english import capital, listed

LONG = 130  # letters, beyond which no further clause joins a sentence
_BULLETS = "•–·"  # noqa: RUF001


class Form(Enum):
    # These stand by themselves.
    ORDER = auto()  # "charge your Robot", which can follow "you may" and "they must"
    STATEMENT = auto()  # "a rival wins the game"
    STANDING = auto()  # "... until your next turn", after which "then" would mislead
    # These govern a body.
    MOMENT = auto()  # "when you pass", which governs all the rest of its ability
    OFFER = auto()  # "you may", before a few orders
    FORK = auto()  # "if your Robot is charged"
    SEQUEL = auto()  # "if you do", which belongs to the clause before it
    ELSE = auto()  # "otherwise", which does too
    LOOP = auto()  # "for each rival"
    LATER = auto()  # "the next time you pass", which the steps after it do not wait for
    HEADING = auto()  # "do this twice", before a colon
    LIST = auto()  # "choose one", before items that each have a body
    ITEM = auto()


_PLAIN = Form.ORDER, Form.STATEMENT, Form.STANDING
_BRANCHES = Form.FORK, Form.SEQUEL, Form.ELSE
_FOLLOWERS = Form.SEQUEL, Form.ELSE
_LINKS = {  # what begins the sentence after a clause of this form
    **dict.fromkeys((Form.OFFER, *_BRANCHES), "either way, "),
    **dict.fromkeys((Form.LOOP, Form.HEADING, Form.LIST), "after that, "),
    Form.LATER: "meanwhile, ",
    Form.STANDING: "",
}


@dataclass(frozen=True)
class Clause:
    text: str
    form: Form = Form.ORDER
    body: Sequence["Clause"] = ()
    lead: str = ""  # "they must ", for an order that is not the reader's
    closes: bool = False  # it ends its sentence, and the next needs no "then"
    note: str = ""  # a ruling, which is told once at the end of the ability

    @property
    def governs(self) -> bool:
        return self.form not in _PLAIN


Passage = list[Clause]  # the clauses of one sentence, and then those that belong to it


class _Sentence(NamedTuple):
    text: str
    items: Sequence[Sequence["_Sentence"]] = ()


def led(clause: Clause, lead: str) -> Clause:
    """An order with a lead, unless it has one."""
    return replace(clause, lead=clause.lead or lead) if clause.form is Form.ORDER else clause


def is_one_order(clauses: Sequence[Clause]) -> bool:
    """Whether they make one sentence, which can follow "will you"."""
    plain = all(clause.form is Form.ORDER and not clause.lead for clause in clauses)
    return plain and len(_passages(clauses)) < 2


def offer(clauses: Sequence[Clause], who: str, *, to_the_end: bool = False) -> list[Clause]:
    """Clauses that `who` may take or leave, all together. `to_the_end`, they need no "if"."""
    orders = list(takewhile(lambda clause: clause.form is Form.ORDER, _passages(clauses)[0]))
    if not orders:
        return [Clause(f"{who} may do this", Form.HEADING, clauses)]
    rest = list(clauses[len(orders) :])
    if to_the_end:
        return [*(replace(order, lead=f"{who} may ") for order in orders), *rest]
    if rest and rest[0].form is not Form.SEQUEL:
        rest = [Clause(f"if {who} do", Form.SEQUEL, rest)]
    return [Clause(f"{who} may", Form.OFFER, [replace(c, lead="") for c in orders]), *rest]


def choice(options: Sequence[Sequence[Clause]], lead: str) -> Clause:
    """One of several things. Two short ones share a sentence."""
    orders = [first for first, *rest in options if first.form is Form.ORDER and not rest]
    if len(orders) == len(options) == 2 and all(c.lead == lead and not c.closes for c in orders):
        text = f"either {orders[0].text}, or {orders[1].text}"
        if len(text) <= LONG and not any(order.note for order in orders):
            return Clause(text, lead=lead, closes=True)
    return listing(f"{lead}choose one", options)


def listing(heading: str, items: Sequence[Sequence[Clause]]) -> Clause:
    return Clause(heading, Form.LIST, [Clause("", Form.ITEM, item) for item in items])


def quoted(abilities: Sequence[Sequence[Clause]]) -> str:
    """Abilities in quotation marks, or nothing if any of them needs a list."""
    if any(sentence.items for one in abilities for sentence in _whole(one)):
        return ""
    return listed(f'"{capital(paragraph(one))}"' for one in abilities)


def sentences(clauses: Sequence[Clause]) -> str:
    """Clauses as text, without the first capital, the last full stop and the notes."""
    return _laid_out(_told(clauses))


def paragraph(clauses: Sequence[Clause]) -> str:
    """The same, with the notes."""
    return _laid_out(_whole(clauses))


def notes(clauses: Sequence[Clause]) -> Iterator[str]:
    for clause in clauses:
        yield from notes(clause.body)
        if clause.note:
            yield clause.note


def run_on(clauses: Sequence[Clause]) -> str:
    """Plain clauses and offers as one sentence, in which orders share their lead."""
    parts, lead = [], ""
    for clause in clauses:
        text = f"{clause.text} {run_on(clause.body)}" if clause.form is Form.OFFER else clause.text
        parts.append(text if clause.lead == lead else clause.lead + text)
        lead = clause.lead
    return ", then ".join(parts)


def _whole(clauses: Sequence[Clause]) -> list[_Sentence]:
    return _told(clauses) + [_Sentence(note) for note in dict.fromkeys(notes(clauses))]


def _passages(clauses: Sequence[Clause]) -> list[Passage]:
    found: list[Passage] = []
    for clause in clauses:
        if found and (clause.form in _FOLLOWERS or _joins(found[-1], clause)):
            found[-1].append(clause)
        else:
            found.append([clause])
    return found


def _joins(passage: Passage, clause: Clause) -> bool:
    """Whether a clause can go on a sentence, and not seem to share a subject that is not its."""
    last = passage[-1]
    if last.form not in (Form.ORDER, Form.STATEMENT) or last.closes:
        return False
    if clause.form is Form.ORDER:
        fits = bool(clause.lead) or (last.form is Form.ORDER and not last.lead)
    else:
        fits = clause.form in (Form.STATEMENT, Form.OFFER)
    return fits and not passage[1:] and len(run_on([last, clause])) <= LONG


def _told(clauses: Sequence[Clause]) -> list[_Sentence]:
    """Passages one after another, each linked to the one before."""
    found: list[_Sentence] = []
    before = Form.STANDING
    for passage in _passages(clauses):
        first, *rest = _said(passage)
        link = _LINKS.get(before)
        if link is None:
            is_event = passage[0].form in (Form.ORDER, Form.STATEMENT, Form.OFFER)
            link = "" if not is_event else "next, " if len(_run(passage)) > 1 else "then "
        found += [first._replace(text=link + first.text), *rest]
        before = Form.STANDING if passage[-1].closes else passage[-1].form
    return found


def _run(passage: Passage) -> list[Clause]:
    """The clauses of a passage's own sentence."""
    return [clause for clause in passage if clause.form not in _FOLLOWERS]


def _said(passage: Passage) -> list[_Sentence]:
    run = _run(passage)
    if run[0].governs and run[0].form is not Form.OFFER:
        found, heads = [], passage
    else:
        found, heads = [_Sentence(run_on(run))], passage[len(run) :]
    for index, head in enumerate(heads, 1):
        found += _governed(head, is_followed=index < len(heads))
    return found


def _governed(head: Clause, is_followed: bool) -> list[_Sentence]:
    """A clause with its body: in its own sentence if that has one reading, or else as a list."""
    if head.form is Form.LIST:
        return [_Sentence(head.text, [_told(item.body) for item in head.body])]
    passages = _passages(head.body)
    if head.form is Form.MOMENT or (len(passages) == 1 and _fits(head, passages[0], is_followed)):
        first, *rest = _told(head.body)
        mark = ":" if head.form is Form.HEADING else ","
        return [first._replace(text=f"{head.text}{mark} {first.text}"), *rest]
    return [_Sentence(head.text, [_said(passage) for passage in passages])]


def _fits(head: Clause, passage: Passage, is_followed: bool) -> bool:
    """Whether no "otherwise" could be taken for another's, and no words would stumble."""
    if is_followed:
        return not any(clause.governs for clause in passage)
    if head.form is Form.HEADING:
        return passage[0].form not in (Form.HEADING, Form.LIST)
    if head.form in (Form.FORK, Form.SEQUEL):
        return passage[0].form is not Form.FORK and passage[-1].form is not Form.ELSE
    return True


def _laid_out(told: Sequence[_Sentence], depth: int = 0) -> str:
    """Each item of a list takes a line, and so does whatever follows the list."""
    text, gap, indent = "", "", "  " * depth
    for sentence in told:
        text += gap + (capital(sentence.text) if gap else sentence.text)
        if sentence.items:
            bullet = f"\n{indent}{_BULLETS[depth % len(_BULLETS)]} "
            items = (bullet + capital(_laid_out(item, depth + 1)) for item in sentence.items)
            text += ":" + ".".join(items)
        gap = f".\n{indent}" if sentence.items else ". "
    return text
