import pytest

from tests.rules.positions import SOLO, asked, at_keep, game, next_round, offer, unit
from tests.support import hero, new_game, play, refused


def test_end_again_gives_the_same_hero_a_whole_new_turn():
    table = game("set space 2.sw", "rest", "end again")
    assert (table.pos.active, hero(table)["crystals"]["green"]) == ("tovak", 1)
    play(table, "move e", "end")
    assert table.pos.active == "arythea"


def test_a_rest_allows_no_movement_and_follows_none():
    assert "is resting" in refused(game("rest"), "move e")
    assert "cannot rest" in refused(game("move e"), "rest")


def test_a_turn_with_no_reward_brings_none():
    table = game("move e", "end")
    assert (hero(table)["cards"], asked(table)) == ([], None)


def test_rewards_come_before_the_draw():
    table = game("set fame 15; set enemy 4.c monks; set enemy 4.w none; set space 4.se", "move nw", "won", tile="4")
    assert "draws up to" not in play(table, "end")
    assert "draws up to 5" in play(table, "take fireball")


def test_a_skipped_reward_is_claimed_in_another_heros_turn():
    table = game("set fame 15; set enemy 4.c monks; set space 4.se", "move nw", "won", "end", "skip", tile="4")
    play(table, "move e", "take fireball")
    assert (hero(table)["cards"], hero(table, "arythea")["cards"]) == (["fireball"], [])


def test_a_glade_gives_mana_at_the_start_and_may_take_a_wound_at_the_end():
    table = game("arythea: set space 1.c; wounds +2")
    assert "gold mana token" in play(table, "end")
    play(table, "end", "take relief")
    assert hero(table, "arythea")["wounds"] == 1
    refused(table, "take relief")


def test_a_fourth_crystal_from_a_mine_is_lost():
    assert hero(game("set space 2.sw; set crystal green 3", "end"))["crystals"]["green"] == 3


def test_the_announcer_gets_no_level_up_and_no_further_turn():
    table = game("fame +3", "announce")
    assert "already announced" in refused(table, "announce")
    play(table, "end")
    assert (table.pos.round, hero(table)["level"]) == (2, 1)


def test_a_bonus_for_the_next_draw_lasts_one_draw_and_waits_out_a_last_turn():
    table = game("hand +2")
    assert "draws up to 7" in play(table, "end")
    assert hero(table)["hand_limit"] == 5
    play(table, "announce", "hand +1")
    assert "Tovak shuffles all cards and draws up to 6" in play(table, "end")


def test_a_new_round_readies_units_and_skills_but_heals_nothing():
    table = game("set unit peasants; spend peasants; wound peasants; set skill motivation; use motivation")
    next_round(table)
    assert unit(table).condition == "wounded"
    play(table, "tovak: use motivation")


def test_an_empty_pile_of_tokens_is_rebuilt_from_its_discards():
    table = game("set space 7.se; set draws tokens app", tile="7")
    said = [play(table, "enter !", "done") for _ in range(11)]
    assert ["shuffle its discards" in text for text in said] == [False] * 10 + [True]


@pytest.mark.parametrize(
    ("skill", "action", "taken", "common"),
    [
        ("double time", ["take ambush"], "ambush", ["dark-paths", "shield-mastery"]),
        ("dark paths", [], "learning", ["double-time", "shield-mastery"]),
    ],
)
def test_an_own_skill_comes_with_any_card_and_anothers_with_the_lowest(skill, action, taken, common):
    table = game("set offer actions agility, ambush, learning; set offer skills dark paths", "fame +3", "end")
    play(table, "draw double time, shield mastery", f"take {skill}", *action)
    assert (hero(table)["cards"], offer(table, "skills")) == ([taken], common)


def test_a_hero_cannot_take_an_own_skill_from_the_common_offer():
    table = game("set offer skills double time", "fame +3", "end", "draw shield mastery, i feel no pain")
    refused(table, "take double time")


def test_several_levels_are_gained_one_at_a_time():
    table = game("fame +15", "end", "take double time, agility", "take shield mastery, ambush")
    assert (hero(table)["level"], hero(table)["command"], len(hero(table)["skills"])) == (4, 2, 2)


def test_solo_each_skill_gained_adds_one_of_the_dummys_to_the_common_offer():
    table = game("set draws skills app", "fame +3", "end", options=SOLO)
    assert len(asked(table).choices) == 2
    play(table, f"take {next(iter(asked(table).choices))}")
    assert [table.pos.catalog.skills[key].hero for key in offer(table, "skills")] == ["tovak", "arythea"]


def test_leftover_monastery_cards_go_under_the_deck_and_each_monastery_deals_one():
    table = game("set tile 5 at 2,0", "set offer monastery fire bolt", tile="7")
    next_round(table)
    assert (len(offer(table, "monastery")), table.pos.game.at("under.actions")) == (2, ("fire-bolt",))


def test_a_card_put_under_its_deck_can_be_named_again_once_the_deck_has_come_round():
    table = new_game("--scenario full-conquest --heroes tovak,arythea,goldyx,norowas --tiles 1,2,3")
    play(table, "draw savage monks at units")  # the only copy, among the first 6 of 20 cards
    for _ in range(2):
        next_round(table)
        refused(table, "draw savage monks at units")
    next_round(table)
    play(table, "set space 1.e", "draw savage monks at units")
    assert "savage-monks" in offer(table, "units")


def test_a_conquest_made_in_the_last_turns_of_a_round_ends_the_game_with_it():
    table = game("set deck 0, 0, 0; set enemy c6.c golems; set enemy c6.w none", "announce", tile="c6")
    play(table, "set fame 15; set space c6.sw", "move ne", "won", "end")
    assert (table.pos.over, table.pos.round) == (True, 1)


def test_revealing_a_city_ends_nothing_in_a_conquest():
    table = game("set deck 0, 0, 1; set space 1.e", "explore c6 ne", "end", "end", "end")
    assert not table.pos.ending


def test_only_the_hero_on_turn_moves_unless_the_line_is_forced():
    table = at_keep()
    assert "It is Tovak's turn" in refused(table, "arythea: move e")
    play(table, "arythea: move e !")
    assert (table.pos.active, hero(table, "arythea")["space"]) == ("arythea", "start.e")
