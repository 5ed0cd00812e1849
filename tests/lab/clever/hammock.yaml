# Plan: hold it, and pass.
extends: base
counters: {rest: {}}
weapons:
  hammock:
    abilities:
      - {when: after_pass, do: [mark: {counter: rest, of: me, add: 3}]}
      - when: turn_end
        only_if: {during: final_round}
        do: [move: {take: {counter: rest, of: me}, from: my_orchard, to: discard}]
deck: {add: [{rabbit: normal-2, weapon: hammock, count: 2}]}
