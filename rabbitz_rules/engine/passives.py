"""What the passive abilities in play make of numbers and deeds."""

from ..rules.base import MAX_PATH
from . import query
from .kinds import Kind, Rule
from .state import AREA, HAND, ORCHARD, PATH, WEAPON_UP, Agent, Attack, Ctx, Cue, State
from .zones import ZONES

_OF_A_PATH = ("path_length", "robot_strength", "charge_action")
_WEAPONS = {"weapons"}
Watcher = tuple[Rule, int, int | None]  # an ability, its holder and its path
HEEDS = object()  # in a state's memo: a test for the passives that a view may count


def watching(s: State, word: str, player: int, families: set[str]) -> list[Watcher]:
    """A player's abilities about `word`, in the order in which they act."""
    own = None if s.book.cooperative else player
    if own is None and player != s.turn:
        return []
    found = [] if families <= _WEAPONS else _on_the_table(s, word, player, families)
    for card in s.zones[HAND + player] if "weapons" in families else ():
        if word in s.deal.weapons[card].kind.watching:
            for rule in s.deal.weapons[card].kind.watching[word]:
                found.append((rule, card, own))
    return found


def _on_the_table(s: State, word: str, player: int, families: set[str]) -> list[Watcher]:
    deal, own = s.deal, s.own_path(player)
    sources: list[tuple[Kind, int, int | None]] = []
    if "house_rules" in families:
        sources += [(kind, player, own) for kind in s.book.house_rules]
    if "robots" in families:
        sources += [(deal.robots[p], p, p) for p in (s.paths if own is None else (own,))]
    for path in () if "rabbits" not in families else s.paths if own is None else (own,):
        sources += [(deal.rabbits[c].kind, c, path) for c in reversed(s.zones[PATH + path])]
    return [
        (r, holder, path) for kind, holder, path in sources for r in kind.watching.get(word, ())
    ]


def in_play(s: State, word: str) -> list[Ctx]:
    """The passives about `word` that reach beyond their own card."""
    if word not in s.book.watchers:
        return []
    if s.memo is None:
        s.memo = {}
    if word not in s.memo:
        s.memo[word] = [
            Ctx(rule, holder, player, path, _standing(rule.kind, path))
            for player in range(s.deal.players)
            for rule, holder, path in watching(s, word, player, s.book.watchers[word])
        ]
    found: list[Ctx] = s.memo[word]
    return found


def _standing(kind: Kind, path: int | None) -> int | None:
    return PATH + path if path is not None and kind.family in ("rabbits", "robots") else None


def _about(s: State, word: str, card: int, agent: Agent | None, attack: Attack | None) -> list[Ctx]:
    """The passives that cover a card now, and speak of this agent if there is one."""
    found, zone = in_play(s, word).copy(), s.at[card]
    own = () if card in s.buried else s.deal.rabbits[card].kind.own.get(word, ())
    if AREA[zone] == HAND or s.known[card] & WEAPON_UP:
        own += s.deal.weapons[card].kind.own.get(word, ())
    for rule in own:
        me, here = s.owner(zone), zone if AREA[zone] == PATH else None
        found.append(Ctx(rule, card, me, here - PATH if here else s.own_path(me), here))
    # A weapon that has just been spent still has a say in what it does.
    agents = attack.agents if attack else ()
    for kind, holder, player in agents if not agent or agent in agents else (*agents, agent):
        if kind.family == "weapons" and AREA[s.at[holder]] != HAND:
            for rule in kind.watching.get(word, ()):
                found.append(Ctx(rule, holder, player, s.own_path(player)))
    covering = []
    for ctx in found:
        if (agent and not _binds(ctx, agent)) or (attack and not _takes_part(s, ctx, attack)):
            continue
        if _covers(s, ctx := _during(ctx, attack), card):
            covering.append(ctx)
    return covering


def _takes_part(s: State, ctx: Ctx, attack: Attack) -> bool:
    """A passive that covers an attack means its owner's, and on a weapon that weapon's own."""
    zone, family = ctx.rule.zone, ctx.rule.kind.family
    about_it = zone in ("targets", "weapons_used") or (zone == "this_path" and ctx.here is None)
    if family == "rabbits" or not about_it:
        return True
    if family == "weapons" and s.deal.weapons[ctx.holder].number:
        return ctx.holder in attack.weapons
    return ctx.me == attack.player


def _during(ctx: Ctx, attack: Attack | None) -> Ctx:
    if not attack:
        return ctx
    cue = Cue("", attack.player, -1, -1, (), attack)
    return Ctx(ctx.rule, ctx.holder, ctx.me, ctx.path, ctx.here or attack.zone, cue)


def _binds(ctx: Ctx, agent: Agent) -> bool:
    """A RabbitZ binds everyone, as does whatever guards its owner's zone; the rest, their owner."""
    rule = ctx.rule
    if rule.by and not done_by(ctx, agent):
        return False
    guards = rule.kind.family == "rabbits" or (rule.zone or "").startswith(("my_", "this"))
    return guards or agent[2] == ctx.me


