"""What the studies say of side cards, and of cards that are laid face down."""

import rabbitz_rules as rr
from rabbitz_rules import lab

RULES = rr.parse_rules("""
    extends: base
    side_cards:
      crown: {abilities: [{in: {pile: role}, when: game_end, do: [win: me]}]}
      cap: {}
    piles:
      roles: {seen_by: nobody, cards: {crown: 1, cap: 1}}
      role: {each: player, seen_by: owner}
    house_rules:
      casting: {abilities: [{when: setup, do: [move: {from: {pile: roles}, to: {pile: role}}]}]}
""")


def test_side_cards_have_their_holders_results_and_are_no_rabbits():
    study = lab.simulate(RULES, games=6, players=2, bot="random")
    wins = {name: study.figure("side_cards", name, "wins").value for name in RULES.side_cards}
    assert wins == {"crown": 1, "cap": 0}
    assert {f.group for f in study.figures if f.subject in RULES.side_cards} == {"side_cards"}


def test_a_ranking_says_why_it_leaves_side_cards_out():
    ranking = lab.rank(RULES, games=90, players=2, bot="random", plans=False)
    assert any("Crown and Cap" in caveat for caveat in ranking.caveats)


def test_laying_a_card_face_down_counts_as_a_use():
    lay = {"use_when": "action", "do": [{"move": {"from": "this", "to": {"pile": "role"}}}]}
    rules = RULES.extend({"weapons": {"portal": {"abilities": [lay]}}})
    (row,) = (
        row for row in lab.simulate(rules, games=6, bot="random").usage if row.card == "portal"
    )
    assert 0 < row.uses <= row.offered
