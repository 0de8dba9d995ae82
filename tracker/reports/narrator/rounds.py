"""The set-up, a round's start and end, the tactics, the dummy and the end of the game."""

from tracker.catalog.base import BASIC_COLORS
from tracker.game import unknown
from tracker.game.events import Filled, Marked, Moved, Queued, Task
from tracker.reports.narrator import phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.engine import scoring
from tracker.rules.engine.agenda import app_draws
from tracker.rules.rounds import tactics
from tracker.rules.state import keys, sites, tasks
from tracker.rules.state.figures import Tracked
from tracker.rules.state.hand import Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Dummy, Final, Goal
from tracker.rules.supply import source
from tracker.wording import counted, joined


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Task():
            _task(t, beat)
        case Marked():
            _marked(t, beat)
        case Filled(place, (tactic,)) if keys.tactic.has(place):
            _tactic(t, keys.tactic.member(place), tactic)
        case Queued(Task(tasks.RETIRE_TACTIC, deferred=True)):
            t.chore("Choose one tactic that a player used: it leaves the game", "tactics")
        case Moved(tactic, _, keys.RETIRED_TACTICS):
            t.chore(f"{t.pos.catalog.tactics[tactic].name} leaves the game", "tactics")
        case Moved(_, Dummy.deck):
            more = len(t.gather_moves(lambda move: move.source == Dummy.deck))
            t.say(f"The dummy flips {counted(more + 1, 'card')}: {len(t.pos.dummy.deck) - more} left", "dummy")
        case Moved(card, _, Dummy.cards):
            name = phrases.component(t.pos, card) if unknown.is_known(card) else "the lowest advanced action"
            t.chore(f"Shuffle {name} into the dummy's deck: {counted(len(t.pos.dummy.deck), 'card')}", "dummy")


def _task(t: Telling, task: Task) -> None:
    pos = t.pos
    match task.kind:
        case tasks.LAY_OUT:
            _roll_the_source(t)
        case tasks.END_ROUND:
            t.turn = ""
            if (ahead := t.ahead).round != pos.round:
                _heading(t, ahead)
                _glance(t)
                _roll_the_source(t)
        case tasks.NEW_HANDS:
            for hero in pos.heroes:
                if hero.space:
                    _new_hand(t, hero)
        case tasks.TACTIC if not isinstance(t.next, Filled) and tactics.available(pos):
            t.once("No tactics: the round is played in the old order", "tactics")
        case tasks.ORDER if all(pos.tactic_of(hero.id) for hero in pos.heroes if hero.space):
            t.say(f"The order is {joined(map(t.name, t.ahead.order), 'then')}", "tactics")
        case tasks.END_GAME:
            t.turn = ""
            t.say("The game is over", "end-of-game", "round")
            if not pos.final.conceded:
                _glance(t)


def _marked(t: Telling, event: Marked) -> None:
    pos = t.pos
    match event.track:
        case Position.round if t.setting_up:
            _heading(t, pos)
            t.say(f"{pos.book.title}. {pos.terms.goal_text} {pos.terms.special_text}".strip(), "scenario")
        case Position.announcer if event.value:
            t.say(
                f"{t.name(pos.announcer)} announces the end of the round: the others have one last turn", "end-of-round"
            )
        case Goal.met if not pos.final.conceded:
            t.say(
                "The goal is met" if pos.announcer else "The goal is met: every hero has one last turn", "end-of-game"
            )
        case Goal.conceded if event.value:
            t.say(f"{t.name(pos.goal.conceded)} concedes", "scenario")
        case Final.result:
            t.say(scoring.result(Tracked(pos), scoring.sheet(pos), pos.name_of).removesuffix("."), "scoring")
        case track if t.during(tasks.DUMMY_GAINS):
            for color in BASIC_COLORS:
                if track == Dummy.crystals_of(color):
                    t.chore(f"Put the lowest spell under its deck, and give the dummy a {color} crystal", "dummy")


def _heading(t: Telling, pos: Position) -> None:
    dawn = "night falls" if pos.time == "night" else "day breaks"
    t.say(f"Round {pos.round} of {pos.terms.rounds}: {dawn}", "rounds", "round")


def _glance(t: Telling) -> None:
    for hero in t.pos.heroes:
        held = (counted(count, f"{color} crystal") for color, count in hero.crystals.items() if count)
        wounds = counted(hero.wounds, "wound") if hero.wounds else "no wounds"
        t.chore(f"Check that {hero.name} has {joined([wounds, *(list(held) or ['no crystals'])])}", "corrections")


def _roll_the_source(t: Telling) -> None:
    if not app_draws(t.pos, "dice"):
        t.chore(f"Roll the Source: {source.size(t.pos)} dice, at least half of them in a basic colour", "mana")


def _new_hand(t: Telling, hero: Hero) -> None:
    for unit in hero.units:
        if unit.card.upkeep_crystals:
            t.chore(f"{hero.name} pays the {unit.card.name} a crystal, or must disband them", "units")
    ready = ", readies the units" if hero.units else ""
    limit = sites.hand_limit(t.pos, hero).total
    t.chore(f"{hero.name} shuffles all cards{ready} and draws up to {limit}", "hand-limit")


def _tactic(t: Telling, who: str, tactic: str) -> None:
    card = t.pos.catalog.tactics[tactic]
    t.say(f"{t.name(who)} takes the tactic {card.name} ({card.number})", "tactics")
    if card.use == "on-pick" and who in t.pos.setup.heroes and not Hand(t.pos.hero(who)).tracked:
        t.chore(f"{t.name(who)}, for {card.name}: {card.text}", "tactics")
