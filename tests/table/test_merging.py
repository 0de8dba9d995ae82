import random
from dataclasses import replace
from datetime import timedelta
from itertools import islice

import pytest

from tests.support import CONQUEST, components, hero, new_game, play, random_lines
from tracker.rules import Refusal, audit
from tracker.table import Table, steps
from tracker.table.merging import Clash, Doubt, merge

TWO = f"{CONQUEST} --tiles 1,2"


def copy_of(table, *lines):
    """A copy in which these lines are played, an hour later."""
    copy = Table(replace(table.history, entries=list(table.entries)))
    start = len(copy.entries)
    play(copy, *lines)
    copy.entries[start:] = [replace(one, time=one.time + timedelta(hours=1)) for one in copy.entries[start:]]
    return copy


def lines_of(story):
    return [entry.line for entry in story.entries[1:]]


def parted(ours, theirs, options=TWO, start=("skip",)):
    first = new_game(options, *start)
    second = copy_of(first, *theirs)
    play(first, *ours)
    return first, second


def merged(*arguments, **options):
    first, second = parted(*arguments, **options)
    return merge(first.history, second.history)


@pytest.mark.parametrize("ours,theirs", [([], ["move ne", "end"]), (["move ne", "end"], ["move ne"])])
def test_the_longer_copy_is_taken_where_it_only_continues_the_other(ours, theirs):
    assert lines_of(merged(ours, theirs).outcome) == ["skip", "move ne", "end"]


def test_the_second_copys_later_lines_follow_the_firsts():
    found = merged(["fame +1", "move ne"], ["fame +2", "arythea: crystal red +1"])
    assert (found.parts_after, found.ours, found.theirs, found.doubts) == (1, (2, 3), (2, 3), ())
    joined = Table(found.outcome)
    assert lines_of(joined.history) == ["skip", "fame +1", "move ne", "fame +2", "arythea: crystal red +1"]
    assert hero(joined)["fame"] == 3 and hero(joined, "arythea")["crystals"]["red"] == 1


@pytest.mark.parametrize(
    "ours,theirs,why",
    [
        (["rest"], ["note mine", "move ne"], "rest"),
        (["end"], ["note mine", "fame +1"], "played in Tovak's turn, and would now fall in Arythea's"),
        (["end", "end"], ["note mine", "move ne"], "played in Tovak's turn, which is now over"),
        (["end"], ["note mine", "tovak: fame +1"], "would now fall in Arythea's"),
    ],
)
def test_a_line_that_is_refused_or_falls_in_another_turn_is_named(ours, theirs, why):
    clash = merged(ours, theirs, start=("skip", "crystal red +1")).outcome
    assert (clash.number, clash.line) == (4, theirs[1]) and why in clash.why


def test_an_answer_that_would_be_another_heros_is_named():
    clash = merged(["tactic 1"], ["tactic 2"], start=()).outcome
    assert (clash.line, clash.why) == ("tactic 2", "It was Arythea's step, and would now be Tovak's.")


def test_passing_over_the_tactics_starts_no_other_turn():
    assert lines_of(merged(["move ne"], ["fame +1"], start=()).outcome) == ["move ne", "fame +1"]


def test_notes_on_old_turns_keep_their_places_and_part_nothing():
    first = new_game(TWO, "skip", "move ne", "end", "move nw")
    second = copy_of(first, "insert 3 note theirs", "insert 2 note both", "end")
    play(first, "insert 4 note ours", "insert 2 note both")
    assert lines_of(merge(first.history, second.history).outcome) == [
        *("skip", "note both", "move ne", "note theirs", "end", "note ours", "move nw", "end")
    ]


def test_a_last_note_stays_in_its_turn_when_the_other_copy_has_played_on():
    assert lines_of(merged(["end"], ["note mine"]).outcome) == ["skip", "note mine", "end"]


