# Fan cards that ask where, by what and whether a RabbitZ was eliminated, and when the game is over.
extends: base
modes:
  team_harvest: {players: {at_least: 4, at_most: 4}, teams: 2, phase_1: &draw [move: {from: burrow, to: my_path}]}
  big_harvest: {players: {at_least: 6, at_most: 6}, teams: 2, phase_1: *draw}
rabbits:
  armored:
    name: Armored RabbitZ
    abilities: [{forbid: eliminate, of: this, except_by: two_weapons}]
  twin:
    abilities:
      - {change: points, set: 0, only_if: [{during: game_end}, {count: my_orchard, where: {is: twin}, at_least: 2}]}
  cat:
    abilities: [{when: about_to_be_eliminated, once_per: game, do: [cancel]}]
  robin:
    name: Robin Hood
    abilities:
      - when: eliminated
        do:
          - for: each_player
            with_most: {count: their_hand}
            chooser: them
            do:
              - choose: {from: their_hand}
              - {for: each_player, with_least: {count: their_hand}, do: [move: {from: those, to: their_hand}]}
  were_rabbit:
    abilities:
      - when: turn_end
        only_if: {total: strength, of: this, at_most: 3}
        do: [grant: {to: this, abilities: [{change: strength, add: 1}]}]
  mimic: {}
weapons:
  boomerang:
    abilities:
      - {forbid: hit, by: this, where: {is: jumper}}
      - {when: after_attack, by: this, only_if: {count: victims, exactly: 1}, do: [move: {from: this, to: my_hand}]}
  railgun:
    abilities:
      - use_when: action
        only_if: {charged: my_robot}
        do: [eliminate: {from: my_path, where: {at: robot_end}}, drain: my_robot]
      - {forbid: activate, by: this}
      - {forbid: hit, by: this}
  fence:
    abilities: [{use_when: about_to_be_eliminated, actor: rival, from: my_path, do: [cancel]}]
  borrowed_cup:
    abilities: [{use_when: action, do: [move: {from: partner_hand, pick: random, to: my_hand}]}]
robots:
  carrot:
    abilities: [{change: robot_strength, set: 5, only_if: {count: targets, at_least: 2}}]
  homebody:
    abilities: [{when: turn_end, only_if: {happened: eliminated, from: my_path, at_least: 1}, do: [charge: my_robot]}]
  mime: # A Mimic copies the RabbitZ that I eliminated before it.
    abilities:
      - when: eliminated
        do:
          - choose: {from: that}
          - grant:
              to: me
              until: used
              abilities:
                - when: eliminated
                  do:
                    - if: {count: that, where: {is: mimic}, at_least: 1}
                      then: [resolve: {trigger: eliminated, of: those, side: rabbit}]
  tapper:
    abilities: [{when: eliminated, from: my_path, once_per: turn, only_if: {count: my_path, exactly: 0}, do: [act_again]}]
house_rules:
  double_tap:
    abilities: [{when: eliminated, from: my_path, once_per: turn, only_if: [{during: coop}, {count: my_path, exactly: 0}], do: [act_again]}]
  share:
    abilities: [{use_when: action, only_if: {during: [team_harvest, big_harvest]}, do: [move: {from: my_hand, to: partner_hand}]}]
deck:
  add:
    - {rabbit: armored-3, weapon: boomerang-2}
    - {rabbit: twin-2, weapon: railgun-4, count: 2}
    - {rabbit: cat-1, weapon: fence}
    - {rabbit: robin-3, weapon: borrowed_cup}
    - {rabbit: were_rabbit-1, weapon: saw-2}
    - {rabbit: mimic-2, weapon: saw-2}
    - {rabbit: normal-1, weapon: saw-2, initial: true}
