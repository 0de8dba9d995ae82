"""The numbered log: step through the game, see the board as it stood, and amend an old entry."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tracker.guide import panels, sheets
from tracker.guide.text import Act, Key, Run, Span, dim, key_line, line
from tracker.rules import Refusal, audit
from tracker.rules.state.position import Position
from tracker.table import Amendment, Table
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.map.survey import scene
from tracker.tui.map.widget import MapView
from tracker.tui.panel import Panel
from tracker.tui.sheet import Sheet

_MOVES = {"up": -1, "down": 1, "left": -1, "right": 1, "pageup": -15, "pagedown": 15, "home": -(10**9), "end": 10**9}
_KEYS = [
    Key(("up",), "earlier", Run("move", "-1")),
    Key(("down",), "later", Run("move", "1")),
    Key(("pageup",), "", Run("move", "-15")),
    Key(("a",), "amend", Run("amend")),
    Key(("d",), "delete", Run("delete")),
    Key(("escape", "q", "l"), "back to the game", Run("close")),
]


class Entries(Panel):
    """The wheel steps through the game, since only the entries around the chosen one are listed."""

    def scroll_rows(self, rows: int) -> None:
        self.post_message(self.Clicked(Run("move", str(rows))))


class HistoryScreen(Dialog[Amendment | None]):
    """Dismissed with an amendment that the player has seen and confirmed."""

    DEFAULT_CSS = """
    HistoryScreen {
        background: $background;
        #left { width: 2fr; min-width: 38; }
        #right { width: 3fr; }
        #said { height: 40%; }
        #heroes { height: auto; max-height: 45%; }
        #keys { height: 1; background: $surface; }
        #rule { height: 1; }
    }
    """

    def __init__(self, table: Table, number: int) -> None:
        super().__init__()
        self.table = table
        self.number = number
        self.entries = Entries("History", "box")
        self.said = Panel(frame="box", id="said")
        self.heroes = Panel("Heroes", "box", id="heroes")
        self.rule = Panel(frame="rule", id="rule")
        self.map = MapView()

    def compose(self) -> ComposeResult:
        keys = Panel(id="keys")
        keys.show([key_line(_KEYS)])
        with Horizontal():
            yield Vertical(self.entries, self.said, id="left")
            yield Vertical(self.rule, self.map, self.heroes, id="right")
        yield keys

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def _draw(self) -> None:
        entries, (width, height) = self.table.entries, self.entries.room
        first = max(min(self.number - height // 2, len(entries) - height), 0)
        rows = []
        for number, entry in enumerate(entries[first : first + height], first):
            act, tone = Run("go", str(number)), "chosen" if number == self.number else ""
            text = f" {entry.line or 'set-up'}"
            text = text if len(text) <= width - 6 else text[: width - 7] + "…"
            rows.append(
                line(
                    Span(f"{number:4} {entry.hero[:1].upper()}", tone or f"hero-{entry.hero}", act),
                    Span(text.ljust(width - 6), tone, act),
                )
            )
        self.entries.show(rows, keep=self.number - first)
        entry = entries[self.number]
        self.said.show(sheets.entry_lines(self.number, entry), title=f"Entry {self.number}, {entry.time:%d %b}")
        pos = self.table.history.position_at(self.number)
        if pos.lone or not audit.fault(pos):
            self._draw_board(pos, entry.hero)
        else:
            self.heroes.show([line(Span("The board cannot be shown here: this part of the file is damaged.", "bad"))])

    def _draw_board(self, pos: Position, hero: str) -> None:
        self.rule.show([], title=f"The board as it stood, {pos.time.title()} {(pos.round + 1) // 2}")
        self.map.show(scene(pos))
        if space := pos.hero(hero).space:
            self.map.put_cursor(pos.space(space).at)
        lines = panels.heroes(pos, hero, brief=self.app.size.height < 45)
        self.heroes.show(
            lines if self.app.size.width >= 100 else [one for one in lines if not str(one).startswith("Rep")]
        )
        self.heroes.refresh(layout=True)

    def on_key(self, event: events.Key) -> None:
        key = next((key for key in _KEYS if event.key in key.keys), None)
        if key or event.key in _MOVES:
            event.stop()
            self._carry_out(key.act if key else Run("move", str(_MOVES[event.key])))

    @on(Panel.Clicked)
    def _clicked(self, message: Panel.Clicked) -> None:
        self._carry_out(message.act)

    def _carry_out(self, act: Act) -> None:
        match act:
            case Run("move" | "go" as how, amount):
                self.number = max(min(int(amount) + self.number * (how == "move"), len(self.table.entries) - 1), 0)
                self._draw()
            case Run("amend"):
                self.app.push_screen(
                    Prompt(f"Entry {self.number} should have been", self.table.entries[self.number].line), self._preview
                )
            case Run("delete"):
                self._preview("delete")
            case Run("close"):
                self.dismiss(None)

    def _preview(self, text: str | None) -> None:
        if text:
            sheet, amendment = preview(self.table, f"{self.number} {text}")
            self.app.push_screen(sheet, lambda act: self._confirmed(amendment if act else None))

    def _confirmed(self, amendment: Amendment | None) -> None:
        if amendment:
            self.dismiss(amendment)


def preview(table: Table, text: str) -> tuple[Sheet, Amendment | None]:
    """A sheet with what `amend TEXT` would change, or with why it is refused. Its Enter confirms."""
    try:
        amendment = table.amendment(text, renaming=True)
    except Refusal as refusal:
        return Sheet("That cannot be amended", [line(Span(str(refusal), "bad"))]), None
    lines = [
        line(dim("Was:  "), table.entries[amendment.number].line),
        line(dim("Now:  "), text.partition(" ")[2]),
        line(),
    ]
    lines[-1:] = [*(line(dim("And:  "), text) for text in amendment.renamed), line()]
    lines += [line(Span(change, "strong"), hang=2) for change in amendment.changes] or [
        line("The game would stand as it does.")
    ]
    lines += [line(), line(dim("The present version is kept in a file beside the save."))] if table.path else []
    return Sheet(f"Amend entry {amendment.number}?", lines, [Key(("enter",), "amend", Run("amend"), "good")]), amendment
