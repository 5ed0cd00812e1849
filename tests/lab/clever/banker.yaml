# Plan: always take the second option.
extends: base
counters: {savings: {}}
robots:
  banker:
    abilities:
      - when: turn_start
        do:
          - one_of:
              - [charge: my_robot]
              - [mark: {counter: savings, of: me, add: 1}]
      - when: turn_end
        only_if: [{during: final_round}, {counter: savings, of: me, at_least: 9}]
        do: [move: {take: all, from: my_orchard, to: discard}]
