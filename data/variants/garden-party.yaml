# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: Garden Party
description: Five uninvited guests, six party pieces, and weather that changes every round.

piles:
  forecast: {name: Forecast, seen_by: nobody, cards: {sunshine: 1, drizzle: 1, tailwind: 1, fog: 1}}
  today: {name: Today}
  yesterday: {name: Yesterday}
  traps: {name: Traps, each: player, seen_by: owner}

house_rules:
  weather:
    name: Weather
    flavour: The party goes ahead whatever it does.
    abilities:
      - when: round_start
        do:
          - move: {from: {pile: today}, to: {pile: yesterday}}
          - if: {count: {pile: forecast}, exactly: 0}
            then:
              - move: {take: all, from: {pile: yesterday}, to: {pile: forecast}}
              - shuffle: {pile: forecast}
          - move: {from: {pile: forecast}, to: {pile: today}}

side_cards:
  sunshine:
    name: Sunshine
    flavour: Hats on, panels out.
    abilities:
      - {in: {pile: today}, change: robot_strength, add: 1}
  drizzle:
    name: Drizzle
    flavour: It gets into the sandwiches first, and then the wiring.
    abilities:
      - {in: {pile: today}, change: robot_strength, add: -1}
  tailwind:
    name: Tailwind
    flavour: There goes the gazebo.
    abilities:
      - {in: {pile: today}, change: attack_strength, add: 1, by: weapon}
  fog:
    name: Fog
    flavour: Somebody made an entrance, apparently.
    abilities:
      - {in: {pile: today}, forbid: activate, trigger: eliminated}

rabbits:
  conga_bunny:
    name: Conga Bunny
    flavour: Nobody wants to join in. Everybody does.
    abilities:
      - when: drawn
        do:
          - pass_on: {from: my_path, where: {at: robot_end}, to: next_player}
  fortune_teller:
    name: Fortune Teller
    flavour: She did not see you coming.
    abilities:
      - when: eliminated
        do:
          - guess: weapon
          - reveal: {from: burrow}
          - if: {count: those, where: {is: guessed}, at_least: 1}
            then: [move: {from: those, to: my_hand}]
            else: [move: {from: those, to: my_path}]
  wet_blanket:
    name: Wet Blanket
    flavour: It has been to better parties, and will tell you about them.
    abilities:
      - {forbid: activate, of: rival_path, trigger: drawn}
  stag:
    name: Stag
    flavour: The antlers are tied on. They still look well over a fireplace.
    abilities:
      - when: eliminated
        do:
          - move: {from: this, to: my_area}
      - {in: area, change: score, add: -3}
  sandman:
    name: Sandman
    flavour: Just five minutes in the deckchair.
    abilities:
      - when: enters
        zone: my_orchard
        do:
          - skip_turn: me

weapons:
  peashooter:
    name: Peashooter
    flavour: Three to a pod, and all of them volunteers.
    abilities:
      - {change: uses, set: 3}
  compost_cannon:
    name: Compost Cannon
    flavour: The worse the year, the richer the heap.
    badge: X
    abilities:
      - {change: power, set: {count: my_orchard, raised_to: 1, capped_at: 5}}
  shrink_ray:
    name: Shrink Ray
    flavour: Also how the sandwiches are made.
    abilities:
      - use_when: free_action
        do:
          - choose: {from: my_path}
          - grant: {to: those, until: turn_end, blank: true, abilities: [{change: strength, set: 1}]}
  costume_change:
    name: Costume Change
    flavour: It went behind the screen as one thing.
    abilities:
      - use_when: action
        do:
          - swap: [{from: all_paths}, {from: burrow}]
            to: discard
          - act_again
  pitfall:
    name: Pitfall
    flavour: Do have a seat on the rug.
    abilities:
      - use_when: free_action
        do:
          - move: {from: this, to: {pile: traps}}
      - in: {pile: traps}
        use_when: enters
        card: {strength: {at_least: 3}}
        do:
          - eliminate: {from: that}
          - move: {from: this, to: discard}
  second_wind:
    name: Second Wind
    flavour: It is wonderful what a cup of tea can do.
    abilities:
      - use_when: free_action
        do:
          - charge: my_robot
          - extra_turn: me

