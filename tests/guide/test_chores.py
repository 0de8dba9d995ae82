"""The chores of setting up and packing up, and the other pages' values, in every scenario."""

import re
from itertools import islice

import pytest

from tests.support import CONQUEST, new_game, play, random_lines
from tracker.catalog import load
from tracker.guide import checklist, packing, scenario
from tracker.guide.acts import About
from tracker.guide.details import details
from tracker.guide.score import score
from tracker.rules.land import exploring

HEROES = ("tovak", "arythea", "goldyx", "norowas")
CODE = re.compile(r"`|\b(c?\d+|start|volkare-camp)\.(c|[ns]?[ew])\b")


def drawn_by_the_app(key):
    count = load().scenarios[key].player_counts[0]
    return new_game(f"--scenario {key} --heroes {','.join(HEROES[:count])} --sets all --draws app")


def chores(table):
    return {step.title: step.chores for part in packing.parts(table.history) for step in part.steps}


def test_the_first_tiles_come_out_of_the_scenarios_seven():
    text = " ".join(checklist.setting_up(new_game("--scenario solo-conquest --heroes tovak --dummy goldyx").pos))
    assert "7 countryside tiles in all" in text
    assert "the top 2 of those countryside tiles" in text
    assert "That leaves 5" in text


@pytest.mark.parametrize("key", load().scenarios)
def test_the_tiles_left_after_set_up_are_those_in_the_games_deck(key):
    pos = drawn_by_the_app(key).pos
    to_lay = [slot for slot in exploring.first_slots(pos) if slot not in pos.board.tiles]
    assert f"That leaves {exploring.in_deck(pos, 'countryside') - len(to_lay)} " in " ".join(checklist.setting_up(pos))


@pytest.mark.parametrize("key", load().scenarios)
def test_a_game_under_way_is_packed_in_short_pages_with_no_code(key):
    table = drawn_by_the_app(key)
    for line in islice(random_lines(table, 1), 40):
        play(table, line)
    pos, steps = table.pos.spoken, chores(table)
    assert max(map(len, steps.values())) <= 10
    texts = [chore.text for step in steps.values() for chore in step] + scenario.standing(pos)
    assert [text for text in texts if CODE.search(text)] == []
    assert score(pos).verdict
    for name in pos.board.spaces:
        for related in details(pos, About("space", name)).related:
            assert details(pos, related.about).title


def test_what_is_written_down_is_asked_for_no_more():
    table = new_game(f"{CONQUEST} --tiles 10,9 --players Ann,Bob", "skip", "pack tovak hand rage")
    asked = [chore.text for chore in chores(table)["Write down"]]
    assert asked[:2] == ["Write down Ann's discard pile.", "Write down Bob's hand and discard pile."]


def test_shields_are_listed_by_player_with_their_spaces():
    table = new_game(f"{CONQUEST} --tiles 10,9 --players Ann,Bob", "set shields 9.e arythea")
    assert chores(table)["Shields"] == [checklist.Chore("Bob: the keep on tile 9.", (table.pos.space("9.e").at,))]


def test_level_sides_share_a_place_and_nobody_leads():
    found = score(new_game(f"{CONQUEST} --tiles 10,9").pos)
    assert found.verdict == "Everyone is level"
    assert [(side.place, side.ahead) for side in found.sides] == [(1, False), (1, False)]


def test_set_up_gives_levels_only_for_the_cities_in_the_game():
    solo = "--scenario solo-conquest --heroes tovak --dummy goldyx"
    assert "are of level 5 and 8." in " ".join(checklist.setting_up(new_game(solo).pos))
    assert "The city is of level 5." in " ".join(checklist.setting_up(new_game(f"{solo} --cities 1").pos))
