# yaml-language-server: $schema=../../schemas/rules.schema.json
# What happens once before the first turn, and the cards that a draft passes on.
extends: base
piles: {market: {}}
counters: {tick: {}}
house_rules:
  opening:
    abilities:
      - {when: setup, do: [move: {from: burrow, take: 3, to: my_hand}]}
      - when: game_start
        do:
          - move: {from: burrow, take: 2, to: {pile: market}}
          - pass_on: {from: my_hand, take: 2, pick: random, to: next_player}
          - {for: each_player, do: [move: {from: those, pick: random, to: discard}]}
  late:
    abilities:
      - {when: game_start, only_if: {during: coop_hard}, do: [skip_turn: me]}
      - {when: round_start, do: [mark: {counter: tick, of: me, add: 1}]}
weapons:
  draft:
    abilities:
      - use_when: action
        do:
          - pass_on: {from: my_hand, take: 2, to: next_player}
          - {for: each_player, chooser: them, do: [move: {from: those, to: discard}]}
  refuse:
    abilities:
      - use_when: action
        do: [pass_on: {from: my_hand, to: next_player}, move: {from: those, to: discard}]
  hunch:
    abilities:
      - use_when: action
        do: [guess: weapon, reveal: {from: burrow}, move: {from: those, where: {is: guessed}, to: my_hand}]
deck:
  add:
    - {rabbit: normal-1, weapon: draft}
    - {rabbit: normal-1, weapon: refuse}
    - {rabbit: normal-1, weapon: hunch}
tests:
  - name: The game starts once, after everyone is set up
    players: 3
    expect: {hands: [2, 2, 2], discard: 3, piles: {market: 2}}
  - name: In co-op too, the game starts once
    mode: coop
    expect: {hands: [2, 2], discard: 2, piles: {market: 2}, turn: 0}
  - name: The very first turn can be skipped, and the next one opens the round
    mode: coop_hard
    expect: {turn: 1, counters: {A: {tick: 0}, B: {tick: 1}}}
  - name: Each player chooses among the cards that they have received
    position: {hands: [[draft, saw-1, saw-2], [saw-3, saw-4, shield]]}
    moves: [play draft, pick saw-3, pick saw-4, pick saw-4]
    expect: {asks: 1, legal: [pick normal-1/saw-1, pick normal-1/saw-2]}
  - name: Outside a loop, those are the cards that I have received
    position: {hands: [[refuse, saw-1], [saw-2], [saw-3]]}
    moves: [play refuse]
    expect: {hands: [[], [saw-1], [saw-2]], discard: [saw-3, refuse]}
  - name: Any weapon of the game may be named
    position: {hands: [[hunch], []], burrow: [draft]}
    moves: [play hunch, option 7]
    expect: {hands: [[draft], []]}
