"""The Mysterious Magical Lake, a cooperative memory game for children. Here the app is the board."""
