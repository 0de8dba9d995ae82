"""The steps, panels and menus, without the screen."""

import pytest
from tests.rules.combat.test_cooperative import siege
from tracker.guide.combat_step import Selection
from tracker.guide.step import step

from tests.support import CONQUEST, fight, new_game, play, random_lines
from tracker.catalog import load
from tracker.guide import checklist, completion, details, panels, sheets
from tracker.guide.menus import heroes, joining, land, table
from tracker.guide.text import Do, Open
from tracker.rules import Refusal, choices, decide
from tracker.rules.engine.decide import actor
from tracker.tui.map.survey import scene

HEROES = ["tovak", "arythea", "goldyx", "norowas"]


def words(pos, selection=None):
    shown = step(pos, selection)
    return "\n".join([shown.title, *map(str, shown.lines), *(key.label for key in shown.keys)])


def act_of(pos, key):
    return next(one.act for one in step(pos).keys if key in one.keys)


def lines_behind(pos, act, depth=2):
    """Every line that an act leads to, through its menus."""
    if isinstance(act, Do):
        yield act.line
    elif isinstance(act, Open) and depth and (menu := act.build(pos)):
        for item in menu.items[:12]:
            if item.about:
                assert details.details(pos, item.about)[0]
            yield from lines_behind(pos, item.act, depth - 1)


def test_a_step_says_what_it_would_cost_before_it_is_taken():
    game = new_game(f"{CONQUEST} --tiles 10,9", "move nw")
    assert "NW assault 3, rep -1" in words(game.pos)
    assert "SE portal 2" in words(game.pos)
    assert act_of(game.pos, "w") == act_of(game.pos, "7") == Do("move nw")


def test_a_step_towards_the_unknown_explores_and_one_towards_orcs_challenges():
    game = new_game(f"{CONQUEST} --tiles 1,2", "move nw ne ne")
    assert act_of(game.pos, "e") == Do("explore ne")
    assert act_of(game.pos, "d") == Do("challenge 2.nw")


def test_the_block_step_explains_the_block_and_the_damage():
    text = words(fight("freezers --at blue-city", "phase block").pos)
    assert "Needs Block 10: ice 3, +2 city, doubled as swift" in text
    assert "take the damage: 3 wounds, hand discarded" in text


def test_taking_the_damage_warns_of_a_knock_out():
    assert "take the damage: 5 wounds, knocked out" in words(fight("minotaur", "phase block").pos)


def test_a_marked_group_is_summed():
    text = words(fight("ironclads prowlers").pos, Selection("prowlers", frozenset({"ironclads", "prowlers"})))
    assert "Together: Ranged or siege 6: armor 3 + 3; physical counts half" in text


def test_a_tile_is_answered_by_its_own_number():
    assert act_of(new_game(CONQUEST).pos, "1").line == "draw 1"
    pos = new_game(CONQUEST, "draw 1").pos
    assert [act_of(pos, key).line for key in "2901"] == ["draw 2", "draw 9", "draw 10", "draw 11"]


def test_the_hero_panel_breaks_down_the_hand_limit():
    game = new_game(f"{CONQUEST} --tiles 10,9", "set shield 10.sw tovak; set shield 9.e tovak", "move nw")
    assert "Hand   limit 7 = 5 + 2 keeps" in map(str, panels.heroes(game.pos, "tovak"))
    assert str(panels.shields(game.pos)[0]) == "Keeps  10.sw Tovak · 9.e Tovak"


def test_a_solo_heading_always_has_the_dummy():
    pos = new_game("--scenario solo-conquest --heroes tovak --dummy goldyx --tiles 1,2").pos
    # 16 cards at 3 to 5 a turn last 4 to 6 turns, and it announces on the turn after.
    assert "Dummy: 16 cards, announces in 5–7 turns" in [span.text for part in panels.heading(pos) for span in part]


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


def test_the_joining_form_comes_back_to_its_page_after_each_line():
    game = new_game(f"{CONQUEST} --tiles 1,2")
    tiles = joining.form(game.pos).items[0].act.build(game.pos)
    chosen = tiles.items[0].act.build(game.pos).items[0].act
    play(game, chosen.line)
    assert len(game.pos.board.tiles) == 4
    assert chosen.then(game.pos).title == tiles.title


