"""A change to the past is never a dead end, and loses nothing unsaid."""

import random
from itertools import islice

import pytest

from tests.support import CONQUEST, hero, new_game, play, random_lines, refused
from tracker.game.state import Game, evolve
from tracker.reports.narrator import Log
from tracker.rules import audit, choices, decide
from tracker.rules.engine import agenda
from tracker.saves import history
from tracker.table import Amendment, Conflict, Table
from tracker.table.replay import Replay

GAME = f"{CONQUEST} --tiles 10,9"
FIGHT = ("move nw", "move nw", "draw golems", "attack golems", "end")
"""Entries 3 to 7. Fame 4 brings level 2."""
PICKS = ("take cold-swordsmanship", "take blood-rage")


def game(*lines, path=None):
    return new_game(GAME, "tactic 6", "tactic 1", *lines, path=path)


def lines(story):
    return [entry.line for entry in story.entries[3:]]


def test_a_new_level_up_is_put_off_and_the_next_players_steps_stay_theirs():
    table = game("move nw", "end", "crystal red +1", "move e")
    assert "put off before entry 5: Which skill does Tovak take?" in play(table, "amend? 3 move nw; fame +3")
    play(table, "amend 3 move nw; fame +3")
    assert lines(table)[1:] == ["end", "skip", "crystal red +1", "move e"]
    assert hero(table, "arythea")["crystals"]["red"] == 1
    play(table, *PICKS)


def test_a_new_question_after_the_last_entry_stays_open():
    table = game("move nw", "end")
    play(table, "amend 3 fame +3")
    assert agenda.blocking(table.pos).hero == "tovak"


def test_a_skip_and_a_naming_that_lost_their_question_are_dropped():
    table = game("fame +3", "end", "draw cold-swordsmanship", "skip", "move e")
    said = play(table, "amend 3 fame +1")
    assert "Entry 5: `draw cold-swordsmanship` answers no question" in said
    assert "Entry 6: `skip` answers no question" in said
    assert lines(table) == ["fame +1", "end", "move e"]


def test_only_the_stale_part_of_a_line_is_dropped():
    table = game("fame +3", "end; skip; move e", "draw fireball, cold-swordsmanship, snowstorm")
    play(table, "amend 3 fame +1")
    assert lines(table)[1:] == ["end; move e", "draw fireball; draw snowstorm"]


def test_a_stale_skip_does_not_pass_over_the_next_rounds_tactics():
    table = game("announce", "fame +3", "end", "skip", "tactic 1", "tactic 2")
    play(table, "amend 4 fame +1")
    assert lines(table)[2:] == ["end", "tactic 1", "tactic 2"]


def test_the_rest_of_a_line_outlasts_a_new_question():
    table = game("move nw", "end; move e")
    assert decide(game("fame +3").pos, "end; move e").undone[0].text == "e"
    moved_to = hero(table, "arythea")["space"]
    assert "`move e` now waits" in play(table, "amend 3 fame +3")
    assert lines(table) == ["fame +3", "end", "skip", "move e"]
    assert hero(table, "arythea")["space"] == moved_to


def test_what_was_left_undone_and_entered_again_is_not_done_twice():
    table = game("fame +3", "end; rest", "skip", "rest")
    play(table, "insert 3 rep +1")
    assert lines(table) == ["rep +1", "fame +3", "end; rest", "skip", "rest"]
    play(table, "amend 4 delete")
    assert lines(table) == ["rep +1", "end", "rest"]


def test_a_won_fight_that_was_lost_is_a_conflict_with_a_way_through():
    table = game(*FIGHT, *PICKS, "move e")
    conflict = table.submit("amend 6 done").refusal
    assert (conflict.number, conflict.line, conflict.refusal.topic) == (8, PICKS[0], "rewards")
    assert conflict.pos.active == "arythea"
    assert "`amend! 6 done` drops" in refused(table, "amend 6 done")
    listed = play(table, "amend!? 6 done")
    assert all(f"`{line}`, is dropped" in listed for line in PICKS)
    assert len(table.entries) == 11
    play(table, "amend! 6 done")
    assert lines(table) == [*FIGHT[:3], "done", "end", "move e"]


def test_the_requested_line_itself_is_never_dropped():
    assert "amend!" not in refused(game("move nw"), "amend! 3 move nowhere")


def test_a_conflict_is_mended_and_the_replay_goes_on():
    table = game("move nw", "fame +1", "set unit peasants", "wound peasants", "rest!", "move ne!")
    replay = Replay(table.history, table.request("amend 5 set unit foresters"))
    assert replay.run().line == "wound peasants"
    replay.fix("wound foresters; rest")
    assert replay.run().refusal.overrulable
    replay.force()
    amendment = replay.run()
    assert [entry.line for entry in amendment.entries][1] == "wound foresters!; rest!"
    assert [one.kind for one in amendment.adjustments] == ["fixed"]


def test_a_question_that_cannot_wait_is_answered_at_the_conflict():
    table = game(*FIGHT[:4])
    replay = Replay(table.history, table.request("amend 5 delete"))
    assert agenda.blocking(replay.run().pos).verb == "draw"
    replay.add("draw golems")
    assert replay.run().after.game == table.pos.game


