# yaml-language-server: $schema=../../schemas/rules.schema.json
# Amounts and dice. Most gadgets here write what they read into counters.
extends: base
counters: {first: {}, second: {}, third: {}}
rabbits:
  giant:
    abilities: [{change: strength, add: 2}, {change: points, add: 5}]
  hoarder:
    abilities: [{change: strength, add: {count: my_hand, times: 2}}]
robots:
  radish:
    abilities:
      - when: after_play
        do:
          - mark: {counter: first, of: me, set: {happened: after_play}}
          - mark: {counter: second, of: me, set: {happened: after_play, card: {is: portal}}}
  broccoli:
    abilities:
      - when: turn_end
        do:
          - mark: {counter: first, of: me, set: {happened: after_attack}}
          - mark: {counter: second, of: me, set: {happened: after_attack, by: weapon}}
          - mark: {counter: third, of: me, set: {happened: eliminated}}
  potato_bros:
    abilities:
      - {when: turn_start, do: [mark: {counter: first, of: me, set: {count: rounds}}]}
weapons:
  abacus:
    abilities:
      - use_when: action
        do:
          - mark: {counter: first, of: me, set: {plus: 4, minus: 1, divided_by: 2, times: 3, count: my_orchard}}
          - mark: {counter: second, of: me, set: {count: my_orchard, plus: 10, minus: 1, capped_at: 5}}
          - mark: {counter: third, of: me, set: {count: my_orchard, times: {count: paths, plus: 1}}}
  divider:
    abilities:
      - use_when: action
        do:
          - mark: {counter: first, of: me, set: {count: my_orchard, divided_by: {count: my_hand}, plus: 1}}
          - mark: {counter: second, of: me, set: {count: my_orchard, times: -1, divided_by: 2, plus: 10}}
  debtor:
    abilities:
      - use_when: action
        do:
          - drain: my_robot
          - move: {from: my_path, take: {count: my_hand, minus: 2}, to: discard}
          - {repeat: {count: my_hand, minus: 2}, do: [mark: {counter: first, of: me, add: 1}]}
  ruler:
    abilities:
      - use_when: action
        do:
          - mark: {counter: first, of: me, set: {highest: strength, of: my_path}}
          - mark: {counter: second, of: me, set: {lowest: strength, of: my_path}}
          - mark: {counter: third, of: me, set: {highest: points, of: my_orchard}}
  armourer:
    abilities:
      - use_when: action
        do:
          - mark: {counter: first, of: me, set: {total: power, of: my_hand}}
          - mark: {counter: second, of: me, set: {highest: power, of: my_hand}}
          - mark: {counter: third, of: me, set: {lowest: power, of: my_hand, where: {not: {is: saw}}}}
  census:
    abilities:
      - {use_when: action, do: [mark: {counter: first, of: me, set: {count: players}}]}
  gauge:
    abilities:
      - use_when: action
        do:
          - mark: {counter: first, of: me, set: {stat: score}}
          - {for: next_player, do: [mark: {counter: second, of: me, set: {stat: score, of: them}}]}
          - mark: {counter: third, of: me, set: {stat: hand_limit}}
  satchel:
    abilities: [{change: hand_limit, add: 2}]
  coffee:
    abilities: [{use_when: action, do: [act_again]}]
  dice:
    abilities:
      - use_when: action
        do:
          - roll: 6
          - mark: {counter: first, of: me, set: {total: roll}}
          - roll: 20
          - mark: {counter: second, of: me, set: {total: roll}}
          - mark: {counter: third, of: me, set: {total: roll, times: 2}}
  lottery:
    abilities:
      - use_when: action
        do:
          - for: each_player
            do: [roll: {count: their_orchard, plus: 1}, mark: {counter: first, of: them, set: {total: roll}}]
  gamble:
    abilities:
      - use_when: action
        do: [roll: 6, eliminate: {from: my_path, take: all, where: {strength: {at_most: {total: roll}}}}]
deck:
  add:
    - {rabbit: giant-1, weapon: abacus}
    - {rabbit: hoarder-1, weapon: divider}
    - {rabbit: normal-1, weapon: debtor}
    - {rabbit: normal-1, weapon: ruler}
    - {rabbit: normal-1, weapon: armourer}
    - {rabbit: normal-1, weapon: census}
    - {rabbit: normal-1, weapon: gauge}
    - {rabbit: normal-1, weapon: satchel}
    - {rabbit: normal-1, weapon: coffee}
    - {rabbit: normal-1, weapon: dice}
    - {rabbit: normal-1, weapon: lottery}
    - {rabbit: normal-1, weapon: gamble}

