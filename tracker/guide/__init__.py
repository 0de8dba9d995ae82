"""What to do next, in words and keys, for the screen. It holds no rules and no widgets."""
