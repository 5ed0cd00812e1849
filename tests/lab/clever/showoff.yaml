# Plan: attack with two weapons where one would do.
extends: base
counters: {applause: {}}
robots:
  showoff:
    abilities:
      - when: after_attack
        only_if: {count: weapons_used, at_least: 2}
        do: [mark: {counter: applause, of: me, add: 1}]
      - when: turn_end
        only_if: {counter: applause, of: me, at_least: 3}
        do: [win: me]
