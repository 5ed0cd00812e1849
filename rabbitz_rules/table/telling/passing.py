"""What a final pass will do. It is played out on samples, so that it betrays nothing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ...errors import EffectLoop
from ...game.base.records import Card, View
from ...game.game import Game
from ...game.wording.speaker import Speaker

_SAMPLES = 2
_MOST_ENDINGS = 40  # of each sample


def outlook(w: Speaker, game: Game) -> dict[str, Any] | None:
    """Its `text`, and whether it `costs` points or may. None unless a final pass is on offer."""
    decision = game.decision
    if not (decision and game.view().final_round and "pass" in game.legal_moves()):
        return None
    player, endings = decision.player, list[View]()
    with suppress(EffectLoop):
        endings = _all_endings(game, player)
    if not endings:
        text = w.tell("Passing sets off abilities, so what it costs cannot be told.")
        return {"text": text, "costs": True}
    before = game.view(player)
    orchard = 0 if before.cooperative else player
    was, scores = before.stats.points[orchard], [end.stats.points[orchard] for end in endings]
    entering = [
        card
        for card in endings[0].orchards[orchard]
        if card not in before.orchards[orchard]
        and all(card in e.orchards[orchard] for e in endings)
    ]
    lines = [_entering(w, before, entering, endings), _score(w, was, min(scores), max(scores))]
    return {"text": " ".join(filter(None, lines)), "costs": max(scores) > was}


def _all_endings(game: Game, player: int) -> list[View]:
    """Every way in which the pass can end. There are none if luck decides, or too many."""
    found = []
    for seed in range(_SAMPLES):
        trial = game.sample(player, seed)
        since = len(trial.events(player))
        trial.play("pass")
        endings = list(islice(_endings(trial), _MOST_ENDINGS + 1))
        lucky = any(e.type == "rolled" for end in endings for e in end.events(player, since))
        if lucky or len(endings) > _MOST_ENDINGS:
            return []
        found += [end.view(player) for end in endings]
    return found


def _endings(game: Game) -> Iterator[Game]:
    """Answer each question in every way, up to the next action."""
    pending = [game]
    for _ in range(_MOST_ENDINGS * 10):
        if not pending:
            return
        game = pending.pop()
        if not game.decision or game.decision.kind == "action":
            yield game
            continue
        for move in game.legal_moves():
            pending.append(branch := game.clone())
            branch.play(move.text)
    raise EffectLoop(())


def _entering(w: Speaker, before: View, cards: list[Card], endings: list[View]) -> str:
    if cards:
        return w.count(
            "Passing lets {n} card into the Orchard: {names}.",
            "Passing lets {n} cards into the Orchard: {names}.",
            len(cards),
            names=", ".join(w.side(card.rabbit) for card in cards),
        )
    if before.cooperative and any(before.paths) and not any(end.result for end in endings):
        return w.tell(
            "Passing ends your final turn. The RabbitZ stay put until the last player passes."
        )
    return w.tell("Passing ends your final turn.")


def _score(w: Speaker, was: int, least: int, most: int) -> str:
    gaps = {"was": was, "least": least, "most": most}
    if least != most:
        return w.tell(
            "Your score of {was} will be between {least} and {most}, as abilities decide.", **gaps
        )
    return w.tell(
        "Your score stays at {was}." if least == was else "Your score goes from {was} to {least}.",
        **gaps,
    )
