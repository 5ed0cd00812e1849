# yaml-language-server: $schema=../../schemas/rules.schema.json
# A price counts in full inside a `for` or a `repeat` too. In each offer, the prize is to charge.
extends: base
counters: {coin: {}}
weapons:
  tithe: # Every player pays two coins, and so I do.
    abilities:
      - use_when: action
        do:
          - for: each_player
            do: [mark: {counter: coin, of: them, add: -2}]
          - charge: my_robot
  levy: # A rival pays a coin, twice.
    abilities:
      - use_when: action
        do:
          - may:
              - repeat: 2
                do: [{for: each_rival, do: [mark: {counter: coin, of: them, add: -1}]}]
              - charge: my_robot
  toll: # Twice, I pay a coin and discard a RabbitZ.
    abilities:
      - use_when: action
        do:
          - repeat: 2
            do: [mark: {counter: coin, of: me, add: -1}, move: {from: my_path, to: discard}]
          - charge: my_robot
  harvest: # Twice, I gain a coin for each card in my Orchard and discard a RabbitZ.
    abilities:
      - use_when: action
        do:
          - repeat: 2
            do: [mark: {counter: coin, of: me, add: {count: my_orchard}}, move: {from: my_path, to: discard}]
          - charge: my_robot
deck:
  add:
    - {rabbit: normal-2, weapon: tithe}
    - {rabbit: normal-2, weapon: levy}
    - {rabbit: normal-2, weapon: toll}
    - {rabbit: normal-2, weapon: harvest}
tests:
  - name: Every player pays, and then I get the prize
    position: {hands: [[tithe], []], charged: [false, true], counters: {A: {coin: 2}, B: {coin: 3}}}
    moves: [play tithe]
    expect: {counters: {A: {coin: 0}, B: {coin: 1}}, charged: [true, true]}
  - name: What all must pay is my price, since I am one of them
    position: {hands: [[tithe], []], charged: [false, true], counters: {A: {coin: 1}, B: {coin: 3}}}
    refused: play tithe
  - name: A rival with two coins pays twice
    position: {hands: [[levy], []], charged: [false, true], counters: {B: {coin: 2}}}
    moves: [play levy, accept]
    expect: {counters: {B: {coin: 0}}, charged: [true, true]}
  - name: A rival's one coin cannot be paid twice
    position: {hands: [[levy], []], charged: [false, true], counters: {B: {coin: 1}}}
    refused: play levy
  - name: Two coins pay for two rounds of several steps
    position: {hands: [[toll], []], paths: [[normal-1], []], charged: [false, true], counters: {A: {coin: 2}}}
    moves: [play toll]
    expect: {counters: {A: {coin: 0}}, paths: [[], []], charged: [true, true]}
  - name: One coin does not pay for two rounds of several steps
    position: {hands: [[toll], []], paths: [[normal-1], []], charged: [false, true], counters: {A: {coin: 1}}}
    refused: play toll
  - name: A gain of nothing is no price
    position: {hands: [[harvest], []], paths: [[normal-1], []], charged: [false, true]}
    moves: [play harvest]
    expect: {paths: [[], []], charged: [true, true]}
