# For test_true_text.py: what a table must be told, with an ability that needs each thing said.
A swap with a rival is with one, and nothing enters:
  - weapons: {use_when: action, do: [swap: [{take: all, from: my_hand}, {take: all, from: rival_hand}]]}
    text: Play as your action. Swap your hand with a rival's hand.
  - weapons: {use_when: action, do: [{swap: [{from: all_paths}, {from: burrow}], to: discard}]}
    text: Play as your action. Discard a RabbitZ from any path, and put the top card of the Burrow in its place. The new card does not count as entering.

What a table takes for granted is said once, or not at all:
  - rabbits: {when: turn_end, only_if: {total: strength, of: this, at_most: 3}, do: [grant: {to: this, abilities: [{change: strength, add: 1}]}]}
    text: At the end of your turn, if it is on your path and its strength is 3 or less, it gains 1 strength.
  - rabbits: {in: orchard, when: game_end, only_if: {charged: my_robot}, do: [grant: {to: this, abilities: [{change: points, set: 0}]}]}
    text: At the end of the game, if it is in your Orchard and your Robot is charged, it is worth 0 negative points.
  - rabbits: {change: points, set: 0, only_if: {during: game_end}}
    text: At the end of the game, it is worth 0 negative points.
  - robots: {use_when: action, do: [{for: one_rival, do: [move: {from: my_hand, to: their_hand}]}]}
    text: As your action, give a card from your hand to a rival.
  - house_rules: {when: game_start, do: [{for: each_rival, do: [drain: their_robot]}]}
    text: "Before the first turn, the first player does this: discharge each rival's Robot."

Attacks and eliminations are told apart:
  - weapons: {forbid: hit, by: this}
    text: It cannot be used in an attack.
  - robots: {change: robot_strength, set: 5, only_if: {count: targets, at_least: 2}}
    text: If your super attack targets at least two RabbitZ, your Robot has strength 5.
  - robots: {when: eliminated, from: rival_path, by: weapon, do: [charge: my_robot]}
    text: When you eliminate a RabbitZ on a rival's path with a weapon or a gadget before the final round, charge your Robot.
  - rabbits: {when: about_to_be_eliminated, from: my_path, by: robot, do: [cancel]}
    text: When it would be eliminated on your path by a Robot, spare it.
  - rabbits: {when: eliminated, actor: me, from: my_path, do: [act_again]}
    text: When you eliminate it on your path, gain an extra action.

A player who chooses another stays "they":
  - robots:
      when: after_pass
      do: [{for: next_player, chooser: them, do: [{for: each_player, with_most: {count: their_path}, do: [drain: their_robot]}]}]
    text: After you pass, the next player must choose the player with the most RabbitZ on their path, then discharge that player's Robot.

A play that has begun is not one that is done:
  - robots: {when: turn_end, only_if: {happened: about_to_play, at_least: {happened: after_play, plus: 1}}, do: [charge: my_robot]}
    text: At the end of your turn, if the number of times you have begun to play a card this turn is greater than the number of times you have already played a card this turn, charge your Robot.
  - weapons: {use_when: action, do: [grant: {to: me, until: used, abilities: [{when: after_play, do: [act_again]}]}]}
    text: Play as your action. After the next time you play a card, gain an extra action.

The player orders the cards that go to one path:
  - weapons: {use_when: free_action, do: [move: {take: all, from: my_path, to: my_path}]}
    text: Play in your turn, without using an action. Put your path in any order.
  - robots: {when: after_pass, do: [move: {take: 2, from: burrow, to: my_path}]}
    text: After you pass, place the top two cards of the Burrow on your path, in any order.

All the strongest are those that tie:
  - robots: {when: after_pass, do: [move: {take: all, pick: strongest, from: my_path, to: my_path}]}
    text: After you pass, move the strongest RabbitZ on your path and all that tie with it to the start of your path, in any order.

