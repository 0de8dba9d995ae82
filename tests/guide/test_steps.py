"""What each step holds, without the screen."""

import pytest

from tests.rules.rounds.test_cooperative import siege
from tests.support import CONQUEST, fight, new_game, play, random_lines
from tracker.catalog import load
from tracker.catalog.base import Element
from tracker.guide import completion, details
from tracker.guide.acts import About, Action, Do, Open, Run
from tracker.guide.controls import Control
from tracker.guide.panels import heroes, offers, shields
from tracker.guide.steps.combat import Selection
from tracker.guide.steps.enemies import Toll
from tracker.guide.steps.present import step
from tracker.rules import choices
from tracker.rules.combat.ordinary import Need
from tracker.tui.bindings import BY_ID
from tracker.tui.map.survey import scene

HEROES = ["tovak", "arythea", "goldyx", "norowas"]


def offered(game, control):
    return step(game.pos.spoken).offered[control]


def lines_behind(pos, act, depth=2):
    """Every line that an act leads to, through its menus."""
    if isinstance(act, Do):
        yield act.line
    elif isinstance(act, Open) and depth and (menu := act.build(pos)):
        for item in menu.items[:12]:
            if item.about:
                assert details.details(pos, item.about).title
            yield from lines_behind(pos, item.act, depth - 1)


def test_a_step_says_what_it_would_cost_before_it_is_taken():
    game = new_game(f"{CONQUEST} --tiles 10,9", "move nw")
    way = offered(game, Control.NW)
    assert (way.label, way.move, way.act) == ("assault the keep", 3, Do("move nw"))
    assert step(game.pos).warning == "An assault costs 1 reputation."


def test_a_step_towards_the_unknown_explores_and_one_towards_orcs_challenges():
    game = new_game(f"{CONQUEST} --tiles 1,2", "move nw ne ne")
    assert offered(game, Control.NE).act == Do("explore ne")
    assert offered(game, Control.E).act == Do("challenge 2.nw")


def test_the_block_explains_itself():
    """Ice 3, 2 more in the blue city, and swift."""
    [blow] = step(fight("freezers --at blue-city", "phase block").pos).enemies[0].blows
    assert blow.need == Need("Block", 20, (10, (Element.FIRE,)), "attack 3 +2 city, doubled (swift)")
    assert blow.toll == Toll(wounds=3, poison=0, knocks_out=False, paralyzes=True)


def test_taking_the_damage_warns_of_a_knock_out():
    assert offered(fight("minotaur", "phase block"), Control.ONWARD).detail == "5 wounds, knocked out"


def test_a_marked_group_is_summed_and_shares_its_resistances():
    group = Selection("prowlers", frozenset({"ironclads", "prowlers"}))
    together = step(fight("ironclads prowlers").pos, group).together
    assert (together.kind, together.points, together.instead) == ("Ranged", 12, (6, (Element.FIRE, Element.ICE)))


def test_shields_are_grouped_by_owner():
    game = new_game(f"{CONQUEST} --tiles 10,9", "set shield 10.sw tovak; set shield 9.e tovak")
    keeps, towers = shields.shields(game.pos).kinds
    assert [(held.hero, held.spaces) for held in keeps.holdings] == [("tovak", ("10.sw", "9.e"))]
    assert (towers.holdings, towers.free) == ((), ("9.sw",))


def test_the_dummys_row_says_when_it_announces():
    pos = new_game("--scenario solo-conquest --heroes tovak --dummy goldyx --tiles 1,2").pos
    # 16 cards at 3 to 5 a turn last 4 to 6 turns, and it announces on the turn after.
    assert heroes.standings(pos).dummy == "16 cards, announces in 5 to 7 turns"


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("mo", "move"),
        ("move 10.s", "10.se"),
        ("set sh", "shield"),
        ("fame +1; gain fireb", "fireball"),
        ("gain glory", "banner-of-glory"),
    ],
)
def test_completion(typed, first):
    assert completion.complete(new_game(f"{CONQUEST} --tiles 10,9").pos, typed)[0] == first


def test_completion_in_a_combat_offers_its_enemies():
    assert completion.complete(fight("prowlers prowlers").pos, "shoot p") == ["prowlers", "prowlers.2"]


@pytest.mark.parametrize("scenario", load().scenarios)
def test_every_position_of_a_random_game_can_be_shown_and_played_on_by_key(scenario):
    """No two controls of a step share a key, and at least one leads to a line that the rules accept."""
    seed = len(scenario)
    party = ",".join(HEROES[: load().scenarios[scenario].player_counts[0]])
    game = new_game(f"--scenario {scenario} --heroes {party} --sets all --draws {('table', 'app')[seed % 2]}")
    for number, line in zip(range(90), random_lines(game, seed), strict=False):
        pos = game.pos.spoken
        now = step(pos)
        keys = [key for one in (*now.placed, *now.bar) for key in BY_ID[one.control].key.split(",")]
        assert len(keys) == len(set(keys))
        assert any(choices.accepts(pos, line) for one in now.offered.values() for line in lines_behind(pos, one.act))
        if number % 45 == 44:
            assert scene(pos, reach=5).cells and heroes.standings(pos).rows and offers.on_offer(pos)
            assert all(details.details(pos, About("space", name)).facts for name in pos.board.spaces)
        play(game, line)


def test_an_enemy_keeps_its_digit_when_another_falls():
    now = step(fight("prowlers diggers ironclads", "block diggers").pos)
    assert now.offered[Control.PICK_3].act == Run(Action.POINT, "ironclads")
    assert Control.PICK_2 not in now.offered


def test_a_unit_that_costs_too_much_stays_on_show():
    game = new_game(f"{CONQUEST} --tiles 1,2", "set offer units foresters", "move nw ne ne", "interact 4")
    ware = step(game.pos).wares[0]
    assert (ware.pick.label, ware.price, ware.catch) == ("Foresters", 5, "1 short")


def test_ruins_are_named_before_they_are_entered():
    game = new_game(f"{CONQUEST} --tiles 10,3", "move nw ne")
    assert offered(game, Control.SITE).label == "Name the ruins token"
    play(game, "draw blue-altar")
    assert offered(game, Control.SITE).label == "Pay 3 blue mana: fame 7"


@pytest.mark.parametrize(("first", "told"), [("won", "Won together"), ("done", "The defenders hold")])
def test_a_cooperative_assault_has_one_outcome_for_all_shares(first, told):
    assert step(siege("assault tovak 1, arythea 2", "draw monks", first, "won").pos).gains.verdict.startswith(told)
