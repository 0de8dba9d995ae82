"""A game's deeds, round by round, from its events alone. Chores and corrections are no deeds."""

from collections import Counter
from contextlib import suppress

from tracker.game.events import Cleared, Entry, Filled, Marked, Moved, Queued, Said, Task
from tracker.game.state import Game
from tracker.reports.chronicle.deeds import (
    Act,
    Deed,
    Duel,
    Fight,
    Find,
    JointAssault,
    Journey,
    LevelUp,
    Note,
    Offering,
    Outcome,
    Round,
    Spot,
    Visit,
)
from tracker.reports.chronicle.reading import spots
from tracker.reports.chronicle.reading.combats import Combatant
from tracker.reports.chronicle.reading.gains import Gains, is_corrected
from tracker.reports.chronicle.reading.general import Watch
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.audit import fault
from tracker.rules.scenarios.druid_nights import DruidNights
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Turn
from tracker.rules.tezla import lost_relic
from tracker.rules.volkare import his_tasks
from tracker.saves.history import History

_ENDING_THE_GAME = (tasks.NEXT_TURN, tasks.END_ROUND, his_tasks.STEP, his_tasks.SIEGE)
"""The tasks in which the rules end a game."""
_LEAP_IN_FAME = 10
"""A correction by so much stands for turns that were not recorded."""


def rounds(history: History) -> list[Round]:
    """The rounds of which anything is known. A round comes twice where its record breaks off and is taken up again."""
    annals = _Annals(history.position_at(0))
    before = Position(Game(history.setup), history.book)
    for entry, after in history.walk():
        annals.read(before, entry, after)
        before = after
    return annals.finish(history.pos)


def _here(pos: Position, who: str) -> Spot:
    return spots.spot(pos, pos.space(pos.hero(who).space))