deck:
  add:
    - {rabbit: conga_bunny-1, weapon: peashooter-2}
    - {rabbit: conga_bunny-1, weapon: costume_change}
    - {rabbit: fortune_teller-2, weapon: shrink_ray}
    - {rabbit: fortune_teller-2, weapon: pitfall}
    - {rabbit: wet_blanket-2, weapon: compost_cannon-1}
    - {rabbit: wet_blanket-2, weapon: second_wind}
    - {rabbit: stag-4, weapon: saw-2}
    - {rabbit: sandman-3, weapon: peashooter-2}
    - {rabbit: sandman-3, weapon: pitfall}
    - {rabbit: normal-2, weapon: shrink_ray}
    - {rabbit: normal-3, weapon: compost_cannon-1}

tests:
  - name: Weather is turned over before the first turn
    players: 3
    expect: {piles: {forecast: 3, today: 1, yesterday: 0}}
  - name: Weather holds for the whole round
    position: {paths: [[], [], []], burrow: [normal-1, normal-1], piles: {forecast: [fog], today: [drizzle]}}
    moves: [pass, pass]
    expect: {turn: 2, piles: {today: [drizzle]}}
  - name: Weather changes once when a round opens
    position: {turn: 1, burrow: [normal-1], piles: {forecast: [fog, sunshine], today: [drizzle]}}
    moves: [pass]
    expect: {piles: {forecast: [sunshine], today: [fog], yesterday: [drizzle]}}
  - name: Weather is shuffled when it runs out, all four cards of it
    position: {turn: 1, burrow: [normal-1], piles: {today: [drizzle], yesterday: [fog, sunshine, tailwind]}}
    moves: [pass]
    expect: {piles: {forecast: 3, today: 1, yesterday: 0}}
  - name: Weather changes every turn in solo
    position: {mode: solo, piles: {forecast: [fog], today: [drizzle]}}
    moves: [pass]
    expect: {piles: {today: [fog]}}
  - name: Sunshine adds 1 to a Robot, and past weather does nothing
    position:
      paths: [[normal-1, normal-4, normal-2], []]
      piles: {today: [sunshine], yesterday: [drizzle]}
    expect: {legal: [super A1, super A2, super A3, super A1 A2, super A1 A3, pass]}
  - name: Drizzle takes 1 off a Robot
    position: {turn: 1, paths: [[], [normal-3, normal-4]], piles: {today: [drizzle]}}
    expect: {legal: [super B1, pass]}
  - name: Tailwind adds 1 to a pair of weapons, and nothing to a Robot
    position: {paths: [[normal-5, normal-6], []], hands: [[saw-2, saw-2], []], piles: {today: [tailwind]}}
    expect: {legal: [use saw-2 saw-2 A1, pass]}
  - name: Fog silences an eliminated RabbitZ, and not one that is drawn
    position: {paths: [[jumper-2], []], burrow: [leader-2, normal-1, normal-2], piles: {today: [fog]}}
    moves: [super A1]
    expect: {paths: [[], [normal-1, leader-2]], burrow: [normal-2]}

  - name: Conga Bunny moves every last RabbitZ on at once, so full paths do not overflow
    position:
      paths: [[normal-1, normal-1, strong-4], [normal-2, immortal-3], [normal-3, normal-3, jumper-2]]
      burrow: [conga_bunny]
    moves: [pass]
    expect:
      paths: [[jumper-2, normal-1, normal-1], [strong-4, conga_bunny, normal-2], [immortal-3, normal-3, normal-3]]
      orchards: [[], [], []]
  - name: Conga Bunny passes itself if it is alone, and an empty path passes nothing
    position: {paths: [[], [], [normal-4]], burrow: [conga_bunny]}
    moves: [pass]
    expect: {paths: [[normal-4], [], [conga_bunny]]}
  - name: Conga Bunny's card can be turned away by a Shield
    position: {paths: [[], [normal-4]], hands: [[shield], []], burrow: [conga_bunny]}
    moves: [pass, play shield]
    expect: {paths: [[], [normal-4, conga_bunny]]}
  - name: Conga Bunny moves the cards from path to path in solo
    position: {mode: solo, paths: [[normal-2], [normal-3], [normal-4]], burrow: [conga_bunny]}
    moves: [pass, send conga_bunny-1 A]
    expect: {paths: [[normal-4, conga_bunny], [normal-2], [normal-3]]}

  - name: Fortune Teller gives you the card that you named
    position: {paths: [[fortune_teller], []], burrow: [leader-2/shield, normal-1]}
    moves: [super A1, option 6]
    expect: {paths: [[], [normal-1]], hands: [2, 0]}
  - name: Fortune Teller lets you name a new weapon too
    position: {paths: [[fortune_teller], []], burrow: [peashooter]}
    moves: [super A1, option 7]
    expect: {hands: [2, 0]}
  - name: Fortune Teller makes you draw the card if you were wrong
    position: {paths: [[fortune_teller], []], burrow: [leader-2/shield, normal-1]}
    moves: [super A1, option 1]
    expect: {paths: [[normal-1, leader-2], []], hands: [1, 0]}
  - name: Fortune Teller sends a wrong guess to her own path in solo
    position: {mode: solo, paths: [[], [fortune_teller], []], burrow: [normal-4/portal]}
    moves: [super B1, option 1]
    expect: {paths: [[], [normal-4], []]}

  - name: Wet Blanket stops a rival's Leader
    position: {paths: [[wet_blanket], []], burrow: [leader-2, normal-1]}
    moves: [pass]
    expect: {paths: [[wet_blanket], [leader-2]]}
  - name: Wet Blanket does not stop a Leader on its own path
    position: {paths: [[], [wet_blanket]], burrow: [leader-2, normal-1]}
    moves: [pass]
    expect: {paths: [[], [normal-1, leader-2, wet_blanket]]}
  - name: Wet Blanket stops a Leader that you send to a rival yourself
    position: {paths: [[wet_blanket, jumper-2], [], []], burrow: [leader-2, normal-1]}
    moves: [super A2, send leader-2 C]
    expect: {paths: [[wet_blanket], [normal-1], [leader-2]]}
  - name: Wet Blanket does not stop a RabbitZ that is eliminated
    position: {paths: [[jumper-2], [wet_blanket]], burrow: [normal-4, normal-1]}
    moves: [super A1]
    expect: {paths: [[], [normal-1, normal-4, wet_blanket]]}
  - name: Wet Blanket has no rival in solo
    position: {mode: solo, paths: [[wet_blanket], [], []], burrow: [leader-2, normal-1, normal-2]}
    moves: [pass, send leader-2 B, send normal-1 C]
    expect: {paths: [[wet_blanket], [normal-2, leader-2], [normal-1]]}

  - name: Stag is laid before you, and is no weapon
    position: {paths: [[stag], []], orchards: [[normal-4], [normal-4]]}
    moves: [super A1]
    expect: {areas: [[stag], []], hands: [0, 0], points: [1, 4]}
  - name: Stag costs its strength in an Orchard
    position: {orchards: [[stag], []]}
    expect: {points: [4, 0]}
  - name: Stag is only discarded in the final round
    position: {paths: [[stag], []], final_round: true}
    moves: [super A1]
    expect: {areas: [[], []], discard: [stag], points: [0, 0]}
  - name: Stag counts once in solo
    position: {mode: solo, paths: [[], [stag], []], orchards: [[normal-4]]}
    moves: [super B1]
    expect: {points: [1]}

  - name: Sandman lets you finish this turn, and takes the next
    position:
      paths: [[], [normal-1, normal-1, sandman]]
      burrow: [normal-2, normal-3, normal-4, normal-1]
    moves: [pass, super B1, pass]
    expect: {turn: 0, paths: [[normal-4, normal-3], [normal-1, normal-1]]}
  - name: Sandman puts the Orchard's owner to sleep, and not whoever pushed it in
    position:
      paths: [[normal-4], [normal-1, normal-1, sandman]]
      hands: [[portal], []]
      burrow: [normal-2, normal-3]
    moves: [play portal]
    expect: {turn: 0, paths: [[normal-2], [normal-4, normal-1, normal-1]]}
  - name: Sandman takes nobody's final turn
    position: {paths: [[normal-4], [normal-1, normal-1, sandman]], hands: [[portal], []]}
    moves: [play portal]
    expect: {turn: 1, final_round: true}
  - name: Sandman costs nothing more in solo, where the next turn is yours too
    position: {mode: solo, paths: [[normal-1, normal-1, sandman], [], []], burrow: [normal-2]}
    moves: [pass, send normal-2 A, pass]
    expect: {points: [3], final_round: true}

  - name: Peashooter stays for a second and a third attack
    position: {paths: [[normal-2, normal-2, normal-2], []], hands: [[peashooter], []], final_round: true}
    moves: [use peashooter-2 A1, use peashooter-2 A1]
    expect: {hands: [[peashooter], []], paths: [1, 0]}
  - name: Peashooter is discarded after the third
    position: {paths: [[normal-2, normal-2, normal-2], []], hands: [[peashooter], []], final_round: true}
    moves: [use peashooter-2 A1, use peashooter-2 A1, use peashooter-2 A1]
    expect: {hands: [0, 0], paths: [0, 0]}
  - name: Peashooter outlasts the other weapon of a pair
    position: {paths: [[normal-4/portal], []], hands: [[peashooter, saw-2], []]}
    moves: [use peashooter-2 saw-2 A1]
    expect: {hands: [[peashooter, portal], []], discard: [saw-2]}
  - name: Peashooter serves several paths in solo
    position: {mode: solo, paths: [[normal-2], [normal-2], []], hands: [[peashooter]], final_round: true}
    moves: [use peashooter-2 A1, use peashooter-2 B1]
    expect: {hands: [[peashooter]], paths: [0, 0, 0]}

  - name: Compost Cannon has strength 1 with an empty Orchard
    position:
      paths: [[normal-1, normal-2], []]
      hands: [[compost_cannon], []]
      orchards: [[], [normal-1, normal-1]]
      charged: [false, true]
    expect: {legal: [use compost_cannon-1 A1, charge, pass]}
  - name: Compost Cannon counts cards, and not points
    position:
      paths: [[normal-3, normal-4], []]
      hands: [[compost_cannon], []]
      orchards: [[normal-4, normal-4, normal-4], []]
      charged: [false, true]
    expect: {legal: [use compost_cannon-1 A1, charge, pass]}
  - name: Compost Cannon stops at 5, in solo too
    position:
      mode: solo
      paths: [[normal-5], [normal-6], []]
      hands: [[compost_cannon]]
      orchards: [[normal-1, normal-1, normal-1, normal-1, normal-1, normal-1]]
    expect: {legal: [use compost_cannon-1 A1, pass]}

  - name: Shrink Ray lets a saw eliminate an Immortal in the same turn
    position: {paths: [[immortal-3, normal-1], []], hands: [[shrink_ray, saw-2], []]}
    moves: [play shrink_ray, pick A1, use saw-2 A1 A2]
    expect: {paths: [[], []], hands: [2, 0]}
  - name: Shrink Ray silences a RabbitZ that is then eliminated
    position: {paths: [[strong-4, normal-4], []], hands: [[shrink_ray, saw-2], []]}
    moves: [play shrink_ray, pick A1, use saw-2 A1]
    expect: {paths: [[normal-4], []]}
  - name: Shrink Ray wears off when the turn ends
    position: {paths: [[immortal-3], []], hands: [[shrink_ray], []]}
    moves: [play shrink_ray, pass, pass]
    refused: super A1
  - name: Shrink Ray works on any path in solo
    position: {mode: solo, paths: [[], [normal-4], []], hands: [[shrink_ray, saw-2]]}
    moves: [play shrink_ray, use saw-2 B1]
    expect: {paths: [[], [], []]}

  - name: Costume Change keeps the place, and the old RabbitZ does not act
    position:
      paths: [[normal-1, strong-4, normal-2], []]
      hands: [[costume_change], []]
      burrow: [normal-3]
    moves: [play costume_change, pick A2]
    expect: {paths: [[normal-1, normal-3, normal-2], []], discard: [strong-4, costume_change], turn: 0}
  - name: Costume Change works on a rival, and the new RabbitZ counts as drawn
    position: {paths: [[], [], [immortal-2]], hands: [[costume_change], [], []], burrow: [leader-2, normal-4]}
    moves: [play costume_change]
    expect: {paths: [[], [], [normal-4, leader-2]]}
  - name: Costume Change needs a card in the Burrow
    position: {paths: [[normal-4], []], hands: [[costume_change], []]}
    refused: {move: play costume_change, code: no_effect}
  - name: Costume Change works in solo
    position: {mode: solo, paths: [[], [], [normal-4]], hands: [[costume_change]], burrow: [normal-1]}
    moves: [play costume_change]
    expect: {paths: [[], [], [normal-1]]}

  - name: Pitfall is laid without using an action, and later eliminates a RabbitZ of strength 3
    position: {hands: [[pitfall], []], burrow: [normal-4, normal-3/portal]}
    moves: [play pitfall, pass, pass, play pitfall]
    expect: {paths: [[], [normal-4]], hands: [[portal], []], discard: [pitfall], turn: 0}
  - name: Pitfall lets a weaker RabbitZ by
    position: {piles: {traps: [[], [pitfall]]}, burrow: [normal-2]}
    moves: [pass]
    expect: {legal: [super B1, pass]}
  - name: Pitfall can be kept for later
    position: {piles: {traps: [[], [pitfall]]}, burrow: [normal-4]}
    moves: [pass, decline]
    expect: {paths: [[], [normal-4]], piles: {traps: [[], [pitfall]]}}
  - name: Pitfall is not wasted on an Immortal
    position: {piles: {traps: [[], [pitfall]]}, burrow: [immortal-3]}
    moves: [pass]
    expect: {legal: [pass]}
  - name: Pitfall catches a RabbitZ that a rival sends
    position: {paths: [[normal-4], []], hands: [[portal], []], piles: {traps: [[], [pitfall]]}, burrow: [normal-1]}
    moves: [play portal, play pitfall]
    expect: {paths: [[], [normal-1]], hands: [0, 1]}
  - name: Pitfall guards every path in solo
    position: {mode: solo, piles: {traps: [[pitfall]]}, burrow: [normal-4]}
    moves: [pass, send normal-4 C, play pitfall]
    expect: {paths: [[], [], []]}

  - name: Second Wind gives a charged Robot and a whole turn, and then play goes on
    position: {paths: [[normal-4], [], []], hands: [[second_wind], [], []], burrow: [normal-3, normal-1]}
    moves: [super A1, play second_wind, super A1]
    expect: {paths: [[], [normal-1], []], hands: [2, 0, 0], turn: 1}
  - name: Second Wind gives no second final turn
    position: {hands: [[second_wind], []], charged: [false, true], final_round: true}
    moves: [play second_wind, pass, pass]
    expect: {charged: [true, true], over: true}
  - name: Second Wind charges every Robot in solo
    position: {mode: solo, hands: [[second_wind]], burrow: [normal-4], charged: [false, false, true]}
    moves: [play second_wind]
    expect: {charged: [true, true, true]}
