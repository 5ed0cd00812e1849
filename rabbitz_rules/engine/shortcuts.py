"""The commonest work of a game, spelled out for speed: an attack, a lift, a push, a new turn.

No rule lives here, so a reader may skip this file. Each function leaves the table exactly as the
general code that it names would. Only drafts take shortcuts, and only if their rules `fit`. Records
never do, so the tests hold every draft to its record.
"""

from typing import TYPE_CHECKING

from ..rules.language import MoveStep
from . import actions, attacks, landing, listing, triggers
from .kinds import Rule, Side
from .state import (
    BURROW,
    DISCARD,
    EVERYONE,
    HAND,
    LIFTED,
    ORCHARD,
    PATH,
    WEAPON_UP,
    Agent,
    Attack,
    Ctx,
    Cue,
    Options,
    Question,
    State,
    Strike,
    place,
)

if TYPE_CHECKING:
    from .book import Book

_DRAW = (MoveStep.model_validate({"move": {"from": "burrow", "to": "my_path"}}),)
_WORDS = {
    "setup", "action", "after_charge", "after_pass", "drawn", "eliminated", "about_to_enter",
    "enters", "hit", "eliminate", "move", "points",
}  # fmt: skip
_SPENT = EVERYONE | WEAPON_UP


def fit(book: "Book", every: list[Rule]) -> bool:
    """Whether a mode and its abilities use nothing that the shortcuts leave out."""
    return (
        all(rule.word in _WORDS and not rule.once_per for rule in every)
        and (book.mode.phase_1, book.limits["draws"], book.mode.shuffle_in) == (_DRAW, 1, ())
        and all(card.weapon for card in book.rules.deck)
        and not (book.cooperative or book.reaches_all or book.far_reaching)
        and not book.watches_weapons
    )


def is_bare(rule: Rule) -> bool:
    """Whether it is a weapon's one offer, and can be taken whenever its first step can act."""
    has_terms = rule.once_per or rule.where or rule.only_if or rule.reads_cost or rule.suffix
    is_offer = rule.optional and rule.kind.family == "weapons"
    return is_offer and not has_terms and rule.zone in (None, "my_path")


def attack(s: State, strike: Strike) -> None:
    """As `attacks.carry_out`, to which it hands every attack that it does not take."""
    if not s.takes_shortcuts or s.final:
        return attacks.carry_out(s, strike)
    player, weapons, at = s.turn, s.deal.weapons, s.at
    zone, mine, held = PATH + player, HAND + player, s.held[player]
    path, hand = s.zones[zone], s.zones[mine]
    spent: tuple[int, ...] = ()
    agents: tuple[Agent, ...] = ()
    if strike.robot is not None:
        s.charged[player] = False
        agents = ((s.deal.robots[player], player, player),)
    for side in strike.weapons:
        for card in hand:
            if weapons[card] is side:
                break
        hand.remove(card)
        s.zones[DISCARD].insert(0, card)
        at[card] = DISCARD
        s.came[card] = mine
        s.known[card] = _SPENT
        held = held.minus[side]
        spent += (card,)
        agents += ((side.kind, card, player),)
    layout, targets, heard = path.copy(), [], []
    for slot in strike.slots:
        card = layout[slot]
        targets.append(card)
        path.remove(card)
        hand.append(card)
        at[card] = mine
        s.came[card] = zone
        s.known[card] |= 1 << player
        held = held.plus[weapons[card]]
        if "eliminated" in s.deal.rabbits[card].kind.heard:
            heard.append(card)
    s.held[player] = held
    s.memo = None
    if heard:
        declared, cues = Attack(player, agents, spent, zone, targets), []
        for card in heard:
            cues.append(Cue("eliminated", player, card, zone, agents, declared, layout))
        landing.resolve(s, cues)
    return None


