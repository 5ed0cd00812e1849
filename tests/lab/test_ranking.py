import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab.runs.statistics import Estimate
from rabbitz_rules.lab.studies import regression
from rabbitz_rules.lab.studies.verdicts import Evidence, Gap, verdict
from tests.support.planted.known import FILE, KNOWN, errors


@pytest.fixture(scope="module")
def ranking():
    return lab.rank(KNOWN, games=300, players=3, bot="random")


def test_planted_worths_are_recovered_and_twins_come_out_equal(ranking):
    found = errors(ranking)
    assert len(found) == 7 and all(abs(error) < 1.5 * margin < 0.5 for error, margin in found)
    worth = {card.face: card.worth for card in ranking.cards}
    assert worth["stone-1"] - worth["stone-4"] == pytest.approx(3, abs=0.35)


def test_worths_are_against_the_average_copy_of_the_family(ranking):
    for family in ("weapons", "rabbits", "robots"):
        cards = [card for card in ranking.cards if card.family == family]
        assert sum(card.worth * card.copies for card in cards) == pytest.approx(0, abs=0.01)
        assert [card.worth for card in cards] == sorted((c.worth for c in cards), reverse=True)


def test_what_cannot_be_ranked_is_named(ranking):
    assert any(caveat.endswith("apart: Anchor 9.") for caveat in ranking.caveats)
    solo = lab.rank(KNOWN, mode="solo_hard", games=60, bot="random")
    assert {card.family for card in solo.cards} == {"weapons", "robots"}
    assert any("RabbitZ are not ranked" in caveat for caveat in solo.caveats)
    few = lab.rank(games=5, bot="random")
    assert not few.cards and "needs at least" in few.verdict


def test_a_teams_worths_are_recovered_though_cards_are_looked_at_and_shuffled():
    peek = [{"look": {"take": 1, "from": "burrow"}}, {"shuffle": "burrow"}]
    draw = [{"move": {"from": "burrow", "to": "my_path"}}]
    teams = {"players": {"at_least": 4, "at_most": 4}, "teams": 2, "phase_1": draw}
    rules = KNOWN.extend(
        {
            "modes": {"pairs": teams},
            "rabbits": {"stone": {"add_abilities": [{"when": "drawn", "do": peek}]}},
            "deck": {"add": [{"rabbit": "anchor-9", "weapon": None, "initial": True}]},
        }
    )
    ranking = lab.rank(rules, mode="pairs", games=200, bot="random")
    worth = {card.face: card.worth for card in ranking.cards}
    assert worth["medal"] - worth["ribbon-1"] == pytest.approx(2, abs=0.5)
    assert worth["plain"] - worth["burdened"] == pytest.approx(3, abs=0.5)
    first = ranking.rows[:4]
    assert first[0]["lead"] == first[2]["lead"] == -first[1]["lead"]
    assert first[0]["lead"] == sum(row["points"] * (-1) ** (row["seat"] + 1) for row in first)


@pytest.mark.parametrize(("goal", "cost"), [("my_orchard", 3), ("discard", -1)])
def test_a_rabbit_that_turns_aside_counts_for_the_player_who_drew_it(goal, cost):
    aside = {"when": "about_to_enter", "do": [{"move": {"from": "this", "to": goal}}]}
    mole = {"rabbit": "mole-4", "weapon": "ribbon-1", "count": 2}
    rules = KNOWN.extend({"rabbits": {"mole": {"abilities": [aside]}}, "deck": {"add": [mole]}})
    worth = {
        card.face: card.worth
        for card in lab.rank(rules, games=200, bot="random", plans=False).cards
    }
    assert worth["stone-1"] - worth["mole-4"] == pytest.approx(cost, abs=0.5)


def test_games_that_a_card_wins_outright_are_counted():
    triumph = {"abilities": [{"when": "turn_start", "do": [{"win": "me"}]}]}
    ranking = lab.rank(
        KNOWN.extend({"robots": {"twin": triumph}}), games=40, bot="random", plans=False
    )
    assert any("won or lost 20 games outright" in caveat for caveat in ranking.caveats)


def test_a_card_that_winners_hold_is_not_therefore_worth_anything():
    """A player who never attacks wins no weapons, so whoever wins a Rosette leads by far."""
    bots = ["greedy", "tests.lab.test_ranking:Idle"]
    ranking = lab.rank(KNOWN, games=200, bot=bots)
    assert np.mean([row["lead"] for row in ranking.rows if "rosette" in row["weapons"]]) > 3
    (rosette,) = (card for card in ranking.cards if card.face == "rosette-1")
    assert rosette.low < -0.4 < rosette.high < 0.3


