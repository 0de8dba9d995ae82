"""One open game. Submitting lines here is the only way in which the app and the commands change a game."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from tracker.advisor import reference
from tracker.catalog import Catalog
from tracker.game.events import Entry, Said
from tracker.game.records import KIND, write_entry
from tracker.game.setup import Setup
from tracker.game.state import evolve
from tracker.reports import view
from tracker.rules import Decision, Position, Refusal, decide
from tracker.rules import setup as setting_up
from tracker.rules.combat import lone
from tracker.saves import history
from tracker.saves.history import History
from tracker.storage import Journal, OtherGameError, SaveError, StorageError
from tracker.table import amending
from tracker.table.amending import Amendment
from tracker.wording import counted

_OWN_WORDS = re.compile(r"(undo|redo|amend|save|rule)\b\s*(.*)", re.IGNORECASE | re.DOTALL)
TABLE_VERBS = {
    "undo": "take back the last line",
    "redo": "play again what was just undone",
    "amend N LINE | delete": "replace or delete entry N, and replay the later ones",
    "amend? N LINE": "show what that amendment would change",
    "save FILE": "go on in a new file",
    "rule WORDS": "look up a rule, card, unit, token or site",
}


@dataclass(frozen=True, slots=True)
class Reply:
    """What came of a line: what the app says to it, or why it was refused."""

    said: tuple[Said, ...] = ()
    refusal: Refusal | None = None

    @property
    def ok(self) -> bool:
        return self.refusal is None


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _summary(pos: Position, number: int, last: Entry) -> view.Json:
    return view.summary(pos) | {"entries": number, "played": last.time}


def _told(*sentences: str) -> Reply:
    return Reply(tuple(map(Said, sentences)))


def is_own_line(line: str) -> bool:
    """Whether the table itself answers this line, and not the rules."""
    return _OWN_WORDS.fullmatch(line.strip()) is not None


class Table:
    """One open game. Without a journal it lives in memory alone: a lone fight, or a rehearsal."""

    def __init__(self, story: History, journal: Journal | None = None, undone: Iterable[Entry] = ()) -> None:
        self.history = story
        self.journal = journal
        self.save_error: SaveError | None = None
        """Why the file lacks the latest lines; None while it has them all."""
        self._undone = list(undone)
        self._floor = 1

    @classmethod
    def begin(cls, decision: Decision) -> Self:
        pos = decision.after
        return cls(History(pos.setup, pos.book, [history.entry_of("", decision, _now())], pos, []))

    @classmethod
    def create(cls, path: Path | None, catalog: Catalog, setup: Setup) -> Self:
        """A new game, in a file that must not exist yet."""
        table = cls.begin(setting_up.begin(catalog, setup))
        if path:
            table._start_file(path)
        return table

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            journal = Journal.open(path, KIND)
        except OtherGameError as error:
            raise history.with_command(error) from None
        try:
            story = history.from_contents(path, journal.contents)
        except StorageError:
            journal.close()
            raise
        journal.contents.entries.clear()
        return cls(story, journal)

    @classmethod
    def fight(cls, catalog: Catalog, encounter: lone.Encounter) -> Self:
        return cls.begin(lone.begin(catalog, encounter))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.journal:
            self.journal.close()

    @property
    def pos(self) -> Position:
        return self.history.pos

    @property
    def entries(self) -> list[Entry]:
        return self.history.entries

    @property
    def path(self) -> Path | None:
        return self.journal.path if self.journal else None

    @property
    def unsaved(self) -> str:
        """`save_error` in words, with the way out; empty while the file has every line."""
        return (
            f"{self.save_error} The game goes on in memory; `save FILE` writes it elsewhere." if self.save_error else ""
        )

    def submit(self, line: str) -> Reply:
        """Play a line. It is on disk before this returns, or `unsaved` says why not.

        A refusal is in the reply. Any exception is a bug, and leaves the game as it was.
        """
        try:
            own = _OWN_WORDS.fullmatch(line.strip())
            return self._own_line(own[1].lower(), own[2]) if own else self._play(line)
        except Refusal as refusal:
            return Reply(refusal=refusal)

    def _play(self, line: str) -> Reply:
        decision = decide(self.pos, line)
        if decision.events:
            self._undone.clear()
            self._append(history.entry_of(line, decision, _now()), decision.after)
        return Reply(tuple(event for event in decision.events if isinstance(event, Said)))

    def _own_line(self, word: str, rest: str) -> Reply:
        if word == "amend" and rest.startswith("?"):
            changes = self.amendment(rest[1:]).changes or ["The game would stand as it does."]
            return _told("Nothing is changed yet. Without the `?`, this would be different:", *changes)
        if word == "amend":
            return self.amend(self.amendment(rest))
        if word == "rule":
            return self._look_up(rest)
        if word == "save":
            return self._save_line(rest)
        if rest.partition("#")[0].strip(" !;"):
            raise Refusal(f"`{word}` needs a line of its own.", "notation")
        return self._undo() if word == "undo" else self._redo()

    def _look_up(self, words: str) -> Reply:
        found = (
            reference.search(self.pos.catalog, words, None if self.pos.lone else self.pos.setup.sets) if words else []
        )
        if not found:
            raise Refusal(
                "No rule, card, unit, token or site fits that. Try another word, as in `rule summon`.", "notation"
            )
        others = [f"See also: {', '.join(article.title for article in found[1:6])}."] if len(found) > 1 else []
        return _told(f"{found[0].title}: {found[0].facts}.", *filter(None, found[0].text.splitlines()), *others)

    def _append(self, entry: Entry, after: Position) -> None:
        summary = self._change(len(self.entries), [entry], after)
        self._write(lambda journal: journal.append(write_entry(entry), summary))

    def _change(self, number: int, entries: list[Entry], after: Position) -> view.Json:
        """Replace the entries from `number` on, in memory, and return the new summary. A failure changes nothing."""
        last = entries[-1] if entries else self.entries[number - 1]
        summary = _summary(after, number + len(entries) - 1, last)
        self.entries[number:] = entries
        self.history.pos = after
        return summary

    def _write(self, change: Callable[[Journal], object]) -> None:
        try:
            if self.journal:
                change(self.journal)
            self.save_error = None
        except SaveError as error:
            self.save_error = error

    def _undo(self) -> Reply:
        if len(self.entries) <= self._floor:
            raise Refusal("There is nothing to undo.", "corrections")
        last = self.entries[-1]
        summary = self._change(len(self.entries) - 1, [], self.history.sound_position_before(len(self.entries) - 1))
        self._undone.append(last)
        self._write(lambda journal: journal.truncate(len(self.entries), summary))
        return _told(f"Undone: {last.line}")

    def _redo(self) -> Reply:
        if not self._undone:
            raise Refusal("There is nothing to redo.", "corrections")
        entry = self._undone[-1]
        self._append(entry, Position(evolve(self.pos.game, entry.events), self.history.book))
        self._undone.pop()
        return _told(f"Redone: {entry.line}", *entry.said)

    def amendment(self, text: str, *, renaming: bool = False) -> Amendment:
        """What `amend TEXT` would do. With `renaming`, later lines follow a token or card that is now another."""
        number, line = amending.read_request(text, range(self._floor, len(self.entries)))
        return amending.replay(self.history, number, line, renaming=renaming)

    def amend(self, amendment: Amendment) -> Reply:
        """Carry out an amendment, keeping the version before it in a file beside the save."""
        later = counted(len(self.entries) - amendment.number - 1, "later entry", "later entries")
        summary = self._change(amendment.number, amendment.entries, amendment.after)
        self._undone.clear()
        kept: list[Path] = []
        tables = [write_entry(entry) for entry in amendment.entries]
        self._write(lambda journal: kept.append(journal.replace_from(amendment.number, tables, summary)))
        return _told(
            f"Entry {amendment.number} is amended, and {later} replayed.",
            *(amendment.changes or ["The game stands as it did."]),
            *(f"The version before is kept as {path.name}." for path in kept),
        )

    def _start_file(self, path: Path) -> None:
        header = history.header_of(self.history.setup, self.pos.catalog)
        summary = _summary(self.pos, len(self.entries) - 1, self.entries[-1])
        self.journal = Journal.create(path, KIND, header, map(write_entry, self.entries), summary)

    def _save_line(self, name: str) -> Reply:
        if not name or not name.isprintable() or self.pos.lone or self._floor > 1:
            raise Refusal(
                "Every line of a game is saved as it is played. `save FILE` goes on in a new file.", "notation"
            )
        try:
            path = Path(name.strip("\"'")).expanduser()
            if self.journal:
                self.journal.save_as(path)
            else:
                self._start_file(path)
        except (StorageError, RuntimeError) as error:
            raise Refusal(str(error)) from None
        self.save_error = None
        return _told(f"The game is now saved as {path}.")

    def rehearsal(self) -> "Table":
        """A copy to try things on. It saves nothing, and cannot be undone past this point.

        It has another seed, so that what the app draws in it gives nothing away.
        """
        setup = self.history.setup.model_copy(update={"seed": ~self.history.setup.seed})
        pos = Position(replace(self.pos.game, setup=setup), self.history.book)
        table = Table(replace(self.history, setup=setup, entries=list(self.entries), pos=pos))
        table._floor = len(self.entries)
        return table

    def keep(self, rehearsal: "Table") -> Reply:
        """Play a rehearsal's lines in this game, as far as its draws are the real ones."""
        said: list[Said] = []
        tried = rehearsal.entries[len(self.entries) :]
        for index, entry in enumerate(tried, 1):
            reply = self.submit(entry.line)
            said += reply.said
            if not reply.ok or (self.entries[-1].draws != entry.draws and index < len(tried)):
                return Reply(
                    (*said, Said("The real draw differs from the rehearsed one, so play on from here.", "draws"))
                )
        return Reply((*said, Said("The rehearsal is kept.")))
