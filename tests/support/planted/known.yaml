extends: modes
name: Known worths
description: >
  A small deck whose worths are known exactly, for `rank` to recover. Nothing can eliminate a Stone,
  so each costs its strength. A Medal cannot be played, and takes 2 points from its holder's Anchor.
  A Rosette and its twin, the Ribbon, are too weak to do anything. The burdened pilot costs 3.
limits: {hand_limit: 20}
rabbits:
  anchor: {abilities: [{forbid: hit, of: this}]}
  stone: {abilities: [{forbid: hit, of: this}]}
  normal: {}
weapons:
  medal:
    abilities: [{change: points, of: my_orchard, where: {is: anchor}, add: -2}]
  rosette: {}
  ribbon: {}
robots:
  plain: {}
  twin: {}
  third: {}
  burdened:
    abilities: [{change: points, of: my_orchard, where: {is: anchor}, add: 3}]
deck:
  - {rabbit: anchor-9, weapon: null, initial: true, count: 3}
  - {rabbit: stone-1, weapon: rosette-1, count: 2}
  - {rabbit: stone-4, weapon: ribbon-1, count: 2}
  - {rabbit: normal-3, weapon: medal, count: 2}
  - {rabbit: normal-3, weapon: rosette-1, count: 2}
  - {rabbit: normal-3, weapon: ribbon-1, count: 2}
