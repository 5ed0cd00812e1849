"""The table in a terminal, drawn from a view and the rules' names for things."""

from collections import Counter
from collections.abc import Iterable, Iterator
from zlib import crc32

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...engine.zones import LETTERS
from ...game.base.records import Card, Grant, NamedPile, Pile, Place, View, ZoneName
from ...game.telling.views import catalog
from ...game.wording.language import language
from ...game.wording.log import grant_words
from ...game.wording.speaker import Speaker
from ...prints.lettering import prose
from ...rules.base import split_side
from ...rules.loading import Rules
from ..common import print_indented

_COLOURS = ("magenta", "cyan", "yellow", "red", "blue", "green")
_GAP = "\t"  # stands in a message for words that have colours
_MOST_TOLD = 4  # a larger pile's side cards are only named


class Drawing:
    """All that one viewer sees of the table at one moment."""

    def __init__(self, view: View, rules: Rules, lang: str | None = None) -> None:
        self.view, self.rules, self.entries = view, rules, catalog(rules, view.mode, lang)
        self.w = Speaker(language(lang), rules, view.mode, view.names)
        self.names = self.w.players

    def show(self, out: Console) -> None:
        print_indented(out, self._heading(), 0)
        out.print(self._paths())
        for line in (*self._piles(), *self._coming_turns(), *self._lasting()):
            print_indented(out, line, 0)
        for pile in self.view.piles:
            self._show_pile(out, pile)
        for line in self._hands():
            print_indented(out, line, 0)

    def legend(self) -> Iterator[Text]:
        """What the cards in sight or at work do, and the pilots and house rules."""
        view = self.view
        face_up = [card for pile in (*view.paths, *view.areas, view.lifted) for card in pile]
        sides = [_upper_side(card) for card in face_up]
        sides += [card.weapon for hand in view.hands for card in hand]
        sides += [side for seen in view.looked for side in (seen.card.rabbit, seen.card.weapon)]
        piled = [card for pile in view.piles for card in _in_sight(pile)]
        sides += [side for card in piled for side in (card.rabbit, card.weapon)]
        for zone, piles in (("orchard", view.orchards), ("discard", [view.discard])):
            lying = dict.fromkeys(_upper_side(card) for pile in piles for card in pile)
            sides += [side for side in lying if side and self._works_in(zone, side)]
        names = [split_side(side)[0] for side in sides if side]
        for name in dict.fromkeys((*names, *view.robots, *self.rules.house_rules)):
            if (entry := self.entries[name]).text:
                yield Text.assemble((f"{entry.name}: ", "bold"), prose(entry.text))

    def _works_in(self, zone: str, side: str) -> bool:
        name = split_side(side)[0]
        abilities = (self.rules.rabbits.get(name) or self.rules.weapons[name]).abilities
        return any(ability.to_dict().get("in") == zone for ability in abilities)

    def _side(self, card: Card, side: str | None) -> Text:
        """A side's name and number, with a star if the number is not the printed one."""
        if side is None:
            return Text("?")
        name, number = split_side(side)
        entry = self.entries[name]
        this = card.handle, "power" if entry.family == "weapons" else "strength"
        now = [m.value for m in self.view.stats.modified if (m.handle, m.stat) == this]
        colour = _COLOURS[crc32(name.encode()) % len(_COLOURS)] if entry.text else ""
        title = entry.name.removesuffix(" RabbitZ").removeprefix("RabbitZ ")
        shown = f" {now[0]}*" if now else f" {number}" if number else ""
        if entry.badge and number is not None:
            view, value = self.view, now[0] if now else number
            hand = () if view.viewer is None else view.hands[view.viewer]
            used = [hand] if entry.family == "weapons" else view.paths
            shown = f" {entry.badge}" + f"={value}" * any(card in cards for cards in used)
        return Text.assemble((title, colour), (shown, "bold"))

    def _face(self, card: Card, side: str | None, gap: str = " ") -> Text:
        """A side of a card, with the card's counters."""
        return self._side(card, side) + self._marks(card, gap)

    def _marks(self, card: Card, gap: str = " ") -> Text:
        counters = self._counters(card=card.handle)
        return Text(f"{gap}[{counters}]" if counters else "", "yellow")

    def _both_sides(self, card: Card) -> Text:
        known = [side for side in (card.rabbit, card.weapon) if side]
        return Text(" / ").join(self._side(card, side) for side in known) or Text("?")

    def _face_up(self, cards: Iterable[Card]) -> Text:
        return _listed(self._face(card, _upper_side(card)) for card in cards)

    def _counters(self, *, card: int | None = None, player: int | None = None) -> str:
        """The counters of a card, of a player, or with neither, of the game."""
        held = [c for c in self.view.counters if (c.card, c.player) == (card, player)]
        return ", ".join(f"{self.w.named('counters', c.counter)} {c.count}" for c in held)

    def _heading(self) -> Text:
        view, w = self.view, self.w
        parts = [Text(w.tell("Round {n}", n=view.round), "dim")]
        parts.append(Text.assemble((f"{w.tell('Burrow')} ", "dim"), (str(view.burrow), "bold")))
        if view.burrow_top:
            parts[-1] += _around(
                w.tell(", next {card}", card=_GAP), self._face_up([view.burrow_top])
            )
        if view.discard:
            parts.append(Text.assemble((f"{w.tell('Discard')} ", "dim"), str(len(view.discard))))
            parts[-1] += _around(w.tell(", top {card}", card=_GAP), self._face_up(view.discard[:1]))
        if view.order.reversed:
            parts.append(Text(w.tell("Play is reversed"), "yellow"))
        if view.final_round and not view.result:
            parts.append(Text(w.tell("Final round").upper(), "bold red"))
        return Text("   ").join(parts)

    def _paths(self) -> Table:
        view, slots = self.view, max(*self.view.stats.path_length, *map(len, self.view.paths))
        grid = Table(box=box.ROUNDED, show_lines=True, border_style="dim", header_style="dim")
        grid.add_column(self.w.tell("Path"), overflow="fold", max_width=12)
        for slot in range(1, slots + 1):
            width = 11 if slots <= 3 else None
            grid.add_column(f"{slot} >", width=width, justify="center", overflow="fold")
        grid.add_column(self.w.tell("Robot"), overflow="fold", width=len(self.w.tell("discharged")))
        if not view.cooperative:
            grid.add_column(self.w.tell("Orchard"), overflow="fold")
        for path, cards in enumerate(view.paths):
            spaces = 0 if self._is_out(path) else view.stats.path_length[path]
            cells = [self._face(card, card.rabbit, "\n") for card in cards]
            cells += [Text("·", "dim")] * (spaces - len(cells))
            cells += [Text()] * (slots - len(cells))
            orchard = [] if view.cooperative else ["\n".join(self._orchard(path))]
            grid.add_row(self._owner(path), *cells, self._robot(path), *orchard)
        return grid

    def _is_out(self, path: int) -> bool:
        return not self.view.cooperative and path in self.view.out

    def _owner(self, path: int) -> Text:
        view, label = self.view, Text(LETTERS[path], "bold")
        if view.cooperative:
            return label
        label.append(f" {self.names[path]}", "bold green" if path == view.turn else "not bold")
        for team in view.teams:
            if path in team:
                told = self.w.tell("team {team}", team="".join(LETTERS[p] for p in team))
                label.append(f"\n  {told}", "not bold dim")
        if self._is_out(path):
            return label.append(f"\n  {self.w.tell('out')}", "red")
        holds = self.w.tell("holds {n}", n=len(view.hands[path]))
        return label.append(f"\n  {holds}", "not bold dim")

    def _robot(self, path: int) -> Text:
        view, strength = self.view, self.view.stats.robot_strength[path]
        state = self.w.tell("discharged"), "red"
        if view.charged[path]:
            state = self.w.tell("charged {n}", n=strength), "green"
        return Text.assemble(self.entries[view.robots[path]].name.partition(":")[0], "\n", state)

    def _orchard(self, index: int) -> Iterator[str]:
        """The printed game keeps other players' Orchards covered until the end."""
        view = self.view
        size, points = len(view.orchards[index]), view.stats.points[index]
        yield self.w.count("{n} card", "{n} cards", size)
        if (view.result or index == view.viewer or view.cooperative) and (size or points):
            yield self.w.count("{n} pt", "{n} pts", points)

    def _piles(self) -> Iterator[Text]:
        view = self.view
        if view.cooperative:
            yield _titled(self.w.tell("Orchard"), ", ".join(self._orchard(0)))
        if view.supply:
            copies = Counter((card.rabbit, card.weapon) for card in view.supply)
            kinds = {(card.rabbit, card.weapon): card for card in view.supply}
            tokens = (Text(f"{copies[k]} x ") + self._both_sides(c) for k, c in kinds.items())
            yield _titled(self.w.tell("Supply"), _listed(tokens))
        if view.looked:
            known = (Text(f"{g.depth + 1}. ") + self._both_sides(g.card) for g in view.looked)
            yield _titled(self.w.tell("Seen in the Burrow, from the top"), _listed(known))
        for index, cards in enumerate(view.areas):
            if cards:
                yield _titled(self._in(Place("area", index)), self._face_up(cards))
        if view.lifted:
            yield _titled(self.w.tell("On the move"), self._face_up(view.lifted))

    def _coming_turns(self) -> Iterator[Text]:
        view = self.view
        for title, players in (
            (self.w.tell("Extra turns to come"), view.order.extra),
            (self.w.tell("Turns to be missed"), view.order.skipped),
        ):
            if players and not view.result:
                yield _titled(title, ", ".join(self.names[player] for player in players))

    def _show_pile(self, out: Console, pile: NamedPile) -> None:
        """Its cards from the top, and what its side cards say. A player's is left out if empty."""
        if pile.owner is not None and not pile.cards:
            return
        title = self.w.named("piles", pile.id)
        if pile.owner is not None:
            title = self.w.tell("{name}'s {pile}", pile=title, name=self.names[pile.owner])
        seen = _in_sight(pile)
        faces = [self._piled(pile, card) for card in seen]
        if hidden := len(pile.cards) - len(seen):
            faces.append(Text(self.w.tell("{n} face down", n=hidden), "dim"))
        print_indented(out, _titled(title, _listed(faces) or Text(self.w.tell("empty"), "dim")), 0)
        told = dict.fromkeys(card.rabbit for card in seen if card.up == "side_card" and card.rabbit)
        for entry in [self.entries[name] for name in told if len(told) <= _MOST_TOLD]:
            if entry.text and not self._rests_in(pile, entry.id):
                print_indented(out, _titled(entry.name, prose(entry.text)))

    def _rests_in(self, pile: NamedPile, side_card: str) -> bool:
        """Whether a side card works only in other piles."""
        homes = [one.to_dict().get("in") for one in self.rules.side_cards[side_card].abilities]
        return bool(homes) and not any(home in (None, {"pile": pile.id}) for home in homes)

    def _piled(self, pile: NamedPile, card: Card) -> Text:
        unseen = card.up != "side_card" and not card.weapon and pile.seen_by != "everyone"
        return self._both_sides(card) + Text(" / ?" * unseen) + self._marks(card)

    def _in(self, place: Place) -> str:
        return self.w.tell("In {place}", place=self.w.place(place))

    def _lasting(self) -> Iterator[Text]:
        """The counters that no card above shows, and the grants."""
        view = self.view
        if counters := self._counters():
            yield _titled(self.w.tell("The game's counters"), Text(counters, "yellow"))
        for player, name in enumerate(self.names):
            if counters := self._counters(player=player):
                yield _titled(self.w.tell("{name}'s counters", name=name), Text(counters, "yellow"))
        marked = {counter.card for counter in view.counters}
        for index, pile in enumerate(view.orchards):
            if cards := [card for card in pile if card.handle in marked]:
                yield _titled(self._in(Place("orchard", index)), self._face_up(cards))
        told = [(self._holder(g), g.source, *grant_words(self.w, g).values()) for g in view.grants]
        for (holder, source, text, lasts), copies in Counter(told).items():
            title = self.w.count(
                "{holder}, {lasts} ({source})",
                "{holder}, {lasts} ({source}, {n} times)",
                copies,
                holder=holder,
                lasts=lasts,
                source=self.w.name(source),
            )
            yield _titled(title, text)

    def _holder(self, grant: Grant) -> str:
        view, w = self.view, self.w
        if grant.player is not None:
            return self.names[grant.player]
        zones: dict[ZoneName, tuple[Pile, ...]] = {
            "path": view.paths,
            "hand": view.hands,
            "orchard": view.orchards,
            "area": view.areas,
        }
        piles = [(Place(zone, n), pile) for zone in zones for n, pile in enumerate(zones[zone])]
        piles += [(Place("pile", pile.owner, pile.id), pile.cards) for pile in view.piles]
        for place, pile in piles:
            for slot, card in enumerate(pile, 1):
                if card.handle != grant.card:
                    continue
                side = (card.weapon if place.zone == "hand" else None) or _upper_side(card)
                face = self._both_sides(card) if place.pile else self._side(card, side)
                if place.zone == "path":
                    return w.tell(
                        "{card} at {slot}", card=face, slot=f"{LETTERS[place.seat or 0]}{slot}"
                    )
                return w.tell("{card} in {place}", card=face, place=w.place(place))
        return w.tell("A card on the move")

    def _hands(self) -> Iterator[Text]:
        """The viewer's hand, and of the others what the grid's count does not tell."""
        view, marked = self.view, {counter.card for counter in self.view.counters}
        for player, (name, hand) in enumerate(zip(self.names, view.hands, strict=True)):
            title = self.w.heading("{name}'s hand", name=name)
            if player == view.viewer and hand:
                yield _titled(title, _listed(self._face(c, c.weapon) for c in hand))
            elif told := [card for card in hand if card.weapon or card.handle in marked]:
                faces = [self._face(card, card.weapon) for card in told]
                if rest := len(hand) - len(told):
                    faces.append(Text(self.w.tell("{n} more", n=rest), "dim"))
                yield _titled(self.w.tell("{name} holds", name=name), _listed(faces))
            elif view.cooperative or player == view.viewer:
                size = self.w.count("{n} card", "{n} cards", len(hand))
                yield _titled(title, Text(size if hand else self.w.tell("empty"), "dim"))


def _in_sight(pile: NamedPile) -> list[Card]:
    return [card for card in pile.cards if card.rabbit]


def _upper_side(card: Card) -> str | None:
    return card.weapon if card.up == "weapon" else card.rabbit


def _listed(items: Iterable[Text]) -> Text:
    return Text(", ").join(items)


def _around(message: str, content: Text) -> Text:
    before, _, after = message.partition(_GAP)
    return Text.assemble((before, "dim"), content, (after, "dim"))


def _titled(title: str, content: Text | str) -> Text:
    return Text.assemble((f"{title}: ", "dim"), content)
