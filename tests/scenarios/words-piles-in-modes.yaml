# yaml-language-server: $schema=../../schemas/rules.schema.json
# Piles and side cards beside other words, and in every mode.
extends: [base, allotments]
side_cards:
  sun: {abilities: [{in: {pile: today}, change: robot_strength, add: 1}]}
  mud: {abilities: [{in: {pile: today}, change: strength, of: all_paths, add: 1}]}
  fair:
    abilities:
      - {in: {pile: today}, use_when: free_action, once_per: turn, do: [charge: my_robot]}
  gale: {tags: [rough], abilities: [{in: {pile: today}, when: turn_start, do: [drain: my_robot]}]}
  bounty: {abilities: [{in: {pile: goal}, change: points, where: {is: normal}, add: -1}]}
  hermit:
    abilities:
      - {in: {pile: goal}, when: game_end, only_if: {count: my_hand, exactly: 0}, do: [win: me]}
  jinx: {abilities: [{in: {pile: goal}, when: after_charge, do: [skip_turn: me]}]}
piles:
  forecast: {seen_by: nobody, cards: {sun: 1, mud: 1, fair: 1, gale: 1}}
  today: {}
  goal: {each: player, seen_by: owner, cards: {bounty: 1, hermit: 1, jinx: 1}}
  stash: {each: player, seen_by: owner}
  vault: {seen_by: nobody}
  shelf: {}
weapons:
  vane:
    abilities:
      - use_when: action
        do:
          - look: {from: {pile: forecast}, take: 2}
          - move: {from: those, to: {pile: forecast}, put: bottom}
  oracle:
    abilities:
      - use_when: action
        do:
          - guess: [sun, rough]
          - reveal: {from: {pile: forecast}}
          - move: {from: those, where: {is: guessed}, to: {pile: shelf}}
  deal_round:
    abilities:
      - use_when: action
        do: [{for: each_player, do: [move: {from: burrow, to: {pile: stash, of: them}}]}]
  draft:
    abilities:
      - {use_when: action, do: [pass_on: {from: {pile: stash}, take: all, to: previous_player}]}
  pickpocket:
    abilities:
      - use_when: action
        do: [{for: one_rival, do: [move: {from: {pile: stash, of: them}, pick: random, to: my_hand}]}]
  raid: {abilities: [{use_when: action, do: [move: {from: {pile: vault}, to: my_path}]}]}
  bury: {abilities: [{use_when: action, do: [move: {from: my_path, to: {pile: vault}, put: bottom}]}]}
  exchange: {abilities: [{use_when: action, do: [swap: [{from: {pile: today}}, {from: {pile: forecast}}]]}]}
  barter: {abilities: [{use_when: action, do: [swap: [{from: my_hand}, {from: {pile: shelf}}]]}]}
  tally:
    abilities:
      - {use_when: action, do: [move: {from: burrow, take: {count: {pile: shelf}}, to: my_hand}]}
  flash:
    abilities:
      - use_when: action
        do: [reveal: {from: my_hand, take: all}, move: {from: those, where: {power: 2}, to: discard}]
  keepsake: {abilities: [{when: game_end, do: [move: {from: my_orchard, take: all, to: discard}]}]}
  curfew: {abilities: [{use_when: action, do: [{if: {during: my_turn}, then: [end_game]}, drain: my_robot]}]}
rabbits:
  watcher:
    abilities:
      - {when: enters, zone: {pile: shelf}, card: {not: {is: this}}, do: [charge: my_robot]}
deck:
  add:
    - {rabbit: watcher-1, weapon: vane}
    - {rabbit: normal-1, weapon: oracle}
    - {rabbit: normal-1, weapon: deal_round}
    - {rabbit: normal-1, weapon: draft}
    - {rabbit: normal-1, weapon: pickpocket}
    - {rabbit: normal-1, weapon: raid}
    - {rabbit: normal-1, weapon: bury}
    - {rabbit: normal-1, weapon: exchange}
    - {rabbit: normal-1, weapon: barter}
    - {rabbit: normal-1, weapon: tally}
    - {rabbit: normal-1, weapon: flash}
    - {rabbit: normal-1, weapon: keepsake}
    - {rabbit: normal-1, weapon: curfew}
