"""A full-text index of articles and their passages, in SQLite's FTS5: its stemmer finds, and its BM25 ranks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log1p
from typing import TYPE_CHECKING

from tracker.advisor.reference.articles import Entry, Passage
from tracker.notation.names import normal

if TYPE_CHECKING:
    from sqlite3 import Connection

_LEFT_OUT = ("a", "an", "the", "my", "your")
"""So that "flip my tile" is the phrase "flip a tile"."""

_COLUMNS = "names, keywords, text, asked"
_EVERYWHERE = _COLUMNS.replace(",", "")
_BM25 = {"articles": "bm25(articles, 8, 4, 1, 1)", "passages": "bm25(passages, 2, 0.5, 1, 1)", "questions": "rank"}
_SYNONYM = 0.8
"""What the rules' word counts for, beside the one that was typed."""
_TEXT, _SUBJECT, _TITLE, _ECHO, _HELD, _BREADTH = 0.55, 0.7, 1.8, 0.33, 0.7, 1.3
"""The weights of a score's parts, fitted to some 400 questions."""

Term = tuple[str, ...]
"""One thing that a question speaks of: the player's word, and the rules' words for it. Each is `plain`."""


def plain(*texts: str) -> str:
    """Only letters, digits and spaces are left, so no text can be read as the syntax of a query."""
    return " ".join(word for word in re.findall(r"[^\W_]+", normal(" ".join(texts))) if word not in _LEFT_OUT)


def any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(f'"{phrase}"' for phrase in dict.fromkeys(phrases))


def database(**tables: str) -> "Connection":
    """Stemmed tables in memory, each given by its columns."""
    import sqlite3  # here, so that the app does not load it to start

    db = sqlite3.connect(":memory:", check_same_thread=False)
    for name, columns in tables.items():
        db.execute(f"CREATE VIRTUAL TABLE {name} USING fts5({columns}, tokenize = porter)")
    return db


@dataclass(frozen=True, slots=True)
class Hit:
    """`lead` is its best passage, and `terms` the most that any passage has. `titled`: one is in its name."""

    entry: Entry
    score: float
    lead: Passage | None
    terms: int
    titled: bool


class FullText:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.vocabulary: set[str] = set()
        self._entries = entries
        self._passages: list[Passage] = []
        self._rows: list[range] = []
        self._answers: list[int] = []
        self._db = database(articles=_COLUMNS, passages=_COLUMNS, questions="asked")
        for number, entry in enumerate(entries):
            self._add(number, entry)

    def _add(self, number: int, entry: Entry) -> None:
        names, keywords = plain(*entry.names), plain(*entry.keywords)
        texts = [plain(passage.text) for passage in entry.article.passages]
        asked = [plain(*entry.asked.get(passage.text, ())) for passage in entry.article.passages]
        whole = " ".join([plain(entry.article.facts), *texts])
        self.vocabulary.update(f"{names} {keywords} {whole}".split(), *map(str.split, asked))
        self._db.execute(
            f"INSERT INTO articles (rowid, {_COLUMNS}) VALUES (?, ?, ?, ?, ?)",
            (number, names, keywords, whole, " ".join(asked)),
        )
        rows = range(len(self._passages), len(self._passages) + len(texts))
        self._rows.append(rows)
        self._db.executemany(
            f"INSERT INTO passages (rowid, {_COLUMNS}) VALUES (?, ?, ?, ?, ?)",
            [(row, names, keywords, *both) for row, *both in zip(rows, texts, asked, strict=True)],
        )
        self._passages += entry.article.passages
        for row, passage in zip(rows, entry.article.passages, strict=True):
            for one in entry.asked.get(passage.text, ()):
                self._db.execute("INSERT INTO questions (rowid, asked) VALUES (?, ?)", (len(self._answers), plain(one)))
                self._answers.append(row)

    def _scores(self, table: str, columns: str, phrase: str) -> list[tuple[int, float]]:
        query = f"{{{columns}}}: {any_of([phrase])}"
        return self._db.execute(
            f"SELECT rowid, -{_BM25[table]} FROM {table} WHERE {table} MATCH ?", (query,)
        ).fetchall()

    def _matches(self, table: str, columns: str, terms: Iterable[Term]) -> defaultdict[int, list[float]]:
        """By row, a score for each term that it has. A term counts once, by the best of its words."""
        found: defaultdict[int, list[float]] = defaultdict(list)
        for term in terms:
            best: dict[int, float] = {}
            for word in term:
                for row, score in self._scores(table, columns, word):
                    best[row] = max(best.get(row, 0), score * (1 if word == term[0] else _SYNONYM))
            for row, score in best.items():
                found[row].append(score)
        return found

    def knows(self, term: Term, columns: str = _EVERYWHERE) -> bool:
        return any(self._scores("articles", columns, word) for word in term)

    def _echoes(self, terms: Iterable[Term]) -> defaultdict[int, float]:
        """By passage, the score of the likest question that it is known to answer."""
        best: defaultdict[int, float] = defaultdict(float)
        for row, scores in self._matches("questions", "asked", terms).items():
            passage = self._answers[row]
            best[passage] = max(best[passage], sum(scores))
        return best

    def hits(self, terms: Sequence[Term], fillers: Sequence[Term]) -> list[Hit]:
        """The articles with any term. `fillers` count only towards the likeness of questions: "who goes first".

        A term that is some article's name or keyword is a subject, and weighs more than a word that is merely rare.
        """
        subjects = self._matches("articles", _EVERYWHERE, (one for one in terms if self.knows(one, "names keywords")))
        titled = self._matches("articles", "names", terms)
        held = self._matches("passages", "names text asked", terms)
        echoes = self._echoes([*terms, *fillers])
        found = []
        for number, scores in self._matches("articles", _EVERYWHERE, terms).items():
            rows = self._rows[number]
            most = max((len(held[row]) for row in rows), default=0)
            score = (
                _TEXT * sum(scores)
                + _SUBJECT * sum(subjects[number])
                + _TITLE * (number in titled)
                + _ECHO * max((echoes[row] for row in rows), default=0)
                + _HELD * most
                + _BREADTH * log1p(len(rows))
            )
            fits = {row: len(held[row]) + sum(held[row]) + _ECHO * echoes[row] for row in rows if held[row]}
            lead = self._passages[max(fits, key=fits.__getitem__)] if fits else None
            found.append(Hit(self._entries[number], score, lead, most, number in titled))
        return found
