# yaml-language-server: $schema=../../schemas/rules.schema.json
# Bounds, conditions, ways to pick, filters about position, and `attack_strength`.
extends: base
rabbits:
  giant:
    abilities: [{change: strength, add: 2}]
  shover:
    abilities:
      - {when: eliminated, do: [move: {from: this_path, where: {ahead_of: {is: this}}, to: discard}]}
  kicker:
    abilities:
      - {when: eliminated, do: [move: {from: this_path, where: {behind: {is: this}}, to: discard}]}
  vanguard:
    abilities: [{forbid: hit, of: this, where: {at: burrow_end}}]
  smog:
    abilities: [{change: attack_strength, add: -1}]
robots:
  radish:
    abilities: [{change: attack_strength, add: 1}]
  broccoli:
    abilities: [{change: attack_strength, add: 2, by: weapon}]
  potato_bros:
    abilities: [{change: attack_strength, set: 1, by: robot}]
weapons:
  pair:
    abilities:
      - {use_when: action, only_if: {count: my_path, exactly: 2}, do: [drain: my_robot]}
  either:
    abilities:
      - use_when: action
        only_if: {any_of: [{count: my_path, at_least: 2}, {count: my_orchard, at_least: 1}]}
        do: [drain: my_robot]
  door:
    abilities:
      - {use_when: about_to_enter, only_if: {during: my_turn}, do: [move: {from: that, to: discard}]}
  envy:
    abilities:
      - use_when: action
        do: [{for: one_rival, with_most: {count: their_hand}, do: [drain: their_robot]}]
  tax:
    abilities:
      - use_when: action
        do: [{for: each_player, with_most: {count: their_path}, do: [drain: their_robot]}]
  crusher:
    abilities: [{use_when: action, do: [move: {from: my_path, pick: strongest, to: discard}]}]
  sweeper:
    abilities: [{use_when: action, do: [move: {from: all_paths, take: 2, pick: weakest, to: discard}]}]
  doorman:
    abilities: [{use_when: action, do: [move: {from: all_paths, take: all, where: {at: burrow_end}, to: discard}]}]
deck:
  add:
    - {rabbit: giant-2, weapon: pair}
    - {rabbit: shover-2, weapon: either}
    - {rabbit: kicker-2, weapon: door}
    - {rabbit: vanguard-2, weapon: envy}
    - {rabbit: smog-2, weapon: tax}
    - {rabbit: normal-1, weapon: crusher}
    - {rabbit: normal-1, weapon: sweeper}
    - {rabbit: normal-1, weapon: doorman}

tests:
  - name: Exactly holds at its number
    position: {paths: [[normal-1, normal-1], []], hands: [[pair], []]}
    moves: [play pair]
    expect: {charged: [false, true]}
  - name: Exactly fails above its number
    position: {paths: [[normal-1, normal-1, normal-1], []], hands: [[pair], []]}
    refused: {move: play pair, code: condition}
  - name: Exactly fails below its number
    position: {paths: [[normal-1], []], hands: [[pair], []]}
    refused: {move: play pair, code: condition}
  - name: Any of holds when just its last condition does
    position: {hands: [[either], []], orchards: [[normal-1], []]}
    expect: {legal: [play either, pass]}
  - name: Any of fails when none does
    position: {paths: [[normal-1], []], hands: [[either], []]}
    refused: {move: play either, code: condition}
  - name: During my turn holds on my turn
    position: {hands: [[], [door]], burrow: [normal-1]}
    moves: [pass, play door]
    expect: {paths: [[], []]}
  - name: During my turn fails on a rival's
    position: {paths: [[normal-1], []], hands: [[portal], [door]]}
    moves: [play portal]
    expect: {paths: [[], [normal-1]], turn: 1}

  - name: With most picks the rival who has the most, and not me
    position: {hands: [[envy, saw-2, saw-2, saw-2], [saw-2], [saw-2, saw-2]]}
    moves: [play envy]
    expect: {charged: [true, true, false]}
  - name: With most on each player can pick me
    position: {paths: [[normal-1, normal-1], [normal-1], []], hands: [[tax], [], []]}
    moves: [play tax]
    expect: {charged: [false, true, true]}
  - name: With most lets me break a tie
    position: {paths: [[normal-1], [], [normal-1]], hands: [[tax], [], []]}
    moves: [play tax]
    expect: {asks: 0, legal: [pick A, pick C]}

  - name: The strongest is judged as it stands
    position: {paths: [[normal-3, giant, normal-1], []], hands: [[crusher], []]}
    moves: [play crusher]
    expect: {paths: [[normal-3, normal-1], []]}
  - name: The player breaks a tie for strongest
    position: {paths: [[normal-4, normal-1, giant], []], hands: [[crusher], []]}
    moves: [play crusher]
    expect: {legal: [pick A1, pick A3]}
  - name: The two weakest are taken one after the other, in solo too
    position: {mode: solo, paths: [[normal-3], [normal-4, normal-1], [normal-2]], hands: [[sweeper]]}
    moves: [play sweeper]
    expect: {paths: [[normal-3], [normal-4], []]}

  - name: The Burrow end is the first card of each path
    position: {paths: [[normal-1, normal-2], [normal-3]], hands: [[doorman], []]}
    moves: [play doorman]
    expect: {paths: [[normal-2], []]}
  - name: A passive can ask for the Burrow end
    position: {paths: [[vanguard, vanguard], []]}
    expect: {legal: [super A2, pass]}
  - name: Ahead is nearer the Robot
    position: {paths: [[normal-1, shover, normal-3], []]}
    moves: [super A2]
    expect: {paths: [[normal-1], []]}
  - name: Ahead means right beside
    position: {paths: [[shover, normal-1, normal-3], []]}
    moves: [super A1]
    expect: {paths: [[normal-3], []]}
  - name: Behind is nearer the Burrow
    position: {paths: [[normal-1, kicker, normal-3], []]}
    moves: [super A2]
    expect: {paths: [[normal-3], []]}

  - name: Attack strength is added once, to a Robot, a weapon or a pair
    position: {robots: [radish, onion], paths: [[normal-3, normal-5, normal-6], []], hands: [[saw-2, saw-2], []]}
    expect:
      legal: [super A1, super A2, use saw-2 A1, use saw-2 saw-2 A1, use saw-2 saw-2 A2, pass]
  - name: Attack strength takes by, and counts once for a pair
    position: {robots: [broccoli, onion], paths: [[normal-6, normal-7], []], hands: [[saw-2, saw-2], []]}
    expect: {legal: [use saw-2 saw-2 A1, pass]}
  - name: Attack strength can be set
    position: {robots: [potato_bros, onion], paths: [[normal-1, normal-2], []], hands: [[saw-2], []]}
    expect: {legal: [super A1, use saw-2 A1, use saw-2 A2, pass]}
  - name: Attack strength belongs to its owner
    position: {robots: [onion, radish], paths: [[normal-4, normal-5], [smog]]}
    expect: {legal: [super A1, pass]}
  - name: A RabbitZ can lower the attack strength of its path's owner
    position: {paths: [[smog, normal-4], []], hands: [[saw-2], []]}
    expect: {legal: [super A1, pass]}
