"""What is counted in one finished game. Each measure is a ratio of whole numbers."""

from collections import defaultdict
from collections.abc import Sequence

from ..engine import scoring
from ..engine.kinds import BLANK, NOTHING, Kind
from ..engine.state import AREA, BOX, HAND, ORCHARD, State

Key = tuple[str, str, str]  # group, subject, measure
Counts = dict[Key, tuple[int, int]]
MEANS = {"points", "turns", "decisions", "uses", "lead", "user_lead", "user_points"}  # not rates
_WHOLE = 60  # a win, such that any share of it is a whole number


def measure(line: Sequence[State], bots: Sequence[str]) -> Counts:
    counts: Counts = defaultdict(lambda: (0, 0))
    end, log = line[-1], [entry for state in line for entry in state.log]
    turns = [entry[1] for entry in log if entry[0] == "turn"]
    winners, points, shared = scoring.winners(end), scoring.points(end), end.book.cooperative

    def add(group: str, subject: str, name: str, part: int, whole: int = 1) -> None:
        before = counts[group, subject, name]
        counts[group, subject, name] = before[0] + part, before[1] + whole

    def fare(group: str, subject: str, prefix: str, player: int) -> None:
        share = _WHOLE // (1 if shared else len(winners)) if player in winners else 0
        add(group, subject, f"{prefix}wins", share, _WHOLE)
        if shared or len(points) == 1:
            add(group, subject, f"{prefix}points", points[0])
        else:  # against the rivals, so that a shift in everyone's points does not show here
            lead = sum(points) - len(points) * points[player]
            add(group, subject, f"{prefix}lead", lead, len(points) - 1)

    add("game", "", "turns", len(turns))
    add("game", "", "decisions", end.count)
    add("game", "", "points", sum(points), len(points))
    for score in points:
        add("scores", str(score), "share", 1, 0)
    if shared:
        add("game", "", "wins", bool(winners))
        for band in end.book.mode.bands:
            add("bands", band.id, "share", band is scoring.band(end))
    for place, player in enumerate([] if shared else end.clockwise(turns[0]), 1):
        fare("order", str(place), "", player)
        if len(set(bots)) > 1:
            fare("bots", bots[player], "", player)
    for path, pilot in enumerate(end.deal.robots):
        fare("robots", pilot.id, "", 0 if shared else path)

    cards: dict[str, set[int]] = defaultdict(set)  # per fact: the cards of which it is true
    users: dict[Kind, set[int]] = defaultdict(set)
    uses = dict.fromkeys((k for k in (*end.deal.robots, *end.book.house_rules) if k.rules), 0)
    for entry in log:
        match entry:
            case ("moved", card, _, zone, _, _, reason, ctx):
                cards[{HAND: "held", ORCHARD: "orchard"}.get(AREA[zone], "")].add(card)
                if reason == "eliminated":
                    cards["eliminated"].add(card)
            case ("attacked", attack):
                cards["weapons"].update(attack.weapons)
                for card in attack.weapons:
                    users[end.deal.weapons[card].kind].add(attack.player)
                for card in attack.targets:
                    users[end.deal.rabbits[card].kind].add(attack.player)
            case ("ability", ctx, _) if ctx.card >= 0:
                cards[ctx.rule.kind.family].add(ctx.card)
                users[ctx.rule.kind].add(ctx.me)
            case ("ability", ctx, _):
                uses[ctx.rule.kind] += 1
    for card, (rabbit, weapon) in enumerate(zip(end.deal.rabbits, end.deal.weapons, strict=True)):
        add("rabbits", rabbit.kind.id, "drawn", end.at[card] != BOX)
        if end.at[card] == BOX:
            continue
        for fact in ("eliminated", "orchard"):
            add("rabbits", rabbit.kind.id, fact, card in cards[fact])
        if any(rule.effect is not NOTHING for rule in rabbit.kind.rules):
            add("rabbits", rabbit.kind.id, "used", card in cards["rabbits"])
        if weapon is not BLANK:
            add("weapons", weapon.kind.id, "held", card in cards["held"])
            add("weapons", weapon.kind.id, "orchard", card in cards["orchard"])
        if card in cards["held"]:
            add("weapons", weapon.kind.id, "used", card in cards["weapons"])
    for kind, players in users.items():
        for player in [0] if shared else players:
            fare(kind.family, kind.id, "user_", player)
    for kind, number in uses.items():
        if any(rule.effect is not NOTHING for rule in kind.rules):
            add(kind.family, kind.id, "uses", number)
    return dict(counts)
