"""The open question in English: what it is for, and what declining costs."""

from collections.abc import Callable, Hashable, Sequence

from ...engine.abilities import Context, Happening
from ...engine.stack import recall
from ...engine.state import Question, State
from ...rules.compiling import mode_of
from ...words.abilities.triggered import Triggered
from ...words.base.clauses import Clause, Form, inline, sentences
from ...words.base.english import capital
from ...words.base.grammar import Step
from ...words.base.setting import Voice
from ...words.queries.triggers import TRIGGERS
from ...words.steps.cards import Choose, Look
from ...words.steps.flow import May, OneOf
from ...words.steps.for_players import For
from ...words.steps.move import Move
from ...words.steps.picks import PickingStep
from ...words.steps.sequences import around, clauses_of
from .wording import (
    ability_text,
    names_of,
    rabbit_name,
    robot_name,
    source_name,
    voice_of,
    weapon_name,
    zone_name,
)

_PLAIN = {
    "action": "Choose an action.",
    "order": "Choose the RabbitZ whose ability activates next.",
    "discard": "You are over the hand limit. Choose a card to discard.",
}
_OWNER, _OTHER = "\1", "\2"  # stand for names, so that a phrase serves every game


def purpose(q: Question) -> str:
    """Whoever chooses for another player gives what that player takes, and the other way round."""
    if q.ctx and q.player != q.ctx.me and q.purpose in ("take", "give"):
        return "give" if q.purpose == "take" else "take"
    return q.purpose


def prompt(s: State, q: Question) -> str:
    if q.kind == "react":
        return _reaction(s, q)
    if q.ctx:
        request = _spoken(s, q, (id(q.step), q.kind, q.purpose), lambda voice: _request(voice, q))
        return f"{source_name(s, q.ctx)}: {request}"
    if q.kind == "action" and s.final_round:
        left = "the paths enter the" if s.seating.shared else "your path enter your"
        return f"Choose an action. When you pass, any RabbitZ left on {left} Orchard."
    return _PLAIN[q.kind]


def option_text(s: State, q: Question, steps: Sequence[Step]) -> str:
    """One of the options of a `one_of`."""
    return capital(_spoken(s, q, id(steps), lambda voice: inline(clauses_of(voice, steps))))


def use_text(s: State, ctx: Context) -> str:
    """What using an ability does, to tell it from another of the same card."""
    written = ctx.ability.written
    assert isinstance(written, Triggered)
    return inline(clauses_of(_voice(s, ctx), written.do))


def _request(voice: Voice, q: Question) -> str:
    assert q.ctx
    step, written = q.step, q.ctx.ability.written
    if q.kind == "path":
        assert isinstance(written, Triggered)
        steps = clauses_of(voice.but(path="that path"), written.do)
        return f"{sentences([Clause('choose a path'), *steps])}."
    assert isinstance(step, Step)
    if isinstance(step, May):
        return _offer(voice, step)
    if isinstance(step, OneOf):
        return "choose what happens."
    # A choice or a look is made for the sake of the steps that follow it.
    told = around(written, step)[1] if isinstance(step, Choose | Look) else ()
    return f"{sentences(clauses_of(voice, told or (step,)))}.{_question(q, step)}"


def _offer(voice: Voice, step: May) -> str:
    offered, price = clauses_of(voice, step.may), clauses_of(voice, step.else_)
    orders = all(clause.form is Form.ORDER for clause in offered)
    text = f"{'will you' if orders else 'do you accept this:'} {inline(offered) or 'go on'}?"
    if not price:
        return f"{text} Declining costs nothing."
    return f"{text} If you decline, {inline(price, 'you must ')}."


def _question(q: Question, step: Step) -> str:
    """What is asked about a step that has just been told."""
    if q.kind in ("attack", "option"):
        return ""
    if q.kind == "player":
        return f" Which {step.for_.noun if isinstance(step, For) else 'rival'}?"
    if q.kind == "send":
        one = isinstance(step, Move) and (step.move.take == 1 or step.move.from_.single)
        return " Where to?" if one else " Which card goes where?"
    if q.purpose == "order" and isinstance(step, Move):
        return f" Which card goes {'under' if step.move.put == 'bottom' else 'on top'} next?"
    may_stop = isinstance(step, PickingStep) and step.cards.take == "any_number"
    return " Which card?" + " You may stop at any time." * may_stop


def _spoken(s: State, q: Question, what: Hashable, say: Callable[[Voice], str]) -> str:
    """Something about the ability that asks, as it is said to whoever is asked.

    Everyone reads it, so it never depends on what the ability has picked.
    """
    ctx, phrases = q.ctx, mode_of(s).phrases
    assert ctx
    you = "you" if q.player == ctx.me else _OWNER
    they = "they" if ctx.them < 0 else "you" if q.player == ctx.them else _OTHER
    path = zone_name(s, ctx.path) if ctx.path and s.seating.shared else ""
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


def _reaction(s: State, q: Question) -> str:
    trigger = TRIGGERS.words[q.happening.topic.partition(" ")[0]]
    moment, outcome = trigger.prompt, trigger.if_declined
    names, offer = moment_names(s, q.happening), "Will you play a card?"
    if q.purpose == "free_action":
        offer = "Will you take one?"
    if q.ctx:
        offer = f'Will you use {source_name(s, q.ctx)}? ("{ability_text(s, q.ctx.ability)}")'
    price = outcome and f"If you decline, {outcome.format_map(names)}."
    return " ".join(filter(None, (moment.format_map(names), offer, price)))


def moment_names(s: State, h: Happening) -> dict[str, str]:
    """What fills the gaps of a moment. Each moment has gaps only for what is public in it."""
    names = {"who": s.deal.names[h.player]}
    if h.card >= 0:
        names |= {"rabbit": rabbit_name(s, h.card), "weapon": weapon_name(s, h.card)}
        names["card"] = names["weapon" if s.weapon_up[h.card] else "rabbit"]
    if h.zone:
        names["zone"] = zone_name(s, h.zone)
        names["robot"] = robot_name(s, h.zone.seat) if h.zone.kind == "path" else ""
    if h.throw:
        names["roll"] = str(recall(s, h.throw.ctx).roll)
    if h.attack:
        names["targets"] = names_of(s, h.attack.targets)
    return names
