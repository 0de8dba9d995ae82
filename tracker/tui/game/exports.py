"""Files that the game screen writes beside a save. Each function returns what to tell the player."""

from pathlib import Path

from tracker.rules import Refusal
from tracker.storage import StorageError, printable, saves_folder, typed_path, write_export
from tracker.table import Table
from tracker.tui.game.session import Notice


def beside_the_save(table: Table, ending: str) -> Path:
    path = table.path or saves_folder() / "demo.toml"
    return path.with_name(path.stem + ending)


def write_pack_sheet(table: Table, path: Path) -> Notice:
    from tracker.reports import pack

    try:
        write_export(path, pack.text(table.history), pack.MARK)
    except StorageError as error:
        return Notice(str(error), "bad")
    return Notice(printable(f"The sheet is written to {path}."))


def write_chronicle(table: Table, name: str) -> Notice:
    from tracker.reports import chronicle

    try:
        warnings = chronicle.export(table.history, typed_path(name))
    except (StorageError, Refusal) as error:
        return Notice(str(error), "bad")
    return Notice(printable(" ".join([f"The chronicle is written to {name}.", *warnings])))
