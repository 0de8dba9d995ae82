"""Both halves of every basic action. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
rage = attack 2, block 2
rage strong = attack 4
threaten = influence 2
threaten strong | plains | @ | influence 5, reputation -1
improvisation = move 3, influence 3, attack 3, block 3
improvisation | plains: hold $, march, wound | !@ as move on wound; @ as move on march | move 3, hand -2
improvisation | plains: hold $, wound | !@ as move |
improvisation strong = move 5, influence 5, attack 5, block 5
improvisation strong | plains: hold $, march | @ as move; take march | move 5, hand -2
stamina = move 2
stamina strong = move 4
determination = attack 2, block 2
determination strong = block 5
crystallize | plains: set source red, black | !@ as black; @ with red die | red crystal 1
crystallize strong | plains | !@ as gold; @ as white | white crystal 1
march = move 2
march strong = move 4
tranquility | plains: wounds +3 | @ as heal | wounds -1
tranquility | plains: hold $ | @ as draw |
tranquility | vs prowlers | !@ as heal; !@ as draw |
tranquility strong | plains: wounds +3 | @ as heal | wounds -2
tranquility strong | plains: hold $ | @ as draw | hand 1
concentration | plains | !@ as green; @ as blue | blue token 1
concentration strong | plains | @ on march | move 6
concentration strong | plains | @ on tirelessness | move 6
concentration strong | vs guardsmen: block guardsmen | @; play rage | attack 6
swiftness = move 2
swiftness strong = ranged attack 3
promise = influence 2
promise strong = influence 4
mana-draw | plains: set source red, red, blue | @; mana red; mana red; !mana blue |
mana-draw strong | plains: set source blue, black | !@ as gold; @ as red; mana blue | red token 2
battle-versatility = attack 2, block 2, ranged attack 1
battle-versatility strong = attack 4, block 4, fire attack 3, fire block 3, ranged attack 3, siege attack 2
mana-pull | plains: set source black, green | @; play march strong with black die; mana green | move 4
mana-pull strong | plains: set source blue, black | @ as red white; !mana blue | red token 1, white token 1
mana-pull strong | plains | @ as red red | red token 2
will-focus | plains | @ as white | white token 1
will-focus | plains | @ as green | green crystal 1
will-focus strong | plains | @ on promise | influence 7
crystal-joy | plains: set source red | @ with red die | red crystal 1
crystal-joy strong | plains | @ as green | green crystal 1
noble-manners | plains | @ | influence 2
noble-manners | village | @ | influence 2, fame 1
noble-manners strong | plains | @ | influence 4
noble-manners strong | village | @ | influence 4, fame 1, reputation 1
rejuvenate | plains: wounds +3 | @ as heal | wounds -1
rejuvenate | plains: hold $ | @ as draw |
rejuvenate | plains | @ as green | green token 1
rejuvenate | plains: set units illusionists, catapults; spend illus; spend cata | !@ as ready on cata; @ as ready | spent illusionists -1
rejuvenate | vs prowlers | !@ as green |
rejuvenate strong | plains: wounds +3 | @ as heal | wounds -2
rejuvenate strong | plains: hold $ | @ as draw | hand 1
rejuvenate strong | plains | @ as green | green crystal 1
rejuvenate strong | plains: set units catapults; spend cata | @ as ready | spent catapults -1
cold-toughness = attack 2, ice block 3
cold-toughness strong | vs prowlers | @ | ice block 5
cold-toughness strong | vs high-dragon | @ | ice block 10
cold-toughness strong | vs delphana-masters | @ | ice block 11
cold-toughness strong | vs elemental-priestesses | @ | ice block 9
cold-toughness strong | vs sorcerers | @ | ice block 5
instinct = move 2, influence 2, attack 2, block 2
instinct strong = move 4, influence 4, attack 4, block 4
swift-reflexes | plains | @ | move 2
swift-reflexes | vs prowlers | @ as ranged | ranged attack 1
swift-reflexes | vs prowlers | @ as weaken | prowlers attack -1
swift-reflexes strong | plains | @ | move 4
swift-reflexes strong | vs prowlers | @ as ranged | ranged attack 3
swift-reflexes strong | vs prowlers | @ as weaken | prowlers attack -2
tirelessness | plains | @; play march sideways as move; play stamina | move 6
tirelessness strong | plains | @; play march sideways as move; play stamina | move 9
savage-harvesting | plains: hold $, rage, promise | @; move w; @ on rage; !@ on promise | at 1.sw, red crystal 1, hand -2
savage-harvesting strong | plains: hold $, rage, promise | @; move w; play savage on rage; move e; play savage on promise | red crystal 1, white crystal 1, hand -3
ruthless-coercion | village | @; !recruit peasants | influence 2
ruthless-coercion | village | @ as discount; recruit peasants | own peasants 1, reputation -1
ruthless-coercion strong | plains: set units illusionists; spend illus | @; play ruthless on illus | influence 2, reputation -1, spent illusionists -1
one-with-the-land | plains | @ as move | move 2
one-with-the-land | plains: wounds +3 | @ as heal | wounds -1
one-with-the-land | vs prowlers | @ as block | block 2
one-with-the-land strong | plains | @ as move | move 4
one-with-the-land strong | plains: wounds +3 | @ as heal | wounds -2
one-with-the-land strong | forest: set enemy 1.nw prowlers; challenge 1.nw | @ as block | fire block 3
one-with-the-land strong | forest: set time night; set enemy 1.nw prowlers; challenge 1.nw | @ as block | ice block 5
druidic-paths | glade: set enemy 1.nw none | @ on 1.w; move w; move e | move -3
druidic-paths strong | glade | @ on forest | move 4, forest costs 2
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == {key + half for key in CATALOG.basic_actions for half in ("", " strong")}
