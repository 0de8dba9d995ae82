import pytest

from tests.rules.positions import asked, game, offer
from tests.support import hero, play, refused, seen, space


def ruins(token, *lines):
    return game(f"set ruin 8.ne {token}; set space 8.ne", "enter", *lines, tile="8")


def test_walking_into_a_monastery_starts_no_fight_and_burning_is_the_one_action():
    table = game("set space 7.sw", "move nw", tile="7")
    assert seen(table)["combat"] is None
    play(table, "interact")
    assert "has interacted" in refused(table, "burn")
    play(table, "undo", "burn", "draw monks", "block monks", "done")
    assert "has fought" in refused(table, "interact")


def test_a_failed_burning_costs_only_reputation_and_leaves_the_monastery():
    table = game("set space 7.w", "burn", "draw monks", "block monks", "done", "end", "end", "interact", tile="7")
    assert (hero(table)["reputation"], hero(table)["space"], hero(table)["cards"]) == (-3, "7.w", [])
    assert (space(table, "7.w")["enemies"], space(table, "7.w")["shields"]) == ([], [])


def test_a_dungeon_is_empty_until_entered_and_discards_its_survivor():
    table = game("set space 7.se", tile="7")
    assert space(table, "7.se")["enemies"] == []
    play(table, "enter")
    assert space(table, "7.se")["enemies"] == ["brown"]
    play(table, "draw gargoyle", "block gargoyle", "done")
    assert (space(table, "7.se")["enemies"], table.pos.game.at("discard.brown")) == ([], ("gargoyle",))


@pytest.mark.parametrize(("face", "card"), [("black", "fireball"), ("red", "ruby-ring")])
def test_a_dungeon_pays_a_spell_on_black_an_artifact_on_a_basic_colour_and_no_reputation(face, card):
    table = game("set space 7.se", "enter", "draw medusa", "won", "end", f"draw {face}", f"take {card}", tile="7")
    assert (hero(table)["cards"], hero(table)["reputation"]) == ([card], 0)


def test_spawning_grounds_replace_a_fallen_enemy_and_pay_when_both_fall_together():
    table = game("set fame 15; set space c1.w", "enter", "draw medusa, gargoyle", "shoot medusa", tile="c1")
    play(table, "block gargoyle", "done")
    assert space(table, "c1.w")["enemies"] == ["gargoyle", "brown"]
    play(table, "end", "end", "set fame 24", "enter", "draw minotaur", "won", "end")
    play(table, "draw red, gold", "take blue", "draw black", "take ruby ring")
    assert hero(table)["crystals"] == {"red": 1, "blue": 1, "green": 0, "white": 0}
    assert (hero(table)["fame"], hero(table)["cards"]) == (24 + 4 + 4 + 1, ["ruby-ring"])


def test_the_dead_of_ruins_are_not_replaced_and_the_last_kill_takes_the_reward():
    table = ruins("green and brown", "draw prowlers, gargoyle", "shoot prowlers", "block gargoyle", "done", "end")
    assert space(table, "8.ne")["enemies"] == ["gargoyle"]
    play(table, "tovak: set space 8.e", "set space 8.ne", "enter", "won", "end", "take ruby ring")
    assert (space(table, "8.ne")["shields"], hero(table, "arythea")["cards"]) == (["arythea"], ["ruby-ring"])


def test_two_artifacts_are_kept_of_three_and_exactly_one_goes_under_the_deck():
    table = ruins("brown and red", "draw medusa, fire dragon", "won", "end")
    play(table, "draw ruby ring, golden grail, horn of wrath", "take ruby ring, horn")
    assert hero(table)["cards"] == ["ruby-ring", "horn-of-wrath"]
    assert (table.pos.game.at("under.artifacts"), hero(table)["reputation"]) == (("golden-grail",), 0)


def test_a_unit_from_ruins_is_free_of_icons_and_may_wait_for_the_new_command_token():
    table = ruins("gray and violet", "set unit peasants; set fame 3; set offer units savage monks, foresters")
    play(table, "draw golems, monks", "won", "end", "take savage monks")  # fame 11 is level 3
    assert (hero(table)["units"], offer(table, "units")) == (["peasants", "savage-monks"], ["foresters"])


def test_a_unit_from_ruins_needs_a_command_token_or_is_forgone():
    table = ruins("gray and violet", "set fame 24; set unit peasants, peasants, peasants")
    play(table, "draw golems, monks", "won", "end")
    assert "disband" in refused(table, "take foresters")
    play(table, "take none")
    assert (len(hero(table)["units"]), asked(table)) == (3, None)


def test_an_altar_is_optional():
    table = game("set ruin 8.ne red altar; set space 8.ne", "end", tile="8")
    assert (hero(table)["fame"], space(table, "8.ne")["shields"]) == (0, [])


def test_a_village_can_be_plundered_again_in_the_round_after_an_announcement():
    table = game("set space 1.e", "plunder", "announce", "end", "plunder")
    assert (table.pos.round, hero(table)["reputation"]) == (2, -2)


def test_a_village_can_be_plundered_again_after_a_skipped_turn():
    table = game("arythea: set space 1.e; set token down; plunder", "end", "arythea: plunder")
    assert hero(table, "arythea")["reputation"] == -2


def test_nobody_plunders_after_their_last_turn_of_the_round():
    table = game("set space 1.e", "arythea: set space 2.e", "announce", "plunder")
    assert "between a hero's turns" in refused(table, "tovak: plunder")
