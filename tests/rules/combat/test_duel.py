import pytest

from tests.rules.positions import TEAMS, asked, at_keep, game, scenario
from tests.support import hero, play, refused, space
from tracker.game import unknown

MEETING = ("arythea: set space 1.se", "set space start.nw", "move ne")


def duel(*lines):
    return game(*lines, *MEETING, "duel")


def at_home(*lines):
    return at_keep("set shield 3.ne arythea; arythea: set space 3.ne", "move ne", *lines, garrison="none")


def test_ending_the_turn_on_another_hero_attacks_them():
    table = game(*MEETING, "end")
    assert (asked(table).hero, set(asked(table).choices)) == ("arythea", {"fully", "partly"})


def test_with_no_push_the_aggressor_withdraws_unhurt_and_nobody_gains_fame():
    table = duel()
    play(table, "take partly", "take nobody", "end")
    assert (hero(table)["space"], hero(table)["wounds"], hero(table)["fame"]) == ("start.nw", 0, 0)
    assert table.pos.active == "arythea"


@pytest.mark.parametrize(("own", "other", "won"), [(0, 8, 5), (3, 8, 3), (3, 4, 1), (4, 4, 0), (8, 3, 0)])
def test_a_push_brings_fame_only_to_the_weaker_hero(own, other, won):
    table = duel(f"set fame {own}", f"arythea: set fame {other}")
    play(table, "take partly", "take tovak", "take 1.c")
    assert (hero(table)["fame"], hero(table)["space"], hero(table, "arythea")["space"]) == (own + won, "1.se", "1.c")


def test_a_hero_is_pushed_only_to_a_safe_space():
    table = game("arythea: set space 1.e", "set space 1.se", "move ne", "duel", "take partly", "take tovak")
    assert set(asked(table).choices) == {"1.c", "1.se", "2.w"}  # not the lake or the orcs


def test_a_hero_pushed_beside_a_keep_by_day_sees_its_garrison():
    table = game("arythea: set space 3.w", "set space 3.sw", "move nw", "duel", "take partly, tovak, 3.c", tile="3")
    assert not unknown.is_face_down(table.pos.game.at("enemies.3.ne")[0])


def test_attending_fully_ends_a_turn_now_and_skips_the_next():
    table = duel()
    play(table, "take fully", "arythea: fame +3", "take nobody", "end")
    assert (hero(table, "arythea")["level"], asked(table).hero) == (2, "arythea")
    play(table, "take dark paths", "take agility")
    assert table.pos.active == "tovak"
    play(table, "end")
    assert table.pos.active == "arythea"


def test_attending_partly_brings_no_level_up():
    table = duel()
    play(table, "take partly", "arythea: fame +3", "take nobody", "end")
    assert hero(table, "arythea")["level"] == 1


def test_a_rival_at_home_is_fought_in_person_for_the_keep_and_1_reputation():
    table = at_home()
    assert (hero(table)["reputation"], space(table, "3.ne")["enemies"]) == (-1, [])
    play(table, "take partly", "take tovak", "take 3.e")
    assert space(table, "3.ne")["shields"] == ["tovak"]


@pytest.mark.parametrize(("outcome", "back"), [("nobody", "3.c"), ("arythea, 3.e", "3.e")])
def test_an_owner_who_remains_holds_the_keep(outcome, back):
    table = at_home("take partly", f"take {outcome}", "end")
    assert (space(table, "3.ne")["shields"], hero(table)["space"], hero(table)["wounds"]) == (["arythea"], back, 0)


@pytest.mark.parametrize(
    ("table", "why"),
    [
        (lambda: game("set announcer arythea", *MEETING), "once the round or the game is ending"),
        (lambda: game("arythea: set token down", *MEETING), "face down"),
        (lambda: scenario("first-reconnaissance", *MEETING), "do not fight"),
        (lambda: scenario("full-conquest", *MEETING, options="--variants no-player-combat"), "do not fight"),
        (lambda: game("goldyx: set space 1.se", *MEETING[1:], options=TEAMS), "do not fight"),
    ],
)
def test_where_player_combat_is_forbidden_the_intruder_is_forced_back(table, why):
    table = table()
    assert why in refused(table, "duel")
    play(table, "end")
    assert (hero(table)["space"], hero(table)["wounds"]) == ("start.nw", 1)


def test_nobody_fights_on_the_portal():
    assert "on the portal" in refused(game(), "duel")


@pytest.mark.parametrize(
    ("points", "damage"),
    [
        ("ranged fire 4 against 7", 3),
        ("fire 4 against 7", 1),
        ("fire 3 + ice 3 against ice 4", 2),
        ("5 against 9", 0),
        ("siege 3", 3),
    ],
)
def test_a_block_against_a_hero_is_partial_and_counts_half_at_range(points, damage):
    assert play(duel(), f"strike {points}").startswith(f"{damage} damage")


def test_a_strike_lists_its_prices_and_only_melee_steals_or_pushes():
    table = duel("arythea: set unit guardian golems")
    melee, ranged = play(table, "strike 6"), play(table, "strike ranged fire 6")
    for price in ("a wound to Arythea 2", "Guardian Golems 6", "an artifact 5", "a push to 1.c 3"):
        assert price in melee
    assert "Guardian Golems 3" in ranged and "push" not in ranged and "artifact" not in ranged
    assert "a wound to Tovak 2" in play(table, "arythea: strike 2")
