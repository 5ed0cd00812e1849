# A rule file as 1.1.0 accepted it. Every later release must open it and pass its tests.
extends: base
name: allotment
counters:
  sprout: {name: Sprout}
  rain: {name: Rain}
supply: {kit-1: 4}
modes:
  pairs:
    players: {at_least: 4, at_most: 4}
    teams: 2
    phase_1: [move: {from: burrow, to: my_path}]
rabbits:
  kit: {name: Kit, flavour: Small for now.}
  seedling:
    name: Seedling
    text: It grows on each of your turns.
    translations: {it: {name: Germoglio}}
    abilities:
      - {when: turn_start, do: [mark: {counter: sprout, of: this, add: 1}]}
      - {change: strength, add: {counter: sprout, of: this}}
  weed:
    abilities:
      - {in: orchard, change: robot_strength, add: -1}
weapons:
  trellis:
    abilities:
      - {use_when: action, do: [move: {from: this, to: my_area}, act_again]}
      - {in: area, change: path_length, add: 1}
  downpour:
    abilities:
      - use_when: action
        do:
          - roll: 6
          - mark: {counter: rain, of: game, add: {total: roll}}
          - move: {from: supply, to: rival_path}
          - grant: {to: me, until: next_turn_end, abilities: [{change: robot_strength, add: 2}]}
          - shuffle: burrow
          - act_again
  dibber:
    abilities:
      - use_when: action
        do:
          - look: {from: burrow, take: 3}
          - move: {from: those, to: burrow, put: bottom}
          - one_of:
              - [roll: 4, mark: {counter: rain, of: me, add: {total: roll}}]
              - [{repeat: 2, do: [mark: {counter: rain, of: me, add: 3}]}]
  net:
    abilities:
      - {use_when: about_to_play, actor: rival, do: [cancel]}
  fork:
    abilities:
      - use_when: action
        do: [swap: [{from: my_path}, {from: rival_path}], attack: robot]
  graft:
    abilities:
      - use_when: action
        do: [choose: {from: my_path}, resolve: {trigger: eliminated, of: those}]
house_rules:
  harvest:
    abilities:
      - when: turn_end
        only_if: {happened: eliminated, at_least: 3}
        do: [win: me]
deck:
  add:
    - {rabbit: seedling-1, weapon: trellis, count: 3}
    - {rabbit: normal-2, weapon: downpour, count: 3}
    - {rabbit: normal-1, weapon: dibber, count: 3}
    - {rabbit: weed-1, weapon: net, count: 2}
    - {rabbit: normal-1, weapon: fork}
    - {rabbit: normal-1, weapon: graft}

tests:
  - name: A Seedling grows out of the Robot's reach
    position: {turn: 1, paths: [[seedling], []], burrow: [normal-1, normal-1], counters: {A1: {sprout: 3}}}
    moves: [pass]
    expect: {counters: {A2: {sprout: 4}}}
    refused: {move: super A2, code: too_weak}
  - name: A Weed in the Orchard weakens the Robot
    position: {paths: [[normal-4], []], orchards: [[weed], []]}
    refused: {move: super A1, code: too_weak}
  - name: A laid Trellis lengthens the path
    position: {paths: [[normal-1, normal-1, normal-1], []], hands: [[trellis], []], burrow: [normal-1, normal-1, normal-1]}
    moves: [play trellis, pass, pass]
    expect: {areas: [[trellis], []], paths: [4, 1], orchards: [0, 0]}
  - name: A Downpour rolls, sends a token and strengthens the Robot
    position: {paths: [[normal-3, normal-3], []], hands: [[downpour], []], burrow: [normal-1, normal-1]}
    rolls: [5]
    moves: [play downpour, super A1 A2]
    expect: {counters: {game: {rain: 5}}, supply: 3, paths: [[], [normal-1, kit]]}
  - name: A Dibber buries one of three cards, and then offers a choice
    position: {hands: [[dibber], []], burrow: [normal-1, normal-2, normal-3, normal-4]}
    moves: [play dibber, pick normal-2, option 2]
    expect: {burrow: [normal-3, normal-4, normal-2], counters: {A: {rain: 6}}}
  - name: A Net cancels a play
    position: {paths: [[normal-1], []], hands: [[portal], [net]]}
    moves: [play portal, play net]
    expect: {paths: [[normal-1], []], hands: [0, 0]}
  - name: A Fork swaps and then attacks
    position: {paths: [[normal-4], [normal-1]], hands: [[fork], []]}
    moves: [play fork]
    expect: {paths: [[], [normal-4]], charged: [false, true]}
  - name: A Graft borrows a Jumper's ability
    position: {paths: [[jumper], []], hands: [[graft], []], burrow: [normal-3]}
    moves: [play graft]
    expect: {paths: [[jumper], [normal-3]]}
  - name: Three eliminations in a turn win for the team
    position: {mode: pairs, paths: [[normal-1, normal-1, normal-1], [], [], []], burrow: [normal-1]}
    moves: [super A1 A2 A3]
    expect: {over: true, winners: [0, 2]}
