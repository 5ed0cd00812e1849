"""The words that change the table."""
