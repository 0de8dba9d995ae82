"""Units as points, and their banners."""

from tests.rules.positions import at_keep, next_round, unit
from tests.support import fight, hero, play, refused, seen


def test_a_unit_gives_its_ability_and_is_spent():
    table = fight("prowlers --unit foresters")
    assert "1 short" in refused(table, "block prowlers with foresters")
    play(table, "block prowlers with foresters + 1")
    assert unit(table, hero=table.pos.active).spent


def test_a_unit_shoots_only_with_a_ranged_ability():
    table = fight("prowlers --unit peasants --unit utem-crossbowmen")
    assert "no attack that counts" in refused(table, "shoot prowlers with peasants + 1")
    play(table, "shoot prowlers with crossbowmen + 1")
    assert seen(table)["combat"]["over"]


def test_an_ability_that_costs_mana_is_used_only_when_named():
    table = fight("guardsmen --at keep --unit catapults", "effect lose fortified on guardsmen")
    assert "2 short" in refused(table, "shoot guardsmen with catapults + siege 2")
    assert "pay red mana" in play(table, "shoot guardsmen with catapults as siege fire 5 + siege 2")


def test_utem_guardsmen_block_a_swift_attack_at_its_printed_value():
    play(fight("crossbowmen --unit utem-guardsmen"), "block crossbowmen with utem")


def test_a_unit_may_act_and_then_take_damage():
    table = fight("prowlers diggers --unit foresters", "block diggers with foresters", "damage prowlers to foresters")
    assert seen(table)["combat"]["units"] == {"foresters": "wounded"}


def test_a_unit_that_resisted_may_still_act_and_a_wounded_one_may_not():
    table = fight("diggers prowlers --unit guardian-golems --unit peasants")
    play(table, "damage diggers to guardian", "damage prowlers to peasants")
    assert "wounded unit cannot act" in refused(table, "attack diggers with peasants + 1")
    play(table, "attack diggers with guardian + 1")


def test_a_spent_unit_warns_and_one_line_cannot_use_it_twice():
    table = fight("prowlers --unit peasants", "spend peasants")
    assert "only once" in refused(table, "block prowlers with peasants + peasants")
    assert "already spent" in play(table, "block prowlers with peasants + 2")


def test_a_unit_cannot_act_in_a_dungeon():
    assert "cannot take part" in refused(fight("medusa --at dungeon --unit peasants"), "attack with peasants + 2")


def test_a_unit_needs_both_fire_and_ice_resistance_against_cold_fire():
    for name, fate in (("fire-mages", "wounded"), ("altem-mages", "unhurt")):
        table = fight(f"high-dragon --unit {name}", "effect attack -4", f"damage high to {name}")
        assert seen(table)["combat"]["units"] == {name: fate}


def test_the_banner_of_glory_adds_1_to_points_armor_and_fame():
    table = at_keep("set unit peasants; gain banner of glory; attach glory to peasants", garrison="golems, swordsmen")
    play(table, "move ne", "block golems with peasants", "damage swordsmen to peasants")
    assert (hero(table)["fame"], hero(table)["wounds"]) == (1, 1)  # 6 damage, less armor 4


def test_the_banner_of_protection_gives_fire_and_ice_resistance():
    table = at_keep("set unit utem guardsmen; gain banner of prot; attach prot to utem", garrison="fire mages")
    play(table, "move ne", "damage fire to utem")
    assert (unit(table).wounds, hero(table)["wounds"]) == (0, 0)


def test_a_unit_carries_one_banner_which_stays_between_rounds_and_outlives_it():
    table = at_keep("set unit peasants; gain banner of glory; gain banner of fear", "attach glory to peasants")
    assert "Banner of Glory is discarded" in play(table, "attach fear to peasants")
    next_round(table)
    assert unit(table).banner == "banner-of-fear"
    assert "discard pile" in play(table, "disband peasants")
    assert hero(table)["cards"] == ["banner-of-glory", "banner-of-fear"]


def test_a_banner_must_be_owned_and_can_be_taken_off():
    table = at_keep("set unit peasants")
    refused(table, "attach glory to peasants")
    play(table, "gain banner of glory", "attach glory to peasants", "detach glory")
    assert unit(table).banner == ""


def test_the_banner_of_courage_readies_its_unit_once_a_round():
    table = at_keep("set unit peasants; gain banner of courage; attach courage to peasants", "spend peasants")
    play(table, "use courage")
    assert not unit(table).spent
    assert "once a round" in refused(table, "use courage")
    next_round(table)
    play(table, "tovak: use courage")


def test_a_units_conditional_ability_says_its_condition():
    table = fight("guardsmen --unit utem-swordsmen")
    assert "Utem Swordsmen is wounded" in play(table, "attack guardsmen with utem-swordsmen as 6 + 1")


def test_a_summoned_attack_cannot_be_cancelled_once_it_is_drawn():
    table = fight("orc-summoners", "draw werewolf")
    assert "before its token is drawn" in refused(table, "effect no-attack on werewolf")
