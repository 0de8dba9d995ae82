"""The campaign's screen and what opens from it, and the pace on the score page."""

import shutil
from pathlib import Path

import pytest

import tracker.tui
from tests.campaigns import SOLO, by_rounds, old_result, saved
from tests.support import CONQUEST, new_game
from tests.tui.looking import NARROW, WIDE, Blank, click_on, drive, offset_of, text
from tracker.reports.campaign import own_games
from tracker.saves import history
from tracker.storage import saves_folder
from tracker.tui.screens.campaign.screen import CampaignRecord
from tracker.tui.screens.pages.score import ScorePage


class Showing(Blank):
    """`results` holds what the screen was dismissed with."""

    CSS_PATH = Path(tracker.tui.__file__).with_name("app.tcss")

    def __init__(self, make=lambda: CampaignRecord(own_games())):
        super().__init__()
        self.make, self.results = make, []

    def on_mount(self):
        self.push_screen(self.make(), self.results.append)


def after(*steps, size=WIDE, app=None):
    """A step is a key, or a list of words to click. Returns the app, and what it showed last."""
    app, shown = app or Showing(), []

    async def script(pilot):
        await pilot.pause()
        for step in steps:
            await (click_on(pilot, *step) if isinstance(step, list) else pilot.press(step))
        await pilot.pause()
        shown.append(text(app))

    drive(app, script, size)
    return app, shown[0]


@pytest.fixture
def games():
    """Newest first: a game in progress, Bob's go at Ann's best game, that one, a duel, and three old results."""
    for day, (score, hero) in enumerate([(31, "goldyx"), (44, "arythea"), (38, "goldyx")]):
        old_result(1 + 20 * day, score, hero=hero, rounds=3)
    saved(
        "duel",
        50,
        f"{CONQUEST} --rounds 1 --tiles 1,2 --players Ann,Bob --campaign Winter",
        "set fame 2; announce",
        "end",
    )
    by_rounds("best", 60, [6, 20, 60])
    by_rounds("bobs", 70, [8, 17, 45], f"{SOLO} --players Bob")
    by_rounds("now", 80, [9], f"{SOLO} --players Ann --seed 2")


def test_with_no_games_it_says_how_they_come_and_leads_to_the_pad():
    assert "No games yet" in after(size=NARROW)[1]
    shown = after(["Enter an old result"], size=NARROW)[1]
    assert "Sheet or form" in shown


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_the_scores_are_those_of_the_chosen_kind(games, size):
    solo, duel = after("pagedown", size=size)[1], after("down", size=size)[1]
    assert "Goldyx 2 2 38 34.5" in solo
    assert "2 players · 1 round · cities 4, 4" in duel
    assert "1. 2 Ann (Tovak)" in duel and "Goldyx" not in duel


@pytest.mark.parametrize("steps", [("right", "right"), ("3",), ("left", "left"), (["3 Record"],)])
def test_the_record_is_reached_by_keys_and_by_mouse(games, steps):
    assert "Ann 5 4 ✓✓✓✓✗" in after(*steps, size=NARROW)[1]


def test_the_unplayed_can_be_scrolled_to_the_last_scenario(games):
    assert "Unplayed heroes: Norowas, Wolfhawk, Krang, Braevalar" in after("4", size=NARROW)[1]
    assert "○ The Lost Relic (Solo)" in after("4", "pagedown", "pagedown", "pagedown", size=NARROW)[1]


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_a_game_shows_its_pace_or_its_categories(games, size):
    assert "Ann: 3 fame ahead after Day 1" in after("2", size=size)[1]
    assert "Fame 45" in after("2", "down", size=size)[1]


def test_enter_or_the_button_opens_a_game_and_one_click_only_chooses_it(games):
    assert after("2", "down", "enter")[0].results == [saves_folder() / "bobs.toml"]
    assert after(["2 Games", "2024-06-29"])[0].results == []
    assert after(["2 Games", "2024-06-29", "Open"])[0].results == [saves_folder() / "best.toml"]
    assert after("escape")[0].results == [None]


def test_a_double_click_opens_a_game(games):
    async def script(pilot):
        await pilot.press("2")
        await pilot.double_click(offset=offset_of(app, "2024-06-29"))
        await pilot.pause()

    drive(app := Showing(), script)
    assert app.results == [saves_folder() / "best.toml"]


@pytest.mark.parametrize("steps", [("f", "x"), (["Next campaign", "Write a CSV"],)])
def test_one_campaign_is_chosen_and_written_as_a_spreadsheet(games, steps):
    shown = after(*steps, size=NARROW)[1]
    assert "Winter · 1 finished" in shown and "Written to" in shown
    assert (saves_folder() / "campaign.csv").read_text("utf-8-sig").count("Conquest") == 2
    assert "All games · 6 finished · 1 in progress" in after("f", "f")[1]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_an_old_result_that_is_entered_joins_the_list(by_mouse):
    async def script(pilot):
        await (click_on(pilot, "Enter an old result") if by_mouse else pilot.press("o"))
        pilot.app.screen.dismiss(old_result(1, 123))
        await pilot.pause()
        await pilot.pause()
        assert "Total 123" in text(pilot.app)
        await pilot.press("a")
        assert "neither a seed nor rounds" in text(pilot.app)
        await (click_on(pilot, "Correct this") if by_mouse else pilot.press("enter"))
        pad = pilot.app.screen
        pad.path.unlink()
        pad.dismiss(None)
        await pilot.pause()
        await pilot.pause()
        assert "No games yet" in text(pilot.app)

    drive(Showing(), script)


