# yaml-language-server: $schema=../../schemas/rules.schema.json
# Choices, repeats, attacks inside an ability, borrowed steps, and what "can do something".
extends: base
counters: {first: {}}
rabbits:
  mimic:
    abilities:
      - {when: eliminated, do: [choose: {from: all_paths}, resolve: {trigger: eliminated, of: those}]}
  picky:
    abilities:
      - {when: eliminated, only_if: {count: my_orchard, at_least: 1}, do: [mark: {counter: first, of: me, add: 1}]}
  homer:
    abilities: [{when: eliminated, do: [move: {from: this, to: my_orchard}]}]
  dilemma:
    abilities:
      - {when: eliminated, do: [one_of: [[move: {from: my_orchard, to: discard}], [move: {from: burrow, to: my_path}]]]}
robots:
  radish:
    abilities: [{when: after_attack, do: [mark: {counter: first, of: me, add: 1}]}]
weapons:
  menu:
    abilities:
      - use_when: action
        do:
          - one_of:
              - [charge: my_robot, move: {from: my_orchard, to: discard}]
              - [move: {from: my_path, to: discard}]
              - [move: {from: my_orchard, to: discard}]
  threat:
    abilities:
      - use_when: action
        do:
          - for: one_rival
            chooser: them
            do: [one_of: [[drain: their_robot], [move: {from: their_hand, to: discard}]]]
  doubler:
    abilities:
      - use_when: action
        do: [{repeat: {counter: first, of: me}, do: [mark: {counter: first, of: me, add: 1}]}]
  shovel:
    abilities: [{use_when: action, do: [{repeat: 2, do: [move: {from: my_path, to: discard}]}]}]
  overdrive:
    abilities: [{use_when: action, do: [attack: robot]}]
  holster:
    abilities: [{use_when: action, do: [attack: weapon]}]
  frenzy:
    abilities: [{use_when: action, do: [{repeat: 2, do: [attack: any]}]}]
  ambush:
    abilities: [{use_when: enters, do: [attack: any]}]
  seance:
    abilities:
      - use_when: action
        do: [choose: {from: discard, where: {not: {is: this}}}, resolve: {trigger: eliminated, of: those}]
  bugle:
    abilities:
      - {use_when: action, do: [choose: {from: my_path}, resolve: {trigger: drawn, of: those}]}
  copier:
    abilities:
      - {use_when: action, do: [choose: {from: my_hand}, resolve: {trigger: action, of: those}]}
  toll:
    abilities:
      - use_when: action
        do: [{may: [mark: {counter: first, of: me, add: -2}], else: [drain: my_robot]}]
  spender:
    abilities: [{use_when: action, do: [mark: {counter: first, of: me, add: -2}]}]
  blessing:
    abilities: [{use_when: action, do: [grant: {to: my_path, abilities: [{change: strength, add: -1}]}]}]
  peek:
    abilities: [{use_when: action, do: [look: {from: rival_hand}]}]
  prophecy:
    abilities:
      - use_when: action
        do: [{for: one_rival, do: [roll: 6, move: {from: their_path, take: {total: roll}, to: discard}]}]
deck:
  add:
    - {rabbit: mimic-2, weapon: menu}
    - {rabbit: picky-2, weapon: threat}
    - {rabbit: homer-2, weapon: doubler}
    - {rabbit: dilemma-2, weapon: shovel}
    - {rabbit: normal-1, weapon: overdrive}
    - {rabbit: normal-1, weapon: holster}
    - {rabbit: normal-1, weapon: frenzy}
    - {rabbit: normal-1, weapon: ambush}
    - {rabbit: normal-1, weapon: seance}
    - {rabbit: normal-1, weapon: bugle}
    - {rabbit: normal-1, weapon: copier}
    - {rabbit: normal-1, weapon: toll}
    - {rabbit: normal-1, weapon: spender}
    - {rabbit: normal-1, weapon: blessing}
    - {rabbit: normal-1, weapon: peek}
    - {rabbit: normal-1, weapon: prophecy}

