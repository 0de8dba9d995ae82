"""Factions, their leaders and tokens, ambush, pursuit, and the four scenarios of Shades of Tezla."""

import pytest

from tests.support import hero, new_game, play, refused, space
from tracker.rules import choices
from tracker.rules.engine import agenda, scoring
from tracker.rules.land import exploring
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.tezla import life_and_death
from tracker.rules.variants import pursuit

MIXED = "--scenario full-conquest --heroes tovak,arythea --tiles 1,2 --sets tezla"


def game(scenario, *lines, tiles="3,4"):
    heroes = "tovak" if scenario.endswith("solo") else "tovak,arythea"
    return new_game(f"--scenario {scenario} --heroes {heroes} --tiles {tiles}", "skip", *lines)


def rows(table):
    return {row.label: row.points for row in scoring.sheet(table.pos).rows}


def piles_at(table, name):
    return [token[1:].partition(":")[0] for token in table.pos.game.at(f"enemies.{name}")]


def necropolis(form, level, followers="none"):
    table = game(f"the-realm-of-the-dead-{form}", tiles="3,4,9" if form == "cooperative" else "3,4")
    play(table, "set tile c6 at 1,1", f"set enemy c6.c {followers}", f"set leader dark {level}", "set space c6.w")
    for name in ("nw", "sw", "ne", "se", "e"):
        play(table, f"set enemy c6.{name} none")
    return table


def test_a_leader_comes_with_the_followers_of_its_level():
    table = game("the-realm-of-the-dead-solo", "set tile c6 at 1,1")
    assert space(table, "c6.c")["site"] == "necropolis"
    assert piles_at(table, "c6.c") == ["brown-dark-crusader", "red-dark-crusader"]


def test_each_multiple_of_the_armor_takes_a_level_once_a_phase():
    table = necropolis("competitive", 5)  # armor 4, and a poisonous attack of 6
    play(table, "move e", "shoot dark with 11")
    assert "one attack in each phase" in refused(table, "shoot dark with 4")
    play(table, "block dark with 6")
    assert "1 short" in refused(table, "attack dark*2 with 7")
    play(table, "attack dark", "done")
    assert space(table, "c6.c")["shields"] == ["tovak"] * 3
    assert (hero(table)["fame"], hero(table)["reputation"]) == (1 + 9 + 2, 2)  # two lines crossed
    assert (hero(table)["space"], table.pos.enemy("dark-tezla").attacks[0].value) == ("c6.w", 6)
    assert table.pos.enemy("dark-tezla").resistances == ("physical",)  # level 2


def test_a_beaten_leader_does_not_attack_and_its_followers_go_for_nothing():
    table = necropolis("competitive", 5, "prowlers")
    play(table, "move e", "shoot dark*5")
    assert [strike.handle for strike in Combat(table.pos).strikes] == ["prowlers"]
    play(table, "done")
    assert (hero(table)["space"], space(table, "c6.c")["enemies"]) == ("c6.c", [])
    assert table.pos.game.at("hero.tovak.rewards") == ()


def test_a_follower_in_the_group_adds_its_armor_once():
    table = necropolis("competitive", 5, "prowlers")
    play(table, "move e", "shoot dark, prowlers with 14")
    assert Combat(table.pos).foe("dark-tezla").levels == 3


def test_in_a_cooperative_assault_the_level_changes_after_the_last_hero():
    table = necropolis("cooperative", 8, "prowlers")
    play(table, "arythea: set space c6.e", "assault tovak 1, arythea 0", "shoot dark*3, prowlers", "done")
    leader = Combat(table.pos).foe("dark-tezla")
    assert (leader.levels, leader.attacks[0].value) == (5, 8)
    play(table, "shoot dark*5")
    assert (hero(table)["space"], hero(table, "arythea")["space"]) == ("c6.c", "c6.e")
    assert (rows(table)["Leaders beaten"], rows(table)["Everyone struck a leader"]) == ((10,), (20,))
    assert rows(table)["The whole goal"] == (0,)


