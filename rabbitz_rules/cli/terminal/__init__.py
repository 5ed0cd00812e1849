"""A game in a terminal."""
