"""A game's past, and the positions and saves that hold it."""
