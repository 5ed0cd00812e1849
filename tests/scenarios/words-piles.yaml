# yaml-language-server: $schema=../../schemas/rules.schema.json
# Piles, side cards, revealing and guessing.
extends: base
side_cards:
  sun: {abilities: [{in: {pile: today}, change: robot_strength, add: 1}]}
  rain: {abilities: [{in: {pile: today}, forbid: charge}]}
  bounty: {abilities: [{in: {pile: goal}, change: points, where: {is: normal}, add: -1}]}
  plot:
    abilities:
      - in: {pile: goal}
        when: game_end
        only_if: {stat: score, at_least: {most: {stat: score, of: them}, among: each_rival, plus: 1}}
        do: [win: me]
piles:
  forecast: {seen_by: nobody, cards: {sun: 2, rain: 2}}
  today: {}
  goals: {seen_by: nobody, cards: {bounty: 3, plot: 3}}
  goal: {each: player, seen_by: owner}
  traps: {each: player, seen_by: owner}
  market: {}
house_rules:
  weather:
    abilities:
      - {when: setup, do: [move: {from: {pile: goals}, to: {pile: goal}}]}
      - when: round_start
        do:
          - if: {count: {pile: forecast}, exactly: 0}
            then: [move: {from: {pile: today}, take: all, to: {pile: forecast}}, shuffle: {pile: forecast}]
          - move: {from: {pile: today}, to: {pile: forecast}, put: bottom}
          - move: {from: {pile: forecast}, to: {pile: today}}
  trade:
    abilities:
      - use_when: action
        do: [swap: [{from: my_hand}, {from: {pile: market}}]]
weapons:
  snare:
    abilities:
      - {use_when: action, do: [move: {from: this, to: {pile: traps}}]}
      - in: {pile: traps}
        use_when: enters
        card: {strength: {at_least: 3}}
        do: [move: {from: this, to: discard}, eliminate: {from: that}]
  grab: {abilities: [{use_when: action, do: [move: {from: {pile: today}, to: my_hand}]}]}
  seer:
    abilities:
      - use_when: action
        do:
          - guess: [saw, portal]
          - reveal: {from: burrow}
          - move: {from: those, where: {is: guessed}, to: my_hand}
          - act_again
  scout:
    abilities:
      - use_when: action
        do: [reveal: {from: burrow, take: 2, side: rabbit}, move: {from: those, to: my_path}, act_again]
deck:
  add:
    - {rabbit: normal-1, weapon: snare, count: 4}
    - {rabbit: normal-1, weapon: grab}
    - {rabbit: normal-1, weapon: seer, count: 2}
    - {rabbit: normal-1, weapon: scout, count: 2}
tests:
  - name: The deal fills the piles, and set-up and the first round draw from them
    players: 3
    expect: {piles: {forecast: 3, today: 1, goals: 3, goal: [1, 1, 1]}}
  - name: A card in the table's pile is a house rule
    position: {turn: 1, paths: [[], [normal-1]], charged: [true, false], piles: {today: [rain]}}
    refused: {move: charge, code: forbidden}
  - name: A new round turns the weather once
    position: {turn: 1, burrow: [normal-1, normal-1], piles: {forecast: [sun, sun], today: [rain]}}
    moves: [pass]
    expect: {piles: {today: [sun], forecast: [sun, rain]}}
  - name: A card in a player's pile is that player's
    position: {orchards: [[normal-3], [normal-3]], piles: {goal: [[bounty], []]}}
    expect: {points: [2, 3]}
  - name: A secret goal wins at the end of the game
    position: {final_round: true, finished: [1], orchards: [[normal-3], []], piles: {goal: [[plot], []]}}
    moves: [pass]
    expect: {winners: [0]}
  - name: A side card cannot leave the piles
    position: {hands: [[grab], []], piles: {today: [sun]}}
    refused: {move: play grab, code: no_effect}
  - name: A trap is laid face down, and springs from there
    position: {hands: [[snare], []], burrow: [normal-1, normal-3/saw-2, normal-1]}
    moves: [play snare, pass, play snare]
    expect: {piles: {traps: [[], []]}, hands: [[saw-2], []], discard: [snare]}
  - name: A hand swaps with a pile
    position: {hands: [[saw-2], []], piles: {market: [portal, shield]}}
    moves: [play trade, pick shield]
    expect: {piles: {market: [portal, saw-2]}, hands: [[shield], []]}
  - name: A right guess takes the revealed card
    position: {hands: [[seer], []], burrow: [portal, saw-2]}
    moves: [play seer, option 2]
    expect: {hands: [[portal], []], burrow: 1}
  - name: A wrong guess leaves it
    position: {hands: [[seer], []], burrow: [portal, saw-2]}
    moves: [play seer, option 1]
    expect: {hands: [[], []], burrow: 2}
  - name: Revealed RabbitZ sides can be chosen among
    position: {hands: [[scout], []], burrow: [normal-3, normal-1]}
    moves: [play scout, pick normal-1]
    expect: {paths: [[normal-1], []], burrow: [normal-3]}
