# yaml-language-server: $schema=../../schemas/rules.schema.json
# Scores, early endings, players who are out, and teams.
extends: base
counters: {first: {}}
modes:
  pairs: &pairs
    players: {at_least: 4, at_most: 4}
    teams: 2
    phase_1: [move: {from: burrow, to: my_path}]
  trios: {<<: *pairs, players: {at_least: 6, at_most: 6}}
  three_pairs: {<<: *pairs, players: {at_least: 6, at_most: 6}, teams: 3}
robots:
  parsnip: {}
rabbits:
  doom:
    abilities: [{when: about_to_enter, do: [end_game]}]
weapons:
  medal:
    abilities: [{change: score, add: -3}]
  whistle:
    abilities: [{use_when: action, do: [{if: {during: my_turn}, then: [end_game]}, move: {from: my_path, to: my_orchard}]}]
  crown:
    abilities: [{use_when: action, do: [win: me]}]
  kingmaker:
    abilities: [{use_when: action, do: [{for: one_rival, do: [win: them]}]}]
  white_flag:
    abilities: [{use_when: action, do: [lose: me]}]
  banish:
    abilities: [{use_when: action, do: [{for: one_rival, do: [lose: them]}]}]
  fence:
    abilities: [{use_when: action, do: [move: {from: this, to: my_area}]}]
  roll_call:
    abilities:
      - use_when: action
        do:
          - {for: each_player, do: [mark: {counter: first, of: them, add: 1}]}
          - {for: each_rival, do: [mark: {counter: first, of: them, add: 10}]}
          - {for: each_partner, do: [mark: {counter: first, of: them, add: 100}]}
  nudge:
    abilities: [{use_when: action, do: [{for: next_player, do: [drain: their_robot]}]}]
  helping_hand:
    abilities: [{use_when: action, do: [move: {from: partner_path, to: my_path}]}]
  hand_over:
    abilities: [{use_when: action, do: [move: {from: my_path, to: partner_path}]}]
  jammer:
    abilities: [{use_when: about_to_play, actor: rival, do: [cancel]}]
deck:
  add:
    - {rabbit: normal-1, weapon: saw-2, initial: true}
    - {rabbit: doom-2, weapon: medal}
    - {rabbit: normal-1, weapon: whistle}
    - {rabbit: normal-1, weapon: crown}
    - {rabbit: normal-1, weapon: kingmaker}
    - {rabbit: normal-1, weapon: white_flag}
    - {rabbit: normal-1, weapon: banish}
    - {rabbit: normal-1, weapon: fence}
    - {rabbit: normal-1, weapon: roll_call}
    - {rabbit: normal-1, weapon: nudge}
    - {rabbit: normal-1, weapon: helping_hand}
    - {rabbit: normal-1, weapon: hand_over}
    - {rabbit: normal-1, weapon: jammer}

