"""Giving up a game: what it would come to, before anyone says yes."""

from tracker.guide.acts import Action, Do, Run
from tracker.guide.menu import Item, Menu
from tracker.rules import Position, decide
from tracker.rules.engine import scoring
from tracker.rules.rounds import conceding
from tracker.rules.state.figures import Tracked
from tracker.wording import counted, joined


def _way(pos: Position, label: str, line: str) -> list[Item]:
    """The line, and under it the result to which it leads."""
    after = decide(pos, line).after.spoken
    outcome = scoring.verdict(Tracked(after), scoring.sheet(after), after.name_of)
    return [Item(label, Do(line), tone="warn"), Item(f"  {outcome}", None)]


def menu(pos: Position) -> Menu | None:
    """Enter alone plays on. There is nothing to give up in a finished game or a lone fight."""
    if pos.over or pos.lone:
        return None
    items = [Item("Play on", Run(Action.NOTHING))]
    if conceding.is_personal(pos):
        for side in pos.sides:
            names = joined(map(pos.spoken.name_of, side))
            items += _way(pos, f"{names} {'concedes' if len(side) == 1 else 'concede'}", f"{side[0]}: concede")
    else:
        items += _way(pos, "Give up, and score the game as it stands", "concede")
    if time := scoring.time_points(pos):
        items.append(Item(f"  That is without the {counted(time, 'point')} for time to spare.", None, tone="dim"))
    return Menu("Give up this game? Undo takes it back", items)
