"""Volkare, played by the app: his Return, his Quest, and his camp in place of a city."""

from tracker.rules.scenarios.volkare import camp, corrections, quest, the_return, turn  # noqa: F401
