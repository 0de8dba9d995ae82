import pytest

from tests.rules.positions import at_keep
from tests.support import fight, hero, play, refused, seen, space


@pytest.mark.parametrize(
    ("enemy", "enough", "short"),
    [
        ("fire-mages", "ice 6", "fire 11"),
        ("fire-mages", "12", "11"),
        ("fire-mages", "cold fire 3 + ice 1 + 3 + fire 1", "cold fire 3 + ice 1 + 3"),
        ("high-dragon", "fire 6 + ice 6", "fire 6 + ice 5"),
    ],
)
def test_any_block_works_if_there_is_twice_as_much(enemy, enough, short):
    table = fight(enemy)
    assert "1 short" in refused(table, f"block {enemy} with {short}")
    play(table, f"block {enemy} with {enough}", "done")
    assert seen(table)["combat"]["wounds"] == 0


def test_any_large_enough_attack_defeats_a_dragon():
    table = fight("fire-dragon", "block fire-dragon")
    refused(table, "attack with 13")
    play(table, "attack with 14")


def test_a_group_shares_surplus_and_in_the_last_phase_fortification_is_nothing():
    table = fight("prowlers diggers", "attack prowlers, diggers with 5 + ranged 1")
    assert seen(table)["combat"]["fame"] == 4


def test_blocks_are_never_grouped():
    assert "on its own" in refused(fight("prowlers diggers"), "block prowlers, diggers with 7")


def test_the_right_element_avoids_a_resistance_but_does_not_remove_it():
    table = fight("golems")
    assert "1 short" in refused(table, "attack with fire 3 + 3")
    play(table, "effect strip-resistances", "attack with 5")


def test_won_defeats_everyone_with_the_usual_consequences():
    table = at_keep("move ne", "won wounds 2", "done")
    assert (hero(table)["fame"], hero(table)["wounds"], space(table, "3.ne")["shields"]) == (4, 2, ["tovak"])


def test_won_counts_towards_a_knock_out_and_summons_nothing():
    combat = seen(fight("orc-summoners", "wounds +1", "won wounds 4"))["combat"]
    assert (combat["knocked_out"], combat["defeated"]) == (True, ["orc-summoners"])


def test_a_knock_out_ignores_older_wounds_and_bonuses_to_the_hand_limit():
    table = at_keep("wounds +4; hand +2", "move ne", "wounds +4", garrison="golems")
    assert not seen(table)["combat"]["knocked_out"]
    play(table, "done")
    assert seen(table)["combat"]["knocked_out"]


def test_a_city_defenders_summons_get_the_citys_bonus():
    table = fight("illusionists --at red-city", "draw gargoyle", "done")
    assert seen(table)["combat"]["wounds"] == 5


def test_a_summoner_that_does_not_attack_summons_nothing():
    table = fight("orc-summoners", "effect no-attack", "attack with 4")
    assert (seen(table)["combat"]["wounds"], seen(table)["combat"]["fame"]) == (0, 4)


def test_a_line_that_raises_a_question_is_accepted_up_to_there():
    table = fight("orc-summoners prowlers")
    assert "Left undone" in play(table, "shoot prowlers; attack orc")
    assert seen(table)["combat"]["defeated"] == ["prowlers"]


def test_nothing_of_the_turn_happens_during_a_combat():
    table = at_keep("move ne")
    for line in ("end", "move sw", "interact", "rest !"):
        assert "until the combat is over" in refused(table, line)


def test_a_forced_block_is_marked_and_has_its_usual_consequences():
    table = fight("prowlers")
    assert "Overruled" in play(table, "block prowlers with 1 !", "done")
    assert seen(table)["combat"]["wounds"] == 0
