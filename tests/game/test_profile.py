import pytest

import rabbitz_rules as rr

ONE, IMMORTALS = ["normal-1/saw-2"], ["immortal-2/saw-2"] * 4


def earned(*orchards, profile=None, player=0, rules=None, **position):
    game = rr.Game.from_position({"turn": None, "orchards": orchards, **position}, rules)
    return set((profile or rr.Profile()).record(game, player))


def test_r37_any_finished_game_makes_a_robot_pilot():
    assert earned(ONE, [], mode="hunter") == {"robot_pilot"}
    with pytest.raises(rr.SetupError, match="finished"):
        rr.Profile().record(rr.Game(), 0)


def test_mission_impossible_is_a_normal_win_with_an_empty_orchard_shared_or_not():
    assert "mission_impossible" in earned([], [])
    assert "mission_impossible" not in earned(ONE, ONE * 2) | earned([], ONE, mode="hunter")


def test_immortal_invasion_needs_every_immortal_in_the_list_and_at_least_one():
    assert "immortal_invasion" in earned(IMMORTALS, []) & earned(IMMORTALS, mode="solo_hard")
    assert "immortal_invasion" not in earned(IMMORTALS[1:], []) | earned(IMMORTALS, mode="coop")
    mortal = rr.parse_rules("extends: base\ndeck: {remove: [{rabbit: immortal, count: all}]}")
    assert "immortal_invasion" not in earned([], [], rules=mortal)


def test_legend_is_solo_with_no_points():
    assert "legend" in earned([], mode="solo") & earned([], mode="solo_hard")
    assert "legend" not in earned(ONE, mode="solo") | earned([], mode="coop")


def test_versatile_pilot_spans_games_and_a_saved_profile():
    profile, robots = rr.Profile(), list(rr.load_rules().robots)
    assert not earned(ONE * 2, ONE, profile=profile, robots=robots[:2]) - {"robot_pilot"}
    for index in (1, 2, 3, 4, 4, 0):
        profile = rr.Profile.from_json(profile.to_json())
        new = earned(ONE, ONE * 2, profile=profile, robots=[robots[index], robots[index - 1]])
        assert new == ({"versatile_pilot"} if index == 0 else set())


def test_only_the_gift_is_claimed_by_hand():
    profile = rr.Profile()
    profile.claim("rabbitz_gift")
    with pytest.raises(rr.SetupError, match="by hand"):
        profile.claim("legend")
    assert profile.earned == ("rabbitz_gift",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 2}', "newer"), ('{"format": 1, "earned": 3}', "'earned'"), ("{", "truncated")],
)
def test_a_profile_that_cannot_be_opened_gives_the_cause(text, cause):
    with pytest.raises(rr.SaveError, match=cause):
        rr.Profile.from_json(text)
