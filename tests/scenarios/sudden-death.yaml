# yaml-language-server: $schema=../../schemas/rules.schema.json
# A player whose Orchard reaches 10 points is out.
extends: base
house_rules:
  sudden_death:
    abilities:
      - when: enters
        zone: my_orchard
        only_if: {total: points, of: my_orchard, at_least: 10}
        do: [lose: me]

tests:
  - name: Sudden Death puts a player out in the middle of their turn
    position:
      paths: [[], [normal-1, normal-1, normal-2], []]
      hands: [[], [saw-2], []]
      orchards: [[], [normal-4, normal-4], []]
      burrow: [normal-1, normal-3]
    moves: [pass]
    expect: {out: [1], paths: [[], [], [normal-3]], hands: [0, 0, 0], turn: 2}
  - name: Sudden Death spares 9 points
    position:
      paths: [[], [normal-1, normal-1, normal-1]]
      orchards: [[], [normal-4, normal-4]]
      burrow: [normal-1]
    moves: [pass]
    expect: {out: [], points: [0, 9], turn: 1}
  - name: Sudden Death strikes on a rival's turn, and the last one left wins
    position:
      paths: [[normal-1], [normal-1, normal-1, normal-2]]
      hands: [[portal], []]
      orchards: [[], [normal-4, normal-4]]
      burrow: [normal-1]
    moves: [play portal]
    expect: {over: true, out: [1], winners: [0]}
  - name: Sudden Death gives the worst band in solo
    position: {mode: solo, paths: [[normal-2], [], []], orchards: [[normal-4, normal-4]], final_round: true}
    moves: [pass]
    expect: {points: [10], band: destroyed, winners: []}