def test_graveyards_are_held_and_rewarded_in_their_order_and_sealed_once():
    table = game("the-realm-of-the-dead-solo", tiles="1,2")
    second = next(name for name, one in table.pos.board.spaces.items() if one.site == "graveyard" and name[0] == "2")
    assert piles_at(table, "1.c") == ["green-dark-crusader"] * 2
    assert piles_at(table, second) == ["green-dark-crusader", "brown-dark-crusader"]
    play(table, f"set enemy {second} prowlers", f"set space {second}")
    refused(table, "seal")
    play(table, "enter")
    assert Combat(table.pos).night_rules
    play(table, "won", "seal")
    refused(table, "seal")
    assert (table.pos.game.at("hero.tovak.rewards"), hero(table)["reputation"]) == (("spell",), 3)
    assert rows(table)["Graveyards sealed"] == (5,)


def test_the_realms_whole_goal_and_its_time_points():
    table = game("the-realm-of-the-dead-solo", "set tile c6 at 1,1; set leader 0; set dummy 7", tiles="1,2")
    for graveyard in table.pos.board.with_site("graveyard"):
        play(table, f"set enemy {graveyard.name} none; set shield {graveyard.name} tovak")
    play(table, "end", "end")
    assert table.pos.game.word("final.result") == f"Victory, with a score of {1 + 10 + 10 + 10 + 90 + 7 + 5}."


def test_the_deck_holds_exactly_its_number_of_glades():
    table = game("the-realm-of-the-dead-solo", "set space 1.e; explore ne", tiles="1,2")
    assert set(agenda.blocking(table.pos).choices) == {"3", "4", "6", "9", "10", "11"}


@pytest.mark.parametrize(
    ("heroes", "form", "north", "between", "south"),
    [
        ("tovak", "solo", (1, 2), (1, 1), (2, 1)),
        ("tovak,arythea", "cooperative", (0, 1), (2, 0), (1, -1)),
        ("tovak,arythea,goldyx,norowas", "competitive", (2, 0), (1, 0), (1, -1)),
    ],
)
def test_life_and_death_divides_the_map(heroes, form, north, between, south):
    pos = new_game(f"--scenario life-and-death-{form} --heroes {heroes}").pos
    assert [life_and_death.side(pos, slot) for slot in (north, between, south)] == ["dark-crusader", "", "elementalist"]


@pytest.mark.parametrize(("face", "site", "reward"), [("gold", "glade", "artifact"), ("blue", "graveyard", "spell")])
def test_a_roll_decides_who_holds_a_glade_between_the_factions(face, site, reward):
    table = game("life-and-death-solo", "set tile 1 at 1,1", f"draw {face}")
    assert (space(table, "1.c")["site"], space(table, "1.c")["enemies"]) == (site, ["green", "brown"])
    play(table, "set enemy 1.c prowlers; set space 1.c", "enter", "won")
    assert (space(table, "1.c")["shields"], hero(table)["reputation"]) == (["tovak"], 1)
    assert table.pos.game.at("hero.tovak.rewards") == (reward,)


def test_a_leaders_city_cannot_lie_in_the_other_factions_land():
    table = game("life-and-death-solo", "set tile 9 at 1,1", "set tile 10 at 0,2", "set tile 11 at 2,0")
    play(table, "set tile c6 at 5,5", "set tile c8 at 6,5", "set deck 0, 0, 1")
    assert not exploring.may_explore(table.pos, (1, 2))
    assert exploring.may_explore(table.pos, (2, 1))


def test_life_and_deaths_points():
    leaders = "set tile c5 at 2,1; set tile c8 at 1,2; set leader spirit 0; set leader dark 0"
    table = game("life-and-death-cooperative", leaders, "set shield c5.c tovak, arythea", tiles="3,9,10")
    labels = ("Leaders beaten", "The whole goal", "Everyone struck a leader", "Everyone struck both leaders")
    assert [rows(table)[label][0] for label in labels] == [20, 15, 10, 0]
    play(table, "set shield c8.c arythea, tovak")
    assert rows(table)["Everyone struck both leaders"] == (10,)


def test_the_greatest_enemy_counts_sites_and_a_tie_goes_to_the_higher_level():
    table = game("life-and-death-competitive", "set tile c8 at 1,2", "set shield c8.c arythea, tovak", tiles="1,4")
    assert rows(table)["Greatest enemy of the Dark Crusaders"] == (0, 5)
    play(table, "set shield 1.c tovak")
    assert rows(table)["Greatest enemy of the Dark Crusaders"] == (5, 0)
    assert rows(table)["Greatest enemy of the Elementalists"] == (0, 0)