tests:
  - name: In co-op, each player has their own pile
    mode: coop
    expect: {piles: {forecast: 4, goal: [3, 3]}}
  - name: A passive in the table's pile counts once, however many play
    position: {paths: [[normal-3], [], []], piles: {today: [mud]}}
    moves: [super A1]
    expect: {paths: [[], [], []]}
  - name: Two copies in the table's pile both count
    position: {paths: [[normal-3], []], piles: {today: [mud, mud]}}
    refused: super A1
  - name: In solo, the table's pile works for every Robot
    position: {mode: solo, paths: [[], [normal-4, normal-1], []], piles: {today: [sun]}}
    moves: [super B1 B2]
    expect: {paths: [[], [], []]}
  - name: A side card does nothing in another pile
    position: {paths: [[normal-4, normal-1], []], piles: {forecast: [sun], shelf: [sun]}}
    refused: super A1 A2
  - name: Each player may use a card of the table's pile in their own turn
    position: {charged: [false, false], burrow: [normal-1, normal-1], piles: {today: [fair]}}
    moves: [play fair, pass, play fair]
    expect: {charged: [true, true], turn: 1}
    refused: {move: play fair, code: used_up}
  - name: In Hunter mode, a trigger in the table's pile fires for the player whose moment it is
    position: {mode: hunter, hands: [[], [], []], burrow: [normal-1, normal-1], piles: {today: [gale]}}
    moves: [pass]
    expect: {charged: [true, false, true]}
  - name: A secret card's trigger fires for its owner alone
    position: {charged: [false, false], burrow: [normal-1, normal-1, normal-1, normal-1], piles: {goal: [[], [jinx]]}}
    moves: [charge, charge, pass]
    expect: {turn: 0, paths: [[normal-1, normal-1], [normal-1]]}
  - name: In co-op, a secret goal counts in the partner's turn too
    position: {mode: coop, orchards: [[normal-3]], piles: {goal: [[], [bounty]]}}
    expect: {points: [2]}
  - name: In co-op, each hand acts at the end of the game
    position: {mode: coop, final_round: true, finished: [1], hands: [[], [keepsake]], orchards: [[normal-3]]}
    moves: [pass]
    expect: {over: true, points: [0]}
  - name: A secret goal wins for the whole team
    position: {mode: partners, final_round: true, finished: [1, 2, 3], orchards: [[], [normal-4], [], []], piles: {goal: [[], [hermit], [], []]}}
    moves: [pass]
    expect: {winners: [1, 3]}
  - name: Of two secret goals, the first in turn order wins
    position: {final_round: true, finished: [1, 2], first: 2, piles: {goal: [[hermit], [], [hermit]]}}
    moves: [pass]
    expect: {winners: [2]}
  - name: A goal that is not met leaves it to the scores
    position: {final_round: true, finished: [1], hands: [[saw-2], []], orchards: [[normal-4], []], piles: {goal: [[hermit], []]}}
    moves: [pass]
    expect: {winners: [1]}
  - name: Secret goals act when a card ends the game, and its other steps are dropped
    position: {hands: [[curfew], []], orchards: [[], [normal-4]], burrow: [normal-1], piles: {goal: [[], [hermit]]}}
    moves: [play curfew]
    expect: {winners: [1], charged: [true, true]}
  - name: The steps after an ending are dropped though no goal wins
    position: {hands: [[curfew], []], burrow: [normal-1]}
    moves: [play curfew]
    expect: {over: true, charged: [true, true]}
  - name: A pile that nobody sees can be looked into, and a move names a side card by its id
    position: {hands: [[vane], []], piles: {forecast: [sun, mud, gale]}}
    moves: [play vane, pick sun]
    expect: {piles: {forecast: [mud, gale, sun]}}
  - name: A guess may be a tag of side cards
    position: {hands: [[oracle], []], piles: {forecast: [gale, sun]}}
    moves: [play oracle, option 2]
    expect: {piles: {forecast: [sun], shelf: [gale]}}
  - name: A card that enters a pile sets off a trigger
    position: {hands: [[oracle], []], paths: [[watcher], []], charged: [false, false], piles: {forecast: [sun]}}
    moves: [play oracle, option 1]
    expect: {charged: [true, false]}
  - name: Burrow cards are dealt to piles in turn order, and are not drawn
    position: {turn: 1, hands: [[], [deal_round], []], burrow: [leader-2, normal-2, normal-3]}
    moves: [play deal_round]
    expect: {paths: [[], [], []], piles: {stash: [[normal-3], [leader-2], [normal-2]]}}
  - name: Whole piles are passed on in their order
    position: {hands: [[draft], [], []], piles: {stash: [[saw-2, portal], [shield], []]}}
    moves: [play draft]
    expect: {piles: {stash: [[shield], [], [saw-2, portal]]}}
  - name: In co-op, the partners exchange piles
    position: {mode: coop, hands: [[draft], []], piles: {stash: [[saw-2], [shield]]}}
    moves: [play draft]
    expect: {piles: {stash: [[shield], [saw-2]]}}
  - name: A card is taken from a rival's pile
    position: {hands: [[pickpocket], [], []], piles: {stash: [[saw-2], [], [shield]]}}
    moves: [play pickpocket]
    expect: {hands: [[shield], [], []], piles: {stash: [[saw-2], [], []]}}
  - name: A card from a pile that nobody sees is its top one, and is not drawn
    position: {hands: [[raid], []], piles: {vault: [leader-2, normal-1]}, burrow: [normal-3, normal-4]}
    moves: [play raid]
    expect: {paths: [[leader-2], [normal-3]], piles: {vault: [normal-1]}}
  - name: A side card on top stops a draw to a path
    position: {hands: [[raid], []], piles: {vault: [sun, normal-1]}}
    refused: {move: play raid, code: no_effect}
  - name: A card goes underneath
    position: {hands: [[bury], []], paths: [[normal-4], []], piles: {vault: [normal-1]}}
    moves: [play bury]
    expect: {piles: {vault: [normal-1, normal-4]}}
  - name: Side cards swap between piles
    position: {hands: [[exchange], []], piles: {today: [sun], forecast: [mud, gale]}}
    moves: [play exchange]
    expect: {piles: {today: [mud], forecast: [sun, gale]}}
  - name: A swap with a hand cannot pick a side card
    position: {hands: [[barter, saw-2], []], piles: {shelf: [sun, portal]}}
    moves: [play barter]
    expect: {hands: [[portal], []], piles: {shelf: [sun, saw-2]}}
  - name: A pile is counted
    position: {hands: [[tally], []], piles: {shelf: [sun, portal]}, burrow: [saw-2, saw-3, shield]}
    moves: [play tally]
    expect: {hands: [[saw-2, saw-3], []]}
  - name: A pick among revealed cards is asked only if there is a choice
    position: {hands: [[flash, saw-2, shield], []]}
    moves: [play flash]
    expect: {hands: [[shield], []], turn: 1}
