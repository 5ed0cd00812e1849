# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: Allotments
description: Dig in behind fences, mines and bad weather against five new RabbitZ, alone or in teams of two.

counters:
  dent: {name: Dent}

supply: {kit-1: 6}

modes:
  partners:
    name: Allotment Partners
    players: {at_least: 4, at_most: 4}
    teams: 2
    phase_1:
      - move: {from: burrow, to: my_path}

rabbits:
  armoured:
    name: Armoured RabbitZ
    flavour: So that is where the bucket went.
    abilities:
      - when: about_to_be_eliminated
        only_if: {counter: dent, of: this, at_most: 0}
        do:
          - cancel
          - mark: {counter: dent, of: this, add: 1}
  brood_mother:
    name: Brood Mother
    flavour: She never travels light.
    abilities:
      - when: eliminated
        do:
          - move: {take: 2, from: supply, where: {is: kit}, to: my_path}
  kit:
    name: Kit
    flavour: Born this morning, and hungry since.
  digger:
    name: Digger
    flavour: Queues are for those without a spade.
    abilities:
      - when: enters
        from: burrow
        do:
          - move: {from: this, to: this_path, put: robot_end}
  drill_sergeant:
    name: Drill Sergeant
    flavour: Ears up! You call that a hop?
    abilities:
      - when: enters
        do:
          - grant:
              to: this_path
              where: {next_to: {is: this}}
              abilities: [{change: strength, add: 1}]
  power_leech:
    name: Power Leech
    flavour: It took the orange cable for a very long carrot.
    abilities:
      - {forbid: charge}

weapons:
  picket_fence:
    name: Picket Fence
    flavour: They still get in, but they have to walk round.
    abilities:
      - use_when: action
        do:
          - move: {from: this, to: my_area}
          - act_again
      - {in: area, change: path_length, add: 1}
      - {in: area, change: score, add: -2}
  land_mine:
    name: Land Mine
    flavour: Sow two inches deep. Do not hoe.
    abilities:
      - use_when: action
        do:
          - move: {from: this, to: my_area}
      - in: area
        when: about_to_enter
        zone: my_orchard
        do:
          - move: {from: that, to: discard}
          - move: {from: this, to: discard}
  demolition:
    name: Demolition
    flavour: The committee has reviewed your planning application.
    abilities:
      - use_when: action
        do:
          - one_of:
              - - move: {from: all_areas, to: discard}
              - - eliminate: {from: my_path, where: {strength: {at_least: 3}}}
  periscope:
    name: Periscope
    flavour: Two mirrors and a drainpipe.
    abilities:
      - use_when: action
        do:
          - look: {take: 3, from: burrow}
          - move: {take: all, from: those, to: burrow}
          - charge: my_robot
          - act_again
  frost_sprinkler:
    name: Frost Sprinkler
    flavour: Nothing comes up through frozen ground.
    abilities:
      - use_when: action
        do:
          - grant:
              to: me
              until: next_turn_end
              abilities: [{change: draws, set: 0}]
          - for: each_rival
            do:
              - drain: their_robot
          - act_again
  weakening_spray:
    name: Weakening Spray
    flavour: Mostly garlic.
    abilities:
      - use_when: action
        do:
          - grant:
              to: me
              until: turn_end
              abilities: [{change: strength, add: -1, of: all_paths}]
          - act_again
  hailstorm:
    name: Hailstorm
    flavour: Hard on the greenhouse, and harder on long ears.
    abilities:
      - use_when: action
        do:
          - repeat: 4
            do:
              - choose: {from: my_path, pick: random}
              - grant: {to: those, abilities: [{change: strength, add: -1}]}
              - eliminate: {from: those, where: {strength: 0}}
  shield:
    add_abilities:
      - use_when: about_to_enter
        zone: partner_path
        only_if: {during: partners}
        do:
          - move: {from: that, to: rival_path}

