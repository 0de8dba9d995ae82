from tests.rules.positions import COOPERATION, SOLO, asked, next_round
from tests.support import CONQUEST, new_game, play, refused

TABLE_DUMMY = "set draws dummy table"
THREE = "--scenario full-conquest --heroes tovak,arythea,goldyx --tiles 1,2"


def two_rounds_on(table):
    for _ in range(2):
        next_round(table)


def test_the_least_fame_picks_first_and_of_tied_heroes_the_later():
    table = new_game(THREE, "goldyx: set fame 2")
    next_round(table)
    pickers = []
    for number in (3, 1, 2):
        pickers.append(asked(table).hero)
        play(table, f"tactic {number}")
    assert pickers == ["arythea", "tovak", "goldyx"]
    assert table.pos.order == ("tovak", "goldyx", "arythea")


def test_a_tactic_is_taken_once_and_belongs_to_its_time():
    table = new_game(f"{CONQUEST} --tiles 1,2", "tactic planning")
    assert "is taken" in refused(table, "tactic 4")
    assert "tactic of the day" in refused(table, "tactic long night")


def test_any_other_line_keeps_the_old_order():
    table = new_game(THREE, "move e")
    assert (table.pos.order, table.pos.hero("tovak").space) == (("tovak", "arythea", "goldyx"), "start.e")


def test_solo_the_player_picks_first_and_both_tactics_leave_the_game():
    table = new_game(f"{SOLO} --tiles 1,2", "set draws offers app", "tactic 1")
    used = {"early-bird", *table.pos.game.at("tactic.dummy")}
    two_rounds_on(table)
    assert (len(used), len(asked(table).choices)) == (2, 4)
    assert used.isdisjoint(asked(table).choices)


def test_a_dummy_flipped_at_the_table_has_its_tactic_named():
    table = new_game(f"{SOLO} --tiles 1,2", TABLE_DUMMY, "tactic 4", "tactic 2")
    assert table.pos.order == ("dummy", "tovak")


def test_in_cooperation_the_dummy_draws_first_and_one_players_tactic_leaves():
    table = new_game(f"{COOPERATION} --tiles 1,2,3")
    [dummys] = table.pos.game.at("tactic.dummy")
    first, second = list(asked(table).choices)[:2]
    play(table, f"tactic {first}", f"tactic {second}", "set draws offers app")
    next_round(table)
    refused(table, f"take {dummys}")
    play(table, f"take {second}")
    next_round(table)
    assert second not in asked(table).choices
    assert table.pos.game.at("out.tactics") == (second,)
