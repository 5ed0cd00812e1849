"""Build a view from what may be seen. Nothing here starts from the full state and deletes."""

from typing import cast
from zlib import crc32

from ..engine import passives, scoring
from ..engine.state import DISCARD, HAND, LIFTED, PATH, SPECTATOR, WEAPON_UP, Ctx, Question, State
from ..rules import language as lang
from ..rules.models import Rules, definitions
from ..rules.phrases import Voice
from ..rules.text import card_text, steps_text
from .options import checked_book
from .records import Card, Decision, DecisionKind, Entry, Modified, Result, Stats, View
from .wording import rabbit_name, source_id, source_name, zone_name

_PROMPTS = {
    "action": "Choose an action.",
    "order": "Choose the ability that resolves next.",
    "discard": "You hold too many cards. Choose one to discard.",
    "pick": "Choose a card.",
    "send": "Choose a card and where it goes.",
    "player": "Choose a player.",
    "path": "Choose a path.",
}


def catalog(rules: Rules, mode: str | None = None) -> dict[str, Entry]:
    """The name and text of every RabbitZ, weapon, Robot and house rule, by id."""
    mode = checked_book(rules, mode).mode_id
    return {
        name: Entry(
            name, family, d.name, d.tags, card_text(rules, name, mode), d.to_dict().get("meta")
        )
        for family, name, d in definitions(rules)
    }


def viewer_bit(viewer: int | None) -> int:
    return SPECTATOR if viewer is None else 1 << viewer


def sees(viewer: int | None, known: int) -> bool:
    """Whether a viewer has seen the weapon side that a byte of `known` is about."""
    return bool(known & viewer_bit(viewer))


def card_view(s: State, viewer: int | None, card: int, known: int, buried: bool = False) -> Card:
    weapon = s.deal.weapons[card].text if sees(viewer, known) else None
    rabbit = None if buried else s.deal.rabbits[card].text
    return Card(card, rabbit, weapon, "weapon" if known & WEAPON_UP else "rabbit")


def view(s: State, viewer: int | None) -> View:
    def pile(cards: list[int]) -> tuple[Card, ...]:
        return tuple(card_view(s, viewer, card, s.known[card], card in s.buried) for card in cards)

    return View(
        viewer=viewer,
        mode=s.book.mode_id,
        cooperative=s.book.cooperative,
        names=s.deal.names,
        robots=tuple(kind.id for kind in s.deal.robots),
        turn=None if s.over else s.turn,
        final_round=s.final,
        finished=s.finished,
        burrow=len(s.burrow),
        burrow_top=card_view(s, viewer, s.top, 0) if s.burrow else None,
        paths=tuple(pile(s.zones[PATH + path]) for path in s.paths),
        hands=tuple(pile(s.zones[HAND + player]) for player in range(s.deal.players)),
        orchards=tuple(map(pile, scoring.orchards(s))),
        discard=pile(s.zones[DISCARD]),
        lifted=pile(s.zones[LIFTED]),
        charged=tuple(s.charged),
        stats=stats(s, viewer),
        decision=decision(s, s.question, viewer) if s.question else None,
        result=result(s) if s.over else None,
    )


def is_secret(s: State, ctx: Ctx, viewer: int | None) -> bool:
    """Whether a passive is, or hangs on, a weapon side that the viewer has not seen."""
    if ctx.rule.kind.family == "weapons" and not sees(viewer, s.known[ctx.holder]):
        return True
    return ctx.rule.reads_weapons and ctx.me != viewer


