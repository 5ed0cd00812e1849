"""Which abilities a cue sets off, in what order, and the questions that offer them."""

from collections.abc import Callable

from . import passives, query, steps
from .book import Rule
from .state import (
    AREA,
    DISCARD,
    EVERYONE,
    HAND,
    LETTERS,
    LIFTED,
    PATH,
    Agent,
    Choice,
    Ctx,
    Cue,
    Frame,
    Question,
    State,
    ask,
    place,
    slot,
)

_ANYONES = ("about_to_enter", "enters")  # all other cues concern only the player who gives them
_SHIFTS_WITH_THE_COST = {"my_hand", "their_hand", "discard", "this"}


def fire(s: State, cue: Cue, house_rules_only: bool = False) -> None:
    """Queue what a cue sets off, clockwise from the active player."""
    own = [_own(s, cue, rule) for rule in own_rules(s, cue.word, cue.card)]
    if cue.word not in s.book.watchers:
        s.stack += [(_consider, (ctx,)) for ctx in reversed(own)]
        return
    frames: list[Frame] = []
    for player in s.clockwise(s.turn):
        found = listeners(s, cue, player)
        if house_rules_only:
            found = [ctx for ctx in found if ctx.rule.kind.family == "house_rules"]
        if own and player == s.owner(cue.zone):
            found = sorted([*own, *found], key=lambda ctx: _rank(s, ctx))
        held = [ctx for ctx in found if ctx.rule.optional and _in_hand(s, ctx)]
        frames += [(_consider, (ctx,)) for ctx in found if ctx not in held]
        if held or (s.deal.hide_reactions and _could_react(s, cue, player)):
            frames.append((_offer_hand, (cue, player, ())))
    s.stack += reversed(frames)


def entered(s: State, card: int) -> None:
    """Queue what a card sets off by entering the zone that it is in now."""
    if "enters" in s.book.watchers or "enters" in s.deal.rabbits[card].kind.rules:
        s.later(fire, Cue("enters", s.turn, card, s.at[card]))


def own_rules(s: State, word: str, card: int) -> list[Rule]:
    rules = s.deal.rabbits[card].kind.rules.get(word) if card >= 0 else None
    return [rule for rule in rules if rule.own] if rules else []


def _rank(s: State, ctx: Ctx) -> tuple[int, int, int]:
    """House rules, pilots, each path from its Robot end, the cue's own card, then weapons."""
    family = ctx.rule.kind.family
    if family != "rabbits":
        return 3 if family == "weapons" else 0, 0, 0
    zone = s.at[ctx.holder]
    return (1, zone, -s.zones[zone].index(ctx.holder)) if AREA[zone] == PATH else (2, 0, 0)


def _own(s: State, cue: Cue, rule: Rule) -> Ctx:
    me = s.owner(cue.zone) if cue.word in _ANYONES else cue.player
    here, came = cue.zone, s.came[cue.card]
    if cue.word in _ANYONES and AREA[here] != PATH and AREA[came] == PATH:
        here = came
    path = here - PATH if s.book.cooperative and AREA[here] == PATH else s.own_path(me)
    return Ctx(rule, cue.card, me, path, here, cue)


def listeners(s: State, cue: Cue, player: int) -> list[Ctx]:
    """The abilities of a player's that watch for this cue."""
    word, families = cue.word, s.book.watchers[cue.word]
    if player != cue.player and word not in _ANYONES:
        if cue.card < 0:
            return []
        families = families & {"rabbits"}  # a RabbitZ watches every card, for whoever acts
    found = [
        _watching(s, cue, rule, holder, player, path)
        for kind, holder, path in passives.sources(s, player, families)
        if word in kind.rules
        for rule in kind.rules[word]
        if not rule.own
    ]
    if cue.attack and player == cue.player:
        for card in cue.attack.weapons:
            if s.at[card] != HAND + player:
                rules = s.deal.weapons[card].kind.rules.get(word, ())
                found += [_watching(s, cue, r, card, player, s.own_path(player)) for r in rules]
    return found


def _watching(s: State, cue: Cue, rule: Rule, holder: int, me: int, path: int | None) -> Ctx:
    here = None
    if path is not None and rule.kind.family in ("rabbits", "robots"):
        here = PATH + path
    elif cue.zone >= 0 and AREA[cue.zone] == PATH:
        here = cue.zone
        if path is None and cue.word in _ANYONES:
            path = here - PATH
    if cue.card >= 0 and cue.word not in _ANYONES:
        me, path = cue.player, path if s.book.cooperative else cue.player
    return Ctx(rule, holder, me, path, here, cue)


def _in_hand(s: State, ctx: Ctx) -> bool:
    return ctx.rule.kind.family == "weapons" and s.at[ctx.holder] == HAND + ctx.me


def _concerns(s: State, ctx: Ctx) -> bool:
    """Whether the cue is the one that the ability waits for. This reads nothing hidden."""
    rule, cue = ctx.rule, ctx.cue
    if cue.word == "about_to_enter" and s.at[cue.card] != LIFTED:
        return False
    if rule.zone:
        named = "all_paths" if rule.own and "path" in rule.zone else rule.zone
        if cue.zone not in query.zones(s, ctx, named):
            return False
    return not rule.where or query.fits(s, ctx, rule.where, cue.card)


