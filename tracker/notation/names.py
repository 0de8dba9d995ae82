"""Find what a typed name means among the things that fit its place."""

import difflib
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from tracker.notation.lines import NotationError
from tracker.wording import either

Names = Mapping[str, str]
"""Ids, each with the name that players see."""

_SYNONYMS = {"grey": "gray", "purple": "violet", "armour": "armor"}
_KEYWORD = re.compile(r"[,+:]| (?:against|as|at|block|for|on|to|with) ")
_COPY = re.compile(r"(.+?)\s*\.\s*([0-9]{1,2})")


@lru_cache(maxsize=4096)
def normal(text: str) -> str:
    """A name with case, spacing and punctuation ironed out."""
    words = re.findall(r"[^\W_]+(?:\.[^\W_]+)?|\?", re.sub("['’`]", "", text.lower()))
    return "-".join(_SYNONYMS.get(word, word) for word in words).replace("cold-fire", "coldfire")


def plain(ids: Iterable[str]) -> dict[str, str]:
    """Ids that are their own names."""
    return {key: key for key in ids}


def with_ids(text: str, names: Names) -> str:
    """The text with ids for the names that hold a keyword, so that "Orcs with Dogs" stays one name."""
    for key, name in sorted(names.items(), key=lambda pair: -len(pair[1])):
        if (name := name.lower()) in text and _KEYWORD.search(f" {name} "):
            text = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", key, text)
    return text


def exact(text: str, names: Names) -> list[str]:
    typed = normal(text)
    return [typed] if typed in names else [key for key, name in names.items() if typed in (normal(name), normal(key))]


def partial(text: str, names: Names) -> list[str]:
    """The ids with a word that starts with the text; several typed words must start words in a row."""
    typed = normal(text)
    if not typed:
        return []
    pattern = re.compile("(^|-)" + "[^-]*-".join(map(re.escape, typed.split("-"))))
    return [key for key, name in names.items() if pattern.search(normal(key)) or pattern.search(normal(name))]


def fits(text: str, names: Names) -> list[str]:
    return exact(text, names) or partial(text, names)


def find(text: str, names: Names, what: str) -> str:
    """The one id that the text means. `what` is the kind of thing, with its article: "a unit in the offer"."""
    found = fits(text, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise NotationError(f"`{text}` could be {either(found)}. Type more of the name.")
    if not normal(text):
        raise NotationError(f"Name {what}." + suggest(text, names))
    raise NotationError(f"`{text}` is not {what}." + suggest(text, names))


def find_among(text: str, likely: Names, possible: Names, what: str) -> str:
    """As `find`, where part of a likely name beats part of a merely possible one."""
    everything = {**possible, **likely}
    return find(text, likely if not exact(text, everything) and partial(text, likely) else everything, what)


def suggest(text: str, names: Iterable[str]) -> str:
    ids = list(names)
    if nearest := difflib.get_close_matches(normal(text)[:60], ids, 3, 0.6):
        return f" Did you mean {either(nearest)}?"
    return f" It can be {either(ids)}." if 0 < len(ids) <= 8 else ""


def find_copy(text: str, names: Names, what: str) -> str:
    """As `find`, among handles that tell equal things apart: `prowlers` and `prowlers.2`."""
    copy = _COPY.fullmatch(text)
    firsts = {handle.partition(".")[0]: name for handle, name in reversed(list(names.items()))}
    first = find(copy[1] if copy else text, firsts, what)
    handle = first if not copy or int(copy[2]) == 1 else f"{first}.{int(copy[2])}"
    if handle not in names:
        raise NotationError(f"`{text}` is not {what}. It can be {either(list(names))}.")
    return handle


def handles(ids: Iterable[str]) -> list[str]:
    """A handle for each id in turn: the second of two equal ones gets `.2`."""
    seen: dict[str, int] = {}
    result = []
    for key in ids:
        seen[key] = seen.get(key, 0) + 1
        result.append(key if seen[key] == 1 else f"{key}.{seen[key]}")
    return result
