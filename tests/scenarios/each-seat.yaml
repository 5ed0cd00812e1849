# yaml-language-server: $schema=../../schemas/rules.schema.json
# No seat is special: a limit is its own player's, and abilities start with whoever has the turn.
extends: base
counters: {ticket: {}, place: {}}
rabbits:
  hoarder: {abilities: [{change: hand_limit, add: -1}]}
  boulder: {abilities: [{change: path_length, add: -1}]}
  queuer:
    abilities:
      - when: after_pass
        actor: anyone
        do: &take_a_ticket
          - mark: {counter: ticket, of: game, add: 1}
          - mark: {counter: place, of: me, set: {counter: ticket, of: game}}
weapons:
  heckle:
    abilities: [{use_when: after_pass, actor: anyone, do: *take_a_ticket}]
robots:
  potato_bros: {abilities: [{change: hand_limit, set: 5}]}
house_rules:
  roll_call:
    abilities: [{when: after_charge, actor: anyone, do: *take_a_ticket}]
deck:
  add:
    - {rabbit: hoarder-1, weapon: heckle}
    - {rabbit: boulder-1, weapon: saw-2}
    - {rabbit: queuer-1, weapon: saw-2}
tests:
  - name: A higher hand limit in the first seat is not the second's
    position: {turn: 1, robots: [potato_bros, onion], hands: [[], &five [saw-2, saw-2, saw-2, saw-2, saw-2]]}
    moves: [pass]
    expect: {turn: 0, hands: [0, 4]}
  - name: The second seat keeps its own higher hand limit
    position: {turn: 1, robots: [onion, potato_bros], hands: [[], *five]}
    moves: [pass]
    expect: {turn: 0, hands: [0, 5]}
  - name: The third seat discards to its own lower hand limit
    position: {turn: 2, robots: [carrot, onion, radish], paths: [[], [], [hoarder]], hands: [[], [], *five]}
    moves: [pass]
    expect: {turn: 0, hands: [0, 0, 3]}
  - name: A short first path does not shorten the second
    position: {paths: [[boulder], [normal-1, normal-2]], burrow: [normal-3]}
    moves: [pass]
    expect: {paths: [1, 3], orchards: [0, 0]}
  - name: The third path overflows at its own length
    position: {turn: 1, paths: [[], [], [boulder, normal-2]], burrow: [normal-3]}
    moves: [pass]
    expect: {paths: [0, 0, 2], orchards: [[], [], [normal-2]]}

  - name: RabbitZ act clockwise from the second seat in its turn
    position: {turn: 1, paths: [[queuer], [queuer], [queuer]]}
    moves: [pass]
    expect: {counters: {game: {ticket: 3}, B: {place: 1}, C: {place: 2}, A: {place: 3}}}
  - name: A house rule acts clockwise from the third seat in its turn
    position: {turn: 2, charged: [true, true, false, true]}
    moves: [charge]
    expect: {counters: {game: {ticket: 4}, C: {place: 1}, D: {place: 2}, A: {place: 3}, B: {place: 4}}}
  - name: Hands are asked clockwise from the player whose turn it is
    position: {turn: 1, hands: [[heckle], [], [heckle]]}
    moves: [pass]
    expect: {asks: 2}
  - name: A later seat's hand comes before an earlier seat's RabbitZ
    position: {turn: 1, paths: [[queuer], [], []], hands: [[], [], [heckle]]}
    moves: [pass, play heckle]
    expect: {counters: {game: {ticket: 2}, C: {place: 1}, A: {place: 2}}}
