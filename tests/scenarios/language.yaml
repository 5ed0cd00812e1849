# yaml-language-server: $schema=../../schemas/rules.schema.json
# A card for each word of the language that no bundled card uses.
extends: base
rabbits:
  sprinter:
    abilities:
      - {when: enters, do: [move: {from: this, to: this_path, put: robot_end}]}
  boulder:
    abilities:
      - {change: path_length, add: -1}
  swarm:
    abilities:
      - {change: strength, set: {count: this_path}}
      - {change: points, add: -3}
  herald:
    abilities:
      - {change: draws, add: 1}
  scout:
    abilities:
      - {when: turn_start, only_if: {charged: my_robot}, do: [drain: my_robot]}
  straggler:
    abilities:
      - when: turn_end
        do: [move: {from: my_path, where: {at: robot_end}, to: my_orchard}]
  dozer:
    abilities:
      - {when: after_pass, only_if: {not: {during: final_round}}, do: [move: {from: this, to: discard}]}
  sentry:
    abilities:
      - {when: eliminated, card: {is: normal}, by: weapon, do: [charge: my_robot]}
  lever:
    abilities:
      - {use_when: action, do: [move: {from: this, to: all_paths}]}
  fog:
    abilities:
      - {forbid: reach, of: this_path, by: weapon}
      - {forbid: activate, of: this_path}
  twin:
    abilities:
      - {when: eliminated, card: {is: twin}, do: [move: {from: my_orchard, to: discard}]}
robots:
  radish:
    abilities:
      - {change: power, add: 1, of: weapons_used}
weapons:
  boomerang:
    abilities:
      - {use_when: after_attack, by: this, do: [move: {from: this, to: my_hand}]}
  sniper:
    abilities:
      - {change: power, add: 2, only_if: {count: targets, at_most: 1}}
  gate:
    abilities:
      - {use_when: about_to_enter, zone: my_orchard, do: [move: {from: that, to: discard}]}
  jammer:
    abilities:
      - {change: robot_strength, add: -2, of: rival_path}
  alarm:
    abilities:
      - {when: drawn, card: {is: leader}, do: [charge: my_robot]}
  magnet:
    abilities:
      - {use_when: action, do: [move: {from: rival_hand, to: my_hand}]}
      - {use_when: action, do: [move: {from: my_hand, to: rival_hand}]}
  spade:
    abilities:
      - use_when: action
        do: [move: {from: discard, where: {face_up: rabbit}, pick: top, to: rival_path}]
  flail:
    abilities:
      - {change: strength, add: -1, of: targets}
  scythe:
    abilities:
      - use_when: action
        do:
          - {for: each_rival, do: [drain: their_robot]}
          - eliminate: {take: 2, from: my_path}
  toll:
    abilities:
      - use_when: action
        do:
          - for: one_rival
            chooser: them
            do: [{may: [move: {take: 2, from: their_hand, to: discard}], else: [drain: their_robot]}]
  scales:
    abilities:
      - use_when: action
        do:
          - for: each_player
            with_least: {total: strength, of: their_path}
            do: [move: {take: 2, from: burrow, to: their_path}]
deck:
  add:
    - {rabbit: sprinter-1, weapon: boomerang-2}
    - {rabbit: boulder-4, weapon: sniper-2}
    - {rabbit: swarm-1, weapon: gate}
    - {rabbit: herald-1, weapon: jammer}
    - {rabbit: scout-1, weapon: alarm}
    - {rabbit: straggler-1, weapon: magnet}
    - {rabbit: dozer-1, weapon: scales}
    - {rabbit: sentry-1, weapon: flail-2}
    - {rabbit: twin-1, weapon: scythe}
    - {rabbit: lever-1, weapon: toll}
    - {rabbit: fog-1, weapon: spade}

