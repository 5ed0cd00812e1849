"""Plays compiled rules. No input or output, and no card's or mode's name."""
