"""Which abilities a cue sets off, in what order, and the questions that offer them."""

from collections.abc import Sequence
from dataclasses import replace

from . import passives
from .kinds import Rule
from .state import (
    AREA,
    DISCARD,
    EVERYONE,
    HAND,
    LETTERS,
    LIFTED,
    PATH,
    Choice,
    Ctx,
    Cue,
    Frame,
    Options,
    Question,
    State,
    ask,
    place,
    slot,
)
from .zones import ZONES

_ANYONES = ("about_to_enter", "enters")  # all other cues concern only the player who gives them


def fire_card(s: State, cue: Cue) -> None:
    """As `fire`, but straight to the steps where only the card's own ability has a say."""
    rule = s.deal.rabbits[cue.card].kind.sole.get(cue.word)
    if rule is None:
        return fire(s, cue)
    ctx = Ctx(rule, cue.card, cue.player, cue.player, cue.zone, cue)
    if s.logged:
        s.log.append(("ability", ctx, s.known[cue.card]))
    return rule.effect.run(s, ctx)


def fire(s: State, cue: Cue, house_rules_only: bool = False) -> None:
    """Queue what a cue sets off, clockwise from the active player."""
    own = s.deal.rabbits[cue.card].kind.own.get(cue.word, ()) if cue.card >= 0 else ()
    if cue.word not in s.book.watchers:
        for rule in reversed(own):
            s.stack.append((_consider, _own(s, cue, rule)))
        return
    owner = s.owner(cue.zone) if cue.card >= 0 else cue.player
    alone = cue.word in s.book.private and cue.word in _ANYONES
    for player in (owner,) if alone else reversed(s.clockwise(s.turn)):
        found, offered = [], s.deal.hide_reactions and _could_react(s, cue, player)
        for ctx in listeners(s, cue, player):
            if ctx.rule.optional and _in_hand(s, ctx):
                offered = True
            elif not house_rules_only or ctx.rule.kind.family == "house_rules":
                found.append(ctx)
        if own and player == owner:
            found = sorted(
                [*(_own(s, cue, rule) for rule in own), *found], key=lambda c: _rank(s, c)
            )
        if offered:
            s.stack.append((offer_hand, (cue, player, ())))
        for ctx in reversed(found):
            s.stack.append((_consider, ctx))


def entered(s: State, cards: Sequence[int]) -> None:
    """Queue what each card sets off by entering the zone that it is in now."""
    for card in reversed(cards):
        if "enters" in s.deal.rabbits[card].kind.heard:
            s.stack.append((fire, Cue("enters", s.turn, card, s.at[card])))


def _rank(s: State, ctx: Ctx) -> tuple[int, int, int]:
    """House rules, pilots, each path from its Robot end, the cue's own card, then weapons."""
    family = ctx.rule.kind.family
    if family != "rabbits":
        return 3 if family == "weapons" else 0, 0, 0
    zone = s.at[ctx.holder]
    return (1, zone, -s.zones[zone].index(ctx.holder)) if AREA[zone] == PATH else (2, 0, 0)


def _own(s: State, cue: Cue, rule: Rule) -> Ctx:
    me, here = cue.player, cue.zone
    if rule.zone:
        me, came = s.owner(here), s.came[cue.card]
        here = came if AREA[here] != PATH and AREA[came] == PATH else here
    if not s.book.cooperative:
        return Ctx(rule, cue.card, me, me, here, cue)
    return Ctx(rule, cue.card, me, here - PATH if AREA[here] == PATH else None, here, cue)


def listeners(s: State, cue: Cue, player: int) -> list[Ctx]:
    """The abilities of a player's that watch for this cue."""
    word, families, found = cue.word, s.book.watchers[cue.word], []
    if player != cue.player and word not in _ANYONES:
        # A RabbitZ watches every card, for whoever acts.
        families = families & {"rabbits"} if cue.card >= 0 else set()
    for rule, holder, path in passives.watching(s, word, player, families):
        found.append(_context(s, cue, rule, holder, player, path))
    for card in cue.attack.weapons if cue.attack and player == cue.player else ():
        if s.at[card] != HAND + player:
            rules = s.deal.weapons[card].kind.watching.get(word, ())
            found += [_context(s, cue, rule, card, player, s.own_path(player)) for rule in rules]
    return found


