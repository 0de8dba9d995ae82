"""A combat from its start to its last blow."""

from itertools import takewhile

from tracker.catalog.base import Ability
from tracker.game.events import Event, Marked, Moved, Queued, Task
from tracker.game.state import evolve
from tracker.reports.narrator import phrases
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.combat import explain
from tracker.rules.state import keys, naming, sites, tasks
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.volkare import camp, his_tasks
from tracker.wording import counted, joined

_MOST_WITH_FIGURES = 2


def hear(t: Telling, beat: Beat) -> None:
    match beat:
        case Queued(Task(tasks.COMBAT)) if not t.pos.lone:
            _begin(t)
        case Task(tasks.ENROL):
            _face(t, _enrolled(t))
        case Task(tasks.SUMMON, _, handle):
            _summon(t, _enrolled(t), handle)
        case Moved(_, _, Combat.sources) if not t.pos.lone:
            _join(t, Combat(t.pos))
        case Moved(_, _, place) if place.startswith(Combat.ENROLLED) and (foe := _foe(t, place)):
            _weaken(t, Combat(t.earlier).foe(foe), Combat(t.pos).foe(foe))
        case Marked(track) if track.startswith(Combat.ALL):
            _marked(t, Combat(t.pos), beat)


def _foe(t: Telling, key: str) -> str:
    """The handle of the enemy whose place or track this is."""
    return next((handle for handle in Combat(t.pos).handles if key.startswith(keys.of_foe(handle).prefix)), "")


def _enrolled(t: Telling) -> Combat:
    """The combat once the enemies that now join it are in, and before the line's next action."""
    events = takewhile(lambda event: not _is_declaration(event), t.step)
    return Combat(Position(evolve(t.pos.game, events), t.pos.book))


def _is_declaration(event: Event) -> bool:
    return isinstance(event, Marked) and event.track in (Combat.begun, Combat.recorded_phase)


def _begin(t: Telling) -> None:
    pos, combat, ahead = t.pos, Combat(t.pos), Combat(t.ahead)
    hero, space, fight = combat.hero, combat.space, combat.fight
    if space is None or t.during(tasks.FIGHT_SHARE, tasks.RUINS, his_tasks.SHARE):
        return
    site, here = pos.site(space), t.place(space.name)
    if ahead.commander:
        deed = f"assaults {phrases.enemies(pos, [ahead.commander])} {naming.located(pos, space)}"
    elif ahead.garrison_place == camp.STRAGGLERS:
        deed = "pursues Volkare's stragglers"
    elif keys.summons.has(ahead.garrison_place):
        deed = "performs the incantation"
    elif not combat.fight_key:
        return
    elif site and fight is site.burn:
        deed = f"sets fire to {here}"
    elif fight.retreat:
        holder = sites.owner(pos, space)
        deed = f"assaults {here}" + (f", which {t.name(holder)} holds" if holder else "")
    else:
        deed = f"enters {here}" + (f" by the path of Move {ahead.path}" if ahead.path else "")
        for unit in hero.units:
            if unit.place in ahead.companions:
                deed += f", with the {unit.card.name}"
    t.say(f"{hero.name} {deed}", "assault" if fight.retreat else "adventure-sites", "combat", of=hero.id)


def _join(t: Telling, combat: Combat) -> None:
    place = combat.sources[-1]
    if place == combat.garrison_place:
        return
    name, foes = combat.hero.name, phrases.rampagers(t.pos, place)
    if place in t.pos.turn.attackers:
        t.say(f"{name} is caught by {foes}", "pursuit", "combat")
        return
    space = phrases.lair(t.pos, place)
    where = f" {naming.located(t.pos, space)}" if space else ""
    t.say(f"{name} {'challenges' if 'challenge' in t.verbs else 'provokes'} {foes}{where}", "rampagers", "combat")


def _figures(t: Telling, foe: Foe) -> str:
    attacks = " + ".join(map(explain.strength, foe.attacks))
    attack = attacks if any(one.summon for one in foe.attacks) else f"attack {attacks or 'none'}"
    return f"{phrases.enemies(t.pos, [foe.token])} ({attack}, armor {foe.armor(last_phase=False)})"


