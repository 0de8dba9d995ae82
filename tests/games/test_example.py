"""The example that ships: a whole game, played by the rules with every card named, and the demo made from it."""

from itertools import pairwise

import pytest

from tests.support import play, seen
from tracker.cli import main
from tracker.game.events import Said
from tracker.guide import demo
from tracker.reports.campaign import example
from tracker.rules.state import traces
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hand import Hand
from tracker.rules.state.traces import Cards
from tracker.saves import history
from tracker.table import Table

VERBS_OF_PLAY = {
    *("tactic", "hold", "play", "discard", "take", "rest", "end", "note"),
    *("move", "explore", "challenge", "enter", "interact", "recruit", "disband"),
    *("shoot", "phase", "block", "damage", "attack"),
}


@pytest.fixture(scope="module")
def story():
    return history.read(example())


def steps(story):
    """Each entry of play, between the positions before and after it."""
    return [(before, entry, after) for (_, before), (entry, after) in pairwise(story.walk())]


def test_it_is_a_won_solo_conquest_with_nothing_overruled_or_corrected(story):
    assert (story.setup.scenario, story.pos.over, story.pos.final.winners) == ("solo-conquest", True, ("tovak",))
    assert not story.warnings
    assert {entry.line.split()[0] for entry in story.entries[1:]} <= {*VERBS_OF_PLAY, "introduction", "conclusion"}
    remarks = {event.remark for entry in story.entries for event in entry.events if isinstance(event, Said)}
    assert remarks == {"", "note", "introduction", "conclusion"}
    assert not [entry.line for entry in story.entries if entry.line.endswith("!")]


def test_every_round_is_played_in_order_with_a_tactic(story):
    rounds = [before.round for before, entry, _ in steps(story) if entry.line.startswith("tactic")]
    assert rounds == list(range(1, story.pos.round + 1))


def test_every_enemy_is_blocked_and_defeated_with_named_points(story):
    """With no points waiting, the rules would take the player's word."""
    verbs = ("shoot", "block", "attack")
    declared = [(before, entry) for before, entry, _ in steps(story) if entry.line.startswith(verbs)]
    assert declared
    assert [entry.line for before, entry in declared if not before.game.at(Cards.waiting)] == []


def test_every_combat_is_won_and_names_its_cards(story):
    ended = [after for before, _, after in steps(story) if in_combat(before) and not in_combat(after)]
    assert ended
    for pos in ended:
        assert not Combat(pos).living
        assert traces.cards_played(pos.game, "tovak")


def test_every_move_is_paid_from_a_named_hand(story):
    for before, entry, after in steps(story):
        assert after.turn.moved <= after.game.number(Cards.move), entry.line
        if entry.line.startswith("play"):
            hand = Hand(before.hero("tovak"))
            assert hand.tracked and not hand.unnamed, entry.line


def test_its_exported_lines_replay_it_without_a_warning(story, tmp_path, capsys):
    lines = tmp_path / "example.txt"
    assert main(["export", str(example()), str(lines)]) == 0
    assert capsys.readouterr().err == ""
    table = Table.create(None, story.book.catalog, story.setup)
    play(table, *lines.read_text("utf-8").splitlines())
    assert seen(table) == seen(story)


def test_the_demo_opens_with_a_full_hand_beside_the_first_city():
    pos = demo.table().pos
    tovak = pos.hero("tovak")
    assert not pos.turn_begun
    assert (len(Hand(tovak).held), Hand(tovak).unnamed) == (tovak.level_token.hand_limit, 0)
    assert "city" in [space.site for space in pos.space(tovak.space).around.values()]
    assert not any(map(pos.shields, pos.board.with_site("city")))


def test_redo_plays_the_demo_to_the_end_of_the_example(story):
    table = demo.table()
    play(table, *["redo"] * (len(story.entries) - len(table.entries)))
    assert table.pos.game == story.pos.game