def test_merging_again_takes_only_what_the_friend_has_played_since():
    first, second = parted(["fame +1"], ["crystal red +1"])
    once = merge(first.history, second.history).outcome
    for pair in ((once, second.history), (second.history, once), (once, first.history)):
        assert lines_of(merge(*pair).outcome) == ["skip", "fame +1", "crystal red +1"]
    play(second, "crystal blue +1")
    assert lines_of(merge(once, second.history).outcome) == ["skip", "fame +1", "crystal red +1", "crystal blue +1"]


def test_a_step_that_an_amendment_replayed_is_pointed_out():
    first = new_game(TWO, "skip", "fame +1", "crystal red +1")
    second = copy_of(first, "amend 2 rep +1")
    assert [(one.kind, one.line) for one in merge(first.history, second.history).doubts] == [
        ("twice", "crystal red +1")
    ]


def test_other_games_are_refused_by_what_differs(tmp_path):
    game = new_game(TWO, "skip")
    with pytest.raises(Refusal, match="differ in their heroes and seed"):
        merge(game.history, new_game(f"{TWO} --seed 2 --heroes tovak,goldyx").history)
    with game.what_if(0, tmp_path / "if.toml") as other, pytest.raises(Refusal, match="what if"):
        merge(game.history, other.history)


ASIDES = ("tovak: crystal red +1", "arythea: crystal blue +1", "note a word", "arythea: rep +1", "tovak: wounds +1")


def wander(table, seed, count, asides=0.0):
    dice = random.Random(seed)
    for line in islice(random_lines(table, seed), count):
        table.submit(dice.choice(ASIDES) if dice.random() < asides else line)


def turn_of(story, number):
    before = story.position_at(number - 1)
    return before.round, before.active


@pytest.mark.parametrize("seed", range(12))
def test_random_copies_are_joined_whole_or_not_at_all(seed):
    dice = random.Random(seed)
    start = new_game(f"{CONQUEST} --draws app --seed {seed}", "skip")
    wander(start, seed, dice.randrange(40))
    joins = 0
    for attempt in range(8):
        first, second = copy_of(start), copy_of(start)
        wander(first, dice.random(), dice.randrange(4), asides=0.8)
        wander(second, dice.random(), dice.randrange(12), asides=attempt / 10)
        before = list(first.entries), list(second.entries), first.pos.game.copy(), second.pos.game.copy()
        found = merge(first.history, second.history)
        assert before == (first.entries, second.entries, first.pos.game, second.pos.game)
        assert merge(first.history, first.history).outcome.entries == first.entries
        assert merge(start.history, second.history).outcome.entries == second.entries
        assert merge(second.history, start.history).outcome.entries == second.entries
        if isinstance(found.outcome, Clash):
            assert found.ours and second.entries[found.outcome.number].line == found.outcome.line
            continue
        joins += 1
        joined = found.outcome
        played = [line for line in lines_of(joined) if line != "note a word"]
        theirs = [one for one in found.theirs if Doubt("idle", one, second.entries[one].line) not in found.doubts]
        later = [second.entries[number].line for number in theirs]
        assert played == [line for line in (*lines_of(first.history), *later) if line != "note a word"]
        notes = [lines_of(story).count("note a word") for story in (first.history, second.history, joined)]
        assert max(notes[:2]) <= notes[2] <= sum(notes[:2])
        again = new_game(f"{CONQUEST} --draws app --seed {seed}", *lines_of(joined))
        assert again.pos.game == joined.pos.game and not audit.fault(joined.pos)
        assert not components(joined.pos.game) - components(start.pos.game)
        for back, number in enumerate(reversed(theirs), 1):
            if not second.entries[number].is_a_note:
                now = len(joined.entries) - back
                assert turn_of(joined, now) == turn_of(second.history, number)
                assert steps.owner(joined, now) == steps.owner(second.history, number)
        assert lines_of(merge(joined, second.history).outcome) == lines_of(joined)
    assert joins
