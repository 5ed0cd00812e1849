"""The plain data that a game takes and gives."""