def _context(s: State, cue: Cue, rule: Rule, holder: int, me: int, path: int | None) -> Ctx:
    here = None
    if path is not None and rule.kind.family in ("rabbits", "robots"):
        here = PATH + path
    elif PATH <= cue.zone < HAND:
        here = cue.zone
        if path is None and rule.zone:
            path = here - PATH
    if cue.card >= 0 and not rule.zone:
        me, path = cue.player, path if s.book.cooperative else cue.player
    return Ctx(rule, holder, me, path, here, cue)


def _in_hand(s: State, ctx: Ctx) -> bool:
    return ctx.rule.kind.family == "weapons" and s.at[ctx.holder] == HAND + ctx.me


def _concerns(s: State, ctx: Ctx) -> bool:
    """Whether the cue is the one that the ability waits for. This reads nothing hidden."""
    rule, cue = ctx.rule, ctx.cue
    if rule.zone:
        named = "all_paths" if rule.own and "path" in rule.zone else rule.zone
        turned_away = cue.word == "about_to_enter" and s.at[cue.card] != LIFTED
        if turned_away or cue.zone not in ZONES[named](s, ctx):
            return False
    return not rule.where or rule.where(s, ctx, cue.card)


def _could_react(s: State, cue: Cue, player: int) -> bool:
    """Whether a player might hold an answer to a cue, as far as the others can tell."""
    hand, path = s.zones[HAND + player], s.own_path(player)
    if player != cue.player and (path is None or cue.word not in _ANYONES):
        return False
    rules = [rule for rule in s.book.gadgets if rule.word == cue.word]
    return any(_concerns(s, _context(s, cue, r, c, player, path)) for r in rules for c in hand)


def is_silenced(s: State, card: int, cue: Cue, me: int) -> bool:
    """Whether a passive keeps a RabbitZ's abilities off."""
    killers = cue.agents if cue.card == card else ()
    agents = killers or ((s.book.phase_1.kind, -1, me),)  # a stand-in that no `by` names
    return any(passives.ban(s, "activate", card, agent, cue.attack) for agent in agents)


def _is_live(s: State, ctx: Ctx) -> bool:
    """Whether an ability's source is still where it works, and nothing keeps it off."""
    rule, cue = ctx.rule, ctx.cue
    if rule.kind.family == "weapons":
        return _in_hand(s, ctx) or bool(cue.attack and ctx.holder in cue.attack.weapons)
    if rule.kind.family != "rabbits":
        return True
    if rule.own and cue.word == "eliminated":
        return not cue.silenced
    if "activate" in s.book.used and is_silenced(s, ctx.holder, cue, ctx.me):
        return False
    itself = rule.others_only and ctx.holder == cue.card
    return rule.own or (AREA[s.at[ctx.holder]] == PATH and not itself)


def spending(ctx: Ctx) -> tuple[Rule, int]:
    """What is noted when a `once_per` ability is used."""
    return ctx.rule.kind.rules[ctx.rule.index], ctx.holder


def on_each_path(s: State, ctx: Ctx) -> list[Ctx]:
    """The ability once for each path that could be `my_path`, if it has none of its own."""
    if ctx.rule.needs_path and ctx.path is None:
        return [replace(ctx, path=path) for path in s.paths]
    return [ctx]


