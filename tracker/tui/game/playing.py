"""The heart of the game screen: keys and clicks become lines, and each reply is shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from textual import events, on
from textual.app import ComposeResult
from textual.screen import Screen

from tracker.game.events import Said
from tracker.guide import combat_step, details
from tracker.guide.combat_step import Selection
from tracker.guide.menus import land
from tracker.guide.step import step
from tracker.guide.text import About, Act, Do, Key, Line, Menu, Open, Run, Span, Step, Type, key_line, line
from tracker.rules import Position, Refusal
from tracker.rules.engine import agenda
from tracker.rules.engine.decide import actor
from tracker.rules.state.combat import Combat, in_combat
from tracker.table import Reply, Table
from tracker.tui.game import keys
from tracker.tui.game.board import Board
from tracker.tui.game.command_bar import CommandBar
from tracker.tui.map.scene import Hex
from tracker.tui.map.widget import MapView
from tracker.tui.panel import Panel
from tracker.tui.picker import Picker

if TYPE_CHECKING:
    from tracker.tui.app import TrackerApp

_PUT_AWAY = Key(("escape",), "back", Run("clear"))


class Playing(Screen[None]):
    """`table` is the one being played: the `game` itself, or a rehearsal of it."""

    DEFAULT_CSS = "Playing { layers: base above; overflow: hidden; }"
    AUTO_FOCUS = ""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.game = self.table = table
        self.board = Board()
        self.bar = CommandBar()
        self.step = Step("", (), ())
        self.selection = Selection()
        self.shown_hero = ""
        self.reach = 0
        self.refused: tuple[str, Refusal] | None = None
        self.said: Sequence[Said] = [event for event in table.entries[-1].events if isinstance(event, Said)]
        self._browsing = False
        """Whether the player has moved the cursor since the last line, so that its space's details show."""
        self._followed: Hex | None = None

    @property
    def pos(self) -> Position:
        return self.table.pos

    @property
    def tracker(self) -> TrackerApp:
        return cast("TrackerApp", self.app)

    def compose(self) -> ComposeResult:
        yield self.board
        yield self.bar

    def lay_out(self) -> None:
        self.board.fold()
        self.board.keys.show([keys.footer(self.app.size.width, lone=self.pos.lone)])
        self.draw()

    def on_resize(self) -> None:
        self.lay_out()
        if self.board.news.display:
            self.board.show_news()

    def _state(self) -> Span:
        if self.table is not self.game:
            return Span(" REHEARSAL: t keeps or drops it ", "chosen", Run("rehearse"))
        if self.table.unsaved:
            return Span("NOT SAVED", "strong bad", Run("save_as"))
        if self.table.path is None:
            return Span("" if self.pos.lone else "demo", "dim", Run("save_as"))
        return Span("saved", "dim", Run("save_as"))

    def draw(self) -> None:
        pos = self.pos
        self.tracker.show_time(night=pos.time == "night")
        question = agenda.blocking(pos)
        asked = question.hero if question and question.hero in pos.setup.heroes else ""
        self.board.show_game(pos, self.shown_hero or asked or actor(pos), self._state(), self.reach)
        self.board.show_log(self.table.entries, self.said)
        self.draw_step()

    def draw_step(self) -> None:
        if in_combat(self.pos):
            height = self.app.size.height
            roomy = 5 if self.pos.lone else max((height - 28) // 4, 2)
            self.selection = combat_step.settled(Combat(self.pos), replace(self.selection, roomy=roomy))
        else:
            self.selection = Selection()
        self.step = step(self.pos, self.selection)
        self.board.show_step(self.step, self._notice())
        self.board.share_room()

    def _notice(self) -> list[Line]:
        lines = [line(Span(self.table.unsaved, "bad", Run("save_as")))] if self.table.unsaved else []
        if self.refused:
            refusal = self.refused[1]
            ways = [Key(("exclamation_mark",), "a card allows it", Run("overrule"))] if refusal.overrulable else []
            ways += [Key(("slash",), "the rule", Run("rules"))] if refusal.topic else []
            lines.append(line(Span(f"{refusal.message} ", "bad"), key_line(ways).spans))
        return lines

    def submit(self, text: str) -> bool:
        reply = self.table.submit(text)
        if reply.refusal:
            self.refused = text, reply.refusal
            self.board.hide_details()
            self.draw_step()
        else:
            self.show_reply(reply)
        return reply.ok

    def show_reply(self, reply: Reply) -> None:
        self.said, self.refused = reply.said, None
        self.shown_hero, self.reach, self._browsing = "", 0, False
        self.draw()
        self.board.show_news(told_by_step=in_combat(self.pos) and self.board.folded)
        self.follow_hero()

    def follow_hero(self) -> None:
        if space := self.pos.hero(actor(self.pos)).space:
            self._followed = self.pos.space(space).at
            self.board.map.put_cursor(self._followed)

    async def carry_out(self, act: Act | None) -> None:
        match act:
            case Do(text, then):
                if self.submit(text) and then:
                    if self.table.entries[-1].hero != actor(self.pos):
                        self.action_hero(self.table.entries[-1].hero)
                    self.open_menu(then(self.pos))
            case Type(start):
                self.bar.open(self.pos, start)
            case Open(build):
                self.open_menu(build(self.pos))
            case Run("bound", binding):
                await self.run_action(binding)
            case Run(action, argument):
                name = action.replace("-", "_")
                await self.run_action(f"{name}({argument!r})" if argument else name)

    def open_menu(self, menu: Menu | None) -> None:
        if menu:
            self.board.hide_news()
            picker = Picker(menu, lambda act: act.build(self.pos), lambda about: details.details(self.pos, about))
            self.app.push_screen(picker, self.carry_out)

    async def on_key(self, event: events.Key) -> None:
        """The step's own keys come before the screen's."""
        if self.bar.display:
            return
        scroll = {"pagedown": 5, "pageup": -5}.get(event.key)
        if self.board.news.display and self.board.news_scrolls and (scroll or event.key in ("up", "down")):
            self.board.news.scroll_rows(scroll or (2 if event.key == "down" else -2))
            return
        self.board.hide_news()
        if key := next((key for key in self.step.keys if event.key in key.keys), None):
            await self.carry_out(key.act)
        elif scroll:
            self.board.scroll(scroll)
        elif arrow := keys.ARROWS.get(event.key.removeprefix("shift+")):
            self._arrow(*arrow, pan=event.key.startswith("shift+"))
        else:
            return
        event.stop()
        event.prevent_default()

    def _arrow(self, dx: int, dy: int, *, pan: bool) -> None:
        rows = list(combat_step.rows(Combat(self.pos))) if in_combat(self.pos) else []
        if dy and len(rows) > 1 and not pan:
            self.action_select(rows[(rows.index(self.selection.row) + dy) % len(rows)])
        elif pan:
            self.board.map.pan(dx, dy)
        elif not self.pos.lone:
            with self.prevent(MapView.CursorMoved):  # the details are painted in the same frame as the cursor
                self.board.map.move_cursor(dx, dy)
            self._browsing = True
            self._show_space(self.board.map.cursor)

    def action_select(self, row: str) -> None:
        self.selection = self.selection.choosing(row)
        self.draw_step()

    def action_point(self, row: str) -> None:
        """As `select`, but it never marks."""
        self.selection = replace(self.selection, row=row)
        self.draw_step()

    def action_line(self, text: str) -> None:
        """An adjustment goes to the hero whom the panel shows."""
        other = self.shown_hero if self.shown_hero != actor(self.pos) and " " in text else ""
        if self.submit(f"{other}: {text}" if other else text) and other:
            self.action_hero(other)

    def action_hero(self, hero: str) -> None:
        self.shown_hero = hero
        self.draw()

    def action_clear(self) -> None:
        self.refused, self.reach, self._browsing = None, 0, False
        self.draw()

    def show_details(self, about: About | None) -> None:
        if about:
            self.board.show_details(*details.details(self.pos, about))
        elif self._browsing:
            self._show_space(self.board.map.cursor)
        else:
            self.board.hide_details()

    def _show_space(self, at: Hex) -> None:
        space, going = self.pos.board.by_hex.get(at), land.going(self.pos, at)
        title, lines = details.details(self.pos, ("space", space.name)) if space else ("Unexplored", [])
        found = [
            Key(
                ("space",),
                f"menu ({going.label.lower()})" if going else "actions",
                Run("space"),
                going.tone if going else "",
            )
        ]
        self.board.show_details(title, lines, [*found, _PUT_AWAY])

    @on(MapView.CursorMoved)
    def _cursor_moved(self, message: MapView.CursorMoved) -> None:
        if self._browsing or message.at != self._followed:
            self._browsing = True
            self._show_space(message.at)

    @on(MapView.Pointed)
    def _space_pointed(self, message: MapView.Pointed) -> None:
        space = self.pos.board.by_hex.get(message.at) if message.at else None
        self.show_details(("space", space.name) if space else None)

    @on(MapView.Chosen)
    async def _space_chosen(self, message: MapView.Chosen) -> None:
        going = land.going(self.pos, message.at)
        await self.carry_out(going.act if going else Run("space"))

    @on(Panel.Pointed)
    def _thing_pointed(self, message: Panel.Pointed) -> None:
        """Details never replace the panel that the mouse is on."""
        if not self.board.details_panel.is_mouse_over:
            self.show_details(message.about)

    @on(Panel.Clicked)
    async def _clicked(self, message: Panel.Clicked) -> None:
        self.board.hide_news()
        self.bar.close()
        await self.carry_out(message.act)

    def on_click(self) -> None:
        self.board.hide_news()
