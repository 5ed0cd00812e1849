"""What `rabbitz cards` shows of a card."""
