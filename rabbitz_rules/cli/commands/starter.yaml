# yaml-language-server: $schema=./SCHEMA
# The first line gives completion and help in editors that know YAML schemas, such as VS Code.
# If you were sent this file alone, 'rabbitz new --schema FILE' writes the schema beside it.
#
#   rabbitz check FILE            finds mistakes
#   rabbitz cards FILE --changed  reads your cards back in English
#   rabbitz test FILE             runs the tests at the end
#   rabbitz play FILE             plays with them
format: 1
extends: base # the standard cards and rules, unless this file changes it
name: NAME

# limits: {hand_limit: 5} # also path_length, robot_strength and draws

rabbits: # weapons, robots and house_rules are written in the same way
  sparky: # the id: lower-case letters, digits and _
    name: Sparky
    abilities:
      - when: eliminated # the moment
        do: # the steps, in order
          - charge: my_robot

deck: # a card is a RabbitZ with its strength on one side, and a weapon on the other
  add:
    - {rabbit: sparky-2, weapon: saw-2, count: 3}

tests:
  - name: Sparky recharges the Robot that eliminates it
    position:
      paths: [[sparky-2], []] # paths A and B, each from the Burrow end
    moves: [super A1] # a super attack on the first card of path A
    expect:
      paths: [[], []]
      charged: [true, true]
