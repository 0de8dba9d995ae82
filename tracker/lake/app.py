"""The lake's screen: keys and clicks become moves."""

import os
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, Static

from tracker.lake.board import Board, Pointer, Target
from tracker.lake.new_game import NewGame
from tracker.lake.rules import FIGURES, LANES, LEVELS, Game, Place
from tracker.lake.saves import KIND, SavedGame, new_setup
from tracker.shell import Shell, Steady
from tracker.storage import StorageError

_ARROWS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1)}


def story(game: Game, figure: str | None) -> str:
    """What has happened and what comes next, in one line to read aloud."""
    if game.result == "won":
        if game.setup.level == max(LEVELS):
            return "Hooray, you beat the hardest lake! Enter: play again."
        return f"Hooray, everyone is safe! Enter: try it with {game.setup.level + 1} Ravenhorst tiles."
    if game.result == "lost":
        return "Oh no, Ravenhorst was faster this time! Enter: try again."
    if game.tile is None:
        return f"{game.player}, turn up a tile!"
    if not game.outcome:
        return f"The {game.tile}! {game.player}, walk {figure} to the jetty."
    place = game.places.get(game.walker or "")
    return {
        "held": f"Zap! {game.walker} is stuck on the {game.animal(place) if isinstance(place, tuple) else ''}.",
        "home": f"Yippee! {game.walker} is safe on the jetty.",
        "ravenhorst": "Ravenhorst! His spell pulls the whole lake back.",
        "spell": f"The {game.tile} frees nobody. Ravenhorst casts his spell!",
        "boxed-in": f"The {game.tile}! But there is no room to move.",
    }[game.outcome] + " Enter: next turn."


