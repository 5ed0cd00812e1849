"""What a game tells its players: views, events, moves, prompts and refusals."""
