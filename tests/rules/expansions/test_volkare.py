"""Volkare's moves, attacks and scores. In his Return, tile 1 lies in the middle and tile 2 on the right."""

from collections import Counter

import pytest

from tests.support import hero, new_game, play, refused, space
from tracker.game import unknown
from tracker.rules.engine import agenda, scoring
from tracker.rules.state.combat import Combat
from tracker.rules.supply import piles
from tracker.rules.volkare import standing

BY_HAND = ("set draws dummy table", "skip")
CONQUERED = "set tile c5 at 2,0; set enemy c5.c none; set shield c5.c tovak; set volkare space c5.w"


def returning(*lines, heroes="tovak", options=""):
    return new_game(f"--scenario volkares-return --heroes {heroes} --tiles 1,2 {options}", *BY_HAND, *lines)


def questing(*lines, heroes="tovak"):
    return new_game(f"--scenario volkares-quest --heroes {heroes} --tiles 1,2,3", *BY_HAND, *lines)


def reveal(table, card, *lines):
    return play(table, "set turn volkare", f"draw {card}", *lines)


def stands(table):
    return table.pos.board.by_hex[standing.at(table.pos)].name


def backs(table):
    return Counter(map(unknown.back_of, standing.army(table.pos)))


def asked(table):
    return list(agenda.blocking(table.pos).choices)


def result(table):
    return table.pos.game.word("final.result")


def test_set_up_follows_both_difficulty_levels():
    table = returning(heroes="tovak,arythea", options="--combat-level heroic --race-level thrilling")
    assert backs(table) == {"white": 2, "gray": 2, "red": 4, "green": 4}  # level 16 is level 8 twice
    deck = Counter(table.pos.game.at(standing.DECK))
    assert (deck.total(), deck["wound"], deck["red-action"], deck["red-spell"]) == (32, 12, 4, 1)
    assert table.pos.terms.city_levels == (9,)
    assert len(table.pos.game.at("offer.units")) == 5
    assert "Marked units: a unit on red, a unit on blue, a unit on green, a unit on white" in table.pos.special.status(
        table.pos
    )
    assert stands(table) == "volkare-camp.c"


def test_the_largest_army_fits_the_piles():
    table = returning(heroes="tovak,arythea,goldyx,norowas", options="--combat-level legendary")
    assert backs(table) == {"white": 6, "gray": 6, "red": 12, "green": 12}  # 48 is level 8 six times


@pytest.mark.parametrize(
    ("card", "end"),
    [
        ("white action", "volkare-camp.ne"),
        ("blue action", "volkare-camp.e"),
        ("green action", "volkare-camp.se"),
        ("green spell", "start.ne"),
        ("blue spell", "1.nw"),
    ],
)
def test_he_steps_in_the_cards_direction(card, end):
    table = returning()
    reveal(table, card)
    assert stands(table) == end
    assert len(table.pos.game.at(standing.DECK)) == 37


def test_he_explores_where_he_steps():
    table = returning()
    reveal(table, "white spell", "draw 3")
    assert stands(table) == "3.w"
    assert table.pos.board.tiles[1, 1] == "3"


def test_at_the_maps_edge_he_turns_clockwise():
    table = returning("set volkare space volkare-camp.nw")
    assert "cannot go ne, and turns e" in reveal(table, "white action")
    assert stands(table) == "volkare-camp.ne"


@pytest.mark.parametrize(
    ("card", "end"), [("white action", "ne"), ("blue action", "e"), ("green action", "e"), ("red action", "e")]
)
def test_once_the_city_is_found_every_step_nears_it(card, end):
    table = returning("set tile c5 at 2,0")
    reveal(table, card)
    assert stands(table) == f"volkare-camp.{end}"


def test_in_a_frenzy_he_takes_two_steps_and_rerolls_nothing():
    table = returning(*(f"set volkare deck {card} 0" for card in standing.CARDS))
    assert "Reroll" not in play(table, "end")
    assert stands(table) == "1.nw"


def test_he_takes_no_turn_once_the_end_is_announced():
    table = returning("announce")
    assert (table.pos.round, len(table.pos.game.at(standing.DECK))) == (2, 38)


@pytest.mark.parametrize(
    ("time", "dice", "rerolled"),
    [("day", "gold, blue", "blue"), ("day", "gold, red", "gold"), ("night", "gold, red", None)],
)
def test_a_card_rerolls_a_die_of_its_colour_or_by_day_a_gold_one(time, dice, rerolled):
    said = reveal(returning(f"set time {time}", f"set source {dice}"), "blue action")
    assert f"A {rerolled} die is rerolled" in said if rerolled else "rerolled" not in said


def test_a_wound_frightens_a_marked_unit_into_his_army_once():
    table = returning("set offer units peasants, foresters, herbalists", "set volkare mark red peasants")
    reveal(table, "wound", "draw blue")
    reveal(table, "wound", "draw red")
    reveal(table, "wound", "draw red")
    assert table.pos.game.at("offer.units") == ("foresters", "herbalists")
    assert backs(table) == {"white": 1, "red": 1, "green": 2, "gray": 1}


