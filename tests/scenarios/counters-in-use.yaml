# A gadget keeps its counters until its steps are done.
extends: base
counters: {water: {}}
weapons:
  dam:
    abilities:
      - {when: turn_end, do: [mark: {counter: water, of: this, add: 1}]}
      - use_when: action
        do: [move: {take: {counter: water, of: this}, from: my_orchard, to: discard}]
deck: {add: [{rabbit: normal-2, weapon: dam, count: 2}]}
tests:
  - name: two turns of water clear two cards
    position: {hands: [[dam], []], orchards: [[normal-1, normal-1], []], burrow: [normal-1, normal-1, normal-1, normal-1, normal-1]}
    moves: [pass, pass, pass, pass, play dam]
    expect: {orchards: [0, 0]}
