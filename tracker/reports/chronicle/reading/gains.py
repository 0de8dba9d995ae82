"""Following what the heroes gain, and giving each gain to the deed that earned it, however late it is picked."""

from collections.abc import Callable
from itertools import takewhile

from tracker.catalog.base import BASIC_COLORS
from tracker.game import unknown
from tracker.game.events import Event, Marked, Moved, Queued, Said
from tracker.game.keys import BOX, Place
from tracker.reports.chronicle.deeds import Deed, Find, LevelUp, Prize, Rewarded, Visit
from tracker.reports.chronicle.reading import spots
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.state import keys, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Turn

_REWARDS = (tasks.CARD, tasks.ARTIFACT, tasks.UNIT)
_CRYSTALS = (tasks.RANDOM_CRYSTAL, tasks.CHOSEN_CRYSTAL, tasks.CRYSTAL_SET)


def is_corrected(t: Telling) -> bool:
    """Whether the event belongs to a correction, which is reported after it. A round's end only asks for a check."""
    rest = takewhile(lambda event: not _closes(event), t.entry.events[t.index + 1 :])
    return any(isinstance(event, Said) and event.topic == "corrections" for event in rest)


def _closes(event: Event) -> bool:
    return isinstance(event, Queued) and event.task.kind in (tasks.END_ROUND, tasks.END_GAME)


class Gains:
    """`add` puts a new deed in the story."""

    def __init__(self, add: Callable[[Deed], None]) -> None:
        self._add = add
        self._latest: dict[str, Deed] = {}
        self._at_a_place: dict[str, Rewarded] = {}
        self._earners: dict[str, Rewarded] = {}
        self._levels: list[LevelUp] = []
        self._unnamed: dict[str, Prize] = {}
        self._being_named: Prize | None = None
        self._paying: Telling | None = None

    def follow(self, deed: Deed) -> None:
        """Take note of any deed that enters the story."""
        self._latest[deed.who] = deed
        if isinstance(deed, Rewarded):
            self._at_a_place[deed.who] = deed

    def hear(self, t: Telling, beat: Beat) -> None:
        match beat:
            case Marked(Turn.spent):
                self._paying = t
            case Moved(unit, _, place) if keys.unit.has(place):
                for leader in t.pos.heroes:
                    if place in t.pos.game.at(leader.keys.units):
                        self._gain(t, leader.id, Prize("unit", spots.unit_name(t.pos, unit)))
            case Moved(item, source, place) if hero := t.owner(place):
                self._receive(t, hero, item, source, place)
            case Moved(item, source, target) if target == BOX and t.owner(source) and item in self._unnamed:
                named = isinstance(t.next, Moved) and t.next.target == source
                self._being_named = self._unnamed.pop(item) if named else None
            case Marked(track) if hero := t.owner(track):
                self._marked(t, hero, track)

    def _marked(self, t: Telling, hero: Hero, track: str) -> None:
        if track == hero.keys.level and t.during(tasks.LEVEL_UP):
            self._rise(hero)
        elif track == hero.keys.wounds and t.change < 0 and (visit := self._paid_for(t, hero.id)):
            visit.healed -= t.change
        elif t.change > 0 and any(track == hero.keys.crystals(color) for color in BASIC_COLORS):
            task = t.during(*_CRYSTALS)
            if task and not task.subject and hero.id in self._earners:  # a deep mine's has its colours as subject
                self._earners[hero.id].crystals += t.change

    def _rise(self, hero: Hero) -> None:
        """Levels that are reached together make one deed."""
        rise = self._latest.get(hero.id)
        if not isinstance(rise, LevelUp):
            self._levels.append(rise := LevelUp(who=hero.id, level=hero.level))
            self._add(rise)
        rise.level = hero.level
        if hero.level_token.gains == "skill":
            rise.skills_owed += 1

    def _receive(self, t: Telling, hero: Hero, item: str, source: Place, place: Place) -> None:
        if place == hero.keys.rewards and hero.id in self._at_a_place:
            self._earners[hero.id] = self._at_a_place[hero.id]
        elif place == hero.keys.skills and not t.during(tasks.PASSED_LEVEL):
            self._gain(t, hero.id, Prize("skill", t.pos.catalog.skills[item].name))
        elif place == hero.keys.cards and self._being_named:
            self._being_named.name, self._being_named = spots.card(t.pos, item).name, None
        elif place == hero.keys.cards:
            prize, giver = spots.card(t.pos, item), t.owner(source)
            if not unknown.is_known(item):
                self._unnamed[item] = prize
            self._gain(t, hero.id, prize, giver.id if giver else "")

    def _paid_for(self, t: Telling, who: str) -> Visit | None:
        visit = self._at_a_place.get(who)
        paid = self._paying is t and who == t.pos.active
        return visit if paid and isinstance(visit, Visit) else None

    def _for_a_level(self, t: Telling, who: str, prize: Prize) -> bool:
        for rise in (one for one in self._levels if one.who == who):
            if prize.kind == "skill" and rise.skills_owed and t.during(tasks.SKILL):
                rise.skills.append(prize)
                rise.skills_owed, rise.owed = rise.skills_owed - 1, rise.owed + 1
                return True
            if prize.kind == "advanced action" and rise.owed and t.during(tasks.CARD, tasks.LOWEST_ACTION):
                rise.actions.append(prize)
                rise.owed -= 1
                return True
        return False

    def _gain(self, t: Telling, who: str, prize: Prize, giver: str = "") -> None:
        if self._for_a_level(t, who, prize):
            return
        latest, visit = self._latest.get(who), self._at_a_place.get(who)
        recruited = prize.kind == "unit" and bool(t.pos.turn.recruited) and who == t.pos.active
        if t.during(*_REWARDS) and who in self._earners:
            self._earners[who].prizes.append(prize)
        elif isinstance(visit, Visit) and (self._paid_for(t, who) or (recruited and not is_corrected(t))):
            visit.prizes.append(prize)
        elif is_corrected(t):
            return
        elif isinstance(latest, Find) and latest.giver == giver:
            latest.prizes.append(prize)
        else:
            self._add(Find(who=who, prizes=[prize], giver=giver))
