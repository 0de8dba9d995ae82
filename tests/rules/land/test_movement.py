import pytest

from tests.rules.positions import TEAMS, at_keep, game, next_round
from tests.support import hero, play, refused, seen, space
from tracker.game import unknown


def hidden(table, place):
    return [unknown.is_face_down(token) for token in table.pos.game.at(place)]


@pytest.mark.parametrize(
    ("start", "way", "day", "night"),
    [("start.c", "e", 2, 2), ("start.c", "ne", 3, 5), ("2.w", "e", 3, 3), ("4.e", "nw", 5, 3), ("4.sw", "e", 2, 2)],
)
def test_a_step_costs_the_terrain_entered_by_day_or_night(start, way, day, night):
    for time, cost in (("day", day), ("night", night)):
        table = game(f"set time {time}; set space {start}", tile="4")
        assert f"Move {cost}." in play(table, f"move {way}")


def test_a_route_is_the_cheapest_that_starts_no_combat_on_the_way():
    table = game("set time night", "move 2.w")
    assert table.pos.path == ("start.c", "start.nw", "1.se")  # three plains, not the forest for 5 and one plain
    assert table.pos.game.number("turn.moved") == 6


def test_a_garrison_hidden_by_night_is_revealed_at_dawn_to_a_hero_beside_it():
    table = game("set round 2; set space 3.c", "set tile 9 at 1,2", tile="3")
    assert hidden(table, "enemies.3.ne") == [True]
    next_round(table)
    assert (hidden(table, "enemies.3.ne"), hidden(table, "enemies.9.e")) == ([False], [True])


def test_a_garrison_seen_in_passing_stays_face_up_through_the_night():
    table = game("set space 3.w", "move e w", "draw golems at 3.ne", "end", tile="3")
    next_round(table)
    assert space(table, "3.ne")["enemies"] == ["golems"]


def test_a_citys_garrison_is_revealed_by_night_too():
    table = game("set time night; set space 1.e", tile="c6")
    assert all(hidden(table, "enemies.c6.c"))
    play(table, "move ne")
    assert not any(hidden(table, "enemies.c6.c"))


def test_ruins_laid_by_night_are_hidden_until_stepped_on_or_until_dawn():
    table = game("set round 2", "set tile 8 at 1,1", "set tile 10 at 2,0", "set enemy 8.c none; set space 8.e")
    assert hidden(table, "ruin.8.ne") == hidden(table, "ruin.10.se") == [True]
    play(table, "move nw", "end")
    assert (hidden(table, "ruin.8.ne"), hidden(table, "ruin.10.se")) == ([False], [True])
    next_round(table)
    assert hidden(table, "ruin.10.se") == [False]


def test_rampagers_stay_where_they_are_from_round_to_round():
    table = game("draw prowlers at 2.nw", "set space 2.w")
    next_round(table)
    assert space(table, "2.nw")["enemies"] == ["prowlers"]


def test_a_neighbouring_rampager_can_be_challenged_into_an_assault_only_before_the_fighting():
    lines = ("set enemy 4.c monks; set enemy 4.w prowlers; set space 4.se", "move nw")
    table = game(*lines, "challenge 4.w", "won", tile="4")
    assert sorted(seen(table)["combat"]["defeated"]) == ["monks", "prowlers"]
    assert "before the fighting starts" in refused(game(*lines, "block monks", tile="4"), "challenge 4.w")


def test_a_rampager_never_joins_an_adventure():
    table = game("set space 7.se; set enemy 7.sw prowlers", "enter", "draw medusa", tile="7")
    assert "only an assault" in refused(table, "challenge 7.sw")


def test_an_adventure_site_with_an_enemy_on_it_can_be_crossed():
    table = game("set enemy 6.w medusa; set enemy 6.se none; set space 6.sw", "move nw e", tile="6")
    assert (hero(table)["space"], seen(table)["combat"]) == ("6.c", None)


def test_flying_provokes_and_reveals_nothing_on_the_way():
    table = game("set space 2.w", "set tile 9 at 1,2", "fly 9.nw", tile="3")
    assert (hero(table)["space"], seen(table)["combat"]) == ("9.nw", None)
    assert hidden(table, "enemies.3.ne") == hidden(table, "enemies.9.sw") == [True]


def test_landing_on_a_keep_is_an_assault_and_losing_it_sends_the_hero_back():
    table = at_keep("set space 1.e", "fly 3.ne")
    assert hero(table)["reputation"] == -1
    play(table, "done")
    assert hero(table)["space"] == "1.e"


def test_nobody_lands_on_a_rampager_or_at_sea():
    table = game()
    assert "end the line with !" in refused(table, "fly 2.nw")
    assert "open sea" in refused(table, "fly start.w !")


@pytest.mark.parametrize("reason", ["set announcer arythea", "arythea: set token down"])
def test_landing_on_a_rival_at_home_is_refused_where_player_combat_is(reason):
    table = at_keep("set shield 3.ne arythea; arythea: set space 3.ne", reason, garrison="none")
    assert "at home" in refused(table, "move ne")
    assert "at home" in refused(table, "fly 3.ne")


def test_ending_on_a_lake_forces_the_hero_back_with_a_wound_a_step():
    table = game("set space 11.nw", "move e !", "move se !", "end", tile="11")
    assert (hero(table)["space"], hero(table)["wounds"]) == ("11.nw", 2)


def test_a_failed_assault_from_an_unsafe_space_costs_only_the_further_steps():
    table = at_keep("set space 3.se", "set enemy 3.ne golems", "arythea: set space 3.e", "move ne nw")
    play(table, "block golems", "done", "arythea: set token down", "end")
    assert (hero(table)["space"], hero(table)["wounds"]) == ("3.se", 1)


def test_a_hero_passes_through_another_but_takes_no_action_there():
    table = game("arythea: set space 1.e", "set space 1.se", "move ne")
    assert "Arythea is on this space" in refused(table, "interact")
    play(table, "move w", "end")
    assert (hero(table)["space"], hero(table)["wounds"]) == ("1.c", 0)


def test_a_step_onto_another_hero_may_not_provoke():
    assert "may not also provoke" in refused(game("arythea: set space 1.e", "set space 2.w"), "move nw")


def test_allies_cannot_end_a_turn_on_one_space():
    table = game("goldyx: set space start.e", "move e", "end", options=TEAMS)
    assert (hero(table)["space"], hero(table)["wounds"]) == ("start.c", 1)


def test_an_allys_keep_is_open_and_counts_only_the_heros_own_keeps():
    table = at_keep("set shield 3.ne goldyx", "move ne", garrison="none", options=TEAMS)
    assert (hero(table)["reputation"], hero(table)["hand_limit"]) == (0, 5)
    play(table, "set shield 10.sw tovak", "interact", "recruit utem swordsmen")
    assert (hero(table)["units"], hero(table)["hand_limit"]) == (["utem-swordsmen"], 6)
