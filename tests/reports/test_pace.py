"""A game round by round: its pace against the best one, playing it again, and comparing the two."""

import shutil

import pytest

from tests.campaigns import SOLO, by_rounds, old_result, saved, what_if
from tests.support import CONQUEST, new_game, play, random_lines
from tracker.guide.again import start_again, what_the_seed_fixes
from tracker.guide.pace import paces_among, standing
from tracker.reports.campaign import distinct, heads, own_games
from tracker.reports.campaign.comparison import attempt, differences, twins
from tracker.reports.campaign.games import played
from tracker.reports.campaign.rounds import Standing, course
from tracker.rules import Refusal
from tracker.saves import history


def paces_of(path):
    return paces_among(history.read(path), path, own_games().games)


def best_for(path):
    return [pace.best.record.path.stem for pace in paces_of(path)]


def test_each_round_ends_with_the_fame_and_level_that_the_hero_then_had():
    found = course(history.read(by_rounds("g", 1, [2, 8, 15])))
    assert {number: (one.fame, one.level) for number, (one,) in found.rounds.items()} == {
        1: (2, 1),
        2: (8, 3),
        3: (15, 4),
    }


def test_conquests_and_wounds_are_each_heros_own():
    lines = "set space 1.e; explore 3 ne", "set enemy 3.ne none", "set shield 3.ne tovak", "arythea: wounds +2"
    assert course(new_game(f"{CONQUEST} --tiles 1,2", *lines).history).rounds == {
        1: (Standing(0, 1, 1, 0), Standing(0, 1, 0, 2))
    }


def test_rounds_that_a_correction_passes_over_have_no_figures():
    assert list(course(new_game(f"{SOLO} --tiles 1,2", "set round 2", "set round 5").history).rounds) == [5]


@pytest.mark.parametrize("options", [SOLO, CONQUEST, "--scenario volkares-return-blitz --heroes tovak"])
def test_a_game_that_was_played_through_has_every_round(options):
    table = new_game(f"{options} --draws app")
    for line in random_lines(table, 1):
        play(table, line)
    assert list(course(table.history).rounds) == list(range(1, table.pos.round + 1))


@pytest.mark.parametrize(
    ("fames", "words"),
    [
        ([], "6 fame to go in Day 1"),
        ([9], "3 fame ahead after Day 1"),
        ([9, 16], "4 fame behind after Night 1"),
        ([1, 20], "level after Night 1"),
    ],
)
def test_the_pace_is_against_the_players_best_game(fames, words):
    by_rounds("poor", 1, [12, 13, 14])
    by_rounds("best", 2, [6, 20, 60])
    [pace] = paces_of(by_rounds("now", 3, fames))
    assert (pace.best.record.path.stem, standing(pace)[0]) == ("best", words)


def test_no_other_player_kind_result_or_what_if_sets_the_pace():
    by_rounds("own", 1, [1, 2, 3], "--scenario solo-conquest --heroes goldyx --players ann")
    by_rounds("bobs", 2, [9, 30, 90], f"{SOLO} --players Bob")
    by_rounds("nameless", 3, [9, 30, 90], SOLO)
    by_rounds("harder", 4, [9, 30, 90], f"{SOLO} --players Ann --city-levels 8,11")
    old_result(5, 300, rounds=3)
    dream = by_rounds("dream", 6, [9, 30, 90])
    what_if(dream)
    dream.unlink()
    assert best_for(by_rounds("now", 7, [5])) == ["own"]
    assert best_for(by_rounds("now-nameless", 8, [5], "--scenario solo-conquest --heroes norowas")) == ["nameless"]
    assert best_for(by_rounds("now-cy", 9, [5], f"{SOLO} --players Cy")) == []


def test_in_a_group_each_player_has_the_fame_of_the_hero_played_then():
    by_rounds("then", 1, [7, 9, 30], f"{CONQUEST} --players Ann,Bob")
    paces = paces_of(by_rounds("now", 2, [2], f"{CONQUEST} --players Bob,Ann"))
    assert [(pace.seat.name, pace.fame(1)) for pace in paces] == [("Bob", (2, 0)), ("Ann", (0, 7))]


def test_neither_a_what_if_nor_a_game_against_its_own_copy_has_a_pace():
    shutil.copy(by_rounds("now", 1, [5, 6, 7]), by_rounds("other", 2, [5]).with_name("copy.toml"))
    folder = own_games().games[0].path.parent
    (folder / "now.toml").unlink()
    assert best_for(by_rounds("now", 1, [5])) == []
    assert best_for(folder / "other.toml") == ["copy"]
    assert best_for(what_if(folder / "other.toml")) == []


def test_a_damaged_best_game_gives_way_to_the_next():
    by_rounds("poor", 1, [1, 2, 3])
    best = by_rounds("best", 2, [6, 20, 60])
    best.write_bytes(best.read_bytes().replace(b"events = [", b"events = oops [", 1))
    assert best_for(by_rounds("now", 3, [5])) == ["poor"]


def test_a_game_played_again_begins_with_the_same_draws_and_own_cards(tmp_path):
    data = tmp_path / "own.toml"
    data.write_text("[units.mine]\nname = 'Mine'\ntier = 'regular'\nlevel = 1\ncost = 1\narmor = 1\nrecruit_at = []")
    first = history.read(by_rounds("g", 1, [3], f"{SOLO} --players Ann --data {data.as_posix()}"))
    data.unlink()
    second = history.read(start_again(first, ["Bob"], for_a_friend=True))
    assert second.setup == first.setup.model_copy(update={"players": ("Bob",)})
    assert [entry.draws for entry in second.entries] == [first.entries[0].draws]
    assert "mine" in second.book.catalog.units
    assert len(distinct(own_games().games)) == 2


@pytest.mark.parametrize(
    ("name", "why"), [("ann ", "friend's name"), ("", "friend's name"), ("x" * 61, "cannot be used")]
)
def test_a_friend_needs_a_name_of_their_own(name, why):
    story = history.read(by_rounds("g", 1, []))
    with pytest.raises(Refusal, match=why):
        start_again(story, [name], for_a_friend=True)
    assert len(own_games().games) == 1


def test_with_draws_at_the_table_the_seed_is_said_to_fix_little():
    assert "only the dummy's or Volkare's cards" in what_the_seed_fixes(new_game(SOLO).history.setup)
    assert "fixes only what you ask the app to draw" in what_the_seed_fixes(new_game(CONQUEST).history.setup)


def test_twins_share_the_set_up_and_seed_but_not_the_names():
    mine = by_rounds("mine", 1, [3])
    shutil.copy(mine, mine.with_name("copy.toml"))
    by_rounds("bobs", 2, [4], f"{SOLO} --players Bob --campaign Away")
    other = by_rounds("other", 3, [4], "--scenario solo-conquest --heroes norowas --dummy goldyx --seed 2")
    what_if(mine)
    assert [game.record.path.stem for game in twins(played(heads.read(mine)), own_games().games)] == ["bobs", "what-if"]
    assert differences(history.read(mine).setup, history.read(other).setup) == ["heroes", "seed"]


def test_only_a_finished_attempt_has_a_score():
    ended = attempt(history.read(saved("g", 1, f"{SOLO} --tiles 1,2", "set fame 2", "wounds +2", "concede")))
    assert (ended.categories["Beating"], ended.score(0)) == ([-4], -2)
    assert attempt(new_game(SOLO).history).score(0) is None
