"""Combat: how it starts, its four phases and its outcome, and duels between heroes."""

from tracker.rules.combat import attacking, blocking, by_cards, duel, phases, shares  # noqa: F401
