"""Paying for a play, the rules around it, and cards of one's own. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows
from tests.rules.positions import game, unit
from tests.support import CONQUEST, fight, hero, new_game, play, refused
from tracker.catalog.checking import DataError
from tracker.saves import own_cards

ROWS = rows("""
march strong | plains | @ with green crystal; @ with green crystal | move 8, green crystal -1
march strong | plains | !@ with red crystal; !@ with gold crystal; !play march with green crystal |
march strong | plains: set source green, green | !@ with gold die; @ with green die; !@ with green die | move 4
march strong | plains: set source gold, black | !@ with black die; @ with gold die | move 4
march strong | night: set source gold, black | !@ with black die; !@ with gold die |
march strong | plains: set source green, gold, green | play mana draw; @ with green die; @ with gold die; !mana green | move 8
stamina strong | plains: play concentration as blue | @ with blue token | move 4, blue token -1
meditation | plains | !play trance; !play trance with green crystal, black die |
meditation | night | !play trance with green crystal, gold die; play trance with green crystal, black die | next draw 2, green crystal -1
polarization | plains | @; play march strong with black die | move 4
polarization | night | @; !play march strong with gold die; play trance with green token, gold die | next draw 2
double-time | plains: end | !tovak: @; !tovak: use double time |
prayer-of-weather | plains | @; end; play path finding strong | turn arythea, move 4, plains costs 3, wasteland costs 3, desert costs 3, swamp costs 3
path-finding strong | plains | @; play mountain lore strong | move 9, hills costs 2, forest costs 2, wasteland costs 2, desert costs 2, swamp costs 2, mountain costs 2
rage | vs prowlers diggers | @ as block on diggers; !block prowlers with 2; block diggers with 1 |
rage | vs swordsmen: block swordsmen | attack swordsmen with concentration strong + $ | fame 4
promise | vs prowlers | block prowlers with diplomacy + $ |
march | plains | play concentration strong + march + stamina | move 8
stout-resolve strong | vs guardsmen | @ as block on wound, march | block 7
space-bending strong | plains | @; end; !@; !play space bending |
""")  # noqa: E501
OWN = """
[advanced_actions.pilfer]
name = "Pilfer"
colors = ["white"]
basic = {{ text = "Mine.", options = ["{}"] }}
strong = {{ text = "Mine.", options = ["move 1"] }}
"""


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_paying_and_timing(row):
    check(row)


def test_a_tactic_is_played_as_it_is_picked_and_the_picking_goes_on():
    table = new_game(f"{CONQUEST} --tiles 1,2", "arythea: hold rage", "tactic great start", "play great start")
    play(table, "tactic rethink")
    assert (hero(table, "arythea")["hand"], table.pos.hero("tovak").tactic) == (["rage", None, None], "rethink")


def test_buying_after_learning_says_how_it_is_done():
    table = game("set space 1.e; set offer actions ice bolt; interact 4", "play learning")
    assert "`play learning on ice-bolt`" in refused(table, "buy ice bolt")
    play(table, "play learning on ice-bolt")
    assert hero(table)["cards"] == ["ice-bolt"]


def test_a_unit_is_disbanded_only_to_make_room():
    table = game("command +1; set unit peasants")
    assert "token is free" in refused(table, "disband peasants")
    play(table, "command -1; disband peasants")
    assert hero(table)["units"] == []


@pytest.mark.parametrize("line", ["heal 2 free", "play tranquility strong as heal", "spend herbalists; heal 2"])
def test_healing_of_ones_own_costs_no_influence(line):
    table = game("set space 1.e; set unit herbalists; wounds +3; interact 0", line)
    assert hero(table)["wounds"] == 1
    refused(table, "heal 1")


def test_spending_herbalists_leaves_the_healing_to_the_next_line():
    assert hero(game("set unit herbalists; wounds +3", "spend herbalists; heal 1"))["wounds"] == 2


def test_the_wound_of_utem_swordsmen_counts_once():
    table = game("set unit utem-swordsmen; set enemy 1.nw prowlers; set space 1.c; challenge 1.nw; block prowlers")
    play(table, "attack prowlers with utem-swordsmen as 6; wound utem-swordsmen")
    assert unit(table).wounds == 1


def test_a_feint_draws_the_defend_bonus_away():
    table = fight("elven-protectors prowlers")
    refused(table, "shoot elven-protectors with 4")
    play(table, "feint prowlers with 1", "shoot elven-protectors with 4")
    refused(table, "shoot prowlers with 4")
    play(table, "shoot prowlers with 5")


def test_an_own_card_of_known_effects_plays(tmp_path):
    (path := tmp_path / "mine.toml").write_text(OWN.format("crystal white + fame 2 if day + reputation -1"))
    table = game("gain pilfer", "play pilfer", options=f"{CONQUEST} --data '{path}'")
    assert (hero(table)["crystals"]["white"], hero(table)["fame"], hero(table)["reputation"]) == (1, 2, -1)


@pytest.mark.parametrize(("option", "named"), [("teleport 3", "teleport"), ("fame 1 if raining", "raining")])
def test_an_unknown_effect_is_refused_by_name(tmp_path, option, named):
    (path := tmp_path / "mine.toml").write_text(OWN.format(option))
    with pytest.raises(DataError, match=f"{named}.* is not a"):
        own_cards.catalog_with([path])


def test_few_components_are_followed_only_in_part():
    partial = {key for key, card in CATALOG.cards.items() if card.basic.partial or card.strong.partial}
    partial |= {key for key, one in (CATALOG.units | CATALOG.skills | CATALOG.tactics).items() if one.partial}
    assert partial == {"mysterious-box", "puppet-master", "master-of-chaos", "mana-suppression"}
