"""Files that the game screen writes beside a save."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from textual.app import App

from tracker.notation import lines
from tracker.rules import Refusal
from tracker.storage import StorageError, printable, saves_folder, typed_path, write_export
from tracker.table import Table
from tracker.tui.game.session import Notice, Session
from tracker.wording import counted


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


def ask_for_the_chronicle(app: App[None], session: Session, tell: Callable[[Notice], Awaitable[None]]) -> None:
    """Open the dialog that writes the chronicle. Once it is closed, `tell` gets what there is to say.

    The introduction and the conclusion are played as lines, so the screen must be drawn again in any case.
    """
    from tracker.reports import chronicle
    from tracker.reports.chronicle import story
    from tracker.reports.chronicle.model import PARTS
    from tracker.tui.dialogs.export import ExportDialog, Fault, Order

    table, notice = session.table, Notice("No story is written.")

    def write(order: Order) -> Fault | None:
        nonlocal notice
        for part, typed in order.texts.items():
            text = lines.in_one_line(typed)
            if (excess := len(f"{part} {text}") - lines.LONGEST_LINE) > 0:
                return Fault(f"The {part} is {counted(excess, 'character')} too long.", part)
            changed = tuple(lines.paragraphs(text)) != story.own_words(table.history, part)
            if changed and (refusal := table.submit(f"{part} {text or lines.NO_TEXT}").refusal):
                return Fault(refusal.message, part)
        if not order.name:
            return Fault("Give the file a name.")
        try:
            warnings = chronicle.export(table.history, typed_path(order.name), entries=order.entries)
        except (StorageError, Refusal) as error:
            return Fault(str(error))
        notice = Notice(printable(" ".join([f"The story is written to {order.name}.", *warnings])))
        return None

    texts = {part: "\n\n".join(story.own_words(table.history, part)) for part in PARTS}
    start = Order(str(beside_the_save(session.game, ".html")), False, texts)
    app.push_screen(ExportDialog(start, lambda name: chronicle.suffix_of(Path(name)), write), lambda _: tell(notice))
