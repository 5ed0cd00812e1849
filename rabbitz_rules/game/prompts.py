"""The open question in English: what it is for, and what declining costs."""

from collections.abc import Sequence

from ..engine.abilities import NO_CARD, Context, Happening
from ..engine.state import Question, State
from ..rules.compiling import mode_of
from ..words.english import capital
from ..words.flow import For, May, OneOf
from ..words.grammar import Step
from ..words.sequences import steps_text
from ..words.triggered import Triggered
from .wording import (
    ability_text,
    rabbit_name,
    robot_name,
    source_name,
    voice_of,
    weapon_name,
    zone_name,
)

_PLAIN = {
    "action": "Choose an action.",
    "order": "Choose the RabbitZ whose ability resolves next.",
    "discard": "You hold too many cards. Choose one to discard.",
}
_OWNER, _OTHER = "\1", "\2"  # stand for names, so that a phrase serves every game


def purpose(q: Question) -> str:
    """Whoever chooses for another player gives what that player takes, and the other way round."""
    if q.ctx and q.player != q.ctx.me and q.purpose in ("take", "give"):
        return "give" if q.purpose == "take" else "take"
    return q.purpose


def prompt(s: State, q: Question) -> str:
    if q.kind == "react":
        offer = f"Use {source_name(s, q.ctx)}?" if q.ctx else "Play a card?"
        return f"{_happening(s, q.happening)}{offer}"
    if not q.ctx:
        return _PLAIN[q.kind]
    return f"{source_name(s, q.ctx)}: {_request(s, q, q.ctx)}"


def _request(s: State, q: Question, ctx: Context) -> str:
    step = q.step
    if isinstance(step, May):
        price = spoken(s, q, step.else_)
        return f"will you {spoken(s, q, step.may)}?" + (price and f" If you decline: {price}.")
    if isinstance(step, OneOf):
        return "choose what happens."
    if isinstance(step, For):
        return f"choose a player, then {spoken(s, q, step.do, naming_them=False)}."
    if q.kind == "path":
        return f"choose the path for this. {ability_text(s, ctx.ability)}"
    assert isinstance(step, Step)
    whole = spoken(s, q, (step,))
    if q.kind == "attack":
        return f"{whole}."
    if q.kind == "player":
        return f"choose a rival, then {whole}."
    if q.kind == "send":
        return "choose the next card and where it goes."
    if purpose(q) == "order":
        return "choose the card that goes into the Burrow next."
    return f"{whole}. Which card?"


def spoken(s: State, q: Question, steps: Sequence[Step], naming_them: bool = True) -> str:
    """Steps of the ability that asks, as orders to whoever is asked."""
    ctx, phrases = q.ctx, mode_of(s).phrases
    assert ctx
    named = naming_them and ctx.them >= 0
    you = "you" if q.player == ctx.me else _OWNER
    they = "they" if not named else "you" if q.player == ctx.them else _OTHER
    key = ctx.ability, tuple(map(id, steps)), you, they
    if key not in phrases:
        voice = voice_of(s, ctx.ability)
        if isinstance(ctx.ability.written, Triggered):
            voice = ctx.ability.written.speaking(voice)
        voice = voice.but(you=you, they=they, their_choice=they == "you" != you, path_named=True)
        phrases[key] = steps_text(voice, steps)
    names = {ord(_OWNER): s.deal.names[ctx.me], ord(_OTHER): s.deal.names[ctx.them]}
    return phrases[key].translate(names)


def _happening(s: State, h: Happening) -> str:
    """What may be answered, as a sentence and a space."""
    trigger, who = h.topic.partition(" ")[0], s.deal.names[h.player]
    if trigger in ("about_to_play", "after_play"):
        return f"{who} {'plays' if trigger == 'about_to_play' else 'has played'} {weapon_name(s, h.card)}. "
    if h.card != NO_CARD and h.zone:
        what = {
            "about_to_enter": f"is about to enter {zone_name(s, h.zone)}",
            "enters": f"has entered {zone_name(s, h.zone)}",
            "about_to_be_eliminated": "is about to be eliminated",
        }.get(trigger, f"was {trigger}")
        return f"{rabbit_name(s, h.card)} {what}. "
    if trigger == "charged" and h.zone:
        return f"{capital(robot_name(s, h.zone.seat))} has been charged. "
    return {
        "about_to_attack": f"{who} attacks. ",
        "after_attack": f"{who} has attacked. ",
        "after_charge": f"{who} has taken the Charge action. ",
        "after_pass": f"{who} has passed. ",
        "turn_start": f"{who}'s turn begins. ",
        "turn_end": f"{who}'s turn is ending. ",
    }.get(trigger, "")
