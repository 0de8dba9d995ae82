"""The planner's screen, by keys alone and by clicks alone."""

import re
import time
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.advisor.planner import sizes
from tests.support import CONQUEST, COUNTRYSIDE, fight, hero, new_game, play
from tests.tui.looking import NARROW, WIDE, click_on, drive, text
from tracker.advisor import planner
from tracker.advisor.planner.chance import percent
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
        assert "Best 0 2 0 0 no win" in await searched(pilot)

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
        assert "Move 3, then Tovak against Crossbowmen" in await searched(pilot)
        await pilot.press(*"sta ", *"swi ", *"pro ")
        said = await searched(pilot)
        assert "complete search" in said
        assert "Best 3 2 3 2 wins" in said
        assert "Rage (strong) for the red die" in said
        assert not re.search(r"3\.ne|crossbowmen", said)
        await pilot.press("enter")
        assert len(screen.hand) == 2

    drive(table, script)
    assert (hero(table)["fame"], hero(table)["wounds"], hero(table)["space"]) == (3, 2, "3.ne")


def test_the_mouse_alone_names_a_hand_and_plays_an_alternative():
    table = beside_keep("swordsmen", "set source red, gold", ASSAULT)

    async def script(pilot):
        for words in ("Cold Toughness", "March", "Promise", "Rage", "5 [x]"):
            await click_on(pilot, words)
        await click_on(pilot, "Promise")
        assert pilot.app.screen.hand == ["cold-toughness", "march", "rage"]
        assert "Best 4 3 2 1 wins" in await searched(pilot)
        await click_on(pilot, "Best")
        await click_on(pilot, "No wounds")
        await click_on(pilot, "Play it")

    [lines] = show(PlannerScreen(table.pos), script, WIDE)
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
        assert "cannot pay Move 3" in await searched(pilot)
        await pilot.press("minus", "minus", "minus")
        assert "Best" in await searched(pilot)

    show(screen, script)


def test_only_the_heros_own_cards_are_offered_and_escape_leaves():
    screen = PlannerScreen(beside_keep("golems").pos, ASSAULT, ["rage", "rage"])

    async def script(pilot):
        await pilot.press("r", "a", "g")
        assert "Nothing fits" in text(pilot.app)
        await pilot.press("backspace")
        assert screen.chooser.typed == "ra"
        await pilot.press("g", "enter", "[", "escape")
        await searched(pilot)
        await pilot.press("escape")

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

    assert show(PlannerScreen(table.pos, ASSAULT, ["rage", "march", "promise"]), script) == []


def test_a_plan_is_entered_only_up_to_a_summoners_draw():
    screen = PlannerScreen(fight("orc-summoners --level 7").pos, hand=["rage", "rage"])

    async def script(pilot):
        assert "if the draw is as assumed" in await searched(pilot)
        await pilot.press("enter")

    assert show(screen, script) == [["phase block"]]
    assert screen.hand == ["rage", "rage"]


def test_a_long_search_shows_its_best_so_far_and_escape_stops_it(monkeypatch):
    so_far = replace(sizes.seven_cards(), complete=False)

    def endless(pos, holdings, *, cancelled, progress, **_):
        progress(so_far, 0.5)
        while not cancelled():
            time.sleep(0.01)
        return so_far

    async def script(pilot):
        while not screen.advice:
            await pilot.pause(0.05)
        assert "Searching" in text(pilot.app)
        await pilot.press("escape")
        said = await searched(pilot)
        assert "not complete" in said
        assert "esc Close" in said

    monkeypatch.setattr(planner, "plan", endless)
    screen = PlannerScreen(fight(sizes.SEVEN[0]).pos, hand=sizes.SEVEN[1].hand)
    show(screen, script)


def test_a_tracked_hand_is_filled_in_and_the_source_is_kept_for_the_turn():
    async def script(pilot):
        await pilot.press("f", "2", "4")
        await searched(pilot)
        await pilot.press("escape", "f")
        assert pilot.app.screen.draft.holdings() == planner.Holdings(["rage", "march"], [], ["blue", "white"], [])
        await searched(pilot)

    drive(beside_keep("crossbowmen", "hold rage, march, ?", ASSAULT), script)


def test_an_unclear_name_is_asked_about_and_swallows_nothing():
    async def script(pilot):
        await pilot.press(*"con cr ma ra ")
        assert screen.hand == ["concentration", "crystallize", "rage"]
        assert "Which is “ma”?" in text(pilot.app)
        await pilot.press("down", "enter")
        assert screen.hand[3:] == ["march"]
        assert "Add a card" in await searched(pilot)

    screen = PlannerScreen(beside_keep("crossbowmen", ASSAULT).pos)
    show(screen, script)


def test_every_cost_is_in_its_row():
    async def script(pilot):
        said = await searched(pilot)
        assert "Horn of Wrath thrown away" in said
        assert "33% risk of a wound" in said

    show(PlannerScreen(fight("monks --at mage-tower").pos, hand=["horn-of-wrath"]), script)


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