class LakeScreen(Steady, Screen[None]):
    """Plays `saved`, or else asks for a new game to keep at `path`. Escape dismisses it and closes the file."""

    DEFAULT_CSS = """
    LakeScreen {
        overflow: hidden;
        Board { height: 1fr; }
        #story { color: #000000; background: #ffff87; text-align: center; text-style: bold; }
        &.-tall #story { padding: 1 0; }
    }
    """
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "arrow('right')", "Move", key_display="←↑↓→"),
        *(Binding(key, f"arrow('{key}')", show=False) for key in ("left", "up", "down")),
        Binding("enter,space", "go_on", "Go on", key_display="enter"),
        Binding("tab", "other_figure", "Other figure"),
        Binding("s", "save_elsewhere", "NOT SAVED: save elsewhere"),
        Binding("r", "new_game", "New game"),
        Binding("escape", "leave", "Leave"),
    ]

    def __init__(self, saved: SavedGame | None, path: Path | None = None, warnings: Sequence[str] = ()) -> None:
        super().__init__()
        self._warnings = [*warnings, *(saved.journal.contents.warnings if saved else ())]
        self.saved = saved
        self.pointer = Pointer()
        self.board = Board()
        self._path = path
        self._warned = False
        self._story = Static(id="story", markup=False)

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._story
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        for warning in self._warnings:
            self.notify(warning, severity="warning", markup=False, timeout=15)
        if self.saved:
            self._show(self.saved.game)
        else:
            self.action_new_game()

    def on_unmount(self) -> None:
        if self.saved:
            self.saved.journal.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "save_elsewhere":
            return bool(self.saved and self.saved.trouble)
        if action == "go_on" and self.saved:
            game = self.saved.game
            return bool(game.tile is None or game.outcome or game.result)
        return action != "other_figure" or bool(self.saved and len(self.saved.game.movers()) > 1)

    def _may_leave(self) -> bool:
        """A game that is not saved is given up only at the second asking."""
        if self.saved and self.saved.trouble and not self._warned:
            self._warned = True
            self.notify("This game is not saved. Press S to save it elsewhere, or the same key again to give it up.")
            return False
        return True

    def action_leave(self) -> None:
        if self._may_leave():
            self.dismiss()

    def action_new_game(self) -> None:
        if not self._may_leave():
            return
        form = NewGame()
        if self.saved:
            game = self.saved.game
            form = NewGame(game.setup.players, min(max(LEVELS), game.setup.level + (game.result == "won")))
        self.app.push_screen(form, self._start)

    def _start(self, answer: tuple[list[str], int] | None) -> None:
        if answer:
            path, self._path = self._path, None
            try:
                started = SavedGame.start(new_setup(*answer), path)
            except StorageError as error:
                self.notify(str(error), severity="error", markup=False, timeout=15)
                self.app.push_screen(NewGame(*answer), self._start)
                return
            if self.saved:
                self.saved.journal.close()
            self.saved, self.pointer = started, Pointer()
            self._show(started.game)
        elif not self.saved:
            self.dismiss()

    def action_save_elsewhere(self) -> None:
        if self.saved:
            self.saved.save_elsewhere()
            self.notify(str(self.saved.trouble or f"Saved as {self.saved.journal.path}"), markup=False, timeout=15)
            self.refresh_bindings()

    def action_go_on(self) -> None:
        if not self.saved:
            return
        if self.saved.game.result:
            self.action_new_game()
        elif self.saved.game.outcome:
            self._play(self.saved, down=True)
        else:
            self._choose(self.pointer.tile)

    def action_other_figure(self) -> None:
        if self.saved and self.pointer.figure:
            movers = self.saved.game.movers()
            self._choose(movers[(movers.index(self.pointer.figure) + 1) % len(movers)])

    def action_arrow(self, key: str) -> None:
        if not self.saved:
            return
        game, pointer, (onward, down) = self.saved.game, self.pointer, _ARROWS[key]
        place = game.places[pointer.figure] if pointer.figure else None
        if game.tile is None:
            pointer.tile = (pointer.tile + onward + down * self.board.tiles_across) % len(game.tiles)
        elif isinstance(place, tuple):
            row, lane = place[0] + onward, place[1] + down
            self._choose("jetty" if row == len(game.setup.pads) else "shore" if row < 0 else (row, lane))
        elif place and onward > 0:
            self._choose((0, pointer.lane))
        elif place:
            pointer.lane = (pointer.lane + down) % LANES
        self._show(game)

    def on_key(self, event: events.Key) -> None:
        if self.saved and len(event.key) == 1 and (letter := event.key.lower()) in ascii_lowercase:
            self._choose(ascii_lowercase.index(letter))

    @on(Board.Clicked)
    def _clicked(self, event: Board.Clicked) -> None:
        if self.saved and self.saved.game.outcome:
            self.action_go_on()
        elif event.target is not None:
            self._choose(event.target)

    def _choose(self, target: Target) -> None:
        """Turn up a tile, pick a figure or step to a place, if the rules allow it now."""
        if not self.saved:
            return
        game, figure = self.saved.game, self.pointer.figure
        steps: list[Place] = game.steps(figure) if figure else []
        if game.tile is None and isinstance(target, int) and target < len(game.tiles):
            self.pointer.tile = target
            self._play(self.saved, up=target)
        elif target in steps:
            self._play(self.saved, walk=figure, to=target)
        elif isinstance(target, str) and target in game.movers():
            self.pointer.figure, self.pointer.lane = target, FIGURES.index(target)
            self._show(game)

    def _play(self, saved: SavedGame, **event: object) -> None:
        was_saved, self._warned = not saved.trouble, False
        saved.play(**event)
        if was_saved and saved.trouble:
            self.notify(str(saved.trouble), severity="error", markup=False, timeout=15)
        self._show(saved.game)

    def _show(self, game: Game) -> None:
        movers = game.movers()
        if self.pointer.figure not in movers:
            self.pointer.figure = min(movers, key=lambda figure: game.places[figure] == "shore", default=None)
            self.pointer.lane = FIGURES.index(self.pointer.figure or FIGURES[0])
        self.board.show(game, self.pointer)
        self._story.update(story(game, self.pointer.figure))
        self.refresh_bindings()


def opening_screen(path: Path | None) -> Screen[None]:
    """The game at `path`, a new game there, or with no path the latest unfinished one. May raise StorageError."""
    if path is None:
        saved, passed_over = SavedGame.latest()
        return LakeScreen(saved, warnings=passed_over)
    return LakeScreen(SavedGame.open(path)) if os.path.lexists(path) else LakeScreen(None, path)


class LakeApp(Shell[None]):
    """The lake by itself."""

    TITLE = KIND.title
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, path: Path | None, *, ascii_only: bool = False) -> None:
        self.lake = opening_screen(path)
        super().__init__()
        self.set_look(light=False, night=True, ascii_only=ascii_only)

    def on_mount(self) -> None:
        self.push_screen(self.lake, lambda _: self.exit())
