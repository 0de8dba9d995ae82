"""A file has the lowest format that can hold it."""

import shutil
import tomllib
from pathlib import Path

import pytest

from tests.support import CONQUEST, new_game, play
from tracker.table import Table

FIRST = Path(__file__).parent.parent / "formats" / "1" / "conquest.toml"


def format_of(path):
    return tomllib.loads(path.read_text("utf-8"))["format"]


@pytest.mark.parametrize(
    ("line", "number"),
    [
        (
            "set unit peasants; set enemy 1.nw diggers; set space 1.c; challenge 1.nw; block diggers with peasants + 1",
            1,
        ),
        ("set skill dark fire magic; use dark fire magic", 1),
        ("play march", 2),
        ("hold rage", 2),
        ("set enemy 1.nw hydra; set space 1.c; challenge 1.nw; effect no-attack on hydra/2", 2),
    ],
)
def test_the_number_rises_with_the_first_line_that_needs_it(tmp_path, line, number):
    with new_game(f"{CONQUEST} --tiles 1,2 --sets all", "skip", path=tmp_path / "game.toml") as table:
        assert format_of(table.path) == 1
        play(table, line)
        assert format_of(table.path) == number


def test_a_file_of_the_first_format_is_raised_in_place_and_keeps_its_text(tmp_path):
    path = Path(shutil.copy(FIRST, tmp_path))
    with Table.open(path) as table:
        play(table, "hold ?")
    assert format_of(path) == 2
    entries = FIRST.read_text("utf-8").partition("[[entry]]")[2].rstrip()
    assert entries in path.read_text("utf-8")
    with Table.open(path) as table:
        assert not table.history.warnings


@pytest.mark.parametrize(("option", "number"), [("ranged attack 3 + pay red", 1), ("attack 1 per blocked", 2)])
def test_own_cards_raise_it_only_with_new_words(tmp_path, option, number):
    (own := tmp_path / "own.toml").write_text(
        f'[skills.mine]\nname = "Mine"\nhero = "tovak"\nuse = "turn"\ntext = ""\noptions = ["{option}"]'
    )
    new_game(f'{CONQUEST} --data "{own.as_posix()}"', path=tmp_path / "game.toml").close()
    assert format_of(tmp_path / "game.toml") == number
