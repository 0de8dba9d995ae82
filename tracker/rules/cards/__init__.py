"""What the players tell the app about their cards: effects, draws and choices, and hands when packing up."""

from tracker.rules.cards import adjustments, answers, naming, packing  # noqa: F401
