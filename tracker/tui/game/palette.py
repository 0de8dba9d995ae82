"""The command palette of a game: what the moment offers, and then every command."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, cast

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from tracker.shell import Steady
from tracker.tui import ink
from tracker.tui.bindings import GAME_BINDINGS, KEYLESS
from tracker.tui.keyboard.keymap import cap
from tracker.tui.widgets.key_bar import key_of

if TYPE_CHECKING:
    from tracker.tui.game.screen import GameScreen


class Palette(Steady, CommandPalette):
    def _action_command_list(self, action: str) -> None:
        with suppress(LookupError):  # Textual's list fails to turn a page until it has been laid out
            super()._action_command_list(action)


class GameCommands(Provider):
    def _commands(self) -> Iterator[tuple[str, str, Callable[[], object]]]:
        """Each command's words, its key, and what carries it out."""
        screen = cast("GameScreen", self.screen)
        for offered in screen.step.bar:
            yield offered.label, key_of(offered.control), partial(screen.carry_out, offered.act)
        keyed = (
            (one.tooltip, cap(one.id or ""), one.action) for one in GAME_BINDINGS if one.tooltip and one.id != "palette"
        )
        for words, key, action in (*keyed, *((words, "", action) for action, words in KEYLESS.items())):
            if screen.check_action(action.partition("(")[0], ()):
                yield words, key, partial(screen.run_action, action)

    @staticmethod
    def _row(words: Content, key: str) -> Content:
        return ink.cell(ink.heading(key), 7) + words

    async def discover(self) -> Hits:
        for words, key, command in self._commands():
            yield DiscoveryHit(self._row(Content(words), key), command, text=words)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for words, key, command in self._commands():
            if score := matcher.match(words):
                yield Hit(score, self._row(Content(words), key), command, text=words)
