"""The map in a running app."""

import asyncio
import re
from dataclasses import replace

import pytest
from textual import events, on

from tests.support import CONQUEST, new_game
from tests.tui.looking import click_on, offset_of, rows, text
from tracker.theme import ThemedApp
from tracker.tui.map import survey
from tracker.tui.map.scene import Cell, Figure, Scene
from tracker.tui.map.widget import MapView


class MapApp(ThemedApp):
    CSS = "MapView { border: round $primary; }"

    def __init__(self, scene):
        super().__init__()
        self.scene = scene
        self.map = MapView()
        self.heard = []

    def compose(self):
        yield self.map

    def on_mount(self):
        self.map.show(self.scene)

    @on(MapView.Chosen)
    @on(MapView.Pointed)
    @on(MapView.CursorMoved)
    def hear(self, message):
        self.heard.append((type(message).__name__, message.at))


def play(scene, script, size=(64, 23)):
    async def run():
        app = MapApp(scene)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            await script(app, app.map, pilot)

    asyncio.run(run())


def drawn(view):
    return view.render_lines(view.outer_size.region)


def ringed(app):
    return "»" in text(app) or "«" in text(app)


def test_the_mouse_points_clicks_chooses_drags_and_zooms(scene):
    async def script(app, view, pilot):
        glade = view.offset_of((1, -3)) + view.gutter.top_left
        await pilot.hover(view, glade)
        await pilot.hover(view, (glade.x + 1, glade.y))
        await pilot.click(view, glade)
        await pilot.click(view, glade)
        await pilot.click(view, (62, 21))
        await pilot.hover(view, (62, 21))
        assert app.heard == [("Pointed", (1, -3)), ("CursorMoved", (1, -3)), ("Chosen", (1, -3)), ("Pointed", None)]

        await pilot.mouse_down(view, glade)
        await pilot.hover(view, (glade.x + 5, glade.y + 2))
        await pilot.mouse_up(view, (glade.x + 5, glade.y + 2))
        assert view.offset_of((1, -3)) == (glade.x + 4, glade.y + 1)
        assert all(kind == "Pointed" for kind, _ in app.heard[4:])

        view.zoom_level = 2
        view.post_message(events.MouseScrollUp(view, 5, 5, 0, 0, 0, False, False, False))
        await pilot.pause()
        assert view.zoom_level == 3

    play(scene, script)


def test_a_resting_cursor_has_no_ring_until_an_arrow_key_moves_it(scene):
    async def script(app, view, pilot):
        view.put_cursor((0, 0))
        assert ringed(app)
        view.rest_cursor((0, 0))
        await pilot.pause()
        assert not ringed(app)
        view.move_cursor(1, 0)
        await pilot.pause()
        assert view.cursor == (1, 0)
        assert ringed(app)

    play(scene, script)


def test_a_click_on_a_resting_cursor_only_selects(scene):
    async def script(app, view, pilot):
        view.rest_cursor((0, 0))
        await click_on(pilot, "Portal")
        assert ringed(app)
        assert ("Chosen", (0, 0)) not in app.heard
        await click_on(pilot, "Portal")
        assert ("Chosen", (0, 0)) in app.heard

    play(scene, script)


def test_turning_puts_the_far_side_near_and_still_speaks_of_the_same_spaces(scene):
    async def script(app, view, pilot):
        def keep_from_portal():
            (x, y), (portal_x, portal_y) = offset_of(app, "Keep"), offset_of(app, "Portal")
            return x > portal_x, y < portal_y

        assert keep_from_portal() == (True, True)
        view.turned = True
        await pilot.pause()
        assert keep_from_portal() == (False, False)
        await click_on(pilot, "Keep")
        assert view.cursor == (5, -6)
        view.move_cursor(1, 0)
        assert view.cursor == (4, -6)

    play(scene, script)


def test_arrows_point_to_heroes_and_cities_out_of_view_and_lead_there():
    row = [Cell((q, 0), "3", "plains", "village", "Village") for q in range(-9, 10)]
    row[0] = replace(row[0], figures=(Figure("krang", "Krang", "K"),))
    city = Cell((4, -8), "c6", "city", "city", "City", ("blue",))

    async def script(app, view, pilot):
        view.zoom_level = 1
        await pilot.pause()
        assert "↑ Blue city" in rows(app)[1]
        assert re.search(r"│ ← Krang \W\W", "\n".join(rows(app)))
        await click_on(pilot, "Krang")
        assert view.cursor == (-9, 0)
        assert "← Krang" not in text(app)

    play(Scene((*row, city)), script, size=(60, 12))


