"""The game without any card's words. It plays compiled abilities, and does no input or output."""
