# yaml-language-server: $schema=../../schemas/rules.schema.json
# Remembering cards: `those`, `choose` and `swap`.
extends: base
counters: {first: {}, second: {}}
rabbits:
  giant:
    abilities: [{change: strength, add: 2}]
  greeter:
    abilities: [{when: enters, do: [drain: my_robot]}]
  anchor:
    abilities: [{forbid: move, of: this}]
  looter:
    abilities: [{when: eliminated, do: [move: {from: my_orchard, to: discard}]}]
weapons:
  echo:
    abilities:
      - use_when: action
        do:
          - eliminate: {from: my_path}
          - eliminate: {from: rival_path, take: all, where: {strength: {at_most: {total: strength, of: those}}}}
  yo_yo:
    abilities:
      - use_when: action
        do: [move: {from: my_path, to: discard}, move: {from: those, to: my_orchard}]
  weigher:
    abilities:
      - use_when: action
        do:
          - move: {from: my_path, to: my_orchard}
          - mark: {counter: first, of: me, set: {total: strength, of: those}}
          - mark: {counter: second, of: me, set: {count: those, where: {strength: 1}}}
  two_picks:
    abilities:
      - use_when: action
        do:
          - choose: {from: my_path}
          - choose: {from: my_orchard}
          - move: {from: those, take: all, to: discard}
  rounds:
    abilities:
      - use_when: action
        do:
          - choose: {from: my_path}
          - for: each_rival
            do:
              - move: {from: their_path, take: all, where: {strength: {at_most: {total: strength, of: those}}}, to: discard}
          - move: {from: those, to: my_orchard}
  pointer:
    abilities:
      - {use_when: action, do: [choose: {from: my_path, take: 2}, look: {from: burrow}]}
  spy:
    abilities:
      - use_when: action
        do:
          - choose: {from: rival_hand}
          - move: {from: those, to: discard}
  trade:
    abilities:
      - {use_when: action, do: [swap: [{from: my_path}, {from: rival_path}]]}
  uneven:
    abilities:
      - {use_when: action, do: [swap: [{from: my_path, take: all}, {from: rival_path}]]}
  rotate:
    abilities:
      - {use_when: action, do: [swap: [{from: my_path}, {from: my_path}]]}
  ransom:
    abilities:
      - {use_when: action, do: [swap: [{from: my_hand}, {from: my_orchard}]]}
  trade_in:
    abilities:
      - use_when: action
        do:
          - move: {from: my_hand, to: discard}
          - move: {from: all_paths, where: {strength: {exactly: {total: strength, of: those, plus: 1}}}, to: my_hand}
deck:
  add:
    - {rabbit: giant-1, weapon: echo}
    - {rabbit: greeter-2, weapon: yo_yo}
    - {rabbit: anchor-2, weapon: weigher}
    - {rabbit: looter-2, weapon: two_picks}
    - {rabbit: normal-1, weapon: rounds}
    - {rabbit: normal-1, weapon: pointer}
    - {rabbit: normal-1, weapon: spy}
    - {rabbit: normal-1, weapon: trade}
    - {rabbit: normal-1, weapon: uneven}
    - {rabbit: normal-1, weapon: rotate}
    - {rabbit: normal-1, weapon: ransom}
    - {rabbit: normal-1, weapon: trade_in}

