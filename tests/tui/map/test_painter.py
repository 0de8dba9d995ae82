"""What the painter writes and draws."""

import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from tracker.tui.map.grid import OPPOSITE, PITCHES, STEPS
from tracker.tui.map.legend import legend
from tracker.tui.map.painter import Painter
from tracker.tui.map.palette import Palette, ink
from tracker.tui.map.scene import Cell, Figure, Scene, Shade, Token

KEEP = Cell((0, 0), "3", "hills", "keep", "Keep")
CITY = Cell((0, 0), "c8", "city", "city", "City", ("red",))
HEROES = tuple(Figure(name.lower(), name, name[0], name == "Krang") for name in ("Tovak", "Arythea", "Goldyx", "Krang"))
TOVAK = HEROES[0]
PALETTE = Palette()
WORDED = PITCHES[1:]


def paint(scene, pitch=PITCHES[1], palette=PALETTE):
    painter = Painter(pitch, palette)
    painter.show(scene)
    area = pitch.bounds(painter.spaces).grow((1, 2, 1, 2))
    return [painter.line(area, y) for y in area.line_range]


def words(scene, *options):
    return "\n".join(strip.text for strip in paint(scene, *options))


def colors(strips):
    styles = [segment.style for strip in strips for segment in strip]
    return {color.name for style in styles for color in (style.color, style.bgcolor)}


