"""Stepping through a game turn by turn."""
