"""A turn's start and end, and the dice of the Source."""

from tracker.game.events import Filled, Marked, Moved, Queued, Said, Task
from tracker.game.keys import BOX
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.engine.play import Play
from tracker.rules.rounds import turn
from tracker.rules.state import sites, tasks
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import DUMMY
from tracker.rules.state.sections import Turn
from tracker.rules.tezla.tokens import TWILIGHT
from tracker.wording import joined


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Task(tasks.START_TURN, who):
            _start(t, who)
        case Task(tasks.END_TURN, who):
            t.say(f"{t.name(who)} ends the turn", "end-of-turn", tag="ending")
        case Task(tasks.DRAW_UP, who) if turn.draws_up(t.pos, t.pos.hero(who)):
            _draw_up(t, t.pos.hero(who))
        case Queued(Task(tasks.GLADE, who)):
            t.chore(f"At the glade, {t.name(who)} may throw away a wound from hand or discard pile", "healing")
        case Marked(Turn.hero, str(who)) if t.turn not in ("", who):
            t.turn = who
            t.say(f"{t.name(who)}'s turn", "turn", "turn")
        case Marked(Turn.action, "rest"):
            t.say(f"{t.name(t.pos.active)} rests", "resting")
            t.chore("Discard one card and any wounds, or, with wounds only, one wound", "resting")
        case Filled(Position.source, dice) if dice:
            t.chore(f"The Source shows {joined(dice)}", "mana")
        case Moved(face, Position.source, target):
            _die_taken(t, face, t.owner(target), rerolled=target == BOX)
        case Moved(face, kept, Turn.dice) if hero := t.owner(kept):
            t.say(f"{hero.name} uses the {face} die that was kept aside", "mana")


def _start(t: Telling, who: str) -> None:
    pos, t.turn = t.pos, who
    if who not in pos.setup.heroes:
        if not pos.announcer or (who == DUMMY and pos.dummy.deck):
            t.say(f"{t.name(who)}'s turn", "turn", "turn")
        return
    hero = pos.hero(who)
    if not hero.space:
        return
    t.say(f"{hero.name}'s {'last ' if pos.ending else ''}turn", "turn", "turn")
    if hero.skips:
        t.chore(f"{hero.name} skips this turn, and turns the order token face up", "turn")
        return
    here = pos.space(hero.space)
    site = pos.site(here)
    if site and (color := site.start_of_turn_mana.get(pos.time)) and sites.gives_benefit(pos, here):
        t.chore(f"The {sites.title(pos, here)} gives {hero.name} a {color} mana token", "mana")
    trial = Play(pos)  # what a scenario gives at the start of a turn leaves no event, so its rule is asked
    pos.special.start_turn(trial, hero)
    for event in trial.events:
        if isinstance(event, Said):
            t.aside(event.text, event.topic, "chore")


def _draw_up(t: Telling, hero: Hero) -> None:
    t.retract("ending")
    text = f"{hero.name} draws up to {sites.hand_limit(t.pos, hero).total}"
    tactic = t.pos.catalog.tactics.get(hero.tactic)
    if tactic and tactic.hand_limit_bonus:
        text += f", and {tactic.hand_limit_bonus} more with {tactic.min_cards_in_hand} or more in hand ({tactic.name})"
    t.say(text, "hand-limit", "draw-up")


def _die_taken(t: Telling, face: str, keeper: Hero | None, *, rerolled: bool) -> None:
    after = t.next
    if keeper:
        t.say(f"{keeper.name} keeps a {face} die aside", "mana")
    elif isinstance(after, Moved) and rerolled:
        t.chore(f"A {face} die is {'turned' if t.during(TWILIGHT) else 'rerolled'} to {after.item}", "mana")
    elif isinstance(after, Moved):
        t.say(f"{t.name(after.item)} uses a {face} die", "mana")
