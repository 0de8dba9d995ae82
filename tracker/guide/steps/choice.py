"""A choice among cards: a reward, a level-up, a tactic, or which token came up."""

from dataclasses import dataclass, replace

from tracker.game import unknown
from tracker.game.events import Task
from tracker.guide import faces
from tracker.guide.acts import Act
from tracker.guide.controls import Control, Next
from tracker.guide.faces import Face, Part
from tracker.guide.menus import draws
from tracker.guide.steps import combat as combat_step
from tracker.guide.steps import gains, questions
from tracker.guide.steps.base import Step, Trail
from tracker.guide.steps.gains import Gains
from tracker.rules import Position
from tracker.rules.engine.agenda import Question
from tracker.rules.rounds import turn
from tracker.rules.state import sites, tasks
from tracker.rules.state.combat import Combat, Phase, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.supply import piles
from tracker.wording import capital

_STATIONS = {
    tasks.SPELL: "Spell",
    tasks.ADVANCED_ACTION: "Advanced action",
    tasks.LOWEST_ACTION: "Advanced action",
    tasks.ARTIFACTS: "Artifact",
    tasks.ARTIFACT: "Artifact",
    tasks.UNIT: "Unit",
    tasks.RANDOM_CRYSTAL: "Crystal",
    tasks.CHOSEN_CRYSTAL: "Crystal",
    tasks.CRYSTAL_SET: "Crystals",
    tasks.ROLL: "Roll",
    tasks.FACTION_TOKEN: "Faction token",
    tasks.NAME: "Faction token",
    tasks.REST: "Rest",
    tasks.RELIEF: "Glade",
}
_ON_THE_DECK = "It goes on top of the deck, so it is drawn next."
_GUIDANCE = {
    tasks.CARD: _ON_THE_DECK,
    tasks.LOWEST_ACTION: _ON_THE_DECK,
    tasks.ARTIFACT: f"{_ON_THE_DECK} The other goes under the artifacts.",
    tasks.UNIT: "It joins at once, ready, whatever it costs and wherever it is hired.",
    tasks.SKILL: "The skill that is left over goes to the common offer.",
    tasks.TACTIC: "The lowest number plays first. Whoever has the least fame picks first.",
    tasks.DUEL_OUTCOME: "Ranged and siege attacks come first, the defender's first; then melee, by turns.",
}
_TITLES = {"rewards": "Reward", "mana": "Reward", "levels": "Level-up", "player-combat": "Player combat"}


@dataclass(frozen=True, slots=True)
class Card:
    """An answer. One that nobody has named has no control: a click on it asks for its name."""

    face: Face
    act: Act
    control: Control | None = None


@dataclass(frozen=True, kw_only=True)
class ChoiceStep(Step):
    """`gains` are those of the combat that led here, and `level` is what a level-up has brought."""

    prompt: str
    cards: tuple[Card, ...]
    gains: Gains | None = None
    level: str = ""


def _stations(pos: Position, hero: Hero, task: Task) -> list[str]:
    if task.kind == tasks.CARD:
        return [capital(piles.noun(task.subject))]
    if task.kind == tasks.SKILL:
        return [f"Level {hero.level}: skill", "Advanced action"]
    if task.kind == tasks.LEVEL_UP:
        due = pos.catalog.tracks.levels[hero.level : pos.catalog.tracks.level_for(hero.fame)]
        names = (
            [f"Level {row.level}: skill", "Advanced action"] if row.gains == "skill" else [f"Level {row.level}"]
            for row in due
        )
        return [name for level in names for name in level]
    if task.kind == tasks.DRAW_UP:
        return [] if turn.is_last(pos, hero) else [f"Draw up to {sites.hand_limit(pos, hero).total}"]
    return [_STATIONS[task.kind]] if task.kind in _STATIONS else []


def _trail(pos: Position, hero: Hero, *, fought: bool) -> Trail:
    """What the end of the hero's turn still holds."""
    owed = [task for task in pos.game.agenda if task.hero == hero.id and not task.deferred]
    if not any(task.kind == tasks.DRAW_UP for task in owed):
        return Trail()
    stations = [name for task in owed for name in _stations(pos, hero, task)]
    return Trail(("Combat", *stations), 1) if fought else Trail(tuple(stations), 0)


def cards(pos: Position, question: Question, picks: tuple[Next, ...]) -> tuple[Card, ...]:
    """The answers that have a digit, and then any cards that lie unnamed where the choice is made."""
    found = []
    for pick in picks:
        face = faces.face(pos, pick.about, pick.label, question.hero)
        if not face.parts and not face.figures:
            face = Face(pick.label, pick.color, pick.detail)
        found.append(Card(face, pick.act, pick.control))
    unnamed = piles.unnamed_in(pos, question.place)
    shown = sum(key in question.unseen for key in (pick.about.id for pick in picks if pick.about))
    for item in unnamed if not shown and (question.verb == "take" or not picks) else ():
        name = capital(piles.noun(unknown.pile_of(item)))
        found.append(
            Card(Face(name, parts=(Part("Not named yet. It lies on the table."),)), draws.opener(question.place))
        )
    return tuple(found)


def _guidance(pos: Position, question: Question) -> str:
    if question.task is None:
        return ""
    if question.task.kind == tasks.SKILL and piles.unnamed_in(pos, question.place):
        return "Draw two skills at the table, and pick the one that is kept."
    return _GUIDANCE.get(question.task.kind, "")


def _title(pos: Position, question: Question) -> str:
    if question.task and question.task.kind in (tasks.ON_PICK, tasks.SHORT_DRAW):
        return pos.catalog.tactics[pos.tactic_of(question.hero)].name
    return _TITLES.get(question.topic) or capital(question.topic.replace("-", " "))


def _in_combat(pos: Position, question: Question) -> ChoiceStep:
    combat, placed = Combat(pos), questions.picks(pos, question)
    summoning = combat.phase != Phase.RANGED
    return ChoiceStep(
        title=combat_step.title(combat),
        hero=combat.hero_id,
        guidance="Find the token by its figures: real ones carry no name." if question.place else "",
        trail=combat_step.trail(combat, combat.phase if summoning else Phase.NONE),
        placed=placed,
        bar=(
            *questions.other_ways(pos, question, len(placed)),
            *(replace(one, control=Control.MORE) for one in combat_step.joining(combat)),
        ),
        prompt=question.prompt,
        cards=cards(pos, question, placed),
    )


def step(pos: Position, question: Question) -> ChoiceStep:
    if in_combat(pos) and question.topic not in ("rewards", "levels"):
        return _in_combat(pos, question)
    placed, kind = questions.picks(pos, question), question.task.kind if question.task else None
    hero = pos.hero(question.hero) if question.hero in pos.setup.heroes else None
    fought = hero is not None and gains.just_fought(pos, hero.id) and Combat(pos).hero_id == hero.id
    trail = _trail(pos, hero, fought=fought) if hero else Trail()
    return ChoiceStep(
        title=_title(pos, question),
        hero=question.hero,
        guidance=_guidance(pos, question),
        trail=trail,
        placed=placed,
        bar=questions.other_ways(pos, question, len(placed)),
        prompt=question.prompt,
        cards=cards(pos, question, placed),
        gains=gains.gains(Combat(pos)) if fought and trail.stations else None,
        level=f"{hero.name} reaches level {hero.level}" if hero and kind in (tasks.SKILL, tasks.LOWEST_ACTION) else "",
    )
