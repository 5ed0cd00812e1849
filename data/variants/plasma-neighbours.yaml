# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: "Plasma: neighbours only"
description: A Leader shields the cards beside it from plasma, but not itself.

weapons:
  plasma_cannon:
    abilities:
      - {forbid: hit, by: this, where: {next_to: {is: leader}}}

tests:
  - name: Plasma hits the Leader but not its neighbour
    position:
      paths: [[leader-3, normal-3, normal-3], []]
      hands: [[plasma_cannon-3], []]
      charged: [false, true]
    expect: {legal: [use plasma_cannon-3 A1, use plasma_cannon-3 A3, charge, pass]}
