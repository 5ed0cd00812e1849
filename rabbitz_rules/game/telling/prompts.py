"""The open question as data: what it is about, what it offers, and what declining costs."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, cast

from ...engine.abilities import Context, Happening
from ...engine.state import Question, State
from ...rules.compiling import mode_of
from ...words.abilities.triggered import Triggered
from ...words.base.clauses import Clause, is_one_order, led, sentences
from ...words.base.grammar import Step
from ...words.base.setting import Voice
from ...words.queries.triggers import TRIGGERS
from ...words.steps.cards import Choose, Look
from ...words.steps.flow import May, OneOf
from ...words.steps.for_players import For
from ...words.steps.move import Move
from ...words.steps.picks import PickingStep
from ...words.steps.sequences import around, clauses_of
from ..base.records import Asks, Moment, Steps
from .naming import (
    ability_side,
    ability_text,
    english,
    place_of,
    printed_index,
    rabbit_side,
    upper_side,
    voice_of,
)

_OWNER, _OTHER = "\1", "\2"  # stand for names, so that a phrase serves every game


def purpose(q: Question) -> str:
    """Whoever chooses for another player gives what that player takes, and the other way round."""
    if q.ctx and q.player != q.ctx.me and q.purpose in ("take", "give"):
        return "give" if q.purpose == "take" else "take"
    return q.purpose


def moment(s: State, h: Happening) -> Moment:
    """Of its card, it has only the side that the trigger's prompt shows to everyone."""
    trigger, side = h.topic.partition(" ")[0], None
    shown = TRIGGERS.words[trigger].prompt
    if "{weapon}" in shown:
        side = s.weapons[h.card].text or s.rabbits[h.card].text
    elif "{card}" in shown:
        side = upper_side(s, h.card)
    elif "{rabbit}" in shown:
        side = rabbit_side(s, h.card)
    targets = tuple([rabbit_side(s, card) for card in h.attack.targets]) if h.attack else ()
    return Moment(trigger, h.player, side, place_of(h.zone) if h.zone else None, targets)


def asker(s: State, q: Question) -> dict[str, Any]:
    """The fields of a decision that tell of the ability which asks."""
    assert q.ctx
    ability, step = q.ctx.ability, q.step
    fields: dict[str, Any] = {
        "side": ability_side(s, ability, q.ctx.holder),
        "ability": printed_index(s, ability),
        "owner": q.ctx.me,
    }
    if q.kind == "react":
        return fields | {"step": _steps(ability_text(s, ability), ability.written.do)}
    text = _spoken(s, q, (id(step), q.kind, q.purpose), lambda voice: _request(voice, q))
    if not isinstance(step, Step):  # it is the whole ability that needs a path
        return fields | {"step": _steps(text, ability.written.do)}
    fields |= {"step": _steps(text, [step]), "asks": _asks(q, step)}
    return fields | _offer(s, q, step) if isinstance(step, May) else fields


def option_steps(s: State, q: Question, steps: Sequence[Step]) -> Steps:
    """One of the options of a `one_of`."""
    text = _spoken(s, q, id(steps), lambda voice: sentences(clauses_of(voice, steps)))
    return _steps(text, steps)


def use_steps(s: State, ctx: Context) -> Steps:
    """What using an ability does, to tell it from another of the same card."""
    written = ctx.ability.written
    assert isinstance(written, Triggered)
    return _steps(sentences(clauses_of(_voice(s, ctx), written.do)), written.do)


def _steps(text: str, steps: Sequence[Step]) -> Steps:
    return Steps(text, tuple([step.to_dict() for step in steps]))


def _request(voice: Voice, q: Question) -> str:
    """An offer and a choice of options have no text of their own: their parts have."""
    assert q.ctx
    step, written = q.step, q.ctx.ability.written
    if q.kind == "path":
        assert isinstance(written, Triggered)
        steps = clauses_of(voice.but(path="that path"), written.do)
        return sentences([Clause("choose a path", closes=True), *steps])
    assert isinstance(step, Step)
    if isinstance(step, May | OneOf):
        return ""
    # A choice or a look is made for the sake of the steps that follow it.
    told = around(written, step)[1] if isinstance(step, Choose | Look) else ()
    return sentences(clauses_of(voice, told or (step,)))


def _offer(s: State, q: Question, step: May) -> dict[str, Any]:
    def asks(voice: Voice) -> Asks:
        return "deed" if is_one_order(clauses_of(voice, step.may)) else "offer"

    gives = _spoken(s, q, id(step.may), lambda voice: sentences(clauses_of(voice, step.may)))
    costs = _spoken(s, q, (id(step), "else"), lambda voice: _demand(voice, step.else_))
    return {
        "asks": _spoken(s, q, (id(step), "asks"), asks),
        "gives": _steps(gives or "go on", step.may),
        "costs": _steps(costs, step.else_) if costs else None,
    }


def _demand(voice: Voice, steps: Sequence[Step]) -> str:
    """Steps whose orders would otherwise read as advice."""
    clauses = clauses_of(voice, steps)
    return sentences([led(clause, "you must ") for clause in clauses])


def _asks(q: Question, step: Step) -> Asks | None:
    if q.kind in ("attack", "option"):
        return None
    if q.kind == "player":
        return cast(Asks, step.for_.noun if isinstance(step, For) else "rival")
    if q.kind == "send":
        one = isinstance(step, Move) and (step.move.take == 1 or step.move.from_.single)
        return "place" if one else "card_and_place"
    if q.purpose == "order" and isinstance(step, Move):
        return "bottom_card" if step.move.put == "bottom" else "top_card"
    return "cards" if isinstance(step, PickingStep) and step.cards.take == "any_number" else "card"


def _spoken(s: State, q: Question, what: Hashable, say: Callable[[Voice], str]) -> str:
    """Something about the ability that asks, as it is said to whoever is asked.

    Everyone reads it, so it never depends on what the ability has picked.
    """
    ctx, phrases = q.ctx, mode_of(s).phrases
    assert ctx
    you = "you" if q.player == ctx.me else _OWNER
    they = "they" if ctx.them < 0 else "you" if q.player == ctx.them else _OTHER
    path = english(s).place(place_of(ctx.path)) if ctx.path and s.seating.shared else ""
    if (key := (ctx.ability, what, you, they, path)) not in phrases:
        voice = _voice(s, ctx).but(you=you, they=they, their_choice=they == "you" != you, path=path)
        if q.step:
            for step in around(ctx.ability.written, q.step)[0]:
                voice = step.after(voice)
        phrases[key] = say(voice)
    names = {ord(_OWNER): s.deal.names[ctx.me], ord(_OTHER): s.deal.names[ctx.them]}
    return phrases[key].translate(names)


def _voice(s: State, ctx: Context) -> Voice:
    voice, written = voice_of(s, ctx.ability), ctx.ability.written
    return (written.speaking(voice) if isinstance(written, Triggered) else voice).beside_others()
