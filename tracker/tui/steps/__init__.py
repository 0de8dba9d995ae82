"""The stages: the table, and what takes its place during a combat, a choice, an interaction or a new round."""