deck:
  add:
    - {rabbit: armoured-3, weapon: hailstorm}
    - {rabbit: armoured-3, weapon: land_mine}
    - {rabbit: brood_mother-3, weapon: picket_fence}
    - {rabbit: brood_mother-3, weapon: machine_gun-3}
    - {rabbit: digger-2, weapon: land_mine}
    - {rabbit: digger-2, weapon: periscope}
    - {rabbit: digger-2, weapon: saw-2}
    - {rabbit: drill_sergeant-2, weapon: weakening_spray}
    - {rabbit: drill_sergeant-2, weapon: picket_fence}
    - {rabbit: power_leech-2, weapon: frost_sprinkler}
    - {rabbit: power_leech-2, weapon: demolition}
    - {rabbit: normal-3, weapon: rocket_launcher-3}

tests:
  - name: Armoured RabbitZ is only dented the first time, while the other target dies
    position: {paths: [[armoured, normal-1], []]}
    moves: [super A1 A2]
    expect: {paths: [[armoured], []], counters: {A1: {dent: 1}}, hands: [1, 0], charged: [false, true]}
  - name: Armoured RabbitZ dies the second time, in the final round too
    position: {paths: [[armoured], []], hands: [[machine_gun-3], []], final_round: true}
    moves: [super A1, use machine_gun-3 A1]
    expect: {paths: [[], []], discard: [armoured, machine_gun-3]}
  - name: Armoured RabbitZ survives a blast in solo
    position: {mode: solo, paths: [[explosive-2, armoured], [], []]}
    moves: [super A1]
    expect: {paths: [[armoured], [], []], counters: {A1: {dent: 1}}}

  - name: Brood Mother leaves two Kits, which can push a card off
    position: {paths: [[brood_mother, normal-2, normal-4], []]}
    moves: [super A1]
    expect: {paths: [[kit, kit, normal-2], []], orchards: [[normal-4], []], supply: 4}
  - name: Brood Mother leaves as many Kits as the supply has
    position: {paths: [[brood_mother], []], supply: [kit]}
    moves: [super A1]
    expect: {paths: [[kit], []], supply: 0}
  - name: Brood Mother leaves Kits on her own path in solo
    position: {mode: solo, paths: [[], [brood_mother], []]}
    moves: [super B1]
    expect: {paths: [[], [kit, kit], []]}

  - name: Kit goes back to the supply, and gives no weapon
    position: {paths: [[kit], []], supply: []}
    moves: [super A1]
    expect: {hands: [0, 0], discard: 0, supply: [kit]}
  - name: Kit costs a point in solo
    position: {mode: solo, paths: [[kit], [], []], final_round: true}
    moves: [pass]
    expect: {points: [1]}

  - name: Digger goes from the Burrow to the Robot end, after pushing as usual
    position: {paths: [[], [normal-1, normal-2, normal-3]], burrow: [digger]}
    moves: [pass]
    expect: {paths: [[], [normal-1, normal-2, digger]], orchards: [[], [normal-3]]}
  - name: Digger enters as usual from another path
    position: {paths: [[digger], [normal-1]], hands: [[portal], []]}
    moves: [play portal]
    expect: {paths: [[], [digger, normal-1]]}
  - name: Digger digs on the path that you give it in solo
    position: {mode: solo, paths: [[], [normal-1], []], burrow: [digger]}
    moves: [pass, send digger-2 B]
    expect: {paths: [[], [normal-1, digger], []]}

  - name: Drill Sergeant strengthens its neighbour, and no other card
    position: {paths: [[], [normal-4, normal-4]], burrow: [drill_sergeant]}
    moves: [pass]
    expect: {legal: [super B1, super B3, pass]}
  - name: Drill Sergeant's training outlasts it
    position: {paths: [[], [normal-4]], hands: [[], [portal]], burrow: [drill_sergeant]}
    moves: [pass, play portal, pick B1, pass]
    expect: {paths: [[], [normal-4]], turn: 1, legal: [pass]}
  - name: Drill Sergeant adds no points in solo
    position: {mode: solo, paths: [[normal-4], [], []], burrow: [drill_sergeant]}
    moves: [pass, send drill_sergeant-2 A, pass, pass]
    expect: {points: [6]}

  - name: Power Leech stops the Charge action
    position: {paths: [[power_leech], []], charged: [false, true]}
    refused: {move: charge, says: Power Leech}
  - name: Power Leech stops a Portal's recharge
    position: {paths: [[power_leech, normal-1], []], hands: [[portal], []], charged: [false, true]}
    moves: [play portal, pick A2]
    expect: {charged: [false, true]}
  - name: Power Leech lets go once it is sent
    position: {paths: [[power_leech], []], hands: [[portal], []], charged: [false, true]}
    moves: [play portal]
    expect: {charged: [true, true]}
  - name: Power Leech drinks from one Robot in solo
    position:
      mode: solo
      paths: [[power_leech], [normal-1], []]
      hands: [[portal]]
      charged: [false, false, false]
    moves: [play portal, pick B1]
    expect: {charged: [false, true, true]}

  - name: Picket Fence is laid at no cost of an action, saves 2 points, and makes room for a fourth card
    position:
      paths: [[normal-1, normal-2, normal-3], []]
      hands: [[picket_fence], []]
      burrow: [normal-1, normal-4]
    moves: [play picket_fence, pass, pass]
    expect: {paths: [4, 1], areas: [[picket_fence], []], discard: 0, orchards: [0, 0], points: [-2, 0]}
  - name: Picket Fence does nothing in a hand, or for a rival
    position:
      paths: [[], [normal-1, normal-2, normal-3]]
      hands: [[], [picket_fence]]
      areas: [[picket_fence], []]
      burrow: [normal-4]
    moves: [pass]
    expect: {orchards: [[], [normal-3]]}
  - name: Picket Fence lengthens every path in solo
    position:
      mode: solo
      paths: [[], [], [normal-1, normal-2, normal-3]]
      areas: [[picket_fence]]
      burrow: [normal-4]
    moves: [pass, send normal-4 C]
    expect: {paths: [0, 0, 4]}

  - name: Land Mine is laid, and goes with the next RabbitZ that is pushed off
    position:
      paths: [[normal-1, normal-2, normal-3], []]
      hands: [[land_mine], []]
      burrow: [normal-1, normal-4]
    moves: [play land_mine, pass]
    expect: {orchards: [0, 0], areas: [0, 0], discard: [land_mine, normal-3]}
  - name: Land Mine is not wasted when another has gone off
    position: {paths: [[normal-4], []], areas: [[land_mine, land_mine], [land_mine]], final_round: true}
    moves: [pass]
    expect: {orchards: [0, 0], areas: [1, 1]}
  - name: Land Mine stops one card of the last rush in solo
    position: {mode: solo, paths: [[normal-1, normal-4], [], []], areas: [[land_mine]], final_round: true}
    moves: [pass]
    expect: {orchards: [[normal-1]]}

  - name: Demolition discards a rival's Fence, and the path overflows at once
    position:
      paths: [[], [normal-1, normal-1, normal-1, normal-4]]
      hands: [[demolition], []]
      areas: [[], [picket_fence]]
    moves: [play demolition]
    expect: {areas: [0, 0], orchards: [[], [normal-4]], discard: [picket_fence, demolition]}
  - name: Demolition may instead eliminate a RabbitZ of strength 3 or more
    position: {paths: [[normal-2, normal-4], []], hands: [[demolition], []], areas: [[], [land_mine]]}
    moves: [play demolition, option 2]
    expect: {paths: [[normal-2], []], areas: [0, 1], hands: [1, 0]}
  - name: Demolition needs a laid card or a large RabbitZ
    position: {paths: [[normal-2], [normal-4]], hands: [[demolition], [picket_fence]]}
    refused: {move: play demolition, code: no_effect}
  - name: Demolition can discard your own card in solo
    position: {mode: solo, hands: [[demolition]], areas: [[land_mine]]}
    moves: [play demolition, pick A]
    expect: {areas: [0]}

  - name: Periscope reorders three cards and charges your Robot, and you act again
    position:
      hands: [[periscope], []]
      burrow: [normal-1, normal-2, normal-3, normal-4]
      charged: [false, true]
    moves: [play periscope, pick normal-2, pick normal-1]
    expect: {burrow: [normal-3, normal-1, normal-2, normal-4], turn: 0, charged: [true, true]}
  - name: Periscope needs a card to look at in solo
    position: {mode: solo, hands: [[periscope]]}
    refused: {move: play periscope, code: no_effect}

  - name: Frost Sprinkler skips your next draw, and not your rival's
    position: {hands: [[frost_sprinkler], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play frost_sprinkler, pass, pass]
    expect: {paths: [[], [normal-1]], turn: 0}
  - name: Frost Sprinkler discharges every rival's Robot, and you act again
    position: {hands: [[frost_sprinkler], [], []], burrow: [normal-1]}
    moves: [play frost_sprinkler]
    expect: {charged: [true, false, false], turn: 0}
  - name: Frost Sprinkler skips one draw only
    position: {hands: [[frost_sprinkler], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play frost_sprinkler, pass, pass, pass, pass]
    expect: {paths: [[normal-3], [normal-2, normal-1]]}
  - name: Frost Sprinkler skips both cards in solo
    position: {mode: solo, hands: [[frost_sprinkler]], burrow: [normal-1, normal-2]}
    moves: [play frost_sprinkler, pass]
    expect: {burrow: 2, legal: [pass]}

  - name: Weakening Spray takes 1 from each RabbitZ, and you act again
    position: {paths: [[normal-3, normal-3], []], hands: [[weakening_spray], []]}
    moves: [play weakening_spray, super A1 A2]
    expect: {paths: [[], []], turn: 1}
  - name: Weakening Spray reaches rivals' paths
    position: {mode: hunter, paths: [[], [normal-3]], hands: [[weakening_spray, saw-2], []]}
    moves: [play weakening_spray, use saw-2 B1]
    expect: {paths: [[], []]}
  - name: Weakening Spray lasts one turn in solo
    position: {mode: solo, paths: [[normal-3, normal-2], [], []], hands: [[weakening_spray]]}
    moves: [play weakening_spray, pass]
    refused: {move: super A1 A2, code: too_weak}

  - name: Hailstorm deals out 4 in all, and eliminates what reaches 0
    position: {paths: [[normal-1, normal-3], [normal-1]], hands: [[hailstorm], []]}
    moves: [play hailstorm]
    expect: {paths: [[], [normal-1]], hands: [2, 0]}
  - name: Hailstorm's damage lasts
    position: {paths: [[normal-6], []], hands: [[hailstorm, saw-2], []]}
    moves: [play hailstorm, pass]
    expect: {legal: [super A1, use saw-2 A1, pass]}
  - name: Hailstorm falls on one path of your choice in solo
    position: {mode: solo, paths: [[normal-1], [normal-2], []], hands: [[hailstorm]]}
    moves: [play hailstorm, pick B]
    expect: {paths: [[normal-1], [], []]}

  - name: Allotment Partners send cards to the other team only
    position: {mode: partners, paths: [[normal-4], [], [], []], hands: [[portal], [], [], []]}
    moves: [play portal]
    expect: {legal: [send normal-4 B, send normal-4 D]}
  - name: Allotment Partners may Shield for each other
    position: {mode: partners, hands: [[shield], [], [], [shield]], burrow: [normal-4]}
    moves: [pass, play shield#2, send normal-4 C, decline]
    expect: {paths: [[], [], [normal-4], []], hands: [1, 0, 0, 0]}
  - name: Allotment Partners win together, on their points added up
    position: {mode: partners, orchards: [[], [normal-2], [normal-4], [normal-1]], turn: null}
    expect: {points: [0, 2, 4, 1], winners: [1, 3]}
  - name: Shield helps no other player outside a team
    position: {hands: [[], [], [], [shield]], burrow: [normal-4]}
    moves: [pass]
    expect: {paths: [[], [normal-4], [], []], asks: 1}
