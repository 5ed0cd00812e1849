"""Studies look for a card's plan. `make figures` tries all the cards in `clever/` at full size."""

import json
from pathlib import Path

import pytest
import yaml

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab.planning import search
from rabbitz_rules.lab.runs.cluster import Cluster

BASE, CLEVER = rr.load_rules(), Path(__file__).with_name("clever")
MOON = rr.load_rules(CLEVER / "moon.yaml")
SMALL = {"players": 3, "games": 50, "bot": "random"}


@pytest.fixture(scope="module", autouse=True)
def little_effort():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "EFFORT", search.EFFORT // 4)
        yield


def card(ranking, face):
    return next(card for card in ranking.cards if card.face == face)


def with_gadget(*abilities):
    deck = {"add": [{"rabbit": "normal-2", "weapon": "x", "count": 6}]}
    return BASE.extend({"weapons": {"x": {"abilities": list(abilities)}}, "deck": deck})


@pytest.fixture(scope="module")
def moon():
    return lab.rank(MOON, **SMALL)


def test_a_card_that_wins_with_the_worst_score_is_an_outlier_with_a_plan(moon):
    """Whoever never attacks has eleven RabbitZ in their Orchard well before the end."""
    pilot = card(moon, "broccoli")
    assert pilot.outlier and pilot.worth < 0 and pilot.wins > 0.9
    assert pilot.verdict == f"Too strong if you {pilot.plan}: it wins {pilot.wins:.0%} of games."
    assert [one.face for one in moon.cards if one.plan] == ["broccoli"]
    old, (new,) = (series.dots for series in moon._layout().charts[-1].series)
    assert new.value > max(dot.value for dot in old)


def test_the_search_is_the_same_on_two_of_dasks_processes(moon):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with (
        LocalCluster(n_workers=2, scheduler_kwargs={"dashboard": False}, **options) as local,
        Cluster(local.scheduler_address, print) as executor,
    ):
        assert lab.rank(MOON, executor=executor, jobs=2, **SMALL) == moon


def test_the_printed_lines_make_any_bot_play_so(moon):
    (listing,) = (part for part in moon._layout().parts if hasattr(part, "code"))
    planned = MOON.extend(yaml.safe_load("\n".join(listing.code)))
    study = lab.simulate(planned, players=3, games=10, bot="random")
    assert study.figure("robots", "broccoli", "wins").value == 1
    assert study.plans[0].text == study.plans[0].written == moon.plans[0].text


def test_a_designers_plan_is_tried_beside_the_studys_own():
    eager = MOON.extend({"robots": {"broccoli": {"plan": [{"always": "attack"}]}}})
    study = lab.compare(BASE, eager, **SMALL)
    (plan,) = study.b.plans
    assert plan.written == "attack whenever you can" != plan.text
    assert f"Broccoli is too strong if you {plan.text}: it wins" in study.verdict
    assert "This beat the plan on the card" in study._repr_html_()


def test_a_study_without_a_search_says_so(rabbitz):
    quick = "--games=30", "--players=5", "--bot=random", "--jobs=1", "--no-plans"
    study = json.loads(rabbitz("rank", CLEVER / "gardener.yaml", *quick, "--json")[1])
    assert study["unsearched"] == ["Broccoli"] and not any(c["plan"] for c in study["cards"])
    assert "may get more out of Broccoli" in rabbitz("rank", CLEVER / "gardener.yaml", *quick)[1]


def test_a_choice_that_changes_nothing_gets_no_plan():
    idle = {"when": "turn_start", "do": [{"one_of": [[{"roll": 1}], [{"roll": 1}]]}]}
    ranking = lab.rank(BASE.extend({"robots": {"broccoli": {"abilities": [idle]}}}), **SMALL)
    assert not ranking.plans and not card(ranking, "broccoli").outlier


NEVER = {"count": "my_hand", "at_least": 99}
CHARGE = [{"charge": "my_robot"}]


@pytest.mark.parametrize(
    ("abilities", "why"),
    [
        ([{"use_when": "action", "only_if": NEVER, "do": CHARGE}], "never had a chance to use it"),
        ([{"when": "turn_end", "only_if": NEVER, "do": CHARGE}], "nothing ever set off"),
        ([{"use_when": "action", "do": [{"lose": "me"}]}], "never found it worth using"),
    ],
)
def test_a_card_that_was_never_used_is_not_judged(abilities, why):
    ranking = lab.rank(with_gadget(*abilities), players=5, games=30, plans=False)
    gadget = card(ranking, "x")
    assert gadget.verdict.startswith("Not judged") and why in gadget.verdict
    assert not gadget.outlier and "Not judged: X." in ranking.verdict


def test_a_comparison_does_not_judge_it_either():
    study = lab.compare(
        BASE,
        with_gadget({"use_when": "action", "only_if": NEVER, "do": CHARGE}),
        plans=False,
        games=30,
        bot="random",
    )
    assert study.not_judged[0].startswith("X is not judged")


def test_a_study_shows_how_often_and_when_a_card_was_used():
    last = {"when": "turn_start", "only_if": {"during": "final_round"}, "do": [{"roll": 2}]}
    first = {"when": "setup", "do": [{"roll": 2}]}
    rules = BASE.extend({"robots": {"broccoli": {"abilities": [first, last]}}})
    early, late = lab.simulate(rules, players=5, games=4, bot="random").usage
    assert (early.ability, early.uses, early.early) == (1, 4, 4)
    assert (late.ability, late.uses, late.final) == (2, 4, 4)
