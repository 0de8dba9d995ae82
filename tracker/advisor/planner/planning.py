"""Running a search against the clock, and putting its findings into words."""

import time
from collections.abc import Callable
from dataclasses import replace

from tracker.advisor.planner import summons
from tracker.advisor.planner.goals import CONQUER, FEWEST_CARDS, NO_SUMMONS, UNITS_UNHURT, Archive, Found
from tracker.advisor.planner.kit import Kit
from tracker.advisor.planner.model import Holdings, Plan, Result
from tracker.advisor.planner.prospects import awaited, private, require_settled
from tracker.advisor.planner.script import Script
from tracker.advisor.planner.search import Resources, Search
from tracker.catalog.cards import Abilities
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import POINTS, Gives
from tracker.game.events import Cleared, Marked
from tracker.rules import Position, Refusal, decide
from tracker.rules.engine.play import Play
from tracker.rules.state.combat import Combat, in_combat
from tracker.wording import joined

_BETWEEN_REPORTS = 0.25


class Stopped(Exception):
    """The time is up, or the search was cancelled."""


class Clock:
    """Stops a search, and has it report every so often."""

    def __init__(self, seconds: float | None, cancelled: Callable[[], bool]) -> None:
        self.started = time.perf_counter()
        self.seconds, self.cancelled = seconds, cancelled
        self.report: Callable[[], None] = lambda: None
        self._due = self.started + _BETWEEN_REPORTS

    def check(self) -> None:
        now = time.perf_counter()
        if self.cancelled() or (self.seconds is not None and now - self.started >= self.seconds):
            raise Stopped
        if now >= self._due:
            self.report()
            self._due = time.perf_counter() + _BETWEEN_REPORTS

    @property
    def used(self) -> float:
        """The share of the time allowed that has gone."""
        return min((time.perf_counter() - self.started) / self.seconds, 1) if self.seconds else 0


def to_search(pos: Position) -> Combat:
    """The combat without a cloak's escaped wounds, which belong to no one attack. They only make a plan safer."""
    play = Play(pos)
    play.set(Combat.cloaked, 0)
    return Combat(play)


def plan(
    pos: Position,
    holdings: Holdings,
    *,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    progress: Callable[[Result, float], None] = lambda result, fraction: None,
) -> Result:
    """The best ways to finish the combat. `progress` gets the best so far, and a rough share of the work done."""
    if not in_combat(pos):
        raise Refusal("No combat is being fought.", "combat")
    if awaited(pos):
        raise Refusal("A plan needs every enemy named. Until then there are only chances.", "draws")
    require_settled(pos)
    combat, clock = to_search(pos), Clock(seconds, cancelled)
    kit, assumed = Kit(combat, holdings), summons.hardest(combat)
    goals = [*([NO_SUMMONS] if assumed else []), CONQUER, *([UNITS_UNHURT] if combat.hero.units else []), FEWEST_CARDS]
    archive = Archive(goals, stairs=True)
    search = Search(Resources(kit, clock.check), combat, assumed, archive)
    written: dict[tuple[str, int], tuple[Found, Plan | None]] = {}
    passes = done = 0.0

    def result() -> Result:
        plans = []
        for label, found in archive.labelled():
            if (label, id(found)) not in written:
                written[label, id(found)] = found, _played_out(pos, Script(kit, combat, found).plan(label))
            plans.append(written[label, id(found)][1])
        accepted = [one for one in plans if one]
        notes = notes_on(pos, kit) + _summons_note(accepted, combat)
        notes += (
            ["A rule of this scenario refuses some plans, which are left out."] if len(accepted) < len(plans) else []
        )
        return Result(search.complete and len(accepted) == len(plans), accepted, notes)

    clock.report = lambda: progress(result(), max(clock.used, 1 - 0.8 ** (passes + done)))
    try:
        while not search.complete:
            for done in search.widen():  # noqa: B007
                clock.check()
            passes, done = passes + 1, 0
            if passes == 1 and not search.complete:
                clock.report()
    except Stopped:
        pass
    return result()


def _played_out(pos: Position, found: Plan) -> Plan | None:
    """A scenario may add fame or spare wounds, so in a game the rules have the last word, on a private copy."""
    if pos.lone:
        return found
    combat = Combat(pos)
    lines = [f"draw {', '.join(found.assumed)}" if line.startswith("drew ") else line for line in found.lines]
    try:
        decision = decide(private(pos), "; ".join(lines))
    except Refusal:
        return None
    wounds = combat.wounds
    for event in decision.events:
        if event == Cleared(Combat.ALL):
            break
        if isinstance(event, Marked) and event.track == Combat.wounds:
            wounds = int(event.value)
    fame = decision.after.hero(combat.hero.id).fame - combat.hero.fame
    return replace(found, fame=fame, wounds=wounds - combat.wounds)


def _does_more(part: Abilities) -> bool:
    known = (
        *POINTS,
        Gives.PAY,
        Gives.MANA,
        Gives.CRYSTAL,
        Gives.DISCARD,
        Gives.WOUND,
        Gives.FAME,
        Gives.REPUTATION,
        Gives.BOOST,
        Gives.ARMOR,
        Gives.NO_ATTACK,
        Gives.DESTROY,
        Gives.UNFORTIFY,
        Gives.STRIP_RESISTANCES,
        Gives.ONLY,
        Gives.HURT,
        Gives.DOUBLE_VS_SWIFT,
        Gives.HEAL,
        Gives.DRAW,
        Gives.READY,
        Gives.COST,
    )
    terms = [term for option in part.ways for term in terms_of(option)]
    return part.timing != "outside-combat" and (
        part.partial or any(term.gives not in known or term.per or term.when for term in terms)
    )


def notes_on(pos: Position, kit: Kit) -> list[str]:
    """What the search leaves out."""
    reader, cards = kit.reader, kit.combat.pos.catalog.cards
    halves = ((cards[key], half) for key in reader.hand for half in (cards[key].basic, cards[key].strong))
    names = [card.name for card, half in halves if _does_more(half)]
    names += [unit.card.name for unit in reader.units if _does_more(unit.card)]
    names += [cards[unit.banner].name for unit in reader.units if unit.banner and not unit.gift]
    names += [skill.name for skill in reader.skills.values() if _does_more(skill)]
    names = list(dict.fromkeys(names))
    verb = "does" if len(names) == 1 else "do"
    notes = [f"{joined(names)} {verb} more than the planner knows; it ignores the rest."] if names else []
    if pos.game.at(reader.hero.keys.tokens) or Combat(pos).cloaked:
        notes.append("The search leaves out what faction tokens do.")
    return notes + (["The hand was discarded, so no card can be played."] if kit.combat.hand_discarded else [])


def _summons_note(plans: list[Plan], combat: Combat) -> list[str]:
    tokens = dict.fromkeys(token for one in plans for token in one.assumed)
    names = joined(combat.pos.enemy(token).name for token in tokens)
    return [f"What is summoned is unknown. The plans assume {names}: the hardest hit that can come."] if tokens else []
