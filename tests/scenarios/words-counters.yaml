# yaml-language-server: $schema=../../schemas/rules.schema.json
# Counters: who holds them, and when a card keeps or loses them.
extends: base
counters:
  fuse: {name: Fuse}
  tide: {name: Tide}
rabbits:
  piggy_bank:
    abilities:
      - {when: eliminated, do: [mark: {counter: tide, of: me, add: {counter: fuse, of: this}}]}
  gatecrasher:
    abilities:
      - {when: enters, zone: my_orchard, do: [mark: {counter: tide, of: me, add: {counter: fuse, of: this}}]}
  grower:
    abilities: [{change: strength, add: {counter: fuse, of: this}}]
robots:
  radish:
    abilities:
      - {when: turn_end, do: [mark: {counter: tide, of: me, set: {counter: fuse, of: my_hand}}]}
  broccoli:
    abilities:
      - {when: turn_end, do: [mark: {counter: tide, of: me, set: {counter: fuse, of: my_orchard}}]}
weapons:
  stamp:
    abilities:
      - use_when: action
        do:
          - mark: {counter: fuse, of: me, add: 1}
          - {for: next_player, do: [mark: {counter: fuse, of: them, add: 2}]}
          - mark: {counter: tide, of: game, set: 3}
  paint:
    abilities:
      - {use_when: action, do: [mark: {counter: fuse, of: all_paths, where: {is: normal}, add: 2}]}
  eraser:
    abilities: [{use_when: action, do: [mark: {counter: fuse, of: my_path, add: -2}]}]
  adder:
    abilities:
      - {use_when: action, do: [mark: {counter: tide, of: me, set: {counter: fuse, of: all_paths, where: {is: normal}}}]}
  detonator:
    abilities:
      - {use_when: action, do: [move: {from: all_paths, take: all, where: {has: fuse}, to: discard}]}
  detour:
    abilities:
      - use_when: action
        do: [move: {from: my_path, to: my_orchard}, move: {from: those, to: my_path}]
  scatter:
    abilities: [{use_when: action, do: [move: {from: my_path, take: all, to: rival_path}]}]
  whetstone:
    abilities:
      - use_when: action
        do: [choose: {from: my_hand}, mark: {counter: fuse, of: those, add: 2}, act_again]
  gift:
    abilities:
      - {use_when: action, do: [move: {from: my_hand, to: rival_hand}]}
  trade:
    abilities: [{use_when: action, do: [swap: [{from: my_path}, {from: rival_path}]]}]
  blade:
    abilities:
      - {change: power, add: {counter: fuse, of: this}}
      - {when: after_attack, by: this, do: [mark: {counter: tide, of: me, add: {counter: fuse, of: this}}]}
deck:
  add:
    - {rabbit: piggy_bank-2, weapon: stamp}
    - {rabbit: gatecrasher-2, weapon: paint}
    - {rabbit: grower-1, weapon: eraser}
    - {rabbit: normal-1, weapon: adder}
    - {rabbit: normal-1, weapon: detonator}
    - {rabbit: normal-1, weapon: detour}
    - {rabbit: normal-1, weapon: scatter}
    - {rabbit: normal-1, weapon: whetstone}
    - {rabbit: normal-1, weapon: gift}
    - {rabbit: normal-1, weapon: trade}
    - {rabbit: normal-1, weapon: blade-2}

