"""The heroes: a row for each, and one of them in full."""

from dataclasses import dataclass

from tracker.game import unknown
from tracker.game.events import Task
from tracker.guide import faces
from tracker.guide.acts import About
from tracker.guide.panels.heading import who_is_on
from tracker.rules import Position
from tracker.rules.cards import adjustments
from tracker.rules.combat.outcome import rewards_text
from tracker.rules.heroes import tracks
from tracker.rules.rounds import dummy
from tracker.rules.state import sites, tasks
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.sites import HandLimit
from tracker.rules.supply import piles
from tracker.wording import counted, joined, with_article

_OWED = {
    tasks.EARLIER_ACTION: "an earlier action",
    tasks.PART_WITH: "a card to name",
    tasks.REST: "a rest's discards",
    tasks.ARTIFACT: "an artifact",
    tasks.UNIT: "a unit",
    tasks.CHOSEN_CRYSTAL: "a crystal",
    tasks.RANDOM_CRYSTAL: "a crystal's roll",
    tasks.ROLL: "a reward's roll",
    tasks.SKILL: "a skill",
    tasks.PASSED_LEVEL: "an earlier skill",
    tasks.LOWEST_ACTION: "an advanced action",
    tasks.GLADE: "the glade's relief",
    tasks.RESERVE_DIE: "a die to keep",
}


@dataclass(frozen=True, slots=True)
class HeroRow:
    """`reputation` is the modifier as the track prints it. `owed` can be claimed now, and `due` comes at turn's end."""

    id: str
    name: str
    is_on: bool
    in_game: bool
    fame: int
    level: int
    reputation: str
    hand_limit: HandLimit
    armor: int
    wounds: int
    skips: bool
    owed: str
    due: str


@dataclass(frozen=True, slots=True)
class Standings:
    """`lead` says who has the most fame, and `dummy` how near it is to ending the round."""

    rows: tuple[HeroRow, ...]
    lead: str
    dummy: str


@dataclass(frozen=True, slots=True)
class FameTrack:
    """The stretch of the track on which a hero stands: from this level's line to the next, if there is one."""

    fame: int
    start: int
    end: int | None
    next_level: int


@dataclass(frozen=True, slots=True)
class UnitLine:
    handle: str
    id: str
    name: str
    armor: int
    gist: str
    spent: bool
    wounds: int
    condition: str


@dataclass(frozen=True, slots=True)
class Holding:
    """A skill, card, token or tactic. A placeholder has no details."""

    name: str
    about: About | None
    used: bool = False


@dataclass(frozen=True, slots=True)
class HeroSheet:
    """`reputations` are the track's spaces as printed, and `reputation` is the index of the hero's."""

    id: str
    title: str
    fame: FameTrack
    reputations: tuple[str, ...]
    reputation: int
    crystals: dict[str, int]
    command: int
    units: tuple[UnitLine, ...]
    tactic: Holding | None
    skills: tuple[Holding, ...]
    tokens: tuple[Holding, ...]
    cards: tuple[Holding, ...]


def _owed(task: Task) -> str:
    return with_article(piles.noun(task.subject)) if task.kind == tasks.CARD else _OWED.get(task.kind, "a choice")


def _row(pos: Position, hero: Hero, now: str) -> HeroRow:
    owed = dict.fromkeys(_owed(task) for task in pos.game.agenda if task.deferred and task.hero == hero.id)
    due = [rewards_text(hero.rewards)] if hero.rewards else []
    if hero.level_up_due:
        due.append("a level-up")
    return HeroRow(
        hero.id,
        hero.name,
        is_on=hero.id == now,
        in_game=bool(hero.space),
        fame=hero.fame,
        level=hero.level,
        reputation=tracks.signed(hero.influence),
        hand_limit=sites.hand_limit(pos, hero),
        armor=hero.armor,
        wounds=hero.wounds,
        skips=hero.skips,
        owed=joined(owed, empty=""),
        due=", ".join(due),
    )


def _lead(pos: Position) -> str:
    ranked = sorted(pos.heroes, key=lambda hero: -hero.fame)
    if len(ranked) < 2 or ranked[0].fame == ranked[-1].fame:
        return ""
    best = [hero.name for hero in ranked if hero.fame == ranked[0].fame]
    return f"{joined(best)} lead in fame" if best[1:] else f"{best[0]} leads by {ranked[0].fame - ranked[1].fame} fame"


def _dummy(pos: Position) -> str:
    if not pos.terms.dummy or pos.over:
        return ""
    first, last = dummy.turns_left(pos)
    cards = counted(len(pos.dummy.deck), "card")
    if pos.announcer:
        return cards
    turns = f"{first} to {last} turns" if last > first else counted(first, "turn")
    return f"{cards}, announces {'next turn' if last == 1 else f'in {turns}'}"


def standings(pos: Position) -> Standings:
    """The heroes in turn order."""
    now = "" if pos.over else who_is_on(pos)
    rows = tuple(_row(pos, pos.hero(key), now) for key in pos.order if key in pos.setup.heroes)
    return Standings(rows, _lead(pos), _dummy(pos))


def fame_track(pos: Position, fame: int) -> FameTrack:
    levels, reached = pos.catalog.tracks.levels, pos.catalog.tracks.level_for(fame)
    return FameTrack(fame, levels[reached - 1].fame, levels[reached].fame if levels[reached:] else None, reached + 1)


def unit_line(pos: Position, unit: Recruit) -> UnitLine:
    name = f"{unit.name} (banner)" if unit.banner else unit.name
    gist = faces.gist(pos, About("unit", unit.id))
    return UnitLine(unit.handle, unit.id, name, unit.armor, gist, unit.spent, unit.wounds, unit.condition)


def _holding(pos: Position, pile: str, about: About) -> Holding:
    if not unknown.is_known(about.id):
        return Holding(piles.describe(pos, pile, about.id), None)
    return Holding(faces.name(pos, about), about)


def sheet(pos: Position, key: str) -> HeroSheet:
    hero, track = pos.hero(key), pos.catalog.tracks.reputation
    return HeroSheet(
        hero.id,
        hero.title,
        fame_track(pos, hero.fame),
        reputations=tuple(tracks.signed(space.modifier) for space in track),
        reputation=hero.reputation - track[0].position,
        crystals=hero.crystals,
        command=hero.command,
        units=tuple(unit_line(pos, unit) for unit in hero.units),
        tactic=_holding(pos, "tactics", About("tactic", hero.tactic)) if hero.tactic else None,
        skills=tuple(
            Holding(skill.name, About("skill", one), adjustments.is_used(pos, hero, one))
            for one, skill in hero.skills.items()
        ),
        tokens=tuple(_holding(pos, "faction", About("faction-token", token)) for token in hero.tokens),
        cards=tuple(_holding(pos, "actions", About("card", card)) for card in hero.cards),
    )
