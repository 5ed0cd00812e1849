# Plan: decline the offer until the final round.
extends: base
counters: {patience: {}, granted: {}}
robots:
  genie:
    abilities:
      - when: turn_start
        only_if: {counter: granted, of: me, at_most: 0}
        do:
          - may:
              - mark: {counter: granted, of: me, add: 1}
              - charge: my_robot
              - move: {take: {counter: patience, of: me}, from: my_orchard, to: discard}
            else: [mark: {counter: patience, of: me, add: 1}]
