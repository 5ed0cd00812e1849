"""What a seat's page says of the rules and of a position. Each sentence is written whole."""
