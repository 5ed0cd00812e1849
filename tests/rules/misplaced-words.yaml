# The cases of test_misplaced_words.py. Each gives an `ability`, or just the `steps` of an action,
# on a weapon unless `under` says otherwise. `<wrong|right>` marks the spot that is wrong, and
# `says` is part of the message: the reason for a refusal, or the word that would work.

refused:
  victims before the attack is over:
    ability: "{when: <about_to_attack|after_attack>, only_if: {count: victims, exactly: 1}, do: [charge: my_robot]}"
    says: "'after_attack'"
  an elimination in a hand:
    ability: "{when: eliminated, from: <my_hand|my_path>, do: [charge: my_robot]}"
    says: Name a path
  from for a card that leaves:
    ability: "{when: leaves, <from|zone>: my_path, do: [charge: my_robot]}"
    says: "write 'zone'"
  two weapons that move a card:
    under: rabbits
    ability: "{forbid: <move|hit>, of: this, except_by: two_weapons}"
    says: "'hit' and 'eliminate'"
  the backs of a whole zone:
    steps: "choose: {from: discard}, resolve: {trigger: eliminated, of: <discard|those>, side: rabbit}"
    says: "of: those"
  those before any pick:
    steps: "<|choose: {from: my_path}, >move: {from: those, to: discard}"
    says: "those"
  those in a passive:
    under: rabbits
    ability: "{change: strength, add: {count: <those|my_hand>}}"
    says: "those"
  unless on an ability:
    ability: "{use_when: action, <unless|only_if>: {during: final_round}, do: [charge: my_robot]}"
    says: "only_if: {not"
  a weapon that is played once it has left:
    ability: "{<use_when|when>: leaves, zone: my_hand, card: {is: this}, do: [charge: my_robot]}"
    says: "Write 'when'"
  those as a destination:
    steps: "choose: {from: my_path}, move: {from: my_hand, to: <those|discard>}"
    says: "those"
  a weapon among unseen those:
    steps: "<choose|look>: {from: rival_hand}, move: {from: those, where: {is: saw}, to: discard}"
    says: "hidden"
  choose from the Burrow:
    steps: "<choose|look>: {from: burrow}, move: {from: those, to: discard}"
    says: "Burrow"
  swap within the Burrow:
    steps: "<swap: [{from: burrow}, {from: burrow}]|swap: [{from: my_path}, {from: burrow}]>"
    says: Only one of the two picks
  swap with one pick:
    steps: "swap: [{from: my_path}<|, {from: rival_path}>]"
    says: "two"
  swap with three picks:
    steps: "swap: [{from: my_path}, {from: rival_path}<, {from: my_hand}|>]"
    says: "two"
  highest in the Burrow:
    steps: "mark: {counter: fuse, of: me, set: {highest: strength, of: <burrow|my_path>}}"
    says: "Burrow"
  highest of nothing:
    steps: "mark: {counter: fuse, of: me, set: {highest: strength<|, of: my_path>}}"
    says: "of"
  power in a rival's hand:
    steps: "mark: {counter: fuse, of: me, set: {total: power, of: <rival_hand|my_hand>}}"
    says: "hidden"
  power on a path:
    steps: "mark: {counter: fuse, of: me, set: {lowest: <power|strength>, of: my_path}}"
    says: "hidden"
  a filter on players:
    steps: "mark: {counter: fuse, of: me, set: {count: <players|my_path>, where: {is: normal}}}"
    says: "where"
  two amounts in one:
    steps: "mark: {counter: fuse, of: me, set: {count: my_path<, stat: score|>}}"
    says: "one"
  arithmetic on nothing:
    steps: "mark: {counter: fuse, of: me, set: {<|count: my_path, >times: 2}}"
    says: "amount"
  a stat in a passive:
    under: robots
    ability: "{change: hand_limit, add: <{stat: score}|{count: my_orchard}>}"
    says: "passive"
  a stat in a passive's condition:
    under: robots
    ability: "{change: draws, add: 1, only_if: {<stat: score|count: my_orchard>, at_least: 3}}"
    says: "passive"
  a stat in a granted passive:
    steps: "grant: {to: me, abilities: [{change: score, add: <{stat: hand_limit}|1>}]}"
    says: "passive"
  their stat outside a for:
    steps: "mark: {counter: fuse, of: me, set: {stat: score, of: <them|me>}}"
    says: "for"
  a stat of a zone:
    steps: "mark: {counter: fuse, of: me, set: {stat: score, of: <my_path|me>}}"
    says: "me"
  a card's stat of a player:
    steps: "mark: {counter: fuse, of: me, set: {stat: <strength|score>}}"
    says: "strength"
  happened with another trigger's key:
    steps: "mark: {counter: fuse, of: me, set: {happened: <after_pass|after_attack>, by: robot}}"
    says: "by"
  a roll before any die:
    steps: "<|roll: 6, >mark: {counter: fuse, of: me, set: {total: roll}}"
    says: "roll"
  a roll of a zone:
    steps: "roll: 6, mark: {counter: fuse, of: me, set: {total: roll<, of: my_path|>}}"
    says: "of"
  the strongest of the Burrow:
    steps: "move: {from: <burrow|my_path>, pick: strongest, to: discard}"
    says: "Burrow"
  both most and least:
    steps: "{for: one_rival, with_most: {count: their_hand}<, with_least: {count: their_path}|>, do: [drain: their_robot]}"
    says: "with_"
  the most of one player:
    steps: "{for: <next_player|each_player>, with_most: {count: their_hand}, do: [drain: their_robot]}"
    says: "one player"
  the Burrow end of a hand:
    steps: "move: {from: <my_hand|my_path>, where: {at: burrow_end}, to: discard}"
    says: "path"
  ahead in an Orchard:
    steps: "move: {from: <my_orchard|my_path>, where: {ahead_of: {is: leader}}, to: discard}"
    says: "path"
  attack strength of some cards:
    under: robots
    ability: "{change: attack_strength, add: 1, <where: {is: normal}|by: saw>}"
    says: "where"
  by on another stat:
    under: robots
    ability: "{change: <hand_limit|attack_strength>, add: 1, by: robot}"
    says: "by"
  an attack by something else:
    steps: "attack: <portal|weapon>"
    says: "weapon"
  resolving the Burrow:
    steps: "resolve: {trigger: eliminated, of: <burrow|my_path>}"
    says: "Burrow"
  a counter that is not declared:
    steps: "mark: {counter: <fuze|fuse>, of: me, add: 1}"
    says: "Did you mean 'fuse'"
  reading a counter that is not declared:
    steps: "mark: {counter: fuse, of: me, set: {counter: <fuze|fuse>, of: my_path}}"
    says: "Did you mean 'fuse'"
  having a counter that is not declared:
    steps: "eliminate: {from: my_path, where: {has: <fuze|fuse>}}"
    says: "Did you mean 'fuse'"
  a mark that adds and sets:
    steps: "mark: {counter: fuse, of: me, add: 1<, set: 2|>}"
    says: "only one"
  a mark that does neither:
    steps: "mark: {counter: fuse, of: me<|, add: 1>}"
    says: "add"
  a filter on a player's counter:
    steps: "mark: {counter: fuse, of: <me|my_path>, where: {is: normal}, add: 1}"
    says: "where"
  marking them outside a for:
    steps: "mark: {counter: fuse, of: <them|me>, add: 1}"
    says: "for"
  marking the Burrow:
    steps: "mark: {counter: fuse, of: <burrow|my_path>, add: 1}"
    says: "Burrow"
  marking a pilot as a card:
    under: robots
    ability: "{when: turn_start, do: [mark: {counter: fuse, of: <this|me>, add: 1}]}"
    says: "this"
  a mark that shows a rival's weapon:
    steps: "mark: {counter: fuse, of: rival_hand, where: {is: <shield|normal>}, add: 1}"
    says: "hidden"
  a grant that shows a rival's weapon:
    steps: "grant: {to: rival_hand, where: {is: <shield|normal>}, abilities: [{change: power, add: -1}]}"
    says: "hidden"
  a grant to them outside a for:
    steps: "grant: {to: <them|me>, abilities: [{change: score, add: 1}]}"
    says: "for"
  a grant to the Burrow:
    steps: "grant: {to: <burrow|my_path>, abilities: [{change: strength, add: 1}]}"
    says: "Burrow"
  a filter on a grant to a player:
    steps: "grant: {to: me<, where: {is: normal}|>, abilities: [{change: score, add: 1}]}"
    says: "where"
  a granted ability that is itself wrong:
    steps: "grant: {to: me, abilities: [{when: turn_end, do: [drain: <their_robot|my_robot>]}]}"
    says: "for"
  their area outside a for:
    steps: "move: {from: <their_area|all_areas>, to: discard}"
    says: "for"
  a pilot in an area:
    under: robots
    ability: "{<in: area, |>change: hand_limit, add: 1}"
    says: "in"
  a house rule in an Orchard:
    under: house_rules
    ability: "{<in: orchard, |>change: hand_limit, add: 1}"
    says: "in"
  eliminating a laid card:
    steps: "eliminate: {from: <all_areas|all_paths>}"
    says: "path"
  the bottom of a path:
    steps: "move: {from: my_orchard, to: <my_path|burrow>, put: bottom}"
    says: "Burrow"
  the Robot end of the Burrow:
    steps: "move: {from: my_path, to: burrow, put: <robot_end|bottom>}"
    says: "path"
  a look at a path:
    steps: "look: {from: <my_path|rival_hand>}"
    says: "hand"
  a look that searches the Burrow:
    steps: "look: {from: burrow<, where: {is: leader}|>}"
    says: "Burrow"
  shuffling a path:
    steps: "shuffle: <my_path|burrow>"
    says: "burrow"
  from on a turn trigger:
    under: robots
    ability: "{when: <turn_start|enters>, from: burrow, do: [drain: my_robot]}"
    says: "from"
  cancelling what has happened:
    ability: "{use_when: <after_play|about_to_play>, actor: rival, do: [cancel]}"
    says: "about_to_"
  cancelling an entry:
    ability: "{use_when: <about_to_enter|about_to_be_eliminated>, do: [cancel]}"
    says: "about_to_"
  cancelling an action:
    steps: "<cancel|act_again>"
    says: "about_to_"
  a later cancel in a grant:
    ability: "{use_when: about_to_play, do: [grant: {to: me, abilities: [{when: <turn_end|about_to_attack>, do: [cancel]}]}]}"
    says: "about_to_"
  the card of an attack:
    under: robots
    ability: "{when: about_to_attack, <card: {is: saw}|by: saw>, do: [drain: my_robot]}"
    says: "card"
  the card of a charge:
    under: robots
    ability: "{when: charged, do: [move: {from: <that|my_path>, to: discard}]}"
    says: "that"
  an actor on a passive:
    under: robots
    ability: "{change: draws, add: 1<, actor: rival|>}"
    says: "actor"
  a ban on charging some cards:
    under: rabbits
    ability: "{forbid: charge<, where: {is: normal}|>}"
    says: "where"
  the score of some cards:
    under: robots
    ability: "{change: <score|points>, add: 1, where: {is: normal}}"
    says: "where"
  their win outside a for:
    steps: "win: <them|me>"
    says: "for"
  their loss outside a for:
    steps: "lose: <them|me>"
    says: "for"

