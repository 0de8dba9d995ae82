"""The types of the keys under which a game keeps its facts. A bare string is none of them, so mypy rejects one.

The keys themselves are named in `rules/state`, and a scenario's own in its module.
"""

from typing import Generic, NewType, TypeVar

T = TypeVar("T", bound=str)

Place = NewType("Place", str)
"""Where components lie, in order."""

Number = NewType("Number", str)
"""A track that holds a whole number."""

Flag = NewType("Flag", str)
"""A track that is set or not. A save holds it as 1 or 0."""

Prefix = NewType("Prefix", str)
"""The start of the names of places and tracks that are cleared together."""

BOX = Place("")
"""Where things come from, and go to, that the game does not count."""


class Word(str, Generic[T]):
    """A track that holds text of type T. Unset, it reads as "", which T must allow."""

    __slots__ = ()


class Family(str):
    """Places of one kind, such as the shields on each space, known by the start of their names.

    Calling it gives the place of one member.
    """

    __slots__ = ()

    def __call__(self, member: str) -> Place:
        return Place(self + member)

    @property
    def prefix(self) -> Prefix:
        return Prefix(str(self))

    def has(self, place: Place) -> bool:
        return place.startswith(self)

    def member(self, place: Place) -> str:
        """What the place belongs to: its space, pile or hero. Empty for a place of another family."""
        return place[len(self) :] if self.has(place) else ""


def drawn_so_far(pile: str) -> Number:
    """How often the app has drawn from a pile."""
    return Number(f"drawn.{pile}")
