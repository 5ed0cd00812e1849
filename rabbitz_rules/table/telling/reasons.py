"""Why the pieces that a player has tapped make no move."""

from pydantic import BaseModel, Field

from ...engine.zones import LETTERS, MAX_PLAYERS
from ...errors import IllegalMove, message_of
from ...game.base.records import Decision, View
from ...game.game import Game
from ...game.wording.speaker import Speaker
from ...prints.lettering import prose
from ...rules.base import split_side

_MOST_REASONS = 2  # a phone has room for no more


class Selection(BaseModel):
    cards: list[int]
    robot: int | None = Field(None, ge=0, lt=MAX_PLAYERS)
    path: int | None = Field(None, ge=0, lt=MAX_PLAYERS)


def why_not(w: Speaker, game: Game, player: int, tapped: Selection) -> str | None:
    """The rule that refuses these pieces, if there is one to tell of."""
    view = game.view(player)
    if not (view.decision and view.decision.player == player):
        return None
    if view.decision.kind not in ("action", "attack"):
        return _not_offered(w, view, view.decision, tapped)
    held = [c.weapon for c in view.hands[player] if c.handle in tapped.cards and c.weapon]
    slots = [slot for slot, handle in _slots(view).items() if handle in tapped.cards]
    if tapped.robot is not None:
        attack = f"super {LETTERS[tapped.robot]}"
    elif len(held) == 1 and split_side(held[0])[1] is None:
        return _told(w, game.why_not(f"play {held[0]}"))
    elif held:
        attack = " ".join(["use", *held])
    else:
        return None
    if slots:
        return _told(w, game.why_not(" ".join([attack, *slots])))
    if tapped.robot is None:
        return _hits_nothing(w, game, view, attack)
    if tapped.robot >= len(view.robots) or not (view.cooperative or tapped.robot == player):
        return None  # a rival's Robot is only being read
    if view.charged[tapped.robot]:
        return _hits_nothing(w, game, view, attack)
    return _told(w, game.why_not(f"charge {LETTERS[tapped.robot]}"))


def _slots(view: View) -> dict[str, int]:
    return {
        f"{LETTERS[path]}{slot}": card.handle
        for path, cards in enumerate(view.paths)
        for slot, card in enumerate(cards, 1)
    }


def _told(w: Speaker, refusal: IllegalMove | None) -> str | None:
    if refusal and refusal.code in ("wrong_moment", "not_offered"):
        return w.tell("That does not answer this question.")  # the refusal lists typed moves
    return w.retell(message_of(refusal)) if refusal else None


def _hits_nothing(w: Speaker, game: Game, view: View, attack: str) -> str | None:
    refusals = [game.why_not(f"{attack} {slot}") for slot in _slots(view)]
    if not all(refusals):
        return None
    near = [_told(w, r) for r in refusals if r and (r.code != "out_of_reach" or r.facts["source"])]
    if not near:
        return w.tell("There is no RabbitZ within its reach.")
    reasons = list(dict.fromkeys(filter(None, near)))
    return " ".join([w.tell("It can hit nothing now."), *reasons[:_MOST_REASONS]])


def _not_offered(w: Speaker, view: View, decision: Decision, tapped: Selection) -> str | None:
    """An ability asks for a card or a place, and this is not one that it takes."""
    lying = {*_slots(view).values(), *(card.handle for pile in view.piles for card in pile.cards)}
    if decision.kind == "pick" and set(tapped.cards) & lying:
        said = w.tell("This card cannot be chosen.")
    elif tapped.path is None or decision.kind not in ("pick", "send", "path"):
        return None
    elif decision.kind != "send":
        said = w.tell("This path cannot be chosen.")
    elif tapped.path == view.viewer and not view.cooperative:
        said = w.tell("It cannot be sent to your own path.")
    else:
        said = w.tell("It cannot be sent to this path.")
    if decision.source not in w.cards:
        return said
    name, text, _ = w.words(decision.source or "")
    return f"{said} {name}: {prose(text)}"
