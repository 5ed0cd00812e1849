# yaml-language-server: $schema=../../schemas/rules.schema.json
# The rulings and worked examples of docs/rules.md. Those about chance or sight are in Python.
extends: base
tests:
  - name: R5 A path closes its gaps, and overflows on anyone's turn
    position: {paths: [[normal-1, normal-4, normal-2], [normal-1, normal-2, normal-3]], hands: [[portal], []]}
    moves: [play portal, pick A2]
    expect: {paths: [[normal-1, normal-2], [normal-4, normal-1, normal-2]], points: [0, 3]}
  - name: R6 An attack hits any positions, on one path
    position: {mode: solo, paths: [[normal-1, normal-4, normal-1], [normal-1], []], hands: [[saw-2]]}
    moves: [super A1 A3]
    expect: {paths: [[normal-4], [normal-1], []]}
    refused: [{move: use saw-2 A1 B1, code: two_paths}, {move: use saw-2, code: no_target}]
  - name: R6 Both weapons of a pair must be allowed
    position: {paths: [[strong-4], []], hands: [[saw-2, machine_gun-3], []]}
    refused: {move: use saw-2 machine_gun-3 A1, code: forbidden}
  - name: R7 Plasma hits neither a Leader nor its neighbour, but a Robot does
    position: {paths: [[leader-3, normal-3, normal-3], []], hands: [[plasma_cannon-3], []]}
    expect: {legal: [use plasma_cannon-3 A3, super A1, super A2, super A3, pass]}
    refused: {move: use plasma_cannon-3 A2, says: next to a RabbitZ Leader}
  - name: R8 An Immortal can be sent
    position: {paths: [[immortal-3], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {paths: [[], [immortal-3]]}
  - name: R9 Weapons are discarded weaker first, then by kind
    position: {mode: solo, paths: [[normal-1, normal-1], [], []], hands: [[rocket_launcher-3, machine_gun-3, saw-2, plasma_cannon-3]], final_round: true}
    moves: [use rocket_launcher-3 saw-2 A1, use plasma_cannon-3 machine_gun-3 A1]
    expect: {discard: [normal-1, plasma_cannon-3, machine_gun-3, normal-1, rocket_launcher-3, saw-2]}
  - name: R9 The attacker orders the abilities
    position: {paths: [[jumper-2, zombie_bunny-1], []], orchards: [[normal-3], []], burrow: [normal-4]}
    moves: [super A1 A2, pick zombie_bunny-1]
    expect: {paths: [[], [normal-4, normal-3]]}
  - name: R10 Pass is always legal, and a charged Robot cannot be charged
    position: {paths: [[normal-1], []]}
    expect: {legal: [super A1, pass]}
    refused: {move: charge, code: already_charged}
  - name: R11 The hand limit counts gadgets, one discard at a time, on your own turn only
    position: {hands: [[portal, portal, shield, shield, saw-2, saw-2], [saw-2, saw-2, saw-2, saw-2, saw-2]]}
    moves: [pass, pick shield, pick portal]
    expect: {hands: [[portal, shield, saw-2, saw-2], 5], turn: 1}
  - name: R12 Abilities are compulsory, and being sent is not being eliminated
    position: {paths: [[strong-4, jumper-2], []], burrow: [normal-1, normal-1]}
    moves: [super A1]
    expect: {paths: [[], [normal-1, jumper-2]], burrow: 1}
  - name: R13 Cards are lifted together and land one at a time
    position: {paths: [[double_jumper-3], []], burrow: [leader-2, normal-1, normal-2]}
    moves: [super A1, send leader-2 B]
    expect: {paths: [[], [normal-1, normal-2, leader-2]]}
  - name: R14 A card that a Shield bounces back to a Strong's killer stays
    position: {paths: [[strong-4, normal-1], []], hands: [[], [shield]]}
    moves: [super A1, play shield]
    expect: {paths: [[normal-1], []], turn: 1}
  - name: R15 Zombie Bunny sends any card to any rival
    position: {paths: [[zombie_bunny-1], [], []], orchards: [[normal-1, immortal-3], [], []]}
    moves: [super A1, pick immortal-3, send immortal-3 C]
    expect: {paths: [[], [], [immortal-3]]}
  - name: R16 You choose the blast's victim, of any strength
    position: {paths: [[normal-1, explosive-2/saw-2, normal-4/portal], []]}
    moves: [super A2, pick A2]
    expect: {paths: [[normal-1], []], hands: [[saw-2, portal], []]}
  - name: R16 A neighbour that bounces back can still be blasted
    position: {paths: [[strong-2, explosive-2, normal-4], []], hands: [[], [shield]]}
    moves: [super A1 A2, pick strong-2, play shield]
    expect: {paths: [[], []], hands: [3, 0]}
  - name: R17 Glutton picks among rivals who hold cards
    position: {paths: [[glutton-2], [], [], []], hands: [[], [saw-2], [], [portal]]}
    moves: [super A1]
    expect: {legal: [pick B, pick D]}
  - name: R18 A Leader triggers on a Jumper's draw, and not on a Portal
    position: {paths: [[leader-2], []], hands: [[portal], []], burrow: [normal-1, normal-2]}
    moves: [play portal]
    expect: {paths: [[], [normal-1, leader-2]], burrow: [normal-2]}
  - name: R18 What a Leader pushes into the Orchard resolves before its company is drawn
    position: {mode: solo, paths: [[normal-1, normal-2, infiltrator], [], []], orchards: [[normal-3]], burrow: [leader-2, normal-4, normal-4]}
    moves: [pass, send leader-2 A]
    expect: {legal: [pick normal-3, decline], burrow: 1}
  - name: R19 A Leader's companion follows it past a Shield
    position: {hands: [[], [shield]], burrow: [leader-2, normal-1]}
    moves: [pass, play shield]
    expect: {paths: [[normal-1, leader-2], []]}
  - name: R19 A Leader's companion follows it to the discard pile
    position: {mode: solo, paths: [[jumper-2], [], []], burrow: [leader-2, normal-1]}
    moves: [super A1]
    expect: {discard: [normal-1, leader-2]}
  - name: R20 Escorts are dealt from the active player, wherever the Queen landed
    position: {paths: [[jumper-2], [], []], burrow: [mega_queen, normal-1, normal-2, normal-3]}
    moves: [super A1, send mega_queen-4 C]
    expect: {paths: [[normal-1], [normal-2], [normal-3, mega_queen]]}
  - name: R21 A short Burrow gives what it has, and the turn finishes as usual
    position: {burrow: [leader-2]}
    moves: [pass]
    expect: {paths: [[], [leader-2]], final_round: false, turn: 1}
  - name: R22 A Portal needs a card to send
    position: {hands: [[portal], []], charged: [false, true]}
    refused: {move: play portal, code: no_effect}
  - name: R22 A Portal's recharge survives a Shield
    position: {paths: [[normal-1], []], hands: [[portal], [shield]], charged: [false, true]}
    moves: [play portal, play shield]
    expect: {paths: [[normal-1], []], charged: [true, true]}
  - name: R23 A Shield answers before anything is pushed, in the final round too
    position: {paths: [[normal-4], [normal-1, normal-1, normal-1], []], hands: [[portal], [shield], []], final_round: true}
    moves: [play portal, send normal-4 B, play shield]
    expect: {legal: [send normal-4 A, send normal-4 C], points: [0, 0, 0]}
  - name: R24 A final turn has any number of attacks, and no Charge
    position: {paths: [[normal-4, normal-2], []], hands: [[saw-2], []], final_round: true}
    moves: [super A1, use saw-2 A1]
    expect: {legal: [pass], turn: 0}
    refused: {move: charge, code: final_round}
  - name: R25 Pass empties your path, and play skips those who are done
    position: {paths: [[normal-2], [], [normal-1]], final_round: true, finished: [1, 2]}
    moves: [pass]
    expect: {points: [2, 0, 0], turn: 2}
  - name: R26 Players tied on points and cards share the win
    position: {orchards: [[normal-2], [normal-3], [jumper-2]], turn: null}
    expect: {winners: [0, 2]}
  - name: R26 Partners win together
    position: {mode: coop, orchards: [[normal-4]], turn: null}
    expect: {winners: [0, 1]}
  - name: R27 A solo Robot attacks its own path, and weapons any
    position: {mode: solo, paths: [[normal-2], [normal-2], []], hands: [[saw-2]], charged: [true, false, true]}
    expect: {legal: [super A1, use saw-2 A1, use saw-2 B1, charge B, pass]}
    refused: {move: super A B1, code: out_of_reach}
  - name: R28 A Shielded card has used up its path
    position: {mode: solo, hands: [[shield]], burrow: [normal-1, normal-2]}
    moves: [pass, send normal-1 A, play shield]
    expect: {legal: [send normal-2 B, send normal-2 C]}
  - name: R29 A solo Strong clears the path that it died on
    position: {mode: solo, paths: [[normal-1], [strong-4, normal-2], []], hands: [[plasma_cannon-4]]}
    moves: [use plasma_cannon-4 B1]
    expect: {paths: [[normal-1], [], []], discard: [normal-2, plasma_cannon-4]}
  - name: R30 A solo Glutton takes the topmost weapon, even its killer
    position: {mode: solo, paths: [[glutton-2/portal], [], []], hands: [[saw-2]], discard: [shield]}
    moves: [use saw-2 A1]
    expect: {hands: [[portal, saw-2]], discard: [shield]}
  - name: R30 A solo Glutton passes over RabbitZ sides
    position: {mode: solo, paths: [[glutton-2/saw-2], [], []], discard: [normal-1/portal, shield]}
    moves: [super A1]
    expect: {hands: [[saw-2, shield]]}
  - name: R31 Attacks and Portals cannot touch an infiltrator
    position: {mode: solo, paths: [[infiltrator], [], []], hands: [[portal, plasma_cannon-4]]}
    expect: {legal: [pass]}
  - name: R31 A Shield is not offered against an infiltrator
    position: {mode: solo, hands: [[shield]], burrow: [infiltrator]}
    moves: [pass, send infiltrator-4 A]
    expect: {paths: [[infiltrator], [], []]}
  - name: R31 A blast discards an infiltrator
    position: {mode: solo, paths: [[infiltrator, explosive-2], [], []]}
    moves: [super A2]
    expect: {discard: [infiltrator], hands: [1]}
  - name: R32 An infiltrator clears up to 4 from the Orchard, Immortals included
    position: {mode: solo, paths: [[normal-1, normal-1, infiltrator], [], []], orchards: [[immortal-3, normal-1, normal-2]], burrow: [normal-1]}
    moves: [pass, send normal-1 A, pick immortal-3, pick normal-1]
    expect: {orchards: [[normal-2]], discard: 3}
  - name: R33 Only the active partner is asked about Shields
    position: {mode: coop, hands: [[shield], []], burrow: [normal-1]}
    moves: [pass, send normal-1 A]
    expect: {paths: [[normal-1], [], []], asks: 1}
  - name: R33 The paths empty after the second final turn
    position: {mode: coop, paths: [[normal-1], [normal-2], []], final_round: true}
    moves: [pass, super A1, pass]
    expect: {over: true, points: [2]}
  - name: R34 A Strong killed on a rival's path empties the hunter's own
    position: {mode: hunter, paths: [[normal-1], [strong-4, normal-2]]}
    moves: [super B1]
    expect: {paths: [[], [normal-1, normal-2]], hands: [1, 0]}
  - name: R34 A blast stays on the path where it happened
    position: {mode: hunter, paths: [[normal-1], [explosive-2, normal-2]]}
    moves: [super B1]
    expect: {paths: [[normal-1], []], hands: [2, 0]}
  - name: R35 A hunter's Portal sends neither home nor back
    position: {mode: hunter, paths: [[], [normal-1], []], hands: [[portal], [], []], final_round: true}
    moves: [play portal]
    expect: {paths: [[], [], [normal-1]]}
  - name: R35 With two players a Portal takes only from your own path
    position: {mode: hunter, paths: [[], [normal-1]], hands: [[portal], []]}
    refused: {move: play portal, code: no_effect}

  - name: Example 1, the blast must take the Strong
    position: {paths: [[immortal-3, explosive-1, strong-4], [normal-1, normal-2, normal-3]], hands: [[machine_gun-3], []]}
    moves: [use machine_gun-3 A2]
    expect: {paths: [[], [immortal-3, normal-1, normal-2]], orchards: [[], [normal-3]]}
  - name: Example 2, no blast for a card that was not beside it
    position: {paths: [[explosive-1, normal-1, normal-4], []], hands: [[saw-2], []]}
    moves: [use saw-2 A1 A2]
    expect: {paths: [[normal-4], []]}
  - name: Example 3, a chain of blasts keeps its layout
    position: {paths: [[normal-4, explosive-1, explosive-2], []]}
    moves: [super A2, pick A2]
    expect: {paths: [[normal-4], []], turn: 1}
  - name: Example 4, plasma paired is still plasma
    position: {paths: [[leader-2, normal-1, normal-1], []], hands: [[plasma_cannon-3, saw-2], []], charged: [false, true]}
    expect:
      legal:
        [use plasma_cannon-3 A3, use saw-2 plasma_cannon-3 A3, use saw-2 A1, use saw-2 A2,
         use saw-2 A3, use saw-2 A2 A3, charge, pass]
  - name: Example 5, a Shield just won bounces the card back
    position: {paths: [[jumper-2/shield], [normal-1, normal-2, normal-3]], hands: [[], [shield]], burrow: [normal-4]}
    moves: [super A1, play shield, play shield]
    expect: {orchards: [[], [normal-3]], hands: [[], []]}
  - name: Example 6, three Leaders in a row
    position: {paths: [[normal-1, normal-2, normal-3], []], turn: 1, burrow: [leader-2, leader-3, leader-3, normal-4]}
    moves: [pass]
    expect: {orchards: [[normal-1, normal-2, normal-3, leader-2], []]}
  - name: Example 7, the Queen empties the Burrow
    position: {paths: [[], [], [], []], turn: 3, burrow: [mega_queen, leader-2, normal-1]}
    moves: [pass, pass]
    expect: {paths: [[leader-2, mega_queen], [normal-1], [], []], turn: 1, final_round: true}
  - name: Example 8, Portals re-open final turns
    position:
      paths: [[normal-1], [normal-3], []]
      hands: [[portal], [portal], [shield]]
      charged: [false, false, false]
      final_round: true
    moves:
      [pass, play portal, send normal-3 A, pass, pass, play portal, send normal-3 C, play shield,
       send normal-3 B, pass, super B1, pass]
    expect: {points: [1, 0, 0], winners: [1, 2]}
  - name: Example 9, two infiltrators clean up at the end
    position: {mode: solo, paths: [[normal-3, infiltrator], [normal-3, infiltrator], [normal-2]], final_round: true}
    moves: [pass, pick normal-3, pick normal-3]
    expect: {over: true, points: [2]}
