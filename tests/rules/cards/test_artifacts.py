"""Both halves of every artifact. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
banner-of-glory | forest: set units peasants; set enemy 1.nw prowlers | @; challenge 1.nw; !block prowlers with peasants; block prowlers with peasants + 1; won | fame 3, reputation 1, spent peasants 1
banner-of-glory strong | vs prowlers --unit peasants | @; play peasants as block; damage prowlers to peasants | fame 1, spent peasants 1, wounded peasants 1
banner-of-glory strong | vs prowlers --unit scouts | @; play scouts | fame 1, spent scouts 1, siege attack 2
banner-of-fear | forest: set units peasants; set enemy 1.nw prowlers; play $; challenge 1.nw | @ | fame 1, spent peasants 1, prowlers attack -4
banner-of-fear | forest: set units peasants; set enemy 1.nw orc-summoners; play $; challenge 1.nw | @; done | fame 1, spent peasants 1
banner-of-fear strong | vs prowlers diggers golems monks | @ on prowlers, diggers, golems | prowlers attack -4, diggers attack -3, golems attack -2
banner-of-protection | forest: set units peasants; set enemy 1.nw corrupted-priests; play $; challenge 1.nw | damage corrupted to peasants |
banner-of-protection strong | forest: wounds +1; set enemy 1.nw cursed-hags; challenge 1.nw | @; done; end | turn arythea
banner-of-courage | plains: set units peasants; play $; spend peasants | @; spend peasants; !@ |
banner-of-courage strong | plains: set units peasants, altem-mages; spend peas; spend altem | @ | spent peasants -1, spent altem-mages -1
ruby-ring | plains | @ | fame 1, red crystal 1, red token 1
ruby-ring strong | vs prowlers | @; !play firestorm; play fireball with red token | fame 1, ranged fire attack 5
sapphire-ring | plains | @ | fame 1, blue crystal 1, blue token 1
sapphire-ring strong | vs prowlers | @; play snowstorm; play fireball | fame 1, ranged fire attack 5, ranged ice attack 5
diamond-ring | plains | @ | fame 1, white crystal 1, white token 1
diamond-ring strong | vs prowlers | @; play whirlwind | fame 1, prowlers attack -4
emerald-ring | plains | @ | fame 1, green crystal 1, green token 1
emerald-ring strong | plains | @; play meditation | fame 1, next draw 2
sword-of-justice | vs swordsmen: block swordsmen; hold $, march, rage | !attack swordsmen with $; !attack swordsmen with $ on march; attack swordsmen with $ on march, rage | fame 5, hand -3
sword-of-justice | vs swordsmen: block swordsmen | @ as discard 2 | attack 6
sword-of-justice strong | vs golems: block golems | @; play rage as attack | attack 4, golems resistances -1
sword-of-justice strong | vs golems: block golems | @; attack golems with 3 | fame 5
horn-of-wrath | vs guardsmen | @; draw black | siege attack 5, wounds 1
horn-of-wrath | vs guardsmen | @; draw gold | siege attack 5
horn-of-wrath strong | vs guardsmen | @ as 7; draw red; draw blue | siege attack 7, wounds 1
endless-bag-of-gold | plains | @ | influence 4, fame 2
endless-bag-of-gold strong | plains | @ | influence 9, fame 3
endless-gem-pouch | plains | @; draw red; draw black | red crystal 1, fame 1
endless-gem-pouch | plains | @; draw gold; take blue; draw blue | blue crystal 2
endless-gem-pouch strong | plains | @ | red token 1, blue token 1, green token 1, white token 1, gold token 1
endless-gem-pouch strong | night | @ | red token 1, blue token 1, green token 1, white token 1, black token 1
golden-grail | plains: wounds +1 | @ | wounds -1, fame 1, heal 1
golden-grail | plains: wounds +1; set units peasants; wound peasants | @ on peasants | wounds -1, wounded peasants -1, fame 2
golden-grail | plains | @; wounds +3; heal 1; heal 2 | fame 2
golden-grail | plains: set units guardian golems; wound guardian golems | @; heal guardian golems | wounded guardian-golems -1, fame 2
golden-grail | plains: set units altem guardians; wound altem guardians | @ on altem guardians; play tranquility strong as heal on altem guardians | wounded altem-guardians -1, fame 2
golden-grail | plains: wounds +1 | @; wounds +2; play tranquility strong as heal | wounds -1, fame 2, heal 1
golden-grail | glade: set enemy 1.nw prowlers | @; challenge 1.nw; done; heal 2 |
golden-grail strong | plains: hold $, wound, wound | @ | wounds -2, heal 4, hand -1
book-of-wisdom | offers | @ on rage, blood rage | own rage -1, own blood-rage 1
book-of-wisdom strong | offers | @ on rage, fireball | own rage -1, own fireball 1, red crystal 1
amulet-of-the-sun | plains | @ | gold token 1
amulet-of-the-sun | night | @; play march strong with gold token | move 4, forest costs 3
amulet-of-the-sun strong | night | @ | gold token 3, forest costs 3
amulet-of-darkness | plains | @ as black; play trance with green crystal, black token | desert costs 3, green crystal -1, next draw 2
amulet-of-darkness strong | plains | @ as red red blue | red token 2, blue token 1, desert costs 3
bow-of-starsdawn | vs swordsmen | @ as discard 3 | ranged attack 6
bow-of-starsdawn | vs prowlers swordsmen | shoot prowlers with $ as discard 2; block swordsmen; attack swordsmen | fame 7
bow-of-starsdawn strong | vs swordsmen | @; play swiftness strong | ranged attack 6
bow-of-starsdawn strong | vs guardsmen | @; play swiftness strong | siege attack 3
bow-of-starsdawn strong | vs swordsmen | @; play crushing bolt strong | ranged attack 6
banner-of-command | village: command -4 | @; recruit peasants with banner of command | own peasants 1
banner-of-command strong | offers | @ on peasants | fame 2, own peasants 1
banner-of-fortitude | forest: set units peasants; set enemy 1.nw cursed-hags; play $; challenge 1.nw | damage cursed to peasants |
banner-of-fortitude strong | plains: set units peasants, catapults; wound peas; wound cata | @ | wounded peasants -1, wounded catapults -1
soul-harvester | vs prowlers: block prowlers | @ | attack 3
soul-harvester | vs prowlers diggers: block prowlers; block diggers | attack all with $ + 3 | fame 4, white crystal 1
soul-harvester strong | vs prowlers: block prowlers | @ | attack 8
soul-harvester strong | vs prowlers fire-mages: block prowlers; block fire | attack all with $; take red | fame 7, white crystal 1, red crystal 1
shield-of-the-fallen-kings | vs prowlers | @ as 6 | block 6
shield-of-the-fallen-kings | vs swordsmen prowlers | block prowlers with $ as 4; @ | block 4
shield-of-the-fallen-kings strong | vs prowlers | @ as 8 | coldfire block 8
shield-of-the-fallen-kings strong | vs hydra | block hydra with $ as 4; block hydra/2 with $; @ | coldfire block 4
druidic-staff | plains | @ on promise, 1.w | at 1.w
druidic-staff | plains | @ as crystal red on stamina | red crystal 2
druidic-staff | plains: set units catapults; spend cata | @ on rage | spent catapults -1
druidic-staff | plains: wounds +4 | @ on march | wounds -3
druidic-staff strong | plains: wounds +4 | @ as heal fly on 1.w | wounds -3, at 1.w
druidic-staff strong | plains: set units catapults; spend cata | @ as ready blue | blue crystal 2, spent catapults -1
circlet-of-proficiency | offers | @; play dark paths; play dark paths; !play dark paths | move 2
circlet-of-proficiency | offers: wounds +4 | @ on potion making; !play potion making | wounds -2
circlet-of-proficiency strong | offers | @ on dark paths | own dark-paths 1
tome-of-all-spells | offers: set offer spells meditation, chill | @ on march, meditation | next draw 2
tome-of-all-spells strong | vs prowlers | @ on rage, fireball | siege fire attack 8, wounds 1
mysterious-box | plains | @ on ruby ring | fame 2, red crystal 1, red token 1
mysterious-box strong | plains | @ on endless bag of gold | fame 4, influence 9
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == {key + half for key in CATALOG.artifacts for half in ("", " strong")}
