"""Each page over the game: what it shows, and what it is dismissed with. Look at each new picture."""

from itertools import islice

import pytest
from textual.screen import Screen

from tests.support import CONQUEST, fight, new_game, play, random_lines
from tests.tui.looking import NARROW, WIDE, Blank, click_on, drive, rows, text
from tracker.guide.acts import About, Action, Do, Open, Read, Run
from tracker.guide.controls import Control, Next
from tracker.guide.menus import table as table_menus
from tracker.tui import app as app_module
from tracker.tui.bindings import GROUPS
from tracker.tui.map.legend import legend
from tracker.tui.screens.pages import keycard
from tracker.tui.screens.pages.article import ArticlePage
from tracker.tui.screens.pages.dummy import DummyPage
from tracker.tui.screens.pages.help import HelpPage
from tracker.tui.screens.pages.notice import Notice
from tracker.tui.screens.pages.odds import OddsPage
from tracker.tui.screens.pages.packing import PackUpPage
from tracker.tui.screens.pages.scenario import ScenarioPage
from tracker.tui.screens.pages.score import ScorePage, ScoreView
from tracker.tui.screens.pages.setting_up import SetUpPage

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
SOLO = "--scenario solo-conquest --heroes tovak --dummy goldyx"
SAVE, LEAVE = Run(Action.SAVE_AS), Run(Action.LEAVE, "anyway")


class Showing(Blank):
    """One page over an empty screen. `results` gets what the page is dismissed with."""

    _BASE_PATH = app_module.__file__

    def __init__(self, page):
        super().__init__()
        self.page, self.results = page, []

    def on_mount(self):
        self.push_screen(self.page(), self.results.append)


def game():
    return new_game(KEEPS, "skip", "set fame 2", "set shields 9.e arythea", "arythea: crystal red +2")


def odds_at(name):
    pos = game().pos.spoken
    return OddsPage(pos, pos.hero("tovak"), pos.space(name))


PAGES = {
    "help": lambda: HelpPage(game().pos.spoken, [Next(Control.REST, "Rest", Do("rest"))]),
    "score": lambda: ScorePage(game().pos.spoken),
    "set-up": lambda: SetUpPage(new_game(SOLO).history),
    "pack-up": lambda: PackUpPage(game().history),
    "article": lambda: ArticlePage(game().pos.spoken, About("site", "keep")),
    "odds": lambda: odds_at("9.sw"),
    "dummy": lambda: DummyPage(new_game(f"{SOLO} --tiles 1,2").pos.spoken),
    "scenario": lambda: ScenarioPage(game().pos.spoken),
    "notice": lambda: Notice("Not saved", ["Bob [/] x"], [("enter", "save them", SAVE), ("x", "lose them", LEAVE)]),
}


def after(page, *keys, clicks=(), size=WIDE):
    """The app after these keys and clicks, and the text that it then showed."""
    app, shown = Showing(PAGES.get(page, page)), []

    async def script(pilot):
        await pilot.press(*keys)
        for words in clicks:
            await click_on(pilot, words)
        await pilot.wait_for_scheduled_animations()
        await pilot.pause()
        shown.append(text(app))

    drive(app, script, size)
    return app, shown[0]


@pytest.mark.parametrize("page", PAGES)
def test_picture(snap_compare, page):
    assert snap_compare(Showing(PAGES[page]), terminal_size=WIDE)


@pytest.mark.parametrize("page", PAGES)
def test_on_the_smallest_terminal_the_footer_is_whole_and_a_click_on_it_closes(page):
    app = Showing(PAGES[page])

    async def script(pilot):
        await pilot.pause()
        [footer] = [row for row in rows(app) if "esc Close" in row]
        assert all(one.binding.description in footer for one in app.active_bindings.values() if one.binding.show)
        await click_on(pilot, "Close")

    drive(app, script, NARROW)
    assert app.results == [None]


@pytest.mark.parametrize(
    ("page", "key", "act"),
    [
        ("score", "c", Run(Action.EXPORT)),
        ("set-up", "enter", None),
        ("pack-up", "p", Run(Action.PRINT_PACK)),
        ("article", "slash", Run(Action.SEARCH)),
        ("article", "1", Read(About("topic", "assault"))),
        ("odds", "f", Run(Action.PLAN)),
        ("odds", "enter", None),
        ("dummy", "c", Open(table_menus.dummy_menu)),
        ("scenario", "c", Open(table_menus.menu)),
        ("notice", "enter", SAVE),
        ("notice", "x", LEAVE),
        ("notice", "q", None),
    ],
)
def test_a_key_dismisses_the_page_with_its_act(page, key, act):
    assert after(page, key)[0].results == [act]


