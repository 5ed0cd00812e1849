# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: Deep Burrow
description: Seven new RabbitZ take the place of ten Normal ones.

rabbits:
  phantom:
    name: Phantom
    abilities:
      - {forbid: hit, of: this, by: robot}
      - {forbid: move, of: this, by: portal}
  war_drummer:
    name: War Drummer
    abilities:
      - {change: strength, add: 1, of: this_path, where: {not: {is: this}}}
  pickpocket:
    name: Pickpocket
    abilities:
      - when: enters
        zone: my_orchard
        do:
          - for: next_player
            do:
              - move: {from: my_hand, pick: random, to: their_hand}
  bodyguard:
    name: Bodyguard
    abilities:
      - {forbid: hit, of: this_path, where: {next_to: {is: this}, not: {is: bodyguard}}}
  rust_bunny:
    name: Rust Bunny
    abilities:
      - {forbid: charge_action}
  tithe_collector:
    name: Tithe Collector
    abilities:
      - when: drawn
        do:
          - for: each_player
            chooser: them
            do:
              - if: {count: their_hand, at_least: 3}
                then:
                  - move: {from: their_hand, to: discard}
  envious_hare:
    name: Envious Hare
    abilities:
      - when: eliminated
        do:
          - for: one_rival
            with_least: {total: points, of: their_orchard}
            do:
              - move: {from: burrow, to: their_path}

deck:
  swap:
    - {rabbit: normal-1, weapon: saw-2, count: 2, becomes: {rabbit: war_drummer-1}}
    - {rabbit: normal-2, weapon: saw-2, count: 2, becomes: {rabbit: phantom-2}}
    - {rabbit: normal-2, weapon: machine_gun-3, becomes: {rabbit: pickpocket-2}}
    - {rabbit: normal-2, weapon: plasma_cannon-3, becomes: {rabbit: rust_bunny-2}}
    - {rabbit: normal-3, weapon: saw-2, becomes: {rabbit: bodyguard-3}}
    - {rabbit: normal-3, weapon: shield, becomes: {rabbit: bodyguard-3}}
    - {rabbit: normal-3, weapon: machine_gun-3, becomes: {rabbit: tithe_collector-3}}
    - {rabbit: normal-3, weapon: rocket_launcher-3, becomes: {rabbit: envious_hare-3}}

tests:
  - name: Phantom evades super attacks and Portals, but not weapons
    position: {paths: [[phantom], []], hands: [[saw-2, portal], []]}
    expect: {legal: [use saw-2 A1, pass]}
    refused:
      - {move: super A1, says: A super attack cannot hit a Phantom}
      - {move: play portal, code: no_effect}
  - name: Phantom can be sent by a Strong
    position: {paths: [[strong-4, phantom], []]}
    moves: [super A1]
    expect: {paths: [[], [phantom]]}
  - name: Phantom evades every Robot in solo
    position: {mode: solo, paths: [[], [phantom], []], hands: [[portal]]}
    expect: {legal: [pass]}

  - name: War Drummer strengthens the others on its path, and not itself
    position: {paths: [[war_drummer, normal-2, normal-1], []], hands: [[saw-2], []]}
    expect:
      legal:
        [super A1, super A2, super A3, super A1 A2, super A1 A3, use saw-2 A1, use saw-2 A3, pass]
  - name: War Drummer leaves Orchard points alone
    position: {paths: [[war_drummer, normal-2], []], final_round: true, finished: [1]}
    moves: [pass]
    expect: {points: [3, 0]}
  - name: War Drummer drums for one path only in solo
    position: {mode: solo, paths: [[war_drummer, normal-4], [normal-4], []]}
    expect: {legal: [super A1, super B1, pass]}

  - name: Pickpocket hands one of your cards to the player on your left
    position:
      paths: [[], [normal-1, normal-1, pickpocket], []]
      hands: [[], [portal], []]
      burrow: [normal-3]
    moves: [pass]
    expect: {orchards: [[], [pickpocket], []], hands: [[], [], [portal]]}
  - name: Pickpocket finds nobody to give to in solo
    position: {mode: solo, paths: [[pickpocket], [], []], hands: [[saw-2]], final_round: true}
    moves: [pass]
    expect: {hands: [[saw-2]], points: [2]}

  - name: Bodyguard covers its neighbours, unless they are Bodyguards too
    position: {paths: [[normal-1, bodyguard, bodyguard], []], hands: [[saw-2], []]}
    expect: {legal: [super A2, super A3, pass]}
    refused: {move: use saw-2 A1, says: Bodyguard}
  - name: Bodyguard stops no blast
    position: {paths: [[bodyguard, normal-2/portal, explosive-2/saw-2], []]}
    moves: [super A3]
    expect: {paths: [[bodyguard], []], hands: [[portal, saw-2], []]}
  - name: Bodyguard covers nothing on the next path in solo
    position: {mode: solo, paths: [[bodyguard, normal-1], [normal-1], []]}
    expect: {legal: [super A1, super B1, pass]}

  - name: Rust Bunny stops the Charge action, but not a Portal's recharge
    position:
      paths: [[rust_bunny, normal-1], []]
      hands: [[portal], []]
      charged: [false, true]
    expect: {legal: [play portal, pass]}
    refused: {move: charge, says: Rust Bunny}
  - name: Rust Bunny rusts only its own path's Robot in solo
    position: {mode: solo, paths: [[rust_bunny], [], []], charged: [false, false, true]}
    expect: {legal: [charge B, pass]}

  - name: Tithe Collector taxes full hands, clockwise from the drawer
    position:
      hands: [[saw-2, saw-2, portal], [saw-2, portal, machine_gun-3], [saw-2, portal]]
      burrow: [tithe_collector]
    moves: [pass, pick machine_gun-3, pick portal]
    expect:
      hands: [[saw-2, saw-2], [saw-2, portal], [saw-2, portal]]
      discard: [portal, machine_gun-3]
  - name: Tithe Collector taxes the solo player
    position: {mode: solo, hands: [[saw-2, saw-2, portal]], burrow: [tithe_collector]}
    moves: [pass, send tithe_collector-3 B, pick saw-2]
    expect: {hands: [[saw-2, portal]]}

  - name: Envious Hare burdens the rival with the fewest points
    position:
      paths: [[envious_hare], [], []]
      orchards: [[], [normal-3], [normal-1, normal-1]]
      burrow: [normal-4]
    moves: [super A1]
    expect: {paths: [[], [], [normal-4]]}
  - name: Envious Hare lets you break a tie
    position: {paths: [[envious_hare], [], []], burrow: [normal-4]}
    moves: [super A1]
    expect: {asks: 0, legal: [pick B, pick C]}
  - name: Envious Hare has no rival to envy in solo
    position: {mode: solo, paths: [[envious_hare], [], []], burrow: [normal-4]}
    moves: [super A1, send normal-4 C]
    expect: {paths: [[], [], [normal-4]], discard: []}
