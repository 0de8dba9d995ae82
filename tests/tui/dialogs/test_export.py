"""The dialog that writes the chronicle."""

import pytest

from tests.support import CONQUEST, new_game
from tests.tui.looking import NARROW, click_on, drive, paste, text
from tracker.reports.chronicle import story
from tracker.tui.dialogs.export import ExportDialog
from tracker.tui.game import exports
from tracker.tui.game.session import Session


@pytest.fixture
def table(tmp_path):
    with new_game(f"{CONQUEST} --tiles 1,2", "move nw", "conclusion Old // end", path=tmp_path / "game.toml") as opened:
        yield opened


def in_the_dialog(table, script):
    """Run the script on the open dialog, and return what the game screen was told."""
    told = []

    async def tell(notice):
        told.append(notice.text)

    async def opened(pilot):
        exports.ask_for_the_chronicle(pilot.app, Session(table), tell)
        await pilot.pause()
        await script(pilot)
        await pilot.pause()

    drive(None, opened, NARROW)
    return told


def words(table):
    return story.own_words(table.history, "introduction"), story.own_words(table.history, "conclusion")


def test_enter_writes_the_story_as_a_page_and_plays_no_line(table, tmp_path):
    told = in_the_dialog(table, lambda pilot: pilot.press("enter"))
    assert told == [f"The story is written to {tmp_path / 'game.html'}."]
    assert "Set-up." in (tmp_path / "game.html").read_text("utf-8")
    assert len(table.entries) == 3


def test_by_keyboard_the_words_are_played_with_their_paragraphs(table, tmp_path):
    async def script(pilot):
        assert "Conclusion Old" in text(pilot.app) and " end " in text(pilot.app)
        await pilot.press("right", "tab", "tab", "tab", "H", "i", "semicolon", "enter")
        await paste(pilot, "[b]two\r\n\r\nthree\x1b")
        await pilot.press("tab", "f7", "backspace", "ctrl+s")

    in_the_dialog(table, script)
    assert words(table) == (("Hi;", "[b]two", "three\ufffd"), ())
    assert "Hi;\n\n\\[b\\]two\n\n" in (tmp_path / "game.md").read_text("utf-8")


def test_by_mouse_the_entries_are_written_for_the_forum(table, tmp_path):
    in_the_dialog(table, lambda pilot: click_on(pilot, "BoardGameGeek", "Entry by entry", "Write (ctrl+s)"))
    assert "[c]move nw[/c]" in (tmp_path / "game.bbcode").read_text("utf-8")


def test_a_file_that_cannot_be_replaced_loses_nothing(table, tmp_path):
    (tmp_path / "game.html").write_text("milk, eggs")

    async def script(pilot):
        await pilot.press("tab", "tab", "tab", "H", "i", "ctrl+s")
        assert "Introduction Hi" in text(pilot.app) and "no earlier export" in text(pilot.app)
        await pilot.press("end", *["backspace"] * 4, "m", "d", "enter")

    assert len(in_the_dialog(table, script)) == 1
    assert (tmp_path / "game.html").read_text() == "milk, eggs"
    assert "\n\nHi\n\n" in (tmp_path / "game.md").read_text("utf-8")
    assert [entry.line for entry in table.entries[3:]] == ["introduction Hi"]


def test_a_text_that_is_too_long_stays_in_its_field(table, tmp_path):
    async def script(pilot):
        await pilot.press("tab", "tab", "tab")
        await paste(pilot, "x" * 4000)
        await pilot.press("ctrl+s")
        assert "The introduction is 13 characters too long." in text(pilot.app)
        assert pilot.app.focused.text == "x" * 4000

    assert in_the_dialog(table, script) == []
    assert not (tmp_path / "game.html").exists()


def test_cancelling_asks_before_it_drops_new_words(table):
    async def script(pilot):
        await pilot.press("tab", "tab", "tab", "H", "escape")
        assert isinstance(pilot.app.screen, ExportDialog) and "not saved" in text(pilot.app)
        await pilot.press("escape")

    assert in_the_dialog(table, script) == ["No story is written."]
    assert words(table) == ((), ("Old", "end"))


def test_in_a_finished_game_a_typed_name_replaces_the_offered_one_and_gets_its_ending(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table.submit("concede")

    async def script(pilot):
        await pilot.press("c", "right", "tab", "tab", *"mine", "enter")
        assert "The story is written to mine.md" in text(pilot.app)

    drive(table, script)
    assert (tmp_path / "mine.md").read_text("utf-8").startswith("# Full Conquest")