def stats(s: State, viewer: int | None) -> Stats:
    changed = [
        word for word in (*s.book.limits, "strength", "power", "points") if word in s.book.used
    ]
    modified = []
    if changed:
        s = s.draft()
        s.memo = {passives.HEEDS: lambda ctx: s.over or not is_secret(s, ctx, viewer)}
        for card in range(s.top):
            rabbit, weapon = s.deal.rabbits[card].number, s.deal.weapons[card].number
            if (value := passives.strength(s, card, None)) != rabbit:
                modified.append(Modified(card, "strength", value))
            if (value := passives.points(s, card)) != passives.points(s, card, printed=True):
                modified.append(Modified(card, "points", value))
            mine = viewer is not None and s.at[card] == HAND + viewer
            if mine and (value := passives.power(s, card, None)) != weapon:
                modified.append(Modified(card, "power", value))
    return Stats(
        path_length=tuple(passives.limit(s, "path_length", path) for path in s.paths),
        robot_strength=tuple(passives.limit(s, "robot_strength", path) for path in s.paths),
        hand_limit=tuple(passives.limit(s, "hand_limit", p) for p in range(s.deal.players)),
        points=scoring.points(s),
        modified=tuple(modified),
    )


def result(s: State) -> Result:
    winners, band = scoring.winners(s), scoring.band(s)
    share = 1.0 if s.book.cooperative else 1 / len(winners)
    payoffs = tuple(share if player in winners else 0.0 for player in range(s.deal.players))
    return Result(scoring.points(s), winners, payoffs, band.id if band else None)


def decision_id(s: State) -> int:
    """The number of moves, then a digest of the public table, so that an undo stales a click."""
    paths = list(map(tuple, s.zones[PATH:HAND]))
    table = repr((paths, s.charged, s.turn, s.question and s.question.kind))
    return s.count * 10_000 + crc32(table.encode(), crc32(bytes(s.at))) % 10_000


def decision(s: State, q: Question, viewer: int | None) -> Decision:
    default = None
    if viewer == q.player:
        answers = s.answers
        default = "pass" if "pass" in answers else "decline"
        default = default if default in answers else next(iter(answers))
    kind = cast(DecisionKind, q.kind)
    card = q.cue.card if q.cue.card >= 0 or not q.ctx else q.ctx.card
    source, prompt = source_id(s, q.ctx), _prompt(s, q)
    return Decision(
        decision_id(s), q.player, kind, prompt, source, None if card < 0 else card, default
    )


def _prompt(s: State, q: Question) -> str:
    if q.kind == "react":
        offer = f"Use {source_name(s, q.ctx)}?" if q.ctx else "Play a card?"
        return f"{_happening(s, q)}{offer}"
    if not q.ctx:
        return _PROMPTS[q.kind]
    if isinstance(q.step, lang.MayStep):
        voice = Voice(s.book.rules, s.book.mode_id, q.ctx.rule.kind.family)
        offer = steps_text(voice, q.step.may)
        # The card's text speaks to its owner, but the prompt speaks to whoever is asked.
        for word, player in (("your ", q.ctx.me), ("their ", q.ctx.them)):
            offer = offer.replace(
                word, "\0" if player == q.player else f"{s.deal.names[player]}'s "
            )
        return f"{source_name(s, q.ctx)}: will you {offer}?".replace("\0", "your ")
    prompt = _PROMPTS[q.kind]
    if q.kind == "pick":
        goal = getattr(q.step, "to", None)
        discards = goal == "discard" or (goal == "rival_path" and s.book.cooperative)
        verb = "discard" if discards else "take" if goal == "my_hand" else "move"
        verb = "give" if verb == "take" and q.player != q.ctx.me else verb
        prompt = f"Choose a card to {verb if goal else 'eliminate'}."
    return f"{source_name(s, q.ctx)}: {prompt[0].lower()}{prompt[1:]}"


def _happening(s: State, q: Question) -> str:
    cue = q.cue
    if cue.card < 0:
        return ""
    what = {
        "about_to_enter": f"is about to enter {zone_name(s, cue.zone)}",
        "enters": f"has entered {zone_name(s, cue.zone)}",
    }.get(cue.word, f"was {cue.word}")
    return f"{rabbit_name(s, cue.card)} {what}. "
