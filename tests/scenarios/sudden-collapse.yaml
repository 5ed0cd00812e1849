# yaml-language-server: $schema=../../schemas/rules.schema.json
# The game ends after any turn in which an Orchard holds 12 points.
extends: base
house_rules:
  sudden_collapse:
    abilities:
      - when: turn_end
        do:
          - for: each_player
            do: [{if: {total: points, of: their_orchard, at_least: 12}, then: [end_game]}]

tests:
  - name: Sudden Collapse ends the game after a turn that fills a rival's Orchard
    position:
      paths: [[normal-1, normal-2], [normal-1, normal-1, normal-4]]
      hands: [[portal], []]
      orchards: [[normal-3], [normal-4, normal-4]]
      burrow: [normal-1]
    moves: [play portal, pick A1]
    expect: {over: true, points: [3, 12], winners: [0], burrow: 1}
  - name: Sudden Collapse lets the turn finish first
    position:
      paths: [[], [normal-1, normal-1, normal-4]]
      orchards: [[], [normal-4, normal-4]]
      burrow: [normal-1]
    moves: [pass]
    expect: {over: false, points: [0, 12], asks: 1}
  - name: Sudden Collapse does not add Orchards together
    position: {orchards: [[normal-4], [normal-4, normal-4, normal-3]], burrow: [normal-1]}
    moves: [pass]
    expect: {over: false, turn: 1}
  - name: Sudden Collapse gives the band of the points in solo
    position: {mode: solo, orchards: [[normal-4, normal-4, normal-4]], burrow: [normal-1]}
    moves: [pass]
    expect: {over: true, band: damaged}
