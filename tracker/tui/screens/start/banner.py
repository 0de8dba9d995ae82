"""The title over the start screen."""

from textual.content import Content

from tracker.tui.ink import bold, dim, inked, lines, separated

_LETTERS = (
    "█▄ ▄█ ▄▀▀▄ ▄▀▀▀ █▀▀▀   █ ▄▀ █▄  █ ▀█▀ ▄▀▀▀ █  █ ▀▀█▀▀",
    "█ ▀ █ █▀▀█ █ ▀█ █▀▀    █▀▄  █ ▀▄█  █  █ ▀█ █▀▀█   █  ",
    "▀   ▀ ▀  ▀  ▀▀▀ ▀▀▀▀   ▀  ▀ ▀   ▀ ▀▀▀  ▀▀▀ ▀  ▀   ▀  ",
)
_PLAIN_LETTERS = ("M A G E   K N I G H T", "=" * 21, "")
_TOWER = ("▄ ▄ ▄", "▀███▀", " █▀█ ", "▀▀ ▀▀")
_PLAIN_TOWER = ("_ _ _", "|_|_|", "| _ |", "|| ||")
_MOTTO = "mktracker · an unofficial companion for the table"


def _gems(*colors: str) -> Content:
    return separated((inked("●", color=f"mana-{color}") for color in colors), " ")


def banner(*, ascii_only: bool) -> Content:
    """The game's name between two towers, over the motto between the four colours of mana."""
    letters, tower = (_PLAIN_LETTERS, _PLAIN_TOWER) if ascii_only else (_LETTERS, _TOWER)
    rows = [
        Content("   ").join([dim(stone), bold(row.center(len(_LETTERS[0])), "primary"), dim(stone)])
        for row, stone in zip(("", *letters), tower, strict=True)
    ]
    motto = Content("  ").join([_gems("red", "blue"), dim(_MOTTO), _gems("green", "white")])
    return lines([*rows, motto.pad_left((rows[0].cell_length - motto.cell_length) // 2)])