def test_steps_pass_to_another_hero_only_with_a_word():
    table = game("end", "fame +1", "fame +1")
    assert play(table, "amend 3 delete").count("from Arythea to Tovak") == 1
    assert hero(table)["fame"] == 2


def test_a_forgotten_step_goes_into_an_old_turn():
    table = game("move nw", "end", "move e")
    assert "Tovak crystals red: 0 → 1" in play(table, "insert? 4 crystal red +1")
    assert "Entry 4 is inserted, and 2 later entries replayed" in play(table, "insert 4 crystal red +1")
    assert lines(table) == ["move nw", "crystal red +1", "end", "move e"]
    assert table.entries[4].time == table.entries[3].time
    play(table, "insert 7 fame +1")
    assert hero(table, "arythea")["fame"] == 1


def edited(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    return Table.open(path)


def test_an_inserted_note_leaves_the_rest_of_the_file_as_it_is(tmp_path):
    path = tmp_path / "g.toml"
    game("move nw", "end", "fame +1", path=path).close()
    with edited(path, 'line = "fame +1"', 'line = "fame +2" # by hand') as table:
        later, log = table.entries[4:], Log(table.history)
        assert log.of(5)[0].turn == "arythea"
        play(table, "insert 4 note well walked; # indeed")
        assert [(one.turn, one.text) for one in log.of(4)] == [("tovak", "Note: well walked; # indeed")]
    assert history.read(path).entries[5:] == later
    assert b"# by hand" in path.read_bytes()
    assert not list(tmp_path.glob("*backup*"))


@pytest.mark.parametrize(("old", "new"), [("fame +1", "fame +2"), ("note tea", "note coffee")])
def test_a_line_that_was_edited_by_hand_is_named_when_it_would_take_effect(tmp_path, old, new):
    path = tmp_path / "g.toml"
    game("rep +1", old, "rep +1", path=path).close()
    with edited(path, f'line = "{old}"', f'line = "{new}"') as table:
        assert [(one.kind, one.number) for one in table.amendment("3 rep +2").adjustments] == [("edited", 4)]
        assert f"Entry 4, `{new}`" in play(table, "amend? 3 delete")


@pytest.mark.parametrize(
    "line",
    ["amend 3 # was wrong", "amend 3 ;", "amend! 3 !", "insert 3 # x", "insert 3 delete", "insert 3 note",
     "insert 0 rest", "insert 5 rest", "insert 3 insert 3 rest"],
)  # fmt: skip
def test_a_request_without_a_line_to_play_is_refused(line):
    table = game("fame +1")
    refused(table, line)
    assert lines(table) == ["fame +1"]


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("set volkare kills 1", "Volkare kills: 1 → 0"),
        ("set volkare deck red spell 3", "Volkare deck, red spell cards: 3 → 1"),
    ],
)
def test_the_preview_names_the_fact_about_volkare_that_changes(line, change):
    table = new_game("--scenario volkares-return --heroes tovak --sets all", line)
    assert table.amendment("1 delete").changes == [change]


def _random_way(replay, conflict, dice):
    way = dice.choice(["drop", "drop", "force", "add", "drop all"])
    if way == "force" and conflict.refusal.overrulable:
        replay.force()
    elif way == "add" and (options := choices.options(conflict.pos)):
        replay.add(dice.choice(options))
    elif way == "drop all":
        replay.drop_all()
    else:
        replay.drop()


@pytest.mark.parametrize("seed", range(4))
def test_every_change_to_a_played_game_has_a_way_through_to_a_sound_one(seed):
    options = [CONQUEST, "--scenario solo-conquest --heroes tovak"][seed % 2]
    played, dice = new_game(f"{options} --seed {seed} --draws {'app' if seed > 1 else 'table'}"), random.Random(seed)
    for line in islice(random_lines(played, seed), 90):
        play(played, line)
    for _ in range(20):
        table = Table(history.History(played.history.setup, played.history.book, played.entries[:], played.pos, []))
        number = dice.randrange(1, len(table.entries))
        other = dice.choice([*choices.options(table.history.position_at(number - 1)), "fame +9"])
        asked = [f"amend {number} {other}", f"insert {number} {other}", f"amend {number} delete"]
        request = table.request(dice.choice([*asked, *asked, "undo turn", "undo tovak"]))
        replay = Replay(table.history, request)
        while isinstance(outcome := replay.run(), Conflict):
            assert outcome.may_be_dropped
            _random_way(replay, outcome, dice)
        assert isinstance(outcome, Amendment)
        table.amend(outcome)
        assert not audit.fault(table.pos)
        assert evolve(Game(table.pos.setup), (e for entry in table.entries for e in entry.events)) == table.pos.game
        assert table.pos.over or choices.options(table.pos)
        assert "edited" not in {one.kind for one in outcome.adjustments}
        assert table.entries[: request.number] == played.entries[: request.number]
        if len(table.entries) > 1:
            again = table.amendment(f"1 {table.entries[1].line}")
            assert (again.after.game, again.adjustments) == (table.pos.game, [])
