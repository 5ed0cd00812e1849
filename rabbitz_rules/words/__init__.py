"""The card language. A word is one class, with its shape, its check, its text and its behaviour."""
