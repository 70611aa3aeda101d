"""Audio or text in; what was said, by whom and how surely out. Knows no game."""
