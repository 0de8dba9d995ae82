"""Whose step an entry is, and taking back a turn or one player's step while turns overlap."""

import pytest

from tests.support import CONQUEST, hero, new_game, play, refused
from tracker.saves import history
from tracker.table import steps
from tracker.table.steps import TurnEnd

GAME = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
TACTICS = ("tactic 6", "tactic 1")
ANNS_TURN = ("move nw", "move nw", "draw golems", "attack golems", "end", "skip")
"""Entries 3 to 8. Fame 4 brings level 2, whose skill she puts off."""
PICKS = ("tovak: take cold-swordsmanship", "take blood-rage")


def game(*lines, path=None):
    return new_game(GAME, *TACTICS, *lines, path=path)


def lines(story, start=3):
    return [entry.line for entry in story.entries[start:]]


def test_an_answer_belongs_to_whoever_was_asked():
    asides = ("draw cold-swordsmanship", PICKS[0], "skip", "note tea", "draw fireball at spells")
    table = game(*ANNS_TURN, "move e", *asides)
    owners = [steps.owner(table.history, number) for number in range(len(table.entries))]
    assert owners[:3] == ["", "arythea", "tovak"]
    assert owners[8:] == ["tovak", "arythea", "tovak", "tovak", "tovak", "", ""]


def test_one_players_step_is_taken_back_and_the_others_picks_stay(tmp_path):
    with game(*ANNS_TURN, "move e", *PICKS, path=tmp_path / "g.toml") as table:
        before = table.path.read_bytes()
        assert steps.last_steps(table.history) == {"tovak": 11, "arythea": 9}
        assert play(table, "undo bob") == "Undone: move e That was Arythea's step."
        assert lines(history.read(table.path)) == [*ANNS_TURN, *PICKS]
        assert (hero(table, "arythea")["space"], hero(table)["cards"]) == ("start.c", ["blood-rage"])
        assert "Redone: move e" in play(table, "redo")
        assert table.path.read_bytes() == before
        assert not list(tmp_path.glob("*backup*"))


def test_a_bare_undo_says_whose_step_it_was():
    table = game(*ANNS_TURN, "move e", *PICKS)
    assert play(table, "undo") == "Undone: take blood-rage That was Tovak's step."


def test_a_pick_that_is_taken_back_is_owed_again_and_holds_nobody_up():
    table = game(*ANNS_TURN[:-1], *PICKS, "move e")
    play(table, "undo ann")
    assert lines(table, 8) == [PICKS[0], "skip", "move e"]
    play(table, "undo ann")
    assert lines(table, 8) == ["skip", "move e"]
    assert hero(table)["skills"] == []
    play(table, *PICKS)


def test_the_end_of_a_turn_stays_under_the_next_players_steps():
    table = game("move nw", "end", "fame +1", "move e")
    play(table, "undo ann")
    assert lines(table) == ["end", "fame +1", "move e"]
    play(table, "redo")
    assert lines(table) == ["move nw", "end", "fame +1", "move e"]


@pytest.mark.parametrize("line", ["undo nobody", "undo 3", "undo; fame +1", "undo turn; end", "undo?", "redo turn"])
def test_an_undo_that_cannot_be_read_is_refused(line):
    refused(game("move nw"), line)


def test_a_hero_without_a_step_has_none_to_undo():
    table = new_game(GAME, "note hello")
    assert "Tovak has no step" in refused(table, "undo ann")
    assert "nothing to undo" in refused(table, "undo turn")


def test_a_turn_goes_back_to_its_last_reveal_and_then_further():
    table = game("crystal red +1", "move nw", "move nw", "draw golems", "block golems", "attack golems")
    played = lines(table)
    assert steps.last_reveal(table.history) == 6
    assert "Those were Tovak's steps" in play(table, "undo turn")
    assert lines(table) == played[:4]
    play(table, "undo turn")
    assert lines(table) == played[:2], "the first step turned up the keep's garrison"
    play(table, "undo turn")
    assert lines(table) == []
    assert steps.last_reveal(table.history) == 2
    play(table, "undo turn")
    assert lines(table, 1) == ["tactic 6"]
    play(table, *["redo"] * 4)
    assert lines(table) == played


def test_a_turn_that_is_taken_back_leaves_what_others_entered_meanwhile():
    meanwhile = (*PICKS, "note tea", "draw fireball at spells")
    table = game(*ANNS_TURN, "crystal red +1", *meanwhile, "rest")
    play(table, "undo turn")
    assert lines(table) == [*ANNS_TURN, *meanwhile]


def test_a_turn_without_steps_gives_way_to_the_one_before_with_its_late_picks():
    table = game(*ANNS_TURN, *PICKS)
    play(table, "undo turn")
    assert lines(table) == list(ANNS_TURN[:5]), "the end of the turn revealed her skills"


def test_a_rehearsal_is_not_undone_past_its_start():
    trial = game("fame +1").rehearsal()
    play(trial, "rep +1", "undo turn")
    assert lines(trial) == ["fame +1"]
    for line in ("undo turn", "undo ann", "insert 3 rest"):
        refused(trial, line)


@pytest.mark.parametrize(
    ("since", "interleaved"),
    [
        (("move e",), False),
        (PICKS, False),
        (("move e", *PICKS), True),
        ((*PICKS, "move e"), True),
        ((*PICKS, "move e", "fame +1", "rep +1"), False),
        (("rest", *PICKS, "end"), False),
    ],
)
def test_steps_are_interleaved_while_two_players_have_just_entered_some(since, interleaved):
    assert steps.is_interleaved(game(*ANNS_TURN, *since).history) == interleaved


def test_the_ends_of_turns_leave_out_the_tactics():
    table = game(*ANNS_TURN, "announce", "end", "tactic 1", "tactic 2")
    assert steps.turn_ends(table.history, 5) == [TurnEnd(10, "tovak"), TurnEnd(9, "arythea"), TurnEnd(8, "tovak")]
    assert steps.turn_ends(table.history, 1) == [TurnEnd(10, "tovak")]
