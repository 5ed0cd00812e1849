# yaml-language-server: $schema=../../schemas/rules.schema.json
# Cards that Garden Party leaves out, and three of its gadgets as they were before tuning.
extends: garden-party
rabbits:
  ringmaster:
    abilities: [{when: drawn, do: [reverse]}]
weapons:
  ferris_wheel:
    abilities:
      - {use_when: free_action, do: &reorder [move: {take: all, from: my_path, to: my_path}]}
      - {use_when: turn_start, do: *reorder}
  banana_skin:
    abilities: [{use_when: action, do: [shift: {from: all_paths, forward: 1}]}]
  plain_costume_change:
    abilities: [{use_when: action, do: [{swap: [{from: all_paths}, {from: burrow}], to: discard}]}]
  plain_pitfall:
    abilities:
      - {use_when: action, do: [move: {from: this, to: {pile: traps}}]}
      - in: {pile: traps}
        use_when: enters
        card: {strength: {at_least: 3}}
        do: [eliminate: {from: that}, move: {from: this, to: discard}]
  plain_second_wind:
    abilities: [{use_when: action, do: [extra_turn: me]}]
robots:
  garlic:
    abilities: [{forbid: move, to: my_path, actor: rival, where: {is: [zombie_bunny, immortal]}}]
  pumpkin:
    abilities:
      - use_when: free_action
        once_per: game
        do: [swap: [{take: all, from: my_path}, {take: all, from: rival_path}]]
  sprout:
    abilities:
      - when: leaves
        zone: my_hand
        only_if: {count: my_hand, exactly: 0}
        do: [move: {from: burrow, to: my_hand}]
deck:
  add:
    - {rabbit: ringmaster-4, weapon: ferris_wheel}
    - {rabbit: ringmaster-4, weapon: banana_skin}
    - {rabbit: normal-2, weapon: plain_costume_change}
    - {rabbit: normal-2, weapon: plain_pitfall}
    - {rabbit: normal-2, weapon: plain_second_wind}
