"""Announce what happens, let abilities answer it, and play them."""

from collections.abc import Container, Hashable, Sequence
from itertools import count

from . import knowledge, log, marks
from .abilities import ACTION_TOPICS, NO_CARD, Ability, Carried, Context, Happening
from .listeners import (
    is_heard,
    is_held,
    is_hidden,
    is_open,
    must_ask_hand,
    must_offer,
    own_abilities,
    pay,
    usable_ways,
    use_of,
    watchers,
)
from .live import precedence, refresh
from .naming import slot
from .placing import place
from .stack import ask, decline, spend
from .state import Option, Question, State, Work
from .zones import DISCARD, Zone


def announce(s: State, h: Happening, personal: bool = False) -> None:
    """Queue all that a happening sets off, in turn order from the active player.

    With `personal`, the cards and pilots on the table are left out.
    """
    count_happening(s, h)
    own = own_abilities(s, h) if h.zone and h.card != NO_CARD else []
    watching = watchers(s, h) if h.topic in s.live or h.attack else {}
    if not (watching or knowledge.hides_reactions(s)):
        for ctx in reversed(own):
            s.then(_consider, ctx)
        return
    for player in s.seating.in_order[s.turn][::-1]:
        found, in_hand = [], must_ask_hand(s, h, player)
        for ctx in watching.get(player, ()):
            if ctx.ability.optional and is_hidden(s, ctx):
                in_hand = True
            elif not personal or ctx.ability.home.startswith(("rule", "pile", "hand")):
                found.append(ctx)
        if own and h.zone and player == s.owner(h.zone):
            found = sorted([*own, *found], key=lambda ctx: precedence(s, ctx)) if found else own
        if in_hand:
            s.then(_offer_hand, h, player, ())
        for ctx in reversed(found):
            s.then(_consider, ctx)


