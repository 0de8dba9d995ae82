"""The planner's screen, by keys alone and by clicks alone."""

import re
from fractions import Fraction

import pytest

from tests.advisor.planner import sizes
from tests.support import CONQUEST, COUNTRYSIDE, fight, hero, new_game, play
from tests.tui.looking import NARROW, WIDE, click_on, drive, text
from tracker.advisor import planner
from tracker.guide.holdings import Mana
from tracker.guide.plans import percent
from tracker.tui.app import TrackerApp
from tracker.tui.screens.planner.screen import PlannerScreen

ASSAULT = "move 3.ne"


def beside_keep(garrison, *lines):
    return new_game(f"{CONQUEST} --tiles 1,2", COUNTRYSIDE[0], f"set space 3.c; set enemy 3.ne {garrison}", *lines)


def show(screen, script, size=NARROW):
    """Run `script(pilot)` on the screen, and return all that it was dismissed with."""
    results = []

    async def opened(pilot):
        await pilot.app.push_screen(screen, results.append)
        await pilot.pause()
        await script(pilot)
        await pilot.pause()

    drive(None, opened, size)
    return results


async def searched(pilot):
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    await pilot.pause()
    return text(pilot.app)


def test_no_plan_shows_until_a_hand_is_named():
    table = beside_keep("crossbowmen", ASSAULT)
    entries = len(table.entries)

    async def script(pilot):
        for keys in (["f"], ["1", "enter"], ["r", "enter", "backspace"]):
            await pilot.press(*keys)
            said = await searched(pilot)
            assert "Which cards are in your hand?" in said
            assert "Best" not in said
        await pilot.press("0")
        assert "Best 0 2 0 does not win" in await searched(pilot)

    drive(table, script, NARROW)
    assert len(table.entries) == entries


def test_the_keyboard_alone_plans_against_the_site_under_the_cursor_and_plays():
    table = beside_keep("crossbowmen")

    async def script(pilot):
        pilot.app.screen.table.map.cursor = table.pos.space("3.ne").at
        await pilot.press("f")
        await pilot.press("r", "space", "m", "a", "r", "enter", "w", "comma", "backspace", "1")
        screen = pilot.app.screen
        assert screen.hand == ["rage", "march"]
        said = await searched(pilot)
        assert "Tovak against Crossbowmen" in said
        assert "complete search" in said
        assert "Best 3 2 1 wins" in said
        assert "Rage (strong) for the red die" in said
        assert not re.search(r"3\.ne|crossbowmen", said)
        await pilot.press("enter")
        assert screen.hand == ["march"]

    drive(table, script)
    assert (hero(table)["fame"], hero(table)["wounds"], hero(table)["space"]) == (3, 2, "3.ne")


def test_the_mouse_alone_names_a_hand_and_plays_an_alternative():
    table = beside_keep("swordsmen", "set source red, gold")

    async def script(pilot):
        for words in ("Cold Toughness", "March", "Promise", "Rage", "5 [x]"):
            await click_on(pilot, words)
        await click_on(pilot, "Promise")
        assert pilot.app.screen.hand == ["cold-toughness", "march", "rage"]
        assert "Best 4 3 2 wins" in await searched(pilot)
        await click_on(pilot, "Best")
        await click_on(pilot, "No wounds")
        await click_on(pilot, "Play it")

    [lines] = show(PlannerScreen(table.pos, ASSAULT), script, WIDE)
    play(table, "; ".join(lines))
    assert (hero(table)["fame"], hero(table)["wounds"]) == (0, 0)


def test_mana_is_typed_or_clicked_and_goes_round():
    screen = PlannerScreen(beside_keep("golems").pos, ASSAULT)

    async def script(pilot):
        await pilot.press(*"red cr", "enter")
        assert "Crystals [1] [0]" in text(pilot.app)
        for count in (1, 2, 3):
            await click_on(pilot, f"[{count}]")
        assert "Crystals [0] [0]" in text(pilot.app)
        await click_on(pilot, "My hand is empty")
        assert "Best" in await searched(pilot)

    show(screen, script)


def test_only_the_heros_own_cards_are_offered_and_escape_leaves():
    screen = PlannerScreen(beside_keep("golems").pos, ASSAULT, ["rage", "rage"])

    async def script(pilot):
        await pilot.press("r", "a", "g")
        assert "Nothing fits" in text(pilot.app)
        await pilot.press("backspace")
        assert screen.chooser.typed == "ra"
        await pilot.press("g", "enter", "[", "escape", "escape")

    assert show(screen, script) == [None]
    assert screen.hand == ["rage", "rage"]


def test_a_face_down_garrison_shows_chances_and_enters_nothing():
    table = beside_keep("gray", "set time night; crystal red +1; set draws tokens app")

    async def script(pilot):
        said = await searched(pilot)
        assert "Win 30% unhurt 0%" in said
        assert "30% win, 2 wounds Crossbowmen" in said
        assert "20% no win Golems" in said
        await pilot.press("enter")

    assert show(PlannerScreen(table.pos, ASSAULT, ["rage"]), script) == []


def test_a_plan_is_entered_only_up_to_a_summoners_draw():
    screen = PlannerScreen(fight("orc-summoners --level 7").pos, hand=["rage", "rage"])

    async def script(pilot):
        assert "if the draw is as assumed" in await searched(pilot)
        await pilot.press("enter")

    assert show(screen, script) == [["phase block"]]
    assert screen.hand == ["rage", "rage"]


def test_a_long_search_can_be_stopped():
    screen = PlannerScreen(fight(sizes.CITY[0]).pos, hand=sizes.CITY[1].hand)
    screen.draft.mana[Mana.CRYSTAL].update(sizes.CITY[1].crystals)

    async def script(pilot):
        while not screen.advice:
            await pilot.pause(0.05)
        assert "Searching" in text(pilot.app)
        await pilot.press("full_stop")
        said = await searched(pilot)
        assert "not complete" in said
        assert "esc Close" in said

    show(screen, script)


def test_a_fight_that_cannot_start_now_says_why_or_is_planned_for_later():
    pos = beside_keep("crossbowmen", "rest !").pos

    async def refused(pilot):
        assert "is resting" in text(pilot.app)

    async def later(pilot):
        assert "Plans for a later turn" in await searched(pilot)
        await pilot.press("enter")

    show(PlannerScreen(pos, ASSAULT), refused)
    assert show(PlannerScreen(pos, ASSAULT, ["rage"], pos.space("3.ne")), later) == []


def test_a_search_that_fails_leaves_the_game_open(monkeypatch):
    async def script(pilot):
        while pilot.app.workers:
            await pilot.pause()
        await pilot.pause()
        assert "The planner failed" in text(pilot.app)
        await pilot.press("escape")

    monkeypatch.setattr(planner, "plan", lambda *_, **__: 1 / 0)
    assert show(PlannerScreen(fight("golems").pos, hand=["rage"]), script) == [None]


@pytest.mark.parametrize(("thousandths", "words"), [(0, "0%"), (1, "<1%"), (500, "50%"), (999, ">99%"), (1000, "100%")])
def test_only_a_certainty_reads_as_one(thousandths, words):
    assert percent(Fraction(thousandths, 1000)) == words


def test_the_planner(snap_compare):
    async def plan(pilot):
        await pilot.app.push_screen(PlannerScreen(table.pos, hand=["rage", "cold-toughness", "march"]))
        pilot.app.screen.chooser.field.cursor_blink = False
        await searched(pilot)

    table = beside_keep("swordsmen", "set source red", ASSAULT)
    assert snap_compare(TrackerApp(table), run_before=plan, terminal_size=WIDE)
