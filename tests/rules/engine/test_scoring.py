from tests.rules.positions import COOPERATION, SOLO, TEAMS, game, rows
from tests.support import hero, play

CITIES = ("set tile c6 at 1,1", "set tile c8 at 2,1", "set enemy c6.c none; set enemy c8.c none")


def test_each_achievement():
    table = game("set fame 20; set cards fireball, agility, ambush, ruby ring, banner of fear", tile="9")
    play(table, "set crystal red 3; set crystal blue 2; set wounds 3; set units catapults, altem mages, peasants")
    play(table, "wound catapults; wound peasants; attach fear to altem")
    play(table, "set shield 9.e tovak; set shield 9.sw tovak; set shield 9.nw tovak")
    points = {"Knowledge": 4, "Loot": 6, "Leader": 5, "Conqueror": 4, "Adventurer": 2, "Beating": -6}
    assert {label: rows(table)[label][0] for label in points} == points
    assert hero(table)["score"] == 20 + 15 + 5 * 3 - 3


def test_tied_heroes_share_a_smaller_title_and_nobody_gets_one_for_nothing():
    table = game("gain fireball; wounds +1", "arythea: gain chill; wounds +1")
    sheet = rows(table)
    assert (sheet["Greatest knowledge"], sheet["Greatest beating"], sheet["Greatest loot"]) == (
        (1, 1),
        (-1, -1),
        (0, 0),
    )


def test_city_points_and_their_title():
    table = game(*CITIES, "set shield c6.c tovak, arythea; set shield c8.c tovak")
    assert (rows(table)["Cities"], rows(table)["Greatest city conqueror"]) == ((14, 4), (5, 0))
    play(table, "set shield c8.c arythea, tovak")
    assert (rows(table)["Cities"], rows(table)["Greatest city conqueror"]) == ((11, 11), (2, 2))


def test_a_team_scores_its_lowest_fame_its_best_achievements_and_its_worst_beating():
    table = game("set fame 9; gain fireball; wounds +1", "goldyx: set fame 4; gain agility; wounds +2", options=TEAMS)
    sheet = rows(table)
    assert (sheet["Lowest fame"], sheet["Knowledge"], sheet["Beating"]) == ((4, 0), (2, 0), (-4, 0))
    assert hero(table)["score"] == hero(table, "goldyx")["score"] == 4 + 2 + 3 - 4 - 3


def test_a_tied_game_is_shared():
    assert game("set round 6", "announce", "end").pos.game.at("final.winners") == ("tovak", "arythea")


def test_a_lost_solo_conquest_is_still_scored_without_titles():
    table = game(*CITIES[:2], "set enemy c6.c none; set shield c6.c tovak; set fame 40; gain fireball", options=SOLO)
    play(table, "set round 6; set dummy 0", "announce")
    assert table.pos.game.word("final.result") == f"Defeat, with a score of {40 + 2 + 10}."


def test_a_won_cooperation_adds_the_mission_points():
    table = game(*CITIES, "set tile c5 at 2,0", "set enemy c5.c none; set shield c5.c tovak", options=COOPERATION)
    play(table, "set shield c6.c tovak; set shield c8.c arythea; set round 5; set dummy 7; set fame 50")
    play(table, "arythea: set fame 40", "end", "end", "end")
    assert table.pos.game.word("final.result") == f"Victory, with a score of {40 + 30 + 15 + 10 + 30 + 7 + 5}."