def count_happening(s: State, h: Happening) -> None:
    """Keep a happening for the rest of the turn, if some ability counts those of its kind."""
    if h.topic in s.mode.counted:
        spend(s, len(s.history) // 8)
        s.history += (h.for_counting(),)


def would_be_answered(s: State, h: Happening) -> bool:
    """Whether announcing a happening would make an ability fire, or a player be asked."""
    if any(must_ask_hand(s, h, player) for player in s.seating.players):
        return True
    heard = own_abilities(s, h)
    for some in watchers(s, h).values():
        heard += some
    return any(must_offer(s, ctx) or usable_ways(s, ctx) for ctx in heard)


def queue(s: State, topic: str, player: int) -> None:
    """Have a player's moment announced next."""
    if is_heard(s, topic):
        s.then(announce, Happening(topic, player, player))


def entered(s: State, cards: Sequence[int], actor: int) -> None:
    """Queue what each card sets off by having entered the zone that it is in now."""
    for card in reversed(cards):
        zone = s.at[card]
        if is_heard(s, zone.entered, card):
            h = Happening(zone.entered, s.turn, actor, card, zone, s.came_from[card])
            h.left_with = {card: s.left_with[card]} if card in s.left_with else None
            s.then(announce, h)


def propose(s: State, proposals: Sequence[Happening], work: Work, *arguments: object) -> None:
    """Do some work once abilities have answered its cost, and may have cancelled or changed it."""
    heard = proposals if proposals and proposals[0].topic in s.mode.topics else ()
    if not (heard or s.departures):
        return work(s, *arguments)
    s.stack.append((work, arguments))
    for h in reversed(heard):
        s.then(announce, h)
    return None


def _consider(s: State, ctx: Context) -> None:
    if not ctx.ability.optional:
        if usable := usable_ways(s, ctx):
            play(s, usable, None)
        return
    options = offers(s, [ctx], None)
    if options or must_offer(s, ctx):
        question = Question(ctx.me, "react", "use", ctx, None, ctx.happening)
        ask(s, question, [*options, decline(ctx.me)], always=True)


def _offer_hand(s: State, h: Happening, player: int, played: tuple[int, ...]) -> None:
    """One question for all that hidden cards can answer with, short of those already played."""
    if not is_open(s, h):
        return
    mine = watchers(s, h).get(player, ())
    held = [c for c in mine if c.ability.optional and c.holder not in played and is_hidden(s, c)]
    options = offers(s, held, played)
    if options or must_ask_hand(s, h, player):
        question = Question(player, "react", "play", None, None, h)
        ask(s, question, [*options, decline(player)], always=True)


def offers(s: State, found: Sequence[Context], played: tuple[int, ...] | None) -> list[Option]:
    """The moves that use these abilities. With `played`, the hand is asked again after each."""
    options: dict[str, Option] = {}
    listed: set[Hashable] = set()
    for ctx in found:
        text = play_text(s, ctx)
        carried = marks.likeness(s, ctx.holder) if ctx.on_card else ctx.grant
        if (kind := (text, ctx.ability, carried)) not in listed and (usable := usable_ways(s, ctx)):
            listed.add(kind)
            name = _next_name(ctx, text, options) if text in options else text
            options[name] = Option(name, play, (usable, played), uses=ctx)
    return [options[name] for name in sorted(options)]


def _next_name(ctx: Context, text: str, taken: Container[str]) -> str:
    """For an unlike copy. Low numbers after a `#` may stand for its card's other abilities."""
    abilities = ctx.ability.definition.abilities
    first = len(abilities) + 1 if any(ability.suffix for ability in abilities) else 2
    return next(name for number in count(first) if (name := f"{text}#{number}") not in taken)


def play_text(s: State, ctx: Context) -> str:
    ability, family = ctx.ability, ctx.ability.definition.family
    if family == "weapons":
        return f"play {s.weapons[ctx.holder].text}{ability.suffix}"
    definition = s.rabbits[ctx.holder].definition if ctx.on_card else ability.definition
    standing = ability.home == "path" and ability.topic in ACTION_TOPICS
    return f"play {definition.id}{ability.suffix}{f' {slot(s, ctx.holder)}' if standing else ''}"


def play(s: State, usable: list[Context], played: tuple[int, ...] | None) -> None:
    """Announce an ability, pay for it, and queue its steps."""
    ctx = usable[0]
    ability, card, me, held = ctx.ability, ctx.holder, ctx.me, is_held(s, ctx)
    if played is not None:
        s.then(_offer_hand, ctx.happening, me, (*played, card))
    if ability.once_per:
        s.used_once += (use_of(s, ctx),)
    if ctx.grant and "used" in ctx.grant.until:
        s.grants_used += (ctx.grant.serial,)
        s.then(_use_up, ctx.grant.serial)
    if held and ability.face_down:  # nothing may tell the others which card it is
        place(s, card, ability.face_down(s, ctx), "ability")
        entered(s, (card,), me)
        return
    if held or ability.parting or (ctx.on_card and (s.at[card].pile or s.is_side_card(card))):
        knowledge.show_source(s, ctx)
    log_use(s, ctx)
    if held and ability.optional:
        _play_from_hand(s, usable)
    else:
        s.then(start, usable, ability)


def log_use(s: State, ctx: Context) -> None:
    ability = ctx.ability
    assert ability.effect
    # Only a RabbitZ's own moment can come in vain, and a hidden reason must not show.
    may_be_in_vain = ability.own and not (ability.optional or ability.reads_hidden)
    in_vain = may_be_in_vain and not ability.effect.can_act(s, ctx)
    card, audience, weapon_up = NO_CARD, knowledge.NOBODY, False
    if ctx.on_card:
        card = ctx.holder
        audience, weapon_up = knowledge.weapon_audience(s, card), bool(s.weapon_up[card])
    s.log.append(log.Used(ability, ctx.me, card, audience, weapon_up, in_vain))


def _play_from_hand(s: State, usable: list[Context]) -> None:
    """The card is paid first. Then it can be answered, and only then are its steps taken."""
    ctx = usable[0]
    card, me = ctx.holder, ctx.me
    carried = marks.carried_by(s, (card,))
    if ctx.ability.lays:
        s.then(_discard_unless_laid, ctx)
    pay(s, ctx)
    proposal = Happening("about_to_play", me, me, card)
    s.then(_unless_cancelled, proposal, usable, s.last_grant, carried[card] if carried else None)
    if is_heard(s, proposal.topic):
        s.then(announce, proposal)
    if not ctx.ability.lays:
        entered(s, (card,), me)


def _unless_cancelled(
    s: State, proposal: Happening, usable: list[Context], last_grant: int, carried: Carried | None
) -> None:
    goes_ahead = proposal not in s.cancelled
    if goes_ahead and is_heard(s, "after_play"):
        done = Happening("after_play", proposal.player, proposal.player, proposal.card)
        done.last_grant = last_grant
        s.then(announce, done)
    if carried:
        s.then(marks.finish_using, proposal.card, carried)
    if goes_ahead:
        start(s, usable, usable[0].ability)


def _discard_unless_laid(s: State, ctx: Context) -> None:
    if ctx.holder in s.not_yet_laid:
        s.not_yet_laid = tuple(card for card in s.not_yet_laid if card != ctx.holder)
        if s.at[ctx.holder].kind == "area":
            place(s, ctx.holder, DISCARD, "spent", ctx.ability)
            entered(s, (ctx.holder,), ctx.me)


def lay(s: State, card: int, area: Zone, actor: int) -> None:
    """A step is laying a card. One that was paid into that very area has only now entered it."""
    if card in s.not_yet_laid:
        s.not_yet_laid = tuple(other for other in s.not_yet_laid if other != card)
        if s.at[card] is area:
            refresh(s)
            entered(s, (card,), actor)


def _use_up(s: State, serial: int) -> None:
    marks.end_grants(s, lambda grant: grant.serial == serial)


def start(s: State, usable: list[Context], ability: Ability) -> None:
    """Take an ability's steps, on the path that its player chooses if there is a choice."""
    ctx = usable[0]
    run = ability.take
    assert run
    if len(usable) == 1:
        return run(s, ctx)
    options = [Option(f"pick {w.path.letter}", run, (w,), zone=w.path) for w in usable if w.path]
    return ask(s, Question(ctx.me, "path", "use", ctx), options)
