"""The screen, by keyboard and by mouse."""

import asyncio
import random
from dataclasses import replace

import pytest
from textual.app import App

from tests.lake.odds import Team, event
from tracker.lake.app import LakeApp, opening_screen
from tracker.lake.new_game import NewGame
from tracker.lake.rules import RAVENHORST
from tracker.lake.saves import KIND, SavedGame, new_setup
from tracker.storage import StorageError, read

SHORT = {"pads": [["crab", "frog", "fish", "bee"], ["duck", "swan", "clam", "snail"]]}


def prepared(tmp_path, moves=0, level=1, **changes):
    saved = SavedGame.start(replace(new_setup(["Bob [/] <b>", "Zoë"], level), seed=3, **changes), tmp_path / "a.toml")
    for _, move in zip(range(moves), Team(saved.game, 0, random.Random(1)).moves(), strict=False):
        saved.play(**event(*move))
    saved.journal.close()
    return saved.journal.path


def drive(app, script, size=(80, 24)):
    async def play():
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            await script(pilot)

    asyncio.run(play())


def said(app):
    return str(app.screen.query_one("#story").render())


def picture(board):
    return [list(board.render_line(row)) for row in range(board.size.height)]


def test_a_win_by_mouse_offers_the_next_level(tmp_path):
    app = LakeApp(prepared(tmp_path, strips=["...."] * 8, **SHORT))
    lake, game = app.lake, app.lake.saved.game

    async def script(pilot):
        async def click(target):
            x, y = lake.board.targets[target].center
            await pilot.click(lake.board, offset=(int(x), int(y) // 2))

        assert said(app) == "Bob [/] <b>, turn up a tile!"
        for figure in ("Casimir", "Conrad", "Vicky", "Mila"):
            for target in (game.tiles.index("crab"), figure, (0, 2), (1, 2), "jetty"):
                await click(target)
            assert game.places[figure] == "jetty"
            assert game.result or "safe on the jetty" in said(app)
            await click(0)
        assert game.result == "won"
        assert isinstance(app.screen, NewGame)
        await pilot.press("enter")
        await pilot.pause()
        assert (lake.saved.game.setup.level, lake.saved.game.setup.players) == (2, game.setup.players)

    drive(app, script)
    assert read(tmp_path / "a.toml", KIND).summary == {"state": "won"}


def test_a_loss_by_keyboard(tmp_path):
    app = LakeApp(prepared(tmp_path, track=2, strips=["...."] * 8, **SHORT))
    game = app.lake.saved.game
    crab, wizard = (chr(ord("a") + game.tiles.index(tile)) for tile in ("crab", RAVENHORST))

    async def script(pilot):
        await pilot.press("left", "right", "right", "z")
        assert (app.lake.pointer.tile, game.tile) == (1, None)
        await pilot.press(crab, "tab", "down", "right", "up", "left", "enter")
        assert (game.places["Mila"], game.tile) == ((0, 1), "crab")
        await pilot.press("right", "right", "enter", wizard, "enter")
        assert said(app) == "Bob [/] <b>, turn up a tile!"
        await pilot.press("enter")
        assert "Ravenhorst was faster" in said(app)

    drive(app, script)
    assert read(tmp_path / "a.toml", KIND).summary == {"state": "lost"}


def test_a_new_game_from_another_app_and_back(tmp_path):
    app = App()

    async def script(pilot):
        home = app.screen
        await app.push_screen(opening_screen(None))
        await pilot.pause()
        await pilot.press("escape")
        await pilot.pause()
        assert app.screen is home
        await app.push_screen(opening_screen(tmp_path / "new.toml"))
        await pilot.pause()
        await pilot.press("A", "enter", "enter", "right", "enter")
        await pilot.pause()
        assert said(app) == "A, turn up a tile!"
        await pilot.press("escape")
        await pilot.pause()
        assert app.screen is home

    drive(app, script)
    setup = read(tmp_path / "new.toml", KIND).header["setup"]
    assert (setup["players"], setup["level"]) == (["A", "Player 2"], 2)
    assert list(tmp_path.iterdir()) == [tmp_path / "new.toml"]


@pytest.mark.parametrize(("size", "ascii_only"), [((80, 24), False), ((120, 36), False), ((30, 9), True)])
def test_the_picture_does_not_depend_on_anything_hidden(tmp_path, size, ascii_only):
    app = LakeApp(prepared(tmp_path, moves=12), ascii_only=ascii_only)
    lake, game = app.lake, app.lake.saved.game

    async def script(pilot):
        before = picture(lake.board)
        game.strips = None
        game.tiles = [tile if index == game.face_up else None for index, tile in enumerate(game.tiles)]
        lake.board.show(game, lake.pointer)
        assert picture(lake.board) == before
        game.ravenhorst += 1
        lake.board.show(game, lake.pointer)
        assert picture(lake.board) != before

    drive(app, script, size)


def test_a_game_that_cannot_be_saved_goes_on_and_is_saved_elsewhere(tmp_path):
    app = LakeApp(prepared(tmp_path))
    saved = app.lake.saved

    async def script(pilot):
        (tmp_path / "a.toml").write_text("theirs")
        await pilot.press("a", "escape")
        assert "changed on disk" in str(saved.trouble)
        assert app.screen is app.lake
        await pilot.press("s")

    drive(app, script)
    assert (tmp_path / "a.toml").read_text() == "theirs"
    assert [entry["events"] for entry in read(saved.journal.path, KIND).entries] == [[{"up": 0}]]


def test_a_bad_file_is_refused_before_anything_is_drawn(tmp_path):
    (tmp_path / "a.toml").touch()
    with pytest.raises(StorageError, match="is empty"):
        LakeApp(tmp_path / "a.toml")


def test_the_board(tmp_path, snap_compare):
    assert snap_compare(LakeApp(prepared(tmp_path, moves=12, level=4)), terminal_size=(80, 24))
