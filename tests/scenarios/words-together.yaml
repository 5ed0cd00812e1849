# yaml-language-server: $schema=../../schemas/rules.schema.json
# Words from different families, working together on one card.
extends: base
counters: {first: {}, second: {}}
supply: {kit-1: 3}
modes:
  pairs: {players: {at_least: 4, at_most: 4}, teams: 2, phase_1: [move: {from: burrow, to: my_path}]}
rabbits:
  kit:
    abilities: [{when: eliminated, do: [mark: {counter: first, of: me, add: 1}]}]
  greeter:
    abilities: [{when: enters, do: [drain: my_robot]}]
  latecomer:
    abilities:
      - {when: after_pass, do: [drain: my_robot]}
      - {when: turn_end, do: [move: {from: this, to: rival_path}]}
  copycat:
    abilities:
      - {when: turn_start, do: [mark: {counter: first, of: this, set: {highest: strength, of: rival_path}}]}
      - {change: strength, set: {counter: first, of: this}}
  giant:
    abilities: [{change: strength, add: 3}]
  censor:
    abilities: [{forbid: play, of: rival_hand, where: {is: portal}}]
  phoenix:
    abilities:
      - {in: discard, when: turn_start, do: [move: {from: this, to: my_path}]}
  gambler:
    abilities:
      - {when: about_to_be_eliminated, do: [roll: 6, {if: {total: roll, at_least: 4}, then: [cancel]}]}
  splitter:
    abilities:
      - {when: eliminated, do: [move: {from: supply, take: {counter: first, of: this}, to: rival_path}]}
  parrot:
    abilities:
      - {when: eliminated, do: [choose: {from: my_path}, resolve: {trigger: eliminated, of: those}]}
  seed:
    abilities: [{in: orchard, when: enters, zone: my_orchard, card: {not: {is: this}}, do: [mark: {counter: first, of: this, add: 1}]},
                {change: points, add: {counter: first, of: this}}]
  bomb:
    abilities:
      - {when: enters, zone: my_orchard, actor: rival, do: [{for: actor, do: [lose: them]}]}
weapons:
  keepsake:
    abilities: [{when: after_pass, once_per: game, do: [mark: {counter: first, of: me, add: 1}, move: {from: this, to: rival_hand}]}]
  generator:
    abilities:
      - &lay {use_when: action, do: [move: {from: this, to: my_area}]}
      - {in: area, when: turn_start, do: [mark: {counter: first, of: this, add: 1}]}
      - {in: area, change: robot_strength, add: {counter: first, of: this}}
  tower:
    abilities:
      - *lay
      - {in: area, use_when: about_to_play, actor: rival, once_per: turn, do: [cancel]}
  sentry:
    abilities:
      - *lay
      - {in: area, when: enters, actor: rival, do: [attack: robot]}
  ward:
    abilities:
      - use_when: action
        do: [grant: {to: me, until: used, abilities: [{when: about_to_play, actor: rival, do: [cancel]}]}]
  armour:
    abilities:
      - use_when: action
        do: [choose: {from: rival_path}, grant: {to: those, until: used, abilities: [{when: about_to_be_eliminated, do: [cancel]}]}]
  dynasty:
    abilities:
      - use_when: action
        do:
          - grant:
              to: me
              until: used
              abilities: [{when: turn_start, do: [grant: {to: me, until: turn_end, abilities: [{change: score, add: 1}]}]}]
  booby_trap:
    abilities:
      - use_when: action
        do: [grant: {to: my_path, abilities: [{when: eliminated, do: [mark: {counter: second, of: me, add: 1}]}]}, act_again]
  frozen:
    abilities:
      - use_when: action
        do: [choose: {from: my_path}, grant: {to: me, abilities: [{change: score, add: {total: strength, of: those}}]}, move: {from: those, to: discard}]
  purge:
    abilities:
      - use_when: action
        do: [{for: each_rival, do: [{if: {count: their_hand, at_most: 0}, then: [lose: them]}]}]
  doom_gift:
    abilities:
      - use_when: action
        do: [{for: one_rival, do: [grant: {to: them, abilities: [{change: robot_strength, add: -1, of: rival_path}]}]}, act_again]
  banish:
    abilities: [{use_when: action, do: [{for: one_rival, do: [lose: them]}, act_again]}]
  bodyguard:
    abilities:
      - {use_when: about_to_enter, zone: partner_path, do: [move: {from: that, to: my_path}]}
  kit_swap:
    abilities: [{use_when: action, do: [swap: [{from: my_path}, {from: my_hand}]]}]
  unearth:
    abilities: [{use_when: action, do: [move: {from: my_path, to: burrow}]}]
  dud:
    abilities:
      - {use_when: action, do: [roll: 6, {if: {total: roll, at_least: 4}, then: [move: {from: this, to: my_area}]}]}
  double_tap:
    abilities:
      - {when: after_attack, by: this, only_if: {happened: after_attack, exactly: 1}, do: [attack: robot]}
  recycler:
    abilities:
      - {in: discard, when: after_charge, do: [move: {from: this, to: my_hand}]}
  shuffler:
    abilities:
      - {use_when: about_to_enter, from: burrow, do: [move: {from: that, to: burrow, put: bottom}, move: {from: burrow, to: my_path}]}
  finisher:
    abilities: [{use_when: about_to_attack, actor: rival, do: [{for: actor, do: [lose: them]}]}]
