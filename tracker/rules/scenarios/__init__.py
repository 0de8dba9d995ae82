"""A module for each base scenario that has special rules. The others need only their table in data/."""
