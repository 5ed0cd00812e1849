"""The step `move`. Its cards are lifted together, and then land one at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...engine import burrow, happenings, movement
from ...engine import zones as table
from ...engine.abilities import BLANK, Context, Effect
from ...engine.choosing import Picked, Picking, is_entering, leaving
from ...engine.knowledge import knows_rabbit
from ...engine.live import agent_of
from ...engine.modifiers import bans, bans_entry
from ...engine.naming import name_cards
from ...engine.placing import LAST, lift, place
from ...engine.stack import ask, recall, remember, spend
from ...engine.state import Option, Question, State
from ...engine.zones import BURROW, HANDS, LIFTED
from ..base.english import as_object
from ..base.grammar import STEPS, Extent
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads
from ..nouns.zones import AnyZone, Discard, Zone
from ..queries.amount_word import Amount
from .picks import Pick, PickingStep

_ONE_PATH = "my_path", "their_path", "this_path"


class Transfer(Pick):
    """Which cards move, and where to."""

    to: AnyZone = key("The zone that the cards go to.")
    put: Literal["robot_end", "top", "bottom"] | None = key(
        "On a path: at the 'robot_end'. In the Burrow or a pile: on 'top' or at the 'bottom'.",
        None,
    )

    up: Literal["rabbit", "weapon"] | None = key("In an area: the side that lies up.", None)

    def goal(self, setting: ModeSetting) -> Zone:
        """Where there are no rivals, what would go to one's path is discarded."""
        return Discard("discard") if setting.shared and self.to == "rival_path" else self.to

    @property
    def is_one_per_path(self) -> bool:
        return isinstance(self.take, Amount) and self.take.to_dict() == {"count": "paths"}


