# yaml-language-server: $schema=../../schemas/rules.schema.json
# What a card takes along, what it starts to do, and where it ends up.
extends: base
counters: {seen: {}}
supply: {normal-5/saw-2: 1}
rabbits:
  ghost:
    abilities: [{in: discard, change: score, add: 1}]
weapons:
  echo:
    abilities: [{in: discard, change: score, add: 2}]
  broom:
    abilities: [{use_when: action, do: [move: {from: my_path, to: discard}]}]
  bell:
    abilities:
      - use_when: action
        do:
          - choose: {from: my_path}
          - grant:
              to: those
              abilities: [{when: enters, do: [mark: {counter: seen, of: game, add: 1}]}]
          - move: {from: those, to: rival_path}
  snare: # As the first card lands in the Orchard, all of them are discarded.
    abilities:
      - use_when: action
        do:
          - choose: {take: all, from: my_path}
          - grant:
              to: me
              until: used
              abilities: [{when: enters, zone: my_orchard, do: [move: {take: all, from: those, to: discard}]}]
          - move: {take: all, from: those, to: my_orchard}
  rummage:
    abilities:
      - use_when: action
        do:
          - move: {from: my_path, to: supply}
          - move: {take: all, from: supply, to: my_hand}
  ladle:
    abilities:
      - use_when: action
        do:
          - swap: [{take: all, from: my_path}, {take: all, from: my_orchard}]
deck:
  add:
    - {rabbit: ghost-1, weapon: echo}
    - {rabbit: normal-5, weapon: saw-2}
    - {rabbit: normal-2, weapon: broom}
    - {rabbit: normal-2, weapon: bell}
    - {rabbit: normal-2, weapon: snare}
    - {rabbit: normal-2, weapon: rummage}
    - {rabbit: normal-2, weapon: ladle}
tests:
  - name: A card that works in the discard pile by either side starts to as it arrives
    position: {paths: [[ghost-1/echo], []], hands: [[broom], []]}
    moves: [play broom]
    expect: {points: [1, 0]}
  - name: A granted trigger that a card takes along fires once
    position: {paths: [[normal-2], []], hands: [[bell], []]}
    moves: [play bell]
    expect: {paths: [[], [normal-2]], counters: {game: {seen: 1}}}
  - name: A card that is taken away while it waits to land does not land
    position: {paths: [[normal-2, normal-3], []], hands: [[snare], []]}
    moves: [play snare]
    expect: {paths: [[], []], orchards: [[], []], discard: 3}
  - name: A card of the deck stays in the supply, although a token has the same face
    position: {paths: [[normal-5/saw-2], []], hands: [[rummage], []]}
    moves: [play rummage]
    expect: {hands: [1, 0], supply: 1}
  - name: A whole path trades with an Orchard first card for first card, and the rest join it
    position: {paths: [[normal-1], []], orchards: [[normal-2, normal-3], []], hands: [[ladle], []]}
    moves: [play ladle]
    expect: {paths: [[normal-3, normal-2], []], orchards: [[normal-1], []]}