tests:
  - name: A move inside one zone is not an entry
    position: {paths: [[], [normal-1, normal-2]], burrow: [sprinter]}
    moves: [pass]
    expect: {paths: [[], [normal-1, normal-2, sprinter]]}
  - name: A path that shrinks overflows at once
    position: {paths: [[], [normal-1, normal-2, normal-3]], burrow: [boulder]}
    moves: [pass]
    expect: {paths: [[], [boulder, normal-1]], points: [0, 5]}
  - name: A stat can be set to an amount
    position: {paths: [[swarm, normal-4, normal-4], []], hands: [[saw-2], []]}
    refused: {move: use saw-2 A1, says: strength 3}
  - name: Points can go below zero
    position: {orchards: [[swarm], []], turn: null}
    expect: {points: [-2, 0], winners: [0]}
  - name: Draws says how often Phase 1 runs
    position: {paths: [[], [herald]], burrow: [normal-1, normal-2, normal-3]}
    moves: [pass]
    expect: {paths: [[], [normal-2, normal-1, herald]]}
  - name: Turn triggers fire on the owner's turn only
    position: {paths: [[scout], [scout]]}
    moves: [pass]
    expect: {charged: [true, false]}
  - name: The Robot end is the last card
    position: {paths: [[straggler, normal-4], []]}
    moves: [pass]
    expect: {paths: [[straggler], []], points: [4, 0]}
  - name: A pass is a moment, and a condition can be denied
    position: {paths: [[dozer], [dozer, straggler]]}
    moves: [pass, pass]
    expect: {discard: [dozer], orchards: [[], [dozer, straggler]]}
  - name: A RabbitZ with a card filter watches others, for whoever acts
    position: {paths: [[normal-1], [sentry]], hands: [[saw-2], []], charged: [false, false]}
    moves: [use saw-2 A1]
    expect: {charged: [true, false]}
  - name: A RabbitZ can offer an action
    position: {paths: [[normal-1, lever], []]}
    moves: [play lever A2, send lever-1 B]
    expect: {paths: [[normal-1], [lever]]}
  - name: Reach can be forbidden
    position: {paths: [[fog], []], hands: [[saw-2], []]}
    refused: {move: use saw-2 A1, code: out_of_reach}
  - name: A passive on a path silences what dies there
    position: {paths: [[fog, strong-4], []]}
    moves: [super A2]
    expect: {paths: [[fog], []]}
  - name: A weapon works in its own attack
    position: {paths: [[normal-1/portal], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A1, play boomerang-2]
    expect: {hands: [[boomerang, portal], []]}
  - name: A passive can read the targets
    position: {paths: [[normal-4, normal-2, normal-1], []], hands: [[sniper], []], charged: [false, true]}
    expect: {legal: [use sniper-2 A1, use sniper-2 A2, use sniper-2 A3, charge, pass]}
  - name: Entering an Orchard can be replaced, in the last sweep too
    position: {paths: [[normal-1, normal-4], []], hands: [[gate], []], final_round: true}
    moves: [pass, play gate]
    expect: {points: [1, 0], discard: [normal-4, gate]}
  - name: A passive in a hand can cover rivals
    position: {paths: [[normal-3, normal-2], []], hands: [[], [jammer]]}
    expect: {legal: [super A2, pass]}
  - name: A compulsory ability in a hand keeps its card
    position: {hands: [[alarm], [alarm]], charged: [false, false], burrow: [leader-2]}
    moves: [pass]
    expect: {charged: [false, true], hands: [[alarm], [alarm]]}
  - name: A rival's cards are chosen by their RabbitZ sides
    position: {hands: [[magnet], [normal-1/portal, normal-2/shield]]}
    moves: [play magnet, pick B normal-2]
    expect: {hands: [[shield], [portal]]}
  - name: A second offer on one card has a number, and cannot pay with itself
    position: {hands: [[magnet], [saw-2]]}
    expect: {legal: [play magnet, pass]}
    refused: {move: play magnet#2, code: no_effect}
  - name: A discard is known by its upper side
    position: {hands: [[spade], []], discard: [portal, normal-4, normal-1]}
    moves: [play spade]
    expect: {paths: [[], [normal-4]], discard: [spade, portal, normal-1]}
  - name: An offer that cannot be met in full is not made
    position: {hands: [[toll], [saw-2]]}
    moves: [play toll]
    expect: {hands: [[], [saw-2]], charged: [true, false], turn: 1}
  - name: A passive about an attack helps no rival, and a weapon's helps no other weapon
    position:
      robots: [onion, radish]
      paths: [[normal-3], []]
      hands: [[saw-2, flail], []]
    expect: {legal: [super A1, use flail-2 A1, use flail-2 saw-2 A1, pass]}
  - name: A pilot's passive covers the weapons of its own attacks
    position: {robots: [radish, onion], paths: [[normal-3], []], hands: [[saw-2], []]}
    expect: {legal: [super A1, use saw-2 A1, pass]}
  - name: A step that the mode leaves out is not the first step
    position: {mode: solo, paths: [[normal-4], [], []], hands: [[scythe]]}
    moves: [play scythe]
    expect: {paths: [[], [], []]}
  - name: Victims that are picked one by one still die together
    position: {paths: [[jumper-2, fog, normal-1], []], hands: [[scythe], []], burrow: [normal-4, normal-3]}
    moves: [play scythe, pick A1, pick A2]
    expect: {paths: [[normal-1], [normal-4]], burrow: 1}
  - name: A filter that names the card's own kind covers the card itself
    position: {paths: [[twin, twin], []], orchards: [[normal-1, normal-1, normal-1], []]}
    moves: [super A1]
    expect: {orchards: [1, 0]}
  - name: The least of a total picks one player
    position: {paths: [[normal-3], [normal-1, normal-1]], hands: [[scales], []], burrow: [normal-4]}
    moves: [play scales]
    expect: {paths: [[normal-3], [normal-4, normal-1, normal-1]]}
