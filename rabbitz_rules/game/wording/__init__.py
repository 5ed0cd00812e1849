"""Put the records of a game into words, in any language. Nothing here reads a state."""
