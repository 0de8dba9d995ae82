"""A seeded monkey: random keys, clicks, pastes and resizes on every screen, until something crashes.

    python -m tests.monkey INPUTS [FIRST SEED]

A seed fixes the inputs. The moments at which they land vary, since some are sent without waiting for the last.
"""

import asyncio
import os
import random
import shutil
import string
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from unittest import mock

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from tests.support import CONQUEST, fight, new_game, random_lines
from tracker.cli import terminal
from tracker.guide import demo
from tracker.lake.app import LakeApp
from tracker.saves import history
from tracker.saves.seen import Seen
from tracker.storage import files, journal
from tracker.table import Table
from tracker.tui.app import TrackerApp
from tracker.tui.bindings import KEYLESS
from tracker.tui.game.screen import GameScreen

A_RUN = 400
_NAMED = (
    *["enter", "escape"] * 6, *["up", "down", "left", "right", "tab"] * 2, "shift+tab", "backspace", "delete", "home",
    "end", "pageup", "pagedown", "shift+left", "shift+down", "ctrl+k", "ctrl+s", "ctrl+z", "ctrl+c", "f1", "add",
)  # fmt: skip
_TYPED = "weadzxsb1234" * 3 + string.ascii_letters + string.digits + "*>< .,,,,:!?=+-[]$;é中"
_PASTES = (
    "move e\nend\n", "[bold]x[/] [@click=app.quit]y", "\x1b[2J\x00\x07", "שלום\u200f", "x" * 5000, "", "\n\n",
    "9" * 30, "fame +40", "undo turn", "hold ?, ?, rage", "amend 2 delete", "insert 2 fame +9", "set round 2",
    "guardsmen, golems", "[/", "🐉 e\u0301",
)  # fmt: skip
_SIZES = (*[(120, 36), (80, 24)] * 4, (200, 50), (110, 32), (81, 60), (250, 24), (38, 20), (3, 2), (1, 1), (79, 40))
_SETUPS = (
    f"{CONQUEST} --players Ann,Bob",
    "--scenario blitz-conquest --heroes tovak,arythea,goldyx,norowas --sets all --draws app",
    "--scenario solo-conquest --heroes wolfhawk --sets all",
    "--scenario volkares-return --heroes krang --sets all",
    "--scenario life-and-death-competitive --heroes braevalar,tovak --sets all --draws app",
    "--scenario full-cooperation --heroes tovak,goldyx",
    "--scenario dungeon-lords --heroes tovak,goldyx",
)


def _game(dice, folder):
    table = new_game(f"{dice.choice(_SETUPS)} --seed {dice.randrange(1000)}")
    for line in islice(random_lines(table, dice.randrange(1000)), dice.choice((0, 10, 40, 120))):
        table.submit(line)
    table.submit(f'save "{folder / "monkey.toml"}"')
    return TrackerApp(table)


def _start_screen(dice, folder):
    new_game(CONQUEST, path=folder / "home" / "saves" / "one.toml").close()
    return TrackerApp()


def _campaign(dice, folder):
    for name in ("one", "two", "three"):
        with new_game(dice.choice(_SETUPS[:3]), path=folder / "home" / "saves" / f"{name}.toml") as table:
            for line in islice(random_lines(table, dice.randrange(1000)), 30):
                table.submit(line)
            table.submit(dice.choice(("concede", "concede", "note later")))
    return TrackerApp()


def _two_copies(dice, folder):
    """A friend has played on in the file that opens, and in another beside it."""
    with new_game(f"{dice.choice(_SETUPS)} --draws app", "skip", path=folder / "theirs.toml") as table:
        Seen(table.history).have(table.history, folder / "monkey.toml")
        shutil.copy(table.path, folder / "monkey.toml")
        table.submit(dice.choice(("fame +1", "end", "note mine")))
    table = Table.open(folder / "monkey.toml")
    for line in islice(random_lines(table, dice.randrange(1000)), dice.choice((0, 1, 60))):
        table.submit(line)
    return TrackerApp(table)


_FIRST_KEYS = {"campaign": "ccs"}
"""One of these is pressed first, as the screens behind them would seldom be reached."""

STARTS = {
    "campaign": _campaign,
    "copies": _two_copies,
    "game": _game,
    "start": _start_screen,
    "demo": lambda dice, folder: TrackerApp(demo.table()),
    "fight": lambda dice, folder: TrackerApp(fight("freezers orc-summoners gunners --at red-city --unit foresters")),
    "lake": lambda dice, folder: LakeApp(None),
}


def _mouse(kind, x, y, button=1):
    return kind(None, x, y, 0, 0, button, False, False, False)