A weapon that goes to a path or an Orchard is turned over:
  - weapons: {use_when: action, do: [move: {from: this, to: my_path}]}
    text: Play as your action. Place this card on your path, RabbitZ side up.
  - robots: {when: after_pass, do: [move: {from: my_hand, to: my_orchard}]}
    text: After you pass, put a card from your hand into your Orchard, RabbitZ side up.
  - rabbits: {when: eliminated, do: [move: {from: this, to: rival_path}]}
    text: When you eliminate it, send it to a rival's path, RabbitZ side up.

Every player has a house rule:
  - house_rules: {when: setup, do: [mark: {counter: fuse, of: game, add: 10}]}
    text: "After setup, each player in turn does this: put ten Fuse counters on the table."
  - house_rules: {when: game_start, do: [mark: {counter: fuse, of: game, add: 10}]}
    text: Before the first turn, put ten Fuse counters on the table.
  - house_rules: {when: round_start, do: [drain: my_robot]}
    text: When your turn opens a round, discharge your Robot.
  - house_rules: {when: enters, zone: discard, do: [mark: {counter: fuse, of: game, add: 1}]}
    text: When a card enters the discard pile, put a Fuse counter on the table. Every player has this rule, and follows it in turn.
  - house_rules: {change: score, add: 5}
    mode: coop
    text: You have 5 more negative points. This counts once for each player.
  - robots: {when: setup, actor: anyone, do: [mark: {counter: fuse, of: me, add: 1}]}
    text: After setup, gain a Fuse counter. This happens once for each player.

A RabbitZ that watches others speaks to whoever sets it off:
  - rabbits: {when: eliminated, card: {is: strong}, do: [drain: my_robot]}
    text: While this card is on any path, when you eliminate a Strong RabbitZ before the final round, discharge your Robot. This goes for every player.

Some things stop in the final round:
  - robots: {when: eliminated, do: [charge: my_robot]}
    text: When you eliminate a RabbitZ before the final round, charge your Robot.
  - house_rules: {when: turn_end, only_if: {happened: eliminated, at_least: 2}, do: [extra_turn: me]}
    text: At the end of your turn, if you have eliminated a RabbitZ at least twice this turn outside the final round, take another turn after this one, except in the final round.

Strength changes on paths only:
  - rabbits: {change: strength, set: 4}
    text: While it is on a path, it has strength 4.
  - robots: {when: enters, do: [grant: {to: that, abilities: [{change: strength, add: -1}]}]}
    text: When a RabbitZ enters your path, that RabbitZ loses 1 strength for as long as it stays on a path.

A silenced RabbitZ keeps its passives:
  - robots: {forbid: activate, of: my_path}
    text: RabbitZ on your path do not activate their abilities. Abilities that are always on still apply.
  - rabbits: {forbid: activate, of: rival_path, trigger: drawn}
    text: While it is on your path, RabbitZ on your rivals' paths cannot activate their abilities for being drawn from the Burrow.

A gadget is a weapon too, but for attacks:
  - rabbits: {forbid: move, of: this, by: weapon}
    text: It cannot be moved by weapons or gadgets.
  - rabbits: {forbid: hit, of: this, by: weapon}
    text: It cannot be hit by weapons.

In co-op a player's cards work in that player's turn:
  - weapons: {use_when: about_to_enter, do: [move: {from: that, to: discard}]}
    mode: coop
    text: Play in your turn, when a RabbitZ is about to enter a path. Discard that RabbitZ instead.
  - weapons: {change: path_length, add: 1}
    mode: coop
    text: While it is in your hand and it is your turn, every path has one more space.

The first step of an offer must be possible, and a price paid in full:
  - weapons: {use_when: action, do: [charge: my_robot, act_again]}
    text: Play as your action. Charge your Robot. If you do, gain an extra action.
  - weapons: {use_when: action, do: [move: {take: 2, from: my_hand, to: discard}, eliminate: {from: my_path}]}
    text: Play as your action. Discard two cards from your hand to eliminate a RabbitZ on your path.
  - robots: {use_when: after_pass, do: [move: {take: 2, from: my_path, to: discard}]}
    text: After you pass, you may discard two RabbitZ from your path. Do as much of this as you can.
  - robots: {when: after_pass, do: [may: [move: {take: 2, from: my_path, to: discard}]]}
    text: After you pass, you may discard two RabbitZ from your path.