deck:
  swap:
    - {rabbit: normal-3, initial: true, becomes: {rabbit: greeter-3}}
  add:
    - {rabbit: latecomer-2, weapon: saw-2}
    - {rabbit: copycat-2, weapon: saw-2}
    - {rabbit: giant-2, weapon: saw-2}
    - {rabbit: normal-1, weapon: keepsake}
    - {rabbit: censor-2, weapon: generator}
    - {rabbit: phoenix-2, weapon: tower}
    - {rabbit: gambler-2, weapon: sentry}
    - {rabbit: splitter-2, weapon: ward}
    - {rabbit: parrot-2, weapon: armour}
    - {rabbit: seed-2, weapon: dynasty}
    - {rabbit: bomb-2, weapon: booby_trap}
    - {rabbit: normal-1, weapon: frozen}
    - {rabbit: normal-1, weapon: purge}
    - {rabbit: normal-1, weapon: doom_gift}
    - {rabbit: normal-1, weapon: banish}
    - {rabbit: normal-1, weapon: bodyguard}
    - {rabbit: normal-1, weapon: kit_swap}
    - {rabbit: normal-1, weapon: unearth}
    - {rabbit: normal-1, weapon: dud}
    - {rabbit: normal-1, weapon: double_tap-2}
    - {rabbit: normal-1, weapon: recycler-2}
    - {rabbit: normal-1, weapon: shuffler}
    - {rabbit: normal-1, weapon: finisher}

