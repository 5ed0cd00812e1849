"""A model of path length and hand limit, written from the manual, that games are held to.

It reads the rule file as plain data, and the table as `View.to_dict` gives it. It knows the
passives that `limit_rules.py` draws, and fails on any word that it does not know.
"""

from dataclasses import dataclass
from functools import lru_cache

from .traits import FAMILIES, maps_in

STATS = {"path_length", "hand_limit"}
LONGEST_PATH = 10
USUAL_HOMES = {"rabbits": "paths", "weapons": "hands"}
ARITHMETIC = {  # in the order in which it is done
    "times": lambda a, b: a * b,
    "divided_by": lambda a, b: a // b,
    "minus": lambda a, b: a - b,
    "capped_at": min,
}


@dataclass
class InForce:
    """One copy of a passive, where it works now."""

    passive: dict
    me: int
    path: int | None = None  # that of the RabbitZ or the Robot that has it
    house_rule: bool = False
    granted_to_me: bool = False


def _about_limits(abilities):
    return [ability for ability in abilities if ability.get("change") in STATS]


@lru_cache(maxsize=16)
def _read(rules):
    """The limits, the passives by family and id, and those that each id grants."""
    file, printed, granted = rules.to_dict(), {family: {} for family in FAMILIES}, {}
    for family in FAMILIES:
        for name, definition in file.get(family, {}).items():
            abilities = definition.get("abilities", [])
            if passives := _about_limits(abilities):
                printed[family][name] = passives
            for part in maps_in(abilities):
                if "grant" in part and (passives := _about_limits(part["grant"]["abilities"])):
                    assert name not in granted, "a view does not say which of two grants was made"
                    granted[name] = passives
    return file["limits"], printed, granted


class Model:
    """The two limits of one game. `note` keeps up what a view leaves out between two decisions."""

    def __init__(self, game):
        self.game = game
        self.limits, self.printed, self.granted = _read(game.rules)
        view = game.view()
        self.grants = {g.id: g for g in view.grants if g.source in self.granted}
        self.counters = {(c.counter, c.player): c.count for c in view.counters if c.card is None}
        self.weapons = {}  # by handle, as each holder sees their own hand
        for player in range(len(view.hands)) if self.has_secrets else ():
            self.weapons |= {card.handle: card.weapon for card in game.view(player).hands[player]}

    @property
    def has_secrets(self):
        """Whether a passive works from a hand, so that no one view can state the limits."""
        return any("in" not in p for some in self.printed["weapons"].values() for p in some)

    def note(self, event):
        if event.type == "granted" and event.grant.source in self.granted:
            self.grants[event.grant.id] = event.grant
        elif event.type == "grant_ended":
            self.grants.pop(event.id, None)
        elif event.type == "marked" and event.card is None:
            self.counters[event.counter, event.player] = event.count
        elif event.type == "moved" and event.to.zone == "hand" and self.has_secrets:
            card = self.game.events(event.to.seat, since=event.index)[0].card
            self.weapons[card.handle] = card.weapon

    def path_length(self, table, path):
        return min(max(self._changed(table, "path_length", path), 1), LONGEST_PATH)

    def hand_limit(self, table, player):
        return max(self._changed(table, "hand_limit", player), 0)

    def _changed(self, table, stat, seat):
        sets, added, counted = set(), 0, []
        for one in self._in_force(table):
            passive = one.passive
            if passive["change"] != stat or not _covers(table, one, seat):
                continue
            if "only_if" in passive and not self._holds(table, one, passive["only_if"]):
                continue
            if one.house_rule and any(passive is other for other in counted):
                continue  # every player has it, but it changes a number once
            counted.append(passive)
            if "set" in passive:
                sets.add(self._amount(table, one, passive["set"]))
            else:
                added += self._amount(table, one, passive["add"])
        (start,) = sets or {self.limits[stat]}  # the manual does not say which of two sets wins
        return start + added

    def _in_force(self, table):
        def owner(seat):
            return table["turn"] if table["cooperative"] else seat

        for passives in self.printed["house_rules"].values():
            for player in {owner(seat) for seat in range(len(table["hands"]))}:
                yield from (InForce(p, player, house_rule=True) for p in passives)
        for path, pilot in enumerate(table["robots"]):
            yield from (InForce(p, owner(path), path) for p in self._of("robots", pilot))
        for grant in self.grants.values():
            if grant.player is not None:
                for passive in self.granted[grant.source]:
                    yield InForce(passive, grant.player, granted_to_me=True)
        for zone in ("paths", "hands", "orchards", "areas"):
            for seat, cards in enumerate(table[zone]):
                me, path = (
                    seat if zone == "hands" else owner(seat),
                    seat if zone == "paths" else None,
                )
                for card in cards:
                    yield from (InForce(p, me, path) for p in self._on_card(table, card, zone, me))

    def _on_card(self, table, card, zone, me):
        """The passives that work on a card where it lies."""
        if zone == "hands":
            family, side = "weapons", self.weapons.get(card["handle"])
        else:
            family, side = card["up"] + "s", card[card["up"]]
        waits = table["cooperative"] and me != table["turn"]  # but what a grant changes stays
        passives = [] if waits else [*self._of(family, side)]
        for grant in self.grants.values():
            passives += self.granted[grant.source] if grant.card == card["handle"] else []
        return [
            p for p in passives if zone == (f"{p['in']}s" if "in" in p else USUAL_HOMES[family])
        ]

    def _of(self, family, side):
        return self.printed[family].get(side and side.partition("-")[0], [])

    def _amount(self, table, one, amount):
        if isinstance(amount, int):
            return amount
        match amount:
            case {"count": "burrow"}:
                number = table["burrow"]
            case {"count": zone}:
                number = len(_cards(table, one, zone))
            case {"total": "strength", "of": zone}:
                number = sum(int(c["rabbit"].partition("-")[2]) for c in _cards(table, one, zone))
            case {"counter": counter, "of": "me"}:
                number = self.counters.get((counter, one.me), 0)
        for word, operation in ARITHMETIC.items():
            number = operation(number, amount[word]) if word in amount else number
        return number

    def _holds(self, table, one, condition):
        match condition:
            case {"not": inner}:
                return not self._holds(table, one, inner)
            case {"during": "my_turn"}:
                return table["turn"] == one.me
            case {"during": "final_round" | "cooperative" as key}:
                return table[key]
            case {"at_least": least}:
                return self._amount(table, one, condition) >= least
            case {"at_most": most}:
                return self._amount(table, one, condition) <= most
        raise NotImplementedError(condition)


