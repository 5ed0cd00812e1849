# yaml-language-server: $schema=../../schemas/rules.schema.json
# Turns, dice, using another card, moving along and round, and rules about other cards.
extends: base
robots:
  garlic: {abilities: [{forbid: move, to: my_path, actor: rival, where: {is: immortal}}]}
  sprout:
    abilities:
      - {when: leaves, zone: my_hand, only_if: {count: my_hand, exactly: 0}, do: [move: {from: burrow, to: my_hand}]}
  leek:
    abilities:
      - use_when: action
        do:
          - roll: {dice: 2, sides: 6}
          - if: {total: roll, at_least: 8}
            then: [move: {from: burrow, take: 2, to: my_hand}, may: [play: {from: those}]]
  dealer:
    abilities:
      - use_when: free_action
        once_per: turn
        do:
          - for: one_rival
            do: [{may: [move: {from: my_hand, to: their_hand}, move: {from: my_path, to: their_path}], chooser: them}]
rabbits:
  blanket: {abilities: [{forbid: activate, of: rival_path, trigger: drawn, actor: rival}]}
  sparky: {abilities: [{when: drawn, do: [move: {from: this, to: my_area, up: weapon}]}]}
weapons:
  again: {abilities: [{use_when: action, do: [extra_turn: me]}]}
  nap: {abilities: [{use_when: action, do: [{for: previous_player, do: [skip_turn: them]}]}]}
  about: {abilities: [{use_when: action, do: [reverse]}]}
  plus: {abilities: [{use_when: rolled, actor: anyone, do: [adjust_roll: 2]}]}
  redo: {abilities: [{use_when: rolled, actor: rival, do: [reroll]}]}
  skin: {abilities: [{use_when: free_action, do: [shift: {from: my_path, forward: 1}]}]}
  conga: {abilities: [{use_when: action, do: [pass_on: {from: my_path, where: {at: robot_end}, to: next_player}]}]}
  costume: {abilities: [{use_when: action, do: [{swap: [{from: my_path}, {from: burrow}], to: discard}, act_again]}]}
  rouse: {abilities: [{use_when: action, do: [activate: {trigger: drawn, of: my_path}]}]}
  shrink: {abilities: [{use_when: free_action, do: [grant: {to: my_path, blank: true, until: turn_end}]}]}
  pea: {abilities: [{change: uses, set: 2}]}
  sort:
    abilities:
      - use_when: action
        do: [move: {from: my_hand, take: all, where: {any_of: [{power: {at_least: 3}}, {is: shield}]}, to: discard}]
  cannon:
    badge: X
    abilities: [{change: power, set: {least: {count: their_orchard}, among: each_player, raised_to: 2}}]
deck:
  add:
    - {rabbit: blanket-2, weapon: again}
    - {rabbit: sparky-1, weapon: nap}
    - {rabbit: normal-1, weapon: about}
    - {rabbit: normal-1, weapon: plus}
    - {rabbit: normal-1, weapon: redo}
    - {rabbit: normal-1, weapon: skin}
    - {rabbit: normal-1, weapon: conga}
    - {rabbit: normal-1, weapon: costume}
    - {rabbit: normal-1, weapon: rouse}
    - {rabbit: normal-1, weapon: shrink}
    - {rabbit: normal-1, weapon: pea-2}
    - {rabbit: normal-1, weapon: sort}
    - {rabbit: normal-1, weapon: cannon-1}
