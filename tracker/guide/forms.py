"""Forms: several values asked for at once, which together make one line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pick:
    """One of several choices, each an id with its words."""

    key: str
    label: str
    choices: Mapping[str, str]
    start: str = ""


@dataclass(frozen=True, slots=True)
class Amount:
    """A whole number within bounds."""

    key: str
    label: str
    lowest: int
    highest: int
    start: int = 0


@dataclass(frozen=True, slots=True)
class Form:
    """`line` makes the line to play from each field's value, by its key."""

    title: str
    fields: Sequence[Pick | Amount]
    line: Callable[[Mapping[str, str]], str]
