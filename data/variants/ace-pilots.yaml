# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: Ace Pilots
description: Three pilots get powers, and everyone starts with a weapon and a flat battery.

robots:
  broccoli:
    name: "Broccoli: Workshop"
    abilities:
      - {change: hand_limit, set: 5}
      - use_when: after_charge
        do:
          - move: {from: discard, pick: top, to: my_hand}
  radish:
    name: "Radish: Turbo Fists"
    abilities:
      - {change: robot_strength, set: 3}
      - use_when: after_attack
        by: weapon
        once_per: turn
        do: [act_again]
  potato_bros:
    name: "Potato Bros.: Banzai"
    abilities:
      - {change: power, add: 1, where: {is: [machine_gun, rocket_launcher]}}
      - use_when: action
        once_per: game
        only_if: {count: my_hand, at_least: 2}
        do:
          - move: {take: 2, from: my_hand, to: discard}
          - move: {take: all, from: my_path, to: discard}

house_rules:
  armed_and_flat:
    name: Armed and Flat
    abilities:
      - when: setup
        do:
          - move: {from: burrow, to: my_hand}
          - drain: my_robot

tests:
  - name: Workshop salvages the top discard after a Charge, and keeps five cards
    position:
      robots: [broccoli, onion]
      hands: [[saw-2, saw-2, saw-2, saw-2], []]
      charged: [false, true]
      discard: [portal, shield]
    moves: [charge, play broccoli]
    expect: {hands: [[saw-2, saw-2, saw-2, saw-2, portal], []], discard: [shield], turn: 1}
  - name: Workshop helps no rival
    position: {robots: [onion, broccoli], charged: [false, true], discard: [portal]}
    moves: [charge]
    expect: {hands: [[], []], turn: 1}
  - name: Workshop answers any Charge in solo
    position:
      mode: solo
      robots: [carrot, onion, broccoli]
      charged: [false, true, true]
      discard: [portal]
    moves: [charge A, play broccoli]
    expect: {hands: [[portal]]}

  - name: Turbo Fists has a super attack of 3
    position: {robots: [radish, onion], paths: [[normal-4, normal-3], []]}
    expect: {legal: [super A2, pass]}
  - name: Turbo Fists acts again after weapons, once a turn
    position:
      robots: [radish, onion]
      paths: [[normal-1/saw-2, normal-1/saw-2, normal-1], []]
      hands: [[saw-2], []]
    moves: [use saw-2 A1, play radish, use saw-2 A1]
    expect: {paths: [[normal-1], []], turn: 1}
  - name: Turbo Fists weakens only its own Robot in solo
    position: {mode: solo, robots: [radish, onion, carrot], paths: [[normal-4], [normal-4], []]}
    expect: {legal: [super B1, pass]}

  - name: Banzai boosts machine guns, and not saws
    position:
      robots: [potato_bros, onion]
      paths: [[normal-4, normal-3], []]
      hands: [[machine_gun-3], []]
      charged: [false, true]
    expect: {legal: [use machine_gun-3 A1, use machine_gun-3 A2, charge, pass]}
  - name: Banzai trades two cards for the whole path, once a game
    position:
      robots: [potato_bros, onion]
      paths: [[immortal-3, strong-4], []]
      hands: [[saw-2, saw-2, portal, machine_gun-3], []]
    moves: [play potato_bros, pick saw-2, pick portal, pass]
    expect: {paths: [[], []], hands: [[saw-2, machine_gun-3], []]}
    refused: {move: play potato_bros, code: used_up}
  - name: Banzai needs both cards
    position: {robots: [potato_bros, onion], paths: [[normal-1], []], hands: [[saw-2], []]}
    refused: {move: play potato_bros, code: condition}
  - name: Banzai clears its own path in solo
    position:
      mode: solo
      robots: [carrot, potato_bros, onion]
      paths: [[normal-1], [normal-4, normal-4], []]
      hands: [[saw-2, portal]]
    moves: [play potato_bros]
    expect: {paths: [[normal-1], [], []], hands: [[]]}

  - name: Armed and Flat deals each player a card and drains every Robot
    players: 3
    expect: {hands: [1, 1, 1], charged: [false, false, false]}
  - name: Armed and Flat deals one card and drains all three Robots in solo
    mode: solo_hard
    expect: {hands: [1], charged: [false, false, false]}