def found(scene, pitch, pattern):
    """The cell under the middle of each match."""
    area, cells = pitch.bounds([cell.at for cell in scene.cells]), {cell.at: cell for cell in scene.cells}
    return [
        cells[pitch.space_at(area.x - 2 + (match.start() + match.end() - 1) // 2, y)]
        for y, strip in enumerate(paint(scene, pitch), area.y - 1)
        for match in re.finditer(pattern, strip.text)
    ]


@pytest.mark.parametrize("pitch", WORDED)
@pytest.mark.parametrize(
    ("site", "word"),
    [
        ("village", "Village"),
        ("monastery", "Monastery"),
        ("keep", "Keep"),
        ("mage-tower", "[Tt]ower"),
        ("dungeon", "Dungeon"),
        ("ruins", "[Rr]uins"),
        ("mine", "[Mm]ine"),
        ("glade", "[Gg]lade"),
        ("orcs", "[Oo]rcs"),
        ("city", "(Red|Blue|Green|White)"),
    ],
)
def test_every_site_has_a_whole_word_on_its_own_space(late, pitch, site, word):
    assert {cell for cell in found(late, pitch, word) if cell.site == site} == {
        cell for cell in late.cells if cell.site == site
    }


@pytest.mark.parametrize("pitch", WORDED)
def test_every_tile_is_numbered_on_a_space_of_its_own_that_has_no_site(late, pitch):
    for centre in (cell for cell in late.cells if cell.tile_label):
        (bearer,) = found(late, pitch, rf"{centre.tile_label}\b")
        assert (bearer.tile, bearer.site) == (centre.tile, "")


def test_the_overview_numbers_every_tile_and_starts_every_name(late):
    numbered = {cell.tile for cell in found(late, PITCHES[0], r"\d+")}
    assert numbered == {cell.tile for cell in late.cells if cell.tile_label}
    assert words(late, PITCHES[0]).count("Vil") == sum(cell.site == "village" for cell in late.cells)


def test_long_names_side_by_side_are_parted():
    names = ("Village", "Dungeon", "Village")
    scene = Scene(tuple(Cell((q, 0), "3", "plains", name.lower(), name) for q, name in enumerate(names)))
    assert re.search("Village(│|..+)Dungeon(│|..+)Village", words(scene))


def test_a_shield_or_token_stands_beside_the_name_of_its_site():
    assert "Keep■T" in words(Scene((replace(KEEP, shields=(TOVAK,)),)))
    assert "Keep?" in words(Scene((replace(KEEP, tokens=(Token("gray", face_down=True),)),)))


@pytest.mark.parametrize("pitch", WORDED)
def test_a_mine_shows_its_crystal_on_its_own_face(late, pitch):
    for color in ("red", "blue", "green", "white"):
        mines = {cell for cell in late.cells if cell.site == "mine" and cell.colors == (color,)}
        assert set(found(late, pitch, f"◊{color}")) == mines


@pytest.mark.parametrize("pitch", PITCHES)
def test_a_contested_city_never_looks_owned(pitch):
    owned = Scene((replace(CITY, shields=(TOVAK,) * 2),))
    contested = Scene((replace(CITY, shields=(TOVAK,) * 2, contested=True),))
    assert "■" in words(owned, pitch)
    assert ink("hero", "tovak") in colors(paint(owned, pitch))
    assert "□" in words(contested, pitch)
    assert "■" not in words(contested, pitch)
    assert ink("hero", "tovak") not in colors(paint(contested, pitch))


@pytest.mark.parametrize("pitch", PITCHES)
def test_only_the_active_hero_has_the_highlight(pitch):
    waiting, playing = (Scene((replace(KEEP, figures=(TOVAK._replace(active=on),)),)) for on in (False, True))
    assert PALETTE.hero in colors(paint(playing, pitch))
    assert PALETTE.hero not in colors(paint(waiting, pitch))


@pytest.mark.parametrize("pitch", WORDED)
def test_a_key_hint_has_brackets_and_no_plate(pitch):
    strips = paint(Scene((KEEP,), hints={(0, 0): "w"}), pitch)
    (hint,) = (segment for strip in strips for segment in strip if "[w]" in segment.text)
    assert hint.style.bgcolor.name == PALETTE.ground(KEEP)


@pytest.mark.parametrize("pitch", WORDED)
def test_four_heroes_on_one_space_all_show(pitch):
    assert "TAG►K" in words(Scene((replace(CITY, figures=HEROES),)), pitch)


@pytest.mark.parametrize("pitch", PITCHES)
def test_a_face_down_token_keeps_its_secret(pitch):
    def hiding(name):
        return paint(Scene((replace(KEEP, tokens=(Token("gray", name, face_down=True),)),)), pitch)

    assert hiding("Golems") == hiding("")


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
def test_a_line_runs_between_tiles_and_not_inside_one(pitch):
    def edge_beside(tile):
        strips = paint(Scene((Cell((0, 0), "3", "hills"), Cell((1, 0), tile, "plains"))), pitch)
        return colors([strips[1 + pitch.cap].crop(pitch.width + 2, pitch.width + 3)])

    assert PALETTE.outline in edge_beside("4")
    assert PALETTE.outline not in edge_beside("3")


@pytest.mark.parametrize("pitch", PITCHES)
def test_the_ascii_mode_is_ascii(scene, pitch):
    walled = replace(scene, cells=tuple(replace(cell, walls=frozenset({"e", "sw"})) for cell in scene.cells))
    assert words(walled, pitch, Palette(ascii_only=True)).isascii()


@pytest.mark.parametrize("pitch", PITCHES)
@pytest.mark.parametrize("name", ["Bob [/] <b>", "美咲\x1b\n", "", "x" * 80])
def test_odd_names_and_unknown_ids_leave_the_grid_whole(pitch, name):
    who = Figure(name, name, name[:1])
    cell = Cell((0, 0), "", name, name, name, (name,), (Token(name, name),), (who,) * 12, (who,), tile_label=name)
    for strip in paint(Scene((cell,), reach={(0, 0): Shade(12, True)}), pitch):
        assert cell_len(strip.text) == len(strip.text) == pitch.width + 5
        assert strip.text.isprintable()


def test_the_legend_lines_up_and_follows_the_ascii_mode():
    assert {sample.cell_length for sample, _ in legend(False)} == {7}
    assert all(sample.plain.isascii() for sample, _ in legend(True))
