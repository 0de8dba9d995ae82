"""What four people round one laptop must be able to read, at each size."""

import re

import pytest
from textual.events import Click

from tests.spoken import CATALOG, named_game, notation_in
from tests.support import CONQUEST, COUNTRYSIDE, fight, hero, new_game, play, random_lines
from tests.tui.looking import HUGE, NARROW, WIDE, click_at, click_on, drive, offset_of, rows, shown, text

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
FOUR = "--scenario full-conquest --heroes tovak,arythea,goldyx,norowas --players Ann,Bob,Cleo,Dee --tiles 10,9,1"
SPELLS = "set offer spells fireball, chill, expose"
SIZES = pytest.mark.parametrize("size", [NARROW, WIDE, HUGE], ids=str)


def at_the_white_city(*lines):
    game = new_game(f"{CONQUEST} --tiles 1,2 --players Ann,Bob", *COUNTRYSIDE, "explore c7 ne")
    play(game, "set enemy c7.c altem-guardsmen, guardsmen; set enemy c7.se none", "set space c7.w", "move e", *lines)
    return game


@SIZES
def test_every_player_has_a_row_however_much_the_active_one_holds(size):
    units = [f"set unit {unit} !" for unit in ("peasants", "foresters", "herbalists", "scouts")]
    game = new_game(FOUR, "skip", "set fame 35", *units, "arythea: set fame 8", "goldyx: set fame 3")
    screen = shown(game, "pagedown", size=size)
    # Levels begin at 3, 8 and 35 fame; the hand limit rises to 6 at level 5.
    for row in ("Ann 35 6 0 6", "Bob 8 3 0 5", "Cleo 3 2 0 5", "Dee 0 1 0 5"):
        assert row in screen
    assert "Ann leads by 27 fame" in screen


def test_the_hand_limit_explains_itself():
    game = new_game(KEEPS, "set shield 10.sw tovak; set shield 9.e tovak", "move nw")
    assert re.search(r"7 = 5 ?\+ ?2 keeps", shown(game))


def test_an_enemy_that_resists_everything_needs_twice_its_armor():
    """Armor 7, and 1 from the white city."""
    screen = shown(at_the_white_city("phase block", "block altem-guardsmen", "block guardsmen"))
    assert "Needs Attack 16" in screen and "Needs Attack 8" in screen


@SIZES
def test_a_block_is_given_in_ordinary_points_first(size):
    assert re.search(
        r"Needs Block 6.*\n.*or 3 of ice|6 or 3 ice", shown(fight("fire-golems", "phase block"), size=size)
    )


@SIZES
def test_a_garrison_is_listed_once(size):
    screen = shown(at_the_white_city(), size=size)
    assert screen.count("Altem Guardsmen") == (2 if size == NARROW else 1)  # a row's icons are explained below it


def test_a_city_that_held_out_is_not_owned():
    game = at_the_white_city("block altem-guardsmen", "block guardsmen", "attack guardsmen", "done")
    assert re.search(r"White city □ unconquered, level \d+ 1 shield of Ann", shown(game, "tab"))


def test_a_rivals_keep_is_named_for_its_owner_unless_the_rival_is_in_it():
    game = new_game(KEEPS, "set shield 10.sw arythea", "move nw")
    assert "assault Bob's keep" in shown(game)
    play(game, "arythea: set space 10.sw")
    assert re.search("attack Bob in (the )?keep", shown(game))


def test_reputation_is_the_modifier_everywhere():
    """One step down from the middle is still 0, and the second is -1."""
    game = new_game(KEEPS, "skip", "rep -1")
    assert "Ann 0 1 0 5" in (screen := shown(game)) and "(modifier 0)" in screen
    play(game, "rep -1")
    assert "Ann 0 1 -1 5" in (screen := shown(game)) and "(modifier -1)" in screen


def test_the_top_line_marks_whoever_picks_a_tactic():
    top, *stage = shown(new_game(KEEPS)).splitlines()
    assert "► Bob" in top and "Which tactic does Bob take?" in stage


def test_a_click_on_an_offered_card_opens_that_card():
    async def script(pilot):
        await click_on(pilot, "Expose")
        assert pilot.app.screen.menus[-1].title.startswith("Expose")

    drive(new_game(KEEPS, "skip", SPELLS), script)


def test_a_click_on_an_offered_card_takes_it_as_a_reward():
    game = new_game(KEEPS, SPELLS, "set enemy 9.sw monks", "move e", "move ne", "won", "end")

    async def script(pilot):
        await pilot.press("tab")
        await click_on(pilot, "Expose")

    drive(game, script)
    assert hero(game)["cards"] == ["expose"]


def test_a_double_click_takes_one_card():
    game = new_game(KEEPS)

    async def script(pilot):
        x, y = offset_of(pilot.app, "Early Bird")
        await click_at(pilot, x, y + 1)
        widget, _ = pilot.app.get_widget_at(x, y + 1)
        widget.post_message(Click(widget, 0, 0, 0, 0, 1, False, False, False, chain=2))
        await pilot.pause()

    drive(game, script)
    assert len(game.entries) == 2


@SIZES
def test_with_no_command_token_free_recruiting_says_that_a_unit_must_go(size):
    game = new_game(f"{CONQUEST} --tiles 1,2", "set offer units peasants; set unit herbalists", "move nw ne ne")
    play(game, "interact")
    assert re.search(r"Peasants 4 4 you will disband a unit", shown(game, size=size))


def test_a_packed_game_says_so_once():
    assert shown(new_game(KEEPS, "skip", "pack hand rage, march")).count("packed up") == 1


def test_the_hand_over_says_who_draws_and_who_is_next_and_gives_way():
    async def script(pilot):
        await pilot.press("enter")
        assert "Ann draws up to" in text(pilot.app) and "Bob's turn" in text(pilot.app)
        await pilot.press("w", "escape")
        assert "Hand limit" in text(pilot.app)

    drive(game := new_game(KEEPS, "skip", "move e"), script)
    assert hero(game, "arythea")["space"] == "start.nw"


def test_the_guidance_can_be_switched_off():
    async def script(pilot):
        assert "Block it in full" in text(pilot.app)
        await pilot.app.screen.run_action("toggle_guidance")
        await pilot.pause()
        assert "Block it in full" not in text(pilot.app)

    drive(fight("prowlers", "phase block"), script)


@pytest.mark.parametrize("scenario", ["full-conquest", "solo-conquest", "volkares-return"])
def test_no_stage_of_a_random_game_shows_a_code(scenario):
    game = named_game(scenario, seed=list(CATALOG.scenarios).index(scenario))

    async def script(pilot):
        for _, line in zip(range(45), random_lines(game, 2), strict=False):
            await pilot.app.screen.submit(line)
            await pilot.pause()
            assert notation_in("\n".join(row[-60:] if "▌" in row else row for row in rows(pilot.app))) == []

    drive(game, script)
