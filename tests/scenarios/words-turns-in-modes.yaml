# yaml-language-server: $schema=../../schemas/rules.schema.json
# Turns, dice, swaps and the rules about other cards, beside each other and in every mode.
extends: [base, allotments]
counters: {tick: {}}
robots:
  garlic: {abilities: [{forbid: move, to: my_path, actor: rival, where: {is: immortal}}]}
  sprout:
    abilities:
      - {when: leaves, zone: my_hand, only_if: {count: my_hand, exactly: 0}, do: [move: {from: burrow, to: my_hand}]}
  clock: {abilities: [{when: round_start, actor: anyone, do: [mark: {counter: tick, of: game, add: 1}]}]}
  gambler:
    abilities:
      - use_when: action
        do: [roll: {dice: 3, sides: 4}, mark: {counter: tick, of: game, set: {total: roll}}]
  lucky: {abilities: [{when: rolled, only_if: {total: roll, at_most: 3}, do: [reroll]}]}
  scales:
    abilities:
      - use_when: action
        do:
          - mark: {counter: tick, of: game, set: {most: {count: their_hand}, among: each_rival, plus: 1}}
          - mark: {counter: tick, of: me, set: {least: {count: their_hand}, among: each_player}}
rabbits:
  ringer: {abilities: [{when: drawn, do: [reverse]}]}
  sleeper: {abilities: [{when: enters, zone: my_orchard, do: [skip_turn: me]}]}
  fleeing: {abilities: [{when: leaves, zone: my_path, do: [mark: {counter: tick, of: game, add: 1}]}]}
  hush: {abilities: [{forbid: activate, of: all_paths, trigger: eliminated}]}
weapons:
  again: {abilities: [{use_when: action, do: [extra_turn: me]}]}
  gift: {abilities: [{use_when: action, do: [{for: previous_player, do: [extra_turn: them]}]}]}
  nap: {abilities: [{use_when: free_action, do: [{for: next_player, do: [skip_turn: them]}]}]}
  doze: {abilities: [{use_when: action, do: [skip_turn: me]}]}
  about: {abilities: [{use_when: free_action, do: [reverse]}]}
  hurry: {abilities: [{use_when: free_action, do: [act_again]}]}
  minus: {abilities: [{use_when: rolled, actor: anyone, do: [adjust_roll: -5]}]}
  lead: {abilities: [{use_when: action, do: [play: {from: my_hand}, play: {from: my_hand}]}]}
  veto: {abilities: [{use_when: about_to_play, actor: rival, card: {is: again}, do: [cancel]}]}
  rouse: {abilities: [{use_when: action, do: [activate: {trigger: drawn, of: my_path}]}]}
  slide: {abilities: [{use_when: action, do: [shift: {from: all_paths, back: 2}]}]}
  conga: {abilities: [{use_when: action, do: [pass_on: {from: my_path, where: {at: robot_end}, to: next_player}]}]}
  parcel: {abilities: [{use_when: action, do: [pass_on: {from: my_hand, to: next_player}]}]}
  costume: {abilities: [{use_when: action, do: [swap: [{from: my_path}, {from: burrow}], act_again]}]}
  shrink:
    abilities:
      - use_when: free_action
        do: [choose: {from: my_path}, grant: {to: those, blank: true, until: turn_end}]
  sticky: {abilities: [{when: leaves, zone: my_hand, card: {is: this}, do: [charge: my_robot]}]}
  trade:
    abilities:
      - use_when: action
        do:
          - swap: [{from: my_path, take: all}, {from: rival_path, take: all}]
          - mark: {counter: tick, of: game, set: {count: those}}
  muddle: {abilities: [{use_when: action, do: [swap: [{from: rival_path, take: all}, {from: rival_path, take: all}]]}]}
  meddle:
    abilities:
      - use_when: action
        do: [{for: next_player, do: [swap: [{from: their_path, take: all}, {from: rival_path, take: all}]]}]
