# Plan: wait until the Orchard has exactly four cards.
extends: base
robots:
  landslide:
    abilities:
      - use_when: enters
        zone: my_orchard
        once_per: game
        do:
          - if: {count: my_orchard, exactly: 4}
            then: [move: {take: all, from: my_orchard, to: discard}]
            else: [move: {from: my_orchard, to: discard}]
