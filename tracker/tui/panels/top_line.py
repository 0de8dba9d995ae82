"""The top line: the round, the order of play, and whether the game is saved."""

from textual.content import Content

from tracker.guide.acts import About, Act, Action, Run
from tracker.guide.panels import heading
from tracker.guide.panels.heading import Seat
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.panels.base import Panel


def _seat(seat: Seat, *, titled: bool) -> Content:
    words, color = seat.title if titled else seat.name, f"hero-{seat.id}"
    return ink.badge(f"► {words}", color) if seat.is_on else ink.inked(words, color=color)


class TopLine(Panel):
    state: tuple[Content, Act] = (Content(), Run(Action.SAVE_AS))

    def draw(self, pos: Position) -> Content:
        top, correct = heading.heading(pos), Run(Action.CORRECT)
        when = ink.separated(
            [ink.badge(top.when), ink.dim(top.round), ink.inked("last turns" if top.ending else "", "warn")], " "
        )
        scenario = self.link(
            ink.dim("" if pos.lone else pos.book.title), Run(Action.SCENARIO), About("scenario", pos.setup.scenario)
        )
        state = self.link(*self.state)
        # The longest form that fits: with the heroes beside the players and the scenario, or without.
        for titled, right in ((True, [scenario, state]), (True, [state]), (False, [state])):
            order = ink.separated((_seat(seat, titled=titled) for seat in top.order), "  ")
            left, end = ink.separated([when, order], "   "), ink.separated(right).pad(1, 1)
            if left.cell_length + end.cell_length <= self.room:
                break
        return ink.cell(self.link(left, correct), self.room - end.cell_length) + end
