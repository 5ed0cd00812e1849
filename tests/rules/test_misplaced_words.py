"""A word that means nothing where it stands is refused, and an idle ability gets a warning.

Each case marks the one spot that is wrong as `<wrong|right>`. With the right half the file must
load without a warning, so no case can pass for some other reason.
"""

import re

import pytest

import rabbitz_rules as rr

FILE = """\
extends: base
counters: {{fuse: {{name: Fuse}}}}
supply: {{normal-1/saw-2: 2}}
deck: {{add: [{cards}]}}
{family}:
  probe:
    abilities:
      - {{when: turn_end, do: [mark: {{counter: fuse, of: my_path, add: 1}}]}}
      - {ability}
"""
LINE = 9
CARDS = {
    "rabbits": "{rabbit: probe-2, weapon: saw-2}",
    "weapons": "{rabbit: normal-2, weapon: probe-2}",
}
SPOT = re.compile(r"<(.*?)\|(.*?)>")


def halves(text):
    """The wrong text and the right one."""
    assert SPOT.search(text)
    return SPOT.sub(r"\1", text), SPOT.sub(r"\2", text)


def written(family, ability):
    return FILE.format(family=family, ability=ability, cards=CARDS.get(family, ""))


def action(steps):
    return "weapons", f"{{use_when: action, do: [{steps}]}}"


def reading(amount, before=""):
    return action(f"{before}mark: {{counter: fuse, of: me, set: {amount}}}")


def granting(keys, ability):
    return action(f"grant: {{{keys}, abilities: [{ability}]}}")