What was paid for a cancelled attack is gone:
  - weapons: {use_when: about_to_attack, actor: rival, do: [cancel]}
    text: Play when a rival declares an attack. Cancel the attack, whose weapons or charge stay spent.

Nested steps are short sentences or a list:
  - robots:
      when: after_pass
      do:
        - for: each_rival
          do:
            - {if: {counter: fuse, of: them, at_least: 1}, then: [charge: their_robot], else: [drain: their_robot]}
            - mark: {counter: fuse, of: them, set: 0}
        - act_again
    text: |-
      After you pass, for each rival in turn:
      • If they have at least one Fuse counter, charge their Robot. Otherwise, discharge their Robot.
      • They lose all Fuse counters.
      After that, gain an extra action.
  - robots:
      when: after_pass
      do:
        - if: {charged: my_robot}
          then: [one_of: [[drain: my_robot, act_again], [shuffle: burrow]], reverse]
          else: [{if: {count: my_hand, at_most: 0}, then: [act_again], else: [lose: me]}]
    text: |-
      After you pass, if your Robot is charged:
      • Choose one:
        – Discharge your Robot. If you do, gain an extra action.
        – Shuffle the Burrow.
      • Reverse the order of play.
      Otherwise, if you hold no cards, gain an extra action. Otherwise, you lose the game.

Conditions read as one would say them:
  - robots: {change: hand_limit, add: 1, only_if: {count: all_areas, at_least: 1}}
    text: While there is a card in any play area, your hand limit is increased by 1.
  - weapons: {in: area, change: hand_limit, add: 1, only_if: {counter: fuse, of: this, at_least: 2}}
    text: While it is in your play area and has at least two Fuse counters, your hand limit is increased by 1.
  - robots: {when: turn_start, only_if: {stat: score, at_least: {most: {stat: score, of: them}, among: each_rival, plus: 1}}, do: [act_again]}
    text: At the start of your turn, if you have more negative points than every rival, gain an extra action.
  - robots: {forbid: charge, only_if: [any_of: [{during: my_turn}, [{during: final_round}, {count: burrow, at_most: 0}]], {count: my_hand, at_least: 2}]}
    text: While you hold at least two cards and either it is your turn, or both it is the final round and the Burrow is empty, nothing can charge your Robot.

Options that differ in one word are told once:
  - robots:
      use_when: action
      do:
        - one_of:
            - [move: {take: all, from: my_path, where: {is: strong}, to: discard}]
            - [move: {take: all, from: my_path, where: {is: leader}, to: discard}]
            - [move: {take: all, from: my_path, where: {is: jumper}, to: discard}]
    text: As your action, choose Strong RabbitZ, RabbitZ Leader or Jumper. Discard every card of the chosen kind on your path.
  - robots:
      use_when: action
      do:
        - one_of:
            - [eliminate: {take: all, from: my_path, where: {strength: 1}}]
            - [eliminate: {take: all, from: my_path, where: {strength: 2}}]
            - [eliminate: {take: all, from: my_path, where: {strength: 3}}]
    text: As your action, choose 1, 2 or 3. Eliminate every RabbitZ on your path that has a strength equal to the chosen number.
  - robots:
      use_when: action
      do:
        - one_of:
            - [mark: {counter: fuse, of: my_path, add: 1}]
            - [mark: {counter: fuse, of: my_hand, add: 1}]
            - [mark: {counter: fuse, of: discard, add: 1}]
    text: As your action, choose your path, your hand or the discard pile. Put a Fuse counter on each card in the chosen place.
  - robots:
      use_when: action
      do: [one_of: [[mark: {counter: fuse, of: rival_path, add: 2}], [mark: {counter: dent, of: rival_path, add: 2}]]]
    text: As your action, choose Fuse or Dent. Put two counters of the chosen kind on each RabbitZ on your rivals' paths.
