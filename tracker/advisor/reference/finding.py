"""Finding articles: by a name, by a question in a player's words, and by the starts of their words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from tracker.advisor.reference.articles import Article, Entry, article, entries
from tracker.advisor.reference.questions import QuestionIndex
from tracker.advisor.reference.texts import topics
from tracker.catalog import Catalog
from tracker.catalog.base import SETS
from tracker.notation.names import normal


def _ironed(text: str) -> str:
    return f"-{normal(text)}"


@dataclass(frozen=True, slots=True)
class _Spelt:
    """An article's words ironed out, each led by a hyphen so that `-sum` finds the start of a word."""

    entry: Entry
    names: tuple[str, ...]
    keywords: tuple[str, ...]
    facts: str
    everything: str

    def closeness(self, typed: str, words: list[str]) -> int | None:
        """How nearly the text names this article. Lower is better, and None is not at all."""
        tests = (
            typed in self.names,
            any(name.startswith(typed) for name in self.names),
            typed in self.keywords,
            any(all(word in name for word in words) for name in self.names),
            any(typed in keyword for keyword in self.keywords),
            typed in self.facts,
        )
        return tests.index(True) if any(tests) else None


def _spelt(entry: Entry) -> _Spelt:
    one = entry.article
    names, keywords = tuple(map(_ironed, (*entry.names, one.id))), tuple(map(_ironed, entry.keywords))
    facts = _ironed(one.facts)
    return _Spelt(
        entry, names, keywords, facts, " ".join((*names, *keywords, facts, _ironed(f"{one.text} {one.kind}")))
    )


@lru_cache(maxsize=2)
def _index(catalog: Catalog) -> tuple[list[_Spelt], QuestionIndex]:
    everything = list(entries(catalog))
    return list(map(_spelt, everything)), QuestionIndex(everything)


def search(catalog: Catalog, text: str, sets: Iterable[str] | None = None) -> list[Article]:
    """The articles that the text names, then those that answer it, then those in which each typed word starts a word.

    An article that answers has the passage that does so as its `lead`. With nothing typed these are the rule topics.
    With `sets`, the articles of other sets are left out.
    """
    boxes = set(SETS) if sets is None else {"base", *sets}
    if not normal(text):
        return [article(catalog, "topic", key) for key, topic in topics().items() if topic.set in boxes]
    spelt, questions = _index(catalog)
    typed = _ironed(text.replace("?", " ").strip() or text)
    words = [f"-{word}" for word in typed[1:].split("-")]
    holding = [one for one in spelt if one.entry.set in boxes and all(word in one.everything for word in words)]
    named = [(rank, one.entry.article) for one in holding if (rank := one.closeness(typed, words)) is not None]
    found: dict[tuple[str, str], Article] = {}
    for one in (
        *(one for _, one in sorted(named, key=lambda pair: pair[0])),
        *(replace(hit.entry.article, lead=hit.lead) for hit in questions.answers(text) if hit.entry.set in boxes),
        *(one.entry.article for one in sorted(holding, key=lambda one: typed not in one.everything)),
    ):
        found.setdefault((one.kind, one.id), one)
    return list(found.values())
