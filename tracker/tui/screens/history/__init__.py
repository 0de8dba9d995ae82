"""The game so far, turn by turn, and amending an old entry."""

from tracker.tui.screens.history.amending import AmendPage
from tracker.tui.screens.history.screen import HistoryScreen

__all__ = ["AmendPage", "HistoryScreen"]
