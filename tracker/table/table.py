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
from tracker.reports import hands, view
from tracker.rules import Decision, Position, Refusal, decide
from tracker.rules import setup as setting_up
from tracker.rules.combat import lone
from tracker.saves import elsewhere, formats, history
from tracker.saves.history import History
from tracker.saves.lineage import WhatIf
from tracker.storage import Journal, OtherGameError, SaveError, StorageError, limits, typed_path
from tracker.table import requests, steps
from tracker.table.amending import Amendment, Conflict
from tracker.table.replay import Replay
from tracker.table.requests import Kind, Request
from tracker.wording import counted, joined, noun_for

_OWN_WORDS = re.compile(r"(undo|redo|amend|insert|save|rule)\b\s*(.*)", re.IGNORECASE | re.DOTALL)
_NUMBERING = len("insert!? 123456789 ")
_FILE_NAME = re.compile(r"""\s*((?:& )?".*?"|(?:& )?'(?:[^']|'\\'')*'|(?:\\[#; ]|[^#;])*)(.*)""", re.DOTALL)
_CHANGING_THE_PAST: tuple[Kind, ...] = ("amend", "insert", "undo")
TABLE_VERBS = {
    "undo [turn | HERO]": "take back the last line; the turn, as far as its last reveal; or one hero's last step",
    "redo": "play again what was just undone",
    "amend N LINE | delete": "replace or delete entry N, and replay the later ones",
    "amend? N LINE": "show what that amendment would change",
    "amend! N LINE": "amend, and drop the later entries that would be refused",
    "insert N LINE": "put a forgotten step or a note before entry N",
    "insert? N LINE": "show what that would change",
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


@dataclass(frozen=True, slots=True)
class _Undone:
    """`redo` puts `entries` in place of the last `kept` ones. Of them, `taken` were taken back."""

    entries: list[Entry]
    taken: list[Entry]
    kept: int = 0


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _summary(pos: Position, number: int, last: Entry) -> view.Json:
    return view.summary(pos) | {"entries": number, "played": last.time}


def _told(*sentences: str) -> Reply:
    return Reply(tuple(map(Said, sentences)))


def _has_words(text: str) -> bool:
    return bool(text.partition("#")[0].strip(" !;"))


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
        self._undone = [_Undone([entry], [entry]) for entry in undone]
        self._floor = 1
        self._notes: list[int] = []
        """The entries that have just been inserted as notes. `undo` takes them back before any step."""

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
    def written(cls, story: History, path: Path) -> Self:
        """That game, in a file that must not exist yet."""
        table = cls(story)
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

    @property
    def next_undone(self) -> int:
        """The entry that `undo` would take back."""
        return self._notes[-1] if self._notes else len(self.entries) - 1

    def submit(self, line: str) -> Reply:
        """Play a line. It is on disk before this returns, or `unsaved` says why not.

        A refusal is in the reply. Any exception is a bug, and leaves the game as it was.
        """
        try:
            if len(line) > limits.LINE + _NUMBERING:
                raise Refusal(f"That line is longer than {limits.LINE} characters.", "notation")
            if request := self.request(line):
                return self._change_the_past(request)
            own = _OWN_WORDS.fullmatch(line.strip())
            return self._own_line(own[1].lower(), own[2]) if own else self._play(line)
        except Refusal as refusal:
            return Reply(refusal=refusal)

    def _play(self, line: str) -> Reply:
        decision = decide(self.pos, line)
        if decision.events:
            self._undone.clear()
            entry = history.entry_of(line, decision, _now())
            if self.pos.over and entry.is_a_note:  # words that are added afterwards leave the game's date as it is
                entry = replace(entry, time=self.entries[-1].time)
            self._append(entry, decision.after)
        return Reply(tuple(event for event in decision.events if isinstance(event, Said)))

    def _own_line(self, word: str, rest: str) -> Reply:
        if word == "rule":
            return self._look_up(rest.partition("#")[0].strip())
        if word == "save":
            return self._save_line(rest)
        if _has_words(rest):
            raise Refusal(f"`{word}` needs a line of its own.", "notation")
        return self._undo() if word == "undo" else self._redo()

    def _look_up(self, words: str) -> Reply:
        found = (
            reference.search(self.pos.catalog, words, None if self.pos.lone else self.pos.setup.sets) if words else []
        )
        if not found:
            raise Refusal(
                "No rule, card, unit, token or site fits that. Try other words, as in `rule summon`.", "notation"
            )
        others = [f"See also: {', '.join(article.title for article in found[1:6])}."] if len(found) > 1 else []
        first = found[0]
        lines = list(filter(None, first.led_by(first.lead, rulings=first.lead is None).splitlines()))
        if first.lead and any(one != first.lead for one in first.rulings):
            lines.append(f"`rule {first.id}` has all its rulings.")
        return _told(f"{first.title}: {first.facts}.", *lines, *others)

    def _append(self, entry: Entry, after: Position) -> None:
        summary = self._change(len(self.entries), [entry], after)
        self._write(lambda journal: journal.append(write_entry(entry), summary))

    def _change(self, number: int, entries: list[Entry], after: Position) -> view.Json:
        """Replace the entries from `number` on, in memory, and return the new summary. A failure changes nothing."""
        last = entries[-1] if entries else self.entries[number - 1]
        summary = _summary(after, number + len(entries) - 1, last)
        if self.journal:
            self.journal.raise_format(formats.needed(entries))
        self.entries[number:] = entries
        self.history.pos = after
        self._notes = []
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
        number, notes = self.next_undone, self._notes[:-1]
        (taken, *later), whose = self.entries[number:], self._whose(number)
        self._rewrite(number, later, self.pos if self._notes else self.history.sound_position_before(number))
        self._undone.append(_Undone([taken, *later], [taken], len(later)))
        self._notes = notes
        return _told(f"Undone: {hands.veiled_line(self.pos, taken.line)}", *whose)

    def _whose(self, number: int) -> list[str]:
        hero = steps.owner(self.history, number)
        return [f"That was {self.pos.name_of(hero)}'s step."] if hero and not self.pos.lone else []

    def _redo(self) -> Reply:
        if not self._undone:
            raise Refusal("There is nothing to redo.", "corrections")
        undone = self._undone[-1]
        number = len(self.entries) - undone.kept
        before = self.history.position_at(number - 1) if undone.kept else self.pos
        after = evolve(before.game, (event for entry in undone.entries for event in entry.events))
        self._rewrite(number, undone.entries, Position(after, self.history.book))
        self._undone.pop()
        shown = (hands.veiled(self.pos, entry) for entry in undone.taken)
        return _told(*(said for entry in shown for said in (f"Redone: {entry.line}", *entry.said)))

    def _rewrite(self, number: int, entries: list[Entry], after: Position) -> None:
        summary = self._change(number, entries, after)
        self._write(lambda journal: journal.truncate(number, summary, map(write_entry, entries)))

    def request(self, line: str) -> Request | None:
        """The change to the past that a line asks for, if it does. A bare `undo` is none. It may raise a Refusal."""
        own = _OWN_WORDS.fullmatch(line.strip())
        kind = next((kind for kind in _CHANGING_THE_PAST if own and own[1].lower() == kind), None)
        if own is None or kind is None or (kind == "undo" and not _has_words(own[2])):
            return None
        return requests.read(self.history, kind, own[2], self._floor)

    def amendment(self, text: str, *, renaming: bool = False) -> Amendment:
        """What `amend TEXT` would do. With `renaming`, later lines follow a token or card that is now another."""
        return self._work_out(replace(requests.read(self.history, "amend", text, self._floor), renaming=renaming))

    def _work_out(self, request: Request) -> Amendment:
        outcome = Replay(self.history, request).run()
        if isinstance(outcome, Conflict):
            raise outcome
        return outcome

    def _change_the_past(self, request: Request) -> Reply:
        amendment = self._work_out(request)
        if not request.previewing:
            return self.amend(amendment)
        return _told(
            "Nothing is changed yet. Without the `?`, this would be different:",
            *map(str, amendment.adjustments),
            *(amendment.changes or ["The game would stand as it does."]),
        )

    def amend(self, amendment: Amendment) -> Reply:
        """Carry out a change to the past. Except for a note or an undo, the old version is kept beside the save."""
        request = amendment.request
        if request.kind == "undo":
            return self._take_back(amendment)
        later = counted(len(self.entries) - request.number - len(request.removed), "later entry", "later entries")
        notes = self._notes
        summary = self._change(amendment.number, amendment.entries, amendment.after)
        self._undone.clear()
        if request.is_a_note:
            self._notes = [*notes, request.number]
            self._write(lambda journal: journal.insert(request.number, write_entry(amendment.entries[0]), summary))
            return _told(f"The note is now entry {request.number}.")
        kept: list[Path] = []
        tables = [write_entry(entry) for entry in amendment.entries]
        self._write(lambda journal: kept.append(journal.replace_from(amendment.number, tables, summary)))
        return _told(
            f"Entry {request.number} is {'amended' if request.removed else 'inserted'}, and {later} replayed.",
            *map(str, amendment.adjustments),
            *(amendment.changes or ["The game stands as it did."]),
            *(f"The version before is kept as {path.name}." for path in kept),
        )

    def _take_back(self, amendment: Amendment) -> Reply:
        removed = amendment.request.removed
        undone = _Undone(
            self.entries[removed[0] :], [self.entries[number] for number in removed], len(amendment.entries)
        )
        owners = dict.fromkeys(self.pos.name_of(steps.owner(self.history, number)) + "'s" for number in removed)
        self._rewrite(amendment.number, amendment.entries, amendment.after)
        self._undone.append(undone)
        return _told(
            *(f"Undone: {hands.veiled_line(self.pos, entry.line)}" for entry in reversed(undone.taken)),
            f"{'That was' if len(removed) == 1 else 'Those were'} {joined(owners)} {noun_for(len(removed), 'step')}.",
            *map(str, amendment.adjustments),
        )

    def _start_file(self, path: Path) -> None:
        header = history.header_of(self.history.setup, self.pos.catalog) | self.history.lineage.tables
        summary = _summary(self.pos, len(self.entries) - 1, self.entries[-1])
        kind = replace(KIND, format=formats.needed(self.entries, self.pos.catalog.own))
        self.journal = Journal.create(path, kind, header, map(write_entry, self.entries), summary)

    def _save_line(self, text: str) -> Reply:
        [(name, rest)] = _FILE_NAME.findall(text)[:1]
        if _has_words(rest):
            raise Refusal("`save` needs a line of its own. Put a name that holds `;` or `#` in quotes.", "notation")
        if not name.strip(" \"'") or not name.isprintable() or self.pos.lone or self._floor > 1:
            raise Refusal(
                "Every line of a game is saved as it is played. `save FILE` goes on in a new file.", "notation"
            )
        try:
            path = typed_path(name.strip())
            if self.journal:
                self.journal.save_as(path)
            else:
                self._start_file(path)
        except StorageError as error:
            raise Refusal(str(error)) from None
        self.save_error = None
        elsewhere.remember(path)
        return _told(f"The game is now saved as {path.absolute()}.")

    def rehearsal(self) -> "Table":
        """A copy to try things on. It saves nothing, and cannot be undone past this point.

        It has another seed, so that what the app draws in it gives nothing away.
        """
        setup = self.history.setup.model_copy(update={"seed": ~self.history.setup.seed})
        pos = Position(replace(self.pos.game, setup=setup), self.history.book)
        table = Table(replace(self.history, setup=setup, entries=list(self.entries), pos=pos))
        table._floor = len(self.entries)
        return table

    def what_if(self, number: int, path: Path) -> "Table":
        """A game of its own in a new file, which goes on from this one as it stood after that entry."""
        story = self.history
        lineage = replace(story.lineage, what_if=WhatIf(number, datetime.now(UTC)))
        pos = story.sound_position_before(number + 1)
        return Table.written(History(story.setup, story.book, self.entries[: number + 1], pos, [], lineage), path)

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
