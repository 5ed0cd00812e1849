# yaml-language-server: $schema=../../schemas/rules.schema.json
# Answering plays, attacks and eliminations, and cancelling them.
extends: base
counters: {first: {}, second: {}}
rabbits:
  dodger:
    abilities: [{when: about_to_be_eliminated, do: [move: {from: this, to: rival_path}]}]
  martyr:
    abilities:
      - {when: about_to_be_eliminated, card: {is: jumper}, actor: anyone, do: [cancel]}
  bounty:
    abilities: [{when: eliminated, do: [mark: {counter: first, of: me, add: 1}]}]
  hush:
    abilities: [{forbid: play}]
  leech:
    abilities: [{forbid: charge}]
robots:
  radish:
    abilities:
      - {when: about_to_play, do: [mark: {counter: first, of: me, add: {count: my_path, plus: 10}}]}
      - {when: after_play, do: [mark: {counter: second, of: me, add: {count: my_path, plus: 10}}]}
  broccoli:
    abilities:
      - {when: about_to_attack, by: weapon, do: [mark: {counter: first, of: me, add: {count: my_hand, plus: 10}}]}
      - {when: after_attack, do: [mark: {counter: second, of: me, add: 1}]}
  potato_bros:
    abilities: [{when: charged, do: [mark: {counter: first, of: me, add: 1}]}]
weapons:
  jammer:
    abilities: [{use_when: about_to_play, actor: rival, do: [cancel]}]
  portal_jammer:
    abilities: [{use_when: about_to_play, actor: rival, card: {is: portal}, do: [cancel]}]
  magpie:
    abilities: [{use_when: after_play, actor: rival, do: [move: {from: that, to: my_hand}]}]
  smoke:
    abilities: [{use_when: about_to_attack, actor: rival, do: [cancel]}]
  rescue:
    abilities: [{use_when: about_to_attack, actor: rival, do: [move: {from: targets, to: my_path}]}]
  steroid:
    abilities:
      - {use_when: about_to_attack, actor: rival, do: [grant: {to: targets, abilities: [{change: strength, add: 5}]}]}
  pardon:
    abilities: [{use_when: about_to_be_eliminated, actor: rival, do: [cancel]}]
  bomb:
    abilities: [{use_when: action, do: [eliminate: {from: my_path}]}]
  cable:
    abilities: [{allow: charge}]
  gag:
    abilities: [{use_when: action, do: [{for: one_rival, do: [grant: {to: them, abilities: [{forbid: play}]}]}]}]
deck:
  add:
    - {rabbit: dodger-2, weapon: jammer}
    - {rabbit: martyr-2, weapon: portal_jammer}
    - {rabbit: bounty-2, weapon: magpie}
    - {rabbit: hush-2, weapon: smoke}
    - {rabbit: leech-2, weapon: rescue}
    - {rabbit: normal-1, weapon: steroid}
    - {rabbit: normal-1, weapon: pardon}
    - {rabbit: normal-1, weapon: bomb}
    - {rabbit: normal-1, weapon: cable}
    - {rabbit: normal-1, weapon: gag}

