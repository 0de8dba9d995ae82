"""A story as every format shows it. All its text is plain: each format does its own escaping."""

from dataclasses import dataclass
from typing import Literal

from tracker.game.hexes import Hex
from tracker.rules import Position

Part = Literal["introduction", "conclusion"]
"""What the players write of a story, besides their notes."""
PARTS: tuple[Part, ...] = ("introduction", "conclusion")

KICKER = "A Mage Knight chronicle"
"""Every export says this at its head, and is known by it."""


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text. A `title` is the name of a card, a skill or a tactic."""

    text: str
    title: bool = False


@dataclass(frozen=True, slots=True)
class Paragraph:
    spans: tuple[Span, ...]

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True, slots=True)
class Quote:
    """A player's note."""

    paragraphs: tuple[str, ...]


Block = Paragraph | Quote


@dataclass(frozen=True, slots=True)
class Table:
    """Figures, with a label at the start of each row. In a table with a `total`, that is the last row."""

    title: str
    head: list[str]
    rows: list[list[str]]
    total: bool = False


@dataclass(frozen=True, slots=True)
class Route:
    """Spaces that a hero, or Volkare, passed one after another."""

    who: str
    spaces: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Chapter:
    """A round. `pos` is the game at its end, and `fights` are where they were fought."""

    title: str
    number: int
    time: str
    blocks: tuple[Block, ...]
    pos: Position
    routes: tuple[Route, ...]
    fights: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Story:
    """`facts` are the campaign and the dates. `score` is None in a scenario that keeps none."""

    title: str
    result: str
    facts: tuple[str, ...]
    introduction: tuple[str, ...]
    set_up: Paragraph
    chapters: tuple[Chapter, ...]
    ending_title: str
    ending: tuple[Block, ...]
    score: Table | None
    conclusion: tuple[str, ...]


def round_title(number: int, time: str) -> str:
    return f"{time.title()} {(number + 1) // 2}"
