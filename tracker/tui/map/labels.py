"""What each space wants written on it, and in which of its rows. `layout` finds the room."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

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

_STUB = 3
"""The fewest letters that tell the sites apart."""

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
    TILE = 2
    STEP = 3
    SHIELD = 4
    TOKEN = 5
    CRYSTAL = 6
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


def _cuts(names: list[Marks]) -> list[Marks]:
    """The start of the shortest name, for where no whole word fits: "Vill.", "Vill" and "Vil"."""
    if not names or len(word := names[-1]) <= _STUB:
        return []
    cuts = (*word[: _STUB + 1], Mark(".", word[0].look)), word[: _STUB + 1], word[:_STUB]
    return [cut for cut in cuts if len(cut) < len(word)]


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
        yield from self._site()
        yield self._label(Rank.STEP, self._steps(), (top, *body, bottom) if cell.site else (*body, top, bottom))
        if self.palette.gray:
            yield self._label(Rank.TEXTURE, [self.texture(2), self.texture(1)], (*middle, top))
        elif not (cell.site or cell.figures or cell.tokens):
            yield self._label(Rank.TEXTURE, [self.texture(2), self.texture(1)], middle)

    def _site(self) -> Iterator[Label]:
        """The name and the pieces. Plates keep off the tips if they can, as there they seem to be a neighbour's."""
        cell, top, body, bottom = self.cell, self.top, self.body, self.bottom
        names, crystals, shields = self.names(), self._crystals(), badges.shields(cell.shields, cell.contested)
        tokens = [] if self._is_lone_rampager else badges.tokens(cell.tokens)
        one_row = len(body) == 1 and not cell.figures and cell.site != "city"
        named_on_tip = any(_STUB < len(form) <= self.pitch.tip for form in tokens)
        if one_row and crystals:
            yield self._label(Rank.SITE, crystals, body)
            yield self._label(Rank.SITE, names, (top, bottom))
        elif one_row and (beside := self._beside(names, shields[:2])):
            yield self._label(Rank.SITE, [*beside, *(cut + shields[1] for cut in _cuts(names))], body)
            shields = []
        elif one_row and not named_on_tip and (beside := self._beside(names, tokens[-1:])):
            yield self._label(Rank.SITE, [*beside, *(cut + tokens[-1] for cut in _cuts(names))], body)
            tokens = []
        else:
            yield self._label(Rank.SITE, [*names, *_cuts(names)], (*body, top, bottom) if cell.figures else body)
            yield self._label(Rank.CRYSTAL, crystals, (*body, bottom))
        yield self._label(Rank.SHIELD, shields, (*body, bottom, top))
        yield self._label(Rank.TOKEN, tokens, (*body, bottom, top))

    def _beside(self, names: list[Marks], ends: list[Marks]) -> list[Marks]:
        """Each name with each badge after it, where the two fit the face."""
        return [name + end for name in names for end in ends if len(name + end) < self.pitch.width]

    def _crystals(self) -> list[Marks]:
        return badges.crystals(self.cell.colors) if self.cell.site.endswith("mine") else []

    def tile_number(self, title: str, *, on_tip: bool = False) -> Label:
        """The name of the space's tile, for when this space is chosen to bear it."""
        color = ink_on(self.face)
        plate = self.face if self.palette.gray else self.palette.mix(self.face, ink_on(color), 0.5)
        texts = (title, title.replace(" ", ""), title.removeprefix("tile ").replace("core ", "c"))
        forms = [write(text, color, plate) for text in texts]
        return self._label(Rank.TILE, forms, (self.bottom, self.top) if on_tip else self.body[::-1])

    def texture(self, count: int) -> Marks:
        glyphs = _ASCII_TERRAIN_GLYPHS if self.palette.ascii_only else TERRAIN_GLYPHS
        faint = self.palette.mix(self.face, ink_on(self.face), 0.5 if self.palette.gray else 0.3)
        return write(" ".join(glyphs.get(self.cell.terrain, "") * count), faint, self.face)

    def names(self) -> list[Marks]:
        """The site in whole words, from the most to the fewest."""
        cell = self.cell
        if cell.terrain == UNEXPLORED:
            words = ("Explore", "+") if is_tile_centre(cell.at) else ()
            return [write(word, self.palette.invitation, self.face, bold=True) for word in words]
        if not cell.site:
            return []
        *longer, shortest = cell.title, *_SHORT_NAMES.get(cell.site, ())
        texts = [*(text for text in longer if len(text) < self.pitch.width or cell.site == "city"), shortest]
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
        padded, *plain = forms = badges.figures(self.cell.figures)
        return plain if len(plain) > 1 and len(padded) >= self.pitch.width else forms

    def _steps(self) -> list[Marks]:
        if self.space.shade:
            return [badges.cost(self.space.shade)]
        return [badges.key(self.space.hint, self.face)] if self.space.hint else []

    def _overview(self) -> list[Marks]:
        """All in a single row: the figures; or else the cost, the site and its shields, as far as they fit."""
        cell = self.cell
        if cell.figures:
            return self._figures()
        step = badges.cost(self.space.shade) if self.space.shade else ()
        shields = badges.shields(cell.shields, cell.contested)
        badge = shields[-1] if shields else ()
        names = [step + name for name in self.names() or [()]]
        pips = [] if badge or self._is_lone_rampager else badges.tokens(cell.tokens)[-1:]
        cuts = [] if cell.terrain == UNEXPLORED else [step + cut for cut in _cuts(self.names())]
        worded = [name + end for end in (badge, badge[:1]) for name in (*names, *cuts)]
        return [*self._beside(names, pips), *worded, step + badge, step]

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
