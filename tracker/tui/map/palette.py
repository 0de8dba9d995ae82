"""The map's colours, by day and by night, with and without true colour."""

from functools import lru_cache
from typing import NamedTuple

from textual.color import Color

from tracker.theme import VARIABLE_DEFAULTS
from tracker.tui.map.scene import HIDDEN, UNEXPLORED, Cell

BLACK = "#121212"
WHITE = "#ffffff"
PLATE = "#1c1c1c"
ACTIVE = "#ffff00"
DANGER = "#d70000"

# Day and night in true colour, then day and night as exact xterm-256 values.
_GROUND = {
    "plains": ("#b4d078", "#3f6a48", "#afd787", "#5f875f"),
    "hills": ("#d6ab72", "#6b5642", "#d7af87", "#875f00"),
    "forest": ("#5fa468", "#16443a", "#5faf5f", "#005f00"),
    "wasteland": ("#c48c80", "#63384a", "#d78787", "#875f5f"),
    "desert": ("#f2de98", "#7a7152", "#ffd787", "#5f5f00"),
    "swamp": ("#a299c4", "#443a72", "#afafd7", "#5f5f87"),
    "lake": ("#7dbbe8", "#24538f", "#87d7ff", "#005faf"),
    "mountain": ("#9a9ca3", "#414654", "#9e9e9e", "#444444"),
    "ocean": ("#5b93c9", "#182f60", "#5f87d7", "#00005f"),
    "city": ("#e6e0d2", "#666880", "#e4e4e4", "#6c6c6c"),
}

# A face-up token's name and the plate behind it. The plates fall back to their own hue or to black in 256 colours.
_TOKEN_COLORS = {
    "green": ("#afff87", "#0f400f"),
    "gray": ("#dadada", "#3a3a3a"),
    "violet": ("#ffafff", "#4a1260"),
    "brown": ("#ffd7af", "#4a2c12"),
    "red": ("#ffafaf", "#5f0000"),
    "white": ("#ffffff", "#1c1c1c"),
    "ruin": ("#ffd75f", "#453a08"),
}


def token_colors(pile: str) -> tuple[str, str]:
    """The colours of a face-up token's name and of its plate."""
    return _TOKEN_COLORS.get(pile, (WHITE, PLATE))


def ink(kind: str, name: str) -> str:
    """The bright colour of a hero, pile or mana, for use on or as a plate."""
    return VARIABLE_DEFAULTS.get(f"{kind}-{name}", "#bcbcbc")


@lru_cache(1024)
def ink_on(ground: str) -> str:
    """Black or white, whichever reads better on a colour."""
    return BLACK if Color.parse(ground).brightness > 0.5 else WHITE


@lru_cache(4096)
def _mix(first: str, second: str, share: float, true_color: bool) -> str:
    mixed = Color.parse(first).blend(Color.parse(second), share)
    # The 256 colours have few dark hues but many grays.
    return (mixed if true_color else mixed.monochrome).hex.lower()


class Palette(NamedTuple):
    """How the map looks on one screen."""

    backdrop: str = BLACK
    night: bool = False
    true_color: bool = True
    ascii_only: bool = False
    gray: bool = False
    """Whether every colour will be turned to gray, as under NO_COLOR."""

    @property
    def dark(self) -> bool:
        return ink_on(self.backdrop) == WHITE

    @property
    def outline(self) -> str:
        """The line round a tile: dark between the light faces of the day, and pale between those of the night."""
        if not self.night:
            return BLACK
        return "#afafd7" if self.dark else "#eeeeee"

    @property
    def hero(self) -> str:
        """The ring round the active hero. It is the same for all, since most heroes' colours are also a terrain's."""
        return WHITE if self.gray else ACTIVE

    @property
    def cursor(self) -> str:
        if self.gray:
            return WHITE if self.dark else "#808080"
        if self.dark:
            return WHITE
        return "#ff5f00" if self.night else "#8700ff"

    @property
    def lit(self) -> str:
        if self.gray:
            return ink_on(self.backdrop)
        return "#00ffff" if self.dark else "#d700af"

    @property
    def wall(self) -> str:
        if self.gray:
            return "#dadada" if self.night else "#3a3a3a"
        return "#d75f00" if self.night else "#af0000"

    @property
    def invitation(self) -> str:
        """The colour of the writing on unexplored spaces."""
        if self.dark:
            return "#87afff" if self.night else "#d7af5f"
        return "#5f5faf" if self.night else "#875f00"

    def mix(self, first: str, second: str, share: float) -> str:
        """The first colour with a share of the second."""
        return _mix(first, second, share, self.true_color)

    def ground(self, cell: Cell, dimmed: bool = False) -> str:
        """The colour of a space's face. Neighbours differ a little in shade, so that like terrain shows its spaces."""
        shade = (cell.at[0] - cell.at[1]) % 3 if self.true_color else 0
        if cell.terrain == UNEXPLORED:
            return self.mix(self.backdrop, self.invitation, 0.1 + 0.03 * shade)
        if cell.terrain == HIDDEN or cell.terrain not in _GROUND:
            return self.mix(self.backdrop, ink_on(self.backdrop), 0.12 + 0.03 * shade)
        color = _GROUND[cell.terrain][(1 if self.night else 0) + (0 if self.true_color else 2)]
        if shade:
            color = self.mix(color, WHITE, 0.09 if self.night else 0.2) if shade == 1 else self.mix(color, BLACK, 0.1)
        return self.mix(color, self.backdrop, 0.65) if dimmed else color