tests:
  - name: Players and the game hold counters
    position: {hands: [[stamp], []], counters: {A: {fuse: 4}, game: {tide: 7}}}
    moves: [play stamp]
    expect: {counters: {A: {fuse: 5, tide: 0}, B: {fuse: 2}, game: {tide: 3, fuse: 0}}}
  - name: Each partner has their own counters in co-op
    position: {mode: coop, hands: [[stamp], []]}
    moves: [play stamp]
    expect: {counters: {A: {fuse: 1}, B: {fuse: 2}}}
  - name: A mark on a zone marks each card that fits
    position: {paths: [[normal-1, jumper-2], [normal-2]], hands: [[paint], []], counters: {A1: {fuse: 1}}}
    moves: [play paint]
    expect: {counters: {A1: {fuse: 3}, A2: {fuse: 0}, B1: {fuse: 2}, A: {fuse: 0}}}
  - name: A counter never goes below 0
    position: {paths: [[normal-1, normal-1], []], hands: [[eraser], []], counters: {A1: {fuse: 1}, A2: {fuse: 3}}}
    moves: [play eraser]
    expect: {counters: {A1: {fuse: 0}, A2: {fuse: 1}}}
  - name: The amount of a counter is its sum over the cards that fit
    position:
      paths: [[normal-1, jumper-2], [normal-2]]
      hands: [[adder], []]
      counters: {A1: {fuse: 1, tide: 9}, A2: {fuse: 5}, B1: {fuse: 2}}
    moves: [play adder]
    expect: {counters: {A: {tide: 3}}}
  - name: Has fits a card with at least one of that counter
    position:
      paths: [[normal-1, normal-2, normal-3], []]
      hands: [[detonator], []]
      counters: {A1: {fuse: 1}, A2: {tide: 1}, A3: {fuse: 0}}
    moves: [play detonator]
    expect: {paths: [[normal-2, normal-3], []]}
  - name: A passive reads counters
    position: {paths: [[grower, grower], []], counters: {A1: {fuse: 4}}}
    expect: {legal: [super A2, pass]}

  - name: A card keeps its counters while it is on the move between paths
    position: {paths: [[normal-1], [], []], hands: [[portal], [shield], []], counters: {A1: {fuse: 2}}}
    moves: [play portal, send normal-1 B, play shield, send normal-1 C]
    expect: {counters: {C1: {fuse: 2}}}
  - name: A card keeps its counters in a swap between paths
    position: {paths: [[normal-1], [normal-2]], hands: [[trade], []], counters: {A1: {fuse: 2}}}
    moves: [play trade]
    expect: {counters: {A1: {fuse: 0}, B1: {fuse: 2}}}
  - name: A card loses its counters when it leaves the paths, even if it comes back
    position: {paths: [[normal-1], []], hands: [[detour], []], counters: {A1: {fuse: 2}}}
    moves: [play detour]
    expect: {paths: [[normal-1], []], counters: {A1: {fuse: 0}}}
  - name: A card keeps its counters from hand to hand
    position: {robots: [onion, radish], hands: [[whetstone, saw-2, gift], []]}
    moves: [play whetstone, pick saw-2, play gift, pass]
    expect: {counters: {B: {tide: 2}}}
  - name: A card's elimination reads its counters as they were, and the hand does not get them
    position: {paths: [[piggy_bank/blade-2, normal-3], []], counters: {A1: {fuse: 2}}}
    moves: [super A1, pass]
    expect: {counters: {A: {tide: 2}}}
    refused: {move: use blade-2 A1, code: too_weak}
  - name: A card that enters an Orchard reads its counters as they were
    position: {paths: [[gatecrasher], []], counters: {A1: {fuse: 2}}, final_round: true}
    moves: [pass]
    expect: {counters: {A: {tide: 2}}}
  - name: A card brings no counters into an Orchard
    position: {robots: [broccoli, onion], paths: [[normal-1], []], counters: {A1: {fuse: 2}, A: {tide: 9}}, final_round: true}
    moves: [pass]
    expect: {counters: {A: {tide: 0}}}
  - name: A spent weapon keeps its counters until its attack ends
    position: {paths: [[normal-4], []], hands: [[whetstone, blade], []]}
    moves: [play whetstone, use blade-2 A1]
    expect: {paths: [[], []], counters: {A: {tide: 2}}}
  - name: Weapons that differ in their counters are told apart
    position: {paths: [[normal-2], []], hands: [[whetstone, saw-2, saw-2], []], charged: [false, true]}
    moves: [play whetstone]
    expect: {legal: [use saw-2 A1, use saw-2#2 A1, use saw-2 saw-2#2 A1, charge, pass]}
  - name: Cards on the move that differ in their counters are told apart
    position: {paths: [[normal-1, normal-1], []], hands: [[scatter], []], counters: {A1: {fuse: 1}}}
    moves: [play scatter]
    expect: {legal: [send normal-1 B, send normal-1#2 B]}
  - name: Cards on the move with equal counters are alike
    position: {paths: [[normal-1, normal-1], []], hands: [[scatter], []], counters: {A1: {fuse: 1}, A2: {fuse: 1}}}
    moves: [play scatter]
    expect: {paths: [0, 2], turn: 1}