@pytest.mark.parametrize(
    ("page", "words", "act"), [("article", "Hand limit", Read(About("topic", "hand-limit"))), ("notice", "Lose", LEAVE)]
)
def test_a_click_dismisses_the_page_with_its_act(page, words, act):
    assert after(page, clicks=[words])[0].results == [act]


def test_one_notices_keys_do_not_reach_the_next():
    after("notice")
    assert after(lambda: Notice("Damaged", ["A line is lost."]), "enter")[0].results == [None]


def test_a_long_page_scrolls_to_its_end_above_its_ways():
    def page():
        return Notice("Rehearsal", [f"Line {number}." for number in range(30)], [("k", "keep it", SAVE)])

    _, shown = after(page, "end", size=NARROW)
    assert "Line 29." in shown and "Keep it" in shown and "Line 0." not in shown


def test_the_helps_first_page_has_every_key_and_sign_and_marks_what_works_now():
    _, shown = after("help")
    found = [row for column in keycard.columns(4, lone=False) for _, group in column for row in group]
    assert {id for row in found for id in row.ids} == {one.id for group in GROUPS.values() for one in group}
    assert [row.text for row in found if row.text not in shown] == []
    assert {word for _, meaning in legend(False) for word in meaning.split()} <= set(shown.split())
    assert "►Rest" in shown and "►Burn" not in shown


def test_the_help_turns_to_the_lines_by_key_and_by_click():
    assert "move " in after("help", "right", "right")[1]
    assert "set fame" in after("help", clicks=["Corrections"])[1]


def test_a_lone_fights_help_has_no_key_of_the_map_or_the_turn():
    _, shown = after(lambda: HelpPage(fight("golems").pos.spoken, []))
    assert "Blocked" in shown and "Undo" in shown
    assert not any(words in shown for words in ("Zoom", "Rest", "Pack up", "plains"))


def test_the_ranking_puts_the_leader_first():
    _, shown = after("score")
    # Bob has a keep, 2, and two crystals, 1, with a title of 3 for each. Ann has 2 fame.
    assert "In the lead: Bob, by 7 points" in shown
    assert shown.index("1st Bob") < shown.index("2nd Ann")
    assert "Total 9 2" in shown


def test_the_score_view_follows_the_game_to_its_end():
    table = new_game(f"{SOLO} --draws app")
    app = Showing(Screen)

    async def script(pilot):
        await app.screen.mount(view := ScoreView())
        for line in islice(random_lines(table, 1, {"announce": 99, "end": 99}), 2000):
            play(table, line)
        view.show(table.pos.spoken)
        await pilot.pause()
        await pilot.pause()
        assert "Defeat" in text(app) and "Total" in text(app)

    drive(app, script)


def test_space_ticks_through_the_steps_and_a_click_ticks_any():
    _, shown = after("set-up", *["space"] * 5, clicks=["Day board"])
    assert "Tiles done" in shown and "Decks and dice 2/4" in shown
    assert "[x] Day board" in shown and "[ ] Shuffle" in shown


def test_a_tick_can_be_taken_back_and_outlasts_a_look_at_another_step():
    _, shown = after("set-up", "space", "space", "x", "right", "left")
    assert "[x] Use the components" in shown and "[ ] Map" in shown


def test_packing_up_has_two_parts_and_a_menu_for_the_cards():
    _, shown = after("pack-up", clicks=["Shields"])
    assert "Put away" in shown and "Set up again" in shown and "Bob: the keep on tile 9." in shown
    [act] = after("pack-up", "w")[0].results
    assert act.build(game().pos.spoken).items[-1].act == Run(Action.PACK)


def test_the_odds_give_ordinary_points_first():
    # One violet token in ten. Armor 4 resists physical attacks; a brutal fire 3 deals 6 to armor 2.
    assert "10% Fire Golems siege 8 (4) 6 (3) 3 8 (4) 5" in after("odds", size=NARROW)[1]
    assert "Nothing unknown waits at the portal" in after(lambda: odds_at("start.c"))[1]