def ways(s: State, ctx: Ctx) -> list[Ctx]:
    """How an ability can be used now: not at all, in one way, or on a choice of paths."""
    rule = ctx.rule
    if (rule.once_per and spending(ctx) in s.spent) or not _is_live(s, ctx):
        return []
    if (rule.zone or rule.where) and not _concerns(s, ctx):
        return []
    if rule.by and not any(passives.done_by(ctx, agent) for agent in ctx.cue.agents):
        return []
    found = on_each_path(s, ctx)
    if rule.only_if:
        found = [way for way in found if rule.only_if(s, way)]
    if not rule.optional:
        # A card's own moment is always announced; any other only if something comes of it.
        certain = rule.own and not rule.once_per and ctx.path is not None
        return found if certain else [way for way in found if rule.effect.can_act(s, way)]
    if rule.reads_cost and _in_hand(s, ctx):
        s = s.draft()
        place(s, ctx.holder, DISCARD, "spent", None, False)
    return [way for way in found if rule.first.can_act(s, way)]


def offers(s: State, found: list[Ctx], played: tuple[int, ...] | None) -> Options:
    """The moves that use these abilities. With `played`, the hand is asked again after each."""
    options: Options = []
    for ctx in found:
        text = play_text(s, ctx)
        if all(text != other[0] for other in options) and (usable := ways(s, ctx)):
            again = None
            if played is not None:
                again = offer_hand, (ctx.cue, ctx.me, (*played, ctx.holder))
            options.append((text, play, (usable, again), None, None, ctx))
    return sorted(options)


def play_text(s: State, ctx: Ctx) -> str:
    rule, kind = ctx.rule, ctx.rule.kind
    if kind.family == "weapons":
        return f"play {s.deal.weapons[ctx.holder].text}{rule.suffix}"
    standing = kind.family == "rabbits" and rule.word == "action"
    return f"play {kind.id}{rule.suffix}{f' {slot(s, ctx.holder)}' if standing else ''}"


def decline(player: int, instead: Frame | None = None) -> Choice:
    return "decline", _declined, (player, instead), None, None, None


def _declined(s: State, answer: tuple[int, Frame | None]) -> None:
    player, instead = answer
    if s.logged:
        s.log.append(("declined", player))
    if instead:
        s.stack.append(instead)


def _consider(s: State, ctx: Ctx) -> None:
    if not ctx.rule.optional:
        if usable := ways(s, ctx):
            play(s, (usable, None))
    elif options := offers(s, [ctx], None):
        options.append(decline(ctx.me))
        s.question, s.options = Question(ctx.me, "react", ctx, None, ctx.cue), options


def offer_hand(s: State, offer: tuple[Cue, int, tuple[int, ...]]) -> None:
    """One question for all that a hand can answer with, short of the cards already played."""
    cue, player, played = offer
    if cue.word == "about_to_enter" and s.at[cue.card] != LIFTED:
        return
    found = listeners(s, cue, player)
    found = [c for c in found if c.rule.optional and _in_hand(s, c) and c.holder not in played]
    options = offers(s, found, played)
    if options or (s.deal.hide_reactions and _could_react(s, cue, player)):
        options.append(decline(player))
        s.question, s.options = Question(player, "react", None, None, cue), options


def play(s: State, use: tuple[list[Ctx], Frame | None]) -> None:
    """Announce an ability, pay for it, and queue its steps."""
    usable, then = use
    ctx = usable[0]
    rule, held = ctx.rule, _in_hand(s, ctx)
    if then:
        s.stack.append(then)
    if rule.once_per:
        s.spent += (spending(ctx),)
    if held:
        s.known[ctx.holder] |= EVERYONE
    if s.logged:
        s.log.append(("ability", ctx, s.known[ctx.holder] if ctx.card >= 0 else 0))
    s.stack.append((rule.effect.run, ctx) if len(usable) == 1 else (start, usable))
    if held and rule.optional:
        place(s, ctx.holder, DISCARD, "spent", ctx, False)
        if s.book.watches_weapons:
            entered(s, (ctx.holder,))


def start(s: State, usable: list[Ctx]) -> None:
    """Ask on which path an ability works, then take its steps."""
    options: Options = [
        (f"pick {LETTERS[way.path]}", way.rule.effect.run, way, None, PATH + way.path, None)
        for way in usable
        if way.path is not None
    ]
    ask(s, Question(usable[0].me, "path", usable[0]), options)
