"""State how things stand now, fact by fact. Each is played as a line at once."""

from dataclasses import replace
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.widgets import Footer, Input, Static

from tracker.game.hexes import Hex
from tracker.guide import catching_up
from tracker.guide.acts import About, Act, Action, Ask, Do, Open, Read, Run
from tracker.guide.catching_up import Pointing
from tracker.guide.menus import stating
from tracker.notation.lines import NotationError
from tracker.rules import Position
from tracker.storage import printable
from tracker.tui import ink
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.dialogs.form import FormDialog
from tracker.tui.dialogs.picker import Picker
from tracker.tui.game.session import Session
from tracker.tui.map.survey import scene
from tracker.tui.map.widget import MapView
from tracker.tui.screens.catch_up.sheets import Sheets, SheetTable, width_for
from tracker.tui.screens.pages.article import ArticlePage
from tracker.wording import counted

_LEAST_MAP, _ROOMY_MAP = 28, 70
"""The columns that the map needs to show beside the tables, and to leave them in sight while a space is picked."""
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class CatchUpScreen(Dialog[Act | None]):
    """Letters and digits answer the cell under the cursor. It is dismissed with any act that only the game can do."""

    CSS_PATH = "catch_up.tcss"
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"move({dx}, {dy})", show=False, id=f"cursor_{key}") for key, (dx, dy) in _ARROWS.items()),
        Binding("enter,space", "choose", "Change", key_display="enter"),
        Binding("enter,space", "pick", "Pick", key_display="enter"),
        Binding("tab", "block(1)", "Next hero"),
        Binding("shift+tab", "block(-1)", show=False),
        Binding("tab", "by_name", "By name"),
        Binding("ctrl+z", "undo", "Undo"),
        Binding("escape", "back", "Back"),
        Binding("escape", "done", "Done: play on"),
    ]

    def __init__(self, session: Session, *, turned: bool = False) -> None:
        super().__init__()
        self.session, self.opened_at = session, session.last
        self.sheets, self.map = Sheets(catching_up.sheets(self.pos)), MapView()
        self.top, self.note = Static(id="top", markup=False), Static(id="note", markup=False)
        self.turned = turned
        self.on_map = False

    @property
    def pos(self) -> Position:
        return self.session.pos

    @property
    def pointing(self) -> Pointing | None:
        """How the map is being picked from, while it is."""
        return self.sheets.fact.pointing if self.on_map else None

    def compose(self) -> ComposeResult:
        yield self.top
        yield Horizontal(Container(self.map, id="board", classes="box"), self.sheets)
        yield from (self.note, Footer(show_command_palette=False))

    def on_mount(self) -> None:
        self.map.turned = self.turned
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        room, needed = self.app.size.width, width_for(len(self.pos.heroes))
        folded = room - needed < _LEAST_MAP
        self.set_class(folded, "folded").set_class(room - needed < _ROOMY_MAP, "tight")
        changes = self.session.last - self.opened_at
        state = ink.dim(counted(changes, "change") if changes else "")
        if unsaved := self.session.game.save_error:
            state = ink.inked(printable(f"NOT SAVED: {unsaved}"), "bad")
        self.top.update(ink.separated([ink.heading("Catch up: how do things stand now?"), state]))
        self.map.show(scene(self.pos))
        self.sheets.show(catching_up.sheets(self.pos), room if folded else max(needed, room // 2))
        self._guide()

    def _guide(self) -> None:
        fact, pointing = self.sheets.fact, self.pointing
        self.set_class(pointing is not None, "on-map")
        self.map.light(fact.spaces)
        if pointing:
            self.note.update(ink.separated([ink.bold(pointing.prompt), ink.dim("Two clicks pick.")], " "))
        else:
            self.note.update(Content(fact.hint))
            self.map.rest_cursor(next(iter(fact.spaces), self.map.cursor))
        self.refresh_bindings()

    def _object(self, words: str) -> None:
        self.note.update(ink.inked(printable(words).replace("`", '"'), "bad"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        busy = self.on_map or self.sheets.field.display
        match action:
            case "pick" | "by_name":
                return self.on_map
            case "choose" | "block":
                return not self.on_map
            case "back" | "done":
                return busy == (action == "back")
            case "undo":
                return self.session.last > self.opened_at or None
        return True

    # From acts to the game

    def _carry_out(self, act: Act | None, typed: str = "") -> None:
        match act:
            case Do(line, then):
                if self._play(stating.unhindered(self.pos, line)) and then:
                    self._carry_out(Open(then))
            case Open(build):
                if menu := build(self.pos):
                    menu = replace(menu, typed=typed, start=0) if typed else menu
                    self.app.push_screen(Picker(menu, self.pos, self._light), self._carry_out)
            case Ask(build):
                self.app.push_screen(FormDialog(build(self.pos), self.pos), self._carry_out)
            case Read(about):
                self.app.push_screen(ArticlePage(self.pos, about), self._carry_out)
            case None | Run(Action.NOTHING):
                self._guide()
            case _:
                self.dismiss(act)

    def _play(self, line: str) -> bool:
        if line and not self.session.submit(line):
            self._object(self.session.notice.text if self.session.notice else "")
            return False
        pointing = self.pointing
        self.on_map = bool(pointing and pointing.again)
        self._draw()
        if (pointing := self.pointing) and pointing.stops:
            self.map.put_cursor(pointing.stops[0])
        return True

    def _light(self, about: About | None) -> None:
        self.map.light([self.pos.space(about.id).at] if about and about.kind == "space" else ())

    def action_undo(self) -> None:
        self.sheets.close_field()
        self._play("undo")

    # Typing

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character and event.character.strip() and not self.sheets.field.display:
            event.stop()
            self._begin(event.character)

    def _begin(self, typed: str) -> None:
        fact, pointing = self.sheets.fact, self.pointing
        if fact.reading:
            self.sheets.open_field(typed)
            self.refresh_bindings()
        elif pointing and pointing.stops:
            self._carry_out(pointing.at(self.map.cursor), typed)
        else:
            self._carry_out(Open(fact.menu), typed)

    def _enter_field(self) -> bool:
        """Play what stands in the field, if it is open. False where that has to be mended first."""
        field, reading = self.sheets.field, self.sheets.fact.reading
        try:
            act = reading(field.value.strip()) if reading and field.display and field.value.strip() else None
        except NotationError as error:
            self._object(str(error))
            return False
        if isinstance(act, Do) and not self._play(stating.unhindered(self.pos, act.line)):
            return False
        self.sheets.close_field()
        if isinstance(act, Open):
            self._carry_out(act)
        return True

    @on(Input.Submitted)
    def _submitted(self) -> None:
        self.action_move(0, 1)

    # Moving about

    def action_move(self, dx: int, dy: int) -> None:
        pointing = self.pointing
        if pointing and pointing.stops:
            stops = list(pointing.stops)
            now = stops.index(self.map.cursor) if self.map.cursor in stops else 0
            self.map.put_cursor(stops[(now + dx + dy) % len(stops)])
        elif pointing:
            self.map.move_cursor(dx, dy)
        elif self._enter_field():
            self.sheets.move(dx, dy)
            self._guide()

    def action_block(self, step: int) -> None:
        if self._enter_field():
            self.sheets.next_block(step)
            self._guide()

    def action_choose(self) -> None:
        fact = self.sheets.fact
        if self.sheets.field.display:
            self.action_move(0, 1)
        elif fact.pointing:
            self.on_map = True
            self.map.put_cursor(fact.pointing.start or self.map.cursor)
            self._guide()
        else:
            self.action_by_name()

    def action_by_name(self) -> None:
        self._carry_out(Open(self.sheets.fact.menu))

    def action_pick(self) -> None:
        self._pick(self.map.cursor)

    def _pick(self, at: Hex) -> None:
        pointing = self.sheets.fact.pointing
        if pointing is None:
            self._object("First choose what to pick there: a hero's place or shields, the tiles, or what is cleared.")
        elif act := pointing.at(at):
            self._carry_out(act)
        else:
            self._object(f"Not there. {pointing.prompt}")

    @on(MapView.Chosen)
    def _space_chosen(self, message: MapView.Chosen) -> None:
        self._pick(message.at)

    @on(SheetTable.Clicked)
    def _cell_clicked(self, message: SheetTable.Clicked) -> None:
        if self._enter_field() and self.is_current and message.spot.label in self.sheets.now[message.spot.sheet].rows:
            self.on_map = False
            self.sheets.go_to(message.spot)
            self._guide()
            self.action_choose()
            self.map.rest_cursor(self.map.cursor)  # a space in the ring would be picked by each of two clicks

    def action_back(self) -> None:
        self.on_map = False
        self.sheets.close_field()
        self._guide()

    def action_done(self) -> None:
        self.dismiss(None)
