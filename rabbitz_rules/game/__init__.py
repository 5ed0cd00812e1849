"""The public face: games, seats, views, events, positions, saves and achievements."""