tests:
  - name: About to play comes before the steps, and after play when they are done
    position: {robots: [radish, onion], paths: [[normal-1], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {counters: {A: {first: 11, second: 10}}}
  - name: The card is paid for before it is about to be played
    position: {paths: [[normal-1], []], hands: [[portal], [jammer]]}
    moves: [play portal]
    expect: {discard: [portal], paths: [[normal-1], []], asks: 1, legal: [play jammer, decline]}
  - name: An attack is not a play
    position: {robots: [radish, onion], paths: [[normal-1], []], hands: [[saw-2], []]}
    moves: [use saw-2 A1]
    expect: {counters: {A: {first: 0, second: 0}}}
  - name: A reaction is a play, and without actor only my own plays count
    position: {robots: [onion, radish], paths: [[normal-1], []], hands: [[portal], [shield]]}
    moves: [play portal, play shield]
    expect: {counters: {B: {first: 10, second: 10}}}
  - name: Card can name the weapon that is played
    position: {paths: [[normal-1], []], hands: [[portal], [portal_jammer]]}
    moves: [play portal, play portal_jammer]
    expect: {paths: [[normal-1], []]}
  - name: Card lets other weapons by
    position: {paths: [[normal-1], []], hands: [[bomb], [portal_jammer]]}
    moves: [play bomb]
    expect: {paths: [[], []], turn: 1}
  - name: The played card is that
    position: {paths: [[normal-1], []], hands: [[portal], [magpie]]}
    moves: [play portal, play magpie]
    expect: {paths: [[], [normal-1]], hands: [[], [portal]]}

  - name: A cancelled play has no after play, and its card and action stay spent
    position: {robots: [radish, onion], paths: [[normal-1], []], hands: [[portal], [jammer]]}
    moves: [play portal, play jammer]
    expect: {counters: {A: {first: 11, second: 0}}, hands: [0, 0], turn: 1}
  - name: A cancelled play asks nobody else
    position: {paths: [[normal-1], [], []], hands: [[portal], [jammer], [portal_jammer]]}
    moves: [play portal, play jammer]
    expect: {hands: [0, 0, 1], turn: 1}
  - name: A cancelled Shield lets the card enter
    position: {paths: [[normal-1], []], hands: [[portal, jammer], [shield]]}
    moves: [play portal, play shield, play jammer]
    expect: {paths: [[], [normal-1]], hands: [0, 0]}
  - name: When a cancel is cancelled, a second copy can answer the same play
    position: {paths: [[normal-1], []], hands: [[portal, jammer], [jammer, jammer]]}
    moves: [play portal, play jammer, play jammer, decline, play jammer]
    expect: {paths: [[normal-1], []], hands: [0, 0], turn: 1}

  - name: An attack is paid for before it is about to happen
    position: {robots: [broccoli, onion], paths: [[normal-1], []], hands: [[saw-2], []]}
    moves: [use saw-2 A1]
    expect: {counters: {A: {first: 10, second: 1}}}
  - name: About to attack takes by
    position: {robots: [broccoli, onion], paths: [[normal-1], []]}
    moves: [super A1]
    expect: {counters: {A: {first: 0, second: 1}}}
  - name: A cancelled attack has no after attack, and the Robot stays discharged
    position: {robots: [broccoli, onion], paths: [[normal-1], []], hands: [[], [smoke]]}
    moves: [super A1, play smoke]
    expect: {paths: [[normal-1], []], charged: [false, true], counters: {A: {second: 0}}, turn: 1}
  - name: A target that leaves drops out, and the rest are hit
    position: {paths: [[normal-1, normal-2], []], hands: [[], [rescue]]}
    moves: [super A1 A2, play rescue, pick A2]
    expect: {paths: [[], [normal-2]], hands: [1, 0]}
  - name: An attack is judged once, as declared
    position: {paths: [[normal-4], []], hands: [[], [steroid]]}
    moves: [super A1, play steroid]
    expect: {paths: [[], []], hands: [1, 0]}

  - name: A spared card's ability does not resolve, and each victim is asked about
    position: {paths: [[bounty, normal-1], []], hands: [[], [pardon, pardon]]}
    moves: [super A1 A2, play pardon, play pardon]
    expect: {paths: [[bounty, normal-1], []], counters: {A: {first: 0}}, hands: [0, 0]}
  - name: An attack whose targets are all spared still happened
    position: {robots: [broccoli, onion], paths: [[normal-1], []], hands: [[], [pardon]]}
    moves: [super A1, play pardon]
    expect: {counters: {A: {second: 1}}}
  - name: A RabbitZ watches only its own elimination
    position: {paths: [[dodger, normal-1], []]}
    moves: [super A2]
    expect: {paths: [[dodger], []]}
  - name: Moving a card spares it from a step too
    position: {paths: [[dodger], []], hands: [[bomb], []]}
    moves: [play bomb]
    expect: {paths: [[], [dodger]], hands: [0, 0]}
  - name: About to be eliminated comes in the final round
    position: {paths: [[dodger], []], final_round: true}
    moves: [super A1]
    expect: {paths: [[], [dodger]], discard: 0}
  - name: A RabbitZ with a card filter guards others
    position: {paths: [[jumper-2, normal-1], [martyr]]}
    moves: [super A1 A2]
    expect: {paths: [[jumper-2], [martyr]]}

  - name: The Charge action sets off charged
    position: {robots: [potato_bros, onion], charged: [false, true]}
    moves: [charge]
    expect: {counters: {A: {first: 1}}}
  - name: A Portal sets off charged
    position: {robots: [potato_bros, onion], paths: [[normal-1], []], hands: [[portal], []], charged: [false, true]}
    moves: [play portal]
    expect: {counters: {A: {first: 1}}}
  - name: A Robot that was charged already does not set off charged
    position: {robots: [potato_bros, onion], paths: [[normal-1], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {counters: {A: {first: 0}}}
  - name: A rival's charge is not mine
    position: {robots: [onion, potato_bros], charged: [false, true]}
    moves: [charge]
    expect: {counters: {B: {first: 0}}}

  - name: A ban on plays stops gadgets, and leaves attacks alone
    position: {paths: [[hush], []], hands: [[portal, saw-2], []]}
    expect: {legal: [super A1, use saw-2 A1, pass]}
    refused: {move: play portal, says: Hush}
  - name: A ban on plays does not bind the player next door
    position: {paths: [[immortal-2], [hush]], hands: [[portal], []]}
    expect: {legal: [play portal, pass]}
  - name: A granted ban on plays stops reactions
    position: {hands: [[gag], [shield]], burrow: [normal-1]}
    moves: [play gag]
    expect: {paths: [[], [normal-1]], hands: [0, 1]}
  - name: An allow beats a ban on charging
    position: {paths: [[leech], []], hands: [[cable], []], charged: [false, true]}
    expect: {legal: [charge, pass]}
