"""From the start screen into a game."""

from tests.support import CONQUEST, EXAMPLE, new_game
from tests.tui.driving import NARROW, click_on, drive, text
from tracker.saves import history
from tracker.storage import config_folder, saves_folder
from tracker.tui.settings import Settings


def test_a_new_game_is_set_up_with_a_checklist_and_saved():
    async def script(pilot):
        await pilot.press("n")
        await pilot.pause()
        pilot.app.screen.query_one("#scenario").value = "solo-conquest"
        pilot.app.screen.query_one("#player-0").value = "Bob [/] <b>"
        await pilot.pause()
        await pilot.click("#start")
        await pilot.pause()
        assert "Arythea (Bob [/] <b>): fame 0" in text(pilot.app)
        await pilot.press("enter", "3", "4", "1", "q")
        await pilot.pause()
        assert "Solo Conquest · Arythea (Bob [/] <b>)" in text(pilot.app)

    drive(None, script)
    [path] = saves_folder().iterdir()
    pos = history.read(path).pos
    assert list(pos.board.tiles.values()) == ["start-a", "3", "4"]
    assert pos.hero("arythea").tactic == "early-bird"


def test_a_wrong_set_up_is_explained_and_saves_nothing():
    async def script(pilot):
        await pilot.press("n")
        await pilot.pause()
        pilot.app.screen.query_one("#hero-1").value = "arythea"
        await pilot.pause()
        await pilot.press("ctrl+s")
        assert "only once" in str(pilot.app.screen.query_one("#problem").content)

    drive(None, script, NARROW)
    assert not saves_folder().exists()


def test_an_unreadable_file_is_named_and_the_rest_open():
    new_game(f"{CONQUEST} --tiles 1,2", path=saves_folder() / "good.toml").close()
    (saves_folder() / "[bad].toml").write_text("")

    async def script(pilot):
        await pilot.pause()
        assert "[bad].toml" in text(pilot.app)
        await click_on(pilot, "Full Conquest")
        assert "Which tactic does Arythea take?" in text(pilot.app)

    drive(None, script)


def test_the_campaign_record_and_its_spreadsheet():
    saves_folder().mkdir(parents=True)
    for name in ("one", "two"):
        (saves_folder() / f"{name}.toml").write_bytes(EXAMPLE.read_bytes())

    async def script(pilot):
        await pilot.pause()
        await pilot.press("c", "x")
        assert "2 finished" in text(pilot.app)

    drive(None, script)
    assert (saves_folder() / "campaign.csv").read_text("utf-8-sig").count("Solo Conquest") == 2


def test_the_demo_opens_before_an_assault_and_leaves_the_example_alone():
    before = EXAMPLE.read_bytes()

    async def script(pilot):
        await pilot.press("d")
        await pilot.pause()
        assert "assault" in text(pilot.app)
        await pilot.press("y")
        assert "Assault on the keep" in text(pilot.app)

    drive(None, script)
    assert EXAMPLE.read_bytes() == before


def test_the_lake_is_one_key_away():
    async def script(pilot):
        await pilot.press("l")
        await pilot.pause()
        assert any(type(screen).__name__ == "LakeScreen" for screen in pilot.app.screen_stack)

    drive(None, script, NARROW)


def test_settings_are_remembered_and_bad_ones_ignored():
    Settings(light=True, zoom=2).save()
    assert Settings.load() == Settings(light=True, zoom=2)
    (config_folder() / "settings.toml").write_text('light = "very"\nascii = true')
    assert Settings.load() == Settings(ascii=True)
