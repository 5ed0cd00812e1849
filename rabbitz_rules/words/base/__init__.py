"""What every word is made of: its shape, its family, its setting and its English."""
