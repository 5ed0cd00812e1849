# yaml-language-server: $schema=../../schemas/rules.schema.json
# Areas, abilities that work `in` a place, and the supply.
extends: base
counters: {first: {}}
supply: {kit-1: 2, normal-1/dart-1: 2}
rabbits:
  kit: {}
  ghost:
    abilities: [{in: discard, change: robot_strength, add: -1}]
  weed:
    abilities: [{in: orchard, when: turn_start, do: [mark: {counter: first, of: me, add: 1}]}]
  smog:
    abilities: [{change: robot_strength, add: -1}]
  pet:
    abilities: [{in: area, change: robot_strength, add: 1}]
weapons:
  fence:
    abilities:
      - &lay {use_when: action, do: [move: {from: this, to: my_area}]}
      - {in: area, change: path_length, add: 1}
  turret:
    abilities:
      - *lay
      - {in: area, use_when: action, do: [move: {from: my_path, to: discard}]}
  charm:
    abilities: [{change: robot_strength, add: 1}]
  relic:
    abilities: [{in: discard, use_when: action, once_per: game, do: [charge: my_robot]}]
  burden:
    abilities:
      - {use_when: action, do: [{for: one_rival, do: [move: {from: this, to: their_area}]}]}
      - {in: area, change: robot_strength, add: -1}
  cage:
    abilities: [{use_when: action, do: [move: {from: my_path, to: my_area}, act_again]}]
  shelf:
    abilities: [{use_when: action, do: [move: {from: my_hand, to: my_area}, act_again]}]
  wrecker:
    abilities: [{use_when: action, do: [move: {from: all_areas, take: all, to: discard}]}]
  burglar:
    abilities:
      - use_when: action
        do: [mark: {counter: first, of: all_areas, add: 2}, {for: one_rival, do: [move: {from: their_area, to: my_area}]},
             mark: {counter: first, of: me, set: {counter: first, of: my_area}}]
  jammer:
    abilities: [{use_when: about_to_play, actor: rival, do: [cancel]}]
  bin_watcher:
    abilities: [{when: enters, zone: discard, do: [mark: {counter: first, of: me, add: 1}]}]
  hutch:
    abilities: [{use_when: action, do: [move: {from: supply, where: {is: kit}, take: 3, to: my_path}]}]
  quiver:
    abilities: [{use_when: action, do: [move: {from: supply, where: {is: dart}, to: my_hand}]}]
  exile:
    abilities: [{use_when: action, do: [move: {from: my_path, to: supply}, act_again]}]
  summon:
    abilities: [{use_when: action, do: [move: {from: supply, take: all, to: my_orchard}]}]
  dart: {}
deck:
  add:
    - {rabbit: ghost-2, weapon: fence}
    - {rabbit: weed-2, weapon: turret}
    - {rabbit: smog-2, weapon: charm}
    - {rabbit: pet-2, weapon: relic}
    - {rabbit: normal-1, weapon: burden}
    - {rabbit: normal-1, weapon: cage}
    - {rabbit: normal-1, weapon: shelf}
    - {rabbit: normal-1, weapon: wrecker}
    - {rabbit: normal-1, weapon: burglar}
    - {rabbit: normal-1, weapon: jammer}
    - {rabbit: normal-1, weapon: bin_watcher}
    - {rabbit: normal-1, weapon: hutch}
    - {rabbit: normal-1, weapon: quiver}
    - {rabbit: normal-1, weapon: exile}
    - {rabbit: normal-1, weapon: summon}
    - {rabbit: normal-1, weapon: dart-1}

