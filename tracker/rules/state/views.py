"""Typed views of a game. A field names its place or track once, and serves for both reading and writing.

On a view it is the value, as in `pos.turn.moved`. On the view's class it is the key, as in `play.add(Turn.moved, 2)`.
"""

from collections.abc import Callable
from typing import Generic, TypeVar, cast, overload

from tracker.game.keys import Flag, Number, Place, T, Word
from tracker.game.state import Game

K = TypeVar("K")
V = TypeVar("V")


class View:
    """Part of a game. It is live: it always answers for the game as that now stands."""

    def __init__(self, game: Game) -> None:
        self.game = game


class Field(Generic[K, V]):
    """A key of type K, whose value is of type V."""

    def __init__(self, key: K, read: Callable[[Game, K], V]) -> None:
        self._key, self._read = key, read

    @overload
    def __get__(self, view: None, owner: type[View]) -> K: ...

    @overload
    def __get__(self, view: View, owner: type[View]) -> V: ...

    def __get__(self, view: View | None, owner: type[View]) -> K | V:
        return self._key if view is None else self._read(view.game, self._key)


def number(name: str) -> Field[Number, int]:
    return Field(Number(name), Game.number)


def flag(name: str) -> Field[Flag, bool]:
    return Field(Flag(name), Game.flag)


def word(name: str) -> Field[Word[str], str]:
    return one_of(name)


def one_of(name: str) -> Field[Word[T], T]:
    """A track of text whose type the field's annotation gives."""
    return Field(Word[T](name), Game.word)


def place(name: str) -> Field[Place, tuple[str, ...]]:
    return Field(Place(name), Game.at)


def places(name: str) -> Field[Place, tuple[Place, ...]]:
    """A place that lists other places."""
    return cast("Field[Place, tuple[Place, ...]]", place(name))
