"""mktracker: a companion for the Mage Knight board game."""

__version__ = "1.0.0"