def lift(s: State, card: int, ctx: Ctx) -> None:
    """As `place`, into the air."""
    source = s.at[card]
    if source == BURROW:
        s.top += 1
    elif PATH <= source < HAND or source >= ORCHARD:
        s.zones[source].remove(card)
        s.came[card] = source
    else:
        return place(s, card, LIFTED, "ability", ctx, False)
    s.zones[LIFTED].append(card)
    s.at[card] = LIFTED
    s.memo = None
    return None


def push(s: State, card: int, player: int, ctx: Ctx) -> None:
    """As `landing.arrive`, from the Burrow or from the air to the Burrow end of a path."""
    zone = PATH + player
    if "about_to_enter" in s.held[player].hears:
        return _hold_back(s, card, zone, ctx)
    if card == s.top:
        s.top = card + 1
    else:
        s.zones[LIFTED].remove(card)
    path, rabbits = s.zones[zone], s.deal.rabbits
    path.insert(0, card)
    s.at[card] = zone
    s.memo = None
    if not rabbits[card].kind.lands_quietly:
        landing.queue_cues(s, card, zone)
    if len(path) > s.book.shortest_path:
        card = path.pop()
        s.zones[ORCHARD + player].append(card)
        s.at[card] = ORCHARD + player
        s.came[card] = zone
        if not rabbits[card].kind.lands_quietly:
            landing.queue_cues(s, card, ORCHARD + player)
    return None


def _hold_back(s: State, card: int, zone: int, ctx: Ctx) -> None:
    """As `landing.arrive`, where the defender holds an answer."""
    if "about_to_enter" not in s.book.bare:
        return landing.arrive(s, card, zone, "ability", ctx, False, False)
    if card == s.top:
        lift(s, card, ctx)
    s.stack.append((landing.arrive_after_all, (None, card, zone, "ability", ctx, False)))
    player, cue = zone - PATH, Cue("about_to_enter", s.turn, card, zone)
    if options := _gadgets(s, cue, player, zone):
        options.append(triggers.decline(player))
        s.question, s.options = Question(player, "react", None, None, cue), options
    return None


def _gadgets(s: State, cue: Cue, player: int, here: int | None) -> Options:
    """As `triggers.offers`, for a cue that only bare offers answer."""
    options: Options = []
    tried: tuple[Side, ...] = ()
    for card in s.zones[HAND + player]:
        side = s.deal.weapons[card]
        if cue.word in side.kind.watching and side not in tried:
            tried += (side,)
            ctx = Ctx(side.kind.watching[cue.word][0], card, player, player, here, cue)
            if ctx.rule.first.can_act(s, ctx):
                again = None if here is None else (triggers.offer_hand, (cue, player, (card,)))
                use = [ctx], again
                options.append((f"play {side.text}", triggers.play, use, None, None, ctx))
    return sorted(options) if len(options) > 1 else options


def go_on(s: State) -> bool:
    """As `turns.end_turn` if the turn is over, then as `actions.offer`.

    True if a question is open after that; otherwise the general code must take over.
    """
    player = s.turn
    if s.offered:
        if s.extra or s.top == len(s.at) or len(s.zones[HAND + player]) > s.book.smallest_hand:
            return False
        s.turn = player = (player + 1) % s.deal.players
        push(s, s.top, player, s.book.phases[player])
        if s.stack:
            s.offered = False
            return s.question is not None
    row, rabbits, held = s.book.memo.root, s.deal.rabbits, s.held[player]
    for card in s.zones[PATH + player]:
        row = row[rabbits[card].look]
    options: Options = []
    if charged := s.charged[player]:
        options += (row.get(player) or listing.learn(s, row, player, player))[player]
    for sides in held.arms:
        options += (row.get(sides) or listing.learn(s, row, sides, player))[player]
    if "action" in held.hears:
        bare = "action" in s.book.bare
        options += _gadgets(s, actions.CUES[player], player, None) if bare else actions.abilities(s)
    if not (charged or s.final):
        options.append(actions.CHARGES[player])
    options.append(actions.PASS)
    s.question = actions.QUESTIONS[player]
    s.options = options
    s.offered = True
    return True