class Idle:
    def choose(self, seat):
        return "pass"


def test_a_new_card_is_held_against_the_old_ones(rabbitz):
    old = KNOWN.to_dict()
    old["weapons"]["medal"]["abilities"][0]["add"] = -1
    old["weapons"]["ribbon"]["tags"] = ["silk"]
    Path("old.json").write_text(json.dumps(old))
    command = "rank", FILE, "--against=old.json", "--games=300", "--bot=random", "--jobs=1"
    study = json.loads(rabbitz(*command, "--json")[1])
    fresh = {c["face"]: c["verdict"] for c in study["cards"] if c["status"] != "same"}
    assert fresh.keys() == {"medal", "ribbon-1"} and fresh["medal"].startswith("Too strong")
    assert study["verdict"].startswith("Outliers among the new and changed cards: Medal (too")


def judged(worth, error, wins=0.0, **more):
    """A weapon beside a Portal worth 0.5 and a Saw worth -0.5, which both win a third of games."""
    gaps = [
        Gap(
            name,
            Estimate(other, 0.01, 1000),
            Estimate(worth - other, error, 1000),
            Estimate(wins, 0.02, 1000),
        )
        for name, other in {"Portal": 0.5, "Saw": -0.5}.items()
    ]
    return verdict(Evidence("weapons", Estimate(worth, error, 1000), 1 / 3 + wins, gaps, **more))


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (judged(0.4, 0.1), "Fair: stronger than a Saw."),
        (judged(0.1, 0.05), "Fair: stronger than a Saw and weaker than a Portal."),
        (judged(0.4, 0.5), "Fair: it cannot be told from an old weapon."),
        (judged(0.5, 1), "Unclear, with a margin of ± 2.0: about 3,900 games would tell."),
        (judged(1, 0.2), "Too strong: it is worth 0.5 points more than any old weapon."),
        (judged(1, 0.2, judged=20), "Perhaps too strong: about 2,600 games would settle it."),
        (
            judged(-1, 0.1, plan="wait"),
            "Too weak even if you wait: it is worth 0.5 points less than any old weapon.",
        ),
        (
            judged(-9, 0.1, wins=0.5, plan="wait"),
            "Too strong if you wait: whoever gets one wins 83% of games.",
        ),
        (judged(-9, 0.1, lack_of_use="nobody used it"), "Not judged: nobody used it."),
        (judged(0, 0.1, lack_of_use="nobody used it"), "Not judged: nobody used it."),
        (
            judged(9, 0.1, lack_of_use="nobody used it"),
            "Too strong: it is worth 8.5 points more than any old weapon.",
        ),
    ],
)
def test_verdicts(found, text):
    assert found.text == text and (found.kind == "outlier") == text.startswith("Too")


def test_the_headline_names_a_card_in_doubt_and_the_games_that_would_settle_it():
    brute = {"rabbit": "normal-20", "weapon": "saw-2"}
    rules = rr.load_rules().extend({"deck": {"add": [brute]}})
    headline = lab.rank(rules, games=40, players=3, bot="random").verdict
    wanted = r"In doubt: Normal RabbitZ 20 \(too harmful\)\. About [\d,]+ games would settle it\."
    assert re.fullmatch(wanted, headline)


@pytest.mark.parametrize("teams", [1, 3])
def test_the_intervals_cover_though_skill_decides_what_a_team_gets(teams):
    """Skilled teams lead, and also trade poor cards for the best, so plain counts mislead."""
    rng, copies, games = np.random.default_rng(1), np.array([6, 3, 2, 1]), 80
    shares, effects = copies / copies.sum(), np.array([0.0, 1, -1, 2])
    truth, covered = effects - shares @ effects, 0
    for _ in range(250):
        skill = rng.integers(0, 2, (games, teams, 1))
        chance = rng.multinomial(6, shares, (games, teams)) - 6 * shares
        got = chance + skill * np.array([-1, 0, 0, 1])
        merit = got @ effects[:, None] + 4 * skill + rng.normal(0, 3, skill.shape)
        lead = (teams * merit - merit.sum(1, keepdims=True)) / (teams - 1) if teams > 1 else merit
        table = np.concatenate([lead, lead / 10, got, chance], axis=2).reshape(games, -1)
        found = regression.worths(
            table, {"weapons": Counter(dict(zip("abcd", copies, strict=True)))}
        )
        assert found["weapons", "a"].wins.error == pytest.approx(
            found["weapons", "a"].points.error / 10
        )
        intervals = [worth.points.interval for worth in found.values()]
        covered += sum(
            low < true < high for (low, high), true in zip(intervals, truth, strict=True)
        )
    assert 935 <= covered <= 970