tests:
  - name: After an extra turn, play goes on as it would have
    position: {hands: [[again], [], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play again, pass]
    expect: {turn: 1, paths: [[normal-1], [normal-2], []]}
  - name: An extra turn lapses when the final round begins
    position: {hands: [[again], []]}
    moves: [play again]
    expect: {turn: 1, final_round: true}
  - name: A skipped turn does not happen
    position: {hands: [[nap], [], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play nap, pass]
    expect: {turn: 0, paths: [[normal-2], [normal-1], []]}
  - name: Play is reversed
    position: {hands: [[about], [], []], burrow: [normal-1, normal-2, normal-3]}
    moves: [play about, pass]
    expect: {turn: 1, paths: [[], [normal-2], [normal-1]]}
  - name: A free action uses no action, and only a card with room is shifted
    position: {hands: [[skin], []], paths: [[normal-1, normal-2], []]}
    moves: [play skin]
    expect: {turn: 0, paths: [[normal-2, normal-1], []]}
  - name: A free action is offered again after the last action
    position: {hands: [[skin], []], paths: [[normal-1, normal-2], []], charged: [false, true]}
    moves: [charge]
    expect: {turn: 0, legal: [play skin, decline]}
  - name: A roll is adjusted, and a gadget is played at once
    position: {robots: [leek, carrot], hands: [[], [plus]], burrow: [again, saw-2, normal-1, normal-1]}
    rolls: [3, 3]
    moves: [play leek, play plus, accept]
    expect: {turn: 0, hands: [[saw-2], []], paths: [[normal-1], []]}
  - name: A reroll replaces all the dice
    position: {robots: [leek, carrot], hands: [[], [redo, redo]], burrow: [normal-1, normal-1]}
    rolls: [6, 6, 1, 2]
    moves: [play leek, play redo, decline]
    expect: {turn: 1, hands: [[], [redo]]}
  - name: All pass a card on at once
    position: {hands: [[conga], [], []], paths: [[normal-1, normal-2], [normal-3], []]}
    moves: [play conga]
    expect: {paths: [[normal-1], [normal-2], [normal-3]]}
  - name: The Burrow's top card takes another's place
    position: {hands: [[costume], []], paths: [[normal-1, normal-2], []], burrow: [normal-3]}
    moves: [play costume, pick A2]
    expect: {paths: [[normal-1, normal-3], []], discard: [normal-2, costume]}
  - name: An activated card takes its own steps, and is laid with the side named
    position: {hands: [[rouse], []], paths: [[sparky/saw-2], []]}
    moves: [play rouse]
    expect: {areas: [[saw-2], []]}
  - name: One trigger is forbidden
    position: {paths: [[blanket], []], burrow: [sparky, normal-1]}
    moves: [pass]
    expect: {paths: [[blanket], [sparky]]}
  - name: A blank card loses its passives
    position: {hands: [[shrink], []], paths: [[immortal-2], []]}
    moves: [play shrink, super A1]
    expect: {paths: [[], []]}
  - name: Moves to one zone are forbidden
    position: {robots: [carrot, garlic, radish], hands: [[portal], [], []], paths: [[immortal-2], [], []]}
    moves: [play portal]
    expect: {paths: [[], [], [immortal-2]]}
  - name: A card that leaves sets off its trigger
    position: {robots: [sprout, carrot], hands: [[about], []], burrow: [portal, normal-1]}
    moves: [play about]
    expect: {hands: [[portal], []]}
  - name: A rival accepts an offer, and the choices stay mine
    position: {robots: [dealer, carrot], hands: [[saw-2], []], paths: [[normal-1, normal-2], []]}
    moves: [play dealer, accept]
    expect: {asks: 0, legal: [pick A1, pick A2], hands: [[], [saw-2]]}
  - name: A weapon with two uses outlasts one attack
    position: {hands: [[pea], []], paths: [[normal-1/portal, normal-1/portal], []], extra_actions: 1}
    moves: [use pea-2 A1, use pea-2 A1]
    expect: {hands: [[portal, portal], []], discard: [pea-2]}
  - name: Filters by power, and by one of several
    position: {hands: [[sort, saw-2, saw-3, shield], []]}
    moves: [play sort]
    expect: {hands: [[saw-2], []]}
  - name: An amount is raised to a floor
    position: {hands: [[cannon], []], paths: [[normal-2], []]}
    moves: [use cannon-1 A1]
    expect: {paths: [[], []]}
