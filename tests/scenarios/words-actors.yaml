# yaml-language-server: $schema=../../schemas/rules.schema.json
# Who caused it: `actor` on a trigger, and `for: actor`.
extends: base
counters: {mine: {}, theirs: {}, all: {}}
rabbits:
  grudge:
    abilities:
      - {when: eliminated, actor: rival, do: [mark: {counter: mine, of: me, add: 1}]}
  dodger:
    abilities:
      - {when: about_to_be_eliminated, do: [cancel, {for: actor, do: [mark: {counter: theirs, of: them, add: 1}]}]}
robots:
  radish:
    abilities:
      - {when: enters, actor: me, do: &mine [mark: {counter: mine, of: me, add: 1}]}
      - {when: enters, actor: rival, do: &theirs [mark: {counter: theirs, of: me, add: 1}]}
      - {when: enters, actor: anyone, do: &all [mark: {counter: all, of: me, add: 1}]}
  broccoli:
    abilities:
      - {when: enters, zone: my_orchard, actor: rival, do: [{for: actor, do: [drain: their_robot]}]}
  potato_bros:
    abilities:
      - {when: after_pass, actor: rival, do: *theirs}
      - {when: turn_start, actor: anyone, do: *all}
      - {when: eliminated, actor: rival, do: *mine}
weapons:
  scavenger:
    abilities: [{use_when: eliminated, actor: rival, do: [move: {from: that, to: my_hand}]}]
  short_circuit:
    abilities: [{use_when: charged, actor: rival, do: [{for: actor, do: [drain: their_robot]}]}]
  homing:
    abilities:
      - use_when: after_pass
        do: [move: {from: this, to: my_hand}, mark: {counter: mine, of: me, add: 1}]
  echo:
    abilities:
      - use_when: action
        do: [grant: {to: me, abilities: [{use_when: after_pass, do: *mine}]}, act_again]
  jammer:
    abilities: [{use_when: about_to_play, actor: rival, do: [cancel]}]
deck:
  add:
    - {rabbit: grudge-2, weapon: scavenger}
    - {rabbit: dodger-2, weapon: short_circuit}
    - {rabbit: normal-1, weapon: homing}
    - {rabbit: normal-1, weapon: echo}
    - {rabbit: normal-1, weapon: jammer}

tests:
  - name: The actor of a draw is the active player
    position: {robots: [onion, radish], burrow: [normal-1]}
    moves: [pass]
    expect: {counters: {B: {mine: 1, theirs: 0, all: 1}}}
  - name: The actor of a sent card is the sender
    position: {robots: [onion, radish], paths: [[normal-1], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {counters: {B: {mine: 0, theirs: 1, all: 1}}}
  - name: The actor is whoever caused it directly, even off their turn
    position: {robots: [radish, onion], paths: [[normal-1], []], hands: [[portal], [shield]]}
    moves: [play portal, play shield]
    expect: {counters: {A: {mine: 0, theirs: 1}}}
  - name: An overflow has the actor of the entry, who is their in for actor
    position:
      robots: [onion, carrot, broccoli]
      paths: [[normal-1], [], [normal-1, normal-1, normal-1]]
      hands: [[portal], [shield], []]
    moves: [play portal, send normal-1 B, play shield, send normal-1 C]
    expect: {charged: [true, false, true]}
  - name: Turn triggers take an actor
    position: {robots: [onion, carrot, potato_bros], burrow: [normal-1, normal-1, normal-1]}
    moves: [pass, pass, pass]
    expect: {counters: {C: {theirs: 2, all: 3}}}
  - name: With an actor, my is the owner and not the attacker
    position: {robots: [onion, potato_bros], paths: [[normal-1], []]}
    moves: [super A1]
    expect: {counters: {A: {mine: 0}, B: {mine: 1}}}
  - name: With an actor, a RabbitZ belongs to the owner of its path
    position: {mode: hunter, paths: [[], [grudge]]}
    moves: [super B1]
    expect: {counters: {A: {mine: 0}, B: {mine: 1}}}
  - name: A RabbitZ that asks for a rival ignores its owner
    position: {paths: [[grudge], []]}
    moves: [super A1]
    expect: {counters: {A: {mine: 0}, B: {mine: 0}}}
  - name: A RabbitZ that watches itself hears anyone
    position: {mode: hunter, paths: [[], [dodger]]}
    moves: [super B1]
    expect: {paths: [[], [dodger]], counters: {A: {theirs: 1}}}
  - name: A hand can answer a rival's elimination
    position: {paths: [[normal-1/portal], []], hands: [[], [scavenger]]}
    moves: [super A1, play scavenger]
    expect: {hands: [[], [portal]]}
  - name: A hand can answer a rival's charge
    position: {hands: [[], [short_circuit]], charged: [false, true]}
    moves: [charge, play short_circuit]
    expect: {charged: [false, true], turn: 1}
  - name: Each copy of a card answers one happening once
    position: {hands: [[homing, homing], []]}
    moves: [pass, play homing, play homing]
    expect: {counters: {A: {mine: 2}}, hands: [2, 0], turn: 1}
  - name: Each grant answers one happening once
    position: {hands: [[echo, echo], []]}
    moves: [play echo, play echo, pass, play echo, play echo]
    expect: {counters: {A: {mine: 2}}, turn: 1}
  - name: Nobody is a rival in co-op
    position: {mode: coop, robots: [potato_bros, onion, carrot], paths: [[normal-1], [], []], hands: [[portal], [jammer]]}
    moves: [play portal, pass]
    expect: {paths: [[], [], []], counters: {A: {theirs: 0}, B: {theirs: 0}}}
