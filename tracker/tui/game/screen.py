"""The screen on which a game is played, and the life of its file: opening, copies, exports and leaving."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from textual.binding import BindingType

from tracker.guide import copies
from tracker.guide.acts import Action, Do
from tracker.guide.copies import Copy, Pick
from tracker.rules import Refusal
from tracker.saves import elsewhere
from tracker.saves.seen import Seen
from tracker.storage import StorageError, free_path, printable, saves_folder, typed_path
from tracker.table import Table
from tracker.tui.bindings import GAME_BINDINGS
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.game import exports, pages
from tracker.tui.game.opening import Opening
from tracker.tui.game.palette import GameCommands
from tracker.tui.game.session import Notice, Offer, Session
from tracker.tui.keyboard.keymap import cap


class GameScreen(Opening):
    """`first` names an action to run on opening. A screen that is `alone` quits the app when it is left."""

    CSS_PATH: ClassVar = ["game.tcss", "../steps/table.tcss", "../steps/walk_through.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = list(GAME_BINDINGS)
    COMMANDS: ClassVar = {GameCommands}
    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    def __init__(self, table: Table, *, first: str = "", alone: bool = False) -> None:
        super().__init__(table)
        self.first, self.alone = first, alone

    async def on_mount(self) -> None:
        settings, warnings = self.tracker.settings, self.session.table.history.warnings
        self.table.map.zoom_level, self.table.map.turned = None if settings.zoom < 0 else settings.zoom, settings.turned
        if self.pos.packed:
            self.session.notice = Notice(f"This game was packed up: {cap('pack')} shows how to set it up again.")
        faults = self.tracker.use_keys()
        await self.on_resize()
        self._follow_hero()
        self._meet_the_file(asking=not (faults or warnings or self.first))
        if faults:
            self._open(pages.faulty_settings(faults))
        if warnings:
            self._open(pages.damaged(warnings))
        if self.first:
            self.call_after_refresh(self.run_action, self.first)

    def on_unmount(self) -> None:
        self._leave_the_file()

    def _leave_the_file(self) -> None:
        game = self.session.game
        if game.path and not game.unsaved:
            Seen(game.history).have(game.history, game.path)
        game.close()

    def _meet_the_file(self, *, asking: bool) -> None:
        """Show what a friend has played in it; then, if `asking`, look for copies that hold more."""
        game = self.session.game
        if game.path is None:
            return
        elsewhere.remember(game.path)
        seen = Seen(game.history)
        news = seen.news(game.history, game.path)
        seen.have(game.history, game.path)
        if news:
            from tracker.tui.screens.copies.news import NewsPage

            self.app.push_screen(NewsPage(game.history, news), lambda _: self._look_for_copies())
        elif asking:
            self.call_after_refresh(self._look_for_copies)

    async def _look_for_copies(self) -> None:
        """Copies that have parted are shown at once. One that has only gone further is named."""
        game = self.session.game
        found = list(copies.with_more(game.history, game.path)) if game.path else []
        seen = Seen(game.history)
        for copy in (one for one in found if not seen.is_passed_over(one.story)):
            if copy.merge.ours and copy.merge.theirs:
                self._compare(copy)
            else:
                words = printable(f"{copy.path.name} is a copy of this game that holds more.")
                await self._tell(Notice(words, "warn", offer=Offer(Action.COPIES, "See both")))
            return

    def action_copies(self) -> None:
        """Where no copy with more is known, the player names one."""
        from tracker.tui.dialogs.files import FileChooser

        game = self.session.game

        async def chosen(name: str | None) -> None:
            try:
                if name:
                    self._compare(copies.compared(game.history, Path(name)))
            except (StorageError, Refusal) as error:
                await self._tell(Notice(str(error), "bad"))

        if self.warn_of_unsaved():
            return
        if game.path and (copy := next(copies.with_more(game.history, game.path), None)):
            self._compare(copy)
        else:
            self.app.push_screen(FileChooser(exports.beside_the_save(game, "").parent, "The other copy"), chosen)

    def _compare(self, copy: Copy) -> None:
        from tracker.tui.screens.copies.screen import Copies

        game = self.session.game

        async def picked(pick: Pick | None) -> None:
            if pick is None:
                return
            try:
                table, words = copies.settle(game, copy, pick)
            except StorageError as error:
                await self._tell(Notice(str(error), "bad"))
            else:
                await self._go_on_with(table, words)

        self.app.push_screen(Copies(game.history, exports.beside_the_save(game, ".toml").name, copy), picked)

    async def _go_on_with(self, table: Table, words: str) -> None:
        if table is not self.session.game:
            self._leave_the_file()
            self.session, self.drafts = Session(table), {}
            if table.path:
                elsewhere.remember(table.path)
            if table.history.warnings:
                self._open(pages.damaged(table.history.warnings))
        self.session.notice, self.session.played = Notice(printable(words)), False
        await self._changed()

    def action_play_again(self) -> None:
        from tracker.tui.screens.campaign.again import PlayAgain

        async def begin(path: Path | None) -> None:
            try:
                if path:
                    await self._go_on_with(Table.open(path), f"The new game is saved as {path.name}.")
                    self.action_checklist()
            except StorageError as error:
                await self._tell(Notice(str(error), "bad"))

        if not self.warn_of_unsaved():
            self.app.push_screen(PlayAgain(self.session.game.history), begin)

    async def action_what_if(self, number: str) -> None:
        """The copy opens over this game, which comes back when it is left."""
        game = self.session.game
        path = free_path(saves_folder(), exports.beside_the_save(game, " what if").name)
        try:
            copy = GameScreen(game.what_if(min(int(number), len(game.entries) - 1), path))
        except (StorageError, Refusal) as error:
            await self._tell(Notice(str(error), "bad"))
            return
        words = f"This is a copy, saved as {path.name}. Leave it to go back to the game itself."
        copy.session.notice = Notice(printable(words))
        self.app.push_screen(copy, lambda _: self.draw())

    async def action_print_pack(self) -> None:
        path = exports.beside_the_save(self.session.game, " pack-up.txt")
        await self._tell(exports.write_pack_sheet(self.session.table, path))

    def action_export(self) -> None:
        exports.ask_for_the_chronicle(self.app, self.session, self._tell)

    def action_save_as(self) -> None:
        game = self.session.game
        path = free_path(Path.home() if game.unsaved else saves_folder(), exports.beside_the_save(game, "").name)
        self.app.push_screen(
            Prompt("Go on in a new file", str(path)),
            lambda name: self.carry_out(Do(f'save "{typed_path(name)}"') if name else None),
        )

    def warn_of_unsaved(self) -> bool:
        """Ask before lines are lost. True if it has asked."""
        if self._may_lose or not (self.session.game.unsaved or self.session.rehearsed):
            return False
        self._open(pages.unsaved(self.session))
        return True

    def action_leave(self, anyway: str = "") -> None:
        self._may_lose = bool(anyway)
        if self.warn_of_unsaved():
            return
        if self.alone:
            self.app.exit(message=pages.farewell(self.session))
        else:
            self.dismiss()
