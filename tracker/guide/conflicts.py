"""The ways through a conflict: a later entry that a change to the past makes fail."""

from enum import StrEnum

from tracker.guide.acts import Do
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import answers
from tracker.rules.engine import agenda
from tracker.table import Conflict


class Remedy(StrEnum):
    """Each is its own label."""

    ANSWER = "Answer the question that is open there"
    FIX = "Fix the line"
    FORCE = "Force it: a card or a house rule allowed it"
    ADD = "Add a line before it"
    DROP = "Drop it"
    DROP_ALL = "Drop it, and all later ones that fail"
    GIVE_UP = "Give up, and change nothing"


def remedies(conflict: Conflict) -> list[Remedy]:
    """Those that can help here."""
    offered = {
        Remedy.ANSWER: question(conflict) is not None,
        Remedy.FORCE: conflict.refusal.overrulable,
        Remedy.DROP: conflict.may_be_dropped,
        Remedy.DROP_ALL: conflict.may_be_dropped,
    }
    return [remedy for remedy in Remedy if offered.get(remedy, True)]


def question(conflict: Conflict) -> Menu | None:
    """The answers to the question that is open where the line fails."""
    pos = conflict.pos.spoken
    asked = agenda.blocking(pos)
    if asked is None:
        return None
    items = answers.items(pos, asked, {**asked.choices, **asked.unseen})
    if asked.roll:
        items.append(Item("Let the app draw", Do("draw ?")))
    if asked.skip:
        items.append(Item("Skip it", Do("skip")))
    return Menu(asked.prompt, items)
