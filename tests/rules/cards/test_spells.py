"""Both halves of every spell. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
fireball = ranged fire attack 5
fireball strong | vs prowlers | play firestorm | siege fire attack 8, wounds 1
snowstorm = ranged ice attack 5
snowstorm strong | vs prowlers | @ | siege ice attack 8, wounds 1
expose | vs altem-guardsmen --at keep | @ | ranged attack 2, altem-guardsmen fortified -2, altem-guardsmen resistances -3
expose strong | vs diggers golems --at keep | @ as unfortify | ranged attack 3, diggers fortified -2, golems fortified -1
expose strong | vs gargoyle golems | @ as resistances | ranged attack 3, gargoyle resistances -1, golems resistances -1
tremor | vs guardsmen prowlers | @ as armor -3 on guardsmen | guardsmen armor -3
tremor | vs guardsmen prowlers | @ on guardsmen | guardsmen armor -3
tremor | vs guardsmen prowlers | @ as all | guardsmen armor -2, prowlers armor -2
tremor | vs guardsmen prowlers | @ on all | guardsmen armor -2, prowlers armor -2
tremor strong | vs guardsmen | @ as -3 | guardsmen armor -6
tremor strong | vs guardsmen swordsmen | @ as -2 | guardsmen armor -4, swordsmen armor -2
flame-wall = fire attack 5, fire block 7
flame-wall strong | vs guardsmen prowlers | @ as block | fire block 11
flame-wall strong | vs guardsmen: block guardsmen | @ as attack | fire attack 7
mana-bolt = ice attack 8, coldfire attack 7, ranged ice attack 6, siege ice attack 5
mana-bolt | vs prowlers | @ with blue crystal, white crystal | ranged ice attack 6, blue crystal -1, white crystal -1
mana-bolt strong = ice attack 11, coldfire attack 10, ranged ice attack 9, siege ice attack 8
whirlwind | vs hydra | @ | hydra attack -6
whirlwind strong | vs hydra: effect no-attack | @ | fame 5
underground-travel | plains | !@ on 1.ne; @ on 2.e | at 2.e
underground-travel strong | plains: set tile 3 at 1,1; set enemy 3.ne golems; set space 3.sw | !@ on 3.c; @ on 3.ne; shoot golems with ranged 10 | at 3.ne, fame 4, reputation -1
burning-shield | vs prowlers | @ | fire block 4
burning-shield | vs prowlers | block prowlers with $; phase attack | fire attack 4
burning-shield strong | vs swordsmen | !block swordsmen with $ + 1; block swordsmen with $ + 2 | fame 4
chill | vs fire-mages | @ | fire-mages attack -6, fire-mages resistances -1
chill strong | vs guardsmen | @ | guardsmen attack -3, guardsmen armor -4
wings-of-wind | plains | !@ on 1.ne; @ on 1.w | at 1.w, move -2
wings-of-wind strong | vs prowlers diggers | @ on prowlers; play wings of night on diggers | prowlers attack -4, diggers attack -3
restoration | plains: wounds +6 | @ | wounds -3
restoration | forest: wounds +6 | @ | wounds -5
restoration strong | plains: wounds +6; set units peasants, illusionists, catapults; spend peas; spend illus; spend cata | !@ on cata, peas; @ on peas, illus | wounds -3, spent peasants -1, spent illusionists -1
restoration strong | forest: wounds +6; set units illusionists, catapults; spend illus; spend cata | @ | wounds -5, spent catapults -1, spent illusionists -1
demolish | vs guardsmen golems --at keep | @ | guardsmen fortified -1, golems fortified -1, guardsmen armor -1, golems armor -1
demolish strong | vs guardsmen prowlers: block guardsmen; block prowlers | @ on prowlers | fame 2, guardsmen armor -1
space-bending | plains | @; move 1.w | at 1.w, move -3
space-bending strong | plains: hold $, march | play march; @; end | hand -1
call-to-arms | offers | @; play peasants as move | move 2
call-to-arms | vs prowlers | @ on catapults | siege attack 3
call-to-arms strong | offers | @ on foresters | own foresters 1
meditation | plains | @ | next draw 2
meditation strong | plains: hold $, march, rage; discard march, rage | @ on march, rage | next draw 2, hand -1
mana-meltdown | plains | @ | arythea wounds 1
mana-meltdown | plains: arythea: crystal red +1 | @; draw red; take red | arythea red crystal -1, red crystal 1
mana-meltdown strong | plains: arythea: crystal red +2 | @ as red | arythea wounds 2, wounds 1, red crystal 2
mana-claim | plains: set source red, gold | !@ as blue blue blue; @ as red red red; !mana red | red token 3
mana-claim | plains: set source red, gold | @ as red turn; end; end; end; end | red token 1
mana-claim strong | plains: set source red, gold | @ as mana red; end; play rage sideways as move; play threaten strong; play improvisation strong as move | turn arythea, arythea wounds 1, arythea reputation -1, move 6, influence 5
mind-read | plains: arythea: hold rage, march | @ as red; take rage | red crystal 1, arythea hand -1
mind-read strong | plains: arythea: hold rage, march | @ as red; take rage; take rage | red crystal 1, arythea hand -1, own rage 1, arythea own rage -1
energy-flow | plains: set units altem-mages; spend altem; arythea: set units peasants, catapults | @; !take catapults; take peasants | spent altem-mages -1, arythea spent peasants 1
energy-flow | plains: arythea: set units peasants | @; !take peasants |
energy-flow strong | plains: set units peasants; spend peas; wound peas; arythea: set units catapults | @; take catapults | spent peasants -1, wounded peasants -1, arythea spent catapults 1
energy-flow strong | plains: set units peasants; wound peas | @ |
offering | plains: hold $, march, wound | @; !@ on wound; @ on march | red crystal 1, green crystal 1, hand -2
offering strong | vs prowlers: crystal white +1; crystal red +2 | @ as white red | ranged fire attack 12, white crystal -2, red crystal -2, white token 2, red token 2
offering strong | vs prowlers | @ as green blue | siege ice attack 4, green crystal -1, blue crystal -1, green token 1, blue token 1
mist-form | plains | @ | move 4, hills costs closed, forest costs 2, wasteland costs 2, desert costs 2, swamp costs 2, lake costs 2
mist-form strong | vs medusa guardsmen --unit peasants | @; damage guardsmen to peasants; done | wounds 2
charm | plains | @ | influence 4
charm | village | @ as crystal blue | influence 4, blue crystal 1
charm | village | @ as discount; recruit foresters | influence 2, own foresters 1
charm strong | vs guardsmen fire-mages: block guardsmen | @ on fire-mages; phase attack | fire-mages attack -6, fire attack 6
cure | plains: hold $, wound, wound, wound | @ | wounds -2, hand -1
cure | plains: set units illusionists; spend illus; wound illus | @ on illus | spent illusionists -1, wounded illusionists -1
cure | plains: hold $, tranquility, wound | play tranquility as heal; @ | wounds -1, hand -2, heal 2
cure strong | vs guardsmen swordsmen | @; block guardsmen | guardsmen armor -6
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == {key + half for key in CATALOG.spells for half in ("", " strong")}
