# A card that lays itself lies with the side whose ability did it.
extends: base
rabbits:
  stag:
    abilities:
      - {when: eliminated, do: [move: {from: this, to: my_area}]}
      - {in: area, change: score, add: -3}
deck:
  add: [{rabbit: stag-4, weapon: saw-2}]
tests:
  - name: The laid trophy is worth 3 points
    position: {paths: [[stag], []]}
    moves: [super A1]
    expect: {points: [-3, 0]}
