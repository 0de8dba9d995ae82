"""The game in people's words, worked out from its events. The sentences that a save holds speak in codes."""

from tracker.reports.narrator.entries import tell
from tracker.reports.narrator.facts import differences
from tracker.reports.narrator.log import Log
from tracker.reports.narrator.sentence import Sentence

__all__ = ["Log", "Sentence", "differences", "tell"]
