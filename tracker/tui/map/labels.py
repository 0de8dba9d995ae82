"""What each space wants written on it, and in which of its rows. `layout` finds the room."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from tracker.theme import SITE_GLYPHS
from tracker.tui.map import badges
from tracker.tui.map.grid import Pitch, is_tile_centre
from tracker.tui.map.marks import Mark, Marks, write
from tracker.tui.map.palette import BLACK, WHITE, Palette, ink_on
from tracker.tui.map.scene import UNEXPLORED, Cell, Shade

TERRAIN_GLYPHS = {
    "plains": ",",
    "hills": "∩",
    "forest": "↑",
    "wasteland": "×",
    "desert": "·",
    "swamp": '"',
    "lake": "≈",
    "mountain": "▲",
    "ocean": "~",
}
_ASCII_TERRAIN_GLYPHS = {**TERRAIN_GLYPHS, "forest": "T", "lake": "="}

# What a site is called where its full name does not fit.
_SHORT_NAMES = {
    "mage-tower": ("Tower",),
    "monster-den": ("Den",),
    "spawning-grounds": ("Spawning", "Spawn"),
    "ruins": ("Ruins",),
    "mine": ("Mine",),
    "deep-mine": ("Mine",),
    "held-mine": ("Mine",),
    "glade": ("Glade",),
    "orcs": ("Orcs",),
    "draconum": ("Dragon",),
    "city": ("City",),
    "ruined-city": ("City",),
    "refugee-camp": ("Refugees", "Camp"),
    "volkare-camp": ("Camp",),
    "hidden-valley": ("Valley",),
    "graveyard": ("Graves",),
}


class Space(NamedTuple):
    """Everything in a scene that concerns one space."""

    cell: Cell
    shade: Shade | None = None
    hint: str = ""
    dimmed: bool = False
    lit: bool = False


class Rank(IntEnum):
    """The order in which labels get their room."""

    FIGURE = 0
    SITE = 1
    STEP = 2
    SHIELD = 3
    TOKEN = 4
    CRYSTAL = 5
    TILE = 6
    TEXTURE = 7


Form = tuple[Marks, ...]
"""One way to write a label, as its lines."""


class Label(NamedTuple):
    """One thing to write: its forms and the rows of its brick where it may start, each from the best to the last."""

    rank: Rank
    forms: tuple[Form, ...]
    rows: tuple[int, ...]


def _stark(mark: Mark) -> Mark:
    """A plate in black and white, since red on black is hard to read as gray."""
    plate = BLACK if ink_on(mark.look.plate) == WHITE and mark.look.color != BLACK else WHITE
    return Mark(mark.character, mark.look._replace(color=ink_on(plate), plate=plate))


class Writer:
    """Words the labels of one space."""

    def __init__(self, space: Space, pitch: Pitch, palette: Palette) -> None:
        self.space, self.cell, self.pitch, self.palette = space, space.cell, pitch, palette
        self.face = palette.ground(space.cell, space.dimmed)
        self.body = tuple(range(pitch.cap, pitch.height))
        self.top, self.bottom = 0, pitch.height

    def labels(self) -> Iterator[Label]:
        if not self.pitch.cap:
            yield self._label(Rank.FIGURE if self.cell.figures else Rank.SITE, self._overview(), self.body)
            yield self._label(Rank.TEXTURE, [self.texture(1)], self.body)
            return
        cell, top, body, bottom = self.cell, self.top, self.body, self.bottom
        middle = body[1:] + body[:1] if cell.site or len(body) > 2 else body
        yield self._label(Rank.FIGURE, self._figures(), middle)
        yield self._label(Rank.SITE, self.names(), (*body, top, bottom) if cell.figures else body)
        yield self._label(Rank.STEP, self._steps(), (top, *body, bottom) if cell.site else (*body, top, bottom))
        yield self._label(Rank.SHIELD, badges.shields(cell.shields, cell.contested), (*body, bottom, top))
        if not self._is_lone_rampager:
            yield self._label(Rank.TOKEN, badges.tokens(cell.tokens), (*body, bottom, top))
        if SITE_GLYPHS.get(cell.site) == SITE_GLYPHS["mine"]:
            yield self._label(Rank.CRYSTAL, badges.crystals(cell.colors), (*body, bottom, top))
        if self.palette.gray or not (cell.site or cell.figures or cell.tokens):
            yield self._label(Rank.TEXTURE, [self.texture(2), self.texture(1)], (*middle, top))

    def tile_number(self, title: str) -> Label:
        """The name of the space's tile, for when this space is chosen to bear it."""
        plate = self.palette.mix(self.face, ink_on(self.face), 0.6)
        texts = dict.fromkeys((title, title.removeprefix("tile ").replace(" ", "")))
        forms = [write(text, ink_on(plate), plate) for text in texts]
        return self._label(Rank.TILE, forms, self.body[::-1])

    def texture(self, count: int) -> Marks:
        glyphs = _ASCII_TERRAIN_GLYPHS if self.palette.ascii_only else TERRAIN_GLYPHS
        faint = self.palette.mix(self.face, ink_on(self.face), 0.5 if self.palette.gray else 0.3)
        return write(" ".join(glyphs.get(self.cell.terrain, "") * count), faint, self.face)

    def names(self) -> list[Marks]:
        """The site in whole words, and last of all by its sign."""
        cell = self.cell
        if cell.terrain == UNEXPLORED:
            words = ("Explore", "+") if is_tile_centre(cell.at) else ()
            return [write(word, self.palette.invitation, self.face, bold=True) for word in words]
        if not cell.site:
            return []
        short = _SHORT_NAMES.get(cell.site, ())
        full = cell.label if not short or len(cell.label) < self.pitch.width else ""
        if cell.site == "city":
            full = cell.title
        texts = [text for text in (full, *short, SITE_GLYPHS.get(cell.site, "*")) if text]
        if self._is_lone_rampager:
            token = cell.tokens[0]
            known = [] if token.face_down else [name for name in (token.name, token.short) if name]
            return [badges.rampager(text) for text in (*known, *texts)]
        if cell.rampaging:
            return [badges.rampager(text) for text in texts]
        color = self.palette.mix(self.face, ink_on(self.face), 0.65) if cell.spent else ink_on(self.face)
        return [write(text, color, self.face, bold=not cell.spent, strike=cell.spent) for text in texts]

    @property
    def _is_lone_rampager(self) -> bool:
        return self.cell.rampaging and len(self.cell.tokens) == 1

    def _figures(self) -> list[Marks]:
        if not self.cell.figures:
            return []
        framed, *plain = forms = badges.figures(self.cell.figures)
        return plain if len(plain) > 1 and (self.palette.ascii_only or len(framed) >= self.pitch.width) else forms

    def _steps(self) -> list[Marks]:
        if self.space.shade:
            return [badges.cost(self.space.shade)]
        return badges.key(self.space.hint) if self.space.hint else []

    def _overview(self) -> list[Marks]:
        """All in a single row: the figures; or else the step, the site and its shields, as far as they fit."""
        cell = self.cell
        if cell.figures:
            return self._figures()
        step = self._steps()[-1] if self._steps() else ()
        shields = badges.shields(cell.shields, cell.contested)
        badge = shields[-1] if shields else ()
        pips = badges.tokens(cell.tokens)[-1] if cell.tokens and not self._is_lone_rampager else ()
        forms = [step + name + end for name in self.names() or [()] for end in (badge or pips, badge)]
        return [*forms, step + badge, step]

    def _label(self, rank: Rank, lines: Iterable[Marks], rows: tuple[int, ...]) -> Label:
        forms: list[Form] = []
        for line in dict.fromkeys(self._finished(line, rank) for line in lines if line):
            wrapped = self._wrapped(line) if rank in (Rank.SITE, Rank.TOKEN) else None
            if wrapped and self._is_lone_rampager:
                forms.append(wrapped)
            else:
                forms += [(line,), wrapped] if wrapped else [(line,)]
        return Label(rank, tuple(forms), rows)

    def _wrapped(self, line: Marks) -> Form | None:
        """Two words that are too long for one row, on two."""
        gaps = [index for index, mark in enumerate(line) if mark.character == " "]
        if len(self.body) < 2 or len(line) < self.pitch.width or not gaps:
            return None
        return line[: gaps[0]], line[gaps[0] + 1 :]

    def _finished(self, line: Marks, rank: Rank) -> Marks:
        """A line as dimming and NO_COLOR want it."""
        if self.palette.gray:
            line = tuple(mark if mark.look.plate == self.face else _stark(mark) for mark in line)
        if not self.space.dimmed or rank is Rank.FIGURE:
            return line
        return tuple(
            Mark(character, look._replace(color=self._faded(look.color), plate=self._faded(look.plate)))
            for character, look in line
        )

    def _faded(self, color: str) -> str:
        return color if color == self.face else self.palette.mix(color, self.face, 0.45)


@lru_cache(2048)
def labels(space: Space, pitch: Pitch, palette: Palette) -> tuple[Label, ...]:
    """All that a space wants written, but for its tile's number."""
    return tuple(label for label in Writer(space, pitch, palette).labels() if label.forms)
