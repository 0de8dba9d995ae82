"""The points of an attack or a block: `siege fire 3 + 2 + peasants`."""

import re
from dataclasses import dataclass

from tracker.catalog.base import Element, Reach
from tracker.notation.lines import NotationError, number
from tracker.notation.names import normal

_REACHES = (Reach.RANGED, Reach.SIEGE, Reach.MOVE)


@dataclass(frozen=True, slots=True)
class Points:
    """Attack, block or move points of one kind."""

    value: int
    element: Element = Element.PHYSICAL
    reach: Reach = Reach.PLAIN

    def __str__(self) -> str:
        element = "" if self.element == Element.PHYSICAL else self.element
        return " ".join(filter(None, (self.reach, element, str(self.value))))


def read_points(text: str) -> Points | None:
    """One term, or None where it is not a number with its kinds."""
    words = [word for word in normal(text).split("-") if word not in ("attack", "block")]
    values = [word for word in words if word.isdecimal()]
    reaches = [Reach(word) for word in words if word in _REACHES]
    elements = [Element(word) for word in words if word in tuple(Element)]
    if len(values) != 1 or len(values) + len(reaches) + len(elements) != len(words):
        return None
    if len(reaches) > 1 or len(elements) > 1 or re.search(r"(^|\s)[-−]\s*\d", text):
        raise NotationError(f"`{text}` is not a number of points. Write one like `siege fire 3`.")
    return Points(
        number(values[0]), elements[0] if elements else Element.PHYSICAL, reaches[0] if reaches else Reach.PLAIN
    )


def read_terms(text: str) -> list[Points | str]:
    """Each term is points, or else the words that play a card, a unit or a skill."""
    terms = [term.strip() for term in re.split(r"(?<!reputation )\+", text)]
    if not all(terms):
        raise NotationError("Points are missing. Write them like `with siege 2 + ranged fire 3`.")
    return [read_points(term) or term for term in terms]
