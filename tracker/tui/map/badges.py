"""How each piece on the map is written. Most have several forms, from the fullest to the shortest."""

from collections import Counter

from tracker.tui.map.marks import Marks, joined, write
from tracker.tui.map.palette import ACTIVE, BLACK, DANGER, PLATE, WHITE, ink, ink_on, token_colors
from tracker.tui.map.scene import Figure, Shade, Token

_UNCONQUERED = "#585858"


def figure(who: Figure, text: str) -> Marks:
    """Text on a plate of somebody's colour, with a pointer if it is their turn."""
    plate = write(text, BLACK, ink("hero", who.id), bold=True)
    return write("►", BLACK, ACTIVE, bold=True) + plate if who.active else plate


def figures(standing: tuple[Figure, ...]) -> list[Marks]:
    """Those who stand on one space, side by side."""
    named = joined(figure(who, who.name) for who in standing)
    forms = [named, joined(figure(who, who.initials) for who in standing)]
    if len(standing) == 1:
        who = standing[0]
        forms[1:1] = [figure(who._replace(active=False), name) for name in (who.name, who.name.partition(" ")[0])]
        forms.insert(0, named + write("◄", BLACK, ACTIVE, bold=True) if who.active else figure(who, f" {who.name} "))
    return forms


def shields(owners: tuple[Figure, ...], contested: bool = False) -> list[Marks]:
    """Each owner's badge, with the most shields first. On a city that still holds out they are hollow and gray."""

    def badge(who: Figure, count: int, text: str) -> Marks:
        tally = str(count) if count > 1 else ""
        if contested:
            return write(f"{tally}□{text}", WHITE, _UNCONQUERED)
        return write(f"{tally}■{text}", ink("hero", who.id), BLACK, bold=True)

    counts = Counter(owners).most_common()
    if not counts:
        return []
    first = badge(counts[0][0], 1, counts[0][0].initials)
    return [
        joined(badge(who, count, who.name) for who, count in counts),
        joined(badge(who, count, who.initials) for who, count in counts),
        joined(badge(who, 1, who.initials) for who, _ in counts),
        first + write("+", WHITE, first[0].look.plate) if len(counts) > 1 else first,
    ]


def _pip(token: Token) -> Marks:
    color = ink("pile", token.pile)
    return write("?", BLACK, color, bold=True) if token.face_down else write("●", color, PLATE)


def tokens(lying: tuple[Token, ...]) -> list[Marks]:
    """One token by its name or its back; several as a pip each, or else as their number."""
    if not lying:
        return []
    first, pips = lying[0], joined(map(_pip, lying))
    if len(lying) > 1:
        return [pips, write(f"{len(lying)}×", WHITE, PLATE) + pips[:1]]
    if first.face_down:
        return [write(" ? ", BLACK, ink("pile", first.pile), bold=True), pips]
    return [*(write(name, *token_colors(first.pile)) for name in (first.name, first.short) if name), pips]


def rampager(text: str) -> Marks:
    return write(text, WHITE, "#870000", bold=True)


def crystals(colors: tuple[str, ...]) -> list[Marks]:
    """What a mine gives, as in "◊red"."""
    letters = joined(write(color[:1].upper(), ink("mana", color), PLATE) for color in colors)
    if len(colors) > 1:
        return [write("◊", WHITE, PLATE) + letters, letters]
    return [write(f"◊{text}", ink("mana", color), PLATE) for color in colors for text in (color, color[:1].upper())]


def cost(shade: Shade) -> Marks:
    """The move cost of a space in reach, with an exclamation mark if going there starts a fight."""
    if shade.danger:
        return write(f"{shade.cost}!", WHITE, DANGER, bold=True)
    return write(str(shade.cost), BLACK, WHITE, bold=True)


def key(letter: str, ground: str) -> Marks:
    """A key to press. It is written on the bare ground, whereas every piece has a plate."""
    return write(f"[{letter}]", ink_on(ground), ground)


def pointer(text: str, color: str) -> Marks:
    """An arrow at the edge of the view, with what it points to."""
    return write(f" {text} ", color, BLACK, bold=True)
