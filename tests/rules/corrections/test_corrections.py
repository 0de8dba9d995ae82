import pytest

from tests.rules.positions import SOLO, asked, at_keep, game, offer, rows, scenario
from tests.support import components, hero, new_game, play, refused, seen, space
from tracker.rules.land import exploring
from tracker.rules.state.combat import Combat


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("set fame 14", {"fame": 14, "level": 3, "armor": 3, "command": 2}),
        ("set level 5", {"fame": 24, "hand_limit": 6}),
        ("set fame 14; set level 3", {"fame": 14}),
        ("set rep -2", {"reputation": -2, "influence": -1}),
        ("set rep x", {"reputation": -7, "influence": None}),
        ("set wounds 4", {"wounds": 4}),
        ("set crystal white 2", {"crystals": {"red": 0, "blue": 0, "green": 0, "white": 2}}),
        ("set space 2.ne", {"space": "2.ne"}),
        ("set unit peasants; set unit catapults", {"units": ["peasants", "catapults"]}),
        ("set unit peasants, foresters; set units foresters, herbalists", {"units": ["foresters", "herbalists"]}),
        ("set skill motivation", {"skills": ["tovak-motivation"]}),
        ("set skill double time; set skills dark paths", {"skills": ["dark-paths"]}),
        ("gain chill; set cards fireball, agility", {"cards": ["fireball", "agility"]}),
        ("gain chill; set cards none", {"cards": []}),
    ],
)
def test_a_heros_fact_is_corrected_without_a_question_or_a_lost_component(line, facts):
    table = game()
    stock = components(table.pos.game)
    play(table, line)
    assert {fact: hero(table)[fact] for fact in facts} == facts
    assert (asked(table), components(table.pos.game)) == (None, stock)


def test_the_level_ups_that_a_correction_passed_can_be_entered_later():
    table = game("set fame 15", "move e", "take double time", "take agility", "take shield mastery")
    assert (hero(table)["skills"], hero(table)["cards"]) == (["double-time", "shield-mastery"], ["agility"])
    refused(table, "take cold swordsmanship")


def test_setting_the_space_applies_no_rule():
    table = game("set space 3.ne", tile="3")
    assert (seen(table)["combat"], hero(table)["reputation"], table.pos.game.at("enemies.3.ne")) == (
        None,
        0,
        ("*gray",),
    )


def test_enemies_and_shields_are_replaced_and_none_clears_them():
    table = game("set enemy 2.nw prowlers, purple", "set enemy 1.nw none", "set shield 2.c tovak, arythea")
    assert (space(table, "2.nw")["enemies"], space(table, "1.nw")["enemies"]) == (["prowlers", "violet"], [])
    assert space(table, "2.c")["shields"] == ["tovak", "arythea"]
    play(table, "set shield 2.c none")
    assert space(table, "2.c")["shields"] == []


def test_a_shield_set_on_a_keep_conquers_it():
    table = at_keep("set shield 3.ne tovak", garrison="gray")
    assert (space(table, "3.ne")["enemies"], hero(table)["hand_limit"]) == ([], 6)


def test_a_shield_set_on_a_keep_discards_a_named_garrison():
    table = at_keep("set shield 3.ne tovak", garrison="golems")
    assert (space(table, "3.ne")["enemies"], hero(table)["hand_limit"]) == ([], 6)


def test_a_garrison_can_be_corrected_until_the_fighting_starts():
    table = at_keep("move ne", "set enemy 3.ne swordsmen")
    assert [foe.token for foe in Combat(table.pos).foes] == ["swordsmen"]
    play(table, "block swordsmen")
    assert "being fought" in refused(table, "set enemy 3.ne golems")


def test_a_citys_level_brings_its_garrison():
    assert space(game("set city red 2", tile="c8"), "c8.c")["enemies"] == ["brown", "violet"]


def test_a_replaced_tile_takes_its_tokens_along_and_keeps_the_figures():
    table = game("set space 3.e; set enemy 3.ne golems", "set tile 4 at 3", tile="3")
    assert (table.pos.board.tiles[1, 1], hero(table)["space"]) == ("4", "4.e")
    assert (len(table.pos.game.at("pile.gray")), exploring.in_deck(table.pos, "countryside")) == (10, 5)


def test_a_tile_is_laid_by_a_direction_and_taken_away_with_none():
    table = game("set tile 7 at 1.e ne")
    assert (table.pos.board.tiles[1, 1], len(offer(table, "monastery"))) == ("7", 1)
    play(table, "set tile none at 7")
    assert (len(table.pos.board.tiles), offer(table, "monastery")) == (3, [])


def test_a_wrong_first_tile_can_be_replaced_before_its_secret_dungeon_is_placed():
    table = new_game("--scenario dungeon-lords --heroes tovak,arythea", "draw 1", "set tile 9 at 1", "draw 10")
    assert asked(table).verb == "tactic"


def test_the_round_the_time_the_order_and_the_turn():
    table = game("set round 4")
    assert (table.pos.round, table.pos.time) == (4, "night")
    play(table, "set time day; set order arythea, tovak; set turn arythea; set tactic planning")
    assert (table.pos.time, table.pos.order, table.pos.active) == ("day", ("arythea", "tovak"), "arythea")
    assert table.pos.hero("arythea").tactic == "planning"
    refused(table, "set round 7")


def test_an_announcement_can_be_entered_and_taken_back():
    assert game("set announcer arythea", "end").pos.round == 2
    assert game("announce", "set announcer none", "end").pos.round == 1


def test_a_face_down_order_token_skips_one_turn():
    assert game("arythea: set token down", "end").pos.active == "tovak"


def test_an_offer_is_set_top_first_and_a_card_lies_in_only_one():
    table = game("set offer monastery agility", "set offer actions ambush, agility, ?", tile="7")
    assert seen(table)["game"]["offers"]["actions"] == ["ambush", "agility", None]
    assert seen(table)["game"]["offers"]["monastery"] == [None]


def test_who_draws_can_change_for_one_pile():
    table = game("set draws tokens app", "set tile 7 at 1,1")
    assert space(table, "7.ne")["enemies"][0] in table.pos.catalog.enemies
    assert seen(table)["game"]["offers"]["monastery"] == [None]


def test_the_dummys_cards_and_crystals():
    table = game("set dummy 9", "set dummy green 2", options=SOLO)
    assert (len(table.pos.game.at("dummy.deck")), table.pos.dummy.crystals["green"]) == (9, 2)
    assert "no dummy" in refused(game(), "set dummy 9")


def test_a_correction_after_the_end_changes_the_final_score_and_set_turn_plays_on():
    table = game("set round 6", "announce", "end", "tovak: set wounds 1")
    assert (rows(table)["Beating"], table.pos.game.at("final.winners")) == ((-2, 0), ("arythea",))
    assert "game is over" in refused(table, "move e")
    play(table, "set turn arythea", "move e")


def test_a_concession_that_was_taken_back_does_not_decide_the_game():
    table = scenario("conquer-and-hold", "set shield 10.sw tovak", "concede", "set turn tovak")
    play(table, "set round 6", "announce", "end")
    assert table.pos.game.at("final.winners") == ("tovak",)
