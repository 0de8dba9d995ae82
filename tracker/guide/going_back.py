"""Choosing whose step to take back, and which turn a note belongs to."""

from tracker.guide.acts import Do
from tracker.guide.menu import Item, Menu
from tracker.reports import words
from tracker.reports.narrator import Log
from tracker.saves.history import History
from tracker.table import steps


def gist(log: Log, number: int) -> str:
    """An entry in one sentence."""
    told = (sentence.text for sentence in log.of(number) if sentence.kind not in ("turn", "round"))
    return next(told, "The last step.")


def steps_menu(story: History, log: Log) -> Menu:
    """Each player's last step, the latest first."""
    pos = story.pos.spoken
    items = [
        Item(f"{pos.name_of(hero)}: {gist(log, number)}", Do(f"undo {hero}"), color=f"hero-{hero}", code=hero)
        for hero, number in steps.last_steps(story).items()
    ]
    return Menu("Take back whose step?", items)


def note_menu(story: History, text: str) -> Menu | None:
    """None while no turn has ended. Until the present turn has a step, a note is likely about the last one."""
    pos, here = story.pos.spoken, Do(f"note {text}")
    ends = steps.turn_ends(story, len(pos.heroes))
    if not ends:
        return None
    earlier = [
        Item(
            f"{pos.name_of(end.hero)}'s last turn",
            Do(f"insert {end.number} note {text}"),
            words.when(story.position_at(end.number - 1)),
            color=f"hero-{end.hero}",
        )
        for end in ends
    ]
    begun = pos.over or steps.has_begun(story)
    return Menu("The note is about", [Item("The present turn", here), *earlier], start=0 if begun else 1, back=here)
