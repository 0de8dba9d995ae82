"""The game so far, turn by turn, and changing its past."""

from tracker.tui.screens.history.revising import revise
from tracker.tui.screens.history.screen import HistoryScreen

__all__ = ["HistoryScreen", "revise"]
