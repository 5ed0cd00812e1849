# yaml-language-server: $schema=../../schemas/rules.schema.json
# Seven cards of the expansions as they were before docs/balance.md's study made them stronger.
extends: [allotments, moonlit-fair]

weapons:
  picket_fence:
    abilities:
      - use_when: action
        do:
          - move: {from: this, to: my_area}
      - {in: area, change: path_length, add: 1}
  demolition:
    abilities:
      - use_when: action
        do:
          - move: {from: all_areas, to: discard}
  periscope:
    abilities:
      - use_when: action
        do:
          - look: {take: 3, from: burrow}
          - move: {take: all, from: those, to: burrow}
          - act_again
  frost_sprinkler:
    abilities:
      - use_when: action
        do:
          - grant: {to: me, until: next_turn_end, abilities: [{change: draws, set: 0}]}
  junk_mortar:
    abilities:
      - when: about_to_attack
        by: this
        do:
          - roll: 6
          - if: {total: roll, at_most: {total: strength, of: targets, minus: 1}}
            then: [cancel]
  switcheroo:
    abilities:
      - use_when: action
        do:
          - swap: [{from: my_path}, {from: rival_path}]
  crank_call:
    abilities:
      - use_when: action
        do:
          - one_of:
              - - grant:
                    to: me
                    until: turn_end
                    abilities: [{change: robot_strength, add: 2}]
                - act_again
              - - for: each_rival
                  chooser: them
                  do:
                    - move: {from: their_hand, to: discard}

tests:
  - name: Picket Fence is laid, and makes room for a fourth card
    position:
      paths: [[normal-1, normal-2, normal-3], []]
      hands: [[picket_fence], []]
      burrow: [normal-1, normal-4]
    moves: [play picket_fence, pass]
    expect: {paths: [4, 1], areas: [[picket_fence], []], discard: 0, orchards: [0, 0]}
  - name: Picket Fence does nothing in a hand, or for a rival
    position:
      paths: [[], [normal-1, normal-2, normal-3]]
      hands: [[], [picket_fence]]
      areas: [[picket_fence], []]
      burrow: [normal-4]
    moves: [pass]
    expect: {orchards: [[], [normal-3]]}

  - name: Demolition discards a rival's Fence, and the path overflows at once
    position:
      paths: [[], [normal-1, normal-1, normal-1, normal-4]]
      hands: [[demolition], []]
      areas: [[], [picket_fence]]
    moves: [play demolition]
    expect: {areas: [0, 0], orchards: [[], [normal-4]], discard: [picket_fence, demolition]}
  - name: Demolition needs a laid card
    position: {hands: [[demolition], [picket_fence]]}
    refused: {move: play demolition, code: no_effect}

  - name: Periscope reorders three cards, and you act again
    position: {hands: [[periscope], []], burrow: [normal-1, normal-2, normal-3, normal-4]}
    moves: [play periscope, pick normal-2, pick normal-1]
    expect: {burrow: [normal-3, normal-1, normal-2, normal-4], turn: 0, legal: [pass]}
  - name: Periscope needs a card to look at in solo
    position: {mode: solo, hands: [[periscope]]}
    refused: {move: play periscope, code: no_effect}

  - name: Frost Sprinkler skips your next draw, and not your rival's
    position: {hands: [[frost_sprinkler], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play frost_sprinkler, pass]
    expect: {paths: [[], [normal-1]], turn: 0}

  - name: Junk Mortar hits when the die shows the targets' strength
    position: {paths: [[normal-2, normal-3], []], hands: [[junk_mortar], []]}
    rolls: [5]
    moves: [use junk_mortar-6 A1 A2]
    expect: {paths: [[], []], hands: [2, 0]}
  - name: Junk Mortar misses on less, and is spent all the same
    position: {paths: [[normal-2, normal-3], []], hands: [[junk_mortar], []]}
    rolls: [4]
    moves: [use junk_mortar-6 A1 A2]
    expect: {paths: [[normal-2, normal-3], []], discard: [junk_mortar], turn: 1}

  - name: Switcheroo puts each card in the other's place
    position:
      paths: [[normal-1, immortal-3], [normal-2, normal-3, normal-4]]
      hands: [[switcheroo], [shield]]
    moves: [play switcheroo, pick A2, pick B2]
    expect: {paths: [[normal-1, normal-3], [normal-2, immortal-3, normal-4]], hands: [0, 1]}
  - name: Switcheroo needs a card on both sides
    position: {paths: [[normal-1], []], hands: [[switcheroo], []]}
    refused: {move: play switcheroo, code: no_effect}

  - name: Crank Call gives a stronger Robot and another action
    position: {paths: [[normal-2, normal-4], []], hands: [[crank_call], [saw-2]]}
    moves: [play crank_call, option 1, super A1 A2]
    expect: {paths: [[], []], hands: [2, 1], turn: 1}
  - name: Crank Call makes each rival discard a card of their choice
    position: {hands: [[crank_call], [saw-2, portal], [shield]]}
    moves: [play crank_call, option 2, pick portal]
    expect: {hands: [[], [saw-2], []], turn: 1}
