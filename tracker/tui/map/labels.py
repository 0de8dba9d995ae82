"""What is written on a space: terrain marks, the site, tokens, shields, figures and move costs."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from tracker.theme import SITE_GLYPHS
from tracker.tui.map.grid import Pitch, is_tile_centre
from tracker.tui.map.palette import BLACK, DANGER, PLATE, WHITE, Palette, ink, ink_on
from tracker.tui.map.scene import UNEXPLORED, Cell, Figure, Shade, Token


class Mark(NamedTuple):
    """One character, with its own background if it lies on a plate."""

    character: str
    color: str
    plate: str | None = None
    bold: bool = False
    underline: bool = False


Marks = tuple[Mark, ...]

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

# Used in turn when the full name does not fit.
_SHORT_NAMES = {
    "portal": ("Portal", "Port."),
    "village": ("Village", "Vill."),
    "monastery": ("Monastery", "Monast.", "Mona."),
    "keep": ("Keep",),
    "mage-tower": ("Tower",),
    "city": ("City",),
    "dungeon": ("Dungeon", "Dung."),
    "tomb": ("Tomb",),
    "monster-den": ("Den",),
    "spawning-grounds": ("Spawning", "Spawn"),
    "ruins": ("Ruins",),
    "mine": ("Mine",),
    "deep-mine": ("Deep Mine", "Mine"),
    "glade": ("Glade",),
    "orcs": ("Orcs",),
    "draconum": ("Draconum", "Dracon.", "Drac."),
    "maze": ("Maze",),
    "labyrinth": ("Labyrinth", "Labyr.", "Laby."),
    "refugee-camp": ("Refugees", "Refugee", "Refu."),
    "volkare-camp": ("Camp",),
    "necropolis": ("Necropol.", "Necrop.", "Necro"),
    "hidden-valley": ("Valley", "Vale"),
    "graveyard": ("Graveyard", "Graves", "Grave"),
    "held-mine": ("Held Mine", "Mine"),
    "ruined-city": ("Ruined", "City"),
}


def write(text: str, color: str, plate: str | None = None, *, bold: bool = False, underline: bool = False) -> Marks:
    """Text as marks. A character that is not one cell wide would break the grid, and becomes a question mark."""
    letters = unicodedata.normalize("NFC", text)
    return tuple(
        Mark(c if c.isprintable() and cell_len(c) == 1 else "?", color, plate, bold, underline) for c in letters
    )


def shorten(name: str, width: int) -> str:
    """A name within a width. Of several words it keeps those that tell it apart: `Ice Dragon` is `IceDrag`."""
    if len(name) <= width:
        return name
    words = [word for word in name.replace("(", "").replace(")", "").split() if word not in ("Orc", "and", "of")]
    if len(words) < 2:
        word = "".join(words) or name
        return word if len(word) <= width else word[: width - 1] + "…"
    if len(" ".join(words)) <= width:
        return " ".join(words)
    first, last = words[0], words[-1]
    head = first[: max(width - len(last), (width + 1) // 2)]
    return head + (last[0].upper() + last[1:])[: width - len(head)]


def _first_fit(choices: Iterable[Marks], width: int) -> Marks:
    return next((marks for marks in choices if len(marks) <= width), ())


def _padded(marks: Marks, width: int) -> Marks:
    """A plate with a margin where there is room, grown to an odd length so that it sits in the middle."""
    if not marks:
        return marks
    before, after = marks[0]._replace(character=" "), marks[-1]._replace(character=" ")
    if len(marks) % 2 == 0 and len(marks) < width:
        return (*marks, after)
    return (before, *marks, after) if len(marks) + 2 <= min(width, 5) else marks


def _figure_plate(figure: Figure, text: str) -> Marks:
    color = ink("hero", figure.id)
    return write(text, BLACK, color, bold=True) if figure.active else write(text, color, PLATE, bold=True)


def figure_marks(figures: tuple[Figure, ...], width: int) -> Marks:
    """The figures on a space: one by name, several by their first letters. The active hero's plate is lit."""
    if len(figures) == 1:
        figure = figures[0]
        name = figure.name[:width]
        return _padded(_figure_plate(figure, f"►{name}" if figure.active and len(name) < width else name), width)
    shown = sorted(figures, key=lambda figure: not figure.active)[:width]
    return tuple(mark for figure in shown for mark in _figure_plate(figure, figure.name[: width // len(shown)]))


def _token_pip(token: Token) -> Marks:
    color = ink("pile", token.pile)
    return write("?", BLACK, color, bold=True) if token.face_down else write("●", color, PLATE)


def token_marks(tokens: tuple[Token, ...], width: int) -> Marks:
    """The tokens on a space: one by its name or its back, several as a count with a pip for each."""
    if not tokens or width < 1:
        return ()
    color = ink("pile", tokens[0].pile)
    if len(tokens) > 1:
        count = str(len(tokens))
        pips = tuple(mark for token in tokens for mark in _token_pip(token))
        counts = (
            write(f"{count}×", WHITE, PLATE) + pips,
            write(count, color, PLATE) + pips[:1],
            write(count, color, PLATE),
        )
        return _first_fit(counts, width)
    if tokens[0].name and not tokens[0].face_down and width >= 5:
        return _padded(write(shorten(tokens[0].name, width), color, PLATE), width)
    return _padded(_token_pip(tokens[0]), width)


def shield_marks(shields: tuple[str, ...], width: int) -> Marks:
    """Each owner's initial, with the number of their shields where it is more than one and there is room."""
    counted: Marks = ()
    initials: Marks = ()
    for hero, count in Counter(shields).most_common():
        initial = write(hero[:1].lower(), BLACK, ink("hero", hero), bold=True)
        initials += initial
        counted += initial + write(str(count) if count > 1 else "", BLACK, ink("hero", hero))
    return counted if len(counted) <= width else initials[: max(width, 0)]


def cost_marks(shade: Shade | None) -> Marks:
    """The move cost of a space in reach, with an exclamation mark if going there starts a fight."""
    if shade is None:
        return ()
    if shade.danger:
        return write(f"{shade.cost}!", WHITE, DANGER, bold=True)
    return write(str(shade.cost), BLACK, WHITE, bold=True)


class Writer:
    """Lays out the writing on one space."""

    def __init__(self, cell: Cell, ground: str, palette: Palette, shade: Shade | None, hint: str, dimmed: bool) -> None:
        self.cell = cell
        self.palette = palette
        full = ink_on(ground)
        self.faint = palette.mix(ground, full, 0.2 if dimmed else 0.36)
        self.strong = palette.mix(ground, full, 0.55) if dimmed or cell.spent else full
        self.cost = cost_marks(shade)
        self.hint = write(hint[:1], full, underline=True)
        self.number = write(cell.tile_label, palette.mix(ground, full, 0.85), palette.seam(ground, ground), bold=True)

    def rows(self, pitch: Pitch) -> tuple[Marks, ...]:
        """The marks for each row of the face, to be centred in it."""
        cell, width = self.cell, pitch.width - 1
        if pitch.height == 1:
            return (self._overview(width),)
        figures, tokens = figure_marks(cell.figures, width), token_marks(cell.tokens, width)
        name = self._name(width)
        if pitch.height == 2:
            body = figures or tokens or name
            pips = token_marks(cell.tokens, 2) if figures else ()
            return self._head(width, pips, self.number if body else ()), body or self.number or self.terrain(2)
        if pitch.height == 3:
            foot = figures or tokens
            middle = (tokens if figures else ()) or name or self.terrain(3)
            return self._head(width, (), self.number if foot else ()), middle, foot or self.number
        third, foot = (tokens, figures) if tokens else (figures, ())
        lower = third or (() if name else self.terrain(2))
        return self._head(width, (), self.number if foot else ()), name or self.terrain(3), lower, foot or self.number

    def terrain(self, count: int) -> Marks:
        glyphs = _ASCII_TERRAIN_GLYPHS if self.palette.ascii_only else TERRAIN_GLYPHS
        return write(" ".join(glyphs.get(self.cell.terrain, "") * count), self.faint)

    def sign(self) -> Marks:
        """The site's glyph, which for a mine is followed by the initials of its colours."""
        cell = self.cell
        if not cell.site:
            return ()
        glyph = SITE_GLYPHS.get(cell.site, "■")
        if cell.colors and glyph == SITE_GLYPHS["mine"]:
            letters = tuple(Mark(color[:1].upper(), ink("mana", color), PLATE, bold=True) for color in cell.colors)
            return letters if len(letters) > 2 else (letters[0]._replace(character=glyph), *letters)
        return write("×" if cell.spent else glyph, self.strong, bold=True)

    def _name(self, width: int) -> Marks:
        cell = self.cell
        if cell.terrain == UNEXPLORED:
            if is_tile_centre(cell.at):
                return write("Explore" if width >= 7 else "+", self.palette.invitation, bold=True)
            return write("·", self.palette.invitation)
        if not cell.site:
            return ()
        full = cell.label or cell.site.replace("-", " ").title()
        by_color = [color.title() for color in cell.colors] if cell.site == "city" else []
        names = (cell.label, *by_color, *_SHORT_NAMES.get(cell.site, ()), shorten(full, width))
        return _first_fit((write(name, self.strong, bold=not cell.spent) for name in names if name), width)

    def _head(self, width: int, pips: Marks, number: Marks) -> Marks:
        """The top row. When it is crowded the site's sign gives way first, then the tile's number, then the hint."""
        shields = shield_marks(self.cell.shields, width - len(self.cost) - len(pips))
        core = pips + shields
        sign = self.sign() or (() if self.cost or number or core or self.hint else self.terrain(1))
        choices = (
            number + self.cost + sign + core + self.hint,
            number + self.cost + core + self.hint,
            self.cost + core + self.hint,
            self.cost + core,
        )
        return _first_fit(choices, width)

    def _overview(self, width: int) -> Marks:
        """The single row of the smallest zoom: as much as fits, the most urgent first."""
        cell = self.cell
        crowded = bool(cell.site or cell.tokens or self.cost)
        marks = figure_marks(cell.figures, min(len(cell.figures), width) if crowded else width) or self.cost
        extras = token_marks(cell.tokens, 1) + shield_marks(cell.shields, 1)
        marks = (marks + extras)[:width]
        sign = self.sign()
        marks = _first_fit((sign + marks, sign[:1] + marks, marks), width)
        return _first_fit((marks + self.hint, marks), width) or self.number[:width] or self._name(1) or self.terrain(1)
