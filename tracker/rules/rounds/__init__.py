"""The course of a game: laying out, tactics, turns, the dummy, cooperative assaults, new rounds and giving up."""

from tracker.rules.rounds import conceding, cooperative, dummy, laying_out, new_round, tactics, turn  # noqa: F401
