"""The planner's screen, by keys alone and by clicks alone."""

import asyncio
from fractions import Fraction

from tests.advisor.planner import sizes
from tests.support import CONQUEST, COUNTRYSIDE, fight, hero, new_game, play
from tests.tui.driving import NARROW, click_on, panels, text
from tracker.guide.plans import percent
from tracker.theme import ThemedApp
from tracker.tui.screens.planner.screen import PlannerScreen

ASSAULT = "move 3.ne"


def beside_keep(garrison, *lines):
    return new_game(f"{CONQUEST} --tiles 1,2", COUNTRYSIDE[0], f"set space 3.c; set enemy 3.ne {garrison}", *lines)


def show(screen, script):
    """Run `script(pilot)` on the screen at 80×24, and return all that it was dismissed with."""
    results = []

    async def run():
        async with ThemedApp().run_test(size=NARROW) as pilot:
            await pilot.app.push_screen(screen, results.append)
            await pilot.pause()
            await script(pilot)
            await pilot.pause()

    asyncio.run(run())
    return results


async def searched(pilot):
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return text(pilot.app)


def test_a_hand_is_typed_and_enter_gives_the_lines_that_play_the_fight():
    table = beside_keep("crossbowmen")
    screen = PlannerScreen(table.pos, ASSAULT)

    async def script(pilot):
        await pilot.press("r", "space", "m", "a", "r", "enter", "w", "comma", "backspace", "1")
        assert screen.hand == ["rage", "march"]
        said = await searched(pilot)
        assert "complete search" in said
        assert "Best 3 fame, 2 wounds, 1 card wins" in said
        assert "Rage (strong) for the red die" in said
        await pilot.press("enter")

    [lines] = show(screen, script)
    play(table, "; ".join(lines))
    assert (hero(table)["fame"], hero(table)["wounds"], hero(table)["space"]) == (3, 2, "3.ne")
    assert screen.hand == ["march"]


def test_the_mouse_alone_names_a_hand_and_plays_an_alternative():
    table = beside_keep("swordsmen", "set source red, gold")

    async def script(pilot):
        for words in ("Rage", "Cold Toughness", "March", "■gold", "B0"):
            await click_on(pilot, words)
        assert "Best 4 fame, 3 wounds, 2 cards" in await searched(pilot)
        await click_on(pilot, "No wounds")
        await click_on(pilot, "play it")

    [lines] = show(PlannerScreen(table.pos, ASSAULT), script)
    play(table, "; ".join(lines))
    assert (hero(table)["fame"], hero(table)["wounds"]) == (0, 0)


def test_only_the_heros_own_cards_are_offered_and_escape_leaves():
    screen = PlannerScreen(beside_keep("golems").pos, ASSAULT, ["rage", "rage"])

    async def script(pilot):
        await pilot.press("r", "a")
        assert "Nothing fits" in text(pilot.app)
        await pilot.press("enter", "[", "escape", "escape")

    assert show(screen, script) == [None]
    assert screen.hand == ["rage", "rage"]


def test_a_face_down_garrison_shows_chances_and_enters_nothing():
    table = beside_keep("gray", "set time night; crystal red +1; set draws tokens app")

    async def script(pilot):
        said = await searched(pilot)
        assert "Win 30% · unhurt 0%" in said
        assert "30% Crossbowmen win, 2 wounds" in said
        assert "20% Golems no win" in said
        await pilot.press("enter")

    assert show(PlannerScreen(table.pos, ASSAULT, ["rage"]), script) == []


def test_a_plan_is_entered_only_up_to_a_summoners_draw():
    screen = PlannerScreen(fight("orc-summoners --level 7").pos, hand=["rage", "rage"])

    async def script(pilot):
        assert "if the draw is as assumed" in await searched(pilot)
        await pilot.press("enter")

    assert show(screen, script) == [["phase block"]]
    assert screen.hand == ["rage", "rage"]


def test_a_long_search_can_be_stopped_and_everything_fits():
    screen = PlannerScreen(fight(sizes.CITY[0]).pos, hand=sizes.CITY[1].hand)
    screen.form.crystals.update(sizes.CITY[1].crystals)

    async def script(pilot):
        while not screen.plans:
            await pilot.pause(0.05)
        assert "Searching" in text(pilot.app)
        await pilot.press("full_stop")
        said = await searched(pilot)
        assert "not complete" in said
        assert "esc close" in said
        assert all(screen.region.contains_region(panel.region) for panel in panels(pilot.app))
        await click_on(pilot, "more…")
        assert "Battle Versatility" not in text(pilot.app)

    show(screen, script)


def test_a_fight_that_cannot_start_now_says_why_or_is_planned_for_later():
    pos = beside_keep("crossbowmen", "rest !").pos

    async def refused(pilot):
        assert "is resting" in text(pilot.app)

    async def later(pilot):
        assert "for a later turn" in await searched(pilot)
        await pilot.press("enter")

    show(PlannerScreen(pos, ASSAULT), refused)
    assert show(PlannerScreen(pos, ASSAULT, space=pos.space("3.ne")), later) == []


def test_only_a_certainty_reads_as_one():
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 500, 999, 1000)] == ["0%", "<1%", "50%", ">99%", "100%"]
