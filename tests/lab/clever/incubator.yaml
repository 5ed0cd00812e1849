# Plan: keep the Robot charged for seven turns, so make no super attack until then.
extends: base
counters: {warmth: {}}
robots:
  incubator:
    abilities:
      - when: turn_end
        do:
          - if: {charged: my_robot}
            then: [mark: {counter: warmth, of: me, add: 1}]
            else: [mark: {counter: warmth, of: me, add: -9}]
      - when: turn_end
        only_if: {counter: warmth, of: me, at_least: 7}
        once_per: game
        do: [grant: {to: me, abilities: [{change: score, add: -35}]}]