def _covers(table, one, seat):
    """Whether a passive is about this path, or this player's hand."""
    whose, shared = one.passive.get("of"), table["cooperative"]
    if whose:
        return {"all_paths": True, "rival_path": not shared and seat != one.me}[whose]
    if shared and one.passive["change"] == "path_length":
        return one.path in (None, seat)
    return seat == one.me


def _cards(table, one, zone):
    if zone == "my_hand":
        return table["hands"][one.me]
    piles = table[{"my_path": "paths", "my_orchard": "orchards"}[zone]]
    if not table["cooperative"]:
        return piles[one.me]
    if zone == "my_path" and one.path is not None:
        return piles[one.path]
    return [card for pile in piles for card in pile]


class LimitJudge:
    """Nothing stays over a limit, and nothing is pushed off or discarded while there is room."""

    def __init__(self, game):
        self.model = Model(game)
        self.limit_is_due = False  # a turn is under way, and has not yet met its hand limit
        self.homes = {}  # for each grant, the kind of place in which its card got it

    def check_event(self, event, table):
        """`table` is as it stood just before the event."""
        model = self.model
        if event.type == "moved" and (event.reason, event.origin.zone) == ("overflow", "path"):
            path = table["paths"][event.origin.seat]
            assert len(path) > model.path_length(table, event.origin.seat), "overflow with room"
            assert event.card.handle == path[-1]["handle"], "the wrong card overflows"
        if event.type == "moved" and (event.reason, event.origin.zone) == ("hand_limit", "hand"):
            assert event.origin.seat == table["turn"], "a discard in another player's turn"
            assert self._excess(table) > 0, "a discard with room"
        if self.limit_is_due and self._ends_the_turn(event, table):
            assert self._excess(table) <= 0, "a turn ends over the hand limit"
            self.limit_is_due = False
        self.limit_is_due |= event.type == "turn_started"
        if event.type == "granted":
            self.homes[event.grant.id] = _home(table, event.grant.card)
        model.note(event)

    def check_decision(self, table):
        model, kind = self.model, table["decision"]["kind"]
        self.limit_is_due |= kind == "action"
        assert kind != "discard" or self._excess(table) > 0, "asked to discard with room"
        spaces = [model.path_length(table, path) for path in range(len(table["paths"]))]
        for path, most in zip(table["paths"], spaces, strict=True):
            assert len(path) <= most, "a path holds more cards than it has spaces"
        if not model.has_secrets:
            shown, turn = table["stats"], table["turn"]
            assert shown["path_length"] == spaces, "the view shows the wrong path length"
            limit = model.hand_limit(table, turn)
            assert shown["hand_limit"][turn] == limit, "the view shows the wrong hand limit"

    def _excess(self, table):
        return len(table["hands"][table["turn"]]) - self.model.hand_limit(table, table["turn"])

    def _ends_the_turn(self, event, table):
        """Whether this event comes only once the hand limit has been applied."""
        if event.type == "grant_ended" and (grant := self.model.grants.get(event.id)):
            stayed = _home(table, grant.card) == self.homes.get(grant.id)
            return stayed and grant.until in (("turn_end",), ("next_turn_end",))
        return event.type == "turn_started" or (event.type == "ended" and not event.result.source)


def _home(table, handle):
    """The kind of place in which a card lies, if it is one where grants work."""
    for zone in USUAL_HOMES.values():
        if any(card["handle"] == handle for pile in table[zone] for card in pile):
            return zone
    return None