tests:
  - name: Ringmaster sends play back the way it came
    position: {paths: [[], [], []], burrow: [ringmaster, normal-1, normal-2]}
    moves: [pass, pass, pass]
    expect: {paths: [[normal-1], [ringmaster], [normal-2]], turn: 2}
  - name: Ringmaster is undone by a second one
    position: {paths: [[], [], []], burrow: [ringmaster, ringmaster, normal-2]}
    moves: [pass, pass, pass]
    expect: {turn: 1}
  - name: Ringmaster does nothing when it is only sent
    position: {paths: [[ringmaster], [], []], hands: [[portal], [], []]}
    moves: [play portal, send ringmaster-4 C]
    expect: {turn: 1}
  - name: Ringmaster turns the conga round
    position: {paths: [[normal-1], [normal-2], [normal-3]], burrow: [ringmaster, conga_bunny]}
    moves: [pass, pass]
    expect: {paths: [[normal-2, conga_bunny], [normal-3, ringmaster], [normal-1]]}

  - name: Ferris Wheel gives any order, and leaves the action
    position: {paths: [[normal-1, normal-2, normal-3], []], hands: [[ferris_wheel, shield], []]}
    moves: [play ferris_wheel, send normal-2 A, send normal-1 A]
    expect: {paths: [[normal-3, normal-1, normal-2], []], hands: [[shield], []], turn: 0}
  - name: Ferris Wheel can come before the draw, and so decide what is pushed off
    position: {paths: [[], [normal-1, normal-2, normal-4]], hands: [[], [ferris_wheel]], burrow: [normal-3]}
    moves: [pass, play ferris_wheel, send normal-1 B, send normal-2 B]
    expect: {paths: [[], [normal-3, normal-4, normal-2]], orchards: [[], [normal-1]]}
  - name: Ferris Wheel can follow the action
    position: {paths: [[normal-1, normal-2, normal-3], []], hands: [[ferris_wheel], []]}
    moves: [super A2, play ferris_wheel, send normal-1 A]
    expect: {paths: [[normal-3, normal-1], []], turn: 1}

  - name: Banana Skin moves one place, on any path, and no Shield can answer
    position: {paths: [[], [], [normal-4, normal-1, normal-2]], hands: [[banana_skin], [], [shield]]}
    moves: [play banana_skin, pick C1]
    expect: {paths: [[], [], [normal-1, normal-4, normal-2]], turn: 1}
  - name: Banana Skin cannot pick the RabbitZ nearest a Robot
    position: {paths: [[normal-1, normal-2], [normal-3, normal-4], [normal-1]], hands: [[banana_skin], [], []]}
    moves: [play banana_skin]
    expect: {legal: [pick A1, pick B1]}

  - name: Plain Costume Change is the turn's action
    position: {paths: [[normal-1, strong-4], []], hands: [[plain_costume_change], []], burrow: [normal-3]}
    moves: [play plain_costume_change, pick A2]
    expect: {paths: [[normal-1, normal-3], []], turn: 1}
  - name: Plain Pitfall takes an action to lay
    position: {hands: [[plain_pitfall], []], burrow: [normal-4, normal-3/portal]}
    moves: [play plain_pitfall, pass, play plain_pitfall]
    expect: {paths: [[], [normal-4]], hands: [[portal], []], discard: [plain_pitfall], turn: 0}
  - name: Plain Second Wind gives a whole turn, and no new weather
    position:
      hands: [[plain_second_wind], []]
      burrow: [normal-4, normal-1]
      piles: {forecast: [fog], today: [drizzle]}
    moves: [play plain_second_wind, pass]
    expect: {paths: [[normal-4], [normal-1]], turn: 1, piles: {today: [drizzle]}}

  - name: Garlic is not offered as the place for an Immortal
    position: {robots: [onion, garlic, radish], paths: [[immortal-2], [], []], hands: [[portal], [], []]}
    moves: [play portal]
    expect: {paths: [[], [], [immortal-2]]}
  - name: Garlic leaves a Portal only the other RabbitZ
    position: {robots: [onion, garlic], paths: [[zombie_bunny-1, normal-4, immortal-2], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {paths: [[zombie_bunny-1, immortal-2], [normal-4]]}
  - name: Garlic still draws an Immortal
    position: {robots: [onion, garlic], burrow: [immortal-2]}
    moves: [pass]
    expect: {paths: [[], [immortal-2]]}
  - name: Garlic is not sent an Immortal by a Jumper
    position: {robots: [onion, radish, garlic], paths: [[jumper-2], [], []], burrow: [immortal-2]}
    moves: [super A1]
    expect: {paths: [[], [immortal-2], []]}
  - name: Garlic is not sent an Immortal by a Shield
    position: {robots: [garlic, onion], hands: [[], [shield]], burrow: [immortal-2]}
    moves: [pass]
    expect: {paths: [[], [immortal-2]], legal: [pass]}
  - name: Garlic leaves a Strong RabbitZ's Immortal where it is
    position: {robots: [onion, garlic], paths: [[strong-4, immortal-2, normal-1], []]}
    moves: [super A1]
    expect: {paths: [[immortal-2], [normal-1]]}
  - name: Garlic may send them to others
    position: {robots: [garlic, onion], paths: [[immortal-2], []], hands: [[portal], []]}
    moves: [play portal]
    expect: {paths: [[], [immortal-2]]}

  - name: Pumpkin swaps with the rival you choose, and still has an action
    position: {robots: [pumpkin, onion, radish], paths: [[normal-4, normal-3], [normal-2], [normal-1]]}
    moves: [play pumpkin, pick C]
    expect: {paths: [[normal-1], [normal-2], [normal-4, normal-3]], legal: [super A1, pass]}
  - name: Pumpkin swaps with an empty path, and never again
    position: {robots: [pumpkin, onion], paths: [[normal-4], []], burrow: [normal-1, normal-2]}
    moves: [play pumpkin, pass, pass]
    expect: {paths: [[normal-2], [normal-1, normal-4]]}
    refused: play pumpkin

  - name: Sprout draws when its last weapon attacks, although a new one is won
    position: {robots: [sprout, onion], paths: [[normal-2/shield], []], hands: [[saw-2], []], burrow: [leader-2/portal]}
    moves: [use saw-2 A1]
    expect: {hands: [[shield, portal], []], paths: [0, 0]}
  - name: Sprout draws once for a last pair
    position: {robots: [sprout, onion], paths: [[normal-4], []], hands: [[saw-2, saw-2], []], burrow: [portal, normal-1]}
    moves: [use saw-2 saw-2 A1]
    expect: {hands: [2, 0], paths: [[], [normal-1]]}
  - name: Sprout draws nothing while a card is left
    position: {robots: [sprout, onion], paths: [[normal-2], []], hands: [[saw-2, portal], []], burrow: [normal-1]}
    moves: [use saw-2 A1]
    expect: {hands: [2, 0], paths: [[], [normal-1]]}
  - name: Sprout draws when a rival steals its last card
    position: {robots: [onion, sprout], paths: [[glutton-2], []], hands: [[], [saw-2]], burrow: [portal]}
    moves: [super A1]
    expect: {hands: [2, [portal]]}
  - name: Sprout draws for a gadget on a rival's turn
    position: {robots: [onion, sprout], paths: [[normal-4], []], hands: [[portal], [shield]], burrow: [saw-2]}
    moves: [play portal, play shield]
    expect: {hands: [[], [saw-2]]}
