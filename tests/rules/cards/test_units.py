"""Every ability of every unit. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
peasants = attack 2, block 2, influence 2, move 2
herbalists | plains: wounds +3 | @ with green crystal | wounds -2, green crystal -1
herbalists | plains: set unit illusionists; spend illus | @ as ready | spent illusionists -1
herbalists | plains | @ as token | green token 1
foresters | plains | @ | move 2, forest costs 2, hills costs 2, swamp costs 4
foresters | vs prowlers | @ | block 3
utem-crossbowmen = attack 3, block 3, ranged attack 2
utem-guardsmen = attack 2, block 4
utem-guardsmen | vs werewolf | @ as block | block 8
utem-swordsmen | vs guardsmen | @ as block | block 3
utem-swordsmen | vs guardsmen | @ as block 6 | block 6, wounded utem-swordsmen 1
utem-swordsmen | vs guardsmen: block guardsmen | @ as attack | attack 3
utem-swordsmen | vs guardsmen: block guardsmen | @ as attack 6 | attack 6, wounded utem-swordsmen 1
guardian-golems = attack 2, block 2, fire block 4 for red, ice block 4 for blue
illusionists | plains | @ as influence | influence 4
illusionists | plains | @ as crystal | white crystal 1
illusionists | vs prowlers diggers | !@ on diggers; @ on prowlers with white crystal | prowlers attack -4, white crystal -1
red-cape-monks = attack 3, block 3, fire attack 4 for red, fire block 4 for red
northern-monks = attack 3, block 3, ice attack 4 for blue, ice block 4 for blue
savage-monks = attack 3, block 3, siege attack 4 for green
scouts | vs prowlers | @ | siege attack 1
scouts | plains | @ as move | move 2
scouts | forest: set enemy 1.nw prowlers | @ as peek on 1.nw; challenge 1.nw; won | fame 3, reputation 1
thugs | vs guardsmen | @ as block | block 3
thugs | vs guardsmen: block guardsmen | @ as attack | attack 3, reputation -1
thugs | plains | @ | influence 4, reputation -1
shocktroops | vs prowlers --unit scouts | @ as ranged; play scouts | ranged attack 1, siege attack 2, spent scouts 1
shocktroops | vs prowlers | @ as armor | prowlers armor -1, prowlers attack -1
shocktroops | vs sorcerers | @ as 3; done | wounded shocktroops 2
magic-familiars | vs guardsmen | @ as block | block 4
magic-familiars | vs guardsmen | @ as blue | block 7
magic-familiars | vs guardsmen: block guardsmen | @ as attack | attack 3
magic-familiars | vs guardsmen: block guardsmen | @ as red | attack 5
magic-familiars | plains | @ as move | move 3
magic-familiars | plains | @ as influence | influence 3
magic-familiars | plains | @ as white move; ready $; !@ as green; @ as white influence | move 5, influence 5
magic-familiars | plains: wounds +4 | @ as heal | wounds -2
magic-familiars | plains: wounds +4 | @ as green | wounds -3
fire-golems = attack 3, block 3, ranged fire attack 4 for red
ice-golems = attack 3, block 3, ice attack 6 for blue
fire-mages | vs prowlers | @ as ranged | ranged fire attack 3
fire-mages | vs prowlers | @ as block with red crystal | fire block 6, red crystal -1
fire-mages | vs prowlers: block prowlers | @ as attack 6 with red crystal | fire attack 6, red crystal -1
fire-mages | plains | @ | red token 1, red crystal 1
ice-mages | vs prowlers | @ as block | ice block 4
ice-mages | vs prowlers: block prowlers | @ as ice attack 4 | ice attack 4
ice-mages | vs prowlers | @ with blue crystal | siege ice attack 4, blue crystal -1
ice-mages | plains | @ | blue token 1, blue crystal 1
amotep-gunners = attack 5, block 5, ranged fire attack 6 for red
amotep-freezers | vs guardsmen | @ as block | block 5
amotep-freezers | vs guardsmen: block guardsmen | @ as attack 5 | attack 5
amotep-freezers | vs guardsmen ice-mages | !@ on ice-mages; @ on guardsmen with blue crystal | guardsmen attack -3, guardsmen armor -3, blue crystal -1
catapults = siege attack 3, siege fire attack 5 for red, siege ice attack 5 for blue
altem-mages | plains | @ as red black | red token 1, black token 1
altem-mages | vs prowlers | @ as block | coldfire block 5
altem-mages | vs prowlers | @ as block with red crystal | coldfire block 7, red crystal -1
altem-mages | vs prowlers | @ as block with red crystal, blue crystal | coldfire block 9, red crystal -1, blue crystal -1
altem-mages | vs prowlers: block prowlers | @ as attack 5 | coldfire attack 5
altem-mages | vs prowlers: block prowlers | @ as attack with blue crystal | coldfire attack 7, blue crystal -1
altem-mages | vs prowlers: block prowlers | @ as attack 9 | coldfire attack 9
altem-mages | vs diggers --night | @ as siege; play rage strong | siege attack 4
altem-mages | vs golems --night | @ as black coldfire; play swiftness strong | ranged coldfire attack 3
altem-guardians | vs guardsmen: block guardsmen | @ as attack | attack 5
altem-guardians | vs werewolf | @ as block | block 16
altem-guardians | vs guardsmen --unit peasants | @ with green crystal; damage guardsmen to peasants | green crystal -1
heroes-white = attack 5, block 5, influence 5, ranged attack 7 for white
heroes-white | village | @ | influence 5, reputation 1
heroes-green | vs guardsmen | @ as block | block 5
heroes-green | vs guardsmen: block guardsmen | @ as attack | attack 5
heroes-green | village | @ as influence | influence 5, reputation 1
heroes-green | plains: wounds +5 | @ with green crystal | wounds -4, green crystal -1
heroes-blue = attack 5, block 5, influence 5, coldfire block 8 for blue
heroes-blue | village | @ | influence 5, reputation 1
heroes-red = attack 5, block 5, influence 5, coldfire attack 6 for red
heroes-red | village | @ | influence 5, reputation 1
sorcerers | vs prowlers | @ | ranged attack 3
sorcerers | vs diggers --at keep | @ with white crystal | ranged attack 3, diggers fortified -2, white crystal -1
sorcerers | vs golems | @ with green crystal | ranged attack 3, golems resistances -1, green crystal -1
delphana-masters | vs altem-guardsmen | !@ as blue; @ as white; @ as green; !@ as green; @ as blue | altem-guardsmen fortified -1, altem-guardsmen resistances -3, altem-guardsmen armor -5, altem-guardsmen attack -5
delphana-masters | vs guardsmen prowlers | @ as red on guardsmen; block prowlers; block guardsmen | fame 3
delphana-masters | vs guardsmen | @ as green; wound delphana; !@ as blue | guardsmen armor -5, wounded delphana-masters 1
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == set(CATALOG.units)
