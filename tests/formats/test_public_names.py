"""What a release offered to Python code is still there, and takes the same arguments."""

import json
from pathlib import Path

import pytest

from tests.formats.surface import PACKAGES, surface
from tracker.catalog import load
from tracker.rules import decide
from tracker.rules.setup import choose
from tracker.table import Table

HERE = Path(__file__).parent


@pytest.mark.parametrize("fixture", sorted(HERE.glob("*/public-names.json")), ids=lambda path: path.parent.name)
def test_every_released_name_keeps_its_path_and_arguments(fixture):
    now = surface()
    for name, released in json.loads(fixture.read_text("utf-8")).items():
        assert name in now
        if released is not None:
            assert now[name][: len(released)] == released, name
            assert not any(required for *_, required in now[name][len(released) :]), name


def test_the_manual_lists_them():
    page = (HERE.parent.parent / "docs" / "python.md").read_text("utf-8")
    names = [name for name in surface() if name.rpartition(".")[0] in (*PACKAGES, "tracker.table.Table")]
    assert [name for name in names if f"`{name.rpartition('.')[2]}`" not in page] == []


def test_a_game_is_played_through_public_names_alone():
    table = Table.create(None, load(), choose(load(), scenario="solo-conquest", heroes=["tovak"], draws="app"))
    assert decide(table.pos, "fame +2").after.hero("tovak").fame == 2
    assert table.pos.hero("tovak").fame == 0
    assert table.submit("fame +3").ok
    assert table.pos.hero("tovak").fame == 3