POINT = "{change: score, add: 1}"
DRAIN = "do: [drain: my_robot]"
REFUSED = {
    "those before any pick": (action("<|choose: {from: my_path}, >move: {from: those, to: discard}"), "those"),
    "those in a passive": (("rabbits", "{change: strength, add: {count: <those|my_hand>}}"), "those"),
    "those as a destination": (action("choose: {from: my_path}, move: {from: my_hand, to: <those|discard>}"), "those"),
    "a weapon among unseen those": (action("<choose|look>: {from: rival_hand}, move: {from: those, where: {is: saw}, to: discard}"), "hidden"),
    "choose from the Burrow": (action("<choose|look>: {from: burrow}, move: {from: those, to: discard}"), "Burrow"),
    "swap with the Burrow": (action("swap: [{from: my_path}, {from: <burrow|rival_path>}]"), "Burrow"),
    "swap with one pick": (action("swap: [{from: my_path}<|, {from: rival_path}>]"), "two"),
    "swap with three picks": (action("swap: [{from: my_path}, {from: rival_path}<, {from: my_hand}|>]"), "two"),
    "highest in the Burrow": (reading("{highest: strength, of: <burrow|my_path>}"), "Burrow"),
    "highest of nothing": (reading("{highest: strength<|, of: my_path>}"), "of"),
    "power in a rival's hand": (reading("{total: power, of: <rival_hand|my_hand>}"), "hidden"),
    "power on a path": (reading("{lowest: <power|strength>, of: my_path}"), "hidden"),
    "a filter on players": (reading("{count: <players|my_path>, where: {is: normal}}"), "where"),
    "two amounts in one": (reading("{count: my_path<, stat: score|>}"), "one"),
    "arithmetic on nothing": (reading("{<|count: my_path, >times: 2}"), "amount"),
    "a stat in a passive": (("robots", "{change: hand_limit, add: <{stat: score}|{count: my_orchard}>}"), "passive"),
    "a stat in a passive's condition": (("robots", "{change: draws, add: 1, only_if: {<stat: score|count: my_orchard>, at_least: 3}}"), "passive"),
    "a stat in a granted passive": (granting("to: me", "{change: score, add: <{stat: hand_limit}|1>}"), "passive"),
    "their stat outside a for": (reading("{stat: score, of: <them|me>}"), "for"),
    "a stat of a zone": (reading("{stat: score, of: <my_path|me>}"), "me"),
    "a card's stat of a player": (reading("{stat: <strength|score>}"), "strength"),
    "happened with another trigger's key": (reading("{happened: <after_pass|after_attack>, by: robot}"), "by"),
    "a roll before any die": (reading("{total: roll}", "<|roll: 6, >"), "roll"),
    "a roll of a zone": (reading("{total: roll<, of: my_path|>}", "roll: 6, "), "of"),
    "the strongest of the Burrow": (action("move: {from: <burrow|my_path>, pick: strongest, to: discard}"), "Burrow"),
    "both most and least": (action("{for: one_rival, with_most: {count: their_hand}<, with_least: {count: their_path}|>, do: [drain: their_robot]}"), "with_"),
    "the most of one player": (action("{for: <next_player|each_player>, with_most: {count: their_hand}, do: [drain: their_robot]}"), "one player"),
    "the Burrow end of a hand": (action("move: {from: <my_hand|my_path>, where: {at: burrow_end}, to: discard}"), "path"),
    "ahead in an Orchard": (action("move: {from: <my_orchard|my_path>, where: {ahead_of: {is: leader}}, to: discard}"), "path"),
    "attack strength of some cards": (("robots", "{change: attack_strength, add: 1, <where: {is: normal}|by: saw>}"), "where"),
    "by on another stat": (("robots", "{change: <hand_limit|attack_strength>, add: 1, by: robot}"), "by"),
    "an attack by something else": (action("attack: <portal|weapon>"), "weapon"),
    "resolving the Burrow": (action("resolve: {trigger: eliminated, of: <burrow|my_path>}"), "Burrow"),
    "a counter that is not declared": (action("mark: {counter: <fuze|fuse>, of: me, add: 1}"), "Did you mean 'fuse'"),
    "reading a counter that is not declared": (reading("{counter: <fuze|fuse>, of: my_path}"), "Did you mean 'fuse'"),
    "having a counter that is not declared": (action("eliminate: {from: my_path, where: {has: <fuze|fuse>}}"), "Did you mean 'fuse'"),
    "a mark that adds and sets": (action("mark: {counter: fuse, of: me, add: 1<, set: 2|>}"), "only one"),
    "a mark that does neither": (action("mark: {counter: fuse, of: me<|, add: 1>}"), "add"),
    "a filter on a player's counter": (action("mark: {counter: fuse, of: <me|my_path>, where: {is: normal}, add: 1}"), "where"),
    "marking them outside a for": (action("mark: {counter: fuse, of: <them|me>, add: 1}"), "for"),
    "marking the Burrow": (action("mark: {counter: fuse, of: <burrow|my_path>, add: 1}"), "Burrow"),
    "marking a pilot as a card": (("robots", "{when: turn_start, do: [mark: {counter: fuse, of: <this|me>, add: 1}]}"), "this"),
    "a mark that shows a rival's weapon": (action("mark: {counter: fuse, of: rival_hand, where: {is: <shield|normal>}, add: 1}"), "hidden"),
    "a grant that shows a rival's weapon": (granting("to: rival_hand, where: {is: <shield|normal>}", "{change: power, add: -1}"), "hidden"),
    "a grant to them outside a for": (granting("to: <them|me>", POINT), "for"),
    "a grant to the Burrow": (granting("to: <burrow|my_path>", "{change: strength, add: 1}"), "Burrow"),
    "a filter on a grant to a player": (granting("to: me<, where: {is: normal}|>", POINT), "where"),
    "a granted ability that is itself wrong": (granting("to: me", "{when: turn_end, do: [drain: <their_robot|my_robot>]}"), "for"),
    "their area outside a for": (action("move: {from: <their_area|all_areas>, to: discard}"), "for"),
    "a pilot in an area": (("robots", "{<in: area, |>change: hand_limit, add: 1}"), "in"),
    "a house rule in an Orchard": (("house_rules", "{<in: orchard, |>change: hand_limit, add: 1}"), "in"),
    "eliminating a laid card": (action("eliminate: {from: <all_areas|all_paths>}"), "path"),
    "the bottom of a path": (action("move: {from: my_orchard, to: <my_path|burrow>, put: bottom}"), "Burrow"),
    "the Robot end of the Burrow": (action("move: {from: my_path, to: burrow, put: <robot_end|bottom>}"), "path"),
    "a look at a path": (action("look: {from: <my_path|rival_hand>}"), "hand"),
    "a look that searches the Burrow": (action("look: {from: burrow<, where: {is: leader}|>}"), "Burrow"),
    "shuffling a path": (action("shuffle: <my_path|burrow>"), "burrow"),
    "from on a turn trigger": (("robots", f"{{when: <turn_start|enters>, from: burrow, {DRAIN}}}"), "from"),
    "cancelling what has happened": (("weapons", "{use_when: <after_play|about_to_play>, actor: rival, do: [cancel]}"), "about_to_"),
    "cancelling an entry": (("weapons", "{use_when: <about_to_enter|about_to_be_eliminated>, do: [cancel]}"), "about_to_"),
    "cancelling an action": (action("<cancel|act_again>"), "about_to_"),
    "a later cancel in a grant": (("weapons", "{use_when: about_to_play, do: [grant: {to: me, abilities: [{when: <turn_end|about_to_attack>, do: [cancel]}]}]}"), "about_to_"),
    "the card of an attack": (("robots", f"{{when: about_to_attack, <card: {{is: saw}}|by: saw>, {DRAIN}}}"), "card"),
    "the card of a charge": (("robots", "{when: charged, do: [move: {from: <that|my_path>, to: discard}]}"), "that"),
    "an actor on a passive": (("robots", "{change: draws, add: 1<, actor: rival|>}"), "actor"),
    "a ban on charging some cards": (("rabbits", "{forbid: charge<, where: {is: normal}|>}"), "where"),
    "the score of some cards": (("robots", "{change: <score|points>, add: 1, where: {is: normal}}"), "where"),
    "their win outside a for": (action("win: <them|me>"), "for"),
    "their loss outside a for": (action("lose: <them|me>"), "for"),
}  # fmt: skip