deck:
  add:
    - {rabbit: ringer-1, weapon: again}
    - {rabbit: sleeper-1, weapon: gift}
    - {rabbit: fleeing-1, weapon: nap}
    - {rabbit: hush-1, weapon: doze}
    - {rabbit: normal-1, weapon: about}
    - {rabbit: normal-1, weapon: hurry}
    - {rabbit: normal-1, weapon: minus}
    - {rabbit: normal-1, weapon: lead}
    - {rabbit: normal-1, weapon: veto}
    - {rabbit: normal-1, weapon: rouse}
    - {rabbit: normal-1, weapon: slide}
    - {rabbit: normal-1, weapon: conga}
    - {rabbit: normal-1, weapon: parcel}
    - {rabbit: normal-1, weapon: costume}
    - {rabbit: normal-1, weapon: shrink}
    - {rabbit: normal-1, weapon: sticky-2}
    - {rabbit: normal-1, weapon: trade}
    - {rabbit: normal-1, weapon: muddle}
    - {rabbit: normal-1, weapon: meddle}
tests:
  - name: After another player's extra turn, play goes on from where it was
    position: {hands: [[gift], [], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play gift, pass]
    expect: {turn: 1, paths: [[], [normal-2], [normal-1]]}
  - name: In co-op, an extra turn is the same player's
    position: {mode: coop, hands: [[again], []], burrow: [normal-1, normal-1, normal-1, normal-1]}
    moves: [play again]
    expect: {turn: 0, asks: 0}
  - name: In solo, a skipped turn only lets a round go by
    position: {mode: solo, robots: [clock, carrot, onion], hands: [[doze]], burrow: [normal-1, normal-1, normal-1, normal-1]}
    moves: [play doze]
    expect: {turn: 0, counters: {game: {tick: 1}}}
  - name: A skipped turn lapses when the final round begins
    position: {hands: [[nap], [], []]}
    moves: [play nap, pass]
    expect: {turn: 1, final_round: true}
  - name: Nobody gets an extra turn in the final round
    position: {final_round: true, hands: [[again], []]}
    refused: {move: play again, code: no_effect}
  - name: A card that overflows costs its owner the next turn, and not this one
    position: {paths: [[], [normal-1, normal-1, sleeper]], burrow: [normal-2, normal-2, normal-2, normal-2]}
    moves: [pass, pass, pass]
    expect: {turn: 0, burrow: 1}
  - name: The next player follows the order of play
    position: {hands: [[about, nap], [], [], []], burrow: [normal-1, normal-2]}
    moves: [play about, play nap, pass]
    expect: {turn: 2}
  - name: With teams, play is reversed seat by seat
    position: {mode: partners, hands: [[], [], [], []], burrow: [ringer, normal-1, normal-1, normal-1]}
    moves: [pass, pass, pass]
    expect: {turn: 3}
  - name: A deal in turn order follows a reversal
    position: {reversed: true, hands: [[], [], []], burrow: [mega_queen, normal-1, normal-2, normal-3]}
    moves: [pass]
    expect: {turn: 2, paths: [[normal-3], [normal-2], [normal-1, mega_queen]]}
  - name: Everyone has one final turn, though play is reversed in the final round
    position: {final_round: true, hands: [[], [about], []]}
    moves: [pass, play about, pass, pass]
    expect: {over: true}
  - name: A round opens once, though its first player misses the turn
    position: {turn: 2, robots: [carrot, onion, clock], hands: [[], [], [nap]], burrow: [normal-1, normal-1, normal-1]}
    moves: [play nap, pass, pass]
    expect: {turn: 2, counters: {game: {tick: 1}}}
  - name: An extra turn opens no round
    position: {robots: [clock, carrot], hands: [[again], []], burrow: [normal-1, normal-1, normal-1]}
    moves: [play again, pass]
    expect: {turn: 1, counters: {game: {tick: 0}}}
  - name: A free action after the last action may give another
    position: {hands: [[hurry], []], charged: [false, true], paths: [[normal-4], []], burrow: [normal-1]}
    moves: [charge, play hurry, super A1]
    expect: {turn: 1, paths: [[], [normal-1]]}
  - name: A pass declines the free actions
    position: {hands: [[hurry], []], burrow: [normal-1]}
    moves: [pass]
    expect: {turn: 1}
  - name: A free action is not offered in another's turn
    position: {mode: coop, hands: [[], [hurry]]}
    refused: play hurry
  - name: A roll is the sum of its dice, and is never adjusted below 0
    position: {robots: [gambler, carrot], hands: [[minus], [minus]], counters: {game: {tick: 9}}}
    rolls: [1, 4, 2]
    moves: [play gambler, play minus, play minus]
    expect: {counters: {game: {tick: 0}}, hands: [[], []]}
  - name: In solo, a reroll does not set the trigger off again
    position: {mode: solo, robots: [gambler, lucky, carrot]}
    rolls: [1, 1, 1, 1, 1, 1, 4, 4, 4]
    moves: [play gambler]
    expect: {counters: {game: {tick: 3}}}
  - name: A card hears only its owner's rolls
    position: {robots: [gambler, lucky]}
    rolls: [1, 1, 1, 4, 4, 4]
    moves: [play gambler]
    expect: {counters: {game: {tick: 3}}}
  - name: A gadget that another plays can be answered
    position: {hands: [[lead, again, saw-2], [veto]], burrow: [normal-1, normal-1]}
    moves: [play lead, play veto]
    expect: {turn: 1, hands: [[saw-2], []]}
  - name: Only a gadget that could be my action is played
    position: {hands: [[lead, shield, saw-2, slide], []]}
    refused: {move: play lead, code: no_effect}
  - name: In solo, an activated card acts on its own path
    position: {mode: solo, hands: [[rouse]], paths: [[], [leader-2], []], burrow: [normal-3]}
    moves: [play rouse]
    expect: {paths: [[], [normal-3, leader-2], []]}
  - name: A shifted card passes exactly so many, and nothing enters
    position: {hands: [[slide], [shield]], paths: [[normal-1, normal-2], [normal-1, normal-2, normal-3]]}
    moves: [play slide]
    expect: {paths: [[normal-1, normal-2], [normal-3, normal-1, normal-2]], legal: [super B1, super B2, super B3, super B1 B2, super B2 B3, pass]}
  - name: In solo, each path passes to the next
    position: {mode: solo, hands: [[conga]], paths: [[normal-1], [normal-2], [normal-3]]}
    moves: [play conga]
    expect: {paths: [[normal-3], [normal-1], [normal-2]]}
  - name: Cards are passed the other way when play is reversed, and no full path overflows
    position: {reversed: true, hands: [[conga], [], []], paths: [[normal-1, normal-1, normal-4], [normal-2], [normal-3]]}
    moves: [play conga]
    expect: {paths: [[normal-2, normal-1, normal-1], [normal-3], [normal-4]]}
  - name: A card that is passed on can be turned away
    position: {hands: [[conga], [shield]], paths: [[normal-4], []]}
    moves: [play conga, play shield]
    expect: {paths: [[normal-4], []]}
  - name: Each player picks what to pass from their own hand
    position: {hands: [[parcel, saw-2], [saw-3, shield], []]}
    moves: [play parcel, pick shield]
    expect: {hands: [[], [saw-2, saw-3], [shield]]}
  - name: A card that is swapped in from the Burrow is drawn
    position: {hands: [[costume], []], paths: [[normal-4], []], burrow: [leader-2, normal-1]}
    moves: [play costume]
    expect: {paths: [[normal-4, leader-2], []], burrow: [normal-1]}
  - name: The last weapon has left the hand before its victim comes in
    position: {robots: [sprout, carrot], hands: [[saw-2], []], paths: [[normal-1/shield], []], burrow: [portal]}
    moves: [use saw-2 A1]
    expect: {hands: [[portal, shield], []]}
  - name: A weapon acts for the hand that it is stolen from
    position: {hands: [[], [sticky]], paths: [[glutton-2], []], charged: [true, false]}
    moves: [super A1]
    expect: {charged: [false, true], hands: [2, 0]}
  - name: A weapon that waits to leave the hand does not act when another does
    position: {hands: [[sticky, saw-3], []], paths: [[normal-2], []], charged: [false, false]}
    moves: [use saw-3 A1]
    expect: {charged: [false, false]}
  - name: A card leaves a path however it goes
    position: {hands: [[portal], []], paths: [[fleeing], []]}
    moves: [play portal, super B1]
    expect: {counters: {game: {tick: 2}}}
  - name: A blank card does nothing when it is eliminated
    position: {hands: [[shrink], []], paths: [[jumper-2], []], burrow: [normal-1, normal-2]}
    moves: [play shrink, super A1]
    expect: {paths: [[], [normal-1]]}
  - name: A card has its abilities again when the grant ends
    position: {mode: hunter, hands: [[shrink], []], paths: [[immortal-2], []]}
    moves: [play shrink, pass]
    refused: super A1
  - name: A ban on one trigger leaves the others
    position: {paths: [[hush, jumper-2], []], burrow: [leader-2, normal-1, normal-2]}
    moves: [super A2]
    expect: {paths: [[hush], [normal-1, leader-2]]}
  - name: A barred card is not sent from the Burrow to that path
    position: {robots: [carrot, garlic, onion], paths: [[jumper-2], [], []], burrow: [immortal-2]}
    moves: [super A1]
    expect: {paths: [[], [], [immortal-2]]}
  - name: Cards that can be sent nowhere go back, and may still be drawn
    position: {robots: [carrot, garlic], paths: [[double_jumper], []], burrow: [immortal-2, immortal-3]}
    moves: [super A1]
    expect: {paths: [[], [immortal-2]], burrow: [immortal-3]}
  - name: A deal to each path is a draw
    position: {robots: [garlic, carrot], burrow: [mega_queen, normal-1, immortal-2]}
    moves: [pass]
    expect: {paths: [[immortal-2], [normal-1, mega_queen]]}
  - name: The most and the least are read from each player
    position: {robots: [scales, carrot, onion], hands: [[saw-2, saw-2, saw-2], [saw-2], [saw-2, saw-2]]}
    moves: [play scales]
    expect: {counters: {game: {tick: 3}, A: {tick: 1}}}
  - name: The most among nobody is 0
    position: {mode: solo, robots: [scales, carrot, onion], hands: [[saw-2, saw-2]]}
    moves: [play scales]
    expect: {counters: {game: {tick: 1}, A: {tick: 2}}}
  - name: A swap with one rival remembers its cards
    position: {hands: [[trade], [], []], paths: [[normal-1], [normal-2, normal-2], [normal-3]]}
    moves: [play trade, pick B]
    expect: {counters: {game: {tick: 3}}}
  - name: Two rivals' paths are swapped with each other
    position: {hands: [[muddle], [], [], []], paths: [[normal-1], [normal-2], [normal-3], [normal-4]]}
    moves: [play muddle, pick B, pick D]
    expect: {paths: [[normal-1], [normal-4], [normal-3], [normal-2]]}
  - name: A lone rival's path is not swapped with itself
    position: {hands: [[muddle], []], paths: [[], [normal-2, normal-3]]}
    refused: {move: play muddle, code: no_effect}
  - name: Their path is swapped with another rival's
    position: {hands: [[meddle], [], []], paths: [[], [normal-2], [normal-3]]}
    moves: [play meddle]
    expect: {paths: [[], [normal-3], [normal-2]]}
