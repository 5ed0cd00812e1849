# yaml-language-server: $schema=../../schemas/rules.schema.json
# A player who ends a turn with six cards in hand wins.
extends: base
house_rules:
  arsenal:
    abilities:
      - {when: turn_end, only_if: {count: my_hand, at_least: 6}, do: [win: me]}

tests:
  - name: Arsenal wins before the hand limit, whatever the points
    position:
      paths: [[normal-1, normal-2], []]
      hands: [[saw-2, saw-2, saw-2, portal], []]
      orchards: [[normal-4], []]
    moves: [super A1 A2]
    expect: {over: true, winners: [0], hands: [6, 0]}
  - name: Arsenal is not won with five cards
    position: {paths: [[normal-1], []], hands: [[saw-2, saw-2, saw-2, portal], []]}
    moves: [super A1]
    expect: {over: false, legal: [pick saw-2, pick portal]}
  - name: Arsenal waits for the end of your own turn
    position: {hands: [[], [saw-2, saw-2, saw-2, saw-2, saw-2, saw-2]]}
    moves: [pass]
    expect: {over: false, turn: 1}
