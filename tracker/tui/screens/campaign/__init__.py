"""The campaign record."""
