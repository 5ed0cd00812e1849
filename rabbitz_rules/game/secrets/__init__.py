"""What must not give a secret away: samples and undo."""
