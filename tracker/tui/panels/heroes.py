"""A row for each player, which never scrolls away."""

from collections.abc import Callable, Iterator

from textual.content import Content

from tracker.guide.acts import About, Act, Action, Open, Run
from tracker.guide.menu import Menu
from tracker.guide.menus import heroes as menus
from tracker.guide.menus import owed
from tracker.guide.panels import heroes
from tracker.guide.panels.heroes import HeroRow
from tracker.rules import Position
from tracker.rules.state.sites import HandLimit
from tracker.tui import ink
from tracker.tui.panels.base import Panel

_FULL = {"Fame": 4, "Level": 5, "Reputation": 10, "Hand limit": 10, "Armor": 5, "Wounds": 6}
_BRIEF = {"Fame": 4, "Level": 5, "Rep": 3, "Hand limit": 10}
_LEAST_NAME, _MOST_NAME = 7, 18


def _hand_limit(limit: HandLimit, width: int) -> Content:
    """With its reasons where they fit, and else with its sum."""
    sums = str(limit.base) + "".join(f"{amount:+d}" for amount, _ in limit.bonuses)
    forms = (limit.breakdown, limit.breakdown.replace(" + ", "+"))
    breakdown = f" = {next((form for form in forms if len(form) + 5 <= width), sums)}" if limit.bonuses else ""
    return ink.cell(ink.bold(f"{limit.total:2}") + ink.dim(breakdown), width)


class HeroesPanel(Panel):
    def _columns(self, longest_name: int) -> tuple[int, dict[str, int]]:
        """The width of the names, and of each column. Spare room goes to the hand limit's reasons."""
        columns = dict(_FULL if self.room >= _LEAST_NAME + sum(_FULL.values()) + len(_FULL) else _BRIEF)
        spare = self.room - sum(columns.values()) - len(columns)
        name = min(max(longest_name + 2, _LEAST_NAME), _MOST_NAME, spare)
        columns["Hand limit"] += min(spare - name, 16)
        return name, columns

    def _figures(self, row: HeroRow, columns: dict[str, int]) -> Iterator[Content]:
        def opening(menu: Callable[[Position, str], Menu]) -> Act:
            return Open(lambda pos: menu(pos, row.id))

        reputation = (
            ink.inked(row.reputation, "bad" if row.reputation == "X" else ""),
            opening(menus.reputation),
            "reputation",
        )
        figures: dict[str, tuple[Content, Act | None, str]] = {
            "Fame": (ink.bold(str(row.fame)), opening(menus.fame), "fame"),
            "Level": (Content(str(row.level)), None, "levels"),
            "Reputation": reputation,
            "Rep": reputation,
            "Hand limit": (_hand_limit(row.hand_limit, columns["Hand limit"]), None, "hand-limit"),
            "Armor": (Content(str(row.armor)), None, "damage"),
            "Wounds": (ink.inked(str(row.wounds), "bad" if row.wounds else "dim"), opening(menus.wounds), "healing"),
        }
        for title, width in columns.items():
            figure, act, topic = figures[title]
            centred = figure if title == "Hand limit" else ink.cell(ink.cell(figure, width // 2 + 1, right=True), width)
            yield self.link(centred, act, About("topic", topic))

    def _rows(self, row: HeroRow, name_width: int, columns: dict[str, int]) -> Iterator[Content]:
        name = ink.cell(ink.bold(f"{'►' if row.is_on else ' '} {row.name}", f"hero-{row.id}"), name_width)
        line = Content(" ").join([self.link(name, Run(Action.HERO, row.id)), *self._figures(row, columns)])
        yield ink.cell(line, self.room).stylize_before("on $panel") if row.is_on else line
        notes = []
        if row.owed:
            notes.append(self.link(ink.inked(f"owed {row.owed}", "warn"), Open(owed.menu)))
        if row.due:
            notes.append(ink.inked(f"gets {row.due}", "good"))
        if row.skips or not row.in_game:
            notes.append(ink.dim("skips the next turn" if row.in_game else "is out of the game"))
        if notes:
            yield ink.flowed(
                [note.pad_left(4 if not index else 0) for index, note in enumerate(notes)], self.room, " · ", 4
            )

    def draw(self, pos: Position) -> Content:
        table = heroes.standings(pos)
        ink.entitle(self, ink.separated([ink.heading("Heroes"), ink.dim(table.lead)]).pad(1, 1))
        name_width, columns = self._columns(max(len(row.name) for row in table.rows))
        head = " ".join(["".ljust(name_width), *(title.ljust(width) for title, width in columns.items())])
        lines = [ink.dim(head.rstrip()), *(line for row in table.rows for line in self._rows(row, name_width, columns))]
        if table.dummy:
            dummy = ink.cell(ink.inked("  Dummy", color="hero-dummy"), name_width + 1) + ink.dim(table.dummy)
            lines.append(self.link(dummy, Run(Action.DUMMY), About("topic", "dummy")))
        return ink.lines(lines)
