"""The state of a game, the events that change it, and the geometry of its map. No rules live here."""
