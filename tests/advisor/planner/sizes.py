"""The three sizes of search that the benchmark times."""

from tests.advisor.planner.helping import holdings
from tests.support import CONQUEST, COUNTRYSIDE, fight, new_game, play
from tracker.advisor import planner

SEVEN = (
    "prowlers diggers wolf-riders ironclads --level 5",
    holdings(
        "rage,determination,swiftness,improvisation,concentration,fireball,ice-bolt", "red,blue,white", "green,gold"
    ),
)
CITY = (
    "gargoyle ice-mages gunners altem-guardsmen --at red-city --level 8"
    " --unit utem-guardsmen --unit fire-mages --unit catapults --unit guardian-golems",
    holdings(
        "rage,cold-toughness,improvisation,concentration,swift-bolt,blood-rage,snowstorm,tremor",
        "red,red,blue,blue,green,white",
        "red,green,gold",
        skills="cold-swordsmanship,shield-mastery,i-dont-give-a-damn",
    ),
)


def seven_cards():
    """The complete search for 7 cards against 4 enemies."""
    return planner.plan(fight(SEVEN[0]).pos, SEVEN[1])


def city():
    """The complete search for 8 cards, 4 units and 3 skills against a level 8 city."""
    return planner.plan(fight(CITY[0]).pos, CITY[1])


def hidden_city(samples=10):
    """The chances of the same hand against a red city of level 8 that is face down, until so many are sampled."""
    table, reports = new_game(f"{CONQUEST} --tiles 1,2 --sets all --city-levels 8,8", *COUNTRYSIDE), []
    units = ", ".join(CITY[0].split(" --unit ")[1:])
    play(table, f"set fame 63; set unit {units}; set time night; explore c8 ne")
    there = next(space for space in table.pos.board.spaces.values() if space.name == "c8.c")
    return planner.chances(
        planner.prospect_at(table.pos, there),
        CITY[1],
        cancelled=lambda: any(one.samples >= samples for one in reports),
        progress=lambda one, _: reports.append(one),
    )
