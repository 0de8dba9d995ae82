"""What a hero does on the map: moving, exploring, entering sites and interacting."""

from tracker.rules.land import adventure, by_cards, exploring, interaction, movement  # noqa: F401
