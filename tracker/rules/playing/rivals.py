"""What a term takes from the other players."""

from dataclasses import replace

from tracker.catalog.vocabulary import Fact, Gives, Term
from tracker.game import hexes
from tracker.game.events import Task
from tracker.rules.engine.agenda import Question, asks
from tracker.rules.engine.effects import Doing, does
from tracker.rules.engine.play import Play
from tracker.rules.heroes import tracks
from tracker.rules.state import tasks
from tracker.rules.state.position import Position

NOTHING = "none"


@does(Gives.LOSE_CRYSTAL)
def _lose_a_crystal(doing: Doing, term: Term) -> None:
    play, hero = doing.play, doing.hero
    if any(hero.crystals.values()):
        if not any(task.kind == tasks.KEEP_CRYSTAL for task in play.game.agenda):
            play.next(Task(tasks.KEEP_CRYSTAL, doing.trace.hero))
        play.next(Task(tasks.LOSE_CRYSTAL, hero.id))
    else:
        play.say(f"{hero.name} has no crystal, and takes a wound.", "healing")
        tracks.take_wounds(play, hero, 1)


@asks(tasks.LOSE_CRYSTAL)
def _ask_lost_crystal(pos: Position, task: Task) -> Question | None:
    hero = pos.hero(task.hero)
    crystals = [color for color, count in hero.crystals.items() for _ in range(count)]

    def answer(play: Play, color: str) -> None:
        tracks.change_crystals(play, play.hero(hero.id), color, -1)
        for at, keeping in enumerate(play.game.agenda):
            if keeping.kind == tasks.KEEP_CRYSTAL:
                play.settle(keeping)
                play.queue(replace(keeping, subject=f"{keeping.subject} {color}".strip()), at)

    prompt = f"{hero.name} loses a crystal at random. Which?"
    choices = {color: color.title() for color in crystals}
    question = Question(
        "draw", prompt, choices, answer, "mana", roll=lambda play: play.pick("crystal", crystals), group="dice"
    )
    return question if crystals else None


@asks(tasks.KEEP_CRYSTAL)
def _ask_kept_crystal(pos: Position, task: Task) -> Question | None:
    def answer(play: Play, color: str) -> None:
        tracks.change_crystals(play, play.hero(task.hero), color, 1)

    choices = {color: color.title() for color in task.subject.split()}
    prompt = f"Which of the lost crystals does {pos.name_of(task.hero)} keep?"
    return Question("take", prompt, choices, answer, "mana", skip=lambda play, _: None) if choices else None


@does(Gives.SPEND_UNIT)
def _spend_a_unit(doing: Doing, term: Term) -> None:
    """An option that readies a unit does this only if it has."""
    if doing.readied or not any(one.gives == Gives.READY for one in doing.trace.terms):
        doing.play.next(Task(tasks.SPEND_UNIT, doing.trace.hero, f"{doing.hero.id} {term.amount}"))


@asks(tasks.SPEND_UNIT)
def _ask_spent_unit(pos: Position, task: Task) -> Question | None:
    victim, level = task.subject.split()
    units = {unit.handle: unit for unit in pos.hero(victim).units if not unit.spent and unit.card.level <= int(level)}

    def answer(play: Play, handle: str) -> None:
        if handle != NOTHING:
            play.set(units[handle].keys.spent, True)
            play.say(f"{play.name_of(victim)}'s {units[handle].name} is spent.", "units")

    choices = {handle: unit.name for handle, unit in units.items()} | {NOTHING: "None"}
    prompt = f"Which of {pos.name_of(victim)}'s units becomes spent?"
    return Question("take", prompt, choices, answer, "units", skip=lambda play, _: None, soft=True) if units else None


@does(Gives.PASS_WOUND)
def _pass_a_wound(doing: Doing, term: Term) -> None:
    play, hero = doing.play, doing.hero
    others = [other for other in play.heroes if other.space and not play.allied(other.id, hero.id)]
    if not others or play.ending or not hero.space or not doing.counts.get(Fact.HEALED):
        return
    away = {other.id: hexes.distance(play.space(hero.space).at, play.space(other.space).at) for other in others}
    nearest = {other.id: other.name for other in others if away[other.id] == min(away.values())}
    victim = play.hero(doing.target(nearest, "the nearest hero", "Which of the nearest heroes takes the wound?"))
    play.say(f"{victim.name} takes one of those wounds.", "healing")
    tracks.take_wounds(play, victim, 1)
