# yaml-language-server: $schema=../../schemas/rules.schema.json
# No ability reads a side that its player cannot see. These are the ways of trying that load.
extends: base
counters: {found: {}}
rabbits:
  tin_bunny: {tags: [metal]}
weapons:
  tin_saw: {tags: [metal]} # With the tag on both sorts of side, a filter may name it anywhere.
  flag: {abilities: [{use_when: action, do: [mark: {counter: found, of: me, add: 1}]}]}
robots:
  radish:
    abilities:
      - when: after_pass
        do:
          - for: each_player
            do:
              - mark: {counter: found, of: them, set: {count: their_hand, where: &metal {is: metal}}}
          - mark: {counter: found, of: all_paths, where: *metal, add: 1}
          - mark: {counter: found, of: game, set: {count: discard, where: *metal}}
  broccoli:
    abilities:
      - {when: after_pass, do: [resolve: {trigger: action, of: rival_hand}]}
      - {when: after_charge, do: [resolve: {trigger: action, of: my_hand}]}
  potato_bros:
    abilities:
      - {change: hand_limit, add: {count: rival_hand, where: *metal, times: -4}}
      - {when: after_charge, do: [move: {take: all, from: rival_hand, where: *metal, to: discard}]}
deck:
  add:
    - {rabbit: tin_bunny-1, weapon: flag}
    - {rabbit: normal-1, weapon: tin_saw-2}
tests:
  - name: A count reads the weapons in my hand and not those in a rival's
    position: {robots: [radish, onion], hands: [[normal-1/tin_saw-2], [normal-1/tin_saw-2]]}
    moves: [pass]
    expect: {counters: {A: {found: 1}}}
  - name: It does read the RabbitZ sides in a rival's hand
    position: {robots: [radish, onion], hands: [[], [tin_bunny-1/flag, normal-1/tin_saw-2]]}
    moves: [pass]
    expect: {counters: {B: {found: 1}}}
  - name: My hand is my own in the second seat too
    position: {turn: 1, robots: [onion, radish], hands: [[normal-1/tin_saw-2], [normal-1/tin_saw-2]]}
    moves: [pass]
    expect: {counters: {B: {found: 1}}}
  - name: A partner's hand is hidden as well
    position: {mode: coop, robots: [radish, onion, carrot], hands: [[normal-1/tin_saw-2], [normal-1/tin_saw-2]]}
    moves: [pass]
    expect: {counters: {A: {found: 1}}}
  - name: The back of a card on a path is hidden
    position: {robots: [radish, onion], paths: [[normal-1/tin_saw-2], [tin_bunny-1/flag, normal-1/tin_saw-2]]}
    moves: [pass]
    expect: {counters: {B1: {found: 1}}}
  - name: A discard is known by its upper side
    position:
      robots: [radish, onion]
      discard:
        - {card: normal-1/tin_saw-2, up: weapon}
        - {card: normal-1/tin_saw-2, up: rabbit}
        - {card: tin_bunny-1/flag, up: weapon}
    moves: [pass]
    expect: {counters: {game: {found: 1}}}
  - name: A gadget in a rival's hand cannot be copied
    position: {robots: [broccoli, onion], hands: [[], [flag]]}
    moves: [pass]
    expect: {turn: 1, counters: {}}
  - name: One in my own hand can
    position: {robots: [broccoli, onion], hands: [[flag], []], charged: [false, true]}
    moves: [charge]
    expect: {counters: {A: {found: 1}}}
  - name: A passive does not read a rival's weapons
    position: {robots: [potato_bros, onion], hands: [[saw-2], [normal-1/tin_saw-2]]}
    moves: [pass]
    expect: {turn: 1, hands: [1, 1]}
  - name: A step takes from a rival's hand by the RabbitZ sides alone
    position: {robots: [potato_bros, onion], hands: [[], [tin_bunny-1/flag, normal-1/tin_saw-2]], charged: [false, true]}
    moves: [charge]
    expect: {hands: [[], [tin_saw]]}