@STEPS.add("move")
class Move(PickingStep):
    """Pick cards, and place them in the zone under `to`."""

    reads = Reads.NOTHING
    move: Transfer = key("Move cards from one zone to another.")

    @property
    def lays_this(self) -> bool:
        return self.move.from_ == "this" and self.move.to.kind == "area"

    def check(self, scope: Scope) -> Scope:
        move, to, here = self.move, self.move.to, scope.at("move")
        move.check(here)
        if not to.takes_cards:
            here.at("to").refuse(f"'{to}' names cards, not a place to put them.")
        elif to != "each_path":
            to.check(here.at("to"))
        if move.put == "robot_end" and to.kind != "path":
            here.at("put").refuse("Only a path has a Robot end.")
        elif move.put in ("top", "bottom") and to.kind not in ("burrow", "pile"):
            here.at("put").refuse(f"Only the Burrow or a pile has a {move.put}.")
        if move.up and to.kind != "area":
            here.at("up").refuse("Only in an area can a card be laid either way up.")
        shown = to == scope.chooser or (
            move.from_.kind == "hand" and to.kind in ("discard", "area")
        )
        shown |= move.up == "weapon" or (to.kind == "pile" and to.shows_weapons(scope))
        return move.remembered(scope, shown, to.kind)

    def is_idle(self, setting: ModeSetting) -> bool:
        return self.move.is_idle(setting) or self.move.goal(setting).is_empty(setting)

    def leaves_in(self, voice: Voice) -> str | None:
        return self.move.goal(voice.setting).kind

    def after(self, voice: Voice) -> Voice:
        voice = super().after(voice)
        return voice.but(turned_away=()) if self.move.from_ in voice.turned_away else voice

    def extent(self, voice: Voice) -> Extent:
        move, extent = self.move, self.move.extent(voice)
        if move.from_.is_one(voice) and not move.proviso(voice):
            return Extent.SURE
        is_price = move.from_ == voice.own_hand and extent is not Extent.SOME
        return extent | Extent.PRICE if is_price else extent

    def text(self, voice: Voice) -> str:
        move, cards = self.move, self.move.text(voice, moving=True)
        verb, goal = self._verb_and_goal(voice if move.from_ == "this" else voice.beside_others())
        if move.to == "each_path" and move.from_ == "burrow" and move.is_one_per_path:
            end = "the Robot end of " if move.put else ""
            return f"deal one card from the Burrow to {end}each path, {self._dealing(voice)}"
        if move.is_whole and move.from_ == move.to and move.to in _ONE_PATH:
            return f"put {move.to.text(voice)} in any order"
        goal_first = move.is_long and not move.from_.is_one(voice)
        parts = (verb, goal, cards) if goal_first else (verb, cards, goal)
        return " ".join(filter(None, parts)) + self._manner(voice) + move.proviso(voice)

    def _verb_and_goal(self, voice: Voice) -> tuple[str, str]:
        move, to, own = self.move, self.move.goal(voice.setting), voice.own_hand
        if to.kind == "path":
            return self._to_path(voice)
        if to.kind == "burrow":
            end = "at the bottom" if move.put == "bottom" else "on top"
            is_back = move.from_.lies_in(voice) == "burrow" and move.from_ != "burrow"
            return "put", f"back {end}" if is_back else f"{end} of the Burrow"
        if to.kind == "pile":
            hidden = "face down " * (
                to.is_stacked(voice.setting.words) or to.keeps_secrets(voice.setting.words)
            )
            return "put", f"{hidden}{'under' if move.put == 'bottom' else 'on'} {to.text(voice)}"
        if to == own and move.from_.kind == "hand" and move.from_ != own:
            return "steal", ""
        if to.kind == "hand" and move.from_ == own != to:
            owners = {"my_hand": voice.you, "their_hand": as_object(voice.they)}
            if to == "partner_hand" and voice.setting.in_pairs:
                return "give", f"to {voice.my('partner')}"
            anyone = f"a {to.whose}" if move.is_one(voice) else f"any {to.whose}s"
            return "give", f"to {owners.get(to, anyone)}"
        if to.kind == "discard":
            return "discard", ""
        if to.kind == "supply":
            return "put", "out of play in the supply"
        if to.kind == "area":
            side = {"rabbit": ", RabbitZ side up", "weapon": ", weapon side up", None: ""}[move.up]
            return "lay", f"in {to.text(voice)}{side}"
        place = to.text(voice) if move.is_one(voice) else to.every(voice)
        return "take" if to == own else "put", f"into {place}"

    def _to_path(self, voice: Voice) -> tuple[str, str]:
        move, to = self.move, self.move.to
        path, end = to.text(voice), "the Robot end of " if move.put else ""
        if to == "each_path" and move.is_one(voice):
            path = "any path" if voice.setting.shared else voice.my("path")
        elif to == "each_path":
            return "deal", f"to {end}different paths"
        stands_there = move.from_ == "this" and voice.this_kind == "path" and to != "their_path"
        if to in _ONE_PATH and (move.from_ == to or stands_there):
            return "move", f"to {end or 'the start of '}{path}"
        if to in ("my_path", "this_path"):
            return "place", f"{'at' if end else 'on'} {end}{path}"
        if to == "rival_path" and not move.is_one(voice):
            path = "the paths of one or more rivals"
        elif to == "rival_path" and move.from_.kind == "path":
            mine = move.from_ in ("my_path", "this_path")
            mine |= move.from_ == "reach" and not voice.setting.reaches_all
            path = path if mine else "another rival's path"
        elif to == "all_paths" and not move.is_one(voice):
            path = "one or more paths"
        return "send", f"to {end}{path}"

    def _manner(self, voice: Voice) -> str:
        move = self.move
        to, several = move.goal(voice.setting), not move.is_one(voice)
        turns_over = to.kind in ("path", "orchard") and shows_weapon(voice, move.from_)
        turns_over &= getattr(move.where, "face_up", None) != "rabbit"
        manner = " instead" * (move.from_ in voice.turned_away) + ", RabbitZ side up" * turns_over
        if to == "each_path" and several and not voice.setting.shared:
            return f"{manner}, {self._dealing(voice)}"
        if to == "burrow":
            is_ordered = move.from_ != "burrow"
        else:
            is_ordered = to in _ONE_PATH and move.from_ != "supply"
        return manner + ", in any order" * (several and is_ordered)

    def _dealing(self, voice: Voice) -> str:
        if voice.setting.shared:
            return "in any order"
        return f"in turn order, starting with {voice.you}"

    def compile(self, build: Build) -> Effect:
        return Moving(self, build)


def shows_weapon(voice: Voice, zone: Zone) -> bool:
    """Whether a zone's cards may have to be turned over to be RabbitZ."""
    return zone.lies_in(voice) in ("hand", "area", "discard")


@dataclass(eq=False, slots=True)
class Sending:
    """Cards on their way."""

    ctx: Context
    waiting: Picked
    zones: Sequence[table.Zone]  # where they may go
    barred: Mapping[int, Sequence[table.Zone]]  # where passives keep each one from going
    filled: tuple[table.Zone, ...] = ()  # where some have gone


def may_go(s: State, ctx: Context, card: int, zone: table.Zone) -> bool:
    """Whether an ability may put a card in a zone. A draw is not a move, so nothing forbids it."""
    if s.is_side_card(card) and not zone.pile:
        return False
    if "move" not in s.mode.topics or s.at[card] is BURROW:
        return True
    return not bans(s, "move", (card,), agent_of(s, ctx), ctx.attack, zone)