class _Annals:
    def __init__(self, start: Position) -> None:
        self._rounds = [Round(1, "day", start)]
        self._turns = Counter[str]()
        self._gains, self._volkare = Gains(self._add), Watch(self._add)
        self._combat: Combatant | None = None
        self._fight: Fight | None = None
        self._duel: Duel | None = None
        self._assault: JointAssault | None = None
        self._played = start
        """The game after the last entry that corrected nothing."""
        self._before = start
        self._corrected = False
        self._catching_up = False

    @property
    def _round(self) -> Round:
        return self._rounds[-1]

    def read(self, before: Position, entry: Entry, after: Position) -> None:
        t = Telling(before, entry)
        self._before, self._corrected = before, False
        with suppress(LookupError, ValueError):  # an edited file may pass through impossible positions
            for beat in t.beats():
                self._hear(t, beat)
        if not self._corrected:
            self._played = after
        if self._catching_up:
            self._round.resumed = after

    def finish(self, end: Position) -> list[Round]:
        if self._combat:
            self._combat.take_stock(end)
        self._round.end = end
        *earlier, last = self._rounds
        known = [*(one for one in earlier if one.deeds or one.closed), last]
        for one in known:
            one.end = end if fault(one.end) else one.end
            one.resumed = None if one.resumed is None or fault(one.resumed) else one.resumed
        return known

    def _add(self, deed: Deed) -> None:
        if self._catching_up and isinstance(deed, Find | LevelUp):
            return
        deed.turn = self._turns[deed.who]
        self._round.deeds.append(deed)
        if not isinstance(deed, Note):
            self._gains.follow(deed)
            self._catching_up = False

    def _hear(self, t: Telling, beat: Beat) -> None:
        if isinstance(beat, Said):
            self._corrected |= beat.topic == "corrections" and not t.during(tasks.END_ROUND, tasks.END_GAME)
            if beat.remark == "note":
                self._add(Note(who=self._writer(t), text=beat.words))
            return
        if self._combat:
            self._combat.hear(t, beat)
            self._combat = None if self._combat.ended else self._combat
        for hear in (self._time, self._land, self._fights, self._gains.hear, self._volkare.hear):
            hear(t, beat)

    def _writer(self, t: Telling) -> str:
        between = any(task.kind in (tasks.START_ROUND, tasks.FIRST_TURN) for task in t.pos.game.agenda)
        return "" if between or t.pos.over else t.entry.hero

    def _time(self, t: Telling, beat: Beat) -> None:
        pos = t.pos
        match beat:
            case Task(tasks.START_TURN, who):
                self._turns[who] += 1
            case Task(tasks.END_ROUND):
                self._round.end, self._round.closed = Position(pos.game.copy(), self._before.book), True
            case Queued(Task(tasks.END_GAME)):
                self._round.given_up = not t.during(*_ENDING_THE_GAME)
            case Marked(Position.round) if t.during(tasks.END_ROUND) and t.change == 1 and self._round.closed:
                self._rounds.append(Round(pos.round, pos.time, self._before))
                self._catching_up = False
            case Marked(Position.round) if t.was:
                self._leap(pos)
            case Marked(Position.recorded_time):
                self._round.time = pos.time
            case Marked(Position.announcer):
                if not self._round.closed or pos.announcer:
                    self._round.announcer = pos.announcer
            case Filled(place, (tactic,)) if keys.tactic.member(place) in pos.setup.heroes:
                self._round.tactics[keys.tactic.member(place)] = pos.catalog.tactics[tactic].name
            case Marked(track) if (hero := t.owner(track)) and track == hero.keys.fame:
                if t.change >= _LEAP_IN_FAME and not self._combat and is_corrected(t):
                    self._leap(pos)

    def _leap(self, pos: Position) -> None:
        """The record breaks off, and the corrections that follow say how things stand when it is taken up."""
        last = self._round
        if last.closed or not all(isinstance(deed, Note) for deed in last.deeds):
            last.end = last.end if last.closed else self._played
            self._rounds.append(Round(pos.round, pos.time, self._before))
        elif last.number != pos.round:
            self._rounds[-1] = Round(pos.round, pos.time, self._before, deeds=last.deeds)
        self._round.resumed, self._catching_up = Position(pos.game.copy(), self._before.book), True

    def _land(self, t: Telling, beat: Beat) -> None:
        pos = t.pos
        match beat:
            case Moved(_, _, Turn.path) if not t.during(tasks.ASSAULT_OVER):
                hero = pos.hero(pos.active)
                if isinstance(t.next, Marked) and t.next.track == hero.keys.space:
                    there = spots.spot(pos, pos.space(str(t.next.value)))
                    self._add(Journey(who=hero.id, start=_here(pos, hero.id), steps=[there]))
            case Task(tasks.POPULATE, who, tile) if who in pos.setup.heroes:
                self._add(Journey(who=who, start=_here(pos, who), tiles=[spots.sights(t.ahead, tile)]))
            case Marked(Turn.shop, str(space)) if space:
                self._add(Visit(who=pos.active, spot=spots.spot(pos, pos.space(space))))
            case Marked(Turn.action, "recruit"):
                self._add(Visit(who=pos.active, spot=_here(pos, pos.active)))
            case Marked(Turn.action, "rest"):
                self._add(Act(who=pos.active, kind="rested", spot=_here(pos, pos.active)))
            case Moved(token, place) if keys.ruin.has(place) and (task := t.during(tasks.RUINS)):
                if (ruin := pos.catalog.ruins[token]).kind == "altar":
                    self._add(Offering(who=task.hero, spot=_here(t.before, task.hero), fame=ruin.fame))
            case Moved(who, _, place) if keys.shields.has(place) and not (self._combat or is_corrected(t)):
                self._shield(t, pos.hero(who), keys.shields.member(place))
            case Marked(track, value) if (owner := t.owner(track)) and not t.setting_up:
                if track == owner.keys.plundered and value:
                    self._add(Act(who=owner.id, kind="plundered", spot=_here(pos, owner.id)))
                elif track == owner.keys.space and not value:
                    self._add(Act(who=owner.id, kind="shut out", spot=spots.spot(pos, pos.space(str(t.was)))))

    def _shield(self, t: Telling, hero: Hero, name: str) -> None:
        space = t.pos.space(name)
        spot = spots.spot(t.earlier, space)
        if space.site == "graveyard":
            self._add(Act(who=hero.id, kind="sealed", spot=spot))
        elif isinstance(t.pos.special, DruidNights) and space.site == "glade":
            self._add(Act(who=hero.id, kind="marked", spot=spot))
        elif space.site == lost_relic.RUIN:
            self._add(Act(who=hero.id, kind="relic", spot=spot))

    def _fights(self, t: Telling, beat: Beat) -> None:
        pos = t.pos
        match beat:
            case Queued(Task(tasks.COMBAT)):
                self._combat = Combatant(t)
                self._fight = self._combat.fight
                self._add(self._fight)
            case Marked(Combat.conquered, 1) if not t.during(tasks.ASSAULT_OVER) and self._fight:
                self._fight.conquered = True
            case Queued(Task(tasks.ASSAULT_OVER, who, space)):
                others = [key for key in pos.assault.heroes if key != who]
                commander = spots.enemy(pos, pos.assault.commander) if pos.assault.commander else None
                spot = spots.spot(pos, pos.space(space))
                self._assault = JointAssault(who=who, others=others, spot=spot, commander=commander)
                self._add(self._assault)
            case Task(tasks.ASSAULT_OVER, who, space) if self._assault:
                ahead = t.ahead
                won = Combat(ahead).conquered
                leader = sites.leader(ahead, ahead.space(space)) if won and not self._assault.commander else ""
                self._add(Outcome(who=who, assault=self._assault, won=won, leader=leader))
            case Marked(Turn.opponent, str(other)) if other:
                self._duel = Duel(who=pos.active, other=other, spot=_here(pos, pos.active))
                self._add(self._duel)
            case _ if self._duel:
                self._in_a_duel(t, beat, self._duel)

    def _in_a_duel(self, t: Telling, beat: Beat, duel: Duel) -> None:
        match beat:
            case Task(tasks.DUEL_OUTCOME):
                queued = (event.task for event in t.step if isinstance(event, Queued))
                loser = next((task.hero for task in queued if task.kind == tasks.DUEL_PUSH), "")
                duel.winner = {duel.who: duel.other, duel.other: duel.who}.get(loser, "")
            case Marked(track) if (hero := t.owner(track)) and track == hero.keys.wounds and t.change > 0:
                duel.wounds[hero.id] = duel.wounds.get(hero.id, 0) + t.change
            case Task(tasks.END_TURN) | Cleared(Turn.ALL):
                self._duel = None
