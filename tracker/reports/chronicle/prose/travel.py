"""Journeys, summed up: which way, through what, and what was found."""

import math
from collections import Counter

from tracker.game import hexes
from tracker.game.hexes import Hex
from tracker.reports.chronicle.deeds import Journey, March, Spot
from tracker.reports.chronicle.prose import nouns
from tracker.reports.chronicle.prose.voice import HE, HIM, HIS, Voice
from tracker.wording import joined

_COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
_LONG = 5
_MOST_SIGHTS = 3


def heading(start: Hex, end: Hex) -> str:
    """Empty for a way that ends where it began."""
    q, r = end[0] - start[0], end[1] - start[1]
    angle = math.atan2(-1.5 * r, math.sqrt(3) * (q + r / 2))
    return _COMPASS[round(angle / (math.pi / 4)) % len(_COMPASS)] if q or r else ""


def _way(journey: Journey) -> str:
    """As in "north through the forest". Empty for a step or a circle."""
    steps = journey.steps
    if len(steps) < 2 or hexes.distance(journey.start.at, steps[-1].at) < 2:
        return ""
    crossed = Counter(step.terrain for step in steps if step.terrain not in ("city", "plains"))
    terrain = next((terrain for terrain, count in crossed.most_common(1) if count > 1), "")
    across = f" {'through' if terrain in ('forest', 'swamp', 'hills') else 'across'} the {terrain}" if terrain else ""
    return heading(journey.start.at, steps[-1].at) + across


def lead_in(v: Voice, journey: Journey) -> str:
    """The opening of a sentence whose subject is the hero; empty if the journey is not worth one."""
    way = _way(journey)
    if not way:
        return ""
    if len(journey.steps) >= _LONG:
        return v.pick("long way", f"After a long march {way}, ", f"At the end of a long road {way}, ")
    return v.pick("way", f"Heading {way}, ", f"After a march {way}, ", f"Moving on {way}, ", f"Striking {way}, ")


def discoveries(v: Voice, journey: Journey, next_stop: Spot | None) -> bool:
    """Tell what was explored. False if nothing was."""
    if not journey.tiles:
        return False
    seen = [spot for tile in journey.tiles for spot in tile]
    seen.sort(key=lambda spot: (not spot.unique, next_stop is None or spot.at != next_stop.at))
    firsts = [spot for index, spot in enumerate(seen) if all(one.title != spot.title for one in seen[:index])]
    told = [spot for spot in firsts if spot.unique] or firsts[:_MOST_SIGHTS]
    found = joined(v.sight(spot) + (f" (level {spot.level})" if spot.level else "") for spot in told)
    way = _way(journey)
    if not told:
        draft = f"{HE} went {way} and explored empty country" if way else f"{HE} explored, and found little"
    elif told[0].unique:
        draft = lead_in(v, journey) + v.pick("great find", f"{HE} came in sight of {found}", f"{HE} found {found}")
    elif way:
        draft = v.pick(
            "far find",
            f"{HE} pushed {way} into new country, and found {found}",
            f"the road {way} brought {HIM} to the edge of the map, beyond which lay {found}",
            f"exploring {way}, {HE} came upon {found}",
        )
    else:
        draft = v.pick(
            "find",
            f"{HE} explored and found {found}",
            f"{HIS} scouting revealed {found}",
            f"in the unknown land ahead {HE} sighted {found}",
            f"{HE} searched further, and turned up {found}",
        )
    v.say(journey.who, (v.then(journey.who) if draft.startswith(HE) else "") + draft)
    return True


def arrival(v: Voice, journey: Journey) -> None:
    """A journey that nothing followed."""
    if discoveries(v, journey, None) or not journey.steps:
        return
    way, end = _way(journey), journey.steps[-1]
    if way and end.bare:
        went = f"{v.pick('onward', 'travelled', 'struck out')} {way}"
    elif way:
        went = f"{v.pick('towards', 'travelled', 'went on')} {way} to {v.place(end, journey.who)}"
    elif not end.bare:
        went = f"{v.pick('halt', 'moved to', 'halted at')} {v.place(end, journey.who)}"
    else:
        where = "across" if end.terrain == "plains" else "through" if end.terrain == journey.start.terrain else "into"
        went = f"moved {v.pick('a little', 'on', 'a little way')} {where} the {end.terrain}"
    v.say(journey.who, f"{v.then(journey.who)}{HE} {went}")


def march(v: Voice, deed: March) -> None:
    verb = v.pick("march", "marched", "advanced", "led his army")
    draft = f"{HE} {verb} {nouns.number(len(deed.steps))} space{'' if len(deed.steps) == 1 else 's'}"
    draft = f"{draft} {heading(deed.start, deed.steps[-1])}".strip()
    if deed.goal and deed.left:
        goal = v.place(deed.goal)
        draft += (
            f", to the very edge of {goal}" if deed.left == 1 else f", to within {nouns.number(deed.left)} of {goal}"
        )
    v.say(deed.who, draft)
