"""The few words of effect beside each component."""

import re

import pytest

from tracker.catalog import Catalog, DataError, load
from tracker.catalog.gists import read_gists
from tracker.storage import data_folder, read_toml

FILE = data_folder() / "gists.toml"
KINDS = {
    "advanced_actions": "card",
    "spells": "card",
    "artifacts": "card",
    "units": "unit",
    "skills": "skill",
    "tactics": "tactic",
}
NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
CARD = {"name": "Zap", "colors": ["red"], "basic": {"text": "Heal 1."}, "strong": {"text": "Heal 2,\nMove 3."}}
UNIT = {"name": "Ferrymen", "tier": "regular", "level": 1, "cost": 4, "armor": 3, "recruit_at": ["village"]}


def numbers_in(table):
    """The numbers in a component's text and options, whether in figures or in words."""
    parts = [table["basic"], table["strong"]] if "basic" in table else [table]
    said = " ".join(words for part in parts for words in [part["text"], *part.get("options", ())])
    return {NUMBER_WORDS.get(word, word) for word in re.findall(r"\d+|[a-z]+", said.lower())}


@pytest.mark.parametrize(("section", "kind"), KINDS.items())
def test_every_shipped_component_and_nothing_else_has_a_gist_that_fits(section, kind):
    gists = read_toml(FILE)[section]
    assert gists.keys() == getattr(load(), section).keys()
    for key, gist in gists.items():
        assert load().gist(kind, key) == gist
        assert 0 < len(gist) <= (22 if kind == "unit" else 34), key


@pytest.mark.parametrize("section", KINDS)
def test_every_number_in_a_gist_is_on_the_component(section):
    tables = read_toml(data_folder() / f"{section}.toml")
    for key, gist in read_toml(FILE)[section].items():
        assert set(re.findall(r"\d+", gist)) <= numbers_in(tables[key]), key


def test_a_basic_action_gives_its_text():
    march = load().cards["march"]
    assert load().gist("card", "march") == f"{march.basic.text} / {march.strong.text}"


@pytest.mark.parametrize(
    ("section", "key"), [("spells", "zap"), ("spells", "fireball"), ("artifacts", "fireball"), ("spells", "fire-bolt")]
)
def test_an_own_card_gives_both_halves_of_its_text_on_one_line(section, key):
    catalog = Catalog({section: {key: CARD}})
    assert catalog.gist("card", key) == "Heal 1. / Heal 2, Move 3."
    assert catalog.gist("card", "snowstorm") == "Ranged Ice 5 / Siege Ice 8"


def test_an_own_unit_or_skill_gives_its_text():
    skill = {"name": "Flight", "hero": "goldyx", "use": "turn", "text": "Move 9."}
    catalog = Catalog({"units": {"peasants": UNIT | {"text": "Row across."}}, "skills": {"flight": skill}})
    assert (catalog.gist("unit", "peasants"), catalog.gist("skill", "flight")) == ("Row across.", "Move 9.")


def test_an_own_unit_without_text_gives_its_options():
    catalog = Catalog({"units": {"ferrymen": UNIT | {"options": ["move 3", "block 2"]}}})
    assert catalog.gist("unit", "ferrymen") == "move 3, block 2"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Attack 2 or Block 4", "x" * 23, "key units.utem-guardsmen should have at most 22 characters"),
        ("Reserve a Source die", "x" * 35, "key tactics.mana-steal should have at most 34 characters"),
        ("Reserve a Source die", r"a\nb", "key tactics.mana-steal holds a control character"),
        ("[tactics]", "[tactic]", "key tactic is not a known key"),
    ],
)
def test_a_fault_is_named_by_its_key(tmp_path, old, new, fault):
    path = tmp_path / "gists.toml"
    path.write_text(FILE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(DataError, match=fault):
        read_gists(path)
