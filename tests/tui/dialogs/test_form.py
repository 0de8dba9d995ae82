"""The form dialog, by keyboard and by mouse."""

import inspect
from pathlib import Path

from textual.screen import Screen

from tests.support import CONQUEST, new_game
from tests.tui.looking import NARROW, Blank, click_on, drive, text
from tracker.guide.acts import Do
from tracker.guide.forms import Form, Pick
from tracker.guide.menus import heroes, land
from tracker.tui.app import TrackerApp
from tracker.tui.dialogs.form import FormDialog

NAMED = f"{CONQUEST} --players 'Ann,[/]Bob' --tiles 10,9"


class Asking(Blank):
    """The app with nothing on it but a form."""

    CSS_PATH = Path(inspect.getfile(TrackerApp)).with_name("app.tcss")

    def __init__(self, form, pos):
        super().__init__()
        self.dialog, self.answers = FormDialog(form, pos), []

    def get_default_screen(self):
        return Screen()

    def on_mount(self):
        self.push_screen(self.dialog, self.answers.append)


def duelling():
    table = new_game(
        NAMED, "arythea: set space start.nw", "arythea: set unit peasants", "move nw", "duel", "take partly"
    )
    return Asking(heroes.strike(table.pos.spoken, "tovak"), table.pos.spoken)


def test_the_damage_follows_the_figures_and_enter_gives_the_line():
    async def script(pilot):
        await pilot.press("5")
        assert "Damage: 5" in text(app) and "a wound to [/]Bob (2)" in text(app)
        await pilot.press("down", "down", "down", "down", "4")
        assert "Damage: 1, after 4 blocked" in text(app) and "It can buy: nothing" in text(app)
        await pilot.press("enter")
        assert app.answers == [Do("tovak: strike 5 against 4")]

    drive(app := duelling(), script, NARROW)


def test_a_bad_value_is_explained_at_once_and_nothing_typed_is_lost():
    async def script(pilot):
        await pilot.press("5", "tab", "x")
        assert "Ann's attack, fire: enter a whole number from 0 to 99." in text(app)
        await pilot.press("tab", "enter")
        assert app.answers == []
        await pilot.press("2", "enter")
        assert app.answers == [Do("tovak: strike 5 + fire 2")]

    drive(app := duelling(), script, NARROW)


def test_the_mouse_alone_fills_and_sends_a_form():
    async def script(pilot):
        await click_on(pilot, "+")
        await click_on(pilot, "+")
        await click_on(pilot, "Melee")
        await click_on(pilot, "Ranged and siege")
        await click_on(pilot, "Write it in the log")
        assert app.answers == [Do("tovak: strike ranged 2")]

    drive(app := duelling(), script, NARROW)


def test_escape_gives_nothing():
    async def script(pilot):
        assert "Countryside tiles" in text(app)
        await pilot.press("escape")
        assert app.answers == [None]

    pos = new_game(NAMED).pos.spoken
    drive(app := Asking(land.deck(pos), pos), script)


def test_a_refusal_shows_its_reason_and_may_be_overruled():
    async def script(pilot):
        assert "Ann is resting this turn, and cannot move any more." in text(app) and "`" not in text(app)
        await click_on(pilot, "Go there")
        assert app.answers == []
        await click_on(pilot, "Do it anyway")
        assert app.answers == [Do("move nw !")]

    way = Pick("way", "Direction", {"nw": "North-west"})
    form = Form("Walk", [way], lambda values: f"move {values['way']}", submit="Go there")
    drive(app := Asking(form, new_game(NAMED, "rest").pos.spoken), script)


def test_the_duel_form(snap_compare):
    assert snap_compare(duelling(), terminal_size=NARROW, press=["4", "down", "2", *["down"] * 3, "4", *["down"] * 5])