# The second item is the word that would work, which the warning must name.
IDLE = {
    "a passive that waits on a path for an Orchard": (("rabbits", "{change: robot_strength, add: -1, <only_if: {count: my_orchard, where: {is: this}, at_least: 1}|in: orchard>}"), "in: orchard"),
    "a trigger that waits on a path for the discard pile": (("rabbits", f"{{when: turn_start, <only_if: {{count: discard, where: {{is: this}}, at_least: 1}}|in: discard>, {DRAIN}}}"), "in: discard"),
    "silencing a hand": (("rabbits", "{forbid: <activate, of: my_hand, where: {is: shield}|play>}"), "forbid: play"),
    "a card that nothing lays": (("weapons", "{<in: area, |>change: path_length, add: 1}"), "my_area"),
    "a weapon in an Orchard": (("weapons", "{in: <orchard|discard>, change: hand_limit, add: 1}"), "Orchard"),
    "a passive that is never used up": (granting("to: me, until: <used|turn_end>", POINT), "used"),
    "a granted setup": (granting("to: me", f"{{when: <setup|turn_start>, {DRAIN}}}"), "setup"),
    "a grant that ends before its turn starts": (granting("to: me, until: <next_turn_start|used>", f"{{when: turn_start, {DRAIN}}}"), "next_turn_end"),
    "a grant that ends with this turn and waits for the next": (granting("to: me, until: <turn_end|used>", f"{{when: turn_start, {DRAIN}}}"), "next_turn_end"),
    "a step after an ending": (action("<end_game, drain: my_robot|drain: my_robot, end_game>"), "end"),
    "a repeat of 0": (action(f"{{repeat: <0|2>, {DRAIN}}}"), "0"),
    "adding 0": (action("mark: {counter: fuse, of: me, add: <0|1>}"), "0"),
    "a token that the supply lacks": (action("move: {from: supply, where: {is: <leader|normal>}, to: my_path}"), "supply"),
    "a partner without teams": (action("move: {from: my_path, to: <partner_path|rival_path>}"), "teams"),
    "each partner without teams": (action("{for: <each_partner|each_rival>, do: [drain: their_robot]}"), "teams"),
    "a rival's action": (("weapons", f"{{use_when: <action|after_pass>, actor: rival, {DRAIN}}}"), "action"),
    "the play of a card that is never played": (("robots", f"{{when: after_play, card: {{is: <saw|portal>}}, {DRAIN}}}"), "attack"),
    "a card that bounces for ever": (("rabbits", "{when: enters, <|from: burrow, >do: [move: {from: this, to: rival_path}]}"), "once_per"),
}  # fmt: skip


@pytest.mark.parametrize(("place", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_word_that_means_nothing_is_refused_with_the_reason(place, reason):
    wrong, right = halves(written(*place))
    assert rr.parse_rules(right).warnings == ()
    with pytest.raises(rr.RulesError) as refusal:
        rr.parse_rules(wrong)
    (problem,) = refusal.value.problems
    assert problem.line == LINE and reason in problem.message


@pytest.mark.parametrize(("place", "cure"), IDLE.values(), ids=IDLE)
def test_an_ability_that_can_never_do_anything_gets_a_warning(place, cure):
    wrong, right = halves(written(*place))
    assert rr.parse_rules(right).warnings == ()
    (warning,) = rr.parse_rules(wrong).warnings
    assert warning.line == LINE and cure in warning.message


def test_a_counter_that_nothing_gives_gets_a_warning():
    ability = "{when: turn_end, do: [eliminate: {from: my_path, where: {has: dent}}]}"
    text = written("robots", ability).replace("{fuse:", "{dent: {}, fuse:")
    (warning,) = rr.parse_rules(text).warnings
    assert warning.line == LINE and "mark" in warning.message


MODE = "modes: {{pairs: {{{}, phase_1: [move: {{from: burrow, to: my_path}}]}}}}"


@pytest.mark.parametrize(
    ("section", "reason"),
    [
        (MODE.format("players: {at_least: <3|4>, at_most: <3|4>}, teams: 2"), "teams"),
        (MODE.format("players: {at_least: 4, at_most: 4}, teams: <1|2>"), "2"),
        ("modes: {coop: {<teams: 2|name: Together>}}", "teams"),
        ("supply: {<nromal|normal>-1: 2}", "Did you mean 'normal'"),
        ("supply: {normal-1/<sow|saw>-2: 2}", "Did you mean 'saw'"),
        ("supply: {normal<|-1>: 2}", "normal-"),
    ],
)
def test_faulty_teams_and_tokens_are_refused(section, reason):
    wrong, right = halves(f"extends: base\n{section}")
    assert rr.parse_rules(right).warnings == ()
    with pytest.raises(rr.RulesError) as refusal:
        rr.parse_rules(wrong)
    (problem,) = refusal.value.problems
    assert problem.line == 2 and reason in problem.message
