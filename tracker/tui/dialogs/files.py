"""Choose a file to open: browse folders, or type a path."""

import os
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button, Input, OptionList, Static

from tracker.storage import printable, typed_path
from tracker.tui.dialogs.dialog import Dialog
from tracker.tui.ink import dim, heading, inked
from tracker.tui.widgets.line_input import LineInput


def _listing(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
        return sorted(paths, key=lambda path: (not path.is_dir(), path.name.lower()))
    except OSError:
        return []


class FileChooser(Dialog[str | None]):
    CSS_PATH = "files.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down", "focus_next", "To the list"),
    ]

    def __init__(self, folder: Path, title: str = "Open a file") -> None:
        super().__init__()
        self.folder = folder.absolute() if os.path.isdir(folder) else Path.home()  # noqa: PTH112  Path's may raise
        self.paths: list[Path] = []
        self.box = Vertical()
        self.box.border_title = title
        self.where = Static()
        self.files = OptionList(compact=True)

    def compose(self) -> ComposeResult:
        with self.box:
            yield LineInput(placeholder="Type a file's path, or pick one below")
            yield self.where
            yield self.files
            yield Button("Cancel (esc)", compact=True, action="screen.dismiss")

    def on_mount(self) -> None:
        self._go(self.folder)

    def _go(self, path: Path) -> None:
        try:
            is_folder = path.is_dir()
        except (OSError, ValueError):
            is_folder = False
        if not is_folder:
            self.dismiss(str(path))
            return
        self.folder, self.paths = path, [path.parent, *_listing(path)]
        self.where.update(heading(printable(str(path))[-70:]))
        self.files.set_options(
            [
                dim(".. (the folder above)"),
                *(Content(printable(one.name) + ("/" if one.is_dir() else "")) for one in self.paths[1:]),
            ]
        )

    @on(Input.Submitted)
    def _typed(self, message: Input.Submitted) -> None:
        path = typed_path(message.value, self.folder)
        if os.path.lexists(path):
            message.input.clear()
            self._go(path)
        else:
            self.where.update(inked(f"{printable(str(path))[-55:]} does not exist.", "bad"))

    @on(OptionList.OptionSelected)
    def _picked(self, message: OptionList.OptionSelected) -> None:
        if message.option in self.files.options:  # a double click's second may be on the folder that was left
            self._go(self.paths[message.option_index])

    def action_focus_next(self) -> None:
        self.files.focus()
        self.files.action_first()
