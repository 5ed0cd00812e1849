# Cards that use piles, turns and dice, for the tests of all that people see.
extends: base
name: Fairground
side_cards:
  sun: {flavour: Not a cloud., abilities: [{in: {pile: today}, change: robot_strength, add: 1}]}
  rain: {abilities: [{in: {pile: today}, forbid: charge}]}
  bounty: {abilities: [{in: {pile: contract}, change: points, where: {is: normal}, add: -1}]}
  grudge: {abilities: [{in: {pile: contract}, change: points, where: {is: jumper}, add: -1}]}
piles:
  forecast: {seen_by: nobody, cards: {sun: 2, rain: 2}}
  today: {name: Weather}
  contracts: {seen_by: nobody, cards: {bounty: 3, grudge: 3}}
  contract: {each: player, seen_by: owner}
  traps: {each: player, seen_by: owner}
  market: {}
house_rules:
  seasons:
    abilities:
      - {when: setup, do: [move: {from: {pile: contracts}, to: {pile: contract}}]}
      - when: round_start
        do:
          - move: {from: {pile: today}, to: {pile: forecast}, put: bottom}
          - move: {from: {pile: forecast}, to: {pile: today}}
  trade:
    abilities: [{use_when: action, do: [swap: [{from: my_hand}, {from: {pile: market}}]]}]
weapons:
  pitfall:
    abilities:
      - {use_when: action, do: [move: {from: this, to: {pile: traps}}]}
      - in: {pile: traps}
        use_when: enters
        card: {strength: {at_least: 3}}
        do: [move: {from: this, to: discard}, eliminate: {from: that}]
  crystal_ball:
    abilities:
      - use_when: action
        do:
          - guess: [saw, portal]
          - reveal: {from: burrow}
          - move: {from: those, where: {is: guessed}, to: my_hand}
          - act_again
  shrink_ray:
    abilities: [{use_when: free_action, do: [grant: {to: my_path, blank: true, until: turn_end}]}]
  whirl:
    abilities:
      - {use_when: action, do: [reverse, extra_turn: me, {for: next_player, do: [skip_turn: them]}, act_again]}
  lucky_dip:
    abilities:
      - use_when: action
        do: [roll: {dice: 2, sides: 6}, {if: {total: roll, at_least: 8}, then: [charge: my_robot]}, act_again]
  loaded_die: {abilities: [{use_when: rolled, actor: anyone, do: [adjust_roll: 2]}]}
  conga: {abilities: [{use_when: action, do: [pass_on: {from: my_hand, to: next_player}]}]}
  peashooter: {abilities: [{change: uses, set: 3}]}
  cannon:
    badge: X
    abilities: [{change: power, set: {count: my_orchard, raised_to: 1}}]
deck:
  add:
    - {rabbit: normal-1, weapon: pitfall, count: 2}
    - {rabbit: normal-1, weapon: crystal_ball}
    - {rabbit: normal-1, weapon: shrink_ray}
    - {rabbit: normal-1, weapon: whirl}
    - {rabbit: normal-1, weapon: lucky_dip}
    - {rabbit: normal-1, weapon: loaded_die}
    - {rabbit: normal-1, weapon: conga}
    - {rabbit: normal-2, weapon: peashooter-2}
    - {rabbit: normal-2, weapon: cannon-1}
