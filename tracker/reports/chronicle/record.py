"""The record entry by entry: each line with what the app said to it, gathered into rounds and turns."""

from dataclasses import dataclass, field

from tracker.game.events import Cleared, Entry, Said
from tracker.notation.lines import NotationError, parse
from tracker.reports import words
from tracker.reports.chronicle import summary
from tracker.reports.chronicle.model import Table, round_title
from tracker.rules import Position
from tracker.rules.state import sections, tasks
from tracker.rules.state.hero import Hero
from tracker.saves.history import History
from tracker.wording import capital, counted

_BEFORE_THE_TURNS = (tasks.START_ROUND, tasks.FIRST_TURN)
_NEW_TURN = Cleared(sections.Turn.ALL)


@dataclass(frozen=True, slots=True)
class Step:
    """One entry. `forced` marks a line that ends in `!`; `note` holds a player's own words, under its `heading`."""

    number: int
    line: str
    said: list[str]
    heading: str = ""
    note: str = ""
    forced: bool = False
    only_a_note: bool = False


@dataclass(slots=True)
class Turn:
    """`hero` is empty for what comes before a round's first turn. `fame` is everyone's when the turn is over."""

    hero: str
    title: str
    steps: list[Step] = field(default_factory=list)
    fame: tuple[int, ...] = ()


@dataclass(slots=True)
class Round:
    number: int
    time: str
    turns: list[Turn] = field(default_factory=list)

    @property
    def title(self) -> str:
        return round_title(self.number, self.time)


@dataclass(frozen=True, slots=True)
class HeroSheet:
    id: str
    title: str
    line: str
    belongings: dict[str, str]
    won: bool


@dataclass(frozen=True, slots=True)
class Record:
    """`lying` holds lists of what is on the map, by heading."""

    title: str
    result: str
    facts: tuple[str, ...]
    heroes: list[HeroSheet]
    score: Table | None
    fame: Table
    map_title: str
    lying: dict[str, list[str]]
    rounds: list[Round]
    pos: Position


def _step(number: int, entry: Entry) -> Step:
    try:
        actions = parse(entry.line)
    except NotationError:
        actions = []
    sentences = [event for event in entry.events if isinstance(event, Said)]
    note = next((one for one in sentences if one.is_a_note), Said(""))
    said = [one.text for one in sentences if not one.is_a_note]
    forced = any(action.forced for action in actions)
    return Step(number, entry.line, said, capital(note.remark), note.words, forced, entry.is_a_note)


def _preparing(pos: Position) -> bool:
    return any(task.kind in _BEFORE_THE_TURNS for task in pos.game.agenda)


def rounds(story: History) -> list[Round]:
    """An entry belongs to the turn in which it was typed. One that passes over the tactics opens the first turn."""
    found: list[Round] = []
    before: Position | None = None
    ended = False
    for number, (entry, after) in enumerate(story.walk()):
        before = before or after
        starts = entry.events.count(_NEW_TURN)
        in_a_turn = not _preparing(before) or (not _preparing(after) and (after.turn_begun or starts > 1))
        hero = (before.active if not _preparing(before) else entry.hero) if in_a_turn and number else ""
        if not found or (found[-1].number, found[-1].time) != (before.round, before.time):
            found.append(Round(before.round, before.time))
        turns = found[-1].turns
        if not turns or turns[-1].hero != hero or (hero and ended):
            opening = "Setting up" if len(found) == 1 else "The round begins"
            name = before.name_of(hero)
            turns.append(Turn(hero, capital(name) if hero else opening))
        turns[-1].steps.append(_step(number, entry))
        turns[-1].fame = tuple(one.fame for one in after.heroes)
        ended, before = starts > _preparing(before), after
    return found


def _sheet(pos: Position, hero: Hero) -> HeroSheet:
    parts = [f"Fame {hero.fame}", f"level {hero.level}", words.reputation(hero), counted(hero.wounds, "wound")]
    cards = {"Cards gained": words.tally(words.card_name(pos, card) for card in hero.cards)} if hero.cards else {}
    line = ", ".join([*parts, words.whereabouts(pos, hero)])
    return HeroSheet(hero.id, hero.title, line, words.belongings(pos, hero) | cards, hero.id in pos.final.winners)


def of(history: History) -> Record:
    pos, played = history.pos, rounds(history)
    fame = [[one.title, *map(str, one.turns[-1].fame)] for one in played]
    lying = {"The scenario": pos.special.status(pos), "Tokens": words.tokens(pos), "Shields": words.shields(pos)}
    return Record(
        title=summary.title(pos),
        result=words.state(pos),
        facts=(*summary.facts(history), words.when(pos), counted(len(history.entries) - 1, "entry", "entries")),
        heroes=[_sheet(pos, hero) for hero in pos.heroes],
        score=summary.score(pos),
        fame=Table("Fame at the end of each round", ["", *(hero.name for hero in pos.heroes)], fame),
        map_title="The map at the end" if pos.over else "The map as it stands",
        lying={heading: lines for heading, lines in lying.items() if lines},
        rounds=played,
        pos=pos,
    )