def test_the_hidden_valley_its_keep_and_its_points():
    table = game("the-hidden-valley-solo", "set tile c7 at 1,1")
    assert exploring.cost(table.pos, table.pos.hero("tovak")) == 6
    assert (space(table, "c7.c")["site"], piles_at(table, "c7.w")) == ("hidden-valley", ["green-elementalist"] * 2)
    play(table, "set leader 0")
    assert rows(table)["Leaders beaten"] == (20,)


def test_a_fallen_elementalist_shows_the_way_to_a_tile():
    table = game("the-hidden-valley-solo", "set enemy 1.nw prowlers; set space 1.c", "challenge", "won", tiles="1,2")
    assert len(agenda.blocking(table.pos).choices) == 4  # three open slots, or none
    play(table, "take 2.ne-ne", "draw 3")
    assert table.pos.board.tiles[2, 0] == "3"


@pytest.mark.parametrize(
    ("lair", "start", "way", "provoked"),
    [
        ("3.c", "2.ne", "w", True),  # both ends are two away
        ("3.c", "2.c", "nw", False),  # the step begins three away
        ("3.w", "1.e", "w", False),  # only the lake at 1.ne lies between
        ("2.c", "start.e", "nw", False),  # on a starting tile
    ],
)
def test_an_ambush_reaches_two_spaces(lair, start, way, provoked):
    table = new_game(
        f"{MIXED} --variants ambush", "skip", "set tile 3 at 1,1; set enemy 2.nw none; set enemy 1.nw none"
    )
    play(table, f"set enemy {lair} prowlers; set space {start}", f"move {way}")
    assert in_combat(table.pos) == provoked


def pursued(lair, here):
    table = new_game(f"{MIXED} --variants pursuit", "skip", "set enemy 2.nw none; set enemy 1.nw none")
    play(table, f"set enemy {lair} prowlers; set pursuer {lair} tovak; set space {here}")
    return table


def pursuer(table):
    [one] = pursuit.pursuers(table.pos)
    return one.space.name, one.flipped


def test_a_pursuer_closes_in_attacks_and_then_rests():
    table = pursued("1.e", "start.ne")
    play(table, "end", "take 1.se", "end")
    assert pursuer(table) == ("1.se", False)
    play(table, "end", "block prowlers", "done", "end", "end")
    assert pursuer(table) == ("1.se", True)
    play(table, "end")
    assert (pursuer(table), table.pos.active) == (("1.se", False), "arythea")


def test_a_village_shelters_from_a_pursuer():
    table = pursued("1.e", "1.sw")
    village = table.pos.board.with_site("village")[0]
    play(table, f"set space {village.name}; set pursuer 1.e to {village.tile}.c", "interact", "end")
    assert (pursuer(table), table.pos.active) == ((f"{village.tile}.c", False), "arythea")


def test_a_revealed_enemy_pursues_from_the_next_turn_and_a_staff_holds_it_off():
    table = game("the-realm-of-the-dead-solo", "set space 1.e; explore 4 ne", "end", tiles="1,3")
    assert pursuer(table) == ("4.w", False)
    play(table, "set tokens staff", "use staff", "end")
    assert pursuer(table) == ("4.w", False)


def test_a_factions_enemy_brings_a_token_in_any_scenario():
    table = new_game(MIXED, "set enemy 1.nw gibbering ghouls; set space 1.c", "challenge", "won", "end")
    assert "healing-herbs" not in agenda.blocking(table.pos).choices
    play(table, "draw vial")
    assert (table.pos.game.at("hero.tovak.tokens"), rows(table)["Faction tokens"]) == (("vial-of-toxin",), (1, 0))


def test_without_tokens_it_brings_one_more_fame():
    table = new_game(f"{MIXED} --variants no-faction-tokens", "set enemy 1.nw gibbering ghouls; set space 1.c")
    play(table, "challenge", "won")
    assert (hero(table)["fame"], table.pos.game.at("hero.tovak.rewards")) == (3, ())


def test_a_teams_tokens_count_as_fame_before_the_lowest_is_taken():
    table = game("the-hidden-valley-cooperative", "arythea: fame +1", "set tokens orb, staff, vial", tiles="3,4,9")
    assert (rows(table)["Lowest fame"], rows(table)["Faction tokens"]) == ((1,), (1,))


