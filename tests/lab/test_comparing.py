import json
from collections import Counter
from pathlib import Path

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab.runs.schedule import make_schedule
from tests.support.planted.known import KNOWN
from tests.support.playing import LOOPING

BASE = rr.load_rules()
FEEBLE = {"abilities": [{"use_when": "action", "do": [{"drain": "my_robot"}]}]}
SWEEP_UP = {"move": {"take": "all", "from": "my_orchard", "to": "discard"}}
PURGE = {"abilities": [{"use_when": "action", "do": [SWEEP_UP]}]}


def test_a_bots_pilot_in_one_game_says_nothing_of_its_pilot_in_the_next():
    """Else a strong bot keeps a pilot for a run of games, and that pilot seems to have changed."""
    plan = make_schedule([BASE], [0], None, None, ["greedy"] + ["random"] * 4, 0)
    seatings = [plan.seating(0, number) for number in range(2000)]
    flown = [seating.robots[seating.bots.index("greedy")] for seating in seatings]
    for gap in range(1, 6):
        same = sum(a == b for a, b in zip(flown, flown[gap:], strict=False))
        assert 340 <= same <= 460
    assert all(340 <= games <= 460 for games in Counter(flown).values())


def test_equal_rules_on_the_same_seeds_do_not_differ_at_all():
    result = lab.compare(BASE, BASE, games=30, bot="random")
    assert len(result.changes) > 50
    assert {(change.difference, change.real) for change in result.changes} == {(0, False)}
    assert result.verdict.endswith("The average score moved by 0.0 at most.")


def test_equal_rules_on_other_seeds_are_seldom_called_different():
    results = [
        lab.compare(KNOWN, KNOWN, games=40, bot="random", seed=n, seed_b=n + 100) for n in range(6)
    ]
    assert sum(any(change.real for change in result.changes) for result in results) <= 1
    assert all(any(change.difference for change in result.changes) for result in results)


def found(result):
    return {(c.after.subject, c.after.measure): c.difference for c in result.changes if c.real}


def test_a_planted_pilot_is_found():
    unburdened = KNOWN.extend({"robots": {"burdened": {"abilities": []}}})
    changes = found(lab.compare(unburdened, KNOWN, games=100, bot="random"))
    assert changes["burdened", "lead"] == -3


def test_a_planted_new_weapon_is_found_and_a_renamed_one_is_not():
    def deck(first, second):
        data = KNOWN.to_dict()
        data["weapons"] = {
            "rosette": {},
            first: FEEBLE,
            second: PURGE if second == "purge" else FEEBLE,
        }
        text = json.dumps(data).replace('"ribbon-1"', f'"{first}"')
        return rr.parse_rules(text.replace('"medal"', f'"{second}"'))

    old = deck("plug", "socket")
    result = lab.compare(old, deck("plug", "purge"), games=300, bot="random")
    assert found(result)["purge", "user_lead"] > 1
    result = lab.compare(old, deck("plug", "outlet"), games=150, bot="random")
    assert not found(result)
    assert {c.after.subject for c in result.changes if c.card == "new"} == {"outlet"}


def test_failures_are_laid_at_the_right_door():
    result = lab.compare(BASE, rr.parse_rules(LOOPING), games=3, bot="random")
    assert (result.a.failed, result.b.failed) == (0, 3)
    assert result.verdict.startswith("3 of 3 deals did not finish")


def test_too_few_games_compare_nothing():
    assert "fewer than 30" in lab.compare(BASE, BASE, games=5, bot="random").verdict


def test_it_opens_with_the_changed_cards_and_says_how_many_games_would_tell(rabbitz):
    printed = rabbitz(
        "compare", "base", "plasma-path", "--games=40", "--bot=random", "--jobs=1", "--no-plans"
    )[1]
    opening = printed.split("\n\n")[1].splitlines()
    assert opening[:2] == ["New and changed cards", "Changed: Plasma Cannon."]
    assert "Plasma Cannon" in opening[2] and "to tell would take" in opening[2]


def test_a_card_with_another_strength_is_a_changed_card():
    swap = "{swap: [{weapon: saw-2, count: all, becomes: {weapon: saw-3}}]}"
    variant = rr.parse_rules(f"{{extends: base, deck: {swap}, limits: {{draws: 2}}}}")
    assert lab.compare(BASE, variant, games=1, bot="random").edits == (
        "Changed: Mechanical Saw.",
        "The limit draws is 2, was 1.",
        "The deck gains 16 cards and loses 16.",
        "Copies: -16 Mechanical Saw 2.",
    )


def test_other_numbers_of_copies_and_tokens_are_named():
    old = BASE.extend({"supply": {"normal-1": 1}})
    portals = {"add": [{"rabbit": "normal-3", "weapon": "portal", "count": 8}]}
    new = old.extend({"supply": {"normal-1": 12}, "deck": portals})
    assert lab.compare(old, new, games=1, bot="random").edits[1:] == (
        "Copies: +8 Normal RabbitZ 3, +8 Portal.",
        "The supply of normal-1 changes by +11.",
    )


def test_a_changed_card_that_everyone_uses_is_not_called_unchanged(rabbitz):
    swap = "{swap: [{rabbit: normal-3, count: all, becomes: {rabbit: normal-9}}]}"
    Path("mine.yaml").write_text(f"extends: base\ndeck: {swap}")
    printed = rabbitz("compare", "base", "mine.yaml", "--games=30", "--bot=random", "--jobs=1")[1]
    opening = printed.split("\n\n")[1]
    assert "Normal RabbitZ is eliminated" in opening and "No change" not in opening
