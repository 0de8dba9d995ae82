"""The course of a game: laying out, tactics, turns, the dummy, cooperative assaults and new rounds."""

from tracker.rules.rounds import cooperative, dummy, laying_out, new_round, tactics, turn  # noqa: F401
