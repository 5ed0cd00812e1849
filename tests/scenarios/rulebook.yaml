# yaml-language-server: $schema=../../schemas/rules.schema.json
# The rulebook, rule by rule. With an empty Burrow, the next turn draws nothing.
extends: base
tests:
  - name: Phase 1 brings the top card to the start of your path
    position: {paths: [[], [normal-1]], burrow: [normal-2, normal-3]}
    moves: [pass]
    expect: {paths: [[], [normal-2, normal-1]], burrow: [normal-3], turn: 1}
  - name: A fourth RabbitZ pushes the last one into the Orchard
    position: {paths: [[], [normal-1, normal-2, normal-3]], burrow: [normal-4]}
    moves: [pass]
    expect: {paths: [[], [normal-4, normal-1, normal-2]], orchards: [[], [normal-3]]}
  - name: Turns go clockwise, with one action each
    position: {paths: [[], [], [normal-1]], turn: 2, burrow: [normal-1, normal-1]}
    moves: [super C1]
    expect: {turn: 0}
  - name: A super attack covers 4 strength and discharges the Robot
    position: {paths: [[normal-1/portal, normal-3/saw-2, normal-2], []]}
    moves: [super A1 A2]
    expect: {paths: [[normal-2], []], hands: [[portal, saw-2], []], charged: [false, true]}
  - name: A super attack cannot cover 5
    position: {paths: [[normal-3, normal-2], []]}
    refused: {move: super A1 A2, code: too_weak}
  - name: A discharged Robot cannot attack
    position: {paths: [[normal-1], []], charged: [false, true]}
    refused: {move: super A1, code: not_charged}
  - name: Charging is a turn's action
    position: {charged: [false, false]}
    moves: [charge]
    expect: {charged: [true, false], turn: 1}
  - name: One weapon eliminates several RabbitZ, and is discarded
    position: {paths: [[normal-1/portal, normal-2/saw-2], []], hands: [[machine_gun-3], []]}
    moves: [use machine_gun-3 A1 A2]
    expect: {hands: [[portal, saw-2], []], discard: [machine_gun-3]}
  - name: A weapon must equal or exceed the strength
    position: {paths: [[normal-3], []], hands: [[saw-2], []]}
    refused: {move: use saw-2 A1, code: too_weak}
  - name: Two weapons eliminate one RabbitZ, and never several
    position: {paths: [[normal-4, normal-1, normal-1], []], hands: [[saw-2, saw-2, saw-2], []]}
    expect:
      legal:
        [use saw-2 A2, use saw-2 A3, use saw-2 A2 A3, use saw-2 saw-2 A1, use saw-2 saw-2 A2,
         use saw-2 saw-2 A3, super A1, super A2, super A3, super A2 A3, pass]
    refused:
      - {move: use saw-2 saw-2 A2 A3, code: too_many_targets}
      - {move: use saw-2 saw-2 saw-2 A1, code: too_many_weapons}
  - name: You attack only your own path
    position: {paths: [[], [normal-1]], hands: [[saw-2], []]}
    refused: [{move: use saw-2 B1, code: out_of_reach}, {move: super B1, code: out_of_reach}]
  - name: The hand limit is 4
    position: {paths: [[normal-1/portal], []], hands: [[saw-2, saw-2, saw-2, saw-2], []]}
    moves: [super A1, pick saw-2]
    expect: {hands: [[saw-2, saw-2, saw-2, portal], []], discard: [saw-2], turn: 1}
  - name: A machine gun cannot hit a Strong
    position: {paths: [[strong-4], []], hands: [[machine_gun-4], []]}
    refused: {move: use machine_gun-4 A1, says: A machine gun cannot hit a Strong RabbitZ}
  - name: A rocket launcher cannot hit either Jumper
    position: {paths: [[jumper-2, double_jumper-3], []], hands: [[rocket_launcher-4], []]}
    expect: {legal: [super A1, super A2, pass]}
  - name: The saw hits anything but an Immortal
    position:
      paths: [[jumper-2, leader-2, immortal-2], []]
      hands: [[saw-2], []]
      charged: [false, true]
    expect: {legal: [use saw-2 A1, use saw-2 A2, charge, pass]}
  - name: Strong sends the rest of your path to one rival or several
    position: {paths: [[normal-1, strong-4, normal-2], [], []]}
    moves: [super A2, send normal-2 C, send normal-1 B]
    expect: {paths: [[], [normal-1], [normal-2]]}
  - name: A Jumper draws one card for a rival
    position: {paths: [[jumper-2], [], []], burrow: [normal-4]}
    moves: [super A1, send normal-4 C]
    expect: {paths: [[], [], [normal-4]]}
  - name: A Double Jumper draws two
    position: {paths: [[double_jumper-3], [], []], burrow: [normal-4, normal-3]}
    moves: [super A1, send normal-3 C, send normal-4 C]
    expect: {paths: [[], [], [normal-4, normal-3]]}
  - name: Zombie Bunny sends a card from your Orchard to a rival
    position: {paths: [[zombie_bunny-1], []], orchards: [[normal-4], []]}
    moves: [super A1]
    expect: {paths: [[], [normal-4]], points: [0, 0]}
  - name: Explosive eliminates a neighbour, whose ability activates
    position: {paths: [[explosive-2, jumper-2], []], burrow: [normal-4]}
    moves: [super A1]
    expect: {paths: [[], [normal-4]], hands: [2, 0]}
  - name: Glutton steals a weapon
    position: {paths: [[glutton-2/saw-2], []], hands: [[], [portal]]}
    moves: [super A1]
    expect: {hands: [[saw-2, portal], []]}
  - name: A Leader brings a companion to the same path
    position: {paths: [[], []], burrow: [leader-2, normal-1, normal-2]}
    moves: [pass]
    expect: {paths: [[], [normal-1, leader-2]], burrow: 1}
  - name: The Mega Queen brings one RabbitZ for each player
    position: {paths: [[], [], []], burrow: [mega_queen, normal-1, normal-2, normal-3, normal-4]}
    moves: [pass]
    expect: {paths: [[normal-3], [normal-1, mega_queen], [normal-2]], burrow: 1}
  - name: An Immortal cannot be eliminated
    position: {paths: [[immortal-2], []]}
    refused: {move: super A1, says: cannot eliminate an Immortal}
  - name: A Portal sends a RabbitZ to a rival and recharges the Robot
    position: {paths: [[normal-4], []], hands: [[portal], []], charged: [false, false]}
    moves: [play portal]
    expect: {paths: [[], [normal-4]], charged: [true, false], discard: [portal]}
  - name: A Shield turns a RabbitZ away, and uses up no action
    position: {paths: [[], []], hands: [[], [shield]], burrow: [normal-4]}
    moves: [pass, play shield]
    expect: {paths: [[normal-4], []], turn: 1, legal: [pass], final_round: false}
  - name: A Shield need not be used
    position: {paths: [[], []], hands: [[], [shield]], burrow: [normal-4]}
    moves: [pass, decline]
    expect: {paths: [[], [normal-4]], hands: [[], [shield]]}
  - name: In the final round victims are discarded and their abilities stay off
    position: {paths: [[strong-4, normal-1], []], final_round: true}
    moves: [super A1]
    expect: {paths: [[normal-1], []], hands: [[], []], discard: [strong-4], turn: 0}
  - name: Broccoli's final round
    position:
      robots: [broccoli, onion]
      paths: [[zombie_bunny-2, normal-3, normal-4], []]
      hands: [[plasma_cannon-4, portal], []]
      orchards: [[normal-1], []]
      charged: [false, true]
      final_round: true
    moves: [use plasma_cannon-4 A1, play portal, pick A1, super A1, pass]
    expect: {paths: [[], [normal-3]], orchards: [[normal-1], []], hands: [[], []], turn: 1}
  - name: A Portal re-opens a finished turn
    position:
      paths: [[], [normal-3]]
      hands: [[], [portal]]
      turn: 1
      final_round: true
      finished: [0]
    moves: [play portal, pass, super A1, pass]
    expect: {over: true, points: [0, 0]}
  - name: The fewest points win
    position: {orchards: [[normal-4], [normal-1, normal-2]], turn: null}
    expect: {points: [4, 3], winners: [1]}
  - name: Fewer RabbitZ break a tie
    position: {orchards: [[normal-1, normal-2], [normal-3]], turn: null}
    expect: {winners: [1]}
  - name: Solo draws two RabbitZ for different paths
    position: {mode: solo, burrow: [normal-1, normal-2, normal-3]}
    moves: [pass, send normal-2 B]
    expect: {legal: [send normal-1 A, send normal-1 C]}
  - name: Solo charges one Robot at a time
    position: {mode: solo, charged: [false, false, true]}
    moves: [charge B]
    expect: {charged: [false, true, true]}
  - name: A solo Portal discards a RabbitZ, even an Immortal, and recharges all Robots
    position: {mode: solo, paths: [[], [immortal-3], []], hands: [[portal]], charged: [false, false, false]}
    moves: [play portal]
    expect: {discard: [immortal-3, portal], charged: [true, true, true]}
  - name: A solo Jumper's card is discarded
    position: {mode: solo, paths: [[jumper-2], [], []], burrow: [normal-4]}
    moves: [super A1]
    expect: {discard: [normal-4]}
  - name: The solo Queen's three escorts go where you choose
    position: {mode: solo, burrow: [mega_queen, normal-4, normal-1, normal-2, normal-3]}
    moves: [pass, send normal-4 A, send mega_queen-4 B, send normal-3 A, send normal-1 C]
    expect: {paths: [[normal-3, normal-4], [normal-2, mega_queen], [normal-1]]}
  - name: Solo 0 points is a legend
    position: {mode: solo, turn: null}
    expect: {band: legend}
  - name: Solo 1 point is a victory
    position: {mode: solo, turn: null, orchards: [[normal-1]]}
    expect: {band: victory}
  - name: Solo 5 points is a victory
    position: {mode: solo, turn: null, orchards: [[normal-1, normal-4]]}
    expect: {band: victory}
  - name: Solo 6 points is damage
    position: {mode: solo, turn: null, orchards: [[normal-2, normal-4]]}
    expect: {band: damaged}
  - name: Solo 12 points is damage
    position: {mode: solo, turn: null, orchards: [[normal-4, normal-4, normal-4]]}
    expect: {band: damaged, winners: [0]}
  - name: Solo 13 points is destruction
    position: {mode: solo, turn: null, orchards: [[normal-4, normal-4, normal-4, normal-1]]}
    expect: {band: destroyed, winners: []}
  - name: Co-op players use only their own hand
    position: {mode: coop, paths: [[normal-1], [], []], hands: [[], [saw-2]]}
    refused: {move: use saw-2 A1, code: not_held}
  - name: Hunter's weapons and Robot reach rivals' paths
    position: {mode: hunter, paths: [[], [normal-2]], hands: [[saw-2], []]}
    expect: {legal: [super B1, use saw-2 B1, pass]}