tests:
  - name: A gadget that lays itself never touches the discard pile
    position: {hands: [[fence, bin_watcher], []]}
    moves: [play fence]
    expect: {areas: [[fence], []], discard: 0, counters: {A: {first: 0}}}
  - name: A gadget that lays itself is discarded if it is cancelled
    position: {hands: [[fence], [jammer]]}
    moves: [play fence, play jammer]
    expect: {areas: [0, 0], discard: [fence, jammer]}
  - name: A card laid in their area speaks of them
    position: {paths: [[normal-4], [normal-3, normal-4]], hands: [[burden], []]}
    moves: [play burden]
    expect: {areas: [[], [burden]], legal: [super B1, pass]}
  - name: A laid card is used with play, and stays
    position: {paths: [[normal-4], []], areas: [[turret], []]}
    moves: [play turret]
    expect: {paths: [[], []], areas: [[turret], []], turn: 1}
  - name: A rival's laid card is not mine to use
    position: {paths: [[normal-5], []], areas: [[], [turret]]}
    expect: {legal: [pass]}
  - name: Using a laid card is not a play
    position: {paths: [[normal-4], []], hands: [[], [jammer]], areas: [[turret], []]}
    moves: [play turret]
    expect: {paths: [[], []], turn: 1}
  - name: An ability without in does not work in an area
    position: {paths: [[normal-4, normal-5], []], hands: [[shelf, charm], []]}
    moves: [play shelf]
    expect: {areas: [[charm], []], legal: [super A1, pass]}
  - name: A laid weapon cannot attack, and a laid gadget cannot be laid again
    position: {paths: [[normal-1], []], areas: [[saw-2, fence], []]}
    expect: {legal: [super A1, pass]}
  - name: A RabbitZ is laid with its own side up, where only in area works
    position: {paths: [[pet, smog, normal-5], []], hands: [[cage, cage], []]}
    moves: [play cage, pick A1, play cage, pick A1]
    expect: {legal: [super A1, pass]}
  - name: An ability in an area needs its side up
    position: {paths: [[normal-5], []], hands: [[shelf, pet/saw-2], []]}
    moves: [play shelf]
    expect: {legal: [pass]}
  - name: A laid card is discarded with the side up that it had
    position: {paths: [[normal-4/portal], []], hands: [[cage, wrecker], []], areas: [[], [fence]]}
    moves: [play cage, play wrecker]
    expect: {discard: [fence, normal-4, wrecker, cage]}
  - name: A card keeps its counters from area to area
    position: {hands: [[burglar], []], areas: [[], [fence]]}
    moves: [play burglar]
    expect: {areas: [[fence], []], counters: {A: {first: 2}}}
  - name: Partners share one area in co-op
    position: {mode: coop, paths: [[normal-4], [], []], hands: [[turret], []]}
    moves: [play turret, play turret]
    expect: {areas: [[turret]], paths: [[], [], []]}
  - name: A laid passive counts once in co-op
    position: {mode: coop, paths: [[normal-1, normal-1, normal-1, normal-4], [], []], areas: [[fence]], burrow: [normal-2]}
    moves: [pass, send normal-2 A]
    expect: {paths: [4, 0, 0], orchards: [[normal-4]]}

  - name: A trigger in an Orchard works there and nowhere else
    position: {paths: [[], [weed]], orchards: [[weed], [weed]]}
    moves: [pass]
    expect: {counters: {A: {first: 0}, B: {first: 1}}}
  - name: In the discard pile, my is the player whom the card last left
    position: {paths: [[ghost, normal-4], []], areas: [[turret], []], burrow: [normal-4]}
    moves: [play turret, pick A1, super B1]
    expect: {turn: 0}
    refused: {move: super A1, code: too_weak}
  - name: An ability in the discard pile needs its side up
    position: {paths: [[normal-1, normal-4], []], hands: [[ghost/saw-2], []], final_round: true}
    moves: [use saw-2 A1]
    expect: {legal: [super A1, pass]}
  - name: An action in the discard pile is not offered from the hand
    position: {hands: [[relic], []], charged: [false, true]}
    expect: {legal: [charge, pass]}
  - name: An action in the discard pile is offered to the player who discarded it
    position: {hands: [[relic, saw-2, saw-2, saw-2, saw-2], []], charged: [false, true]}
    moves: [pass, pick relic, pass, play relic]
    expect: {charged: [true, true], discard: [relic]}

  - name: A new game has the whole supply, and none of it in the Burrow
    players: 2
    expect: {supply: 4}
  - name: The supply runs out
    position: {hands: [[hutch], []]}
    moves: [play hutch]
    expect: {paths: [[kit, kit], []], supply: 2}
  - name: An empty supply can do nothing
    position: {hands: [[hutch], []], supply: []}
    refused: {move: play hutch, code: no_effect}
  - name: Both sides of a token are public, and a two-sided one is discarded like any card
    position: {paths: [[normal-1/portal], []], hands: [[quiver], []]}
    moves: [play quiver, pass, use dart-1 A1]
    expect: {supply: 3, discard: [normal-1, dart, quiver]}
  - name: Any card can go to the supply, but only tokens come from it
    position: {paths: [[strong-4], []], hands: [[exile, summon], []], supply: [kit]}
    moves: [play exile, play summon]
    expect: {supply: [strong-4], orchards: [[kit], []]}
  - name: A one-sided token returns in place of the discard pile
    position: {mode: solo, paths: [[kit], [], []], hands: [[portal]], supply: []}
    moves: [play portal]
    expect: {supply: [kit], discard: [portal]}
  - name: A one-sided token returns when it is eliminated in the final round
    position: {paths: [[kit], []], supply: [], final_round: true}
    moves: [super A1]
    expect: {supply: [kit], discard: 0}
  - name: A token enters a path, so a Shield answers it
    position: {hands: [[hutch, shield], []], supply: [kit]}
    moves: [play hutch, play shield]
    expect: {paths: [[], [kit]]}