@pytest.mark.parametrize("steps", [("2", "a", "enter", "enter"), (["2 Games", "Play again", "Play it now"],)])
def test_a_game_is_played_again_at_once(games, steps):
    [path] = after(*steps, size=NARROW)[0].results
    again = history.read(path)
    assert (again.setup, len(again.entries)) == (history.read(saves_folder() / "now.toml").setup, 1)


def test_a_game_is_saved_for_a_friend_who_needs_a_name(games):
    assert "Type your friend's name" in after("2", "a", ["Save it for a friend"], size=NARROW)[1]
    app, shown = after("2", "a", *"Cy [/]", ["Save it for a friend"], size=NARROW)
    [path] = saves_folder().glob("*for-cy.toml")
    assert str(path) in shown.replace("│", "").replace(" ", "")
    assert (app.results, history.read(path).setup.players) == ([], ("Cy [/]",))
    assert "3 in progress" in after("2", "a", *"Di", "tab", "tab", "enter", "enter")[1]


@pytest.mark.parametrize("size", [NARROW, WIDE])
def test_two_games_are_compared_round_by_round(games, size):
    shown = after("2", "down", "c", "enter", size=size)[1]
    assert "Fame Bob 8 17 45" in shown and "Ann 6 20 60" in shown
    end = after("2", "down", "c", "enter", "end", size=size)[1]
    assert "Fame 45 60 -15" in end and "shuffled by hand" in end


@pytest.mark.parametrize(
    ("name", "words"), [("best", "Ann 6 20 60"), ("now", "The games differ in: seed"), ("none", "does not exist")]
)
def test_a_friends_file_is_compared_if_it_has_the_same_set_up(games, name, words):
    if name != "none":
        shutil.move(saves_folder() / f"{name}.toml", saves_folder().parent / "sent.toml")
    steps = "2", ["2024-07-09"], "c", ["A friend's file"], *"../sent.toml", "enter"
    assert words in after(*steps)[1].replace(" │ │", "")


def test_a_comparison_of_groups_turns_from_hero_to_hero():
    for day, names in enumerate(("Ann,Bob", "Cy,Di"), 1):
        saved(f"g{day}", day, f"{CONQUEST} --tiles 1,2 --players {names}", f"arythea: wounds +{day}")
    shown = after("c", "enter", "right", size=NARROW)[1]
    assert "Wounds Di 2" in shown and "Bob 1" in shown and "each game's own luck" in shown.replace("│", "")


def test_files_that_cannot_be_read_are_named(games):
    (saves_folder() / "[bad].toml").write_text("")
    now = saves_folder() / "now.toml"
    now.write_bytes(now.read_bytes().replace(b"events = [", b"events = oops [", 1))
    assert "[bad].toml is empty" in after("5")[1]
    assert "valid" in after("2", "a")[1]


def test_many_games_long_names_and_scores_below_nought_fit():
    for day in range(1, 41):
        old_result(day * 30, day * 7 - 50, player="[b]" + "W" * 57)
    assert "the last 11 of 40" in after(size=NARROW)[1]
    assert all("[b]WW" in after(tab, size=NARROW)[1] for tab in "23")


def score_page(path):
    story = history.read(path)
    return Showing(lambda: ScorePage(story.pos.spoken, story, path))


def test_the_score_page_adds_the_pace_where_there_is_a_best_game(games):
    assert "Best game 6 20 60" in after(["Pace"], size=NARROW, app=score_page(saves_folder() / "now.toml"))[1]
    assert "Pace" not in after(app=score_page(by_rounds("cy", 90, [1], f"{SOLO} --players Cy")))[1]


def test_the_score_page_says_that_a_game_was_given_up():
    pos = new_game(f"{SOLO} --tiles 1,2", "concede").pos.spoken
    assert "The game was given up" in after(app=Showing(lambda: ScorePage(pos)))[1]


PICTURES = {
    "scores": ([], WIDE),
    "pace": (["2"], WIDE),
    "categories": (["2", "down"], NARROW),
    "comparison": (["2", "down", "c", "enter"], WIDE),
}


@pytest.mark.parametrize("picture", PICTURES)
def test_picture(games, snap_compare, picture):
    keys, size = PICTURES[picture]

    async def play(pilot):
        for key in keys:
            await pilot.pause()
            await pilot.press(key)
            await pilot.app.keys_played()
        await pilot.pause()
        await pilot.wait_for_scheduled_animations()

    assert snap_compare(Showing(), run_before=play, terminal_size=size)
