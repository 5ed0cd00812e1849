# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: Tool Shed
description: Three new weapons and five gadgets, on the backs of twelve cards.

weapons:
  harpoon:
    name: Harpoon
    abilities:
      - {allow: reach, by: this}
  sleep_dart:
    name: Sleep Dart
    abilities:
      - {forbid: activate, by: this}
  silver_trowel:
    name: Silver Trowel
    abilities:
      - allow: eliminate
        by: this
        where: {is: immortal}
        only_if: {count: weapons_used, at_most: 1}
  spare_battery:
    name: Spare Battery
    abilities:
      - use_when: action
        do:
          - charge: my_robot
          - act_again
  pulse_bomb:
    name: Pulse Bomb
    abilities:
      - use_when: action
        do:
          # An `if` can be played when any of its steps can act, not just the first.
          - if: {during: cooperative}
            then:
              - &blast
                eliminate: {take: all, from: my_path, where: {strength: 1}}
            else:
              - for: each_rival
                do:
                  - drain: their_robot
              - *blast
  snare:
    name: Snare
    abilities:
      - use_when: enters
        zone: my_path
        card: {strength: {at_most: 2}}
        do:
          - eliminate: {from: that}
  ransom_note:
    name: Ransom Note
    abilities:
      - use_when: action
        do:
          - for: one_rival
            chooser: them
            do:
              - may:
                  - move: {from: their_hand, to: my_hand}
                else:
                  - move: {from: burrow, to: their_path}
  compost_bin:
    name: Compost Bin
    abilities:
      - use_when: action
        do:
          - move: {take: any_number, max_total_strength: 3, from: my_orchard, to: discard}

deck:
  swap:
    - {rabbit: jumper-2, weapon: machine_gun-3, becomes: {weapon: harpoon-3}}
    - {rabbit: glutton-3, weapon: machine_gun-3, becomes: {weapon: harpoon-3}}
    - {rabbit: explosive-2, weapon: rocket_launcher-3, becomes: {weapon: sleep_dart-3}}
    - {rabbit: glutton-2, weapon: rocket_launcher-3, becomes: {weapon: sleep_dart-3}}
    - {rabbit: leader-3, weapon: machine_gun-4, becomes: {weapon: silver_trowel-4}}
    - {rabbit: zombie_bunny-1, weapon: saw-2, becomes: {weapon: spare_battery}}
    - {rabbit: strong-4, weapon: saw-2, becomes: {weapon: spare_battery}}
    - {rabbit: explosive-2, weapon: saw-2, becomes: {weapon: pulse_bomb}}
    - {rabbit: jumper-2, weapon: saw-2, becomes: {weapon: snare}}
    - {rabbit: glutton-2, weapon: saw-2, becomes: {weapon: snare}}
    - {rabbit: leader-2, weapon: saw-2, becomes: {weapon: ransom_note}}
    - {rabbit: double_jumper-3, weapon: saw-2, becomes: {weapon: compost_bin}}

