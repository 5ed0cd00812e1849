# yaml-language-server: $schema=../../schemas/rules.schema.json
# A play or an attack shows the weapon side of its own cards, and of no others.
extends: base
counters: {found: {}}
rabbits:
  tin_bunny: {tags: [metal]}
weapons:
  tin_saw: {tags: [metal]} # With the tag on both sorts of side, a filter may name it anywhere.
  tin_gift:
    tags: [metal]
    abilities: [{use_when: action, do: [move: {from: this, to: rival_hand}]}]
robots:
  radish:
    abilities:
      - {when: enters, card: &metal {is: metal}, do: [&note {mark: {counter: found, of: me, add: 1}}]}
  broccoli:
    abilities:
      - {when: after_play, card: *metal, do: [*note]}
  potato_bros:
    abilities:
      - when: after_attack
        do: [mark: {counter: found, of: me, set: {count: rival_hand, where: *metal}}]
deck:
  add:
    - {rabbit: tin_bunny-1, weapon: tin_gift}
    - {rabbit: normal-1, weapon: tin_saw-2}
tests:
  - name: A card that enters shows its RabbitZ
    position: {robots: [onion, radish], burrow: [tin_bunny-1/saw-2]}
    moves: [pass]
    expect: {counters: {B: {found: 1}}}
  - name: A card that enters does not show its back
    position: {robots: [onion, radish], burrow: [normal-1/tin_saw-2]}
    moves: [pass]
    expect: {counters: {B: {found: 0}}}
  - name: A card that was played is known although it has gone to a rival's hand
    position: {robots: [broccoli, onion], hands: [[normal-1/tin_gift], []]}
    moves: [play tin_gift]
    expect: {hands: [[], [tin_gift]], counters: {A: {found: 1}}}
  - name: An attack shows nothing of a rival's hand
    position: {robots: [potato_bros, onion], paths: [[normal-1], []], hands: [[saw-2], [normal-1/tin_saw-2]]}
    moves: [use saw-2 A1]
    expect: {paths: [[], []], counters: {A: {found: 0}}}
