import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab

START = "position: {paths: [[normal-1/saw-2, leader-2], []], hands: [[portal], []]}"


def outcome(test):
    (only,) = lab.run_scenarios(rr.parse_rules(f"extends: base\ntests: [{{name: T, {test}}}]"))
    return only


@pytest.mark.parametrize(
    ("test", "words"),
    [
        (
            f"{START}, expect: {{paths: [[leader-2, normal-1], []]}}",
            "paths: expected [[leader-2, normal-1], []]",
        ),
        (f"{START}, expect: {{hands: [[shield], []]}}", "found [[normal-1/portal], []]"),
        (f"{START}, expect: {{hands: [2, 0]}}", "hands"),
        (f"{START}, expect: {{hands: [1]}}", "hands"),
        (f"{START}, expect: {{charged: [false, true]}}", "found [true, true]"),
        (f"{START}, expect: {{legal: [pass]}}", "play portal"),
        (f"{START}, expect: {{winners: [0]}}", "found nothing"),
        (f"{START}, moves: [charge], expect: {{turn: 1}}", "Move 1, 'charge', is refused"),
        (f"{START}, refused: pass", "is legal"),
        (f"{START}, refused: {{move: charge, code: too_weak}}", "another reason"),
        (f"{START}, refused: {{move: charge, says: rust}}", "another reason"),
        (f"{START}, refused: supper A1", "tests no rule"),
        (f"{START}, moves: [pass]", "checks nothing"),
        ("position: {paths: [[leader], []]}, expect: {turn: 0}", "leader-2, leader-3"),
        ("position: {paths: [[leeder-2], []]}, expect: {turn: 0}", "Did you mean 'leader'"),
    ],
)
def test_a_failing_scenario_shows_the_difference(test, words):
    assert not outcome(test).passed and words in " ".join(outcome(test).differences)


def test_the_trace_shows_what_fired():
    trace = outcome(
        "position: {burrow: [leader-2, normal-1]}, moves: [pass], expect: {turn: 0}"
    ).trace
    assert trace.index("> pass") < trace.index("  RabbitZ Leader 2 activates.")