def test_tokens_are_traded_only_in_an_interaction():
    table = new_game(MIXED, "set tokens orb, staff", "set offer units peasants")
    assert "interaction" in refused(table, "trade orb for fame")
    play(table, f"set space {table.pos.board.with_site('village')[0].name}", "interact 1", "trade orb for fame")
    refused(table, "recruit peasants")
    play(table, "trade staff for influence", "recruit peasants")
    assert (hero(table)["fame"], hero(table)["units"]) == (1, ["peasants"])


def test_one_token_of_a_name_in_a_turn():
    table = new_game(MIXED, "skip", "set tokens herbs, herbs; wounds +2", "use herbs")
    assert "Only one" in refused(table, "use herbs")
    assert hero(table)["wounds"] == 1


def test_the_cloak_spares_one_wound_with_its_poison():
    table = new_game(MIXED, "set tokens cloak; set enemy 1.nw cursed hags; set space 1.c", "challenge")
    assert "use cloak-of-shielding" in choices.options(table.pos)
    play(table, "use cloak", "done")
    assert hero(table)["wounds"] == 2  # attack 3 against armor 2 is two wounds, and each is doubled


def test_the_tome_swaps_a_skill_and_the_map_places_a_tile():
    table = new_game(MIXED, "skip", "set tokens tome, map; set skill double time; set offer skills dark paths")
    play(table, "use tome", "take double time", "take dark paths")
    assert [skill.name for skill in table.pos.hero("tovak").skills.values()] == ["Dark Paths"]
    assert "within 3" in refused(table, "use map")
    play(table, "set space start.ne", "use map")
    play(table, f"take {next(iter(agenda.blocking(table.pos).choices))}", "draw 3")
    assert (table.pos.board.tiles[1, 1], table.pos.game.number("turn.moved")) == ("3", 0)


def relic(form):
    heroes = "tovak" if form == "solo" else "tovak,arythea"
    table = new_game(f"--scenario the-lost-relic-{form} --heroes {heroes} --tiles 3,4,9")
    for skill in ("double time", "dark paths")[: len(table.pos.heroes)]:
        play(table, f"take {skill}", *["take done"] * 5)
    play(table, "skip", "set tile c5 at 1,1; set tile c6 at 2,0")
    return table


def test_a_head_start_is_bought_with_six_influence_a_level():
    table = new_game("--scenario the-lost-relic-solo --heroes tovak --tiles 3,4,9", "take double time")
    play(table, "take agility", "take ice bolt", "take done", "take done", "take done", "take fireball", "take red")
    refused(table, "take utem swordsmen")  # 18 - 6 - 7 leaves 5, and they cost 6
    play(table, "take peasants")
    tovak = hero(table)
    assert (tovak["cards"], tovak["units"]) == (["agility", "ice-bolt", "fireball"], ["peasants"])
    assert (tovak["level"], tovak["fame"], tovak["command"]) == (3, 10, 2)
    assert tovak["crystals"] == {"red": 0, "blue": 1, "green": 0, "white": 0}
    assert "altem-mages" not in table.pos.game.at("pile.elite")


def test_any_scenario_can_start_at_a_higher_level():
    table = new_game("--scenario solo-conquest --heroes tovak --sets tezla --variants higher-level", "take 4")
    play(table, "take double time", "take motivation")
    assert (hero(table)["fame"], len(hero(table)["skills"])) == (15, 2)
    assert "24 influence" in agenda.blocking(table.pos).prompt


def test_a_ruined_city_gives_its_piece_without_fortification_or_reputation():
    table = relic("solo")
    assert all(one.site != "draconum" for one in table.pos.board.spaces.values())
    play(table, "set enemy c5.c fire dragon", "fly c5.c", "shoot fire dragon with ice 7")
    assert (hero(table)["reputation"], rows(table)["Relic pieces"], rows(table)["The whole relic"]) == (0, (5,), (0,))
    play(table, "set shield c6.c tovak")
    assert (rows(table)["Relic pieces"], rows(table)["The whole relic"]) == ((10,), (10,))
    assert "Rounds unplayed" not in rows(table)


def test_the_relics_points_for_rivals_and_for_a_team():
    shields = "set shield c5.c tovak; set shield c6.c arythea"
    rivals, team = relic("competitive"), relic("cooperative")
    play(rivals, shields)
    play(team, shields)
    assert (rows(rivals)["Relic pieces"], rows(rivals)["Greatest relic hunter"]) == ((4, 4), (2, 2))
    assert [rows(team)[label][0] for label in ("Relic pieces", "The whole relic", "Everyone found a piece")] == [
        10,
        0,
        5,
    ]