def _inputs(dice, app):
    """The events of one input, as a terminal's driver would send them."""
    x, y = dice.randrange(max(app.size.width, 1)), dice.randrange(max(app.size.height, 1))
    too_small = app.size.width < 80 or app.size.height < 24
    [kind] = dice.choices(
        ("typed", "named", "click", "double", "move", "wheel", "drag", "paste", "resize"),
        (40, 28, 10, 6, 4, 2, 1, 3, 40 if too_small else 2),
    )
    if (
        kind in ("click", "double")
        and (widgets := list(app.screen.query("FooterKey, Button, Tab")))
        and dice.random() < 0.3
    ):
        x, y = dice.choice(widgets).region.offset
    match kind:
        case "typed":
            character = dice.choice(_TYPED)
            return [events.Key(_character_to_key(character), character)]
        case "named":
            return [events.Key(dice.choice(_NAMED), None)]
        case "click" | "double":
            return [_mouse(one, x, y) for one in (events.MouseDown, events.MouseUp) * (1 + (kind == "double"))]
        case "move":
            return [_mouse(events.MouseMove, x, y, 0)]
        case "wheel":
            return [_mouse(dice.choice((events.MouseScrollDown, events.MouseScrollUp)), x, y, 0)]
        case "drag":
            return [_mouse(events.MouseDown, x, y), _mouse(events.MouseMove, y, y), _mouse(events.MouseUp, y, y)]
        case "paste":
            return [events.Paste(dice.choice(_PASTES))]
    app._driver._size = size = Size(*dice.choice(_SIZES))
    return [events.Resize(size, size)]


async def _settled(app):
    for node in (app, *app.screen_stack[-1:]):
        reached = asyncio.Event()
        if node.call_later(reached.set):
            await asyncio.wait([asyncio.ensure_future(reached.wait())], timeout=0.5)
    if isinstance(app, TrackerApp):
        await asyncio.wait_for(app.keys_played(), 60)


async def _run(app, dice, count, screens, first):
    async with app.run_test(size=dice.choice(_SIZES[:9]), tooltips=True, notifications=True) as pilot:
        await pilot.pause()
        await pilot.press(*([dice.choice(first)] if first else []))
        for _ in range(count):
            if app._exit or app.crash or not app.screen_stack:
                return
            screens[type(app.screen).__name__] += 1
            if isinstance(app.screen, GameScreen) and dice.random() < 0.02:
                app.screen.call_later(
                    app.screen.run_action, dice.choice([*KEYLESS, "look_back", "look_back", "copies"])
                )
            for event in _inputs(dice, app):
                app.post_message(event)
            if dice.random() < 0.4:
                await _settled(app)
        await _settled(app)


@contextmanager
def _caged(folder):
    """The monkey can type any path, so all but its own folder is made read-only to it."""

    def within(function):
        def guarded(path, *rest):
            if not files.real(path).is_relative_to(files.real(folder)):
                raise PermissionError
            return function(path, *rest)

        return guarded

    with (
        mock.patch.multiple(files, _staged=within(files._staged), make_folder=within(files.make_folder)),
        mock.patch.object(journal, "Lock", within(journal.Lock)),
    ):
        yield


def play(seed, count, folder, start=None):
    """Give an app at most so many inputs, and return how many each screen got. It may be left before that."""
    dice, screens = random.Random(seed), Counter()
    start = start or dice.choice((*STARTS, *["game"] * 4))
    app = STARTS[start](dice, folder)
    with _caged(folder):
        asyncio.run(asyncio.wait_for(_run(app, dice, count, screens, _FIRST_KEYS.get(start)), 30 + count))
    if (folder / "monkey.toml").exists():
        assert not history.read(folder / "monkey.toml").warnings
    return screens


def main(inputs, seed=0):
    terminal.prepare()
    screens, crashes, home = Counter(), 0, Path.cwd()
    while screens.total() < inputs:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            os.environ.update(MKTRACKER_HOME=str(Path(name, "home")), HOME=name, USERPROFILE=name)
            os.chdir(name)
            try:
                screens += play(seed, A_RUN, Path(name))
            except Exception:
                crashes += 1
                print(f"Seed {seed} crashed:\n{traceback.format_exc(-8)}", flush=True)
            os.chdir(home)
        seed += 1
        if not seed % 20:
            print(f"{screens.total()} inputs, {crashes} crashes", flush=True)
    print(f"{screens.total()} inputs, {crashes} crashes, up to seed {seed - 1}: {dict(screens.most_common())}")
    return bool(crashes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
