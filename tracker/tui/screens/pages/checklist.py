"""Short pages of things to tick off, beside a list of those pages and under a drawing of the tiles."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Footer, ListItem, ListView, OptionList, Static
from textual.widgets.option_list import Option

from tracker.guide.checklist import Chore, Part
from tracker.tui import ink
from tracker.tui.dialogs.page import Page
from tracker.tui.map.scene import Scene
from tracker.tui.map.widget import MapView

_TITLE_WIDTH = 15


class _Row(ListItem):
    """A chore behind its box."""

    def __init__(self, chore: Chore, *, ticked: bool) -> None:
        self.box = Static(classes="tick", markup=False)
        self.words = Static(Content(chore.text), classes="chore")
        super().__init__(self.box, self.words)
        self.chore = chore
        self.tick(ticked=ticked)

    def reveal(self, *, shown: bool) -> None:
        if self.chore.secret:
            self.words.update(Content(self.chore.secret if shown else self.chore.text))

    def tick(self, *, ticked: bool) -> None:
        self.box.update("[x]" if ticked else "[ ]", layout=False)
        self.set_class(ticked, "ticked")


class _Contents(OptionList, can_focus=False):
    """The steps, under the titles of their parts."""


class ChecklistPage(Page):
    """Space works through every step in turn. The spaces of the chore under the cursor are lit on the drawing."""

    CSS_PATH = "pages.tcss"
    AUTO_FOCUS = "ListView"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick_next", "Tick the next"),
        Binding("x", "untick", "Untick"),
        Binding("h", "reveal(True)", "Reveal", tooltip="The others look away. Turning the page hides it again"),
        Binding("h", "reveal(False)", "Hide"),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("right,tab", "turn(1)", "Step", key_display="←→", priority=True),
        Binding("enter", "dismiss", show=False, priority=True),
    ]

    def __init__(self, title: str, parts: Sequence[Part], drawing: Scene) -> None:
        super().__init__(title)
        self.parts = parts
        self.steps = [step for part in parts for step in part.steps]
        self.drawing = drawing
        self.ticked: list[set[int]] = [set() for _ in self.steps]
        self.current = 0
        self.revealed = False
        self.contents = _Contents()
        self.map = MapView()
        self.list = ListView(classes="body")

    def inside(self) -> ComposeResult:
        yield Horizontal(self.contents, Vertical(self.map, self.list, id="step"))

    async def on_mount(self) -> None:
        numbers = iter(range(len(self.steps)))
        for part in self.parts:
            if part.title:
                self.contents.add_option(Option(ink.heading(part.title), disabled=True))
            for _, number in zip(part.steps, numbers, strict=False):
                self.contents.add_option(Option(self._entry(number), id=str(number)))
        self.map.show(self.drawing)
        await self._open(0)

    def _entry(self, number: int) -> Content:
        step, done = self.steps[number], len(self.ticked[number])
        progress = ink.inked("done", "good") if done == len(step.chores) else f"{done}/{len(step.chores)}"
        title = ink.cell(ink.inked(step.title, color=step.color), _TITLE_WIDTH)
        return Content.assemble(" ", title, ink.cell(progress, 6, right=True))

    def _waiting(self, number: int) -> list[int]:
        return [index for index in range(len(self.steps[number].chores)) if index not in self.ticked[number]]

    async def _open(self, number: int) -> None:
        self.current, self.revealed, step = number, False, self.steps[number]
        for footer in self.query(Footer):
            footer.compact = self._has_secrets
        self.refresh_bindings()
        with self.app.batch_update():
            self.contents.highlighted = self.contents.get_option_index(str(number))
            self.query("#step").set_class(step.drawn, "drawn")
            await self.list.clear()
            await self.list.extend(
                _Row(chore, ticked=index in self.ticked[number]) for index, chore in enumerate(step.chores)
            )
            self.list.index = min(self._waiting(number), default=0)

    def _mark(self, index: int, *, ticked: bool) -> None:
        """Ticking moves the cursor on to the step's next open chore."""
        if ticked:
            self.ticked[self.current].add(index)
        else:
            self.ticked[self.current].discard(index)
        self.list.query(_Row)[index].tick(ticked=ticked)
        self.contents.replace_option_prompt(str(self.current), self._entry(self.current))
        self.list.index = self._next_from(index)

    def _next_from(self, index: int) -> int:
        waiting = self._waiting(self.current)
        return next((one for one in waiting if one >= index), min(waiting, default=index))

    async def action_tick_next(self) -> None:
        if self._waiting(self.current):
            self._mark(self._next_from(self.list.index or 0), ticked=True)
        later = [number for number in range(self.current, len(self.steps)) if self._waiting(number)]
        if later and later[0] != self.current:
            await self._open(later[0])

    @property
    def _has_secrets(self) -> bool:
        return any(chore.secret for chore in self.steps[self.current].chores)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "reveal" or (self._has_secrets and parameters != (self.revealed,))

    def action_reveal(self, shown: bool) -> None:
        self.revealed = shown
        for row in self.list.query(_Row):
            row.reveal(shown=shown)
        self.list.scroll_end(animate=False)
        self.refresh_bindings()

    def action_untick(self) -> None:
        """The chore under the cursor, or else the last ticked one above it."""
        if above := [index for index in self.ticked[self.current] if index <= (self.list.index or 0)]:
            self._mark(max(above), ticked=False)

    async def action_turn(self, by: int) -> None:
        await self._open((self.current + by) % len(self.steps))

    @on(OptionList.OptionSelected)
    async def _step_clicked(self, message: OptionList.OptionSelected) -> None:
        await self._open(int(message.option_id or 0))

    @on(ListView.Selected)
    def _chore_clicked(self, message: ListView.Selected) -> None:
        self._mark(message.index, ticked=message.index not in self.ticked[self.current])

    @on(ListView.Highlighted)
    def _point_out(self, message: ListView.Highlighted) -> None:
        spaces = message.item.chore.spaces if isinstance(message.item, _Row) else ()
        self.map.light(spaces)
        if spaces:
            self.map.put_cursor(spaces[0])
