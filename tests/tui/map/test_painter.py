"""What the painter writes and draws."""

from dataclasses import replace

import pytest
from rich.cells import cell_len

from tracker.tui.map.grid import OPPOSITE, PITCHES, STEPS
from tracker.tui.map.labels import shorten
from tracker.tui.map.legend import legend
from tracker.tui.map.painter import Painter
from tracker.tui.map.palette import Palette
from tracker.tui.map.scene import Cell, Figure, Scene, Shade, Token

KEEP = Cell((0, 0), "3", "hills", "keep", "Keep")
HEROES = tuple(Figure(name.lower(), name, name == "Krang") for name in ("Tovak", "Arythea", "Goldyx", "Krang"))
PALETTE = Palette()


def paint(scene, pitch=PITCHES[2], palette=PALETTE, cursor=None):
    painter = Painter(pitch, palette)
    painter.show(scene)
    painter.put_cursor(cursor)
    area = pitch.bounds(painter.spaces).grow((1, 1, 1, 1))
    return [painter.line(area.x, y, area.width) for y in area.line_range]


def words(scene, *options):
    return "\n".join(strip.text for strip in paint(scene, *options))


def colors(strips):
    styles = [segment.style for strip in strips for segment in strip]
    return {color.name for style in styles for color in (style.color, style.bgcolor)}


@pytest.mark.parametrize("pitch", PITCHES[2:])
def test_the_early_game_is_spelt_out(scene, pitch):
    text = words(scene, pitch)
    for word in ("Portal", "Village", "Glade", "Keep", "Prowler", "►Tovak", "Arythea", "Explore", "1", "2", "3", "?"):
        assert word in text


@pytest.mark.parametrize("pitch", PITCHES)
def test_a_face_down_token_keeps_its_secret(pitch):
    def hiding(name):
        return paint(Scene((replace(KEEP, tokens=(Token("gray", name, face_down=True),)),)), pitch)

    assert hiding("Golems") == hiding("")


@pytest.mark.parametrize("pitch", PITCHES[1:])
def test_a_crowded_city_shows_every_hero_the_shields_and_the_garrison(pitch):
    city = Cell((0, 0), "c8", "city", "city", colors=("red",), tokens=(Token("white"),) * 3, figures=HEROES)
    text = words(Scene((replace(city, shields=("norowas",) * 6),)), pitch)
    assert all(sign in text for sign in ("T", "A", "G", "K", "n6", "3"))


@pytest.mark.parametrize("pitch", PITCHES)
def test_reach_shows_cost_and_danger_and_dims_the_rest(pitch):
    far = Cell((1, 0), "3", "desert")
    scene = Scene((KEEP, far), reach={(0, 0): Shade(7, danger=True)})
    assert "7!" in words(scene, pitch)
    assert PALETTE.ground(KEEP) in colors(paint(scene, pitch))
    assert PALETTE.ground(far) not in colors(paint(scene, pitch))


@pytest.mark.parametrize("direction", STEPS)
@pytest.mark.parametrize("pitch", PITCHES)
def test_a_wall_is_the_same_from_either_side(pitch, direction):
    other = Cell(STEPS[direction], "3", "plains")
    here = paint(Scene((replace(KEEP, walls=frozenset({direction})), other)), pitch)
    assert here == paint(Scene((KEEP, replace(other, walls=frozenset({OPPOSITE[direction]})))), pitch)
    assert PALETTE.wall in colors(here)


@pytest.mark.parametrize("pitch", PITCHES)
def test_only_spaces_of_one_tile_share_a_seam(pitch):
    seam = PALETTE.seam(PALETTE.ground(KEEP), PALETTE.ground(KEEP))
    assert seam in colors(paint(Scene((KEEP, Cell((1, 0), "3", "hills"))), pitch))
    assert seam not in colors(paint(Scene((KEEP, Cell((1, 0), "4", "hills"))), pitch))


@pytest.mark.parametrize("pitch", PITCHES)
def test_the_ascii_mode_is_ascii(scene, pitch):
    walled = replace(scene, cells=tuple(replace(cell, walls=frozenset({"e", "sw"})) for cell in scene.cells))
    assert words(walled, pitch, Palette(ascii_only=True)).isascii()
    assert "|" in words(scene, pitch, Palette(ascii_only=True), (0, 0))


@pytest.mark.parametrize("pitch", PITCHES)
@pytest.mark.parametrize("name", ["Bob [/] <b>", "美咲\x1b\n", "", "x" * 80])
def test_odd_names_and_unknown_ids_leave_the_grid_whole(pitch, name):
    cell = Cell((0, 0), "", name, name, name, (name,), (Token(name, name),), (name,) * 12, (Figure(name, name),))
    scene = Scene((replace(cell, tile_label=name),), reach={(0, 0): Shade(12, True)}, hints={(0, 0): name})
    for strip in paint(scene, pitch):
        assert cell_len(strip.text) == len(strip.text) == pitch.width + 3
        assert strip.text.isprintable()


@pytest.mark.parametrize(
    ("name", "short"),
    [("Ice Dragon", "Ice Dr."), ("Ice Golems", "Ice Go."), ("Orc Trackers", "Tracker"), ("Gray and Brown", "Gra+Bro")],
)
def test_short_names_tell_tokens_apart(name, short):
    assert shorten(name, 7) == short


def test_the_legend_lines_up_and_follows_the_ascii_mode():
    assert {sample.cell_length for sample, _ in legend(False)} == {7}
    assert all(sample.plain.isascii() for sample, _ in legend(True))
