"""Saves of every released format, each beside the JSON view that it had when it was written. Never change them."""

import json
import shutil
from itertools import islice
from pathlib import Path

import pytest

from tests.support import WHOLE_GAME, play, random_lines, seen
from tracker.saves import history
from tracker.table import Table

SAVES = sorted(Path(__file__).parent.glob("*/*.toml"))


def as_far_as(found, recorded):
    """What was found, without the keys that later releases have added."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return {key: as_far_as(found.get(key), value) for key, value in recorded.items()}
    return found


@pytest.mark.parametrize("save", SAVES, ids=lambda save: f"{save.parent.name}-{save.stem}")
def test_an_old_save_opens_as_the_same_game_and_plays_on(save, tmp_path):
    recorded = json.loads(save.with_suffix(".json").read_text("utf-8"))
    with Table.open(Path(shutil.copy(save, tmp_path))) as table:
        assert not table.history.warnings
        assert as_far_as(seen(table), recorded) == recorded
        for line in islice(random_lines(table, 1), 40):
            play(table, line)
        assert history.read(table.path).pos.game == table.pos.game


def test_the_example_is_a_whole_solo_conquest_that_its_lines_replay():
    story = history.read(WHOLE_GAME)
    assert (story.setup.scenario, story.pos.over) == ("solo-conquest", True)
    table = Table.create(None, story.book.catalog, story.setup)
    play(table, *(entry.line for entry in story.entries[1:]))
    assert seen(table) == seen(story)
