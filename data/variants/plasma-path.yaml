# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
extends: base
name: "Plasma: the whole path"
description: A Leader shields its whole path from plasma.

weapons:
  plasma_cannon:
    abilities:
      - forbid: hit
        by: this
        only_if: {count: this_path, where: {is: leader}, at_least: 1}

tests:
  - name: Plasma hits nothing on a Leader's path
    position:
      paths: [[leader-3, normal-3, normal-3], []]
      hands: [[plasma_cannon-3], []]
      charged: [false, true]
    expect: {legal: [charge, pass]}
  - name: A Leader shields no other path
    position:
      mode: solo
      paths: [[leader-3], [normal-3], []]
      hands: [[plasma_cannon-3]]
      charged: [false, false, true]
    expect: {legal: [use plasma_cannon-3 B1, charge A, charge B, pass]}
