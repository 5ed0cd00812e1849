"""The words that name things: zones, cards, players and stats."""
