# A price is paid in full, whatever step holds it.
extends: base
counters: {coin: {name: Coin}}
weapons:
  gift:
    abilities:
      - use_when: action
        do:
          - act_again
          - may:
              - {for: next_player, do: [move: {take: 3, from: my_hand, to: their_hand}]}
              - move: {from: my_path, to: discard}
  toll:
    abilities:
      - use_when: action
        do:
          - act_again
          - may:
              - {repeat: 3, do: [move: {from: my_hand, to: discard}]}
              - move: {from: my_path, to: discard}
  buy:
    abilities:
      - use_when: action
        only_if: {charged: my_robot}
        do:
          - mark: {counter: coin, of: me, add: -3}
          - move: {from: my_path, to: discard}
  tax:
    abilities:
      - use_when: action
        do:
          - act_again
          - may:
              - {if: {charged: my_robot}, then: [move: {take: 2, from: my_hand, to: discard}]}
              - move: {from: my_path, to: discard}
  menu:
    abilities:
      - use_when: action
        do:
          - act_again
          - one_of:
              - [move: {take: 2, from: my_hand, to: discard}, move: {from: my_path, to: discard}]
              - [mark: {counter: coin, of: me, add: 1}]
              - [move: {take: 2, from: my_hand, to: discard}]
deck:
  add: [{rabbit: normal-1, weapon: tax}, {rabbit: normal-1, weapon: menu}, {rabbit: normal-1, weapon: gift}, {rabbit: normal-1, weapon: toll}, {rabbit: normal-1, weapon: buy}]
tests:
  - name: One card does not pay for three, inside a for
    position: {paths: [[normal-4], []], hands: [[gift, saw-2], []]}
    moves: [play gift]
    refused: accept
  - name: Nor inside a repeat
    position: {paths: [[normal-4], []], hands: [[toll, saw-2], []]}
    moves: [play toll]
    refused: accept
  - name: One Coin does not pay for three
    position: {paths: [[normal-4], []], hands: [[buy], []], counters: {A: {coin: 1}}}
    refused: play buy
  - name: Three Coins do
    position: {paths: [[normal-4], []], hands: [[buy], []], counters: {A: {coin: 3}}}
    moves: [play buy]
    expect: {discard: 2}
  - name: Three cards pay for three rounds
    position: {paths: [[normal-4], []], hands: [[toll, saw-2, saw-2, saw-2], []]}
    moves: [play toll, accept]
    expect: {hands: [0, 0], paths: [0, 0]}
  - name: One card does not pay for two, inside an if
    position: {paths: [[normal-4], []], hands: [[tax, saw-2], []]}
    moves: [play tax]
    refused: accept
  - name: Nor in an option that has more steps
    position: {paths: [[normal-4], []], hands: [[menu, saw-2], []]}
    moves: [play menu]
    refused: option 1
  - name: An option of one step is no price, and does what it can
    position: {paths: [[normal-4], []], hands: [[menu, saw-2], []]}
    moves: [play menu, option 3]
    expect: {hands: [0, 0], paths: [1, 0]}
