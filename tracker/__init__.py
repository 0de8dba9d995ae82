"""mktracker: a companion for the Mage Knight board game."""
