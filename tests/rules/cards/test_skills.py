"""Every skill. rows.py explains the table."""

import pytest

from tests.rules.cards.rows import CATALOG, check, rows

ROWS = rows("""
dark-paths | plains | @; !@ | move 1
dark-paths | night | @ | move 2
burning-power = siege attack 1, siege fire attack 1
hot-swordsmanship = attack 2, fire attack 2
dark-negotiation | plains | @ | influence 2
dark-negotiation | night | @ | influence 3
dark-fire-magic | plains | @ as black | red crystal 1, black token 1
dark-fire-magic | plains | @ as red token | red crystal 1, red token 1
power-of-pain | plains: hold wound | !play wound as move; @; play wound as move | move 2, hand -1
invocation | plains: hold wound | @ as black | black token 1, hand -1
invocation | plains: hold march | !@ as red; @ as green on march | green token 1, hand -1
polarization | plains | @; play march strong with white crystal; !play stamina strong with red crystal | move 4, white crystal -1
arythea-motivation | plains: hold march; arythea: fame +1 | @ | hand 2, red token 1
healing-ritual | plains: wounds +3 | @ | wounds -2, arythea wounds 1
ritual-of-pain | plains: wounds +3; arythea: wounds +1 | @; end; play $; play wound as move | wounds -2, turn arythea, move 3
ritual-of-pain | plains | @ |
freezing-power = siege attack 1, siege ice attack 1
potion-making | plains: wounds +3 | @; !@ | wounds -2
white-crystal-craft | plains | @ | blue crystal 1, white token 1
green-crystal-craft | plains | @ | blue crystal 1, green token 1
red-crystal-craft | plains | @ | blue crystal 1, red token 1
glittering-fortune | village: crystal red -1; crystal blue +1 | @ | influence 3
glittering-fortune | plains | !@ |
flight | plains | @ on 1.c | at 1.c
flight | plains | !@ on 1.ne; @ on 1.w | at 1.w, move -2
universal-power | plains | @ on march as move with red crystal | move 3, red crystal -1
universal-power | plains | @ with green crystal; play march sideways as move | move 4, green crystal -1
goldyx-motivation | plains: hold march; arythea: fame +1 | @ | hand 2, green token 1
source-freeze | plains: set source red, gold | @; end; !mana red; end; !@ as blue; @; !@ | red crystal 1
source-opening | plains: set source red, blue, gold | @; end; @ as red; mana red; mana blue | turn arythea, red crystal 1
forward-march | plains: set units peasants, scouts, thugs, foresters; spend thugs; wound scouts | @ | move 2
forward-march | plains: set units peasants, scouts, thugs, foresters | @ | move 3
day-sharpshooting | vs prowlers | @ | ranged attack 2
day-sharpshooting | vs prowlers --night | @ | ranged attack 1
inspiration | plains: set units altem-mages; spend altem | @ | spent altem-mages -1
inspiration | plains: set units altem-mages; wound altem | @ | wounded altem-mages -1
bright-negotiation | plains | @ | influence 3
bright-negotiation | night | @ | influence 2
leaves-in-the-wind | plains | @ | green crystal 1, white token 1
whisper-in-the-treetops | plains | @ | white crystal 1, green token 1
leadership | vs prowlers --unit peasants | @; play peasants as block | block 5, spent peasants 1
leadership | vs prowlers --unit sorcerers | @ on sorcerers | ranged attack 4, spent sorcerers 1
leadership | vs prowlers --unit scouts | @; play scouts | siege attack 1, spent scouts 1
leadership | vs prowlers --unit scouts: block prowlers; phase attack | @; play scouts | siege attack 3, spent scouts 1
bonds-of-loyalty | village | !@; interact 0; recruit foresters with bonds; !disband foresters | own foresters 1
norowas-motivation | plains: hold march; arythea: fame +1 | @ | hand 2, white token 1
prayer-of-weather | plains | @ | plains costs 1, hills costs 1, forest costs 1, wasteland costs 2, desert costs 3, swamp costs 3
prayer-of-weather | plains | @; end | turn arythea, plains costs 3, hills costs 4, forest costs 4, wasteland costs 5
prayer-of-weather | plains | @; end; end |
calming-the-weather | plains | @ | plains costs 1, hills costs 1, forest costs 1, wasteland costs 2, desert costs 3, swamp costs 3
calming-the-weather | plains | @; end; @ | turn arythea, plains costs 1, hills costs 2, forest costs 2, wasteland costs 3, desert costs 4, swamp costs 4
double-time | plains | @ | move 2
double-time | night | @ | move 1
night-sharpshooting | vs prowlers | @ | ranged attack 1
night-sharpshooting | vs prowlers --night | @ | ranged attack 2
cold-swordsmanship = attack 2, ice attack 2
shield-mastery = block 3, fire block 2, ice block 2
resistance-break | vs altem-guardsmen | @ | altem-guardsmen armor -3
i-feel-no-pain | plains: hold wound | @; !play wound |
i-dont-give-a-damn | plains | @ on march as move; play rage sideways as move | move 3
i-dont-give-a-damn | plains | @ on fireball as move | move 3
who-needs-magic | plains | @ on march as move | move 2
who-needs-magic | plains: set source red | @ as die on march as move; !mana red | move 3
tovak-motivation | plains: hold march; arythea: fame +1 | @ | hand 2, blue token 1
tovak-motivation | plains: hold march | end; tovak: @ | hand 6, turn arythea
mana-exploit | plains | @ as green | green token 1
mana-exploit | plains | @ as green; end; play march strong; play stamina strong; play stamina strong | turn arythea, move 12, arythea wounds 1
mana-overload | plains | @ as green; end; play stamina strong; play march strong; play march strong | turn arythea, move 16
refreshing-bath | plains: wounds +2 | @ | wounds -1, blue crystal 1
refreshing-breeze | plains: wounds +2 | @ | wounds -1, white crystal 1
hawk-eyes | plains | @ | move 1
hawk-eyes | night: set space 1.e | @; explore 7 ne |
on-her-own | village | @ as 1 | influence 1
on-her-own | village: interact 9 | @ as 3; !recruit peasants | influence 3
deadly-aim | vs prowlers | @; play swiftness strong | ranged attack 4
deadly-aim | vs prowlers: block prowlers | @; play march sideways as attack | attack 3
know-your-prey | vs golems | @ | golems resistances -1
know-your-prey | vs minotaur | @ as brutal; done | wounds 3
know-your-prey | vs gunners | @ as quench fire; !block gunners with 5; block gunners with 6 |
know-your-prey | vs sorcerers | !@ as poison; @ as poison! |
taunt | vs guardsmen | @ as weaken | guardsmen attack -1
taunt | vs guardsmen | @ as armor; block guardsmen; phase attack | guardsmen attack 2, guardsmen armor -2
dueling | vs guardsmen | @ | block 1
dueling | vs guardsmen | block guardsmen with $ + 2; !attack guardsmen with 5; attack guardsmen with 6 | fame 4
dueling | vs guardsmen --unit peasants | block guardsmen with $ + peasants; attack guardsmen with 6 | fame 3, spent peasants 1
wolfhawk-motivation | plains: hold march; arythea: fame +1 | @ | hand 2, fame 1
wolfs-howl | plains: set units peasants | @ on march as move | move 7
wolfs-howl | plains: arythea: set units peasants; arythea: set space 1.c; set enemy 1.nw prowlers | @; end; challenge 1.nw; !block prowlers with peasants + 2; block prowlers with peasants + 3; done | turn arythea, arythea spent peasants 1, arythea gold token 1
howl-of-the-pack | plains | @ on march as move | move 8
howl-of-the-pack | plains: arythea: set space 1.c; set enemy 1.nw prowlers | @; end; challenge 1.nw; @; block prowlers with 3; attack prowlers with 2 | turn arythea, arythea fame 2, arythea reputation 1, arythea gold token 1
spirit-guides | plains | @ | move 1
spirit-guides | vs prowlers | @; play rage as block; play rage as block | block 5
battle-hardened | vs prowlers | @; done | wounds 1
battle-hardened | vs fire-mages | @; done | wounds 3
battle-frenzy | vs prowlers: block prowlers | @ | attack 2
battle-frenzy | forest: set enemy 1.nw prowlers; challenge 1.nw; block prowlers | @ as 4 | attack 4, flipped 1
shamanic-ritual | plains | @ as gold | gold token 1
krang-regenerate | plains: hold wound | @ with red crystal | wounds -1, red crystal -1
krang-regenerate | plains: hold wound | @ with blue crystal | wounds -1, blue crystal -1, hand -1
krang-regenerate | plains | !@ with red crystal |
arcane-disguise | plains | @ | influence 2
arcane-disguise | plains: set space 1.e; set rep -7 | !interact; @ as flip; interact | flipped 1
puppet-master | vs prowlers | @ as ice block 3 | ice block 3
master-of-chaos = block 3, move 1, ranged coldfire attack 1, influence 2, attack 2
curse | vs prowlers | @ as armor | prowlers armor -1
curse | vs diggers | !@ as weaken; phase block; @ as weaken | diggers attack -1
mana-suppression | plains | @; end; end; @ as red | red crystal 1
mana-enhancement | plains | @ as red; end; @ | red crystal 1, turn arythea, arythea red token 1
elemental-resistance | vs fire-mages | @; done | wounds 2
elemental-resistance | vs diggers | @; done | wounds 1
feral-allies | vs prowlers | @ as weaken | prowlers attack -1
feral-allies | vs prowlers: block prowlers | @ as attack 1 | attack 1
feral-allies | plains: set space 1.e | explore 7 ne | move -1
thunderstorm | plains | @ as blue white | blue token 1, white token 1
thunderstorm | plains | !@ as blue blue; @ as green green | green token 2
lightning-storm | plains | @ as green red | green token 1, red token 1
beguile | plains | @ | influence 3
beguile | glade | @ | influence 4
beguile | plains: set tile 3 at 1,1; set enemy 3.ne none; set shield 3.ne tovak; set space 3.ne | @ | influence 2
forked-lightning | vs prowlers | @ as 1 | ranged coldfire attack 1
forked-lightning | vs prowlers wolf-riders | !shoot all with $ + 4; shoot all with $ + 5 | fame 5
shapeshift | vs prowlers | @ on march as block | block 2
shapeshift | plains | @; play rage strong as move | move 4
secret-ways | plains | @ | move 1
secret-ways | glade: set enemy 1.nw none | @ with blue crystal; move ne; end | blue crystal -1, at 1.ne, turn arythea, mountain costs closed
braevalar-regenerate | plains: hold wound | @ with green crystal | wounds -1, green crystal -1
braevalar-regenerate | plains: hold wound; arythea: fame +1 | @ with red crystal | wounds -1, red crystal -1
natures-vengeance-competitive | vs prowlers: phase block | @; play march | prowlers attack -1, move 2
natures-vengeance-competitive | forest: arythea: set space 1.c; set enemy 1.nw prowlers; challenge 1.nw | @; block prowlers; done; end; challenge 1.nw; !block prowlers with 4; done | turn arythea, arythea wounds 2, arythea gold token 1
natures-vengeance-cooperative | forest: arythea: set space 1.c; set enemy 1.nw prowlers; challenge 1.nw | @; block prowlers; done; end; challenge 1.nw; @; block prowlers with move 3; done | turn arythea, arythea gold token 1
""")  # noqa: E501


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_it_does_what_its_text_says(row):
    check(row)


def test_each_has_a_row():
    assert {row.name for row in ROWS} == set(CATALOG.skills)
