import pytest

from tests.rules.positions import COOPERATION, SOLO, offer
from tests.support import CONQUEST, hero, new_game, space
from tracker.rules import Refusal
from tracker.rules.land import exploring


def deck(table):
    return [exploring.in_deck(table.pos, kind) for kind in exploring.KINDS]


def test_a_game_starts_by_day_with_three_spells_three_actions_and_regular_units():
    table = new_game(f"{CONQUEST} --draws app")
    assert [len(offer(table, name)) for name in ("spells", "actions", "units")] == [3, 3, 4]
    assert {table.pos.catalog.units[key].tier for key in offer(table, "units")} == {"regular"}
    assert (table.pos.time, hero(table)["space"], deck(table)) == ("day", "start.c", [6, 1, 2])


@pytest.mark.parametrize(("options", "competitive"), [(CONQUEST, True), (SOLO, False), (COOPERATION, False)])
def test_competitive_spells_and_skills_are_only_in_competitive_games(options, competitive):
    at = new_game(f"{options} --sets lost-legion").pos.game.at
    assert ("mind-read" in at("pile.spells"), "mana-exploit" in at("pile.skills-tovak")) == (competitive, competitive)
    assert len(at("pile.skills-tovak")) == 10


def test_tile_counts_city_levels_and_rounds_can_be_changed():
    table = new_game(f"{CONQUEST} --tiles 1,2 --countryside 4 --core 3 --cities 1 --city-levels 1 --rounds 1")
    assert deck(table) == [2, 3, 1]
    for line in ("set tile c8 at 1,1", "announce", "end"):
        assert table.submit(line).ok
    assert (space(table, "c8.c")["enemies"], table.pos.over) == (["white"], True)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--scenario full-conquest --heroes tovak", "2, 3 or 4 players"),
        ("--scenario full-conquest --heroes tovak,tovak", "only once"),
        ("--scenario conquest --heroes tovak,arythea", "could be"),
        ("--scenario solo-conquest --heroes tovak --dummy tovak", "nobody plays"),
        ("--scenario conquer-and-hold --heroes tovak,arythea --map wedge", "fixed map"),
        (f"{CONQUEST} --dummy goldyx", "no dummy"),
        (f"{CONQUEST} --tiles 1,1", "different countryside"),
        (f"{CONQUEST} --tiles 1,c5", "different countryside"),
        (f"{CONQUEST} --tiles 1,12", "chosen sets"),
        (f"{CONQUEST} --countryside 12", "11 countryside"),
        (f"{CONQUEST} --cities 5", "from 1 to 4"),
        (f"{CONQUEST} --city-levels 23", "at most 22"),
        (f"{CONQUEST} --team tovak", "every hero once"),
        (f"{CONQUEST} --players a,b,c", "more players' names"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(options, why):
    with pytest.raises(Refusal, match=why):
        new_game(options)


def test_a_blitz_conquest_can_be_played_in_teams():
    table = new_game("--scenario blitz-conquest --heroes tovak,arythea,goldyx,norowas --team tovak,goldyx --team a,n")
    assert table.pos.allied("tovak", "goldyx")
