"""The map as a widget: cursor, zoom, panning and the mouse."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from textual import events
from textual.geometry import Offset, Region, clamp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tracker.theme import ThemedApp
from tracker.tui.map import camera
from tracker.tui.map.grid import PITCHES, Pitch, column, half_turned, nearest, opposite, step_across, step_along
from tracker.tui.map.painter import Painter
from tracker.tui.map.palette import Palette
from tracker.tui.map.pointers import Pointer, pointers
from tracker.tui.map.scene import UNEXPLORED, Hex, Scene

_STAGE_MARGIN = 4
"""The columns that a border and padding may take from a map that has the whole stage."""


class MapView(Widget, can_focus=False):
    """Shows a `Scene`. It has no keys of its own: the screen calls its methods.

    Its methods and messages speak of the game's spaces. Inside, every space is where it is seen, turned or not.
    """

    DEFAULT_CSS = "MapView { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    @dataclass
    class Chosen(Message):
        """The space in the cursor's ring was clicked."""

        at: Hex

    @dataclass
    class Pointed(Message):
        """The mouse came to another space, or left the spaces."""

        at: Hex | None

    @dataclass
    class CursorMoved(Message):
        """The cursor came to another space, by any means."""

        at: Hex

    def __init__(self, *, name: str | None = None, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(name=name, id=id, classes=classes)
        self._given = self._scene = Scene(())
        self._turned = False
        self._lit: frozenset[Hex] = frozenset()
        self._painter = Painter(PITCHES[0], Palette())
        self._tiles: set[Hex] = set()
        self._extent = Region()
        self._origin = Offset()
        self._strips: dict[int, Strip] = {}
        self._pointers: list[Pointer] = []
        self._zoom_level: int | None = None
        self._cursor: Hex = (0, 0)
        self._ringed = False
        self._lane = 0
        self._pointed: Hex | None = None
        self._grip: Offset | None = None
        self._dragged = False

    def show(self, scene: Scene) -> None:
        """Show a scene, drawing again only what differs from the last."""
        self._given = scene
        scene = replace(scene, lit=self._lit)
        self._scene = scene = half_turned(scene) if self._turned else scene
        before = set(self._painter.spaces), self._tiles
        self._redraw(self._painter.show(scene))
        self._tiles = {cell.at for cell in scene.cells if cell.terrain != UNEXPLORED or cell.figures}
        spaces = self._painter.spaces
        if spaces and self._cursor not in spaces:
            self._jump_to(nearest(spaces, self._cursor))
        if before != (set(spaces), self._tiles):
            self._frame(afresh=not before[0])
        self._aim_pointers()
        self._follow_look()

    def light(self, spaces: Collection[Hex]) -> None:
        """Point out these spaces, until called again with none."""
        if frozenset(spaces) != self._lit:
            self._lit = frozenset(spaces)
            self.show(self._given)

    @property
    def turned(self) -> bool:
        """Whether the map is shown half round, for the other side of the table."""
        return self._turned

    @turned.setter
    def turned(self, turned: bool) -> None:
        if turned != self._turned:
            self._turned, self._cursor, self._lane = turned, opposite(self._cursor), -self._lane
            self._draw_ring()
            self.show(self._given)
            self._frame(afresh=True)
            self._redraw_all()

    def _flipped(self, at: Hex) -> Hex:
        """From a space of the game to where it is seen, or back."""
        return opposite(at) if self._turned else at

    @property
    def cursor(self) -> Hex:
        """The space with the cursor."""
        return self._flipped(self._cursor)

    @cursor.setter
    def cursor(self, at: Hex) -> None:
        self.put_cursor(at)

    def put_cursor(self, at: Hex) -> None:
        """Put the cursor on a space, panning just enough to show it and its neighbours."""
        self._ringed = True
        self._jump_to(self._flipped(at))

    def rest_cursor(self, at: Hex) -> None:
        """Like `put_cursor`, but the cursor's ring is hidden until the player moves it."""
        self._ringed = False
        self._jump_to(self._flipped(at))

    def _jump_to(self, at: Hex) -> None:
        self._lane = column(at)
        self._move_cursor_to(at)
        self._reveal_cursor()

    def move_cursor(self, dx: int, dy: int) -> None:
        """Move the cursor as an arrow key does. Up and down keep to a column, and gaps are skipped."""
        spaces, self._ringed = self._painter.spaces, True
        if dx:
            self._jump_to(step_across(spaces, self._cursor, dx))
        if dy:
            at = step_along(spaces, self._cursor, dy, self._lane)
            if abs(column(at) - self._lane) > 1:
                self._lane = column(at)
            self._move_cursor_to(at)
            self._reveal_cursor()

    @property
    def zoom_level(self) -> int | None:
        """From 0, the overview, to 3, the closest; None lets the map choose for its size."""
        return self._zoom_level

    @zoom_level.setter
    def zoom_level(self, level: int | None) -> None:
        self._zoom_level = None if level is None else clamp(level, 0, len(PITCHES) - 1)
        self._frame()

    def zoom(self, step: int) -> None:
        """Zoom in (1) or out (-1), stopping at the ends."""
        self.zoom_level = camera.next_level(self._painter.pitch, step)

    def pan(self, dx: int, dy: int) -> None:
        """Look so many spaces further east and south."""
        pitch = self._painter.pitch
        self._shift(Offset(dx * pitch.width, dy * pitch.height))

    def space_at(self, offset: Offset) -> Hex | None:
        """The space drawn at an offset into the widget's content, if any."""
        at = self._painter.pitch.space_at(*(self._origin + offset))
        return self._flipped(at) if at in self._painter.spaces and self.size.contains_point(offset) else None

    def offset_of(self, at: Hex) -> Offset:
        """Where the middle of a space is drawn, as an offset into the widget's content."""
        face = self._painter.pitch.face(self._flipped(at))
        return face.offset + Offset(face.width // 2, (face.height - 1) // 2) - self._origin

    def render_lines(self, crop: Region) -> list[Strip]:
        self._follow_look()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            row = self._origin.y + y
            over = [pointer.written for pointer in self._pointers if pointer.y == row]
            self._strips[y] = self._painter.line(self._view, row, over)
        return self._strips[y]

    def on_resize(self) -> None:
        self._frame(afresh=True)
        self._redraw_all()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._grip, self._dragged = event.screen_offset, False
        self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grip is None:
            self._point_at(self._space_under(event))
            return
        pull = self._grip - event.screen_offset
        # A hand that slips by one cell is still clicking.
        if self._dragged or max(abs(pull.x), abs(pull.y)) > 1:
            self._grip, self._dragged = event.screen_offset, True
            self._shift(pull)

    def on_mouse_up(self) -> None:
        self._grip = None
        self.release_mouse()

    def on_click(self, event: events.Click) -> None:
        if self._dragged:
            return
        x, y = self._origin + event.screen_offset - self.content_region.offset
        if arrow := next(
            (one for one in self._pointers if one.y == y and one.written.x <= x < one.written.right), None
        ):
            self.put_cursor(self._flipped(arrow.to))
            return
        at = self._space_under(event)
        if at is None:
            return
        if at == self.cursor and self._ringed:
            self.post_message(self.Chosen(at))
        else:
            # No panning here: the space has to stay under the mouse for a second click.
            self._ringed, self._lane = True, column(self._flipped(at))
            self._move_cursor_to(self._flipped(at))

    def on_mouse_release(self) -> None:
        self._grip = None

    def on_leave(self) -> None:
        self._point_at(None)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.zoom(1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.zoom(-1)

    def _space_under(self, event: events.MouseEvent) -> Hex | None:
        return self.space_at(event.screen_offset - self.content_region.offset)

    def _point_at(self, at: Hex | None) -> None:
        if at != self._pointed:
            self._pointed = at
            self.post_message(self.Pointed(at))

    def _move_cursor_to(self, at: Hex) -> None:
        moved, self._cursor = at != self._cursor, at
        self._draw_ring()
        if moved:
            self._aim_pointers()
            self.post_message(self.CursorMoved(self.cursor))

    def _draw_ring(self) -> None:
        self._redraw(self._painter.put_cursor(self._cursor if self._ringed else None))

    @property
    def _view(self) -> Region:
        return Region(*self._origin, *self.size)

    def _frame(self, afresh: bool = False) -> None:
        """Choose the zoom and the view, after the map, the zoom level or the widget's size has changed."""
        pitch, view = self._pitch(), self._view
        if afresh or pitch != self._painter.pitch:
            tiles = pitch.bounds(self._tiles)
            view = camera.centred(self.size, pitch.face(self._cursor))
            view = Region(*camera.settled(view, tiles), *self.size)
        if pitch != self._painter.pitch:
            self._replace_painter(Painter(pitch, self._painter.palette))
        self._extent = pitch.bounds(self._painter.spaces)
        self._look_from(camera.settled(view, self._extent))
        self._reveal_cursor()

    def _pitch(self) -> Pitch:
        """A map as wide as the screen has the stage, and then shows whole however small that makes it."""
        if self._zoom_level is not None:
            return PITCHES[self._zoom_level]
        on_stage = self.is_attached and self.size.width >= self.screen.size.width - _STAGE_MARGIN
        return camera.fitted(self.size, self._tiles, whole=on_stage)

    def _reveal_cursor(self) -> None:
        pitch = self._painter.pitch
        self._look_from(camera.revealing(self._view, self._extent, pitch, self._cursor, pitch.bounds(self._tiles)))

    def _shift(self, by: Offset) -> None:
        self._look_from(camera.tethered(self._view.translate(by), self._extent))

    def _look_from(self, origin: Offset) -> None:
        if origin != self._origin:
            self._origin = origin
            self._redraw_all()

    def _follow_look(self) -> None:
        """Take up a change of theme, time of day or ASCII mode."""
        if not self.is_attached:
            return
        app = self.app
        palette = Palette(
            backdrop=self.background_colors[1].hex6,
            night=self._scene.night,
            true_color=app.console.color_system not in ("256", "standard", "windows"),
            ascii_only=isinstance(app, ThemedApp) and app.ascii_only,
            gray=app.no_color,
        )
        if palette != self._painter.palette:
            self._replace_painter(Painter(self._painter.pitch, palette))

    def _replace_painter(self, painter: Painter) -> None:
        self._painter = painter
        painter.show(self._scene)
        self._draw_ring()
        self._redraw_all()

    def _aim_pointers(self) -> None:
        pitch, old = self._painter.pitch, self._pointers
        self._pointers = pointers(self._scene, pitch, self._view, pitch.ring(self._cursor))
        self._redraw({pointer.y for pointer in set(old) ^ set(self._pointers)})

    def _redraw(self, rows: Collection[int]) -> None:
        for y in (row - self._origin.y for row in rows):
            self._strips.pop(y, None)
            if 0 <= y < self.size.height:
                self.refresh(Region(0, y, self.size.width, 1))

    def _redraw_all(self) -> None:
        self._aim_pointers()
        self._strips.clear()
        self.refresh()
