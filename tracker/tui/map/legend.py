"""The key to the map's signs, for the help screen."""

from textual.content import Content

from tracker.theme import to_ascii
from tracker.tui.map import badges
from tracker.tui.map.grid import PITCHES
from tracker.tui.map.labels import TERRAIN_GLYPHS, Space, Writer
from tracker.tui.map.marks import Mark, Marks, write
from tracker.tui.map.palette import BLACK, WHITE, Palette
from tracker.tui.map.scene import Cell, Figure, Shade, Token

_WIDTH = 7
_TOVAK, _KRANG = Figure("tovak", "Tovak", "T"), Figure("krang", "Krang", "K")


def _styled(mark: Mark) -> tuple[str, str]:
    look = mark.look
    traits = [name for name, on in (("bold", look.bold), ("strike", look.strike)) if on]
    return mark.character, " ".join([*traits, f"{look.color} on {look.plate}"])


def legend(ascii_only: bool) -> list[tuple[Content, str]]:
    """A sample of each thing on the map, seven cells wide, with its meaning. Sites are words, so need none."""
    palette = Palette(ascii_only=ascii_only)

    def writer(cell: Cell) -> Writer:
        return Writer(Space(cell), PITCHES[-1], palette)

    plains = writer(Cell((0, 0), "", "plains"))

    def sample(marks: Marks, ground: str = plains.face) -> Content:
        left = (_WIDTH - len(marks)) // 2
        row = write(" " * left, ground, ground) + marks + write(" " * (_WIDTH - len(marks) - left), ground, ground)
        return Content.assemble(*((to_ascii(sign) if ascii_only else sign, style) for sign, style in map(_styled, row)))

    terrains = [writer(Cell((0, 0), "", terrain)) for terrain in TERRAIN_GLYPHS]
    cleared = writer(Cell((0, 0), "", "plains", "tomb", "Tomb", spent=True))
    return [
        *((sample(one.texture(2), one.face), one.cell.terrain) for one in terrains),
        (sample(badges.figure(_TOVAK._replace(active=True), _TOVAK.name)), "the hero to play"),
        (sample(badges.figures((_KRANG,))[0]), "another hero"),
        (sample(badges.shields((_TOVAK, _TOVAK, _KRANG))[1]), "shields, by owner"),
        (sample(badges.shields((_TOVAK,), contested=True)[1]), "shield, unconquered"),
        (sample(badges.crystals(("red",))[0]), "a mine's crystal"),
        (sample(badges.rampager("Orcs")), "rampaging enemy"),
        (sample(badges.tokens((Token("gray", "Golems"),))[0]), "face-up token"),
        (sample(badges.tokens((Token("violet", face_down=True),))[0]), "face-down token"),
        (sample(badges.tokens((Token("white", "Freezers"), Token("gray", "Golems")))[0]), "several tokens"),
        (sample(cleared.names()[0]), "burned or cleared"),
        (sample(badges.key("e", plains.face)), "key to step there"),
        (sample(badges.cost(Shade(4))), "Move to get there"),
        (sample(badges.cost(Shade(4, danger=True))), "and a fight there"),
        (sample(plains.tile_number("tile 7").forms[0][0]), "the tile's number"),
        (sample(plains.tile_number("core 3").forms[-1][0]), "core 3, zoomed out"),
        (sample(write("#" if ascii_only else "≡", WHITE, palette.wall)), "wall"),
        (sample(write("»", BLACK, WHITE) + plains.texture(3) + write("«", BLACK, WHITE)), "cursor"),
        (sample(badges.pointer("← Ann", WHITE), BLACK), "out of view"),
    ]
