extends: base
description: An overpowered pilot, for `compare` to find.
robots:
  onion: {abilities: [{change: robot_strength, set: 9}, {when: turn_start, do: [charge: my_robot]}]}
