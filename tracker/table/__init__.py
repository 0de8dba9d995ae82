"""One open game, and amending its past. A `Table` is the only way in which the app and the commands change a game."""

from tracker.table.amending import Amendment, Conflict
from tracker.table.requests import Request
from tracker.table.table import TABLE_VERBS, Reply, Table, is_own_line

__all__ = ["TABLE_VERBS", "Amendment", "Conflict", "Reply", "Request", "Table", "is_own_line"]
