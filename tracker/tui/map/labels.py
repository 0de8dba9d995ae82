"""What is written on a space: terrain marks, the site, tokens, shields, figures and move costs."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from tracker.theme import SITE_GLYPHS
from tracker.tui.map.grid import Pitch, is_tile_centre
from tracker.tui.map.palette import BLACK, DANGER, PLATE, WHITE, Palette, ink, ink_on, token_colors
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

_RAMPAGING = ("orcs", "draconum")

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
    """A name within a width, keeping what tells it apart: `Ice Dragon` is `Ice Dr.` and `Orc Trackers` is `Tracker`."""
    if len(name) <= width:
        return name
    if " and " in name:
        first, _, second = name.partition(" and ")
        second = second[: (width - 1) // 2]
        return f"{first[: width - 1 - len(second)]}+{second}"
    name = name.removeprefix("Orc ").replace("(", "").replace(")", "")
    if len(name.removesuffix("s")) <= width:
        return name[:width]
    first = name.partition(" ")[0]
    return first if width - 2 <= len(first) <= width else name[: width - 1] + "."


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
        return _padded(write(shorten(tokens[0].name, width), *token_colors(tokens[0].pile)), width)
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


def _stark(mark: Mark) -> Mark:
    """A plate in black and white, since red on black is hard to read as gray."""
    if mark.plate is None:
        return mark
    return mark._replace(plate=WHITE) if mark.color == BLACK else mark._replace(color=WHITE, plate=BLACK)


class Writer:
    """Lays out the writing on one space."""

    def __init__(self, cell: Cell, ground: str, palette: Palette, shade: Shade | None, hint: str, dimmed: bool) -> None:
        self.cell = cell
        self.palette = palette
        full = ink_on(ground)
        self.faint = palette.mix(ground, full, 0.2 if dimmed else 0.6 if palette.gray else 0.4)
        self.strong = palette.mix(ground, full, 0.55) if dimmed or cell.spent else full
        self.cost = cost_marks(shade)
        self.hint = write(hint[:1], full, underline=True)
        plate = palette.seam(ground, ground)
        self.number = write(cell.tile_label, ink_on(plate), plate)

    def rows(self, pitch: Pitch) -> tuple[Marks, ...]:
        """The marks for each row of the face, to be centred in it."""
        rows = self._lay_out(pitch) if pitch.height > 1 else (self._overview(pitch.width - 1),)
        return tuple(tuple(map(_stark, row)) for row in rows) if self.palette.gray else rows

    def _lay_out(self, pitch: Pitch) -> tuple[Marks, ...]:
        cell, width = self.cell, pitch.width - 1
        figures, tokens = figure_marks(cell.figures, width), token_marks(cell.tokens, width)
        name = self._name(width)
        room = pitch.height - 1
        lines = [marks for marks in (name, tokens, figures) if marks]
        # The lowest row is narrow, so a rampager's token takes the place of its site's name before going there.
        if name and (len(lines) > room or (len(lines) == room and tokens and cell.site in _RAMPAGING)):
            lines, name = lines[1:], ()
        pips: Marks = ()
        if len(lines) > room:
            lines, pips = lines[1:], token_marks(cell.tokens, 2)
        if not lines and room > 1:
            lines = [self.terrain(3), self.terrain(2)][: room - 1]
        number = self.number if len(lines) == room else ()
        if len(lines) < room:
            # Without colour, a space with a site needs its terrain's glyph too.
            foot = self.terrain(2) if room == 1 or self.palette.gray else ()
            lines += [()] * (room - len(lines) - 1) + [self.number or foot]
        return self._head(width, pips, number, named=bool(name) and not cell.colors), *lines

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
        names = [cell.label, *_SHORT_NAMES.get(cell.site, ()), shorten(full, width)]
        if cell.site == "city" and cell.colors:
            names = [f"{cell.colors[0].title()} City", cell.colors[0].title(), *names]
        return _first_fit((write(name, self.strong, bold=not cell.spent) for name in names if name), width)

    def _head(self, width: int, pips: Marks, number: Marks, named: bool) -> Marks:
        """The top row, where three cells fit the face and more jut out. What is said elsewhere gives way first."""
        pieces = pips + shield_marks(self.cell.shields, width - len(self.cost) - len(pips))
        sign, hint, cost = self.sign(), self.hint, self.cost
        if cost:
            number = ()  # Side by side, they would read as one figure.
        if not (sign or number or cost or pieces or hint):
            return self.terrain(1)
        everything = self._spaced(number, cost, sign, pieces, hint)
        if named and len(everything) > 3:
            sign = ()
        choices = (
            self._spaced(number, cost, sign, pieces, hint),
            self._spaced(cost, sign + pieces, hint),
            self._spaced(cost, pieces, hint),
        )
        return _first_fit(choices, max(5, width - 2)) or _first_fit((cost + pieces + hint, cost + pieces), width)

    def _spaced(self, *parts: Marks) -> Marks:
        gap = write(" ", self.faint)
        return tuple(mark for part in parts if part for mark in gap + part)[1:]

    def _overview(self, width: int) -> Marks:
        """The single row of the smallest zoom: as much as fits, the most urgent first."""
        cell = self.cell
        crowded = bool(cell.site or cell.tokens)
        marks = figure_marks(cell.figures, min(len(cell.figures), width) if crowded else width) or self.cost
        tokens = () if cell.site in _RAMPAGING and len(cell.tokens) == 1 else token_marks(cell.tokens, 1)
        marks = (marks + tokens + shield_marks(cell.shields, 1))[:width]
        sign = self.sign()
        glyph = write(SITE_GLYPHS["mine"], self.strong, bold=True) if len(sign) > 1 else sign
        marks = _first_fit((sign + marks, glyph + marks, marks), width)
        return marks or self.hint or self.number[:width] or self._name(1) or self.terrain(1)
