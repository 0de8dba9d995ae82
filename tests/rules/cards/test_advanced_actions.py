"""Both halves of every advanced action. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
fire-bolt | plains | @ | red crystal 1
fire-bolt strong = ranged fire attack 3
ice-bolt | plains | @ | blue crystal 1
ice-bolt strong = ranged ice attack 3
swift-bolt | plains | @ | white crystal 1
swift-bolt strong = ranged attack 4
crushing-bolt | plains | @ | green crystal 1
crushing-bolt strong = siege attack 3
blood-rage | vs guardsmen: block guardsmen | @ | attack 2
blood-rage | vs guardsmen: block guardsmen | @ as 5 | attack 5, wounds 1
blood-rage strong | vs guardsmen: block guardsmen | @ | attack 4
blood-rage strong | vs guardsmen: block guardsmen | @ as wound | attack 9, wounds 1
ice-shield = ice block 3
ice-shield strong | vs guardsmen | @ | ice block 3
ice-shield strong | vs guardsmen | block guardsmen with $ | guardsmen armor -3
ice-shield strong | vs guardsmen | @ on guardsmen; block guardsmen | guardsmen armor -3
agility | plains | @ | move 2
agility | vs guardsmen: block guardsmen; phase attack | @; play march | attack 4
agility strong | plains | @ | move 4
agility strong | vs swordsmen | @; play march | ranged attack 3
agility strong | vs guardsmen: block guardsmen; phase attack | @; play march | attack 6
refreshing-walk | plains: wounds +3 | @ | move 2, wounds -1
refreshing-walk | vs orc-stonethrower: wounds +3; phase block | @ | move 2
refreshing-walk strong | plains: wounds +3 | @ | move 4, wounds -2
intimidate | plains | @ | influence 4, reputation -1
intimidate | vs guardsmen: block guardsmen | @ | attack 3, reputation -1
intimidate strong | plains | @ | influence 8, reputation -2
intimidate strong | vs guardsmen: block guardsmen | @ | attack 7, reputation -2
frost-bridge | plains | @ | move 2, swamp costs 1
frost-bridge strong | plains | @ | move 4, swamp costs 1, lake costs 1
song-of-wind | plains | @ | move 2, plains costs 1, desert costs 4, wasteland costs 3
song-of-wind strong | plains | @ | move 2, plains costs 0, desert costs 3, wasteland costs 2
song-of-wind strong | plains | @ with white crystal, blue crystal | move 2, plains costs 0, desert costs 3, wasteland costs 2, lake costs 0, white crystal -1, blue crystal -1
path-finding | plains | @ | move 2, hills costs 2, forest costs 2, wasteland costs 3, desert costs 4, swamp costs 4
path-finding strong | plains | @ | move 4, hills costs 2, forest costs 2, wasteland costs 2, desert costs 2, swamp costs 2
blood-ritual | plains | @ as black | wounds 1, red crystal 1, black token 1
blood-ritual strong | plains | @ | wounds 1, any token 3
blood-ritual strong | plains | @ as crystal; take blue | wounds 1, any token 2, blue crystal 1
pure-magic = attack 4 for red, block 4 for blue, move 4 for green, influence 4 for white
pure-magic strong = attack 7, block 7, move 7, influence 7
pure-magic strong | plains | @ with blue crystal, green crystal | move 7, blue crystal -1, green crystal -1
heroic-tale | village: interact 4 | @; recruit peasants; recruit herbalists | influence -4, own peasants 1, own herbalists 1, reputation 2
heroic-tale strong | village | @; recruit peasants | influence 2, own peasants 1, reputation 1, fame 1
regeneration | plains: wounds +3; set units illusionists, catapults; spend illus; spend cata | !@ on cata; @ | wounds -1, spent illusionists -1
regeneration strong | plains: wounds +3; set units catapults; spend cata | @ | wounds -2, spent catapults -1
into-the-heat | vs guardsmen --unit peasants | @; play peasants as block; !damage guardsmen to peasants | block 4, spent peasants 1
into-the-heat | vs guardsmen: phase block | !@ |
into-the-heat strong | vs guardsmen --unit scouts | @; play scouts | siege attack 4, spent scouts 1
steady-tempo = move 2
steady-tempo strong = move 4
diplomacy | plains | @ | influence 2
diplomacy | vs swordsmen: phase block | @; play promise | block 4
diplomacy strong | plains | @ | influence 4
diplomacy strong | vs swordsmen | @ as ice; play promise | ice block 6
diplomacy strong | vs swordsmen | @ as fire | fire block 4
in-need | plains: wounds +2; set unit peasants; wound peasants | @ | influence 6
in-need strong | plains: hold $, wound, wound | @ | influence 9, hand -1
decompose | plains | @ on march | own march -1, green crystal 2
decompose strong | plains | @ on march | own march -1, red crystal 1, blue crystal 1, white crystal 1
crystal-mastery | plains: crystal red -1 | !@ as red; @ as blue | blue crystal 1
crystal-mastery strong | plains | play march strong with green crystal; @ with blue crystal; end | turn arythea
mana-storm | plains: set source red, gold | !@ as blue; @ | red crystal 1
mana-storm strong | plains | @; play march strong with black die; play stamina strong with gold die | move 8
ambush | vs guardsmen: block guardsmen | @; play rage as attack; play rage as attack | attack 5
ambush | vs guardsmen | @; play rage as block | block 4
ambush | plains | @ | move 2
ambush strong | vs guardsmen | @; play swiftness strong | ranged attack 5
ambush strong | vs guardsmen | @; play rage as block | block 6
ambush strong | plains | @ | move 4
maximal-effect | plains | @ on march | move 6, own march -1
maximal-effect strong | plains | @ on threaten | influence 10, reputation -2, own threaten -1
maximal-effect | plains: gain improvisation; hold $, improvisation, march, rage, promise | @ on improvisation as move; take march; take rage; take promise | move 9, hand -5, own improvisation -1
magic-talent | offers: gain meditation; set offer spells restoration, chill; wounds +3; hold $, march, wound, wound, wound | @ on march; play restoration | wounds -3, hand -5
magic-talent strong | offers | @ on fireball with blue crystal, red crystal | own fireball 1, red crystal -1, blue crystal -1
learning | offers: hold $, promise | @; !@ on ice bolt; play promise strong; @ on ice bolt | own ice-bolt 1, hand -2
learning strong | offers: hold $, threaten | @; play threaten strong; play learning on ice bolt | own ice-bolt 1, reputation -1, hand -1
training | offers: hold $, rage | @ on rage, blood rage | own rage -1, own blood-rage 1, hand -2
training strong | offers: hold $, rage | @ on rage; take blood rage | own rage -1, own blood-rage 1, hand -1
counterattack | vs guardsmen prowlers: block guardsmen; block prowlers | @ | attack 6
counterattack strong | vs guardsmen prowlers: block guardsmen; block prowlers | @ | attack 10
ritual-attack = attack 5, ice attack 3, ranged attack 3, siege attack 2
ritual-attack | forest: set enemy 1.nw prowlers; challenge 1.nw | @ on march | siege attack 2, own march -1
ritual-attack strong = fire attack 6, coldfire attack 4, ranged fire attack 4, siege fire attack 3
ritual-attack strong | vs prowlers | @ on promise | ranged fire attack 4
blood-of-ancients | offers: hold $ | @ on ice bolt with blue crystal | wounds 1, blue crystal -1, own ice-bolt 1, hand 1
blood-of-ancients strong | offers: set offer actions steady tempo; hold $ | @ as discard on steady tempo | wounds 1, move 4, hand -1
blood-of-ancients strong | vs prowlers | @ as wound 1 on fire bolt | wounds 1, ranged fire attack 3
shield-bash | vs prowlers | @ | block 3
shield-bash | vs werewolf | @ | block 6
shield-bash strong | vs werewolf | @ | block 10
shield-bash strong | vs guardsmen | block guardsmen with $ | guardsmen armor -2
temporal-portal | plains | !@ on 1.w; @ on 1.c; !interact | at 1.c, next draw 1
temporal-portal strong | plains | @ as fly 2 on 1.w | at 1.w, next draw 1
temporal-portal strong | plains | !@ as hand 2 on 1.w; @ as hand 2 | next draw 2
spell-forge | offers | !@ as green; @ as red | red crystal 1
spell-forge strong | offers | !@ as red red; @ as blue blue | blue crystal 2
chivalry | vs guardsmen: block guardsmen | @ as 3 | attack 3
chivalry | vs prowlers: block prowlers | !attack prowlers with $ as 2; attack prowlers with $ as 2 + 1 | fame 2, reputation 1
chivalry strong | vs guardsmen: block guardsmen | @ as 6 | attack 6
chivalry strong | vs prowlers diggers: block prowlers; block diggers | !attack all with $ as 4 + 1; attack all with $ as 4 + 2 | fame 6, reputation 2
peaceful-moment | plains | @ | influence 3
peaceful-moment | plains: wounds +3 | @ as action; !@ as heal 2; @ as heal 1 | influence 1, wounds -1
peaceful-moment strong | plains: wounds +3; set units illusionists; spend illus | @ as action; play peaceful on illus as ready; play peaceful as heal 1 | wounds -1, spent illusionists -1
dodge-and-weave | vs guardsmen | @; block guardsmen; phase attack | guardsmen attack -2, attack 1
dodge-and-weave | vs guardsmen | @; phase attack | guardsmen attack -2, wounds 1
dodge-and-weave strong | vs prowlers | @ as 4; phase attack | prowlers attack -4, attack 2
dodge-and-weave strong | vs prowlers diggers | @ as two on prowlers, diggers | prowlers attack -2, diggers attack -2
stout-resolve | plains | @ as move | move 2
stout-resolve | plains: hold $, wound | @ as influence 3 | influence 3, hand -2
stout-resolve strong | vs prowlers | @ as block | block 3
stout-resolve strong | plains: hold $, wound, rage, march | @ as move 9 wound on rage, march | move 9, hand -4
force-of-nature | vs guardsmen --unit peasants | @; damage guardsmen to peasants |
force-of-nature strong = siege attack 3, block 6
mountain-lore | plains | @ | move 3
mountain-lore | hills: hold $ | @; end | turn arythea, hand 5
mountain-lore strong | plains | @ | move 5, mountain costs 5
mountain-lore strong | hills: hold $ | @; end | turn arythea, hand 5
power-of-crystals | plains: crystal red -1 | !@ as blue; @ | red crystal 1
power-of-crystals strong | plains | @ as move | move 6
power-of-crystals strong | plains: wounds +4 | @ as heal | wounds -3
power-of-crystals strong | plains: hold $ | @ as draw | hand 2
rush-of-adrenaline | plains: hold $ | @; wounds +4 | wounds 4, hand 6
rush-of-adrenaline strong | plains: hold $ | @; wounds +5 | wounds 4, hand 7
explosive-bolt | plains | @ | wounds 1, red crystal 1, white crystal 1
explosive-bolt strong | vs prowlers | @ | ranged attack 3
explosive-bolt strong | vs prowlers guardsmen | shoot prowlers with $ | fame 2, guardsmen armor -1
chilling-stare | plains | @ | influence 3
chilling-stare | vs minotaur | @; done | wounds 3
chilling-stare strong | plains | @ | influence 5
chilling-stare strong | vs minotaur | @ | minotaur attack -5
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == {key + half for key in CATALOG.advanced_actions for half in ("", " strong")}
