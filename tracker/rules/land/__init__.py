"""What a hero does on the map: moving, exploring, entering sites and interacting."""

from tracker.rules.land import adventure, exploring, interaction, movement  # noqa: F401