def test_no_piece_shows_without_the_space_that_it_lies_on():
    city = Cell((0, 0), "c6", "city", "city", "City", ("blue",), shields=(Figure("krang", "Bob", "B"),))
    below = [Cell((-r // 2, r), "3", "plains") for r in range(1, 12)]

    async def script(app, view, pilot):
        view.zoom_level = 1
        await pilot.pause()
        assert "■Bob" in text(app)
        x, y = offset_of(app, "■Bob")
        await pilot.mouse_down(view, (x, y + 3))
        await pilot.hover(view, (x + 20, 4))
        await pilot.mouse_up(view, (x + 20, 4))
        assert view.offset_of((0, 0)).y == -1
        assert "■" not in text(app)

    play(Scene((city, *below)), script, size=(60, 12))


@pytest.mark.parametrize("size", [(80, 22), (120, 34), (200, 48)])
def test_the_whole_stage_shows_all_of_nineteen_tiles(late, size):
    async def script(app, view, pilot):
        assert all(view.space_at(view.offset_of(cell.at)) == cell.at for cell in late.cells)

    play(late, script, size)


def test_any_size_will_do(late):
    async def script(app, view, pilot):
        for size in [(1, 1), (3, 3), (4, 20), (40, 3), (9, 5), (21, 8)]:
            await pilot.resize_terminal(*size)
            for level in (None, 0, 3):
                view.zoom_level = level
                view.move_cursor(1, -1)
                view.pan(-2, 2)
                assert [len(row) for row in rows(app)] == [size[0]] * size[1]

    play(late, script)


def test_a_player_with_a_wide_name_goes_by_the_heros_name():
    table = new_game(f"{CONQUEST} --tiles 10,9 --players 美咲,Zoë", "tactic 5", "tactic 2", "move e")

    async def script(app, view, pilot):
        assert "►Tovak" in text(app)
        assert {len(row) for row in rows(app)} == {64}

    play(survey.scene(table.pos), script)


def test_picture_of_an_early_game(snap_compare, scene):
    assert snap_compare(MapApp(replace(scene, hints={(1, -3): "a", (3, -4): "e"})), terminal_size=(64, 23))


@pytest.mark.parametrize("level", range(4))
def test_the_cursor_stays_in_view_and_partial_repaints_equal_whole_ones(scene, level):
    async def script(app, view, pilot):
        view.zoom_level = level
        for index, cell in list(enumerate(scene.cells))[::5]:
            drawn(view)
            changed = replace(
                scene.cells[index - 9], terrain="lake", tile="", figures=(Figure("krang", "Krang", "K", active=True),)
            )
            others = (replace(c, figures=()) for c in scene.cells if c.at != changed.at)
            view.show(replace(scene, cells=(changed, *others)))
            view.put_cursor(cell.at)
            assert view.space_at(view.offset_of(cell.at)) == cell.at
            partial = drawn(view)
            view._replace_painter(type(view._painter)(view._painter.pitch, view._painter.palette))
            assert partial == drawn(view)

    play(scene, script)


def test_the_cursor_leaves_a_tile_that_is_taken_away(scene):
    async def script(app, view, pilot):
        view.put_cursor((1, -2))
        view.show(Scene(tuple(cell for cell in scene.cells if cell.tile == "start-a")))
        assert view.cursor in {(0, -1), (1, -1)}
        view.show(Scene(()))
        view.move_cursor(1, 1)
        view.pan(3, 3)
        assert not any(line.text.strip("│ ") for line in drawn(view)[1:-1])

    play(scene, script)


def test_zoom_stops_at_the_ends(scene):
    async def script(app, view, pilot):
        view.zoom(9)
        assert view.zoom_level == 3
        view.zoom(-9)
        assert view.zoom_level == 0

    play(scene, script)


def test_the_map_follows_the_look_and_the_terminal_size(scene):
    async def script(app, view, pilot):
        app.set_look(light=True, night=False, ascii_only=True)
        await pilot.resize_terminal(80, 14)
        await pilot.pause()
        assert text(app).isascii()
        assert ">Tovak" in text(app)
        margin = list(drawn(view)[6])[1]
        assert margin.style.bgcolor.name == app.current_theme.background

    play(scene, script)
