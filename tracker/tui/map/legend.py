"""The key to the map's signs, for the help screen."""

from textual.content import Content

from tracker.theme import SITE_GLYPHS, to_ascii
from tracker.tui.map.labels import (
    TERRAIN_GLYPHS,
    Marks,
    Writer,
    cost_marks,
    figure_marks,
    shield_marks,
    token_marks,
    write,
)
from tracker.tui.map.palette import BLACK, WHITE, Palette
from tracker.tui.map.scene import Cell, Figure, Shade, Token

_WIDTH = 7
_SITES = {
    "portal": "portal",
    "village": "village",
    "monastery": "monastery",
    "keep": "keep",
    "mage-tower": "mage tower",
    "city": "city",
    "glade": "magical glade, hidden valley",
    "orcs": "marauding orcs",
    "draconum": "draconum",
    "ruins": "ancient ruins",
    "dungeon": "dungeon",
    "tomb": "tomb",
    "monster-den": "monster den",
    "spawning-grounds": "spawning grounds",
    "maze": "maze, labyrinth",
    "refugee-camp": "refugee camp",
    "volkare-camp": "Volkare's camp",
    "graveyard": "graveyard, necropolis",
}


def legend(ascii_only: bool) -> list[tuple[Content, str]]:
    """A sample of each thing on the map, seven cells wide, with its meaning."""
    palette = Palette(ascii_only=ascii_only)
    plains = palette.ground(Cell((0, 0), "", "plains"))

    def sample(marks: Marks, ground: str = plains) -> Content:
        left = (_WIDTH - len(marks)) // 2
        row = write(" " * left, ground) + marks + write(" " * (_WIDTH - len(marks) - left), ground)
        return Content.assemble(
            *(
                (
                    to_ascii(mark.character) if ascii_only else mark.character,
                    f"{'bold ' if mark.bold else ''}{'underline ' if mark.underline else ''}"
                    f"{mark.color} on {mark.plate or ground}",
                )
                for mark in row
            )
        )

    def writer(cell: Cell, hint: str = "") -> Writer:
        return Writer(cell, palette.ground(cell), palette, None, hint, dimmed=False)

    terrains = [Cell((0, 0), "", terrain) for terrain in TERRAIN_GLYPHS]
    return [
        *((sample(writer(cell).terrain(3), palette.ground(cell)), cell.terrain) for cell in terrains),
        *((sample(write(SITE_GLYPHS[site], BLACK, bold=True)), meaning) for site, meaning in _SITES.items()),
        (sample(writer(Cell((0, 0), "", "plains", "mine", colors=("red",))).sign()), "mine, with its colours"),
        (sample(writer(Cell((0, 0), "", "plains", "tomb", spent=True)).sign()), "burned or cleared site"),
        (sample(figure_marks((Figure("tovak", "Tovak", active=True),), _WIDTH)), "the hero to play"),
        (sample(figure_marks((Figure("arythea", "Arythea"),), _WIDTH)), "another hero"),
        (sample(shield_marks(("tovak", "tovak", "arythea"), _WIDTH)), "shields: two of Tovak's, one of Arythea's"),
        (sample(token_marks((Token("green", "Diggers"),), _WIDTH)), "face-up token, in its pile's colour"),
        (sample(token_marks((Token("violet", face_down=True),), _WIDTH)), "face-down token"),
        (sample(token_marks((Token("white", "Gunners"), Token("gray", face_down=True)), _WIDTH)), "several tokens"),
        (sample(cost_marks(Shade(4))), "Move needed to get there"),
        (sample(cost_marks(Shade(4, danger=True))), "going there provokes or assaults"),
        (sample(writer(terrains[0], "e").hint), "the key that steps there"),
        (sample(writer(Cell((0, 0), "", "plains", tile_label="7")).number), "tile number"),
        (sample(write("#" if ascii_only else "≡", BLACK, palette.wall)), "wall"),
        (sample(write("Explore", palette.invitation, bold=True), BLACK), "a tile can be explored here"),
        (sample(write(" ", WHITE, WHITE) + write(" " * 5, plains) + write(" ", WHITE, WHITE)), "cursor"),
    ]
