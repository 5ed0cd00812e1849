"""A state machine over all modes, player counts, random decks and limits."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import rabbitz_rules as rr
from tests.support.invariants import all_cards, check_table, count_cards
from tests.support.playing import MODES, transcript

BASE = rr.load_rules()
CARDS = st.fixed_dictionaries(
    {
        "rabbit": st.sampled_from(sorted({card.rabbit for card in BASE.deck} | {"explosive-1"})),
        "weapon": st.sampled_from(sorted({card.weapon for card in BASE.deck})),
        "count": st.integers(1, 4),
    }
)
LIMITS = st.fixed_dictionaries(
    {
        "path_length": st.integers(1, 6),
        "hand_limit": st.integers(0, 6),
        "robot_strength": st.integers(0, 7),
        "draws": st.integers(1, 2),
    }
)
BARRED = {"machine_gun": {"strong"}, "rocket_launcher": {"jumper", "double_jumper"}}


def kind(side):
    return side.partition("-")[0]


class Machine(RuleBasedStateMachine):
    @initialize(
        table=st.sampled_from(MODES),
        deck=st.lists(CARDS, min_size=4, max_size=16),
        limits=LIMITS,
        seed=st.integers(0, 2**64 - 1),
        hidden=st.booleans(),
    )
    def deal(self, table, deck, limits, seed, hidden):
        initials = [card.to_dict() for card in BASE.deck if card.initial]
        variant = {"extends": "base", "limits": limits, "deck": {"only": initials + deck}}
        self.rules, self.limits, self.moves = rr.parse_rules(json.dumps(variant)), limits, []
        self.options = {
            "mode": table[0],
            "players": table[1],
            "seed": seed,
            "hide_reactions": hidden,
        }
        self.game = rr.Game(self.rules, **self.options)
        self.total = count_cards(self.game)

    @precondition(lambda self: not self.game.over)
    @rule(index=st.integers(0, 999))
    def move(self, index):
        moves = self.game.legal_moves()
        before, told = self.game.view(self.game.decision.player), len(self.game.events())
        for move in moves:
            self.check_weapons(before, move.to_dict())
        self.moves.append(moves[index % len(moves)])
        self.game.play(self.moves[-1])
        hands, turn = [len(hand) for hand in before.hands], before.turn
        for event in self.game.events(since=told):
            if event.type == "moved":
                assert event.reason != "eliminated" or kind(event.card.rabbit) != "immortal"
                for place, change in ((event.origin, -1), (event.to, 1)):
                    if place.zone == "hand":
                        hands[place.seat] += change
            elif event.type in ("turn_started", "ended"):
                assert hands[turn] <= self.limits["hand_limit"]

    def check_weapons(self, view, move):
        cards = {card.handle: card for card in all_cards(view)}
        for weapon in (kind(cards[handle].weapon) for handle in move["weapons"]):
            path = view.paths[move["path"]]
            for slot in (n for n, card in enumerate(path) if card.handle in move["cards"]):
                near = [kind(card.rabbit) for card in path[max(0, slot - 1) : slot + 2]]
                assert kind(path[slot].rabbit) not in BARRED.get(weapon, ())
                assert weapon != "plasma_cannon" or "leader" not in near

    @rule()
    def replay(self):
        again = rr.Game(self.rules, **self.options)
        for move in self.moves:
            again.play(str(move))
        assert transcript(again) == transcript(self.game)

    @invariant()
    def table_is_sound(self):
        check_table(self.game, self.total)
        assert max(map(len, self.game.view().paths)) <= self.limits["path_length"]

    def teardown(self):
        if hasattr(self, "total"):
            for index in range(40 * self.total):
                if not self.game.over:
                    self.move(index * index + len(self.moves))
                    self.table_is_sound()
            assert self.game.over


TestMachine = Machine.TestCase
TestMachine.settings = settings(stateful_step_count=15)
