import pytest

from tests.rules.positions import WITH_NOROWAS, game, offer, unit
from tests.support import CONQUEST, hero, new_game, play, refused


@pytest.mark.parametrize(
    ("line", "fact", "value"),
    [
        ("fame +2", "fame", 2),
        ("fame +2; fame -5", "fame", 0),
        ("rep -1", "reputation", -1),
        ("rep +9; rep -1", "reputation", 6),
        ("wounds +3; wounds -1; trash wound", "wounds", 1),
        ("hand +2", "hand_limit", 7),
        ("command +1", "command", 2),
        ("crystal red +5; crystal blue -1", "crystals", {"red": 3, "blue": 0, "green": 0, "white": 0}),
        ("gain unit peasants", "units", ["peasants"]),
        ("gain skill double time", "skills", ["double-time"]),
    ],
)
def test_an_adjustment_changes_its_track_within_its_bounds(line, fact, value):
    assert hero(game(line))[fact] == value


def test_a_line_can_act_for_another_hero_or_player():
    table = game("arythea: fame +1", "Bea: fame +1", options=f"{CONQUEST} --players Al,Bea")
    assert (hero(table)["fame"], hero(table, "arythea")["fame"]) == (0, 2)


def test_gain_takes_from_an_offer_which_refills():
    table = game("set offer spells fireball, chill, expose", "gain chill")
    assert (hero(table)["cards"], offer(table, "spells")[1:]) == (["chill"], ["fireball", "expose"])
    assert len(offer(table, "spells")) == 3


def test_a_stolen_banner_leaves_its_owner_and_unit():
    table = game("arythea: set unit peasants; gain banner of glory; attach glory to peasants", "gain banner of glory")
    assert (hero(table, "arythea")["cards"], unit(table, hero="arythea").banner) == ([], "")


def test_a_trashed_artifact_leaves_the_game():
    table = game("gain ruby ring", "trash ruby")
    assert (hero(table)["cards"], table.pos.game.at("out.artifacts")) == ([], ("ruby-ring",))


def test_a_starting_card_can_be_trashed_only_as_often_as_it_is_there():
    refused(game("trash rage", "trash rage"), "trash rage")


def test_spent_and_wounded_are_independent():
    table = game("set unit peasants", "spend peasants", "wound peasants", "ready peasants")
    assert unit(table).condition == "wounded"


def test_the_second_of_two_equal_units_has_its_own_name():
    table = game("set unit peasants, peasants", "spend peasants.2")
    assert (unit(table).spent, unit(table, 1).spent) == (False, True)


def test_a_skill_works_once_a_turn_or_once_a_round():
    table = game("set skill double time, dark fire magic", "use double time", "use dark fire")
    assert hero(table)["crystals"]["red"] == 1
    assert "once a turn" in refused(table, "use double time")
    play(table, "end again", "use double time")
    assert "once a round" in refused(table, "use dark fire")
    play(table, "ready dark fire", "use dark fire")


def test_a_skill_that_lowers_terrain_costs_holds_for_the_turn():
    table = game("set skill prayer of weather", "use prayer", options=WITH_NOROWAS)
    assert "Move 1" in play(table, "move ne")  # a forest's 3, less 2


def test_a_skill_or_die_used_while_the_tactics_are_open_counts_for_the_first_turn():
    table = new_game(f"{WITH_NOROWAS} --tiles 1,2", "set skill prayer of weather", "use prayer")
    assert "Move 1" in play(table, "move ne")
    table = new_game(f"{CONQUEST} --tiles 1,2", "set source red, blue", "mana red", "move e")
    assert "Only one" in refused(table, "mana blue")
