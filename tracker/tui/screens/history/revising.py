"""Walking the player through a change to the past: each conflict in turn, and then the preview."""

from collections.abc import Callable
from dataclasses import replace

from textual.app import App

from tracker.guide import conflicts
from tracker.guide.acts import Act, Do
from tracker.guide.conflicts import Remedy
from tracker.guide.menus import forgotten
from tracker.reports import hands
from tracker.rules import Refusal
from tracker.table import Amendment, Conflict, Request, Table
from tracker.table.replay import Replay
from tracker.tui.dialogs.picker import Picker
from tracker.tui.dialogs.prompt import Prompt
from tracker.tui.screens.history import prose
from tracker.tui.screens.history.conflict import ConflictDialog
from tracker.tui.screens.history.preview import Preview
from tracker.tui.screens.pages.notice import Notice

Done = Callable[[Amendment | None], object]


def revise(app: App[None], table: Table, request: Request | str, done: Done, *, preview: bool = True) -> None:
    """`done`, which may be async, gets the amendment for `Table.amend`, or None if the player gave up.

    `request` may be the line that asks for one. A note is never previewed. Without `preview`, the preview still shows
    after a `?`, and where entries are dropped that the player has not seen.
    """
    try:
        asked = table.request(request) if isinstance(request, str) else request
        if asked is None:
            raise ValueError(f"{request!r} asks for no change to the past.")
        replay = Replay(table.history, replace(asked, renaming=True))
    except Refusal as refusal:
        asker, notice = app.screen, Notice("That cannot be changed", [prose.plain(refusal.message)])
        app.push_screen(notice, lambda _: asker.call_next(done, None))
    else:
        wanted = asked.previewing or asked.dropping or (preview and not asked.is_a_note)
        _Walk(app, table, replay, done, preview=wanted).go_on()


class _Walk:
    def __init__(self, app: App[None], table: Table, replay: Replay, done: Done, *, preview: bool) -> None:
        self.app, self.table, self.replay, self.done, self.preview = app, table, replay, done, preview
        self.asker = app.screen

    def go_on(self) -> None:
        outcome = self.replay.run()
        if isinstance(outcome, Conflict):
            self.app.push_screen(ConflictDialog(self.table.history, outcome), lambda way: self._mend(outcome, way))
        elif self.preview:
            self.app.push_screen(Preview(self.table, outcome), lambda act: self._finish(outcome if act else None))
        else:
            self._finish(outcome)

    def _finish(self, amendment: Amendment | None) -> None:
        self.asker.call_next(self.done, amendment)

    def _mend(self, conflict: Conflict, remedy: Remedy | None) -> None:
        match remedy:
            case Remedy.ANSWER if menu := conflicts.question(conflict):
                self.app.push_screen(Picker(menu, conflict.pos.spoken), self._added)
            case Remedy.FIX:
                self.app.push_screen(
                    Prompt("That line should have been", hands.veiled_line(conflict.pos, conflict.line)), self._fixed
                )
            case Remedy.ADD:
                pos = conflict.pos.spoken
                self.app.push_screen(Picker(forgotten.menu(pos, "What goes before it?"), pos), self._added)
            case Remedy.FORCE:
                self.replay.force()
                self.go_on()
            case Remedy.DROP:
                self.replay.drop()
                self.go_on()
            case Remedy.DROP_ALL:
                self.replay.drop_all()
                self.preview = True
                self.go_on()
            case _:
                self._finish(None)

    def _added(self, act: Act | None) -> None:
        if isinstance(act, Do):
            self.replay.add(act.line)
        self.go_on()

    def _fixed(self, line: str | None) -> None:
        if line:
            self.replay.fix(line)
        self.go_on()
