"""Whether a player may take back a move without having learnt, or taught, anything by it."""

from dataclasses import replace

from ..engine import turns
from ..engine.state import Option, State
from ..errors import EffectLoop, IllegalMove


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
    if not s.deal.hide_reactions and _sounds_out_a_hand(before, s.move, player):
        return IllegalMove(
            "revealed", "That move has shown whether a hand can answer it, so it stands."
        )
    return None


def _sounds_out_a_hand(before: State, move: Option, player: int) -> bool:
    """Whether another player would have been asked, had every hand that might answer been."""
    probe = before.copy()
    probe.deal = replace(before.deal, hide_reactions=True)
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