tests:
  - name: Only a pair can attack an Armored RabbitZ
    position: {paths: [[armored], []], hands: [[saw-2, machine_gun-3], []]}
    expect: {legal: [use saw-2 machine_gun-3 A1, pass]}
  - name: A pair eliminates it
    position: {paths: [[armored], []], hands: [[saw-2, saw-2], []]}
    moves: [use saw-2 saw-2 A1]
    expect: {paths: [0, 0]}
  - name: A blast leaves it alone, even one that a pair has set off
    position: {paths: [[armored, explosive-3], []], hands: [[saw-2, saw-2], []]}
    moves: [use saw-2 saw-2 A2]
    expect: {paths: [[armored], []]}

  - name: Both Twins count in full during play
    position: {orchards: [[twin, twin, normal-1], []], final_round: true}
    moves: [pass]
    expect: {points: [5, 0]}
  - name: Both Twins count for nothing at the end
    position: {orchards: [[twin, twin, normal-1], [normal-2]], final_round: true}
    moves: [pass, pass]
    expect: {points: [1, 2], winners: [0]}
  - name: Twins that are apart count in full
    position: {orchards: [[twin], [twin]], turn: null}
    expect: {points: [2, 2]}

  - name: The Boomerang returns from one victim
    position: {paths: [[normal-2/saw-2], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A1]
    expect: {hands: [[boomerang, saw-2], []]}
  - name: It does not return from two
    position: {paths: [[normal-1, normal-1], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A1 A2]
    expect: {discard: [boomerang]}
  - name: A target that is spared is no victim
    position: {paths: [[cat], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A1]
    expect: {hands: [0, 0]}
  - name: Two targets make one victim if the other is spared
    position: {paths: [[cat, normal-1/saw-2], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A1 A2]
    expect: {hands: [[boomerang, saw-2], []]}
  - name: What a blast takes is no victim of the attack
    position: {paths: [[normal-1, explosive-2], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A2]
    expect: {paths: [0, 0], hands: [3, 0]}
  - name: It returns from each attack of the final round
    position: {final_round: true, paths: [[normal-2, normal-2], []], hands: [[boomerang], []]}
    moves: [use boomerang-2 A1, use boomerang-2 A1]
    expect: {hands: [[boomerang], []]}

  - name: Double Tap rewards clearing my path
    position: {robots: [tapper, onion], paths: [[normal-1, normal-2], []]}
    moves: [super A1 A2, charge]
    expect: {charged: [true, true], turn: 1}
  - name: Double Tap ignores a rival's path, although mine is empty
    position: {mode: hunter, robots: [tapper, onion], paths: [[], [normal-1]]}
    moves: [super B1]
    expect: {turn: 1}
  - name: Where paths are shared, it reads the one that was attacked
    position: {mode: coop, paths: [[normal-1, normal-2], [], []], hands: [[saw-2], []]}
    moves: [use saw-2 A1]
    expect: {turn: 1}
  - name: And rewards clearing that one
    position: {mode: coop, paths: [[normal-1], [normal-2], [normal-2]], hands: [[saw-2], []]}
    moves: [use saw-2 A1]
    expect: {turn: 0}
  - name: The Fence guards my path
    position: {mode: hunter, paths: [[], [normal-1]], hands: [[], [fence]]}
    moves: [super B1, play fence]
    expect: {paths: [[], [normal-1]]}
  - name: The Fence guards no other
    position: {mode: hunter, paths: [[normal-1], []], hands: [[], [fence]]}
    moves: [super A1]
    expect: {paths: [0, 0], turn: 1}
  - name: The Homebody counts an elimination on its own path
    position: {mode: hunter, robots: [homebody, onion], paths: [[normal-1], [normal-1]]}
    moves: [super A1]
    expect: {charged: [true, true]}
  - name: The Homebody counts none elsewhere
    position: {mode: hunter, robots: [homebody, onion], paths: [[normal-1], [normal-1]]}
    moves: [super B1]
    expect: {charged: [false, true]}

  - name: A card goes to the partner who sits opposite
    position: {mode: team_harvest, hands: [[saw-2], [], [], []]}
    moves: [play share]
    expect: {hands: [0, 0, 1, 0], turn: 1}
  - name: With two partners I choose one
    position: {mode: big_harvest, hands: [[normal-1/saw-2], [], [], [], [], []]}
    moves: [play share, send normal-1 E]
    expect: {hands: [0, 0, 0, 0, 1, 0]}
  - name: A random card comes from the partner whom I choose
    position: {mode: big_harvest, hands: [[borrowed_cup], [portal], [saw-2], [], [shield], []]}
    moves: [play borrowed_cup, pick C]
    expect: {hands: [[saw-2], 1, 0, 0, 1, 0]}
  - name: Co-op has a partner's hand too
    position: {mode: coop, hands: [[borrowed_cup], [saw-2]]}
    moves: [play borrowed_cup]
    expect: {hands: [[saw-2], []]}

  - name: Robin Hood has the richest give to the poorest
    position: {paths: [[robin], [], []], hands: [[], [saw-2, portal, machine_gun-3], []]}
    moves: [super A1, pick portal]
    expect: {hands: [1, 2, [portal]]}
  - name: The Were-Rabbit outgrows a Saw
    position: {paths: [[were_rabbit], []], hands: [[saw-2], []], burrow: [normal-4, normal-4, normal-4, normal-4, normal-4]}
    moves: [pass, pass, pass, pass]
    refused: {move: use saw-2 A3, code: too_weak}
  - name: The Railgun takes the foremost RabbitZ in silence
    position: {paths: [[normal-1, strong-6], []], hands: [[railgun], []]}
    moves: [play railgun-4]
    expect: {paths: [[normal-1], []], charged: [false, true], hands: [1, 0]}
  - name: Carrot has strength 5 against two
    position: {robots: [carrot, onion], paths: [[normal-2, normal-3, normal-5], []]}
    expect: {legal: [super A1, super A2, super A1 A2, pass]}
  - name: The Mimic copies last turn's Zombie Bunny, which I still hold
    position: &after_a_zombie
      robots: [mime, onion]
      paths: [[mimic, zombie_bunny-1/saw-2], []]
      hands: [[machine_gun-3], []]
      orchards: [[normal-4, normal-4], []]
      burrow: [normal-1, normal-1, normal-1]
    moves: [super A2, pass, use machine_gun-3 A2]
    expect: {orchards: [0, 1]}
  - name: The Mimic copies it once it has been spent as a weapon too
    position: *after_a_zombie
    moves: [super A2, pass, use saw-2 A2]
    expect: {orchards: [0, 1]}
