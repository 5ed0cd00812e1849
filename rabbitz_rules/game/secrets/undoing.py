"""Whether a player may take back a move without having gained anything by it."""

from copy import copy

from ...engine import knowledge, turns
from ...engine.abilities import Context
from ...engine.listeners import could_answer
from ...engine.state import Option, Question, State
from ...errors import EffectLoop, IllegalMove
from ...messages import message
from ...rules.compiling import mode_of
from ..telling.naming import english


def unfair(s: State, player: int) -> IllegalMove | None:
    """Why this player may not take back the move that led to a state."""
    before = s.before
    assert s.move and before and before.question
    mover = before.question.player
    if mover != player:
        why = message("The last move was {name}'s.", name=english(s).later("player", mover))
        return IllegalMove("not_your_move", why, {"player": mover})
    if s.lots or _has_shown_news(before, s.move, s, player) or s.over:
        return IllegalMove("revealed", message("That move has shown something new, so it stands."))
    if _sounds_out_a_hand(before, s.move, s.question, player):
        return IllegalMove(
            "revealed", message("That move has shown whether a hand can answer it, so it stands.")
        )
    return None


def _has_shown_news(before: State, move: Option, s: State, player: int) -> bool:
    """A card that its player has only begun to play is no news: to show it was their own loss."""
    if not knowledge.has_shown_anything(before, s):
        return False
    ctx, under_way = move.uses, s.question and s.question.kind != "action"
    if not (under_way and isinstance(ctx, Context) and ctx.on_card):
        return True
    if not knowledge.is_held_by(before.at[ctx.holder], player):
        return True
    announced = before.copy()
    knowledge.show_source(announced, ctx)
    return knowledge.has_shown_anything(announced, s)


def _sounds_out_a_hand(before: State, move: Option, asked: Question | None, player: int) -> bool:
    """Whether another player's hand had a chance to answer the move, and its silence tells.

    The move is played again on a table where every hand that might answer is asked. Who is asked
    there depends only on what everyone can see, and so does this verdict.
    """
    every = (a for definition in mode_of(before).definitions.values() for a in definition.abilities)
    piles = [z for z in before.mode.pile_zones(before.seating.count) if knowledge.conceals(z)]
    homes = {"hand", *(zone.home for zone in piles)}
    traps = [a for a in every if a.home in homes and a.effect and not a.optional]
    unseen = {zone.home for zone in piles if before.zones[zone] and not knowledge.onlookers(zone)}
    if any(trap.home in unseen for trap in traps):
        return True  # the silence of a card that nobody has seen tells its own player too
    hidden = knowledge.hides_reactions(before)
    if hidden and not traps:
        return False
    probe = before.copy()
    knowledge.start_hiding_reactions(probe)
    probe.mode = copy(before.mode)
    probe.mode.reactions = answers = dict(before.mode.reactions)
    for trap in traps:  # it must fire, so no question hides that a hand lacks it
        answers[trap.topic] = [*answers.get(trap.topic, ()), trap]
    try:
        s = turns.after(probe, move)
        while _is_added_for(player, s, asked):
            s = turns.after(s, turns.options(s)[0])
    except EffectLoop:
        return True
    q = s.question
    if not q or q.player == player:
        return False
    if q.ctx:
        return q.ctx.ability.reads_hidden and not hidden
    if q.kind != "react":
        return False
    waiting = [trap for trap in traps if trap.topic == q.happening.topic]
    return not hidden or could_answer(s, q.happening, q.player, waiting)


def _is_added_for(player: int, s: State, asked: Question | None) -> bool:
    """Whether the player has a question with one answer here that the real game did not ask."""
    q = s.question
    if not q or q.player != player or q.kind == "action" or len(turns.options(s)) > 1:
        return False
    return not asked or _gist(q) != _gist(asked)


def _gist(q: Question) -> tuple[object, ...]:
    return q.player, q.kind, q.happening.topic, q.happening.card, id(q.step)
