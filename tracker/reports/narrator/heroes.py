"""A hero's tracks: fame, level, reputation, wounds and crystals."""

from tracker.catalog.base import BASIC_COLORS
from tracker.game.events import Marked, Queued, Task
from tracker.reports.narrator import land
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules.combat.outcome import REWARD_NAMES
from tracker.rules.heroes.tracks import signed
from tracker.rules.state import sites, tasks
from tracker.rules.state.combat import Combat
from tracker.rules.state.hero import Hero
from tracker.rules.variants import head_start
from tracker.wording import counted

_SOURCES = {
    tasks.COLLECT: " from the mine",
    tasks.START_ROUND: " from a freed mine",
    tasks.RANDOM_CRYSTAL: " by the die",
    tasks.POPULATE: " for exploring",
    head_start.HEAD_START_OVER: " for influence left over",
}
"""Why a hero gains something while a task is carried out."""
_ROLLED = {tasks.SPELL: "spell", tasks.ARTIFACTS: "artifact"}


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Marked(track) if not t.setting_up and (hero := t.owner(track)):
            _marked(t, hero, track)
        case Task(tasks.RANDOM_CRYSTAL | tasks.CHOSEN_CRYSTAL, who) if not isinstance(t.next, Marked):
            if isinstance(t.next, Queued):
                t.say("The die shows gold: any crystal", "rewards")
            else:
                t.say(f"{t.name(who)} has no room for that crystal", "mana")
        case Queued(Task(kind)) if t.during(tasks.ROLL) and kind in _ROLLED:
            t.say(f"The die gives {REWARD_NAMES[_ROLLED[kind]]}", "rewards")


def _marked(t: Telling, hero: Hero, track: str) -> None:
    own, change = hero.keys, t.change
    why = _SOURCES.get(t.task.kind, "") if t.task and not t.verbs & {"fame", "crystal"} else ""
    if track == own.fame and not t.during(head_start.HEAD_START):
        if not t.detail(hero.id, f"fame {change:+d}"):
            t.say(f"{hero.name} {'gains' if change > 0 else 'loses'} {abs(change)} fame{why}, now {hero.fame}", "fame")
    elif track == own.reputation:
        steps = counted(abs(change), "step")
        text = f"reputation {'rises' if change > 0 else 'falls'} {steps} (modifier {signed(hero.influence)})"
        if not t.detail(hero.id, text):
            t.say(f"{hero.name}'s {text}", "reputation")
    elif track == own.wounds:
        _wounds(t, hero, change)
    elif track == own.level and t.during(tasks.LEVEL_UP):
        _level(t, hero)
    elif track == own.next_draw and ("hand" in t.verbs or "use" in t.verbs):
        t.say(f"{hero.name}'s next draw is up to {sites.hand_limit(t.pos, hero).total}", "hand-limit")
    elif track == own.extra_command:
        t.say(f"{hero.name} can command {counted(hero.command, 'unit')}", "units")
    for color in BASIC_COLORS:
        if track == own.crystals(color):
            crystals = f"a {color} crystal" if abs(change) == 1 else counted(abs(change), f"{color} crystal")
            text = f"{hero.name} {'gains' if change > 0 else 'spends'} {crystals}{why}, now {hero.crystals[color]}"
            t.say(text, "mana", of=hero.id if t.during(head_start.START_CRYSTALS) else "")


def _wounds(t: Telling, hero: Hero, change: int) -> None:
    if t.verbs == {"pack"}:
        t.say(f"Corrected: {hero.name} has {counted(hero.wounds, 'wound')}", "corrections", "correction")
        return
    if change < 0 and t.during(tasks.GLADE, tasks.RELIEF):
        t.say(f"{hero.name} throws away a wound at the glade, now {hero.wounds}", "healing")
        return
    if change < 0:
        t.say(f"{hero.name} heals {counted(-change, 'wound')}{land.price(t)}, now {hero.wounds}", "healing")
        return
    tallies = t.gather(
        lambda event: isinstance(event, Marked) and event.track in (Combat.wounds, Combat.wounds_to_discard)
    )
    counts = {event.track: int(event.value) for event in tallies if isinstance(event, Marked)}
    before = Combat(t.pos).wounds_to_discard
    poison = counts.get(Combat.wounds_to_discard, before) - before
    wounds = counted(change - poison, "wound") + (f", and {poison} more to the discard pile" if poison else "")
    if not t.detail(hero.id, wounds):
        t.say(f"{hero.name} takes {wounds}, now {hero.wounds}", "healing")


def _level(t: Telling, hero: Hero) -> None:
    token = hero.level_token
    gains = f"armor {token.armor}, hand limit {token.hand_limit} and {counted(token.command_tokens, 'command token')}"
    if token.gains == "skill":
        gains = "a skill and an advanced action"
    t.say(f"{hero.name} reaches level {hero.level}: {gains}", "levels")
