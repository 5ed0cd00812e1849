"""Whether a player may take back a move without having learnt, or taught, anything by it."""

from copy import copy
from dataclasses import replace

from ...engine import turns
from ...engine.state import Option, State
from ...errors import EffectLoop, IllegalMove
from ...rules.compiling import mode_of


def unfair(s: State, player: int) -> IllegalMove | None:
    """Why this player may not take back the move that led to a state."""
    before = s.before
    assert s.move and before and before.question
    mover = before.question.player
    if mover != player:
        message = f"The last move was {s.deal.names[mover]}'s."
        return IllegalMove("not_your_move", message, {"player": mover})
    if s.lots or s.saw_rabbit != before.saw_rabbit or s.saw_weapon != before.saw_weapon or s.over:
        return IllegalMove("revealed", "That move has shown something new, so it stands.")
    if _sounds_out_a_hand(before, s.move, player):
        return IllegalMove(
            "revealed", "That move has shown whether a hand can answer it, so it stands."
        )
    return None


def _sounds_out_a_hand(before: State, move: Option, player: int) -> bool:
    """Whether another player would have been asked, had every hand that might answer been."""
    every = (a for definition in mode_of(before).definitions.values() for a in definition.abilities)
    traps = [a for a in every if a.home == "hand" and a.effect and not a.optional]
    if before.deal.hide_reactions and not traps:
        return False
    probe = before.copy()
    probe.deal, probe.mode = replace(before.deal, hide_reactions=True), copy(before.mode)
    probe.mode.reactions = answers = {} if before.deal.hide_reactions else {**before.mode.reactions}
    for trap in traps:  # one that must fire tells by its silence
        answers[trap.topic] = [*answers.get(trap.topic, ()), trap]
    try:
        s = turns.after(probe, move)
        while (
            (q := s.question)
            and q.player == player
            and q.kind not in ("action", "send")
            and len(turns.options(s)) == 1
        ):
            s = turns.after(s, turns.options(s)[0])
    except EffectLoop:
        return True
    hidden = q and (q.ctx.ability.reads_hidden if q.ctx else q.kind == "react")
    return bool(q and q.player != player and hidden)
