# The right wording, for test_text.py.
bundled:
  strong: When you eliminate it, send every RabbitZ on your path to the paths of one or more rivals.
  strong in solo: When you eliminate it, discard every RabbitZ on its path.
  double_jumper: When you eliminate it, send the top two cards of the Burrow to the paths of one or more rivals.
  glutton: When you eliminate it, steal a random card from a rival's hand.
  glutton in coop: When you eliminate it, take the topmost card lying weapon side up from the discard pile into your hand.
  mega_queen: After you draw it, deal one card from the Burrow to each path, in turn order, starting with you.
  mega_queen in solo: After you draw it, deal one card from the Burrow to each path, in any order.
  machine_gun: It cannot hit Strong RabbitZ.
  portal: Play as your action. Send a RabbitZ from your path to a rival's path. If you do, charge your Robot.
  portal in hunter: Play as your action. Send a RabbitZ from any path to another rival's path. If you do, charge your Robot.
  portal in solo: Play as your action. Discard a RabbitZ from any path. If you do, charge every Robot.
  shield: Play when a RabbitZ is about to enter your path. Send that RabbitZ to a rival's path instead.
  shield in solo: Play when a RabbitZ is about to enter a path. Discard that RabbitZ instead.
  shield in coop: Play in your turn, when a RabbitZ is about to enter a path. Discard that RabbitZ instead.
  shield in partners: Play when a RabbitZ is about to enter your path. Send that RabbitZ to a rival's path instead. Play when a RabbitZ is about to enter your partner's path. Send that RabbitZ to a rival's path instead.
  war_drummer: Other RabbitZ on its path have 1 more strength.
  envious_hare: When you eliminate it, choose the rival with the fewest points in their Orchard. Send the top card of the Burrow to their path.
  envious_hare in solo: "Only in games with rivals: When you eliminate it, choose the rival with the fewest points in their Orchard. Send the top card of the Burrow to their path."
  silver_trowel: Used alone, it can eliminate Immortal RabbitZ.
  ransom_note: "Play as your action. Choose a rival. They may give a card from their hand to you. If they do not, they must send the top card of the Burrow to their path."
  tithe_collector: After you draw it, for each player in turn, if they hold at least three cards, they must discard a card from their hand.
  armoured: When it would be eliminated, if it has no Dent counters, spare it, then put a Dent counter on it.
  drill_sergeant: When it enters your path, each RabbitZ next to it gains 1 strength for as long as it stays on a path.
  land_mine: Play as your action. Lay this card in your play area. While this card is in your play area, when a RabbitZ is about to enter your Orchard, discard that RabbitZ instead, then discard this card.
  frost_sprinkler: Play as your action. You draw nothing in Phase 1 until the end of your next turn. Discharge each rival's Robot, then gain an extra action.
  curse in solo: While it is in the Orchard, every Robot has 1 less strength.
  crank_call: "Play as your action. Choose one:\n• Your Robot has 2 more strength this turn. Charge your Robot, then gain an extra action.\n• Each rival must discard a card from their hand."
  mirror: Play when a rival would send a RabbitZ to your path. Send that RabbitZ to that rival's path instead.

invented:
  - weapons: {forbid: hit, by: this, only_if: {count: targets, at_least: 2}}
    text: It hits only one RabbitZ at a time.
  - weapons: {forbid: hit, by: this, where: {not: {at: burrow_end}}}
    text: It can hit only RabbitZ at the Burrow end.
  - weapons: {change: points, set: 0}
    text: While it is in your hand, RabbitZ in your Orchard are worth 0 negative points.
  - rabbits: {change: strength, set: {highest: strength, of: this_path}}
    text: While it is on a path, it has strength equal to the highest printed strength among the RabbitZ on its path.
  - rabbits: {change: points, add: 1, only_if: {count: my_orchard, where: {is: this}, at_least: 1}}
    text: While it is in your Orchard, it is worth 1 more negative point.
  - robots: {when: after_attack, by: robot, do: [act_again]}
    text: After you make a super attack, gain an extra action.
  - robots: {when: enters, do: [move: {from: that, where: {at: robot_end}, to: my_orchard}]}
    text: When a RabbitZ enters your path, put that RabbitZ into your Orchard if it is at the Robot end.
  - robots: {when: turn_end, only_if: {happened: after_play, at_most: 0}, do: [charge: my_robot]}
    text: At the end of your turn, if you have not already played a card this turn, charge your Robot.
  - robots: {when: after_pass, do: [{if: {charged: my_robot}, then: [act_again]}, drain: my_robot]}
    text: After you pass, if your Robot is charged, gain an extra action. Either way, discharge your Robot.
  - robots: {when: after_pass, do: [{may: [{if: {during: my_turn}, then: [act_again]}], else: [lose: me]}]}
    text: "After you pass, you may do this:\n• If it is your turn, gain an extra action.\nIf you do not, you lose the game."
  - robots: {use_when: action, do: [{for: each_rival, do: [drain: their_robot, charge: my_robot]}]}
    text: As your action, for each rival in turn, discharge their Robot, then charge your Robot.
  - weapons: {use_when: action, do: [move: {from: this, to: discard}]}
    text: Play as your action. Discard this card.
  - weapons: {use_when: action, only_if: {not: {charged: my_robot}}, do: [act_again]}
    mode: solo
    text: Play as your action, but only if some Robot is discharged. Gain an extra action.
  - weapons: {use_when: action, do: [eliminate: {from: my_path}, move: {from: burrow, to: my_path}]}
    mode: solo
    text: Play as your action. Choose a path. Eliminate a RabbitZ on that path. If you do, place the top card of the Burrow on that path.
  - weapons: {use_when: action, do: [{for: one_rival, do: [look: {from: their_hand, take: all}]}]}
    text: Play as your action. Look at a rival's hand.
  - weapons: {use_when: action, do: [grant: {to: me, until: used, abilities: [{when: after_pass, do: [act_again]}]}]}
    text: Play as your action. The next time you pass, gain an extra action.
  - rabbits: {when: eliminated, do: [eliminate: {from: my_path, where: {strength: {at_most: {total: strength, of: this, minus: 1}}}}]}
    text: When you eliminate it, eliminate a RabbitZ on your path that is weaker than this card.
  - rabbits: {when: eliminated, do: [move: {from: my_hand, where: {strength: 2}, take: {count: my_path}, to: discard}]}
    text: When you eliminate it, discard a card of RabbitZ strength 2 from your hand for each RabbitZ on your path.