def test_in_his_quest_a_frightened_unit_only_leaves():
    table = questing()
    left = piles.left(table.pos, "regular")
    reveal(table, "wound", "draw red")
    assert (len(table.pos.game.at("offer.units")), len(standing.army(table.pos))) == (3, 6)
    assert piles.left(table.pos, "regular") == left


def test_after_an_unnamed_unit_is_taken_the_table_says_what_a_slot_holds():
    table = returning("set space 1.sw", "interact!", "recruit peasants!")
    reveal(table, "wound", "draw red")
    assert asked(table) == ["unit", "empty"]
    play(table, "take empty")
    assert len(standing.army(table.pos)) == 4


def test_a_hunt_picks_the_nearest_hero_then_the_most_famous():
    table = returning("set space start.ne", "arythea: set space start.nw; fame +1", heroes="tovak,arythea")
    assert "no hero is within 1" in reveal(table, "red action")
    assert "attacks Arythea" in reveal(table, "red spell", "take retreat")
    play(table, "tovak: set space volkare-camp.se")
    assert "attacks Tovak" in reveal(table, "red action", "take retreat")
    assert (stands(table), hero(table)["space"]) == ("volkare-camp.c", "volkare-camp.se")


@pytest.mark.parametrize(("round_", "wounds"), [(1, 2), (2, 2), (3, 3), (6, 4)])
def test_a_retreat_costs_wounds_and_the_hero_gives_way(round_, wounds):
    table = returning(f"set round {round_}", "set space volkare-camp.se")
    reveal(table, "green action", "take retreat")
    assert "volkare-camp.c" not in asked(table)
    play(table, "take start.ne")
    assert (hero(table)["wounds"], hero(table)["space"]) == (wounds, "start.ne")


def test_a_hero_whom_he_passes_through_stays():
    table = returning("set space volkare-camp.se")
    reveal(table, "green spell", "take retreat")
    assert (stands(table), hero(table)["space"]) == ("start.ne", "volkare-camp.se")


def test_his_own_attack_is_brutal_and_he_cannot_be_targeted():
    table = returning("set volkare army prowlers, diggers", "set space volkare-camp.se", "set unit peasants")
    reveal(table, "red action", "take partly", "draw green")
    assert "cannot be attacked" in refused(table, "shoot volkare!")
    play(table, "shoot prowlers with 3", "block diggers")
    assert "assassin" in refused(table, "damage volkare to peasants")
    play(table, "done")
    assert hero(table)["wounds"] == 8  # 4 doubled against armor 2, and as many again for poison
    assert (hero(table)["reputation"], standing.army(table.pos)) == (0, ("diggers",))


def test_an_assault_costs_no_reputation_and_a_wall_fortifies():
    table = returning("set volkare army prowlers, guardsmen", "set space volkare-camp.sw", "move ne", "draw red")
    assert "Only siege" in refused(table, "shoot prowlers with 3")
    play(table, "shoot prowlers with siege 3", "done")
    assert (hero(table)["space"], hero(table)["reputation"]) == ("volkare-camp.sw", 0)


def test_on_a_keep_his_troops_are_fortified_and_its_garrison_stays_out():
    table = questing("set volkare army prowlers", "set volkare space 3.ne", "set space 3.c", "move ne", "draw red")
    assert [(foe.token, foe.fortifications) for foe in Combat(table.pos).living] == [("prowlers", 1)]


def test_with_his_troops_shot_he_does_not_attack():
    table = returning("set volkare army prowlers", "set volkare space start.ne", "set enemy start.e diggers")
    play(table, "move ne", "draw gold", "shoot prowlers")
    assert [strike.handle for strike in Combat(table.pos).strikes] == ["diggers"]


def test_a_cooperative_assault_deals_by_rank_and_only_its_leader_moves_in():
    army = "set volkare army freezers, fire dragon, prowlers, diggers; set volkare space start.ne"
    table = returning(army, heroes="tovak,arythea")
    play(table, "assault tovak, arythea", "take 3")
    assert sorted(asked(table)) == ["1", "2"]
    play(table, "take 2", "draw diggers", "draw blue")
    assert {foe.token for foe in Combat(table.pos).living} == {"freezers", "fire-dragon", "diggers"}
    play(table, "won")
    assert Combat(table.pos).foe("volkare").attacks[0].element == "ice"
    play(table, "won")
    assert (hero(table)["space"], hero(table, "arythea")["space"]) == ("start.ne", "start.c")
    assert table.pos.special.pieces(table.pos) == []


def test_he_wins_by_entering_an_unconquered_city():
    table = returning("set tile c5 at 2,0; set volkare space c5.w")
    reveal(table, "green action")
    assert result(table) == "Defeat, with a score of 0."


def test_an_undefended_city_is_plundered_and_then_lost():
    table = returning(CONQUERED, "set space c5.c")
    assert hero(table)["hand_limit"] == 7
    reveal(table, "blue action", "take retreat")
    assert (hero(table)["hand_limit"], hero(table)["wounds"], stands(table)) == (5, 0, "c5.w")
    assert "plundered" in refused(table, "interact")
    reveal(table, "blue action", "take retreat")
    assert result(table) == "Defeat, with a score of 20."


