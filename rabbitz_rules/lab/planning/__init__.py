"""Look for the best way to play a card, before a study measures it."""
