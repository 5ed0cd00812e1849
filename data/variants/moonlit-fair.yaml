# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: Moonlit Fair
description: A crooked funfair comes to the Orchard, with five new RabbitZ, five tricks and a cannon. You need a die.

counters:
  fuse: {name: Fuse}

rabbits:
  ticking_bunny:
    name: Ticking Bunny
    flavour: First prize at the hoopla stall. Nobody asked why.
    abilities:
      - when: turn_start
        do:
          - mark: {counter: fuse, of: this, add: 1}
          - if: {counter: fuse, of: this, at_least: 2}
            then:
              - move: {take: all, from: my_path, to: my_orchard}
  mimic:
    name: Mimic
    flavour: Even its last words were somebody else's.
    abilities:
      - when: eliminated
        do:
          - choose: {from: all_paths}
          - resolve: {trigger: eliminated, of: those}
  trickster:
    name: Trickster
    flavour: Keep your eye on the cups. No, on your garden.
    abilities:
      - when: eliminated
        do:
          - for: one_rival
            do:
              - swap: [{take: all, from: my_path}, {take: all, from: their_path}]
  whirligig:
    name: Whirligig
    flavour: Aim at the middle one.
    abilities:
      - when: enters
        do:
          - grant:
              to: me
              until: next_turn_end
              abilities: [{change: robot_strength, add: -2}]
  curse:
    name: Curse
    flavour: It sees rust in your future.
    abilities:
      - {in: orchard, change: robot_strength, add: -1}

weapons:
  junk_mortar:
    name: Junk Mortar
    flavour: Loaded with whatever fell off the big wheel.
    abilities:
      - when: about_to_attack
        by: this
        do:
          - roll: 6
          - if: {total: strength, of: targets, at_least: {total: roll, plus: 3}}
            then: [cancel]
  switcheroo:
    name: Switcheroo
    flavour: Is this your rabbit? It is now.
    abilities:
      - use_when: action
        only_if: {not: {during: cooperative}}
        do:
          - swap: [{from: my_path}, {from: rival_path}]
          - act_again
  swap_meet:
    name: Swap Meet
    flavour: No receipts and no refunds.
    abilities:
      - use_when: action
        do:
          - for: one_rival
            do:
              - swap: [{take: all, from: my_hand}, {take: all, from: their_hand}]
  mirror:
    name: Mirror
    flavour: The way out of the hall is the way you came in.
    abilities:
      - use_when: about_to_enter
        actor: rival
        do:
          - for: actor
            do:
              - move: {from: that, to: their_path}
  signal_jammer:
    name: Signal Jammer
    flavour: Fairground organ, on every channel.
    abilities:
      - use_when: about_to_play
        actor: rival
        do: [cancel]
  crank_call:
    name: Crank Call
    flavour: Is your Robot running? Then you had better catch it.
    abilities:
      - use_when: action
        do:
          - one_of:
              - - grant:
                    to: me
                    until: turn_end
                    abilities: [{change: robot_strength, add: 2}]
                - charge: my_robot
                - act_again
              - - for: each_rival
                  chooser: them
                  do:
                    - move: {from: their_hand, to: discard}

deck:
  add:
    - {rabbit: ticking_bunny-2, weapon: junk_mortar-6}
    - {rabbit: ticking_bunny-2, weapon: mirror}
    - {rabbit: mimic-2, weapon: signal_jammer}
    - {rabbit: mimic-2, weapon: machine_gun-3}
    - {rabbit: trickster-3, weapon: junk_mortar-6}
    - {rabbit: trickster-3, weapon: crank_call}
    - {rabbit: whirligig-2, weapon: switcheroo}
    - {rabbit: whirligig-2, weapon: rocket_launcher-3}
    - {rabbit: curse-2, weapon: swap_meet}
    - {rabbit: curse-2, weapon: saw-2}

