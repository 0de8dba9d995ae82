"""Colours and glyphs: the four themes and the ASCII mode.

Text colours are exact xterm-256 values, so they look the same without true colour. The tinted backgrounds are chosen
to fall back to plain black or white there.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from rich.cells import cell_len
from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme
from textual.widget import Widget

# Each variable as text on a dark background, then on a light one, where what is white takes the strongest ink.
_INKS = {
    "mana-red": ("#ff5f5f", "#af0000"),
    "mana-blue": ("#5fafff", "#005fd7"),
    "mana-green": ("#5fd75f", "#005f00"),
    "mana-white": ("#ffffff", "#000000"),
    "mana-gold": ("#ffd700", "#875f00"),
    "mana-black": ("#af87d7", "#5f0087"),
    "pile-green": ("#87d75f", "#005f00"),
    "pile-gray": ("#b2b2b2", "#585858"),
    "pile-violet": ("#d787ff", "#8700af"),
    "pile-brown": ("#d7875f", "#875f00"),
    "pile-red": ("#ff5f5f", "#af0000"),
    "pile-white": ("#ffffff", "#000000"),
    "pile-ruin": ("#ffd75f", "#875f00"),
    "hero-tovak": ("#5fafff", "#005faf"),
    "hero-arythea": ("#ff5f5f", "#af0000"),
    "hero-goldyx": ("#5fd75f", "#005f00"),
    "hero-norowas": ("#ffffd7", "#000000"),
    "hero-wolfhawk": ("#d787ff", "#8700af"),
    "hero-krang": ("#ffaf5f", "#875f00"),
    "hero-braevalar": ("#5fd7d7", "#005f5f"),
    "hero-volkare": ("#ff5faf", "#af005f"),
    "hero-dummy": ("#a8a8a8", "#6c6c6c"),
}
VARIABLE_DEFAULTS = {name: dark for name, (dark, _) in _INKS.items()}
"""The game's colours for a dark background: `$mana-red`, `$pile-violet`, `$hero-tovak` and so on."""
_LIGHT_VARIABLES = {name: light for name, (_, light) in _INKS.items()}


def theme_name(light: bool, night: bool) -> str:
    """The name of one of the four themes."""
    return f"mk-{'light' if light else 'dark'}-{'night' if night else 'day'}"


def _theme(*, light: bool, night: bool, muted: str, frame: str, **colors: Any) -> Theme:
    """A theme from the colours that set it apart; `muted` is for quiet text and `frame` for quiet borders."""
    return Theme(
        name=theme_name(light, night),
        dark=not light,
        success="#005f00" if light else "#87d787",
        warning="#875f00" if light else "#ffaf5f",
        error="#af0000" if light else "#ff5f5f",
        variables={
            **(_LIGHT_VARIABLES if light else VARIABLE_DEFAULTS),
            **{f"text-{role}": colors[role] for role in ("primary", "secondary", "accent")},
            "text-muted": muted,
            "border-blurred": frame,
            "scrollbar": frame,
            "footer-key-foreground": colors["primary"],
            "block-cursor-foreground": colors["background"],
        },
        **colors,
    )


THEMES = {
    theme.name: theme
    for theme in (
        _theme(
            light=False,
            night=False,
            primary="#d7af5f",
            secondary="#d7875f",
            accent="#ffd75f",
            foreground="#e4e4e4",
            muted="#9e9e9e",
            frame="#875f00",
            background="#14110d",
            surface="#211c15",
            panel="#35312b",
        ),
        _theme(
            light=False,
            night=True,
            primary="#87afff",
            secondary="#af87ff",
            accent="#87d7ff",
            foreground="#d7d7ff",
            muted="#8787af",
            frame="#5f5f87",
            background="#0b0d1c",
            surface="#15182d",
            panel="#252a55",
        ),
        _theme(
            light=True,
            night=False,
            primary="#875f00",
            secondary="#870000",
            accent="#af5f00",
            foreground="#262626",
            muted="#626262",
            frame="#d7af5f",
            background="#fffaec",
            surface="#f7eed8",
            panel="#f2dfb0",
        ),
        _theme(
            light=True,
            night=True,
            primary="#5f5faf",
            secondary="#5f0087",
            accent="#005faf",
            foreground="#00005f",
            muted="#5f5f87",
            frame="#afafd7",
            background="#f0f1ff",
            surface="#e3e4fa",
            panel="#d7d7ff",
        ),
    )
}
"""The four themes by name."""

_LOOKALIKES = {
    "-": "─━═╌╍┄┅┈┉╴╶╸╺–—−‑▔",
    "|": "│┃║╎╏┆┇┊┋╵╷╹╻▏▎▕▊▋▌▍▐",
    "_": "▁▂",
    "#": "█▉▇▆▅▄▃▀▓■",
    ":": "▒",
    ".": "░·…",
    ">": "→►▶▸›»⇒❯",
    "<": "←◄◀◂‹«⇐⏎↵",
    "^": "↑▲▴",
    "v": "↓▼▾✓✔√",
    "/": "↗↙╱÷",
    "\\": "↖↘╲",
    "x": "×✗✘╳",
    "*": "●•◆◊♦★☼☀¤",
    "o": "○◇□◦°☆",
    "+": "†‡±",
    "~": "≈",
    "=": "≡",
    "n": "∩",
    "8": "∞",
    "&": "¥",
    "S": "§",
    "(": "☾",
    "'": "‘’′",
    '"': "“”„″",
    " ": "\N{NO-BREAK SPACE}\N{THIN SPACE}",
}
_PLAIN = {sign: plain for plain, signs in _LOOKALIKES.items() for sign in signs}


@lru_cache(1024)
def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if unicodedata.category(character)[0] in "LM":
        return character
    if "\u2500" <= character <= "\u257f":
        return "+"
    if "\u2580" <= character <= "\u259f":
        return "#"
    return "?" * cell_len(character)


def to_ascii(text: str) -> str:
    """Replace each sign by an ASCII one of the same width. Letters of any alphabet stay."""
    if text.isascii():
        return text
    return "".join(c if c.isascii() else _plain(c) for c in text)


class AsciiFilter(LineFilter):
    """Puts everything an app draws through `to_ascii`, for fonts that break block characters."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


_Result = TypeVar("_Result")


class ThemedApp(App[_Result]):
    """An app with the four themes and the ASCII mode. It starts dark, by day; `set_look` changes that at any time."""

    def __init__(self, **options: Any) -> None:
        self._ascii_filter = AsciiFilter(enabled=False)
        super().__init__(**options)
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = self._styled_for = theme_name(light=False, night=False)
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Textual would parse every style sheet again at the start, for the theme that it already has."""
        if self.theme != self._styled_for:
            self._styled_for = self.theme
            super().refresh_css(animate)

    @property
    def ascii_only(self) -> bool:
        """Whether the ASCII mode is on."""
        return self._ascii_filter.enabled

    def set_look(self, light: bool, night: bool, ascii_only: bool) -> None:
        """Choose the theme and switch the ASCII mode. It costs nothing when neither changes."""
        self.theme = theme_name(light, night)
        if ascii_only == self.ascii_only:
            return
        self._ascii_filter.enabled = ascii_only
        # Widgets keep their filtered lines, so each has to draw again.
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.refresh()
                if widget.show_vertical_scrollbar:
                    widget.vertical_scrollbar.refresh()
                if widget.show_horizontal_scrollbar:
                    widget.horizontal_scrollbar.refresh()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(VARIABLE_DEFAULTS)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii_filter] if self.ascii_only else filters
