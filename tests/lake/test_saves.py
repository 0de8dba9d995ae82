"""Saving and resuming."""

import os
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.lake.odds import Team, event
from tracker import storage
from tracker.lake.saves import SavedGame, new_setup
from tracker.storage import OtherGameError, StorageError


def test_a_game_resumes_after_every_step(tmp_path):
    saved = SavedGame.start(replace(new_setup(["Zoë", "Bob [/] <b>"], 3), seed=5))
    for move in Team(saved.game, 0.1, random.Random(1)).moves():
        saved.play(**event(*move))
        resumed = SavedGame.open(Path(shutil.copy(saved.journal.path, tmp_path / "copy.toml")))
        resumed.journal.close()
        assert vars(resumed.game) == vars(saved.game)
    saved.journal.close()
    assert SavedGame.latest() == (None, [])
    assert list(storage.saves_folder().glob("*.toml")) == []


def test_the_first_format_always_opens(tmp_path):
    saved = SavedGame.open(Path(shutil.copy(Path(__file__).with_name("format-1.toml"), tmp_path)))
    saved.journal.close()
    assert (saved.game.result, saved.game.setup.players) == ("won", ["Ann", "Ben"])


def test_the_latest_unfinished_game_is_resumed():
    for age, name in enumerate(["Ann", "Ben", "Cleo"]):
        journal = SavedGame.start(new_setup([name, "Dan"], 1)).journal
        journal.close()
        os.utime(journal.path, (10**9 - age,) * 2)
    journal.path.with_name("broken.toml").write_text("???")
    saved, _ = SavedGame.latest()
    saved.journal.close()
    assert saved.game.player == "Ann"


def test_a_mage_knight_save_names_its_own_command(tmp_path):
    (tmp_path / "a.toml").write_text('format = 1\ngame = "mage-knight"\n')
    with pytest.raises(OtherGameError, match=r"is a Mage Knight game.*mktracker .*a\.toml"):
        SavedGame.open(tmp_path / "a.toml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("level = 1", "level = true", "level must be a number from 1 to 4"),
        ('"Ben",', "", "players must be 2 to 5 names"),
        ('"crab"', '"dragon"', "pads must be"),
        ('"x..."', '"x"', "strips must be"),
        ("[setup]", "[other]", "players must be"),
        ("{ up = ", "{ up = 99", "entry 1: that tile"),
        ("to = [0,", "to = [3,", "entry 2: that step"),
        ("{ up = ", "{ peep = ", "entry 1: it is no move"),
    ],
)
def test_a_save_that_breaks_the_rules_is_refused(tmp_path, old, new, message):
    text = Path(__file__).with_name("format-1.toml").read_text(encoding="utf-8")
    (tmp_path / "a.toml").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(StorageError, match=message):
        SavedGame.open(tmp_path / "a.toml")
    assert list(tmp_path.iterdir()) == [tmp_path / "a.toml"]