tests:
  - name: The score starts from the Orchard's points, may go below 0, and decides the game
    position: {hands: [[], [medal]], orchards: [[], [normal-2]], turn: null}
    expect: {points: [0, -1], winners: [1]}
  - name: A tie on the score goes to the fewest cards
    position: {hands: [[medal], []], orchards: [[normal-2, normal-2], [normal-1]], turn: null}
    expect: {points: [1, 1], winners: [1]}
  - name: The score decides the band in solo
    position: {mode: solo, hands: [[medal]], orchards: [[normal-3]], turn: null}
    expect: {points: [0], band: legend}

  - name: End game scores the table as it stands, and drops the steps after it
    position: {paths: [[normal-4], []], hands: [[whistle], []], orchards: [[], [normal-1]], burrow: [normal-1]}
    moves: [play whistle]
    expect: {over: true, points: [0, 1], winners: [0], paths: [[normal-4], []], burrow: 1}
  - name: An ending discards the cards that are on the move
    position: {paths: [[double_jumper-3], []], burrow: [doom, normal-4]}
    moves: [super A1, send doom-2 B]
    expect: {over: true, paths: [[], []], discard: 2}
  - name: An ending can be cancelled with its card
    position: {hands: [[crown], [jammer]]}
    moves: [play crown, play jammer]
    expect: {over: false, turn: 1}
  - name: Win me wins whatever the points
    position: {hands: [[crown], []], orchards: [[normal-4], []]}
    moves: [play crown]
    expect: {over: true, winners: [0], points: [4, 0]}
  - name: Win them makes another the winner
    position: {hands: [[kingmaker], [], []]}
    moves: [play kingmaker, pick C]
    expect: {winners: [2]}
  - name: A win gives the best band in co-op
    position: {mode: coop, hands: [[crown], []], orchards: [[normal-4, normal-4, normal-4, normal-4]]}
    moves: [play crown]
    expect: {band: legend, winners: [0, 1]}
  - name: A loss gives the worst band in co-op
    position: {mode: coop, hands: [[white_flag], []]}
    moves: [play white_flag]
    expect: {over: true, band: destroyed, winners: []}

  - name: A player who loses discards path, hand and area, and has no more turns
    position:
      paths: [[], [normal-1], []]
      hands: [[banish], [saw-2], []]
      areas: [[], [fence], []]
      orchards: [[], [normal-2], []]
    moves: [play banish, pick B]
    expect: {out: [1], paths: [0, 0, 0], hands: [0, 0, 0], areas: [0, 0, 0], orchards: [0, 1, 0], discard: 4, turn: 2}
  - name: Losing on your own turn ends it
    position: {hands: [[white_flag], [], []], extra_actions: 1}
    moves: [play white_flag]
    expect: {out: [0], turn: 1, over: false}
  - name: The last one left wins
    position: {hands: [[white_flag], []], orchards: [[], [normal-4]]}
    moves: [play white_flag]
    expect: {over: true, winners: [1]}
  - name: A player who is out is nobody's rival
    position: {paths: [[normal-1], [], []], hands: [[portal], [], []], out: [1]}
    moves: [play portal]
    expect: {paths: [[], [], [normal-1]], turn: 2}
  - name: A player who is out is left out of every for
    position: {hands: [[roll_call], [], []], out: [1]}
    moves: [play roll_call]
    expect: {counters: {A: {first: 1}, B: {first: 0}, C: {first: 11}}}
  - name: The next player is the next who is still in
    position: {hands: [[nudge], [], []], out: [1]}
    moves: [play nudge]
    expect: {charged: [true, true, false]}
  - name: A player who is out has no path for the Mega Queen's escorts
    position: {paths: [[], [], []], out: [2], burrow: [mega_queen, normal-1, normal-2, normal-3]}
    moves: [pass]
    expect: {paths: [[normal-2], [normal-1, mega_queen], []], burrow: [normal-3]}
  - name: A player who is out has no final turn, and cannot win
    position: {orchards: [[normal-2], [], [normal-1]], out: [1], final_round: true}
    moves: [pass, pass]
    expect: {over: true, winners: [2]}

  - name: Two teams sit alternately, and partners are not rivals
    position: {mode: trios, hands: [[roll_call], [], [], [], [], []]}
    moves: [play roll_call]
    expect: {counters: {A: {first: 1}, B: {first: 11}, C: {first: 101}, D: {first: 11}, E: {first: 101}, F: {first: 11}}}
  - name: Three teams sit alternately
    position: {mode: three_pairs, hands: [[roll_call], [], [], [], [], []]}
    moves: [play roll_call]
    expect: {counters: {B: {first: 11}, C: {first: 11}, D: {first: 101}, E: {first: 11}}}
  - name: Cards come from a partner's path
    position: {mode: pairs, paths: [[], [normal-1], [normal-2], [normal-3]], hands: [[helping_hand], [], [], []]}
    moves: [play helping_hand]
    expect: {paths: [[normal-2], [normal-1], [], [normal-3]]}
  - name: With two partners, the player picks which gets a card
    position: {mode: trios, paths: [[normal-1], [], [], [], [], []], hands: [[hand_over], [], [], [], [], []]}
    moves: [play hand_over]
    expect: {legal: [send normal-1 C, send normal-1 E]}
  - name: Without teams there is no partner's path
    position: {paths: [[normal-5], [normal-1], [normal-1]], hands: [[hand_over, helping_hand], [], []]}
    expect: {legal: [pass]}
  - name: A partner's play is not a rival's
    position: {mode: pairs, hands: [[roll_call], [], [jammer], [jammer]]}
    moves: [play roll_call]
    expect: {asks: 3}
  - name: A team's cards are added up to break a tie
    position: {mode: pairs, orchards: [[normal-1], [normal-2], [normal-1, normal-2], [normal-2]], turn: null}
    expect: {points: [1, 2, 3, 2], winners: [1, 3]}
  - name: A team wins together
    position: {mode: pairs, hands: [[crown], [], [], []], orchards: [[], [], [normal-4], []]}
    moves: [play crown]
    expect: {winners: [0, 2]}
  - name: A team loses together
    position: {mode: pairs, hands: [[white_flag], [], [], []], orchards: [[], [normal-4], [], []]}
    moves: [play white_flag]
    expect: {over: true, winners: [1, 3]}
