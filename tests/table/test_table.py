"""Undo, redo, amendments and rehearsals, in memory and in the file."""

import pytest

from tests.support import CONQUEST, WHOLE_GAME, hero, new_game, play, refused, space
from tracker.saves import history
from tracker.table import Table

GAME = f"{CONQUEST} --tiles 1,2"


@pytest.fixture
def table(tmp_path):
    with new_game(GAME, "fame +1", "rep +1", "crystal red +1", path=tmp_path / "game.toml") as table:
        yield table


def lines(story):
    return [entry.line for entry in story.entries[1:]]


def test_undo_goes_back_to_the_set_up_and_redo_returns_to_the_same_file(table):
    before = table.path.read_bytes()
    assert "crystal red +1" in play(table, "undo")
    play(table, "UNDO", " undo # again")
    assert history.read(table.path).pos.game == table.pos.game == new_game(GAME).pos.game
    assert "nothing to undo" in refused(table, "undo")
    play(table, "redo", "redo", "redo")
    assert table.path.read_bytes() == before
    assert "nothing to redo" in refused(table, "redo")


def test_redo_outlasts_a_refused_line_but_not_an_accepted_one(table):
    play(table, "undo", "undo")
    refused(table, "move nowhere")
    play(table, "# only a comment", "redo", "fame +1")
    refused(table, "redo")
    assert lines(table) == ["fame +1", "rep +1", "fame +1"]


def test_undo_reaches_lines_from_before_the_game_was_closed(table):
    table.close()
    with Table.open(table.path) as again:
        play(again, "undo", "undo")
    assert lines(history.read(table.path)) == ["fame +1"]


def test_a_line_of_several_parts_is_refused_whole_and_undone_whole(table):
    refused(table, "fame +1; move nowhere")
    play(table, "fame +1; rep +1", "undo")
    assert (hero(table)["fame"], hero(table)["reputation"]) == (1, 1)


def test_playing_an_undone_line_again_draws_the_same():
    table = new_game(f"{GAME} --draws app", "set space 1.e", "explore ne")
    first = table.pos.game
    play(table, "undo", "explore ne")
    assert table.pos.game == first


def test_an_amendment_shows_its_differences_before_anything_is_saved(table):
    before, game = table.path.read_bytes(), table.pos.game
    assert table.amendment("2 rep -2").changes == ["Tovak reputation: 1 → -2", "Tovak influence: 0 → -1"]
    assert "Tovak reputation: 1 → -2" in play(table, "amend? 2 rep -2")
    assert (table.path.read_bytes(), table.pos.game) == (before, game)


def test_an_amendment_replays_the_later_lines_and_keeps_the_version_before(table):
    times = [entry.time for entry in table.entries]
    said = play(table, "amend 1 fame +2")
    assert "Tovak fame: 1 → 2" in said
    assert "2 later entries" in said
    assert "game.toml.backup-1" in said
    assert [entry.time for entry in history.read(table.path).entries] == times
    play(table, "amend 2 delete")
    assert lines(history.read(table.path)) == ["fame +2", "crystal red +1"]
    with Table.open(table.path.with_name("game.toml.backup-1")) as backup:
        assert lines(backup) == ["fame +1", "rep +1", "crystal red +1"]
        play(backup, "fame +1")
    assert lines(history.read(table.path.with_name("game.toml.backup-2")))[:2] == ["fame +2", "rep +1"]


def test_a_misnamed_token_is_mended_with_all_its_consequences():
    table = new_game(GAME, "move ne; move nw", "challenge 1.nw !", "draw prowlers", "won", "crystal red +1")
    assert "Tovak fame: 2 → 4" in play(table, "amend 3 draw ironclads")


@pytest.mark.parametrize(
    ("amendment", "change"),
    [("wound peasants", "peasants (spent) → peasants (wounded)"), ("set draws tokens app; spend peasants", "details")],
)
def test_no_difference_passes_for_none(amendment, change):
    table = new_game(GAME, "set unit peasants", "spend peasants")
    assert any(change in line for line in table.amendment(f"2 {amendment}").changes)
    assert table.amendment("2 spend peas").changes == []


def test_an_amendment_that_a_later_line_contradicts_changes_nothing(table):
    play(table, "set unit peasants", "wound peasants")
    before = table.path.read_bytes()
    assert "Entry 5, `wound peasants`, would be refused" in refused(table, "amend 4 set unit foresters")
    assert table.path.read_bytes() == before
    assert not list(table.path.parent.glob("*.backup-*"))


@pytest.mark.parametrize("line", ["amend", "amend 0 end", "amend 4 end", "amend x end", "amend 1", "amend 1 undo"])
def test_a_malformed_amendment_is_refused(table, line):
    refused(table, line)


