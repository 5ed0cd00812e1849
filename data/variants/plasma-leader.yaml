# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: "Plasma: the Leader only"
description: A Leader is safe from plasma, and shields no other card.

weapons:
  plasma_cannon:
    abilities:
      - {forbid: hit, by: this, where: {is: leader}}

tests:
  - name: Plasma hits all but the Leader
    position:
      paths: [[leader-3, normal-3, normal-3], []]
      hands: [[plasma_cannon-3], []]
      charged: [false, true]
    expect: {legal: [use plasma_cannon-3 A2, use plasma_cannon-3 A3, charge, pass]}
