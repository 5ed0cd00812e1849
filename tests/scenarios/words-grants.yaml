# yaml-language-server: $schema=../../schemas/rules.schema.json
# Effects that last. Many grants here change the score, so `points` shows whether they still hold.
extends: base
counters: {first: {}}
rabbits:
  hex: # It bites on whoever's turn it arrives.
    abilities:
      - {when: enters, do: [grant: {to: me, until: turn_end, abilities: &point [{change: score, add: 1}]}]}
robots:
  radish:
    abilities:
      - {when: turn_start, do: [mark: {counter: first, of: me, set: {stat: score, plus: 10}}]}
weapons:
  forever:
    abilities: [{use_when: action, do: [grant: {to: me, abilities: *point}, act_again]}]
  today:
    abilities: [{use_when: action, do: [grant: {to: me, until: turn_end, abilities: *point}, act_again]}]
  till_dawn:
    abilities: [{use_when: action, do: [grant: {to: me, until: next_turn_start, abilities: *point}]}]
  till_dusk:
    abilities: [{use_when: action, do: [grant: {to: me, until: next_turn_end, abilities: *point}]}]
  jinx:
    abilities:
      - use_when: action
        do: [{for: next_player, do: [grant: {to: them, until: next_turn_end, abilities: *point}]}]
  big_pockets:
    abilities:
      - {use_when: action, do: [grant: {to: me, until: turn_end, abilities: [{change: hand_limit, add: 1}]}]}
  short_circuit:
    abilities:
      - use_when: action
        do:
          - for: one_rival
            do: [grant: {to: them, until: used, abilities: [{when: after_charge, do: [drain: my_robot]}]}]
  coupon:
    abilities:
      - use_when: action
        do:
          - grant:
              to: me
              until: [used, next_turn_end]
              abilities: [{change: score, add: 1}, {use_when: action, do: [move: {from: my_path, to: discard}]}]
  boomerang:
    abilities:
      - use_when: action
        do: [grant: {to: me, until: used, abilities: [{when: turn_start, do: [move: {from: this, to: my_hand}]}]}]
  time_bomb:
    abilities:
      - use_when: action
        do:
          - choose: {from: my_path}
          - roll: 6
          - grant:
              to: me
              until: used
              abilities:
                - when: turn_start
                  do: [mark: {counter: first, of: me, set: {total: roll}}, eliminate: {from: those}]
          - choose: {from: my_orchard}
          - roll: 6
  listener:
    abilities:
      - use_when: action
        do: [grant: {to: me, abilities: [{when: after_play, do: [mark: {counter: first, of: me, add: 1}]}]}, act_again]
  feed:
    abilities:
      - use_when: action
        do: [grant: {to: my_path, where: {is: normal}, abilities: &stronger [{change: strength, add: 1}]}, act_again]
  snack:
    abilities:
      - {use_when: action, do: [grant: {to: rival_path, until: next_turn_start, abilities: *stronger}]}
  bounty:
    abilities:
      - use_when: action
        do: [grant: {to: my_path, abilities: [{when: eliminated, do: [charge: my_robot]}]}, act_again]
  sharpen:
    abilities:
      - {use_when: action, do: [grant: {to: my_hand, abilities: [{change: power, add: 2}]}, act_again]}
  detour:
    abilities:
      - use_when: action
        do: [move: {from: my_path, to: my_orchard}, move: {from: those, to: my_path}, act_again]
  stretch:
    abilities:
      - use_when: action
        do:
          - grant: {to: me, until: turn_end, abilities: [{change: path_length, add: 1}]}
          - move: {from: burrow, to: my_path}
          - act_again
  boost:
    abilities:
      - {use_when: action, do: [grant: {to: me, until: turn_end, abilities: [{change: robot_strength, add: 1}]}, act_again]}
deck:
  add:
    - {rabbit: hex-2, weapon: forever}
    - {rabbit: normal-1, weapon: today}
    - {rabbit: normal-1, weapon: till_dawn}
    - {rabbit: normal-1, weapon: till_dusk}
    - {rabbit: normal-1, weapon: jinx}
    - {rabbit: normal-1, weapon: big_pockets}
    - {rabbit: normal-1, weapon: short_circuit}
    - {rabbit: normal-1, weapon: coupon}
    - {rabbit: normal-1, weapon: boomerang}
    - {rabbit: normal-1, weapon: time_bomb}
    - {rabbit: normal-1, weapon: listener}
    - {rabbit: normal-1, weapon: feed}
    - {rabbit: normal-1, weapon: snack}
    - {rabbit: normal-1, weapon: bounty}
    - {rabbit: normal-1, weapon: sharpen}
    - {rabbit: normal-1, weapon: detour}
    - {rabbit: normal-1, weapon: stretch}
    - {rabbit: normal-1, weapon: boost}