def test_later_lines_keep_what_the_app_drew_for_them():
    """The amended entry draws a green token of its own, so the seed alone would give the later one another."""
    table = new_game(f"{GAME} --draws app", "note nothing yet", "set space 1.e", "explore 4 ne")
    drawn = space(table, "4.w")["enemies"]
    early = "set space 2.ne; explore 5 e"
    play(table, f"amend 1 {early}")
    assert space(table, "4.w")["enemies"] == drawn
    assert space(new_game(f"{GAME} --draws app", *lines(table)), "4.w")["enemies"] != drawn


def test_a_rehearsal_saves_nothing_until_it_is_kept(table):
    before, trial = table.path.read_bytes(), table.rehearsal()
    assert "nothing to undo" in refused(trial, "undo")
    play(trial, "fame +9", "undo", "fame +1", "wounds +1")
    refused(trial, "amend 1 fame +5")
    refused(trial, f"save {table.path}.other")
    assert (table.path.read_bytes(), hero(table)["fame"]) == (before, 1)
    table.keep(trial)
    assert history.read(table.path).pos.game.tracks == trial.pos.game.tracks
    assert lines(table)[3:] == ["fame +1", "wounds +1"]


def test_a_rehearsal_gives_no_draw_away_and_is_kept_up_to_the_first_that_differs():
    differing = 0
    for seed in range(8):
        table = new_game(f"{CONQUEST} --tiles 3,6 --draws app --seed {seed}", "move ne ne")
        real = new_game(f"{CONQUEST} --tiles 3,6 --draws app --seed {seed}", "move ne ne", "enter")
        trial = table.rehearsal()
        play(trial, "enter", "won")
        table.keep(trial)
        if real.entries[-1].draws != trial.entries[-2].draws:
            differing += 1
            assert table.pos.game == real.pos.game
        else:
            assert space(table, "6.w")["shields"] == ["tovak"]
    assert differing


def test_a_game_in_memory_can_be_given_a_file(tmp_path):
    with new_game(GAME, "fame +1", f'save "{tmp_path / "a b.toml"}"', "fame +2"):
        assert lines(history.read(tmp_path / "a b.toml")) == ["fame +1", "fame +2"]


def test_undo_stops_before_a_position_that_an_edit_made_impossible(table):
    play(table, "set space 1.e", "set space 1.w")
    table.close()
    table.path.write_bytes(table.path.read_bytes().replace(b'to = "1.e"', b'to = "moon"'))
    with Table.open(table.path) as edited:
        assert "after entry 4, Tovak stands on moon" in refused(edited, "undo")
        play(edited, "amend 4 set space 1.e", "undo")


def test_a_rule_is_looked_up_without_changing_the_game():
    table = new_game(CONQUEST)
    assert play(table, "rule summon").startswith("Summon")
    assert len(table.entries) == 1


def test_a_card_reveals_a_garrison():
    table = new_game(f"{CONQUEST} --tiles 10,9", "reveal 9.e", "draw golems")
    assert table.pos.game.at("enemies.9.e") == ("golems",)
    assert "Nothing lies face down" in refused(table, "reveal 9.e")


def test_a_misnamed_enemy_can_be_renamed_through_its_combat():
    table = new_game(GAME, "move ne ne", "challenge 2.nw", "draw prowlers", "block prowlers", "attack prowlers")
    assert "would be refused" in refused(table, "amend 3 draw wolf")
    amendment = table.amendment("3 draw wolf", renaming=True)
    assert amendment.renamed == ["block wolf-riders", "attack wolf-riders"]
    assert "Tovak fame: 2 → 3" in amendment.changes


def test_undo_takes_back_notes_on_past_turns_before_any_step(tmp_path):
    with new_game(f"{CONQUEST} --tiles 1,2", "skip", "move ne", "end", path=tmp_path / "game.toml") as table:

        def lines():
            assert history.read(table.path).entries == table.entries
            return [entry.line for entry in table.entries[2:]]

        play(table, "insert 3 note one", "insert 2 note two")
        assert play(table, "undo") == "Undone: note two" and lines() == ["move ne", "note one", "end"]
        play(table, "undo")
        assert lines() == ["move ne", "end"]
        play(table, "redo")
        assert lines() == ["move ne", "note one", "end"] and table.pos.active == "arythea"
        play(table, "insert 2 note three", "fame +1", "undo", "undo")
        assert lines() == ["note three", "move ne", "note one"] and table.pos.active == "tovak"


def test_words_after_the_end_leave_the_games_date():
    table = Table(history.read(WHOLE_GAME))
    ended = table.entries[-1].time
    play(table, "conclusion A fine game.", "note Really.")
    assert table.entries[-1].time == ended
