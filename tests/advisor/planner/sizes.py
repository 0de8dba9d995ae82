"""The two sizes of search that the benchmark times."""

import time

from tests.advisor.planner.helping import holdings
from tests.support import fight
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


def city(seconds=3):
    """8 cards, 4 units and 3 skills against a level 8 city: the seconds until a plan conquers it, and the result."""
    pos, conquered = fight(CITY[0]).pos, []
    started = time.perf_counter()

    def watch(result, fraction=1):
        if any(plan.conquers for plan in result.plans):
            conquered.append(time.perf_counter() - started)

    result = planner.plan(pos, CITY[1], seconds=seconds, progress=watch)
    watch(result)
    return min(conquered, default=float("inf")), result
