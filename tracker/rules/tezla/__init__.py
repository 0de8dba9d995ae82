"""Shades of Tezla: its four scenarios, the factions and their tokens."""
