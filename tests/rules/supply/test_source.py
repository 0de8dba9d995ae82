import pytest

from tests.rules.positions import SOLO, game
from tests.support import CONQUEST, new_game, play, refused

DICE = "set source red, blue, gold, black"


def source(table):
    return table.pos.game.at("source")


@pytest.mark.parametrize(("options", "dice"), [(SOLO, 3), (CONQUEST, 4), (CONQUEST.replace("full", "blitz"), 5)])
def test_the_source_has_two_dice_more_than_players_and_half_show_a_basic_colour(options, dice):
    for seed in range(12):
        rolled = source(new_game(f"{options} --draws app --seed {seed}"))
        assert len(rolled) == dice
        assert 2 * sum(die in ("gold", "black") for die in rolled) <= dice


def test_one_die_a_turn_which_is_rerolled_when_the_turn_ends():
    table = game(DICE, "mana red")
    assert "Only one" in refused(table, "mana blue")
    assert source(table) == ("blue", "gold", "black")
    play(table, "end")
    assert (source(table)[:3], len(source(table))) == (("blue", "gold", "black"), 4)
    play(table, "mana blue")


def test_black_is_depleted_by_day_and_gold_by_night():
    assert "by day" in refused(game(DICE), "mana black")
    assert "night rules" in refused(game(DICE, "set time night"), "mana gold")


def test_a_dungeon_has_night_mana_by_day():
    table = game(DICE, "set space 7.se", "enter", "draw medusa", tile="7")
    refused(table, "mana gold")
    play(table, "mana black")


def test_a_reroll_touches_only_the_named_die():
    after = source(game(DICE, "reroll gold"))
    assert after[:2] + after[3:] == ("red", "blue", "black")


@pytest.mark.parametrize(
    "lines",
    [("mana red", "move e", "end"), ("skip", "mana red", "announce"), ("skip", "mana red", "arythea: end !")],
    ids=["before the tactics are passed over", "before an announcement", "before a forced change of turn"],
)
def test_no_die_is_ever_lost(lines):
    assert len(source(new_game(f"{CONQUEST} --tiles 1,2", DICE, *lines))) == 4
