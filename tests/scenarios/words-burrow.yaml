# yaml-language-server: $schema=../../schemas/rules.schema.json
# Looking into the Burrow or a hand, putting cards back, shuffling, and where a card comes from.
extends: base
counters: {first: {}, second: {}}
robots:
  radish:
    abilities:
      - {when: enters, from: burrow, do: [mark: {counter: first, of: me, add: 1}]}
      - {when: about_to_enter, from: rival_path, do: [mark: {counter: second, of: me, add: 1}]}
weapons:
  back:
    abilities: [{use_when: action, do: [move: {from: my_path, take: all, to: burrow}, act_again]}]
  bury:
    abilities: [{use_when: action, do: [move: {from: my_path, to: burrow, put: bottom}, act_again]}]
  bury_all:
    abilities: [{use_when: action, do: [move: {from: my_path, take: all, to: burrow, put: bottom}, act_again]}]
  restock:
    abilities: [{use_when: action, do: [move: {from: my_hand, to: burrow, put: top}]}]
  cycle:
    abilities: [{use_when: action, do: [move: {from: burrow, to: burrow, put: bottom}, act_again]}]
  glance:
    abilities: [{use_when: action, do: [look: {from: burrow, take: 2}, act_again]}]
  dowser:
    abilities:
      - use_when: action
        do: [look: {from: burrow, take: 3}, move: {from: those, where: {is: portal}, to: my_hand}, act_again]
  scout:
    abilities:
      - use_when: action
        do: [look: {from: burrow, take: 2}, move: {from: those, to: my_path}, act_again]
  frisk:
    abilities:
      - use_when: action
        do:
          - for: one_rival
            do: [look: {from: their_hand, take: all}, move: {from: those, take: all, where: {is: shield}, to: discard}]
  whisk:
    abilities: [{use_when: action, do: [shuffle: burrow, act_again]}]
  lost_and_found:
    abilities:
      - use_when: action
        do: [move: {from: this, to: burrow}, shuffle: burrow, move: {from: this, to: my_hand}]
  forgetful:
    abilities:
      - use_when: action
        do: [look: {from: burrow}, shuffle: burrow, move: {from: those, to: my_hand}, act_again]
deck:
  add:
    - {rabbit: normal-1, weapon: bury_all}
    - {rabbit: normal-1, weapon: back}
    - {rabbit: normal-1, weapon: bury}
    - {rabbit: normal-1, weapon: restock}
    - {rabbit: normal-1, weapon: cycle}
    - {rabbit: normal-1, weapon: glance}
    - {rabbit: normal-1, weapon: dowser}
    - {rabbit: normal-1, weapon: scout}
    - {rabbit: normal-1, weapon: frisk}
    - {rabbit: normal-1, weapon: whisk}
    - {rabbit: normal-1, weapon: lost_and_found}
    - {rabbit: normal-1, weapon: forgetful}

tests:
  - name: A card goes on top of the Burrow by default
    position: {paths: [[normal-4], []], hands: [[back], []], burrow: [normal-1]}
    moves: [play back]
    expect: {burrow: [normal-4, normal-1]}
  - name: A card can go to the bottom of the Burrow
    position: {paths: [[normal-4], []], hands: [[bury], []], burrow: [normal-1, normal-2]}
    moves: [play bury]
    expect: {burrow: [normal-1, normal-2, normal-4]}
  - name: The chooser orders several cards for the Burrow
    position: {paths: [[normal-3, normal-4], []], hands: [[back], []], burrow: [normal-1]}
    moves: [play back, pick normal-4]
    expect: {burrow: [normal-3, normal-4, normal-1]}
  - name: Of several cards that go under the Burrow, the last is at the very bottom
    position: {paths: [[normal-3, normal-4], []], hands: [[bury_all], []], burrow: [normal-1]}
    moves: [play bury_all, pick normal-4]
    expect: {burrow: [normal-1, normal-4, normal-3]}
  - name: A card from a hand comes out of the Burrow as a RabbitZ, and is drawn anew
    position: {hands: [[restock, leader-2/saw-2], []], burrow: [normal-1]}
    moves: [play restock]
    expect: {paths: [[], [normal-1, leader-2]]}
  - name: Refilling an empty Burrow puts off a final round that has not begun
    position: {paths: [[normal-4], []], hands: [[back], []]}
    moves: [play back, pass]
    expect: {paths: [[], [normal-4]], final_round: false}
  - name: A final round that has begun goes on, and nobody draws
    position: {paths: [[normal-4], []], hands: [[back], []], final_round: true}
    moves: [play back, pass, pass]
    expect: {over: true, burrow: [normal-4], points: [0, 0]}
  - name: A move inside the Burrow is not a draw
    position: {hands: [[cycle], []], burrow: [leader-2, normal-1]}
    moves: [play cycle]
    expect: {burrow: [normal-1, leader-2], paths: [[], []]}

  - name: A look moves nothing
    position: {hands: [[glance], []], burrow: [leader-2, normal-1, normal-3]}
    moves: [play glance]
    expect: {burrow: [leader-2, normal-1, normal-3], legal: [pass]}
  - name: A search reads both sides, and is asked even with one answer
    position: {hands: [[dowser], []], burrow: [normal-1/saw-2, normal-2/portal, normal-3/saw-2, normal-4/portal]}
    moves: [play dowser]
    expect: {legal: [pick normal-2/portal]}
  - name: A search leaves the other cards in their order
    position: {hands: [[dowser], []], burrow: [normal-1/saw-2, normal-2/portal, normal-3/saw-2, normal-4/portal]}
    moves: [play dowser, pick normal-2/portal]
    expect: {hands: [[portal], []], burrow: [normal-1, normal-3, normal-4]}
  - name: A card taken from under the top is drawn, in solo too
    position: {mode: solo, hands: [[scout]], burrow: [normal-1/saw-2, leader-2/saw-2, normal-3]}
    moves: [play scout, pick B, pick leader-2/saw-2]
    expect: {paths: [[], [normal-1, leader-2], []], burrow: [normal-3]}
  - name: A look into a hand lets later steps read its weapons
    position: {hands: [[frisk], [saw-2, normal-3/shield]]}
    moves: [play frisk]
    expect: {hands: [[], [saw-2]]}

  - name: A shuffle keeps the Burrow's cards
    position: {hands: [[whisk], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play whisk]
    expect: {burrow: 3, legal: [pass]}
  - name: A shuffled card is no longer this
    position: {hands: [[lost_and_found], []], burrow: [normal-1, normal-2]}
    moves: [play lost_and_found]
    expect: {hands: [0, 0], burrow: 2}
  - name: A shuffled card is no longer among those
    position: {hands: [[forgetful], []], burrow: [normal-1, normal-2]}
    moves: [play forgetful]
    expect: {hands: [0, 0], burrow: 2, legal: [pass]}

  - name: From tells a draw from a card that is sent
    position: {robots: [onion, radish], burrow: [normal-1]}
    moves: [pass]
    expect: {counters: {B: {first: 1, second: 0}}}
  - name: From tells a card that is sent from a draw
    position: {robots: [onion, radish], paths: [[normal-1], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {counters: {B: {first: 0, second: 1}}}
  - name: A drawn card that a Shield turns aside still comes from the Burrow
    position: {robots: [radish, onion], hands: [[], [shield]], burrow: [normal-1]}
    moves: [pass, play shield]
    expect: {counters: {A: {first: 1}}}
