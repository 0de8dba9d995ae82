"""A user's own cards: checked, used in a game, and carried in its save."""

import re
from pathlib import Path

import pytest

from tests.cli.commands import NEW, done, log, run, saved, shown
from tracker.saves import own_cards

DOCS = Path(__file__).parents[2] / "docs" / "data.md"
WHOLE_GAME = re.findall(r"```toml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[0]


@pytest.fixture
def cards(tmp_path):
    (path := tmp_path / "mine.toml").write_text(WHOLE_GAME, encoding="utf-8")
    return path


def test_the_example_in_the_docs_adds_and_replaces(cards):
    assert "a sound data file, with 2 enemies, 1 unit, 1 advanced action" in done("check", cards)
    assert "Bog Troll (armor 5, resists ice · attack 4, brutal · fame 4)" in done("fight", "bog", "--data", cards)
    assert "Prowlers (armor 4" in done("fight", "prowlers", "--data", cards)
    assert "Prowlers (armor 3" in done("fight", "prowlers")


def test_a_save_opens_and_plays_on_for_a_friend_who_lacks_the_cards(tmp_path, cards):
    own_cards.folder().mkdir(parents=True)
    mine = cards.rename(own_cards.folder() / "Mine.TOML")
    (own_cards.folder() / "._Mine.toml").write_bytes(b"\0\5\26\7")
    path = saved(tmp_path / "game.toml", "draw bog troll at 1.nw", "set unit ferrymen", "gain second wind")
    mine.unlink()
    assert "Bog Troll, Prowlers, Ferrymen, Second Wind" in " ".join(done("pack", path).split())
    log(path, "set space 1.c", "challenge 1.nw", "won")
    tovak = shown(path)["heroes"]["tovak"]
    assert (tovak["fame"], tovak["units"], tovak["cards"]) == (4, ["ferrymen"], ["second-wind"])


def test_a_game_under_way_ignores_cards_added_later(tmp_path, cards):
    path = saved(tmp_path / "game.toml", "draw prowlers at 1.nw", "set space 1.c")
    own_cards.folder().mkdir(parents=True)
    cards.rename(own_cards.folder() / "mine.toml")
    assert "Prowlers (armor 3" in log(path, "challenge 1.nw")


def test_a_later_file_wins(tmp_path, cards):
    (later := tmp_path / "later.toml").write_text(WHOLE_GAME.replace("Bog Troll", "Fen Troll"), encoding="utf-8")
    assert own_cards.catalog_with([cards, later]).enemies["bog-troll"].name == "Fen Troll"


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("armor = 5", 'armor = "five"', "entry bog-troll: key armor"),
        ("armor = 5", "armour = 5", "key armour is not a known key"),
        ('["brutal"]', '["rude"]', "entry bog-troll: key abilities"),
        ('name = "Ferrymen"', "", "entry ferrymen: key name is missing"),
        ('"heal 1"', '"dance 1"', "entry second-wind: key basic.options"),
        ('"Bog Troll"', '"Bog\\u001b"', "entry bog-troll: key name"),
        ("[units.ferrymen]", '[units."Ferry Men"]', "entry ferry men: an id"),
        ('"Bog Troll"', "“Bog Troll”", "line 2: Invalid value. That line holds a curly quotation mark"),
    ],
)
def test_an_error_is_named_by_file_entry_and_key(tmp_path, cards, old, new, where):
    cards.write_text(WHOLE_GAME.replace(old, new), encoding="utf-8")
    for command in (["check", cards], ["new", tmp_path / "game.toml", *NEW.split(), "--data", cards]):
        message = run(*command).refusal
        assert "mine.toml" in message
        assert where in message
    assert not (tmp_path / "game.toml").exists()


def test_what_cannot_be_replaced_is_refused(cards):
    cards.write_text('[terrain.plains]\nname = "Plains"\nday = 1\nnight = 1\n')
    assert "terrain cannot be replaced" in run("fight", "prowlers", "--data", cards).refusal