def test_the_checklist_has_the_scenarios_numbers():
    text = " ".join(checklist.setting_up(new_game("--scenario solo-conquest --heroes tovak --dummy goldyx").pos))
    for fact in (
        "6 rounds",
        "7 countryside tiles",
        "2 core tiles and 2 city tiles",
        "3 dice",
        "level 5 and 8",
        "1 blue and 2 green",
    ):
        assert fact in text


@pytest.mark.parametrize("scenario", load().scenarios)
def test_every_position_of_a_random_game_can_be_shown_and_played_on_by_key(scenario):
    """Each line that the rules offer to go on has a key or a menu, and no menu leads to a crash."""
    seed = len(scenario)
    party = ",".join(HEROES[: load().scenarios[scenario].player_counts[0]])
    game = new_game(f"--scenario {scenario} --heroes {party} --sets all --draws {('table', 'app')[seed % 2]}")
    for number, line in zip(range(90), random_lines(game, seed), strict=False):
        pos = game.pos
        shown = step(pos)
        keys = [key for one in shown.keys for key in one.keys]
        assert len(keys) == len(set(keys))
        assert any(choices.accepts(pos, one) for key in shown.keys for one in lines_behind(pos, key.act))
        if number % 45 == 44:
            _look_at_everything(pos)
        play(game, line)


def _look_at_everything(pos):
    hero = pos.hero(actor(pos))
    assert scene(pos, reach=5).cells
    assert panels.heading(pos) and panels.heroes(pos, hero.id) and panels.shields(pos) and panels.offer_lines(pos)
    assert sheets.score(pos)
    for space in pos.board.spaces.values():
        assert details.details(pos, ("space", space.name))[1]
    for menu in (heroes.menu(pos, hero.id), table.menu(pos), land.menu(pos, (0, 0))):
        for line in (line for item in menu.items for line in list(lines_behind(pos, item.act))[:2]):
            try:
                decide(pos, line)
            except Refusal as refusal:
                assert refusal.topic != "notation", line


def test_an_enemy_keeps_its_digit_when_another_falls():
    pos = fight("prowlers diggers ironclads", "block diggers").pos
    assert act_of(pos, "3").argument == "ironclads"
    assert not any("2" in key.keys for key in step(pos).keys)


def test_a_row_that_is_not_selected_still_shows_element_and_resistance():
    table = fight("prowlers gargoyle fire-mages")
    assert "Ranged or siege 4, resists physical" in words(table.pos)
    play(table, "phase block")
    assert "Block 6 against fire, or 3 wounds" in words(table.pos)


def test_a_unit_that_costs_too_much_stays_on_show():
    pos = new_game(f"{CONQUEST} --tiles 1,2", "set offer units foresters", "move nw ne ne", "interact 4").pos
    assert "Recruit Foresters: 5" in words(pos)


def test_ruins_are_named_before_they_are_entered():
    game = new_game(f"{CONQUEST} --tiles 10,3", "move nw ne")
    assert "name the ruins token" in words(game.pos)
    play(game, "draw blue-altar")
    assert "pay 3 blue mana: fame 7" in words(game.pos)


def _picked(pos, menu, *labels):
    """The line that comes of choosing the items that start so."""
    act = next(item.act for item in menu.items if item.label.startswith(labels[0]))
    return _picked(pos, act.build(pos), *labels[1:]) if labels[1:] else act.line


@pytest.mark.parametrize(
    ("labels", "line"),
    [
        (("Volkare's deck", "Blue actions", "2"), "set volkare deck blue-action 2"),
        (("Marked units", "The unit marked red", "Peasants"), "set volkare mark red peasants"),
        (("Volkare's losses", "1"), "set volkare kills 1"),
        (("Volkare is slowed",), "set volkare slowed yes"),
        (("The portal is closed",), "set volkare closed yes"),
    ],
)
def test_volkare_is_corrected_by_menu(labels, line):
    game = new_game("--scenario volkares-quest --heroes tovak --sets all --draws app", "set offer units peasants")
    assert _picked(game.pos, table.menu(game.pos), *labels) == line
    assert choices.accepts(game.pos, line)


@pytest.mark.parametrize(("first", "told"), [("won", "Won together"), ("done", "The defenders hold")])
def test_a_cooperative_assault_has_one_outcome_for_all_shares(first, told):
    assert told in words(siege("assault tovak 1, arythea 2", "draw monks", first, "won").pos)