class Moving(Picking):
    deed = "move"

    def __init__(self, step: Move, build: Build) -> None:
        move, to = step.move, step.move.goal(build.setting)
        purposes = {"discard": "discard", "path": "send", "area": "lay", "hand": "give"}
        purpose = "take" if to == "my_hand" else purposes.get(to.kind or "", "move")
        super().__init__(move.compile(build), step, purpose)
        self.goals, self.lays = to.places, to.kind == "area"
        self.origins = move.from_.places if move.from_.takes_cards else lambda s, ctx: ()
        self.from_hand = move.from_.kind == "hand"
        self.elsewhere = to.whose in ("rival", "partner")  # never back where it came from
        self.one_each = to == "each_path"
        self.in_order = self.one_each and not build.setting.shared
        self.slot = LAST if move.put in ("robot_end", "bottom") else None
        self.by_weapon = move.to.kind in ("discard", "hand", "area")
        self.by_weapon &= move.up != "rabbit"
        self.up, self.choosy = move.up, build.setting.words.bars_moves
        self.orders_pile = to.kind == "pile" and to.is_stacked(build.setting.words)

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        zones = self._open(self.goals(s, ctx), leaving(s, ctx, card))
        return any(may_go(s, ctx, card, zone) for zone in zones)

    def _barred_zones(self, s: State, ctx: Context, cards: Picked) -> dict[int, list[table.Zone]]:
        zones = self.goals(s, ctx)
        barred = {card: [z for z in zones if not may_go(s, ctx, card, z)] for card in cards}
        # A card from the Burrow is drawn, unless it is sent to another player. Then it is shown,
        # and only a ban on moves to that very zone can stop it.
        others = [zone for zone in zones if s.seating.owners.get(zone, ctx.chooser) != ctx.chooser]
        if others and "move" in s.mode.topics and not self.one_each:
            for card in [card for card, origin in cards.items() if origin is BURROW]:
                self._lift(s, ctx, card)
                barred[card] = [
                    zone for zone in others if bans_entry(s, card, agent_of(s, ctx), zone)
                ]
        return barred

    def accepts(self, s: State, ctx: Context, origin: table.Zone) -> bool:
        zones = self.goals(s, ctx)
        return len(zones) > (self.elsewhere and origin in zones)

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        return self.from_hand and tuple(self.origins(s, ctx)) == (HANDS[player],)

    def rehearse(self, trial: State, ctx: Context) -> None:
        stays = tuple(self.origins(trial, ctx)) == tuple(self.goals(trial, ctx))
        if not stays:
            self.set_aside(trial, ctx)

    def _open(self, zones: Sequence[table.Zone], origin: table.Zone) -> Sequence[table.Zone]:
        return [zone for zone in zones if zone is not origin] if self.elsewhere else zones

    def wanted(self, s: State, ctx: Context) -> int:
        number = max(0, self.selection.take(s, ctx))
        return min(number, len(s.seating.paths)) if self.one_each else number

    def pick_up(self, s: State, ctx: Context, card: int) -> None:
        """A card stays put for now if a passive may yet have to see where it comes from."""
        if not (self.choosy and "move" in s.mode.topics):
            self._lift(s, ctx, card)

    def _lift(self, s: State, ctx: Context, card: int) -> None:
        """Cards that are to stay in the Burrow are never shown."""
        if s.at[card] is not LIFTED and not (s.at[card] is BURROW and BURROW in self.goals(s, ctx)):
            lift(s, card, "ability", ctx.ability, for_area=self.lays)

    def strengths(self, s: State, ctx: Context, cards: Picked) -> dict[int, int]:
        """Cards that leave the Burrow are about to be shown."""
        shown = self.selection.from_top and BURROW not in self.goals(s, ctx)
        return (
            {c: s.rabbits[c].number for c in cards} if shown else super().strengths(s, ctx, cards)
        )

    def note(self, s: State, ctx: Context, cards: Picked) -> None:
        """Cards that stay in the Burrow are noted once they have their fresh handles."""
        if BURROW not in cards.values() or BURROW not in self.goals(s, ctx):
            super().note(s, ctx, cards)

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        if not cards:
            return None
        zones = self.goals(s, ctx)
        if zones[0] is BURROW and BURROW in cards.values():
            among = list(recall(s, ctx).those) if self.selection.from_memory else []
            super().note(s, ctx, cards)
            return self._order(s, ctx, cards, (), among)
        sending = Sending(
            ctx, cards, zones, self._barred_zones(s, ctx, cards) if self.choosy else {}
        )
        for card, origin in cards.items():
            if len(cards) == 1 and len(left := self._open(zones, origin)) == 1:
                return self._land(s, sending, card, left[0])
            self._lift(s, ctx, card)
        return s.then(self._send, sending)

    def _send(self, s: State, sending: Sending) -> None:
        ctx, waiting, zones = sending.ctx, sending.waiting, sending.zones
        first = next(iter(waiting))
        if self.in_order:
            return self._land(s, sending, first, zones[len(sending.filled)])
        if zones[0] is BURROW or (self.orders_pile and self.selection.from_memory):
            named = name_cards(s, ctx, waiting)
            options = [Option(f"pick {t}", self._land, (sending, c, zones[0]), c) for t, c in named]
            question = Question(ctx.chooser, "pick", "order", ctx, self.step)
            return ask(s, question, options, always=self.orders_pile and len(waiting) > 1)
        if zones[0].kind != "path" and len(left := self._open(zones, waiting[first])) == 1:
            return self._land(s, sending, first, left[0])
        options = [
            Option(f"send {text} {zone.letter}", self._land, (sending, card, zone), card, zone)
            for text, card in name_cards(s, ctx, waiting)
            for zone in self._open(zones, waiting[card])
            if not (self.one_each and zone in sending.filled)
            and zone not in sending.barred.get(card, ())
        ]
        if not options:  # they go back, in the order in which they lay
            return self._land(s, sending, *next(reversed(waiting.items())))
        return ask(s, Question(ctx.chooser, "send", self.purpose, ctx, self.step), options)

    def _land(self, s: State, sending: Sending, card: int, zone: table.Zone) -> None:
        """Land one card, with all that it sets off before the next."""
        ctx = sending.ctx
        if len(sending.waiting) > 1:
            s.then(self._send_the_rest, sending, card, zone)
        if zone in sending.barred.get(card, ()):  # it was dealt there, and goes back instead
            zone = sending.waiting[card]
        weapon_up = self.up == "weapon" and s.weapons[card] is not BLANK
        if self.up and s.at[card] is zone and s.weapon_up[card] != weapon_up:
            place(s, card, zone, "ability", ctx.ability, weapon_up=weapon_up)
        if self.lays:
            happenings.lay(s, card, zone, ctx.me)
        slot = (
            self.slot
            if self.slot and movement.destination(s, card, zone).kind in ("path", "burrow", "pile")
            else None
        )
        if self.up and s.at[card] is not zone:
            movement.land(s, card, zone, "ability", ctx.ability, ctx.me, weapon_up=weapon_up)
        elif self.lays and ctx.on_card and card == ctx.holder and s.at[card] is not zone:
            weapon_up = ctx.ability.definition.family == "weapons"  # the side that lays it
            movement.land(s, card, zone, "ability", ctx.ability, ctx.me, weapon_up=weapon_up)
        elif zone is not sending.waiting[card]:
            movement.arrive(s, card, zone, "ability", ctx.ability, ctx.me, slot)
        elif is_entering(s, ctx, card):
            movement.land(s, card, zone, "ability", ctx.ability, ctx.happening.actor, slot)
        elif not (self.lays and s.at[card] is zone):  # a move inside one zone is not an entry
            place(s, card, movement.destination(s, card, zone), "ability", ctx.ability, slot)
            if zone.kind == "path":
                movement.overflow(s, zone, ctx.me)

    def _send_the_rest(self, s: State, sending: Sending, landed: int, zone: table.Zone) -> None:
        spend(s, len(sending.waiting) // 20, sending.ctx.ability)
        rest = {c: z for c, z in sending.waiting.items() if c != landed and s.at[c] is LIFTED}
        if sending.ctx.me in s.seating.out:  # they go the way of the player's other cards
            for card in rest:
                gone = movement.destination(s, card, table.DISCARD)
                place(s, card, gone, "lost", sending.ctx.ability)
        elif rest:
            self._send(s, replace(sending, waiting=rest, filled=(*sending.filled, zone)))

    def _order(
        self, s: State, ctx: Context, cards: Picked, order: tuple[int, ...], among: Sequence[int]
    ) -> None:
        """Have cards that stay in the Burrow ordered in secret, if the chooser has seen them."""
        left = [card for card, zone in cards.items() if zone is BURROW and card not in order]
        seen = self.selection.from_memory and all(knows_rabbit(s, ctx.chooser, c) for c in left)
        if len(left) > 1 and seen:
            options = [
                Option(f"pick {text}", self._order, (ctx, cards, (*order, card), among), card)
                for text, card in name_cards(s, ctx, left)
            ]
            question = Question(ctx.chooser, "pick", "order", ctx, self.step, secret=True)
            return ask(s, question, options, always=True)
        under = self.slot == LAST
        fresh = burrow.reorder(s, ctx, [*order, *(left if under else left[::-1])], among, under)
        if ctx.ability.remembers:
            those = recall(s, ctx).those
            followed = {fresh.get(card, card): strength for card, strength in those.items()}
            remember(s, ctx, recall(s, ctx)._replace(those=dict(sorted(followed.items()))))
        return self.finish(s, ctx, {c: zone for c, zone in cards.items() if zone is not BURROW}, {})
