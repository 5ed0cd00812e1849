# Plan: spare it until it has laid its Eggs.
extends: base
counters: {egg: {}}
rabbits:
  goose:
    abilities:
      - {when: turn_start, do: [mark: {counter: egg, of: this, add: 1}]}
      - when: about_to_be_eliminated
        only_if: {counter: egg, of: this, at_least: 2}
        do: [grant: {to: me, abilities: [{change: score, add: -15}]}]
deck: {add: [{rabbit: goose-1, weapon: saw-2, count: 3}]}
