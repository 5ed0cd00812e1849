"""What a study needs of a game beyond the public API. It shows hidden sides, so no bot gets it."""

from random import Random
from typing import Literal, NamedTuple, Self

from ..engine import turns
from ..engine.kinds import BLANK
from ..engine.state import AREA, BOX, BURROW, DISCARD, HAND, LIFTED, ORCHARD, PATH, State
from .game import Game
from .past import Origin, line_to

_ZONES = {
    BURROW: "burrow",
    DISCARD: "discard",
    LIFTED: "lifted",
    BOX: "box",
    PATH: "path",
    HAND: "hand",
    ORCHARD: "orchard",
}


class Dealt(NamedTuple):
    """One card of the game."""

    rabbit: str  # as in normal-2
    weapon: str | None
    start: str  # where the deal put it: burrow, path, box or supply


class Fact(NamedTuple):
    """One thing that happened.

    turn     `player` begins a turn.
    asked    `player` has to decide, while `card` lies on top of the Burrow.
    moved    `card` goes to `zone`, which is `player`'s, for `reason` (as in the event).
    wielded  `player` attacks with the weapon `card`.
    hit      `player` attacks the RabbitZ `card`.
    ability  `player` uses an ability of the definition `source`, on `card` if it is a card's.
    looked   `player` sees both sides of `card` where it lies.
    """

    type: Literal["turn", "asked", "moved", "wielded", "hit", "ability", "looked"]
    player: int | None
    card: int | None = None  # an index into `Transcript.cards`, which no shuffle changes
    zone: str = ""
    reason: str = ""
    source: str = ""


class Transcript(NamedTuple):
    """A game from its deal on, with nothing hidden and nothing put into words."""

    cards: list[Dealt]
    facts: list[Fact]


def decider(game: Game) -> int | None:
    """`game.decision.player`, without the cost of wording the question."""
    question = game._state.question
    return question.player if question else None


def transcript(game: Game) -> Transcript:
    """All that has happened so far in a game that began with a deal."""
    root, facts = game._origin.root, []
    for s in line_to(game._moment):
        for entry in s.log:
            match entry:
                case ("turn", player, *_):
                    facts.append(Fact("turn", player))
                case ("moved", card, _, zone, _, _, reason, ctx):
                    reason = "phase_1" if ctx and ctx.rule is s.book.phase_1 else reason
                    seat = zone - AREA[zone] if zone >= PATH else None
                    facts.append(Fact("moved", seat, card, _ZONES[AREA[zone]], reason))
                case ("attacked", attack):
                    facts += [Fact("wielded", attack.player, card) for card in attack.weapons]
                    facts += [Fact("hit", attack.player, card) for card in attack.targets]
                case ("ability", ctx, _):
                    card = ctx.card if ctx.card >= 0 else None
                    facts.append(Fact("ability", ctx.me, card, source=ctx.rule.kind.id))
        if s.question:
            facts.append(Fact("asked", s.question.player, s.top if s.burrow else None))
    faces = zip(root.deal.rabbits, root.deal.weapons, root.at, strict=True)
    return Transcript([Dealt(r.text, w.text or None, _ZONES[AREA[z]]) for r, w, z in faces], facts)


def with_weapons_shuffled(game: Game) -> Game:
    """A new game's deal over again, with the weapon sides shuffled among the deck's cards.

    One-sided cards and tokens stay as they are. In its samples too, a RabbitZ side tells nothing
    of the weapon on its back, or else bots could choose the weapons that they win.
    """
    root = game._origin.root
    root = root.with_faces(root.deal.rabbits, root.deal.weapons)
    _shuffle_unseen_weapons(root, game.seed)
    return _Shuffled._at(Origin(game.seed, root), [turns.resume(root)])


class _Shuffled(Game):
    __slots__ = ()

    def sample(self, player: int | None, seed: int | None = None) -> Self:
        sample = super().sample(player, seed)
        _shuffle_unseen_weapons(sample._state, sample.seed)
        return sample


def _shuffle_unseen_weapons(s: State, seed: int) -> None:
    weapons = list(s.deal.weapons)
    unseen = [card for card, side in enumerate(weapons) if side is not BLANK and not s.known[card]]
    for card, other in zip(unseen, Random(seed).sample(unseen, len(unseen)), strict=True):
        weapons[card] = s.deal.weapons[other]
    s.deal.weapons = tuple(weapons)
