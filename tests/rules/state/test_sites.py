"""Cities, their leaders and the megapolis."""

import pytest

from tests.rules.positions import game, in_city, rows
from tests.support import CONQUEST, hero, new_game, play, refused, seen, space
from tracker.rules import Refusal
from tracker.rules.state import sites
from tracker.rules.state.combat import Combat


def megapolis(*lines, options="--city-levels 13"):
    return game("set tile c6 at 1,1", "draw white", *lines, options=f"{CONQUEST} {options}")


def test_of_heroes_with_equal_shields_the_first_to_place_one_leads():
    table = game(
        "set enemy c6.c golems; set enemy c6.w none; set shield c6.c arythea; set space c6.sw",
        "move ne",
        "won",
        tile="c6",
    )
    assert sites.leader(table.pos, table.pos.space("c6.c")) == "arythea"
    assert (hero(table)["hand_limit"], hero(table)["cards"]) == (6, [])
    assert rows(table)["Cities"] == (4, 7)


def test_keep_and_city_bonuses_do_not_add_up():
    table = in_city("white", "set shield c7.w tovak")
    assert hero(table)["hand_limit"] == 5 + 2
    play(table, "set tile 3 at 0,2", "set tile 9 at 2,0", "set shield 3.ne tovak; set shield 9.e tovak")
    assert hero(table)["hand_limit"] == 5 + 3


def test_a_conquered_city_holds_any_number_of_heroes_who_cannot_fight():
    table = in_city("blue", "set enemy c6.w none; set space c6.sw; arythea: set space c6.c", "move ne")
    assert "Nobody fights" in refused(table, "duel")
    play(table, "interact", "end")
    assert (hero(table)["space"], hero(table)["wounds"]) == ("c6.c", 0)


def test_a_megapolis_splits_its_level_with_the_larger_half_on_the_left():
    table = megapolis()
    garrisons = [table.pos.catalog.city(color).garrison[level - 1] for color, level in (("blue", 7), ("white", 6))]
    assert space(table, "c6.c")["enemies"] == [*garrisons[0], *garrisons[1]]
    assert (space(table, "c6.e")["site"], space(table, "c6.e")["terrain"]) == ("city", "city")


def test_a_megapolis_is_assaulted_at_either_half_with_both_bonuses():
    table = megapolis("set enemy c6.c ice mages; set space c6.ne", "move se")
    [mages] = Combat(table.pos).foes
    assert (mages.attacks[0].value, mages.armor(last_phase=True)) == (5 + 2, 6 + 1)
    play(table, "won")
    assert (seen(table)["combat"]["conquered"], hero(table)["hand_limit"]) == (True, 7)


def test_a_megapolis_has_both_shops_and_scores_as_one_city():
    table = megapolis("set enemy c6.c none; set shield c6.c tovak; set space c6.c")
    assert "Move 2" in play(table, "move e")
    play(table, "interact", "buy elite", "buy fireball", "recruit peasants")
    assert rows(table)["Cities"] == (7, 0)


def test_the_megapolis_variant_doubles_only_the_last_city():
    table = game("set tile c8 at 2,0", "set tile c6 at 1,1", "draw green", options=f"{CONQUEST} --variants megapolis")
    assert [sites.city_colors(table.pos, city) for city in table.pos.board.with_site("city")] == [
        ["red"],
        ["blue", "green"],
    ]


def test_taking_up_a_megapolis_returns_its_second_city_too():
    table = megapolis("set tile none at c6")
    assert sorted(table.pos.game.at("pile.city")) == ["c5", "c6", "c7", "c8"]


def test_four_cities_leave_none_for_a_megapolis():
    with pytest.raises(Refusal, match="second city"):
        new_game("--scenario full-conquest --heroes tovak,arythea,goldyx,norowas --variants megapolis")