tests:
  - name: One of offers the options whose first step can do something, by their own numbers
    position: {paths: [[normal-1], []], hands: [[menu], []], orchards: [[normal-4], []]}
    moves: [play menu]
    expect: {legal: [option 2, option 3]}
  - name: One of takes all the steps of one option, and no other's
    position: {paths: [[normal-1], []], hands: [[menu], []], orchards: [[normal-4], []], charged: [false, true]}
    moves: [play menu, option 1]
    expect: {charged: [true, true], orchards: [[], []], paths: [[normal-1], []], turn: 1}
  - name: One of with a single option left asks nothing
    position: {paths: [[normal-1], []], hands: [[menu], []]}
    moves: [play menu]
    expect: {paths: [[], []], turn: 1}
  - name: One of with no option left cannot be played
    position: {hands: [[menu], []]}
    refused: {move: play menu, code: no_effect}
  - name: A compulsory one of with no option left does nothing
    position: {paths: [[dilemma], []]}
    moves: [super A1]
    expect: {paths: [[], []], turn: 1}
  - name: The chooser takes the option
    position: {hands: [[threat], [saw-2]]}
    moves: [play threat]
    expect: {asks: 1, turn: 0, legal: [option 1, option 2]}

  - name: Repeat reads its amount once
    position: {hands: [[doubler], []], counters: {A: {first: 3}}}
    moves: [play doubler]
    expect: {counters: {A: {first: 6}}}
  - name: A repeat of 0 can do nothing
    position: {hands: [[doubler], []]}
    refused: {move: play doubler, code: no_effect}
  - name: Each repeat makes its own choices
    position: {paths: [[normal-1, normal-2, normal-3], []], hands: [[shovel], []]}
    moves: [play shovel, pick A1, pick A2]
    expect: {paths: [[normal-2], []]}

  - name: An attack step offers the Robot's attacks though it has no charge
    position: {paths: [[normal-2, normal-3], []], hands: [[overdrive, saw-2], []], charged: [false, true]}
    moves: [play overdrive]
    expect: {legal: [super A1, super A2]}
  - name: An attack step is a whole attack, with abilities and what comes after
    position: {robots: [radish, onion], paths: [[strong-4/portal, normal-1], []], hands: [[overdrive], []]}
    moves: [play overdrive, super A1]
    expect: {paths: [[], [normal-1]], hands: [[portal], []], counters: {A: {first: 1}}, turn: 1}
  - name: An attack step with weapons obeys their limits, and spends them
    position: {paths: [[jumper-2, normal-2, normal-3], []], hands: [[holster, rocket_launcher-3], []]}
    moves: [play holster, use rocket_launcher-3 A3]
    expect: {paths: [[jumper, normal-2], []], discard: [rocket_launcher, holster]}
  - name: An attack step can do nothing without a legal attack
    position: {paths: [[normal-3], []], hands: [[holster, saw-2], []]}
    refused: {move: play holster, code: no_effect}
  - name: A repeated attack can use the weapon that the first one won
    position: {paths: [[normal-3, normal-4/machine_gun-3], []], hands: [[frenzy], []]}
    moves: [play frenzy, super A2, use machine_gun-3 A1]
    expect: {paths: [[], []], turn: 1}
  - name: An attack step costs no action
    position: {paths: [[], [normal-3]], hands: [[], [ambush]], burrow: [normal-2]}
    moves: [pass, play ambush, super B1]
    expect: {paths: [[], [normal-3]], turn: 1, asks: 1}
  - name: An attack step works on a rival's turn, from my own path and for my own hand
    position: {paths: [[normal-2/saw-2], [normal-3]], hands: [[portal], [ambush]]}
    moves: [play portal, play ambush, super B1]
    expect: {paths: [[], [normal-3]], hands: [[], [saw-2]]}
  - name: An attack step offers every Robot in solo
    position: {mode: solo, paths: [[normal-1], [], [normal-2]], hands: [[overdrive]], charged: [false, false, false]}
    moves: [play overdrive]
    expect: {legal: [super A1, super C1]}

  - name: Resolve takes the steps as this card's
    position: {paths: [[mimic], [homer]]}
    moves: [super A1]
    expect: {paths: [[], [homer]], orchards: [[mimic], []]}
  - name: Resolve obeys a condition that fails
    position: {paths: [[mimic], [picky]], orchards: [[], [normal-1]]}
    moves: [super A1]
    expect: {counters: {A: {first: 0}, B: {first: 0}}}
  - name: Resolve obeys a condition that holds
    position: {paths: [[mimic], [picky]], orchards: [[normal-1], []]}
    moves: [super A1]
    expect: {counters: {A: {first: 1}, B: {first: 0}}}
  - name: Resolve inside a resolve does nothing
    position: {paths: [[mimic], [mimic, picky]], orchards: [[normal-1], []]}
    moves: [super A1, pick B1, pick B2]
    expect: {counters: {A: {first: 0}}, turn: 1}
  - name: Resolve reads the side that lies up
    position: {hands: [[seance], []], discard: [jumper-2], burrow: [normal-4]}
    moves: [play seance]
    expect: {paths: [[], [normal-4]], final_round: true}
  - name: Resolve does not read the side that lies down
    position: {hands: [[seance], []], discard: [{card: jumper-2/saw-2, up: weapon}], burrow: [normal-4]}
    moves: [play seance]
    expect: {paths: [[], [normal-4]], final_round: false}
  - name: Resolve takes only the trigger that it names
    position: {paths: [[jumper-2], []], hands: [[bugle], []], burrow: [normal-4]}
    moves: [play bugle]
    expect: {paths: [[jumper], [normal-4]], final_round: false}
  - name: Resolve can copy a gadget in my hand, which stays there
    position: {paths: [[normal-4], []], hands: [[copier, portal], []], charged: [false, true]}
    moves: [play copier]
    expect: {paths: [[], [normal-4]], hands: [[portal], []], charged: [true, true]}

  - name: A mark can do something if a number would change
    position: {hands: [[spender], []], counters: {A: {first: 1}}}
    moves: [play spender]
    expect: {counters: {A: {first: 0}}}
  - name: A mark can do nothing if no number would change
    position: {hands: [[spender], []]}
    refused: {move: play spender, code: no_effect}
  - name: A mark that would go below 0 cannot be done in full
    position: {hands: [[toll], []], counters: {A: {first: 1}}}
    moves: [play toll]
    expect: {counters: {A: {first: 1}}, charged: [false, true], turn: 1}
  - name: A mark that ends at 0 can be done in full
    position: {hands: [[toll], []], counters: {A: {first: 2}}}
    moves: [play toll, accept]
    expect: {counters: {A: {first: 0}}, charged: [true, true]}
  - name: A grant needs a receiver, and a look needs a card
    position: {hands: [[blessing, peek], []]}
    expect: {legal: [pass]}
  - name: A grant with a receiver and a look with a card can be played
    position: {paths: [[immortal-2], []], hands: [[blessing, peek], [saw-2]]}
    expect: {legal: [play blessing, play peek, pass]}
  - name: A step that reads a future roll is taken to be able
    position: {paths: [[], [normal-1, normal-2], []], hands: [[prophecy], [], []]}
    rolls: [2]
    moves: [play prophecy, pick B]
    expect: {paths: [[], [], []]}