def _face(t: Telling, combat: Combat) -> None:
    foes = combat.living
    if not foes:
        return
    few = len(foes) <= _MOST_WITH_FIGURES
    whom = joined(_figures(t, foe) for foe in foes) if few else phrases.enemies(t.pos, (foe.token for foe in foes))
    t.say(f"{combat.hero.name} faces {whom}", "combat", "combat")
    for foe in combat.foes:
        if foe.untargetable:
            t.say(f"{foe.name} cannot be attacked, and adds his own {explain.attacks_text(foe)}", "volkare", "combat")
    if limits := explain.limits(combat):
        t.say(limits, "combat", "combat")


def _summon(t: Telling, combat: Combat, handle: str) -> None:
    summoner = phrases.enemies(t.pos, [combat.foe(handle).token])
    for foe in combat.foes:
        if combat.source(foe) == keys.summons(handle):
            t.say(f"Summoned by {summoner}: {foe.card.name} ({explain.attacks_text(foe)})", "summon", "combat")


def _weaken(t: Telling, old: Foe, new: Foe) -> None:
    lost: list[str] = [ability.replace("-", " ") for ability in sorted(old.abilities - new.abilities)]
    lost += (f"{element} resistance" for element in sorted(old.resistances - new.resistances))
    if new.site_fortifications < old.site_fortifications:
        lost.append("the site's fortification")
    changes = [f"without {joined(lost)}"] if lost else []
    if armor := new.armor_change - old.armor_change:
        changes.append(f"armor {armor:+d}, now {new.armor(last_phase=False)}")
    for was, now in zip(old.attacks, new.attacks, strict=True):
        if now.change != was.change:
            changes.append(f"attack {now.change - was.change:+d}, now {now.value}")
    if new.silenced and not old.silenced:
        changes.append("no attack")
    slowed = "block" in t.verbs and Ability.CUMBERSOME in new.abilities and not (lost or armor)
    deed = "plays an effect on" if "effect" in t.verbs else "spends Move against" if slowed else "weakens"
    text = f"{Combat(t.pos).hero.name} {deed} {phrases.enemies(t.pos, [new.token])}"
    t.say(text, "combat", "combat").details += changes


def _marked(t: Telling, combat: Combat, event: Marked) -> None:
    match event.track:
        case Combat.recorded_phase:
            if combat.phase != Phase.RANGED:
                t.close()
            if "phase" in t.verbs and combat.phase not in (Phase.RANGED, Phase.OVER):
                t.retract("phase")
                t.say(f"On to the {combat.phase} phase", "combat", "combat", tag="phase")
        case Combat.knocked_out:
            t.chore(f"{combat.hero.name} is knocked out, and discards every card in hand but the wounds", "knock-out")
        case Combat.hand_discarded if not combat.knocked_out:
            t.chore(f"{combat.hero.name} is paralyzed, and discards every card in hand but the wounds", "damage")
        case Combat.cloaked if t.change < 0:
            t.detail(combat.hero_id, f"{combat.hero.name} escapes {counted(-t.change, 'wound')}")
        case track if combat.begun and (handle := _foe(t, track)):
            _blow(t, combat, handle, event)


def _blow(t: Telling, combat: Combat, handle: str, event: Marked) -> None:
    own, foe, hero = keys.of_foe(handle), combat.foe(handle), combat.hero
    whom = phrases.enemies(t.pos, [foe.token])
    if event.track == own.levels and t.change < 0:
        left = f", leaving {foe.levels}" if foe.levels else ""
        text = f"{hero.name} strikes {counted(-t.change, 'level')} off {whom}{left}"
        t.say(text, "leaders", "combat", of=hero.id)
    elif event.track == own.vampiric:
        t.aside(f"The wounds feed {whom}: armor +{t.change}", "damage", "combat")
    elif event.track == own.defeated and foe.role == "summon":
        if "effect" in t.verbs:
            t.say(f"{hero.name} is rid of {whom}, for no fame", "summon", "combat")
    elif event.track == own.defeated and not foe.untargetable:
        how = " at range" if combat.phase == Phase.RANGED and "shoot" in t.verbs else ""
        t.say(f"{hero.name} defeats {whom}{how}", "attacking", "combat", of=hero.id)
    for index, attack in enumerate(foe.attacks):
        if event.track == own.attack(index) and attack.state == "blocked":
            t.say(f"{hero.name} blocks {whom} (Block {attack.block_needed})", "blocking", "combat")
        elif event.track == own.attack(index):
            text = f"{hero.name} takes {attack.damage} damage from {whom}"
            t.say(text, "damage", "combat", of=hero.id, tag="damage")
