extends: base
description: An overpowered weapon on two cards, for `compare` to find.
weapons:
  purge: {abilities: [{use_when: action, do: [move: {take: all, from: my_orchard, to: discard}]}]}
deck: {swap: [{rabbit: normal-2, weapon: saw-2, count: 2, becomes: {weapon: purge}}]}
