# Plan: fire at a rival's path, although that helps them.
extends: base
counters: {bounty: {}}
robots:
  hired_gun:
    abilities:
      - use_when: action
        do: [move: {from: rival_path, to: discard}, mark: {counter: bounty, of: me, add: 1}]
      - when: turn_end
        only_if: [{during: final_round}, {counter: bounty, of: me, at_least: 6}]
        do: [move: {take: all, from: my_orchard, to: discard}]