tests:
  - name: A grant without until never ends, and each counts separately
    position: {hands: [[forever, forever], []]}
    moves: [play forever, play forever, pass, pass, pass]
    expect: {over: true, points: [2, 0]}
  - name: A grant until turn end holds during the turn
    position: {hands: [[today], []]}
    moves: [play today]
    expect: {points: [1, 0]}
  - name: A grant until turn end is gone in the next
    position: {hands: [[today], []]}
    moves: [play today, pass]
    expect: {points: [0, 0]}
  - name: Turn end is that of the turn under way, whoever's it is
    position: {paths: [[hex], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {points: [0, 0], turn: 1}
  - name: Turn end comes after the hand limit
    position: {hands: [[big_pockets, saw-2, saw-2, saw-2, saw-2, portal], []]}
    moves: [play big_pockets]
    expect: {hands: [5, 0], turn: 1}
  - name: A grant until next turn start holds through the rivals' turns
    position: {hands: [[till_dawn], []]}
    moves: [play till_dawn]
    expect: {points: [1, 0], turn: 1}
  - name: Next turn start comes before that turn's triggers
    position: {robots: [radish, onion], hands: [[till_dawn], []]}
    moves: [play till_dawn, pass]
    expect: {points: [0, 0], counters: {A: {first: 10}}}
  - name: A grant until next turn end holds during that turn
    position: {hands: [[till_dusk], []]}
    moves: [play till_dusk, pass]
    expect: {points: [1, 0], turn: 0}
  - name: A grant until next turn end ends with that turn
    position: {hands: [[till_dusk], []], burrow: [normal-1, normal-1]}
    moves: [play till_dusk, pass, pass]
    expect: {points: [0, 0], turn: 1}
  - name: A grant to them is theirs
    position: {hands: [[jinx], [], []]}
    moves: [play jinx]
    expect: {points: [0, 1, 0]}
  - name: The next turn is the receiver's
    position: {hands: [[jinx], [], []]}
    moves: [play jinx, pass]
    expect: {points: [0, 0, 0], turn: 2}
  - name: For a card, the next turn is the giver's, so it lasts through its owner's
    position: {paths: [[], [normal-4]], hands: [[snack], []], burrow: [immortal-2]}
    moves: [play snack]
    expect: {legal: [pass]}
  - name: For a card, the grant is gone after the giver's next turn starts
    position: {paths: [[], [normal-4]], hands: [[snack], []], burrow: [immortal-2, immortal-2]}
    moves: [play snack, pass, pass]
    expect: {legal: [super B2, pass]}

  - name: A granted trigger speaks of its receiver
    position: {hands: [[short_circuit], []], charged: [true, false], burrow: [normal-1, normal-1]}
    moves: [play short_circuit, charge]
    expect: {charged: [true, false]}
  - name: A grant until used works once
    position: {hands: [[short_circuit], []], charged: [true, false], burrow: [normal-1, normal-1, normal-1]}
    moves: [play short_circuit, charge, pass, charge]
    expect: {charged: [true, true]}
  - name: A granted action is played by the giver's id, and using it ends the whole grant
    position: {paths: [[normal-4], []], hands: [[coupon], []]}
    moves: [play coupon, pass, play coupon]
    expect: {paths: [[], []], points: [0, 0], turn: 0}
  - name: A list of ends stops at the first that comes
    position: {hands: [[coupon], []], burrow: [normal-1, normal-1]}
    moves: [play coupon, pass, pass]
    expect: {points: [0, 0], turn: 1}
  - name: In a grant to a player, this is the granting card
    position: {hands: [[boomerang], []]}
    moves: [play boomerang, pass]
    expect: {hands: [[boomerang], []], discard: 0}
  - name: Inside a grant, those and the roll are as they were at the grant
    position: {paths: [[normal-1, normal-4], []], hands: [[time_bomb], []], orchards: [[normal-2], []]}
    rolls: [5, 2]
    moves: [play time_bomb, pick A2, pass]
    expect: {paths: [[normal-1], []], counters: {A: {first: 5}}}
  - name: A grant hears later plays, but not the one that made it
    position: {hands: [[listener, listener], []]}
    moves: [play listener, play listener]
    expect: {counters: {A: {first: 1}}}

  - name: A grant to a zone reaches each card that fits, and adds up
    position: {paths: [[normal-2, normal-3, strong-4], []], hands: [[feed, feed], []]}
    moves: [play feed, play feed]
    expect: {legal: [super A1, super A3, pass]}
  - name: A grant to a zone does not reach a card that comes later
    position: {paths: [[normal-4], []], hands: [[feed], []], burrow: [normal-1, normal-4]}
    moves: [play feed, pass, pass]
    expect: {legal: [super A1, pass]}
  - name: A card keeps its grants from path to path
    position: {paths: [[normal-4], []], hands: [[feed, portal], []]}
    moves: [play feed, play portal]
    expect: {legal: [pass], turn: 1}
  - name: A card loses its grants when it leaves the paths
    position: {paths: [[normal-4], []], hands: [[feed, detour], []]}
    moves: [play feed, play detour]
    expect: {legal: [super A1, pass]}
  - name: A granted trigger on a RabbitZ watches that RabbitZ, and fires as it leaves
    position: {paths: [[normal-4], []], hands: [[bounty], []]}
    moves: [play bounty, super A1]
    expect: {charged: [true, true], paths: [[], []]}
  - name: A grant in a hand is on the weapon side
    position: {paths: [[normal-4], []], hands: [[sharpen, saw-2], []]}
    moves: [play sharpen, use saw-2 A1]
    expect: {paths: [[], []]}
  - name: A path overflows when the grant that lengthened it ends
    position: {paths: [[normal-1, normal-2, normal-3], []], hands: [[stretch], []], burrow: [normal-4]}
    moves: [play stretch, pass]
    expect: {paths: [[normal-4, normal-1, normal-2], []], orchards: [[normal-3], []]}

  - name: Each grant strengthens every Robot in solo
    position: {mode: solo, paths: [[normal-6], [normal-7], [normal-6]], hands: [[boost, boost]]}
    moves: [play boost, play boost]
    expect: {legal: [super A1, super C1, pass]}
  - name: The receiver's next turn is not the partner's in co-op
    position: {mode: coop, hands: [[till_dawn], []]}
    moves: [play till_dawn]
    expect: {points: [1], turn: 1}
  - name: Points that either partner was granted count in co-op
    position: {mode: coop, hands: [[forever], [forever]], final_round: true}
    moves: [play forever, pass, play forever, pass]
    expect: {over: true, points: [2]}
