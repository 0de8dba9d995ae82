"""Following Volkare: his march, his attacks and his end."""

from collections.abc import Callable

from tracker.game import hexes
from tracker.game.events import Cleared, Filled, Marked, Queued, Task
from tracker.reports.chronicle.deeds import Deed, March, Onslaught, Turning
from tracker.reports.chronicle.reading import spots
from tracker.reports.chronicle.reading.gains import is_corrected
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.state import keys, sites, tasks
from tracker.rules.volkare import attacks, his_tasks, standing
from tracker.rules.volkare.quest import VolkaresQuest
from tracker.rules.volkare.standing import VOLKARE, General


class Watch:
    """`add` puts a new deed in the story."""

    def __init__(self, add: Callable[[Deed], None]) -> None:
        self._add = add
        self._attack: Onslaught | None = None

    def hear(self, t: Telling, beat: Beat) -> None:
        match beat:
            case Marked(General.spot) if t.was and t.during(his_tasks.SIEGE):
                self._add(Turning(who=VOLKARE, kind="thrown back"))
            case Marked(General.spot) if t.was and not is_corrected(t):
                self._add(self._step(t))
            case Cleared(General.DEFENCE):
                targets = t.next.items if isinstance(t.next, Filled) else ()
                self._attack = Onslaught(who=VOLKARE, targets=list(targets))
                self._add(self._attack)
            case Task(his_tasks.BATTLE) if self._attack and not General(t.pos.game).defenders:
                self._attack.wounds = attacks.retreat_wounds(t.pos)
            case Marked(General.rolled, 0):
                troops = len(standing.army(t.pos))
                self._add(Turning(who=VOLKARE, kind="bloodied" if troops else "fallen", troops=troops))
            case Marked(track, 1) if t.during(his_tasks.SIEGE):
                if any(track == keys.of_space(city.seat).plundered for city in sites.cities(t.pos)):
                    self._add(Turning(who=VOLKARE, kind="plundered"))
            case Queued(Task(tasks.END_GAME)) if t.during(his_tasks.STEP, his_tasks.SIEGE):
                escaped = isinstance(t.pos.special, VolkaresQuest)
                self._add(Turning(who=VOLKARE, kind="escaped" if escaped else "took the city"))

    def _step(self, t: Telling) -> March:
        pos, here = t.pos, standing.at(t.pos)
        march = March(who=VOLKARE, start=hexes.read_pair(str(t.was)), steps=[here])
        for goal in pos.board.with_site("portal" if isinstance(pos.special, VolkaresQuest) else "city")[:1]:
            march.goal, march.left = spots.spot(pos, goal), hexes.distance(here, goal.at)
        return march
