"""The app: its look, and the way from one screen to the next."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.screen import Screen

from tracker.shell import Shell
from tracker.tui.keyboard.typist import Typist
from tracker.tui.settings import Settings

if TYPE_CHECKING:
    from tracker.table import Table
    from tracker.tui.keyboard.keymap import KeyMap


class TrackerApp(Shell[None]):
    """With a table it opens that game, else the start screen."""

    TITLE = "mktracker"
    COMMANDS: ClassVar = set()
    CSS_PATH: ClassVar = ["app.tcss", "screens/start/start.tcss"]  # a screen's own sheet has all parsed again
    TOOLTIP_DELAY = 0.25
    DEFAULT_MODE = "first"  # unlike Textual's default screen, a mode's screen gets its own style sheets

    def __init__(self, table: Table | None = None, *, ascii_only: bool = False) -> None:
        super().__init__()
        self.add_mode(self.DEFAULT_MODE, self._first_screen)
        self.table = table
        self.settings, self._faulty_settings = Settings.load()
        self.ascii_asked = ascii_only
        self.night = bool(table and table.pos.time == "night")
        self.show_time(night=self.night)
        self._typist = Typist(self, super().on_event)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self._typist.take(event)
        else:
            await super().on_event(event)

    async def keys_played(self) -> None:
        """Wait until every key so far has had its effect."""
        await self._typist.finished()

    @cached_property
    def key_map(self) -> KeyMap:
        """It is made when a game first needs it, which spares the start screen the imports."""
        from tracker.tui.keyboard.keymap import KeyMap

        return KeyMap(self.settings.layout, self.settings.keys)

    def use_keys(self) -> list[str]:
        """Bind the keys as the settings say. Returns what is wrong with the settings."""
        self.__dict__.pop("key_map", None)
        self.set_keymap(self.key_map.for_textual())
        return [*self._faulty_settings, *self.key_map.problems]

    def _first_screen(self) -> Screen[None]:
        if self.table:
            from tracker.tui.game.screen import GameScreen

            return GameScreen(self.table, alone=True)
        from tracker.tui.screens.start.screen import StartScreen

        return StartScreen()

    def show_time(self, *, night: bool) -> None:
        self.night = night
        self.set_look(self.settings.light, night, self.settings.ascii or self.ascii_asked)

    def remember(self, **changes: bool | int | str) -> None:
        """Change some settings, now and for later runs."""
        self.settings.change(**changes)
        self.show_time(night=self.night)

    def action_toggle_light(self) -> None:
        self.remember(light=not self.settings.light)

    def action_toggle_ascii(self) -> None:
        self.ascii_asked = False
        self.remember(ascii=not self.ascii_only)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only a screen that has commands has a palette."""
        return action != "command_palette" or bool(self.screen.COMMANDS)

    def action_command_palette(self) -> None:
        from tracker.tui.game.palette import Palette

        if not isinstance(self.screen, Palette):
            self.push_screen(Palette(id="--command-palette"))

    async def action_quit(self) -> None:
        """A game with unsaved lines asks first, whichever key was pressed."""
        for screen in reversed(self.screen_stack):
            if getattr(screen, "warn_of_unsaved", lambda: False)():
                return
        self.exit()
