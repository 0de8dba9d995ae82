"""Giving up a game."""

import pytest

from tests.rules.positions import COOPERATION, SOLO, at_keep, game, rows, scenario
from tests.support import CONQUEST, components, fight, new_game, play, random_lines, refused
from tracker.catalog import load
from tracker.guide import giving_up
from tracker.guide.acts import Do
from tracker.guide.menus import table as table_menu
from tracker.guide.steps import present
from tracker.rules import Position, audit, choices, decide
from tracker.saves import formats
from tracker.table import Table

CITIES = ("set tile c6 at 1,1", "set tile c8 at 2,1", "set enemy c6.c none; set shield c6.c tovak; set fame 40")
SCENARIOS = load().scenarios


def test_a_solo_game_given_up_is_a_defeat_and_earns_nothing_for_time():
    table = game(*CITIES, "gain fireball; set round 2; set dummy 9", "concede", options=SOLO)
    assert table.pos.final.result == f"Given up. Defeat, with a score of {40 + 2 + 10}."
    assert (table.pos.over, table.pos.final.conceded, table.pos.final.winners) == (True, True, ())


def test_a_goal_that_was_met_in_this_very_turn_makes_it_a_victory():
    table = game(*CITIES, "set enemy c8.c none; set shield c8.c tovak", "concede", options=SOLO)
    assert table.pos.final.result == f"Given up. Victory, with a score of {40 + 20 + 15}."


def test_a_correction_afterwards_brings_no_points_for_time_back():
    table = game("concede", "set fame 7", "arythea: set fame 9", options=COOPERATION)
    assert table.pos.final.result == "Given up. Defeat, with a score of 7."


def test_in_a_competitive_game_the_score_decides_whoever_says_it():
    assert game("set fame 5", "concede").pos.final.result == "Given up. Tovak wins: Tovak 5, Arythea 0."


def test_in_conquer_and_hold_the_side_that_concedes_loses_on_any_turn():
    table = scenario("conquer-and-hold", "set shield 10.sw arythea", "arythea: concede")
    assert table.pos.final.winners == ("tovak",)
    assert formats.needed(table.entries) == 1


def test_nobody_has_returned_through_a_portal_that_they_never_left():
    assert scenario("one-to-return", "concede").pos.final.result == "Given up. Nobody wins."


def test_a_combat_is_broken_off_with_no_outcome_and_undo_brings_it_back():
    table = at_keep("move ne", "phase block")
    before = table.pos.game.copy()
    play(table, "concede")
    assert (rows(table)["Conqueror"], table.pos.game.agenda) == ((0, 0), ())
    assert "undo" in refused(table, "set turn tovak")
    play(table, "undo")
    assert table.pos.game == before


def test_a_game_given_up_between_turns_can_be_taken_up_again():
    table = game("concede", "set turn tovak", "set round 6", "announce", "end")
    assert not table.pos.final.result.startswith("Given up")


def test_only_a_game_that_goes_on_can_be_given_up():
    assert "game is over" in refused(game("concede"), "concede")
    assert "needs a game" in refused(fight("prowlers"), "concede")


def test_it_is_saved_in_a_format_whose_readers_know_it(tmp_path):
    with new_game(CONQUEST, "concede", path=tmp_path / "game.toml") as table:
        assert formats.needed(table.entries) == 2
    with Table.open(tmp_path / "game.toml") as reopened:
        assert reopened.pos.final.conceded


def _holds_when_given_up(pos: Position):
    after = decide(pos, "concede").after
    assert after.over and after.final.result.startswith("Given up. ")
    assert audit.fault(after) == ""
    assert components(after.game) == components(pos.game)
    assert isinstance(present.step(after.spoken), present.GameOver)


def test_a_shared_assault_that_is_broken_off_conquers_nothing():
    siege = ("set enemy c6.c golems, monks; set enemy c6.w none; set space c6.sw", "arythea: set space c6.ne")
    table = game(*siege, "assault tovak 1, arythea 1", "draw monks", "won", options=COOPERATION, tile="c6")
    _holds_when_given_up(table.pos)
    play(table, "concede")
    assert rows(table)["Cities conquered"] == (0,)


@pytest.mark.parametrize("lines", [(), ("take partly",), ("take fully",)])
def test_a_duel_can_be_broken_off(lines):
    _holds_when_given_up(game("arythea: set space 1.se", "set space start.nw", "move ne", "duel", *lines).pos)


def test_a_reward_that_is_still_owed_is_not_scored():
    table = game("set fame 2", "fame +1", "end")
    assert table.pos.game.agenda
    _holds_when_given_up(table.pos)
    play(table, "concede")
    assert rows(table)["Knowledge"] == (0, 0)


@pytest.mark.parametrize("key", SCENARIOS)
def test_any_game_can_be_given_up_at_any_moment_and_no_option_does_it(key):
    heroes = ",".join(("tovak", "arythea", "goldyx", "norowas")[: SCENARIOS[key].player_counts[0]])
    table = new_game(f"--scenario {key} --heroes {heroes} --draws {('table', 'app')[len(key) % 2]}")
    for _, line in zip(range(60), random_lines(table, 1), strict=False):
        _holds_when_given_up(table.pos)
        assert not any("concede" in option for option in choices.options(table.pos))
        play(table, line)


def test_the_menu_shows_the_result_first_and_enter_plays_on():
    table = game(*CITIES, "set round 5; set dummy 9", options=SOLO)
    menu = giving_up.menu(table.pos.spoken)
    assert menu.items[menu.start].label == "Play on"
    assert [item.act for item in menu.items if isinstance(item.act, Do)] == [Do("concede")]
    shown = " ".join(item.label for item in menu.items)
    assert "Defeat, with a score of 50." in shown and f"{30 + 9 + 5} points" in shown
    assert "Give up the game…" in [item.label for item in table_menu.menu(table.pos).items]
    play(table, "concede")
    assert giving_up.menu(table.pos) is None


def test_the_menu_asks_who_concedes_where_that_matters():
    menu = giving_up.menu(scenario("conquer-and-hold").pos)
    assert [item.act.line for item in menu.items if isinstance(item.act, Do)] == ["tovak: concede", "arythea: concede"]
