"""Leaders, Volkare, and what else only the expansions bring to a combat."""

import pytest

from tests.advisor.planner.helping import assert_kept, holdings, score
from tests.support import new_game
from tracker.advisor import planner
from tracker.rules import Refusal


def plans(table, *hand, **more):
    result = planner.plan(table.pos, holdings(*hand, **more))
    assert result.complete
    for plan in result.plans:
        assert_kept(table.rehearsal(), plan)
    return result.plans


def necropolis(followers="none", *lines):
    """Dark Tezla at level 5 has armor 4 and an attack of 6. At 99 fame there is no level left to cross."""
    clear = (f"set enemy c6.{part} none" for part in ("nw", "sw", "ne", "se", "e"))
    leader = f"set tile c6 at 1,1; set enemy c6.c {followers}; set leader dark 5; set space c6.w; set fame 99"
    options = "--scenario the-realm-of-the-dead-competitive --heroes tovak,arythea --tiles 3,4"
    return new_game(options, "skip", leader, *clear, "move e", *lines)


def against_volkare(*lines):
    army = "set volkare army prowlers; set volkare space start.ne; set enemy start.e diggers"
    return new_game(
        "--scenario volkares-return --heroes tovak --tiles 1,2", "set draws dummy table", "skip", army, *lines
    )


def test_a_leader_loses_a_level_for_each_multiple_of_its_armor():
    best = plans(necropolis(), "rage,rage,swift-bolt", "red,red,white")[0]
    assert (score(best), best.conquers) == ((9, 2, 3), False)
    best = plans(necropolis(), "fireball,snowstorm,mana-bolt,swift-bolt", "red,blue,blue,white,white")[0]
    assert (score(best), best.conquers) == ((15, 0, 4), True)


def test_a_leader_is_attacked_once_in_a_phase():
    assert plans(necropolis("none", "shoot dark*4"), "swift-bolt", "white")[0].wounds == 2
    assert plans(necropolis("none", "attack dark"), "rage", "red")[0].fame == 0


def test_a_follower_defends_each_of_the_leaders_levels():
    # The Priests' Defend 1 makes the armor 5 unless the Priests are attacked first, for 6.
    assert plans(necropolis("corrupted-priests"), "rage,rage", "red,red")[0].fame == 3


def test_volkare_attacks_unless_his_troops_are_shot():
    table = against_volkare("move ne", "draw gold")
    assert score(plans(table, "swiftness", "white")[0]) == (2, 2, 1)
    assert any(line.startswith("damage volkare") for line in plans(table, "march")[0].lines)


def test_volkares_die_must_be_rolled_first():
    with pytest.raises(Refusal, match="until this is settled"):
        planner.plan(against_volkare("move ne").pos, holdings("rage"))


def test_a_banner_and_a_cloak_spare_wounds():
    lines = "set unit utem-crossbowmen; gain banner-of-fortitude !; attach fortitude to utem"
    assert score(plans(necropolis("none", lines), "march")[0]) == (3, 1, 1)
    assert score(plans(necropolis("none", "set tokens cloak", "use cloak"))[0]) == (0, 1, 0)


def test_a_faction_token_adds_to_an_attack():
    assert score(plans(necropolis("none", "set tokens vial-of-toxin"), "march")[0]) == (3, 2, 1)