@pytest.mark.parametrize(("second", "holds"), [("shoot diggers with siege 3", True), ("done", False)])
def test_the_citys_defenders_must_kill_one_troop_for_each_player(second, holds):
    army = "set volkare army prowlers, diggers, guardsmen"
    table = returning(CONQUERED, army, "set space c5.c", "arythea: set space c5.c", heroes="tovak,arythea")
    reveal(table, "blue action", "take fully", "take partly", "take 2", "draw prowlers, guardsmen", "draw red")
    play(table, "shoot prowlers", "done", second)
    assert table.pos.over != holds
    assert standing.at(table.pos) == ((4, -4) if holds else (5, -4))


def test_the_score_of_a_victory():
    table = returning("set tile c5 at 2,0; set enemy c5.c none; set shield c5.c tovak", options="--race-level tight")
    play(table, "set volkare army prowlers; set volkare space start.ne", "move ne", "draw red", "won", "end", "end")
    assert result(table) == f"Victory, with a score of {2 + 20 + (30 + 2 * 35) * 3 // 2}."


def test_the_quest_scores_five_for_a_city_and_no_bonus_without_a_win():
    table = questing("set tile c5 at 3,1; set enemy c5.c none; set shield c5.c tovak")
    assert scoring.sheet(table.pos).totals == [5]


@pytest.mark.parametrize(("card", "end"), [("white action", "sw"), ("blue action", "sw"), ("green action", "w")])
def test_the_quests_directions(card, end):
    table = questing()
    reveal(table, card)
    assert stands(table) == f"volkare-camp.{end}"


def test_he_crosses_face_down_tiles_without_revealing_them():
    table = questing()
    assert "unexplored ground (1 sw of volkare-camp.sw)" in reveal(table, "blue spell")
    assert len(table.pos.board.tiles) == 5


def test_where_the_map_ends_he_makes_for_the_portal():
    table = questing("set space 3.e", "set volkare space 1.w")
    reveal(table, "green action")
    assert stands(table) == "1.sw"


def test_the_portal_closes_and_he_passes_through_it():
    table = questing("arythea: set space 3.e", "set volkare space 2.ne", heroes="tovak,arythea")
    reveal(table, "blue action")
    assert (stands(table), hero(table)["space"]) == ("2.c", None)
    reveal(table, "blue spell")
    assert stands(table) == "start.e"
    reveal(table, "white action")
    assert (stands(table), table.pos.over) == ("start.c", False)
    reveal(table, "green action")
    assert result(table).startswith("Defeat")


def test_twice_as_many_losses_as_players_slow_him_for_a_turn():
    table = questing("set volkare army prowlers, diggers, guardsmen; set volkare space start.ne")
    play(table, "move ne", "draw red", "attack prowlers, diggers", "done")
    assert "recovering" in play(table, "end", "skip")
    play(table, "end")
    assert "wound" in asked(table)


def test_slowed_on_the_portal_he_spends_the_second_step_recovering():
    table = questing("set volkare army prowlers, diggers, guardsmen; set volkare space start.e; set volkare closed yes")
    reveal(table, "green spell", "take partly", "draw red", "attack prowlers, diggers", "done")
    assert (stands(table), table.pos.over, table.pos.game.number("volkare.slowed")) == ("start.c", False, 0)


def camp(*lines):
    options = "--scenario full-conquest --heroes tovak,arythea --tiles 1,2 --sets lost-legion --variants volkare-camp"
    return new_game(options, "skip", "set tile volkare-camp at 1,1; set enemy volkare-camp.nw none", *lines)


def test_the_camp_has_an_army_for_the_citys_level():
    assert sorted(space(camp(), "volkare-camp.c")["enemies"]) == ["gray", "green", "green", "red"]


def test_the_camp_gives_shields_by_rank_and_counts_as_a_keep_and_a_city():
    table = camp("set enemy volkare-camp.c fire dragon, prowlers, diggers, guardsmen", "set space volkare-camp.sw")
    play(table, "move ne", "draw red", "won")
    assert space(table, "volkare-camp.c")["shields"] == ["tovak", "tovak"]
    assert (hero(table)["reputation"], hero(table)["hand_limit"]) == (0, 6)
    assert {row.label: row.points for row in scoring.sheet(table.pos).rows}["Cities"] == (7, 0)


def test_a_pursuit_closes_its_space_and_scores_one():
    table = camp("set enemy volkare-camp.c none; set shield volkare-camp.c arythea", "set space volkare-camp.sw")
    play(table, "pursue both", "draw prowlers, fire dragon", "shoot prowlers", "done", "set turn tovak")
    assert "pursued already" in refused(table, "pursue green")
    assert hero(table)["reputation"] == 0
    assert {row.label: row.points for row in scoring.sheet(table.pos).rows}["Conqueror"] == (1, 0)
