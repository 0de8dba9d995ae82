"""Volkare, played by the app: his Return, his Quest, and his camp in place of a city."""

from tracker.rules.volkare import corrections, turn  # noqa: F401
