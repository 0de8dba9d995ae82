"""The app: its look, and the way from one screen to the next."""

from __future__ import annotations

import asyncio
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from tracker.theme import ThemedApp
from tracker.tui.settings import Settings

if TYPE_CHECKING:
    from tracker.table import Table

SMALLEST = (80, 24)
_PATIENCE = 1
"""Seconds to wait for a widget that may have closed meanwhile."""


class TooSmall(ModalScreen[None]):
    """Covers everything, and takes no key but the one to quit, until the terminal is large enough."""

    BINDINGS = [("q", "app.quit", "Quit")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        yield Static("mktracker needs a terminal of at least {}×{}. Enlarge it, or press q to quit.".format(*SMALLEST))


class TrackerApp(ThemedApp[None]):
    """With a table it opens that game, else the start screen."""

    TITLE = "mktracker"
    COMMANDS: ClassVar = set()
    CSS_PATH = "app.tcss"
    TOOLTIP_DELAY = 0.25
    DEFAULT_MODE = "first"  # unlike Textual's default screen, a mode's screen gets its own style sheets

    def __init__(self, table: Table | None = None, *, ascii_only: bool = False) -> None:
        super().__init__()
        self.add_mode(self.DEFAULT_MODE, self._first_screen)
        self.table = table
        self.settings = Settings.load()
        self.ascii_asked = ascii_only
        self.night = bool(table and table.pos.time == "night")
        self.show_time(night=self.night)
        self._keys: deque[events.Key] = deque()
        self._typist: asyncio.Task[None] | None = None

    async def on_event(self, event: events.Event) -> None:
        """Keys are played one at a time, each on the screen that the one before it has left on top.

        Textual hands a burst of keys to one screen, so letters meant for a menu that is opening would move the hero.
        """
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif self._typist and not self._typist.done():
            self._keys.append(event)
        else:
            await super().on_event(event)
            self._typist = asyncio.create_task(self._play_keys())

    async def keys_played(self) -> None:
        """Wait until every key so far has had its effect."""
        if self._typist:
            await self._typist

    async def _play_keys(self) -> None:
        await self._settle()
        while self._keys and self.screen_stack:
            await super().on_event(self._keys.popleft())
            await self._settle()

    async def _settle(self) -> None:
        """Wait until a key has passed from its widget to the app, and what it set off has passed that way too."""
        for _ in range(2):
            for node in (
                self.focused.ancestors_with_self
                if self.screen_stack and self.focused
                else (*self.screen_stack[-1:], self)
            ):
                reached = asyncio.Event()
                if node.call_later(reached.set):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(reached.wait(), _PATIENCE)

    def _first_screen(self) -> Screen[None]:
        if self.table:
            from tracker.tui.game.screen import GameScreen

            return GameScreen(self.table, alone=True)
        from tracker.tui.screens.start.screen import StartScreen

        return StartScreen()

    def show_time(self, *, night: bool) -> None:
        self.night = night
        self.set_look(self.settings.light, night, self.settings.ascii or self.ascii_asked)

    def remember(self, **changes: bool | int) -> None:
        """Change some settings, now and for later runs."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self.settings.save()
        self.show_time(night=self.night)

    def action_toggle_light(self) -> None:
        self.remember(light=not self.settings.light)

    def action_toggle_ascii(self) -> None:
        self.ascii_asked = False
        self.remember(ascii=not self.ascii_only)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only a screen that has commands has a palette."""
        return action != "command_palette" or bool(self.screen.COMMANDS)

    def on_resize(self, event: events.Resize) -> None:
        small = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]
        if small and not isinstance(self.screen, TooSmall):
            self.push_screen(TooSmall())
        elif not small and isinstance(self.screen, TooSmall):
            self.pop_screen()

    async def action_quit(self) -> None:
        """A game with unsaved lines asks first, whichever key was pressed."""
        for screen in reversed(self.screen_stack):
            if getattr(screen, "warn_of_unsaved", lambda: False)():
                return
        self.exit()
