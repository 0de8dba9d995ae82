from tests.rules.positions import CITY_TILES, WITH_NOROWAS, game, in_city, offer, unit
from tests.support import hero, play, refused
from tracker.rules.land import interaction

ACTIONS = "set offer actions agility, ambush, learning"


def test_the_blue_city_sells_spells_for_7_and_their_mana():
    table = in_city("blue", "set offer spells fireball, chill, expose", "interact 6")
    assert "one blue mana" in play(table, "buy chill")
    assert (hero(table)["cards"], interaction.budget(table.pos)) == (["chill"], 0)


def test_the_red_city_sells_artifacts_for_12_that_arrive_with_the_rewards():
    table = in_city("red", "interact 10")
    assert "1 more than is left" in refused(table, "buy artifact")
    play(table, "interact 1", "buy artifact")
    assert hero(table)["cards"] == []
    assert "draws 2 artifacts and keeps 1" in play(table, "end")
    play(table, "take golden grail")
    assert hero(table)["cards"] == ["golden-grail"]


def test_the_green_city_sells_from_the_offer_which_refills_or_from_the_top_of_the_deck():
    table = in_city("green", ACTIONS, "interact 11", "buy ambush", "draw training at actions")
    assert offer(table, "actions") == ["training", "agility", "learning"]
    play(table, "buy top", "draw fire bolt")
    assert (hero(table)["cards"], interaction.budget(table.pos)) == (["ambush", "fire-bolt"], 0)


def test_the_white_city_adds_an_elite_unit_for_2():
    table = in_city("white", "interact 10", "buy elite", "recruit catapults")
    assert (hero(table)["units"], interaction.budget(table.pos)) == (["catapults"], 0)


def test_each_city_sells_only_its_own_ware():
    wares = {"blue": "chill", "red": "artifact", "green": "top", "white": "elite"}
    for color in CITY_TILES:
        table = in_city(color, "interact")
        for ware in set(wares.values()) - {wares[color]}:
            refused(table, f"buy {ware}")


def test_other_cities_recruit_only_units_with_the_city_icon():
    table = in_city("red", "set offer units peasants, catapults", "interact")
    assert "only at a village" in refused(table, "recruit peasants")
    play(table, "recruit catapults")


def test_only_the_heros_own_shields_give_influence():
    table = in_city("red", "set shield c8.c arythea, tovak, arythea, tovak, arythea; set rep -4", "interact 5")
    assert interaction.budget(table.pos) == 5 + 2 - 2


def test_a_monastery_sells_every_monasterys_card_and_does_not_refill_them():
    table = game("set tile 5 at 2,0", "set offer monastery fire bolt, ice bolt", ACTIONS, "set space 7.w", tile="7")
    play(table, "interact 12")
    assert "not sold at the monastery" in refused(table, "buy agility")
    play(table, "buy fire bolt", "buy ice bolt")
    assert (hero(table)["cards"], offer(table, "monastery")) == (["fire-bolt", "ice-bolt"], [])


def test_healing_a_unit_costs_its_level_for_each_wound():
    table = game("set unit utem guardsmen; wound utem; wound utem; set space 1.e", "interact 11", "heal utem")
    assert (unit(table).wounds, interaction.budget(table.pos)) == (1, 5)
    refused(table, "heal utem")


def test_healing_outside_an_interaction_is_free_but_not_in_combat():
    table = game("wounds +3", "heal 2", "set space 2.w", "challenge 2.nw", "draw prowlers")
    assert "no healing during a combat" in refused(table, "heal 1")
    assert hero(table)["wounds"] == 1


def test_a_disbanded_unit_leaves_the_game_and_frees_its_token():
    table = game("set unit herbalists; set space 1.e", "interact", "disband herbalists", "recruit peasants")
    assert (hero(table)["units"], table.pos.game.at("out.regular")) == (["peasants"], ("herbalists",))


def test_bonds_of_loyalty_hold_one_more_unit_for_5_less():
    table = game("set skill bonds of loyalty; set unit peasants; set space 1.e", "interact 1", options=WITH_NOROWAS)
    play(table, "recruit utem crossbowmen")
    assert (len(hero(table)["units"]), interaction.budget(table.pos)) == (2, 0)
    assert "Bonds of Loyalty" in refused(table, "disband utem")
