"""Playing a card, unit, skill or tactic by name: what is meant, what it costs, and what it does to its player."""

from tracker.rules.playing import deck, gains, mana, offers, points, rivals, tactics  # noqa: F401
