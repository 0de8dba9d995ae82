"""Answering a question in a player's words: what it speaks of, and which articles come first."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise

from tracker.advisor.reference.articles import Entry
from tracker.advisor.reference.fulltext import FullText, Hit, Term, any_of, database, plain
from tracker.advisor.reference.texts import wording

_MOST_WORDS, _LONGEST_SAYING = 40, 4
_SHORTEST_TYPO, _TYPO_LIKENESS = 5, 0.8
_RULES = ("topic", "site", "terrain")
_KIND_WORDS = ("card", "spell", "skill", "unit", "tactic")


class QuestionIndex:
    """The rules and the components are indexed apart: among so many cards, BM25 would take "block" for a filler."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        rules = [entry for entry in entries if entry.article.kind in _RULES]
        self._rules = FullText(rules)
        self._components = FullText([entry for entry in entries if entry.article.kind not in _RULES])
        self._sayings = [(plain(said), plain(word)) for word, many in wording().synonyms.items() for said in many]
        self._db = database(sayings="saying")
        self._db.executemany(
            "INSERT INTO sayings (rowid, saying) VALUES (?, ?)", enumerate(said for said, _ in self._sayings)
        )
        said = {word for saying, _ in self._sayings for word in saying.split()}
        self._vocabulary = said | self._rules.vocabulary | self._components.vocabulary
        texts = (text for one in rules for text in (*one.names, *one.keywords, *one.article.paragraphs))
        self._everyday = said.union(plain(*texts).split())

    def answers(self, question: str) -> list[Hit]:
        """The components that the question names, then the rules, then the other components. Nonsense has none."""
        typed = plain(question).split()[:_MOST_WORDS]
        words = [self._respelt(word) for word in typed]
        terms = list(dict.fromkeys(self._terms(words)))
        known = [term for term in terms if self._knows(term)]
        if not known:
            return []
        fillers: list[Term] = [(word,) for word in dict.fromkeys(words) if word in wording().fillers]
        pairs: list[Term] = [(" ".join(pair),) for pair in pairwise(words) if not wording().fillers.issuperset(pair)]
        rules = sorted(self._rules.hits(known, fillers, pairs), key=lambda hit: -hit.score)
        components = sorted(self._components.hits(known, fillers, pairs), key=lambda hit: (-hit.terms, -hit.score))
        named = [hit for hit in components if hit.titled and self._is_meant(hit.entry, words)]
        most = max(hit.terms for hit in rules + components)
        understood = {word for term in known for word in term[0].split()}
        unknown = sum(term not in known and term[0] not in understood for term in terms)
        subject = (
            any(hit.titled and hit.entry.article.kind == "topic" for hit in rules)
            or self._rules.knows(tuple(term[0] for term in known), "names")
            or self._rules.knows(tuple(understood.intersection(typed) - wording().fillers), "keywords")
        )
        if named or subject:
            fits = len(known) >= unknown
        else:
            fits = not unknown or (len(known) > unknown and most >= min(2, len(known)))
        return named + rules + components if fits else []

    def _is_meant(self, entry: Entry, words: list[str]) -> bool:
        """Whether the question has its name, in the singular or the plural, or what players call it.

        One everyday word of the rules, such as Swiftness, picks out its component only as in "the Swiftness card".
        """
        names = [plain(name) for name in entry.names]
        forms = {form for name in names for form in (name, name.removesuffix("s"), f"{name}s")} - self._everyday
        forms.update(f"{name} {kind}" for name in names for kind in _KIND_WORDS)
        forms |= {said for said, meaning in self._sayings if meaning in forms}
        return any(f" {form} " in f" {' '.join(words)} " for form in forms)

    def _knows(self, term: Term) -> bool:
        return self._rules.knows(term) or self._components.knows(term)

    def _meanings(self, phrase: str) -> list[str]:
        """The rules' words for what a player says, whatever its endings."""
        rows = self._db.execute("SELECT rowid FROM sayings WHERE sayings MATCH ?", (any_of([phrase]),))
        sayings = (self._sayings[row] for (row,) in rows)
        return [meaning for said, meaning in sayings if said.count(" ") == phrase.count(" ")]

    def _respelt(self, word: str) -> str:
        """A word that is nowhere to be found is taken for the known one that it nearly is."""
        if len(word) < _SHORTEST_TYPO or word in wording().fillers or self._knows((word, *self._meanings(word))):
            return word
        alike = (known for known in self._vocabulary if known[0] == word[0])
        return next(iter(get_close_matches(word, alike, 1, _TYPO_LIKENESS)), word)

    def _terms(self, words: list[str]) -> Iterator[Term]:
        """Every word that is no filler, and every run of words that players say for something."""
        for start, word in enumerate(words):
            if word not in wording().fillers:
                yield word, *self._meanings(word)
            for end in range(start + 2, min(start + _LONGEST_SAYING, len(words)) + 1):
                if meanings := self._meanings(" ".join(words[start:end])):
                    yield " ".join(words[start:end]), *meanings
