"""The map's colours, by day and by night, with and without true colour."""

from functools import lru_cache
from typing import NamedTuple

from textual.color import Color

from tracker.theme import VARIABLE_DEFAULTS
from tracker.tui.map.scene import HIDDEN, UNEXPLORED, Cell

BLACK = "#121212"
WHITE = "#ffffff"
PLATE = "#1c1c1c"
DANGER = "#d70000"

# Day and night in true colour, then day and night as exact xterm-256 values.
_GROUND = {
    "plains": ("#9dbb61", "#4f7458", "#87af5f", "#5f875f"),
    "hills": ("#c0935c", "#75604f", "#af875f", "#875f00"),
    "forest": ("#35743f", "#1b4a3e", "#005f00", "#005f00"),
    "wasteland": ("#96604f", "#5c3c4c", "#875f5f", "#875f5f"),
    "desert": ("#ead490", "#948c73", "#d7d787", "#87875f"),
    "swamp": ("#62608a", "#403a68", "#5f5f87", "#5f5f87"),
    "lake": ("#4a9bd4", "#28589a", "#0087d7", "#005faf"),
    "mountain": ("#74777d", "#444a5c", "#6c6c6c", "#444444"),
    "ocean": ("#21507e", "#172c58", "#005f87", "#00005f"),
    "city": ("#c9c0ae", "#85869a", "#bcbcbc", "#8a8a8a"),
    "red city": ("#c2403a", "#962f3c", "#af0000", "#870000"),
    "blue city": ("#2f5fcc", "#3049b0", "#005fd7", "#0000af"),
    "green city": ("#2fae66", "#1f8558", "#00af5f", "#00875f"),
    "white city": ("#eeeae0", "#b9bdd2", "#e4e4e4", "#bcbcbc"),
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
    def cursor(self) -> str:
        """The ring's colour. Dark night faces on a light backdrop hide both black and white, so there it is gold."""
        if self.dark:
            return WHITE
        return "#ffaf00" if self.night and not self.gray else BLACK

    @property
    def wall(self) -> str:
        if self.gray:
            return "#dadada" if self.dark else "#3a3a3a"
        return "#d75f00" if self.dark else "#af0000"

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
        """The colour of a space's face."""
        if cell.terrain == UNEXPLORED:
            return self.mix(self.backdrop, self.invitation, 0.13)
        if cell.terrain == HIDDEN or cell.terrain not in _GROUND:
            return self.mix(self.backdrop, ink_on(self.backdrop), 0.16)
        shades = _GROUND.get(" ".join((*cell.colors, cell.terrain)), _GROUND[cell.terrain])
        color = shades[self.night + (0 if self.true_color else 2)]
        return self.mix(color, self.backdrop, 0.62) if dimmed else color

    def seam(self, first: str, second: str) -> str:
        """The colour between two faces of one tile."""
        return self.mix(self.mix(first, second, 0.5), self.backdrop, 0.3 if self.true_color else 0.42)
