# yaml-language-server: $schema=../schemas/rules.schema.json
# The limits and the ways to play. cards.yaml builds on this file.
format: 1
name: Modes

limits:
  path_length: 3
  hand_limit: 4
  robot_strength: 4
  draws: 1

modes:
  normal: &normal
    name: Normal
    players: {at_least: 2, at_most: 5}
    phase_1:
      - move: {from: burrow, to: my_path}
  hunter:
    <<: *normal
    name: RabbitZ Hunter
    reach: all_paths
  solo: &solo
    name: Solo
    tags: [solo]
    players: {at_least: 1, at_most: 1}
    cooperative: true
    paths: 3
    shuffle_in: [infiltrator-4, infiltrator-4]
    phase_1:
      - move: {take: 2, from: burrow, to: each_path}
    bands:
      - {id: legend, name: A perfect defence, at_most: 0}
      - {id: victory, name: The Orchard holds, at_most: 5}
      - {id: damaged, name: The Orchard survives in ruins, at_most: 12}
      - {id: destroyed, name: The Orchard has fallen}
  coop: &coop
    <<: *solo
    name: Co-op
    tags: [coop]
    players: {at_least: 2, at_most: 2}
  solo_hard:
    <<: *solo
    name: Solo without infiltrators
    shuffle_in: []
  coop_hard:
    <<: *coop
    name: Co-op without infiltrators
    shuffle_in: []

rabbits:
  infiltrator:
    name: Infiltrated Robot
    abilities:
      - {forbid: hit, of: this}
      - {forbid: move, of: this, by: weapon}
      - when: enters
        zone: my_orchard
        do:
          - move:
              from: my_orchard
              where: {not: {is: infiltrator}}
              take: any_number
              max_total_strength: 4
              to: discard
          - move: {from: this, to: discard}
