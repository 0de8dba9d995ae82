"""Reading a game's events into the deeds that its story tells."""
