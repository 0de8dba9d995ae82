"""A full-text index of articles and their passages, in SQLite's FTS5: its stemmer finds, and its BM25 ranks."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tracker.advisor.reference.articles import Entry, Passage
from tracker.notation.names import normal

if TYPE_CHECKING:
    from sqlite3 import Connection

_LEFT_OUT = ("a", "an", "the", "my", "your")
"""So that "flip my tile" is the phrase "flip a tile"."""

_COLUMNS = "names, keywords, text, asked"
_ARTICLES = "SELECT rowid, -bm25(articles, 8, 4, 1, 1) FROM articles WHERE articles MATCH ?"
_PASSAGES = "SELECT article, rowid, -bm25(passages, 2, 0.5, 1, 2) FROM passages WHERE passages MATCH ?"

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
    """`lead` is the best passage with the most terms, and `terms` their number. `titled`: one is in its name."""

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
        self._db = database(articles=_COLUMNS, passages=f"{_COLUMNS}, article UNINDEXED")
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
        self._db.executemany(
            f"INSERT INTO passages (rowid, {_COLUMNS}, article) VALUES (?, ?, ?, ?, ?, ?)",
            [
                (row, names, keywords, *both, number)
                for row, both in enumerate(zip(texts, asked, strict=True), len(self._passages))
            ],
        )
        self._passages += entry.article.passages

    def _rows(self, table: str, columns: str, phrases: Iterable[str]) -> list[int]:
        query = f"{{{columns}}}: ({any_of(phrases)})"
        return [row for (row,) in self._db.execute(f"SELECT rowid FROM {table} WHERE {table} MATCH ?", (query,))]

    def knows(self, term: Term) -> bool:
        return bool(self._rows("articles", "names keywords text asked", term))

    def hits(self, terms: Sequence[Term], phrases: Sequence[str], turns: Sequence[str] = ()) -> list[Hit]:
        """The articles with any term. A score is the article's plus its best passage's. `phrases` add to it.

        So do `turns` of speech, such as "who goes", but only where a question of the passage has them.
        """
        words = [word for term in terms for word in term]
        query = any_of([*words, *phrases])
        spoken = f"{query} OR asked: ({any_of(turns)})" if turns else query
        held = Counter(row for term in terms for row in self._rows("passages", "names text asked", term))
        titled = self._rows("articles", "names", words)
        leads: dict[int, int] = {}
        best: dict[int, float] = {}
        scores: dict[int, float] = {}
        for number, row, score in self._db.execute(_PASSAGES, (spoken,)):
            best[number], scores[row] = max(best.get(number, 0), score), score
            leads[number] = max(leads.get(number, row), row, key=lambda one: (held[one], scores[one]))
        found = []
        for number, score in self._db.execute(_ARTICLES, (query,)):
            row = leads.get(number, -1)
            lead = self._passages[row] if held[row] else None
            found.append(Hit(self._entries[number], score + best.get(number, 0), lead, held[row], number in titled))
        return found