idle:
  an offer of two of one card:
    steps: "charge: my_robot, may: [move: {from: this, take: <2|1>, to: my_hand}]"
    says: "'this' is one card"
  a passive that waits on a path for an Orchard:
    under: rabbits
    ability: "{change: robot_strength, add: -1, <only_if: {count: my_orchard, where: {is: this}, at_least: 1}|in: orchard>}"
    says: "in: orchard"
  a trigger that waits on a path for the discard pile:
    under: rabbits
    ability: "{when: turn_start, <only_if: {count: discard, where: {is: this}, at_least: 1}|in: discard>, do: [drain: my_robot]}"
    says: "in: discard"
  silencing a hand:
    under: rabbits
    ability: "{forbid: <activate, of: my_hand, where: {is: shield}|play>}"
    says: "forbid: play"
  a card that nothing lays:
    ability: "{<in: area, |>change: path_length, add: 1}"
    says: "my_area"
  a weapon in an Orchard:
    ability: "{in: <orchard|discard>, change: hand_limit, add: 1}"
    says: "Orchard"
  a passive that is never used up:
    steps: "grant: {to: me, until: <used|turn_end>, abilities: [{change: score, add: 1}]}"
    says: "used"
  a granted setup:
    steps: "grant: {to: me, abilities: [{when: <setup|turn_start>, do: [drain: my_robot]}]}"
    says: "setup"
  a grant that ends before its turn starts:
    steps: "grant: {to: me, until: <next_turn_start|used>, abilities: [{when: turn_start, do: [drain: my_robot]}]}"
    says: "next_turn_end"
  a grant that ends with this turn and waits for the next:
    steps: "grant: {to: me, until: <turn_end|used>, abilities: [{when: turn_start, do: [drain: my_robot]}]}"
    says: "next_turn_end"
  a step after an ending:
    steps: "<end_game, drain: my_robot|drain: my_robot, end_game>"
    says: "end"
  a repeat of 0:
    steps: "{repeat: <0|2>, do: [drain: my_robot]}"
    says: "0"
  adding 0:
    steps: "mark: {counter: fuse, of: me, add: <0|1>}"
    says: "0"
  a token that the supply lacks:
    steps: "move: {from: supply, where: {is: <leader|normal>}, to: my_path}"
    says: "supply"
  a partner without teams:
    steps: "move: {from: my_path, to: <partner_path|rival_path>}"
    says: "teams"
  each partner without teams:
    steps: "{for: <each_partner|each_rival>, do: [drain: their_robot]}"
    says: "teams"
  a rival's action:
    ability: "{use_when: <action|after_pass>, actor: rival, do: [drain: my_robot]}"
    says: "action"
  the play of a card that is never played:
    under: robots
    ability: "{when: after_play, card: {is: <saw|portal>}, do: [drain: my_robot]}"
    says: "attack"
  a card that bounces for ever:
    under: rabbits
    ability: "{when: enters, <|from: burrow, >do: [move: {from: this, to: rival_path}]}"
    says: "once_per"
