"""Finding a card, token or tile by anything that is printed on it, and the fewest keys that find each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache, lru_cache

from tracker.guide.menu import Clues, Item
from tracker.notation import names


class Fit(IntEnum):
    """How well typed text fits a thing, from the best."""

    WHOLE = 0
    START = 1
    INITIALS = 2
    WORDS = 3
    FIGURES_IN_ORDER = 4
    CLUES = 5


@lru_cache(maxsize=4096)
def _terms(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+|\d+", names.normal(text)))


def _starts_one(term: str, words: Sequence[str]) -> bool:
    """Part of a number is no match: 1 never means tile 10."""
    return term in words if term.isdecimal() else any(word.startswith(term) for word in words)


def _fit_of_clues(terms: Sequence[str], words: Sequence[str], clues: Clues) -> Fit | None:
    """A number goes with the word before it, as in "armor 4", or else stands for any figure not yet used."""
    left, bare = list(terms), []
    while left:
        term = left.pop(0)
        labelled = [value for label, value in clues.figures if label.startswith(term)]
        if term.isdecimal():
            bare.append(term)
        elif labelled and left and left[0].isdecimal():
            if left.pop(0) not in labelled:
                return None
        elif not labelled and not _starts_one(term, (*words, *clues.words)):
            return None
    values = [value for _, value in clues.figures]
    if Counter(bare) - Counter(values):
        return None
    return Fit.FIGURES_IN_ORDER if bare and bare == values[: len(bare)] else Fit.CLUES


def fit(item: Item, typed: str) -> Fit | None:
    terms, words = _terms(typed), _terms(item.label)
    run, name = "".join(terms), "".join(words)
    if run in (name, "".join(_terms(item.code)), item.clues.number):
        return Fit.WHOLE
    if name.startswith(run) and not run[-1:].isdecimal():
        return Fit.START
    if len(run) > 1 and "".join(word[0] for word in words).startswith(run) and run.isalpha():
        return Fit.INITIALS
    if all(_starts_one(term, words) for term in terms):
        return Fit.WORDS
    return _fit_of_clues(terms, words, item.clues)


def found(items: Sequence[Item], typed: str) -> list[Item]:
    """The items that the text fits, the best first."""
    if not _terms(typed):
        return list(items)
    fits = [(how, item) for item in items if (how := fit(item, typed)) is not None]
    return [item for _, item in sorted(fits, key=lambda pair: pair[0])]


def _spellings(item: Item) -> Iterator[str]:
    """What a player might type for it, the most natural first."""
    if item.clues.number:
        yield item.clues.number
        return
    words = _terms(item.label)
    for whole in ("".join(words), "".join(word[0] for word in words), *words[1:]):
        yield from (whole[:length] for length in range(1, len(whole) + 1))
    if item.clues.printed:
        yield from (value for _, value in item.clues.figures[:1])


def marked(items: Sequence[Item], typed: str = "") -> list[Item]:
    """As `found`, each with the fewest `keys` that, after what is typed, bring it to the top of the list."""
    listed, begun = found(items, typed), typed.lstrip().lower()

    @cache
    def top(text: str) -> Item | None:
        return next(iter(found(listed if begun.isalpha() else items, text)), None)

    def keys(item: Item) -> str:
        longer = (text for text in sorted(_spellings(item), key=len) if text.startswith(begun) and text != begun)
        return next((text.removeprefix(begun) for text in longer if top(text) is item), "")

    return [item if begun and not index else replace(item, keys=keys(item)) for index, item in enumerate(listed)]