def _could_react(s: State, cue: Cue, player: int) -> bool:
    """Whether a player might hold an answer to a cue, as far as the others can tell."""
    hand, path = s.zones[HAND + player], s.own_path(player)
    if not hand or (player != cue.player and (path is None or cue.word not in _ANYONES)):
        return False
    rules = [rule for rule in s.book.gadgets if rule.word == cue.word]
    return any(_concerns(s, _watching(s, cue, r, c, player, path)) for r in rules for c in hand)


def silenced(s: State, card: int, cue: Cue, me: int) -> Ctx | None:
    """The passive that keeps a RabbitZ's abilities off, if one does."""
    if "activate" not in s.book.used:
        return None
    killers = cue.agents if cue.card == card else ()
    agents = killers or (Agent(s.book.phase_1.kind, -1, me),)  # a stand-in that no `by` names
    return next(
        filter(None, (passives.ban(s, "activate", card, a, cue.attack) for a in agents)), None
    )


def ways(s: State, ctx: Ctx) -> list[Ctx]:
    """How an ability can be used now: not at all, in one way, or on a choice of paths."""
    rule, cue = ctx.rule, ctx.cue
    if (rule.once_per and (rule, ctx.holder) in s.spent) or not _concerns(s, ctx):
        return []
    if rule.by and not any(passives.done_by(ctx, agent) for agent in cue.agents):
        return []
    if rule.kind.family == "rabbits":
        gone = not rule.own and AREA[s.at[ctx.holder]] != PATH
        dead = rule.own and cue.word == "eliminated"
        if gone or (cue.silenced if dead else silenced(s, ctx.holder, cue, ctx.me)):
            return []
    attacking = cue.attack and ctx.holder in cue.attack.weapons
    if rule.kind.family == "weapons" and not (attacking or _in_hand(s, ctx)):
        return []
    found = steps.on_each_path(s, ctx)
    if rule.only_if:
        found = [way for way in found if query.holds(s, way, rule.only_if)]
    if not rule.optional:
        return [way for way in found if steps.any_can_act(s, way, rule.steps)]
    if _in_hand(s, ctx) and not rule.mentions.isdisjoint(_SHIFTS_WITH_THE_COST):
        s = s.successor()
        place(s, ctx.holder, DISCARD, "spent")
    return [way for way in found if steps.can_act(s, way, rule.steps[0])]


def offers(s: State, found: list[Ctx], then: Callable[[Ctx], Frame | None]) -> dict[str, Choice]:
    """The moves that use these abilities, each text once. `then` gives what follows each."""
    options: dict[str, Choice] = {}
    for ctx in found:
        text = play_text(s, ctx)
        if text not in options and (usable := ways(s, ctx)):
            card = ctx.card if ctx.card >= 0 else None
            path = ctx.holder if ctx.rule.kind.family == "robots" else None
            options[text] = Choice("play", (_play, (usable, then(ctx))), card, path, ctx=ctx)
    return dict(sorted(options.items())) if len(options) > 1 else options


def play_text(s: State, ctx: Ctx) -> str:
    rule, kind = ctx.rule, ctx.rule.kind
    text = s.deal.weapons[ctx.holder].text if kind.family == "weapons" else kind.id
    if number := [other for other in kind.rules[rule.word] if other.optional].index(rule):
        text += f"#{number + 1}"
    if kind.family == "rabbits" and rule.word == "action":
        text += f" {slot(s, ctx.holder)}"
    return f"play {text}"


def _consider(s: State, ctx: Ctx) -> None:
    if not ctx.rule.optional:
        if usable := ways(s, ctx):
            _play(s, usable, None)
    elif options := offers(s, [ctx], lambda _: None):
        options["decline"] = steps.decline(ctx.me)
        ask(s, Question(ctx.me, "react", options, ctx, ctx.cue))


def _offer_hand(s: State, cue: Cue, player: int, played: tuple[int, ...]) -> None:
    """One question for all that a hand can answer with, asked again after each card played."""
    found = [c for c in listeners(s, cue, player) if c.rule.optional and _in_hand(s, c)]
    found = [ctx for ctx in found if ctx.holder not in played]
    options = offers(s, found, lambda ctx: (_offer_hand, (cue, player, (*played, ctx.holder))))
    if options or (s.deal.hide_reactions and _could_react(s, cue, player)):
        options["decline"] = steps.decline(player)
        ask(s, Question(player, "react", options, None, cue), always=True)


def _play(s: State, usable: list[Ctx], then: Frame | None) -> None:
    """Announce an ability, pay for it, and queue its steps."""
    ctx = usable[0]
    rule, held = ctx.rule, _in_hand(s, ctx)
    if then:
        s.stack.append(then)
    if rule.once_per:
        s.spent += ((rule, ctx.holder),)
    if held:
        s.known[ctx.holder] |= EVERYONE
    s.log.append(("ability", ctx, s.known[ctx.card] if ctx.card >= 0 else 0))
    s.later(start, usable)
    if held and rule.optional:
        place(s, ctx.holder, DISCARD, "spent", ctx)
        entered(s, ctx.holder)


def start(s: State, usable: list[Ctx]) -> None:
    """Take an ability's steps, after asking on which path if there is a choice."""
    ctx = usable[0]
    if len(usable) == 1:
        steps.do(s, ctx, ctx.rule.steps)
        return
    options = {
        f"pick {LETTERS[way.path]}": Choice(
            "pick", (steps.do, (way, ctx.rule.steps)), path=way.path
        )
        for way in usable
        if way.path is not None
    }
    ask(s, Question(ctx.me, "path", options, ctx))
