"""Putting deeds into words."""
