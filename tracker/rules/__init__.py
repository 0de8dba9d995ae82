"""The rules of Mage Knight, a module for each chapter. `decide` turns a line into events or refuses it.

Importing this package imports every chapter, and each registers its verbs and tasks.
"""

from tracker.rules import (  # noqa: F401
    adjustments,
    adventure,
    answers,
    corrections,
    duel,
    dummy,
    exploring,
    interaction,
    levels,
    movement,
    packing,
    rewards,
    rounds,
    scenarios,
    source,
    tactics,
    turn,
)
from tracker.rules.combat import cooperative, phases  # noqa: F401
from tracker.rules.decide import Decision, decide
from tracker.rules.position import Position
from tracker.rules.refusal import Refusal

__all__ = ["Decision", "Position", "Refusal", "decide"]
