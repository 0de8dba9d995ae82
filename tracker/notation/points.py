"""The points of an attack or a block: `siege fire 3 + 2 + peasants`."""

import re
from dataclasses import dataclass

from tracker.catalog.base import Element, Reach
from tracker.notation.lines import NotationError, number, split_at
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


@dataclass(frozen=True, slots=True)
class UnitTerm:
    """A unit among the points. `catapults as siege fire 5` says which of its abilities is meant."""

    name: str
    points: Points | None = None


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


def read_terms(text: str) -> list[Points | UnitTerm]:
    terms: list[Points | UnitTerm] = []
    for term in map(str.strip, text.split("+")):
        if not term:
            raise NotationError("Points are missing. Write them like `with siege 2 + ranged fire 3`.")
        name, ability = split_at(term, "as")
        points = read_points(term if ability is None else ability)
        if ability is not None and points is None:
            raise NotationError(f"`{ability}` is not a number of points. Write one like `{name} as fire 4`.")
        terms.append(points if points and ability is None else UnitTerm(name, points))
    return terms
