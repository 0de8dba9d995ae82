import pytest

from tracker.catalog import Catalog, DataError, load, read_definitions
from tracker.catalog.checking import SECTIONS
from tracker.storage import data_folder

TROLL = '[enemies.bog-troll]\nname = "Bog Troll"\npile = "brown"\narmor = 5\nattacks = [{value = 4}]\nfame = 4\n'
CARD = """
[spells.zap]
name = "Zap"
colors = ["red"]
basic = {text = "a", options = ["attack 2"]}
strong = {text = "b"}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return read_definitions(tmp_path / "mine.toml")

    return read


@pytest.mark.parametrize("section", [*SECTIONS, "tracks"])
def test_every_shipped_file_passes_the_check(section):
    assert list(read_definitions(data_folder() / f"{section}.toml")) == [section]


def test_own_components_are_laid_over_the_shipped_ones(read):
    catalog = Catalog(read(TROLL + TROLL.replace("bog-troll", "prowlers") + CARD))
    assert (catalog.enemies["bog-troll"].armor, catalog.enemies["prowlers"].armor) == (5, 5)
    assert "zap" in catalog.cards
    assert load().enemies["prowlers"].armor == 3


def test_a_file_without_sections_is_known_by_its_keys(read):
    assert list(read(TROLL.replace("enemies.", ""))) == ["enemies"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TROLL.replace("armor = 5", ""), "entry bog-troll: key armor is missing"),
        (TROLL.replace("armor", "armour"), "key armour is not a known key"),
        (TROLL.replace("armor = 5", 'armor = "5"'), "key armor should be a valid integer"),
        (TROLL.replace("armor = 5", "armor = 0"), "key armor should be greater"),
        (TROLL.replace("brown", "pink"), "key pile should be"),
        (TROLL.replace("value = 4", ""), "key attacks.1 an attack has either a value or a summon"),
        (TROLL.replace("Bog Troll", "Bog\\u001b"), "control character"),
        (TROLL.replace("bog-troll", "Bog_Troll"), "small letters"),
        (CARD.replace("attack 2", "explode 2"), "'explode 2' is not an effect"),
        (CARD.replace('colors = ["red"]', ""), "key colors is missing"),
        ("enemies = 3", "must hold tables"),
        ("[monsters.a]\nb = 1", "monsters is not a kind of component"),
        ("", "is empty"),
    ],
)
def test_a_fault_is_named_with_its_file_entry_and_key(read, text, message):
    with pytest.raises(DataError) as caught:
        read(text)
    assert "mine.toml" in str(caught.value) and message in str(caught.value)


def test_the_board_cannot_be_replaced():
    with pytest.raises(DataError, match="tiles cannot be replaced"):
        Catalog({"tiles": {}})