tests:
  - name: Arithmetic goes times, divided by, plus, minus, capped at, and its operands are amounts
    position: {hands: [[abacus], []], orchards: [[normal-1, normal-1, normal-1], []]}
    moves: [play abacus]
    expect: {counters: {A: {first: 7, second: 5, third: 9}}}
  - name: Division by zero gives 0, and a negative number rounds down too
    position: {hands: [[divider], []], orchards: [[normal-1, normal-1, normal-1], []]}
    moves: [play divider]
    expect: {counters: {A: {first: 1, second: 8}}}
  - name: A negative take or repeat is 0
    position: {paths: [[normal-1, normal-2], []], hands: [[debtor, saw-2], []]}
    moves: [play debtor]
    expect: {paths: [2, 0], counters: {A: {first: 0}}, turn: 1}
  - name: A passive takes arithmetic
    position: {paths: [[hoarder], []], hands: [[saw-2, saw-2], []]}
    refused: {move: super A1, says: strength 5}

  - name: Highest and lowest read the numbers as they stand
    position: {paths: [[giant, normal-2], []], hands: [[ruler], []], orchards: [[giant, normal-4], []]}
    moves: [play ruler]
    expect: {counters: {A: {first: 3, second: 2, third: 6}}}
  - name: Highest and lowest are 0 for no card
    position: {hands: [[ruler], []], counters: {A: {first: 9, second: 9, third: 9}}}
    moves: [play ruler]
    expect: {counters: {A: {first: 0, second: 0, third: 0}}}
  - name: Power is read in my own hand
    position: {hands: [[armourer, saw-2, machine_gun-3, machine_gun-4], []]}
    moves: [play armourer]
    expect: {counters: {A: {first: 9, second: 4, third: 3}}}

  - name: The count of players leaves out those who have lost
    position: {hands: [[census], [], [], []], out: [2]}
    moves: [play census]
    expect: {counters: {A: {first: 3}}}
  - name: The count of players is not that of paths in co-op
    position: {mode: coop, robots: [carrot, onion, potato_bros], hands: [[census], []]}
    moves: [play census]
    expect: {counters: {A: {first: 2}}}
  - name: The first round lasts until everyone has had a turn
    position: {robots: [carrot, potato_bros], burrow: [normal-1]}
    moves: [pass]
    expect: {counters: {B: {first: 1}}}
  - name: The second round starts with the first player's second turn
    position: {robots: [potato_bros, carrot], burrow: [normal-1, normal-1]}
    moves: [pass, pass]
    expect: {counters: {A: {first: 2}}}
  - name: Each turn is a round in solo
    position: {mode: solo, robots: [potato_bros, carrot, onion], burrow: [normal-1]}
    moves: [pass, send normal-1 A, pass]
    expect: {counters: {A: {first: 3}}}
  - name: A stat is read as it stands, of me or of them
    position: {hands: [[gauge, satchel], []], orchards: [[normal-2], [giant]]}
    moves: [play gauge]
    expect: {counters: {A: {first: 2, second: 6, third: 6}}}

  - name: Happened includes the present moment, and takes the trigger's keys
    position: {robots: [radish, onion], paths: [[normal-1], []], hands: [[coffee, coffee, portal], []]}
    moves: [play coffee, play coffee, play portal]
    expect: {counters: {A: {first: 3, second: 1}}}
  - name: Happened forgets the plays of an earlier turn
    position: {robots: [radish, onion], hands: [[coffee, coffee, coffee], []], burrow: [normal-1, normal-1]}
    moves: [play coffee, play coffee, pass, pass, play coffee]
    expect: {counters: {A: {first: 1}}}
  - name: Happened counts attacks by what made them, and each card eliminated
    position: {robots: [broccoli, onion], paths: [[normal-1, normal-2], []]}
    moves: [super A1 A2]
    expect: {counters: {A: {first: 1, second: 0, third: 2}}}

  - name: The roll is the ability's latest, and reading it rolls nothing
    position: {hands: [[dice], []]}
    rolls: [5, 17, 1]
    moves: [play dice]
    expect: {counters: {A: {first: 5, second: 17, third: 34}}}
  - name: A die has an amount of sides, and each player of a for rolls their own
    position: {hands: [[lottery], []], orchards: [[], [normal-1, normal-1]]}
    rolls: [1, 3]
    moves: [play lottery]
    expect: {counters: {A: {first: 1}, B: {first: 3}}}
  - name: A roll can always be made, and can bound a filter
    position: {paths: [[normal-2, normal-3, normal-4], []], hands: [[gamble], []]}
    rolls: [3]
    moves: [play gamble]
    expect: {paths: [[normal-4], []]}
