"""What opens over a game and needs more than its position: the planner, and the notices about its file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from tracker.game.hexes import Hex
from tracker.guide.acts import Action, Run
from tracker.guide.menus import land
from tracker.rules import Position
from tracker.rules.engine import agenda
from tracker.rules.state import keys
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.storage import printable
from tracker.tui import settings
from tracker.tui.game.session import Session
from tracker.tui.screens.pages.notice import Notice
from tracker.wording import counted

if TYPE_CHECKING:
    from tracker.guide.holdings import Draft
    from tracker.tui.screens.planner.screen import PlannerScreen


def space_in_question(pos: Position, cursor: Hex) -> Space | None:
    """Where the combat's unnamed tokens lie, or the combat's own space; else the one under the cursor."""
    if not in_combat(pos):
        return pos.board.by_hex.get(cursor)
    question = agenda.blocking(pos)
    return pos.board.spaces.get(keys.enemies.member(question.place) if question else "") or Combat(pos).space


def planner(pos: Position, cursor: Hex, earlier: Draft | None) -> PlannerScreen | None:
    """None where there is no fight to plan. The planner is imported only now, as it is slow to load."""
    from tracker.tui.screens.planner.screen import PlannerScreen

    opening = "" if in_combat(pos) else land.fight_line(pos, cursor)
    if not (opening or in_combat(pos)):
        return None
    return PlannerScreen(pos, opening, space=space_in_question(pos, cursor), earlier=earlier)


def damaged(warnings: Sequence[str]) -> Notice:
    return Notice("This file was damaged", warnings)


def faulty_settings(faults: Sequence[str]) -> Notice:
    return Notice("Some settings are left out", [*faults, "", f"They are in {settings.path()}"])


def farewell(session: Session) -> Text | None:
    """What stays in the terminal after leaving, since one key does that."""
    game = session.game
    return Text(f"The game is saved as {printable(str(game.path))}") if game.path and not game.unsaved else None


def rehearsal(session: Session) -> Notice:
    tried = range(session.last - session.rehearsed + 1, session.last + 1)
    told = [sentence.text for number in tried for sentence in session.log.of(number)]
    ways = [("k", "Keep it", Run(Action.REHEARSE, "keep")), ("d", "Drop it", Run(Action.REHEARSE, "drop"))]
    return Notice(f"This rehearsal has {counted(len(tried), 'step')}", told, ways)


def unsaved(session: Session) -> Notice:
    error = session.game.save_error
    saving = Run(Action.SAVE_AS) if error else Run(Action.REHEARSE, "keep")
    ways = [("enter", "Save them", saving), ("x", "Leave and lose them", Run(Action.LEAVE, "anyway"))]
    return Notice("Some steps are not saved", [str(error) if error else "A rehearsal is under way."], ways)
