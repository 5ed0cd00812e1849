# yaml-language-server: $schema=../../schemas/rules.schema.json
# An offer is made only if all of its price can be paid, by every card that must pay.
extends: base
counters: {coin: {}}
robots:
  radish:
    abilities:
      - when: after_pass
        do:
          - may: [mark: {counter: coin, of: my_path, add: -2}, &prize {drain: my_robot}]
  broccoli:
    abilities:
      - when: after_pass
        do:
          - may: [mark: {counter: coin, of: me, add: -2}, *prize]
  potato_bros:
    abilities:
      - when: after_pass
        do:
          - may: [move: {take: 2, from: my_hand, to: discard}, *prize]
tests:
  - name: Every card can pay
    position: {robots: [radish, onion], paths: &two [[normal-1, normal-2], []], counters: {A1: {coin: 2}, A2: {coin: 3}}}
    moves: [pass, accept]
    expect: {counters: {A2: {coin: 1}}, charged: [false, true]}
  - name: The first card is a coin short
    position: {robots: [radish, onion], paths: *two, counters: {A1: {coin: 1}, A2: {coin: 3}}}
    moves: [pass]
    expect: {turn: 1, counters: {A1: {coin: 1}, A2: {coin: 3}}, charged: [true, true]}
  - name: The last card has no coin
    position: {robots: [radish, onion], paths: *two, counters: {A1: {coin: 4}}}
    moves: [pass]
    expect: {turn: 1, counters: {A1: {coin: 4}}, charged: [true, true]}
  - name: With no card to pay, the prize is not free
    position: {robots: [radish, onion]}
    moves: [pass]
    expect: {turn: 1, charged: [true, true]}
  - name: A player has just enough
    position: {robots: [broccoli, onion], counters: {A: {coin: 2}}}
    moves: [pass, accept]
    expect: {counters: {}, charged: [false, true]}
  - name: A player is a coin short
    position: {robots: [broccoli, onion], counters: {A: {coin: 1}}}
    moves: [pass]
    expect: {turn: 1, counters: {A: {coin: 1}}, charged: [true, true]}
  - name: A hand is a card short
    position: {robots: [potato_bros, onion], hands: [[saw-2], []]}
    moves: [pass]
    expect: {turn: 1, hands: [1, 0], charged: [true, true]}