tests:
  - name: Ticking Bunny gets a counter on your turn only
    position: {paths: [[ticking_bunny], [ticking_bunny]], burrow: [normal-1, normal-1]}
    moves: [pass]
    expect: {counters: {A1: {fuse: 0}, B2: {fuse: 1}}, orchards: [[], []]}
  - name: Ticking Bunny takes the whole path into the Orchard at 2, before you draw
    position:
      paths: [[], [normal-3, ticking_bunny]]
      counters: {B2: {fuse: 1}}
      burrow: [normal-1]
    moves: [pass]
    expect: {paths: [[], [normal-1]], orchards: [[], [normal-3, ticking_bunny]]}
  - name: Ticking Bunny keeps its counter when it is sent
    position:
      paths: [[ticking_bunny], [normal-4]]
      hands: [[portal], []]
      counters: {A1: {fuse: 1}}
    moves: [play portal]
    expect: {orchards: [[], [normal-4, ticking_bunny]]}
  - name: Ticking Bunny takes only its own path in solo
    position:
      mode: solo
      paths: [[normal-1], [normal-3, ticking_bunny], []]
      counters: {B2: {fuse: 1}}
    moves: [pass]
    expect: {paths: [[normal-1], [], []], points: [5]}

  - name: Mimic borrows the ability of a RabbitZ that stays where it is
    position:
      paths: [[mimic, normal-1], [zombie_bunny-1]]
      orchards: [[normal-4], [normal-3]]
    moves: [super A1, pick B1]
    expect: {paths: [[normal-1], [normal-4, zombie_bunny]], orchards: [[], [normal-3]]}
  - name: Mimic explodes where it stood itself
    position: {paths: [[mimic, normal-4], [explosive-2, normal-3]]}
    moves: [super A1, pick B1]
    expect: {paths: [[], [explosive, normal-3]], hands: [2, 0]}
  - name: Mimic borrows from another path in solo
    position: {mode: solo, paths: [[mimic, normal-1], [strong-4], []]}
    moves: [super A1, pick B1]
    expect: {paths: [[], [strong-4], []], discard: [normal-1]}

  - name: Trickster swaps whole paths with the rival you choose
    position: {paths: [[normal-1, trickster, normal-2], [normal-3], [normal-4]]}
    moves: [super A2, pick C]
    expect: {paths: [[normal-4], [normal-3], [normal-1, normal-2]]}
  - name: Trickster swaps with an empty path, and no Shield can answer
    position: {paths: [[trickster, normal-4], []], hands: [[], [shield]]}
    moves: [super A1]
    expect: {paths: [[], [normal-4]], hands: [1, 1], turn: 1}
  - name: Trickster has nobody to trick in solo
    position: {mode: solo, paths: [[trickster, normal-4], [normal-1], []]}
    moves: [super A1]
    expect: {paths: [[normal-4], [normal-1], []]}

  - name: Whirligig weakens your Robot at once
    position: {paths: [[], [normal-3]], burrow: [whirligig]}
    moves: [pass]
    expect: {legal: [super B1, pass]}
  - name: Whirligig lasts through your next turn, even when it is gone
    position:
      paths: [[], [normal-3]]
      hands: [[], [saw-2]]
      burrow: [whirligig, normal-1, normal-4]
    moves: [pass, use saw-2 B1, pass]
    expect: {paths: [[normal-1], [normal-4, normal-3]], turn: 1}
    refused: {move: super B2, code: too_weak}
  - name: Whirligig wears off after your next turn
    position: {paths: [[whirligig], []], hands: [[portal], []], burrow: [normal-1, normal-1, normal-4]}
    moves: [play portal, pass, pass, super B1]
    expect: {paths: [[normal-1], [normal-1, whirligig]]}
  - name: Whirligig weakens every Robot in solo
    position: {mode: solo, paths: [[normal-3], [normal-3], []], burrow: [whirligig]}
    moves: [pass, send whirligig-2 A]
    expect: {legal: [super A1, pass]}

  - name: Curse weakens its owner's Robot from the Orchard
    position: {paths: [[normal-4, normal-3], []], orchards: [[curse], []]}
    expect: {legal: [super A2, pass]}
  - name: Curse does nothing on a path, or in a rival's Orchard
    position: {paths: [[normal-4, curse], []], orchards: [[], [curse]]}
    expect: {legal: [super A1, super A2, pass]}
  - name: Curse adds up, and weakens every Robot in solo
    position: {mode: solo, paths: [[normal-3], [normal-3], [normal-2]], orchards: [[curse, curse]]}
    expect: {legal: [super C1, pass]}

  - name: Junk Mortar hits when the die is 2 short of the targets' strength
    position: {paths: [[normal-2, normal-3], []], hands: [[junk_mortar], []]}
    rolls: [3]
    moves: [use junk_mortar-6 A1 A2]
    expect: {paths: [[], []], hands: [2, 0]}
  - name: Junk Mortar misses on less, and is spent all the same
    position: {paths: [[normal-2, normal-3], []], hands: [[junk_mortar], []]}
    rolls: [2]
    moves: [use junk_mortar-6 A1 A2]
    expect: {paths: [[normal-2, normal-3], []], discard: [junk_mortar], turn: 1}
  - name: Junk Mortar spoils no other attack from the hand
    position: {paths: [[normal-4], []], hands: [[junk_mortar], []]}
    rolls: [1]
    moves: [super A1]
    expect: {paths: [[], []]}
  - name: Junk Mortar can miss in solo
    position: {mode: solo, paths: [[], [normal-4], []], hands: [[junk_mortar]]}
    rolls: [1]
    moves: [use junk_mortar-6 B1]
    expect: {paths: [[], [normal-4], []], hands: [0]}

  - name: Switcheroo puts each card in the other's place, and you act again
    position:
      paths: [[normal-1, immortal-3], [normal-2, normal-3, normal-4]]
      hands: [[switcheroo], [shield]]
    moves: [play switcheroo, pick A2, pick B2]
    expect: {paths: [[normal-1, normal-3], [normal-2, immortal-3, normal-4]], hands: [0, 1], turn: 0}
  - name: Switcheroo needs a card on both sides
    position: {paths: [[normal-1], []], hands: [[switcheroo], []]}
    refused: {move: play switcheroo, code: no_effect}
  - name: Switcheroo has no rival in solo
    position: {mode: solo, paths: [[normal-1], [normal-2], []], hands: [[switcheroo]]}
    refused: play switcheroo

  - name: Swap Meet exchanges hands of any size
    position: {hands: [[swap_meet, saw-2], [shield], [portal, machine_gun-3]]}
    moves: [play swap_meet, pick C]
    expect: {hands: [[portal, machine_gun-3], [shield], [saw-2]], discard: [swap_meet]}
  - name: Swap Meet as your last card gives nothing away
    position: {hands: [[swap_meet], [portal]]}
    moves: [play swap_meet]
    expect: {hands: [[portal], []]}
  - name: Swap Meet has no rival in solo
    position: {mode: solo, hands: [[swap_meet, saw-2]]}
    refused: play swap_meet

  - name: Mirror sends the card to the sender, and to nobody else
    position: {paths: [[normal-4], [], []], hands: [[portal], [], [mirror]]}
    moves: [play portal, send normal-4 C, play mirror]
    expect: {paths: [[normal-4], [], []], discard: [mirror, portal]}
  - name: Mirror answers a Shield on your own turn
    position: {paths: [[normal-4], []], hands: [[portal, mirror], [shield]]}
    moves: [play portal, play shield, play mirror]
    expect: {paths: [[], [normal-4]], hands: [0, 0]}
  - name: Mirror does not answer your own draw
    position: {hands: [[], [mirror]], burrow: [normal-4]}
    moves: [pass]
    expect: {paths: [[], [normal-4]], legal: [super B1, pass]}
  - name: Mirror has no rival in solo
    position: {mode: solo, hands: [[mirror]], burrow: [normal-4]}
    moves: [pass, send normal-4 A]
    expect: {paths: [[normal-4], [], []], hands: [[mirror]]}

  - name: Signal Jammer cancels all of a card, which stays spent
    position: {paths: [[normal-4], []], hands: [[portal], [signal_jammer]], charged: [false, true]}
    moves: [play portal, play signal_jammer]
    expect: {paths: [[normal-4], []], charged: [false, true], hands: [0, 0], turn: 1}
  - name: Signal Jammer can be jammed
    position: {paths: [[normal-4], []], hands: [[portal, signal_jammer], [signal_jammer]]}
    moves: [play portal, play signal_jammer, play signal_jammer]
    expect: {paths: [[], [normal-4]], hands: [0, 0]}
  - name: Signal Jammer does not answer an attack
    position: {paths: [[normal-2], []], hands: [[saw-2], [signal_jammer]]}
    moves: [use saw-2 A1]
    expect: {paths: [[], []], turn: 1}
  - name: Signal Jammer does not answer your own card in solo
    position: {mode: solo, paths: [[normal-4], [], []], hands: [[portal, signal_jammer]]}
    moves: [play portal]
    expect: {paths: [[], [], []], hands: [[signal_jammer]]}

  - name: Crank Call gives a charged, stronger Robot and another action
    position: {paths: [[normal-2, normal-4], []], hands: [[crank_call], [saw-2]], charged: [false, true]}
    moves: [play crank_call, option 1, super A1 A2]
    expect: {paths: [[], []], hands: [2, 1], turn: 1}
  - name: Crank Call's strength lasts one turn
    position: {paths: [[normal-2, normal-3], []], hands: [[crank_call], [saw-2]]}
    moves: [play crank_call, option 1, pass, pass]
    refused: {move: super A1 A2, code: too_weak}
  - name: Crank Call makes each rival discard a card of their choice
    position: {hands: [[crank_call], [saw-2, portal], [shield]]}
    moves: [play crank_call, option 2, pick portal]
    expect: {hands: [[], [saw-2], []], turn: 1}
  - name: Crank Call has only its first half in solo
    position: {mode: solo, paths: [[], [normal-2, normal-4], []], hands: [[crank_call]]}
    moves: [play crank_call, super B1 B2]
    expect: {paths: [[], [], []]}