tests:
  - name: An Initial does not enter its path
    players: 5
    expect: {charged: [true, true, true, true, true]}
  - name: A final turn ends after its path has emptied
    position: {paths: [[latecomer], []], final_round: true}
    moves: [pass]
    expect: {orchards: [[latecomer], []], charged: [true, true]}
  - name: A counter carries a changed strength into a passive
    position: {paths: [[giant], [copycat]]}
    moves: [pass]
    refused: {move: super B1, says: strength 5}
  - name: Once per follows the card into another hand
    position: {hands: [[keepsake], []]}
    moves: [pass, pass]
    expect: {hands: [0, 1], counters: {A: {first: 1}, B: {first: 0}}}
  - name: A ban on plays can name a weapon in rivals' hands
    position: {paths: [[immortal-2], [censor]], hands: [[portal, unearth], []]}
    expect: {legal: [play unearth, pass]}
  - name: A RabbitZ comes back from the discard pile to the player whom it left
    position: {paths: [[phoenix], []], hands: [[frozen], []]}
    moves: [play frozen, pass]
    expect: {paths: [[phoenix], []]}
  - name: A grant remembers the strength of a card that has gone
    position: {paths: [[normal-3], []], hands: [[frozen], []]}
    moves: [play frozen]
    expect: {points: [3, 0]}
  - name: Each target rolls its own die to be spared
    position: {paths: [[gambler, gambler], []]}
    rolls: [6, 1]
    moves: [super A1 A2]
    expect: {paths: [1, 0], hands: [1, 0]}
  - name: A card pays out its counters in tokens
    position: {paths: [[splitter], []], counters: {A1: {first: 2}}}
    moves: [super A1]
    expect: {paths: [[], [kit, kit]], supply: 1}
  - name: Borrowed steps read the borrower's counters
    position: {paths: [[parrot, splitter], []], counters: {A1: {first: 1}, A2: {first: 3}}}
    moves: [super A1]
    expect: {paths: [[splitter], [kit]]}
  - name: A token's ability resolves though it has gone back to the supply
    position: {paths: [[kit], []]}
    moves: [super A1]
    expect: {counters: {A: {first: 1}}, supply: 3}
  - name: A token that is swapped into a hand goes to the supply
    position: {paths: [[kit], []], hands: [[kit_swap, normal-4/saw-2], []]}
    moves: [play kit_swap]
    expect: {paths: [[normal-4], []], hands: [0, 0], supply: 3}
  - name: A token can be put in the Burrow and drawn
    position: {paths: [[kit], []], hands: [[unearth], []]}
    moves: [play unearth]
    expect: {paths: [[], [kit]], supply: 2}
  - name: A card loses its counters in the Burrow
    position: {paths: [[normal-1], []], hands: [[unearth], []], counters: {A1: {first: 2}}}
    moves: [play unearth]
    expect: {counters: {B1: {first: 0}}, paths: [0, 1]}
  - name: A card in an Orchard collects counters that count as points
    position: {paths: [[], [normal-1, normal-1, normal-2]], orchards: [[], [seed]], burrow: [normal-1]}
    moves: [pass]
    expect: {points: [0, 5]}
  - name: A laid card collects counters, once a turn in solo
    position: {mode: solo, paths: [[normal-5], [normal-6], []], areas: [[generator]]}
    moves: [pass]
    expect: {legal: [super A1, pass]}
  - name: A laid card cancels a play, once a turn
    position: {paths: [[normal-1], []], hands: [[portal, portal], []], areas: [[], [tower]], final_round: true}
    moves: [play portal, play tower, play portal]
    expect: {paths: [[], [normal-1]], areas: [0, 1], turn: 0}
  - name: A laid card attacks what a rival sends, which sends a card back
    position: {paths: [[jumper-2], []], hands: [[portal], []], areas: [[], [sentry]], burrow: [normal-4]}
    moves: [play portal]
    expect: {paths: [[normal-4], []], hands: [0, 1], charged: [true, false]}
  - name: A grant cancels a rival's next play, and is used up
    position: {paths: [[], [normal-1]], hands: [[ward], [portal, portal]]}
    moves: [play ward, play portal, play portal]
    expect: {paths: [[normal-1], []], hands: [0, 0]}
  - name: One play uses up only one of two grants that would cancel it
    position: {paths: [[], [normal-1]], hands: [[ward, ward], [portal, portal]], final_round: true}
    moves: [play ward, play ward, pass, play portal, play portal]
    expect: {paths: [[], [normal-1]]}
  - name: A grant on a card spares it once
    position: {paths: [[], [normal-2]], hands: [[armour], [saw-2]]}
    moves: [play armour, super B1, use saw-2 B1]
    expect: {paths: [[], []]}
  - name: A grant can make a grant
    position: {hands: [[dynasty], []]}
    moves: [play dynasty, pass]
    expect: {points: [1, 0], turn: 0}
  - name: A loop that puts every rival out leaves the winner
    position: {hands: [[purge], [], [], []], orchards: [[normal-4], [], [], []]}
    moves: [play purge]
    expect: {out: [1, 2, 3], winners: [0]}
  - name: The grants of a player who is out stop working
    position: {paths: [[normal-4], [], []], hands: [[doom_gift, banish], [], []]}
    moves: [play doom_gift, pick B, play banish, pick B]
    expect: {legal: [super A1, pass]}
  - name: An attacker who is put out wins no card
    position: {mode: hunter, paths: [[], [normal-4], []], hands: [[], [finisher], []]}
    moves: [super B1, play finisher]
    expect: {out: [0], hands: [0, 0, 0], turn: 1}
  - name: A partner takes a card in my place
    position: {mode: pairs, hands: [[], [], [], [bodyguard]], burrow: [leader-2, normal-1]}
    moves: [pass, play bodyguard]
    expect: {paths: [[], [], [], [normal-1, leader-2]]}
  - name: A gadget whose steps end without laying it is discarded
    position: {hands: [[dud], []]}
    rolls: [1]
    moves: [play dud]
    expect: {areas: [0, 0], discard: [dud]}
  - name: An attack can set off another, which happened counts
    position: {paths: [[normal-2, normal-4], []], hands: [[double_tap], []]}
    moves: [use double_tap-2 A1]
    expect: {paths: [[], []], charged: [false, true], turn: 1}
  - name: A spent weapon in the discard pile answers only its own player
    position: {paths: [[normal-2], []], hands: [[recycler], []], charged: [false, false], burrow: [normal-1, normal-1, normal-1]}
    moves: [use recycler-2 A1, charge, charge]
    expect: {hands: [[saw-2, recycler], []]}
  - name: A card that is turned back into the Burrow was not drawn
    position: {hands: [[], [shuffler]], burrow: [leader-2, normal-1, normal-3]}
    moves: [pass, play shuffler]
    expect: {paths: [[], [normal-1]], burrow: [normal-3, leader-2]}
  - name: Resolve borrows granted abilities, as if they were printed
    position: {paths: [[parrot, normal-1], []], hands: [[booby_trap], []]}
    moves: [play booby_trap, super A1]
    expect: {counters: {A: {second: 2}}}
  - name: A player who is put out by their own send loses the rest of it
    position:
      paths: [[strong-4, normal-3, normal-4], [normal-1, normal-1, bomb], []]
    moves: [super A1, send normal-3 B]
    expect: {out: [0], paths: [[], [normal-3, normal-1, normal-1], []], turn: 1}
