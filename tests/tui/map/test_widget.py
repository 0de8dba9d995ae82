"""The map in a running app."""

import asyncio
from dataclasses import replace

import pytest
from textual import events, on

from tracker.theme import ThemedApp
from tracker.tui.map.scene import Figure, Scene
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

        view.post_message(events.MouseScrollUp(view, 5, 5, 0, 0, 0, False, False, False))
        await pilot.pause()
        assert view.zoom_level == 3

    play(scene, script)


@pytest.mark.parametrize("level", range(4))
def test_the_cursor_stays_in_view_and_partial_repaints_equal_whole_ones(scene, level):
    async def script(app, view, pilot):
        view.zoom_level = level
        for index, cell in list(enumerate(scene.cells))[::5]:
            drawn(view)
            changed = replace(scene.cells[index - 9], terrain="lake", tile="", figures=(Figure("krang", "Krang"),))
            view.show(replace(scene, cells=tuple(changed if c.at == changed.at else c for c in scene.cells)))
            view.put_cursor(cell.at)
            assert view.space_at(view.offset_of(cell.at)) == cell.at
            partial = drawn(view)
            view._replace_painter(type(view._painter)(view._painter.pitch, view._painter.palette))
            assert partial == drawn(view)

    play(scene, script)


def test_a_cursor_step_draws_only_its_own_rows_and_an_equal_scene_none(scene):
    async def script(app, view, pilot):
        view.put_cursor((1, -3))
        before = drawn(view)
        view.show(replace(scene))
        view.move_cursor(1, 0)
        # Three rows of the space, and one of edge above and below.
        assert sum(old is not new for old, new in zip(before, drawn(view), strict=True)) == 5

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
        text = "".join(line.text for line in drawn(view))
        assert text.isascii()
        assert "Vill." in text
        margin = list(drawn(view)[6])[1]
        assert margin.style.bgcolor.name == app.current_theme.background

    play(scene, script)
