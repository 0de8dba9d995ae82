"""The picture of a game. It never looks at the strips, nor at a tile that is face down."""

from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tracker.lake.art import INKS, Canvas
from tracker.lake.rules import FIGURES, LANES, RAVENHORST, Game, Pad, Place
from tracker.theme import ThemedApp

SKY, WATER, RIPPLE, SAND, WOOD, PLANK = "#d7ffff", "#00afff", "#87d7ff", "#afd75f", "#d7af87", "#af875f"
PAD, BEWITCHED, TABLE, BACK, GLOW = "#005f00", "#8700af", "#000087", "#5f5fff", "#ffff00"
WHITE, BLACK = INKS["w"], INKS["k"]
CONFETTI = [INKS[ink] for ink in "rybpo"]
PLATES = dict(zip(FIGURES, ("#87d7ff", "#ffafaf", "#ffd7ff", "#ffd787"), strict=True))

Target = int | str | Pad
"""What can be clicked: a tile's index, a figure's name or a place."""


@dataclass
class Pointer:
    """What the player is pointing at: a tile, the figure to walk, and the lane in which to leave the shore."""

    tile: int = 0
    figure: str | None = None
    lane: int = 0


class Board(Widget):
    """From the top: the castle and Ravenhorst's track; the shore, the lake and the jetty; the tiles."""

    class Clicked(Message):
        def __init__(self, target: Target | None) -> None:
            super().__init__()
            self.target = target

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.targets: dict[Target, Region] = {}  # in pixels
        self._shown: tuple[Game, Pointer] | None = None
        self._lines: list[Strip] = []

    @property
    def tiles_across(self) -> int:
        count = len(self._shown[0].tiles) if self._shown else 1
        return (count + 1) // 2 if self.size.height >= 32 else count

    def show(self, game: Game, pointer: Pointer) -> None:
        self._shown = game, pointer
        width, height = max(self.size.width, 40), max(self.size.height, 22)
        canvas = Canvas(width, height, WATER, plain=isinstance(self.app, ThemedApp) and self.app.ascii_only)
        sky, table = (4, 8) if height >= 32 else (3, 3)
        lane = min(6, (height - sky - table) // LANES)
        sky += (height - sky - table - LANES * lane) // 2
        lake = Region(0, 2 * sky, width, 2 * lane * LANES)
        self.targets = {}
        self._draw_sky(canvas, game, Region(0, 0, width, lake.y))
        self._draw_lake(canvas, game, pointer, lake)
        self._draw_tiles(canvas, game, pointer, Region(0, lake.bottom, width, 2 * height - lake.bottom))
        self._lines = canvas.strips()
        self.refresh()

    def on_resize(self) -> None:
        if self._shown:
            self.show(*self._shown)

    def render_line(self, y: int) -> Strip:
        return self._lines[y].crop(0, self.size.width) if y < len(self._lines) else Strip.blank(self.size.width)

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1:  # a double click would turn a tile up and straight down again
            hits = [target for target, area in self.targets.items() if area.contains(event.x, 2 * event.y + 1)]
            self.post_message(self.Clicked(hits[-1] if hits else None))

    def _draw_sky(self, canvas: Canvas, game: Game, sky: Region) -> None:
        canvas.fill(sky, "#af87d7" if game.result == "lost" else SKY)
        row, track, left = sky.bottom // 2 - 1, game.setup.track, game.setup.track - game.ravenhorst
        if game.result == "won":
            canvas.sprinkle(sky.shrink((0, 13, 0, 0)), CONFETTI, sky.area // 10)
        canvas.picture("castle", 6, sky.bottom - 6)
        stones = [17 + step * (sky.width - 34) // track for step in range(track + 1)]
        for step, x in enumerate(stones):
            color = INKS["r"] if step == track else INKS["v"] if step <= game.ravenhorst else INKS["g"]
            canvas.fill(Region(x - 1, sky.bottom - 1 - canvas.plain, 3, 2), color)
        canvas.picture(RAVENHORST, stones[game.ravenhorst], sky.bottom - 6)
        if canvas.plain:
            canvas.write("|^| castle", 6, row, BLACK)
            canvas.write("<R>", stones[game.ravenhorst], row - 1, WHITE, INKS["v"])
        canvas.write(RAVENHORST, sky.right - 7, row - 2, INKS["v"])
        canvas.write(f"{left} to go" if left else "is here!", sky.right - 7, row - 1, INKS["v"])

    def _draw_lake(self, canvas: Canvas, game: Game, pointer: Pointer, lake: Region) -> None:
        rows, tall = len(game.setup.pads), lake.height // LANES
        wide = min(18, (lake.width - 14 if lake.width < 100 else lake.width - 22) // rows)
        bank = (lake.width - rows * wide) // 2
        shore = self.targets["shore"] = Region(0, lake.y, bank, lake.height)
        jetty = self.targets["jetty"] = Region(bank + rows * wide + 1, lake.y, bank + 1, lake.height)
        canvas.fill(lake, WATER)
        canvas.sprinkle(lake, [RIPPLE], lake.width // 2, width=2)
        canvas.fill(shore, SAND)
        for y in jetty.line_range:
            canvas.fill(Region(jetty.x, y, jetty.width, 1), WOOD if y % 4 else PLANK)
        if game.result == "won":
            canvas.sprinkle(lake, CONFETTI, lake.area // 8)
        steps = game.steps(pointer.figure) if pointer.figure else []
        standing = {place: figure for figure, place in game.places.items()}
        for pad in sorted(product(range(rows), range(LANES)), key=lambda pad: pad in standing):
            area = Region(bank + pad[0] * wide + 1, lake.y + pad[1] * tall + 1, wide - 1, tall - 1)
            self.targets[standing.get(pad, pad)] = area
            self._draw_pad(canvas, game, pad, standing.get(pad), area, pointer, steps)
        for lane, figure in enumerate(FIGURES):
            if (place := game.places[figure]) in ("shore", "jetty"):
                middle = bank // 2 if place == "shore" else (jetty.x + lake.right - 1) // 2
                area = Region(middle - 3, lake.y + (lane + 1) * tall - 7, 7, 7)
                if place == "shore":
                    self.targets[figure] = area
                if figure == pointer.figure:
                    canvas.fill(area, WHITE, corner=1)
                canvas.picture(figure, middle, area.y)
                canvas.write(figure.center(7), middle, area.bottom // 2 - 1, BLACK, PLATES[figure])
        if pointer.figure and game.places[pointer.figure] == "shore":
            canvas.write("►►►", bank + 1, (lake.y + pointer.lane * tall + tall // 2) // 2, BLACK, GLOW)

    def _draw_pad(
        self,
        canvas: Canvas,
        game: Game,
        pad: Pad,
        figure: str | None,
        area: Region,
        pointer: Pointer,
        steps: list[Place],
    ) -> None:
        roomy, held = area.height > 7, figure is not None and game.is_held(figure)
        chosen = figure is not None and figure == pointer.figure
        middle, last_row, animal = area.x + area.width // 2, area.bottom // 2 - 1, game.animal(pad)
        if chosen or pad in steps:
            canvas.fill(area.grow((1, 1, 1, 1)), GLOW if chosen else WHITE, corner=2 + roomy)
        canvas.fill(area, BEWITCHED if held else PAD, corner=1 + roomy)
        if canvas.plain:
            canvas.write(animal, middle, last_row - 1, WHITE)
        elif roomy and not figure:
            canvas.write(animal, middle, last_row, WHITE)
        top = area.bottom - 7 - roomy if figure or roomy else area.y + 1
        beside = figure is not None and area.width >= 14
        # A narrow pad has room for one picture. For a held figure it is the animal, whose tile has to be found.
        canvas.picture(figure if figure and not (held or beside) else animal, middle + 3 * beside, top)
        if figure:
            if beside:
                canvas.picture(figure, middle - 4, top)
            label = f"*{figure}*" if held else f"►{figure}" if chosen else figure
            canvas.write(label.center(9), middle, last_row, BLACK, PLATES[figure])

    def _draw_tiles(self, canvas: Canvas, game: Game, pointer: Pointer, table: Region) -> None:
        canvas.fill(table, TABLE)
        across = self.tiles_across
        wide, tall = min(14, table.width // across), 6 if across == len(game.tiles) else 8
        corner = Offset((table.width - across * wide + 1) // 2, table.y + max(0, table.height - 16) // 4 * 2)
        for index in range(len(game.tiles)):
            row, column = divmod(index, across)
            area = Region(corner.x + column * wide, corner.y + row * tall + 1, wide - 1, tall - 1 - (tall == 6))
            self.targets[index] = area
            pointed = index == pointer.tile and game.tile is None
            canvas.fill(area, GLOW if pointed else BACK)
            label = f"[{ascii_uppercase[index]}]" if pointed else ascii_uppercase[index]
            canvas.write(label, area.x + area.width // 2, (area.y + area.height // 2) // 2, BLACK if pointed else WHITE)
        if game.face_up is not None and game.tile:
            area = self.targets[game.face_up]
            if area.width < 11:  # a narrow tile grows over its neighbours to show its picture
                area = Region(area.x + area.width // 2 - 5, table.y, 11, 6).translate_inside(table)
            canvas.fill(area, GLOW)
            canvas.fill(area.shrink((0, 1, 0, 1)), SKY if game.tile == RAVENHORST else PAD)
            canvas.picture(game.tile, area.x + area.width // 2, area.y + 1 - (area.height == 6))
            if canvas.plain:
                canvas.write(game.tile, area.x + area.width // 2, area.y // 2 + 1, BLACK, GLOW)
