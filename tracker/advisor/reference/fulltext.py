"""A full-text index of articles and their passages, in SQLite's FTS5: its stemmer finds, and its BM25 ranks."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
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
_TEXT, _SUBJECT, _PAIR, _ECHO = 0.22, 0.4, 0.17, 0.11
"""The weights of a score's BM25 parts. They and the next are fitted to some 2,000 questions."""
_TITLE, _KEYWORD, _HELD, _BREADTH, _SHARE, _NAME_SHARE, _FILLER_SHARE = 1.0, 0.6, 0.9, 0.5, 1.2, 6.2, 3.5
_DOUBT = 2
"""Added to a term's uses, so that a word that is used once does not belong wholly to that article."""
_LEAD_TERM, _LEAD_TEXT, _LEAD_ECHO, _OPENING, _PARAGRAPH = 1.2, 0.3, 0.2, 0.8, 0.45
"""The weights by which an article's lead is picked, fitted to the data's own questions."""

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


@dataclass(frozen=True, slots=True)
class _Trace:
    """The articles whose `names` have a term, the passages that it finds, and those whose own `text` has it."""

    names: Container[int]
    held: Container[int]
    text: Mapping[int, list[float]]


class FullText:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.vocabulary: set[str] = set()
        self._entries = entries
        self._passages: list[Passage] = []
        self._rows: list[range] = []
        self._owners: list[int] = []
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
        self._owners += [number] * len(rows)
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

    def _lead(self, number: int, traces: Iterable[_Trace], echoes: Mapping[int, float]) -> Passage:
        """The passage that best fits what is asked about the article.

        All of an article is about what its name says, so those terms pick no passage, and "what is X" gets the opening.
        """
        rows, paragraphs = self._rows[number], len(self._entries[number].article.paragraphs)
        telling = [trace for trace in traces if number not in trace.names]

        def fit(row: int) -> float:
            return (
                sum(_LEAD_TERM * (row in one.held) + _LEAD_TEXT * sum(one.text.get(row, ())) for one in telling)
                + _LEAD_ECHO * echoes.get(row, 0)
                + _OPENING * (row == rows.start)
                + _PARAGRAPH * (row < rows.start + paragraphs)
            )

        return self._passages[max(rows, key=fit)]

    def _trace(self, term: Term) -> _Trace:
        return _Trace(
            names=self._matches("articles", "names", [term]),
            held=self._matches("passages", "names text asked", [term]),
            text=self._matches("passages", "text", [term]),
        )

    def _shares(self, term: Term) -> dict[int, float]:
        """Each article's part of all a term's uses: "assassin" belongs to one article, and "damage" to many."""
        asked = (self._answers[row] for row in self._matches("questions", "asked", [term]))
        uses = Counter(self._owners[row] for row in (*self._matches("passages", "text", [term]), *asked))
        total = uses.total() + _DOUBT
        return {number: count / total for number, count in uses.items()}

    def hits(self, terms: Sequence[Term], fillers: Sequence[Term], pairs: Sequence[Term]) -> list[Hit]:
        """The articles with any term. The fillers and the pairs of words only help to rank them: "who goes first".

        A term that is some article's name or keyword is a subject, and weighs more than a word that is merely rare.
        """
        subjects = self._matches("articles", _EVERYWHERE, (one for one in terms if self.knows(one, "names keywords")))
        keywords = self._matches("articles", "keywords", terms)
        paired = self._matches("articles", _EVERYWHERE, pairs)
        traces = [self._trace(term) for term in terms]
        belonging: defaultdict[int, float] = defaultdict(float)
        for term, trace in zip(terms, traces, strict=True):
            for number, share in self._shares(term).items():
                belonging[number] += share * (_NAME_SHARE if number in trace.names else _SHARE)
        for filler in fillers:
            for number, share in self._shares(filler).items():
                belonging[number] += share * _FILLER_SHARE
        echoes = self._echoes([*terms, *fillers, *pairs])
        found = []
        for number, scores in self._matches("articles", _EVERYWHERE, terms).items():
            rows = self._rows[number]
            most = max((sum(row in one.held for one in traces) for row in rows), default=0)
            titled = any(number in one.names for one in traces)
            score = (
                _TEXT * sum(scores)
                + _SUBJECT * sum(subjects[number])
                + _PAIR * sum(paired[number])
                + _ECHO * max((echoes[row] for row in rows), default=0)
                + _TITLE * titled
                + _KEYWORD * len(keywords[number])
                + _HELD * most
                + _BREADTH * log1p(len(rows))
                + belonging[number]
            )
            lead = self._lead(number, traces, echoes) if most else None
            found.append(Hit(self._entries[number], score, lead, most, titled))
        return found
