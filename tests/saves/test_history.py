"""Reading a save: stepping through it, and naming what is wrong with a damaged one."""

from itertools import islice

import pytest

from tests.support import CONQUEST, new_game, play, random_lines
from tracker.game.state import Game
from tracker.saves import history
from tracker.storage import StorageError


@pytest.fixture
def path(tmp_path):
    with new_game(f"{CONQUEST} --tiles 1,2", "fame +1", "set space 1.e", "wounds +2", path=tmp_path / "game.toml"):
        return tmp_path / "game.toml"


def test_every_entry_shows_the_game_as_it_stood(tmp_path):
    with new_game("--scenario solo-conquest --heroes tovak --draws app", path=tmp_path / "game.toml") as table:
        stood = [table.pos.game]
        for line in islice(random_lines(table, 2), 40):
            play(table, line)
            stood.append(table.pos.game)
    story = history.read(table.path)
    assert story.entries == table.entries
    assert [pos.game for _, pos in story.walk()] == stood
    assert [story.position_at(number).game for number in range(41)] == stood


def test_a_save_is_its_events_so_lines_that_the_rules_now_refuse_still_open(path):
    game = history.read(path).pos.game
    path.write_bytes(path.read_bytes().replace(b'line = "fame +1"', b'line = "a word of another version"'))
    assert history.read(path).pos.game == game


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"full-conquest"', '"chess"', "the scenario chess is not known"),
        ('    "arythea",', '    "bob",', "the hero bob is not known"),
        ('    "arythea",', '    "tovak",', "each hero must appear once"),
        ("seed = 1", 'seed = "1"', "in its set-up, key seed"),
        ('line = "fame +1"', "line = 1", "in entry 1, a name in it is not text"),
        ('set = "hero.tovak.fame"', 'get = "hero.tovak.fame"', "in entry 1, it holds an unknown kind of event"),
        ('with = ["c1",', 'with = ["*gray",', "after entry 0, pile.core holds .gray"),
        ('to = "1.e"', 'to = "moon"', "after entry 2, Tovak stands on moon"),
        ('wounds", to = 2', 'wounds", to = 1000000000', "after entry 3, Tovak has an impossible number of wounds"),
        ("[summary]", "[definitions.enemies.x]\nname = 1\n[summary]", "in its definitions, entry x: key armor"),
    ],
)
def test_damage_is_named_with_its_entry(path, old, new, why):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(StorageError, match=rf"game\.toml is damaged: .*{why}"):
        history.read(path)


def test_each_undo_of_a_long_game_folds_only_a_few_entries(monkeypatch):
    table, applied, apply = new_game(CONQUEST, *["fame +1", "fame -1"] * 300), [], Game.apply
    events = sum(len(entry.events) for entry in table.entries)
    monkeypatch.setattr(Game, "apply", lambda game, event: applied.append(event) or apply(game, event))
    for left in reversed(range(600)):
        assert table.submit("undo").ok
        assert table.pos.hero("tovak").fame == left % 2
    assert len(applied) < 50 * events