tests:
  - name: Harpoon reaches a rival's path, and the ability speaks of the attacker
    position:
      paths: [[], [zombie_bunny-2/portal]]
      hands: [[harpoon], []]
      orchards: [[normal-4], [normal-1]]
    moves: [use harpoon-3 B1]
    expect: {paths: [[], [normal-4]], hands: [[portal], []], orchards: [[], [normal-1]]}
  - name: Harpoon lends its reach to nothing else
    position: {paths: [[], [normal-2]], hands: [[harpoon, saw-2], []]}
    expect: {legal: [use harpoon-3 B1, pass]}
    refused: {move: use saw-2 harpoon-3 B1, code: out_of_reach}
  - name: Harpoon is a plain weapon in solo
    position: {mode: solo, paths: [[], [], [normal-3/saw-2]], hands: [[harpoon]]}
    moves: [use harpoon-3 C1]
    expect: {hands: [[saw-2]]}

  - name: Sleep Dart keeps its victims quiet, in a pair too
    position: {paths: [[strong-4/portal, normal-1], []], hands: [[sleep_dart, saw-2], []]}
    moves: [use saw-2 sleep_dart-3 A1]
    expect: {paths: [[normal-1], []], hands: [[portal], []]}
  - name: Sleep Dart does nothing from the hand
    position: {paths: [[strong-4, normal-1], []], hands: [[sleep_dart], []]}
    moves: [super A1]
    expect: {paths: [[], [normal-1]]}
  - name: Sleep Dart defuses an Explosive in solo
    position: {mode: solo, paths: [[explosive-2, normal-4], [], []], hands: [[sleep_dart]]}
    moves: [use sleep_dart-3 A1]
    expect: {paths: [[normal-4], [], []]}

  - name: Silver Trowel eliminates Immortals only when used alone
    position: {paths: [[immortal-2, immortal-2], []], hands: [[silver_trowel, saw-2], []]}
    expect:
      legal: [use silver_trowel-4 A1, use silver_trowel-4 A2, use silver_trowel-4 A1 A2, pass]
  - name: Silver Trowel takes an Immortal, but no infiltrator, in solo
    position:
      mode: solo
      paths: [[immortal-3], [infiltrator-4], []]
      hands: [[silver_trowel]]
    expect: {legal: [use silver_trowel-4 A1, pass]}

  - name: Spare Battery charges without using up the action
    position: {paths: [[normal-4], []], hands: [[spare_battery], []], charged: [false, true]}
    moves: [play spare_battery, super A1]
    expect: {paths: [[], []], discard: [spare_battery], turn: 1}
  - name: Spare Battery needs a discharged Robot
    position: {hands: [[spare_battery], []]}
    refused: {move: play spare_battery, code: no_effect}
  - name: Spare Battery charges every Robot in solo
    position: {mode: solo, hands: [[spare_battery]], charged: [false, true, false]}
    moves: [play spare_battery]
    expect: {charged: [true, true, true], final_round: false}

  - name: Pulse Bomb drains every rival and clears your weakest RabbitZ
    position:
      paths: [[normal-1/portal, normal-2, normal-1/saw-2], [normal-1], []]
      hands: [[pulse_bomb], [], []]
    moves: [play pulse_bomb]
    expect:
      charged: [true, false, false]
      paths: [[normal-2], [normal-1], []]
      hands: [[portal, saw-2], [], []]
  - name: Pulse Bomb works when the rivals are drained already
    position: {paths: [[normal-1], []], hands: [[pulse_bomb], []], charged: [true, false]}
    moves: [play pulse_bomb]
    expect: {paths: [[], []]}
  - name: Pulse Bomb clears one path of your choice in solo
    position: {mode: solo, paths: [[normal-1], [normal-1, normal-1], []], hands: [[pulse_bomb]]}
    moves: [play pulse_bomb, pick B]
    expect: {paths: [[normal-1], [], []], charged: [true, true, true]}

  - name: Snare springs on a rival's turn
    position: {paths: [[normal-2/saw-2], []], hands: [[portal], [snare]]}
    moves: [play portal, play snare]
    expect: {paths: [[], []], hands: [[], [saw-2]], discard: [snare, portal]}
  - name: Snare lets stronger RabbitZ and Immortals by
    position: {paths: [[strong-4, normal-3, immortal-2], []], hands: [[], [snare]]}
    moves: [super A1, send normal-3 B]
    expect: {paths: [[], [immortal-2, normal-3]], turn: 1}
  - name: Snare guards every path in solo
    position: {mode: solo, hands: [[snare]], burrow: [normal-1/portal]}
    moves: [pass, send normal-1 C, play snare]
    expect: {paths: [[], [], []], hands: [[portal]]}

  - name: Ransom Note lets the rival choose what to pay
    position: {hands: [[ransom_note], [], [saw-2, portal]], burrow: [normal-4]}
    moves: [play ransom_note, pick C, accept, pick saw-2]
    expect: {hands: [[saw-2], [], [portal]], paths: [[], [normal-4], []]}
  - name: Ransom Note sends a RabbitZ to a rival who will not pay
    position: {hands: [[ransom_note], [saw-2]], burrow: [normal-4]}
    moves: [play ransom_note, decline]
    expect: {hands: [[], [saw-2]], paths: [[], [normal-4]]}
  - name: Ransom Note has nobody to go to in solo
    position: {mode: solo, hands: [[ransom_note]], burrow: [normal-4]}
    expect: {legal: [pass]}

  - name: Compost Bin takes RabbitZ of total strength 3 at most
    position: {hands: [[compost_bin], []], orchards: [[normal-1, normal-2, normal-3], []]}
    moves: [play compost_bin, pick normal-2]
    expect: {legal: [pick normal-1, decline]}
  - name: Compost Bin works in solo
    position: {mode: solo, hands: [[compost_bin]], orchards: [[immortal-3, normal-4]]}
    moves: [play compost_bin, pick immortal-3]
    expect: {orchards: [[normal-4]]}