def done_by(ctx: Ctx, agent: Agent) -> bool:
    """Whether an agent is what the ability's `by` names."""
    rule, (kind, holder, _) = ctx.rule, agent
    itself = kind is rule.kind and holder == ctx.holder
    return (itself and "this" in rule.by) or not kind.words.isdisjoint(rule.by)


def _covers(s: State, ctx: Ctx, card: int) -> bool:
    rule = ctx.rule
    if rule.zone in ("targets", "weapons_used"):
        if card not in query.cards(rule.zone)(s, ctx):
            return False
    elif rule.zone and not rule.own and s.at[card] not in ZONES[rule.zone](s, ctx):
        return False
    if rule.where and not rule.where(s, ctx, card):
        return False
    return holds(s, ctx)


def holds(s: State, ctx: Ctx) -> bool:
    """Whether an ability's `only_if` is met."""
    return not ctx.rule.only_if or ctx.rule.only_if(s, ctx)


def _about_seat(s: State, word: str, seat: int, attack: Attack | None = None) -> list[Ctx]:
    """The passives that cover a path or a player, whichever `word` belongs to."""

    def covers(ctx: Ctx) -> bool:
        if ctx.rule.zone == "rival_path":
            return seat != ctx.me and not s.book.cooperative
        if ctx.rule.zone == "all_paths":
            return True
        if s.book.cooperative:
            return word not in _OF_A_PATH or ctx.path in (None, seat)
        return seat == ctx.me

    found = [_during(ctx, attack) for ctx in in_play(s, word) if covers(ctx)]
    return [ctx for ctx in found if holds(s, ctx)]


def _changed(s: State, number: int, found: list[Ctx]) -> int:
    if not found:
        return number
    found = list(filter(s.memo[HEEDS], found)) if s.memo and HEEDS in s.memo else found
    # Every player has each house rule, but it changes a number only once.
    once = {(c.rule, None if c.rule.kind.family == "house_rules" else c.holder): c for c in found}
    added = 0
    for ctx in once.values():
        change = ctx.rule.change
        if change and ctx.rule.sets:
            number = change(s, ctx)
        elif change:
            added += change(s, ctx)
    return number + added


def strength(s: State, card: int, attack: Attack | None) -> int:
    printed = s.deal.rabbits[card].number
    if "strength" not in s.book.used or AREA[s.at[card]] != PATH:
        return printed
    return max(0, _changed(s, printed, _about(s, "strength", card, None, attack)))


def power(s: State, card: int, attack: Attack | None) -> int:
    printed = s.deal.weapons[card].number
    if "power" not in s.book.used or not printed:
        return printed
    return max(0, _changed(s, printed, _about(s, "power", card, None, attack)))


def points(s: State, card: int, *, printed: bool = False) -> int:
    if AREA[s.at[card]] != ORCHARD:
        return 0
    number = s.deal.rabbits[card].number
    if printed or "points" not in s.book.used:
        return number
    return _changed(s, number, _about(s, "points", card, None, None))


def limit(s: State, word: str, seat: int, attack: Attack | None = None) -> int:
    """One of the `limits`, for a path or for a player."""
    number = s.book.limits[word]
    if word not in s.book.used:
        return number
    number = _changed(s, number, _about_seat(s, word, seat, attack))
    return min(max(number, 1), MAX_PATH) if word == "path_length" else max(number, 0)


def _verdict(found: list[Ctx]) -> Ctx | None:
    """The passive that decides: any allow, or else any forbid."""
    return max(found, key=lambda ctx: ctx.rule.allows) if found else None


def ban(s: State, deed: str, card: int, agent: Agent, attack: Attack | None) -> Ctx | None:
    """The passive that forbids an agent to do a deed to a card, if one does."""
    deal = s.deal
    own = deed in deal.rabbits[card].kind.own or deed in deal.weapons[card].kind.own
    if not own and deed not in s.book.watchers:
        return None
    ctx = _verdict(_about(s, deed, card, agent, attack))
    return None if ctx and ctx.rule.allows else ctx


def charge_ban(s: State, path: int) -> Ctx | None:
    if "charge_action" not in s.book.used:
        return None
    ctx = _verdict(_about_seat(s, "charge_action", path))
    return None if ctx and ctx.rule.allows else ctx


def reaches(s: State, agent: Agent, card: int, attack: Attack | None) -> bool:
    if "reach" in s.book.used and (ctx := _verdict(_about(s, "reach", card, agent, attack))):
        return ctx.rule.allows
    (kind, holder, player), path = agent, s.at[card] - PATH
    if s.book.cooperative:
        return s.book.reaches_all or kind.family != "robots" or path == holder
    return s.book.reaches_all or path == player
