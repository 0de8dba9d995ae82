"""The themes are legible, and the ASCII mode reaches the whole screen."""

import asyncio
from itertools import combinations
from math import dist

import pytest
from rich.cells import cell_len
from textual.color import Color, rgb_to_lab
from textual.widgets import Static

from tracker.theme import THEMES, VARIABLE_DEFAULTS, ThemedApp, theme_name, to_ascii


def luminance(color):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(color).normalized]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


def contrast(first, second):
    low, high = sorted([luminance(first), luminance(second)])
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("night", [False, True])
def test_every_text_colour_has_the_contrast_that_wcag_asks(light, night):
    theme = THEMES[theme_name(light, night)]
    assert theme.dark is not light
    inks = [theme.variables[name] for name in [*VARIABLE_DEFAULTS, "text-muted"]]
    for ink in [*inks, theme.foreground, theme.primary, theme.secondary, theme.accent, theme.warning, theme.error]:
        assert contrast(ink, theme.background) >= 4.5, ink


def distance(theme, first, second):
    """CIE76: 2 is just noticeable, and 25 is plainly another colour."""
    return dist(*(rgb_to_lab(Color.parse(theme.variables[name])) for name in (first, second)))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize("family", ["hero-", "mana-"])
def test_the_colours_of_a_family_are_told_apart(theme, family):
    for first, second in combinations([name for name in VARIABLE_DEFAULTS if name.startswith(family)], 2):
        assert distance(theme, first, second) >= 25, (first, second)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_white_card_stands_out_from_dimmed_text(theme):
    assert distance(theme, "mana-white", "text-muted") >= 25
    white, muted = (contrast(theme.variables[name], theme.background) for name in ("mana-white", "text-muted"))
    assert white >= 2 * muted


def test_signs_become_ascii_of_the_same_width():
    signs = "◊◄≈∩·…×►●→✓🙂" + "".join(map(chr, range(0x2500, 0x25A0)))
    assert to_ascii(signs).isascii()
    assert len(to_ascii(signs)) == cell_len(signs)
    assert to_ascii("╭─ 2× ► ■ Keep │") == "+- 2x > # Keep |"


@pytest.mark.parametrize("name", ["Zoë", "Πέτρος", "Σαπφω", "美咲", "Jose\N{COMBINING ACUTE ACCENT}"])
def test_names_keep_their_letters(name):
    assert to_ascii(f"► {name}") == f"> {name}"


def test_the_look_changes_on_a_running_app():
    class Sample(ThemedApp):
        CSS = "Static { border: round $hero-tovak; }"

        def compose(self):
            yield Static("[$mana-red]●[/] red")

    async def play():
        app = Sample()
        async with app.run_test(size=(12, 3)) as pilot:
            for light, ascii_only, line in [(False, False, "│● red"), (False, True, "|* red"), (True, False, "│● red")]:
                app.set_look(light=light, night=True, ascii_only=ascii_only)
                await pilot.pause()
                widget = app.query_one(Static)
                assert widget.render_lines(widget.region)[1].text.startswith(line)
                assert app.current_theme.dark is not light

    asyncio.run(play())
