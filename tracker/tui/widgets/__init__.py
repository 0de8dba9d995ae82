"""Textual's widgets, lightly subclassed, that several screens share."""
