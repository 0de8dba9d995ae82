"""Combat against enemies: its arithmetic, its state, how it starts, its four phases and its outcome."""
