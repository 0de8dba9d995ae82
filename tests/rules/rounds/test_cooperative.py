import pytest

from tests.rules.positions import COOPERATION, game, rows
from tests.support import hero, play, refused, space
from tracker.game import unknown
from tracker.rules.state.combat import Combat

SIEGE = (
    "set enemy c6.c golems, monks, swordsmen; set enemy c6.w none; set space c6.sw; set fame 15",
    "arythea: set space c6.ne; set fame 15",
)


def siege(*lines):
    return game(*SIEGE, *lines, options=COOPERATION, tile="c6")


def foes(table):
    return [foe.token for foe in Combat(table.pos).foes]


def test_each_hero_pays_1_reputation_and_fights_a_share_in_round_order():
    table = siege("assault tovak 1, arythea 2", "draw monks")
    assert (Combat(table.pos).hero.id, foes(table), hero(table, "arythea")["reputation"]) == ("tovak", ["monks"], 0)
    play(table, "won")
    assert (Combat(table.pos).hero.id, foes(table)) == ("arythea", ["golems", "swordsmen"])
    play(table, "won")
    assert space(table, "c6.c")["shields"] == ["tovak", "arythea", "arythea"]
    assert [(one["reputation"], one["space"], one["hand_limit"]) for one in (hero(table), hero(table, "arythea"))] == [
        (-1, "c6.c", 6),
        (-1, "c6.c", 7),
    ]


def test_the_city_gives_nothing_while_a_share_still_stands():
    table = siege("assault tovak 1, arythea 2", "draw monks", "won")
    assert (hero(table)["hand_limit"], rows(table)["Cities conquered"]) == (5, (0,))


def test_one_survivor_sends_everyone_back_and_the_shields_stay():
    table = siege("assault tovak 1, arythea 2", "draw monks", "won", "attack golems", "done")
    assert (hero(table)["space"], hero(table, "arythea")["space"]) == ("c6.sw", "c6.ne")
    assert (space(table, "c6.c")["enemies"], space(table, "c6.c")["shields"]) == (["swordsmen"], ["tovak", "arythea"])


def test_an_invited_hero_ends_a_turn_along_and_loses_the_next():
    table = siege("arythea: set fame 23", "assault tovak 1, arythea 2", "draw monks", "won", "won", "end")
    assert (hero(table, "arythea")["level"], table.pos.active) == (5, "tovak")


def test_a_rampager_that_both_would_provoke_fights_only_the_first():
    table = siege("set enemy c6.w fire dragon; arythea: set space c6.nw", "assault tovak 1, arythea 2", "draw monks")
    assert foes(table) == ["monks", "fire-dragon"]
    play(table, "done")
    assert foes(table) == ["golems", "swordsmen"]


def test_a_rampager_that_one_hero_challenged_is_not_provoked_by_the_next():
    table = siege("set enemy c6.w fire dragon; set space c6.ne", "arythea: set space c6.sw")
    play(table, "assault tovak 1, arythea 2", "draw monks", "challenge c6.w", "done")
    assert foes(table) == ["golems", "swordsmen"]


def test_each_hero_has_a_die_and_none_returns_until_all_have_fought():
    table = siege("set source red, blue, green", "assault tovak 1, arythea 2", "draw monks", "mana red", "won")
    play(table, "mana blue")
    assert table.pos.game.at("source") == ("green",)


@pytest.mark.parametrize(
    ("before", "shares", "why"),
    [
        ("fame +0", "tovak 1, arythea 1", "Share all 3"),
        ("fame +0", "tovak 3", "at least one other"),
        ("fame +0", "tovak 3, arythea 0", "from 1 to"),
        ("arythea: set space 1.e", "tovak 1, arythea 2", "must stand next to the city"),
        ("arythea: set token down", "tovak 1, arythea 2", "face-up order token"),
        ("set announcer arythea", "tovak 1, arythea 2", "is ending"),
        ("arythea: set space c6.sw", "tovak 1, arythea 2", "is on this space"),
        ("set space 1.e", "tovak 1, arythea 2", "next to a defended city"),
    ],
)
def test_a_proposal_that_breaks_a_condition_is_refused(before, shares, why):
    assert why in refused(siege(before), f"assault {shares}")


def test_standing_in_the_assaulted_city_reveals_the_keep_beside_it():
    garrison = "set enemy c7.c golems, monks; set enemy c7.se none; set space c7.ne; arythea: set space c7.e"
    table = game(garrison, "assault tovak 1, arythea 1", "draw monks", options=COOPERATION, tile="c7")
    assert not unknown.is_face_down(table.pos.game.at("enemies.c7.w")[0])
