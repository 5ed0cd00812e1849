# A rule file with the words that came with piles and side cards.
format: 1
extends: base
name: Fairground
piles:
  forecast: {name: Forecast, seen_by: nobody, cards: {sun: 2, rain: 2}}
  today: {name: Today}
  goals: {name: Goals, seen_by: nobody, cards: {bounty: 2, pardon: 2}}
  goal: {name: Goal, each: player, seen_by: owner}
  traps: {name: Traps, each: player, seen_by: owner}
  stall: {name: Stall}
side_cards:
  sun: {abilities: [{in: {pile: today}, change: robot_strength, add: 1}]}
  rain: {abilities: [{in: {pile: today}, forbid: activate, trigger: eliminated}]}
  bounty: {abilities: [{in: {pile: goal}, change: points, where: {is: normal}, add: -1}]}
  pardon:
    abilities: [{in: {pile: goal}, when: game_end, do: [move: {from: my_orchard, pick: strongest, to: discard}]}]
house_rules:
  fairground:
    abilities:
      - {when: setup, do: [move: {from: {pile: goals}, to: {pile: goal}}]}
      - {when: game_start, do: [move: {from: burrow, take: 2, to: {pile: stall}}]}
      - when: round_start
        do:
          - move: {from: {pile: today}, to: {pile: forecast}}
          - shuffle: {pile: forecast}
          - move: {from: {pile: forecast}, to: {pile: today}}
      - use_when: free_action
        once_per: turn
        do: [swap: [{from: my_hand, where: {any_of: [{power: 2}, {is: shield}]}}, {from: {pile: stall}}]]
robots:
  carrot:
    abilities:
      - use_when: action
        do:
          - roll: {dice: 2, sides: 6}
          - if: {total: roll, at_least: 8}
            then: [move: {from: burrow, to: my_hand}, may: [play: {from: those}]]
  onion: {abilities: [{forbid: move, to: my_path, actor: rival, where: {is: immortal}}]}
  broccoli:
    abilities:
      - {when: leaves, zone: my_hand, only_if: {count: my_hand, exactly: 0}, do: [charge: my_robot]}
rabbits:
  barker: {abilities: [{when: drawn, do: [reverse, {for: previous_player, do: [skip_turn: them]}]}]}
  juggler: {abilities: [{when: drawn, do: [pass_on: {from: my_path, where: {at: robot_end}, to: next_player}]}]}
  seer:
    abilities:
      - when: eliminated
        do: [guess: weapon, reveal: {from: burrow}, move: {from: those, where: {is: guessed}, to: my_hand}]
weapons:
  snare:
    abilities:
      - {use_when: action, do: [move: {from: this, to: {pile: traps}}]}
      - {in: {pile: traps}, use_when: enters, do: [eliminate: {from: that}, move: {from: this, to: discard}]}
  thumb: {abilities: [{use_when: rolled, actor: anyone, do: [one_of: [[adjust_roll: 2], [reroll]]]}]}
  encore: {abilities: [{use_when: action, do: [activate: {trigger: drawn, of: my_path}, extra_turn: me]}]}
  mirror:
    abilities:
      - use_when: free_action
        do: [shift: {from: my_path, back: 1}, grant: {to: those, blank: true, until: turn_end}]
  mallet:
    badge: X
    abilities:
      - {change: uses, set: 2}
      - {change: power, set: {most: {count: their_path}, among: each_rival, raised_to: 1}}
deck:
  add:
    - {rabbit: barker-2, weapon: snare, count: 3}
    - {rabbit: juggler-1, weapon: thumb, count: 3}
    - {rabbit: seer-1, weapon: snare, count: 2}
    - {rabbit: seer-1, weapon: encore, count: 2}
    - {rabbit: normal-1, weapon: mirror, count: 2}
    - {rabbit: normal-1, weapon: mallet-1, count: 2}
tests:
  - name: The table is laid out
    players: 3
    expect: {piles: {forecast: 3, today: 1, goal: [1, 1, 1], stall: 2}}
  - name: A secret goal lowers its owner's points
    position: {orchards: [[normal-3], [normal-3]], piles: {goal: [[bounty], [pardon]]}}
    expect: {points: [2, 3]}
  - name: A snare is laid face down and sprung
    position: {hands: [[snare], []], burrow: [normal-1, normal-4/saw-3, normal-1]}
    moves: [play snare, pass, play snare]
    expect: {hands: [[saw-3], []], piles: {traps: [[], []]}}
  - name: A rival changes a roll
    position: {robots: [carrot, radish], hands: [[], [thumb]], burrow: [saw-3, normal-1]}
    rolls: [3, 3]
    moves: [play carrot, play thumb, option 1]
    expect: {hands: [[saw-3], []]}
  - name: Play turns round, and a player misses a turn
    position: {hands: [[], [], []], burrow: [barker, normal-1, normal-1, normal-1]}
    moves: [pass, pass, pass]
    expect: {turn: 1}
  - name: A mallet outlasts its first attack
    position: {hands: [[mallet], []], paths: [[normal-2/portal], [normal-1, normal-1]]}
    moves: [use mallet-1 A1, pass]
    expect: {hands: [[mallet-1, portal], []]}
