"""The rules of Mage Knight. `decide` turns a line into events, or refuses it.

The rules live in rooms, each of which imports only those before it; docs/architecture.md lists them. Importing a room
declares its verbs and tasks, and importing this package imports them all.
"""

from tracker.rules import book, cards, corrections, land, rounds  # noqa: F401
from tracker.rules.engine.decide import Decision, decide
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal

__all__ = ["Decision", "Position", "Refusal", "decide"]