tests:
  - name: Those is what the latest picking step took
    position: {paths: [[normal-2], [normal-1, normal-3, normal-2]], hands: [[echo], []]}
    moves: [play echo]
    expect: {paths: [[], [normal-3]], hands: [3, 0]}
  - name: Those follows its cards
    position: {paths: [[normal-2], []], hands: [[yo_yo], []]}
    moves: [play yo_yo]
    expect: {orchards: [[normal-2], []], discard: [yo_yo]}
  - name: An amount reads the strength of those as it was, and a filter as it is
    position: {paths: [[giant], []], hands: [[weigher], []]}
    moves: [play weigher]
    expect: {counters: {A: {first: 3, second: 1}}}
  - name: The picks of another ability leave those alone
    position: {paths: [[looter], [normal-2, normal-3]], hands: [[echo], []], orchards: [[normal-4], []]}
    moves: [play echo]
    expect: {paths: [[], [normal-3]], orchards: [[], []]}
  - name: A later pick replaces those
    position: {paths: [[normal-1], []], hands: [[two_picks], []], orchards: [[normal-4], []]}
    moves: [play two_picks]
    expect: {paths: [[normal-1], []], orchards: [[], []]}
  - name: A pick that takes nothing empties those
    position: {paths: [[normal-1], []], hands: [[two_picks], []]}
    moves: [play two_picks]
    expect: {paths: [[normal-1], []]}
  - name: Each player of a for starts from the same those, and the loop leaves it as it was
    position: {paths: [[normal-3], [normal-1], [normal-3, normal-4]], hands: [[rounds], [], []]}
    moves: [play rounds]
    expect: {paths: [[], [], [normal-4]], orchards: [[normal-3], [], []]}
  - name: Choosing a card does not show its hidden side
    position: {hands: [[spy], [normal-1/portal, normal-1/shield, normal-2/saw-2]]}
    moves: [play spy]
    expect: {legal: [pick B normal-1, pick B normal-2]}
  - name: The card that is discarded matters by its RabbitZ side when those reads it
    position: {paths: [[normal-2], [normal-4]], hands: [[trade_in, normal-1/saw-2, normal-3/saw-2], []]}
    moves: [play trade_in, pick normal-3/saw-2]
    expect: {paths: [[normal-2], []]}
  - name: Those stays on the chosen path in co-op
    position: {mode: coop, paths: [[normal-1], [normal-2], []], hands: [[yo_yo], []]}
    moves: [play yo_yo, pick B]
    expect: {paths: [[normal-1], [], []], orchards: [[normal-2]]}

  - name: Choose moves nothing
    position: {paths: [[normal-1, normal-2, normal-3], []], hands: [[pointer], []]}
    moves: [play pointer, pick A1, pick A3]
    expect: {paths: [[normal-1, normal-2, normal-3], []], turn: 1}
  - name: Choose can do something only if there is a card
    position: {hands: [[pointer], []]}
    refused: {move: play pointer, code: no_effect}
  - name: Choose can pick a card that may not be moved
    position: {paths: [[anchor], []], hands: [[pointer], []]}
    expect: {legal: [super A1, play pointer, pass]}

  - name: Both picks of a swap are made before anything moves
    position: {paths: [[normal-1, normal-2], [normal-3, normal-4]], hands: [[trade], []]}
    moves: [play trade, pick A1]
    expect: {paths: [[normal-1, normal-2], [normal-3, normal-4]], legal: [pick B1, pick B2]}
  - name: Swapped cards do not enter
    position: {paths: [[greeter], [normal-1]], hands: [[trade], [shield]]}
    moves: [play trade]
    expect: {paths: [[normal-1], [greeter]], charged: [true, true], turn: 1}
  - name: The extras of a swap join at the Burrow end
    position: {paths: [[normal-1, normal-2], [normal-3, normal-4]], hands: [[uneven], []]}
    moves: [play uneven, pick B2]
    expect: {paths: [[normal-4], [normal-2, normal-3, normal-1]]}
  - name: The extras of a swap can overflow a path
    position: {paths: [[normal-1, normal-2], [normal-3, normal-3, normal-4]], hands: [[uneven], []]}
    moves: [play uneven, pick B1]
    expect: {paths: [[normal-3], [normal-2, normal-1, normal-3]], orchards: [[], [normal-4]]}
  - name: The side of a swap that takes all may be empty
    position: {paths: [[], [normal-3]], hands: [[uneven], []]}
    moves: [play uneven]
    expect: {paths: [[normal-3], []]}
  - name: The side of a swap that takes one may not be empty
    position: {paths: [[normal-1], []], hands: [[uneven], []]}
    refused: {move: play uneven, code: no_effect}
  - name: A card that may not be moved is not swapped
    position: {paths: [[anchor], [normal-1]], hands: [[trade], []]}
    refused: {move: play trade, code: no_effect}
  - name: A swap inside one path does not offer the first card again
    position: {paths: [[normal-1, normal-2, normal-3], []], hands: [[rotate], []]}
    moves: [play rotate, pick A1]
    expect: {legal: [pick A2, pick A3]}
  - name: A swap inside one path reorders it, in solo too
    position: {mode: solo, paths: [[normal-1, normal-2, normal-3], [], []], hands: [[rotate]]}
    moves: [play rotate, pick A1, pick A3]
    expect: {paths: [[normal-3, normal-2, normal-1], [], []]}
  - name: A swap works between different kinds of place
    position: {hands: [[ransom, normal-1/saw-2], []], orchards: [[normal-4/portal], []]}
    moves: [play ransom]
    expect: {hands: [[portal], []], points: [1, 0]}
