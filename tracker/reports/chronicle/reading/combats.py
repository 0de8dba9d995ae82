"""Following one combat's events: who was fought, what was played against whom, and what it cost."""

from tracker.game.events import Marked, Moved, Said
from tracker.reports.chronicle.deeds import Blow, Fight, FightKind, Means
from tracker.reports.chronicle.reading import spots
from tracker.reports.narrator.telling import Beat, Telling
from tracker.rules import Position
from tracker.rules.state import keys, sites, tasks, traces
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards
from tracker.rules.volkare import attacks, camp

_SERVED_BY = {"shot": ("attack", "either"), "blocked": ("block", "either"), "felled": ("attack", "melee", "either")}


def _kind(combat: Combat) -> FightKind:
    site = combat.pos.site(combat.space) if combat.space else None
    if combat.fight_key == attacks.ATTACKER.fight:
        return "defence"
    if combat.commander:
        return "host"
    if keys.summons.has(combat.garrison_place):
        return "summoning"
    if not combat.fight_key or combat.garrison_place == camp.STRAGGLERS:
        return "pursuers" if combat.pos.turn.attackers else "rampagers"
    if site and combat.fight is site.burn:
        return "burning"
    if site and site.kind == "resource":
        return "liberation"
    return "assault" if combat.fight.retreat else "adventure"


class Combatant:
    """Fills in `fight` as the combat goes on."""

    def __init__(self, t: Telling) -> None:
        combat = Combat(t.pos)
        hero = combat.hero
        space = combat.space or t.pos.space(hero.space)
        self.fight = Fight(who=hero.id, spot=spots.spot(t.pos, space), kind="rampagers")
        self.ended = False
        self._holder = sites.owner(t.pos, space)
        self._fame, self._wounds = hero.fame, hero.wounds
        self._unused: list[Means] = []
        self._last_blow: Telling | None = None

    def hear(self, t: Telling, beat: Beat) -> None:
        match beat:
            case Moved(item, _, Cards.plays) if (trace := traces.read_trace(item)).hero == self.fight.who:
                self._play(spots.played(t.pos, trace))
            case Moved(skill, _, place) if place in (Turn.skills, keys.of_hero(self.fight.who).flipped):
                means = spots.skill_used(t.pos, skill)
                if means and all(one.name != means.name for one in self._unused):
                    self._play(means)
            case Moved(_, _, place) if place.startswith(Combat.ENROLLED):
                self._on_an_enemy(t, place)
            case Marked(Combat.recorded_phase, Phase.OVER):
                self.take_stock(t.pos)
                self.fight.over = bool(t.during(tasks.COMBAT))  # a game that is given up breaks it off
                self.ended = True
            case Marked(Combat.recorded_phase, Phase.ATTACK):
                self._unused = [means for means in self._unused if means.serves != "block"]
            case Marked(track) if track.startswith(Combat.ENROLLED):
                self._on_an_enemy(t, track)
            case Marked(track, value) if value and track.startswith(keys.unit):
                self._on_a_unit(t.pos, track)

    def take_stock(self, pos: Position) -> None:
        """Note how the combat stands."""
        fight, combat = self.fight, Combat(pos)
        fight.kind, fight.share = _kind(combat), combat.shared
        fight.commander = spots.enemy(pos, combat.commander) if combat.commander else None
        fight.holder = self._holder if fight.kind == "assault" else ""
        at_a_site = fight.kind not in ("rampagers", "pursuers")
        fight.enemies, fight.joiners, fight.summoned = [], [], []
        for foe in combat.foes:
            if foe.token != combat.commander:
                joins = at_a_site and foe.role == "rampager"
                side = fight.summoned if foe.role == "summon" else fight.joiners if joins else fight.enemies
                side.append(spots.enemy(pos, foe.token))
        summoners = (foe for foe in combat.foes if combat.stand_ins(foe))
        fight.summoners = [spots.enemy(pos, foe.token) for foe in summoners]
        fight.survivors = [spots.enemy(pos, foe.token) for foe in combat.living]
        fight.fame = max(combat.hero.fame - self._fame, 0)
        fight.wounds = max(combat.hero.wounds - self._wounds, 0)
        fight.knocked_out = combat.knocked_out

    def _play(self, means: Means | None) -> None:
        if means:
            self._unused.append(means)

    def _on_a_unit(self, pos: Position, track: str) -> None:
        for unit in pos.hero(self.fight.who).roster:
            name = spots.unit_name(pos, unit.id)
            if track == unit.keys.spent:
                self._play(Means("unit", name))
            elif track == unit.keys.destroyed:
                self.fight.units_lost.append(name)
            elif track == unit.keys.wounds and name not in self.fight.units_wounded:
                self.fight.units_wounded.append(name)

    def _on_an_enemy(self, t: Telling, key: str) -> None:
        combat = Combat(t.pos)
        handle = next((one for one in combat.handles if key.startswith(keys.of_foe(one).prefix)), "")
        own = keys.of_foe(handle)
        if not handle or not t.pos.game.word(own.token):
            return
        foe = combat.foe(handle)
        enemy = spots.enemy(t.pos, foe.token)
        beaten = key == own.defeated and foe.role != "summon" and not foe.untargetable
        struck = -t.change if key == own.levels and foe.levels and t.change < 0 else 0
        if beaten or struck:
            self._strike(t, Blow("shot" if self._is_a_shot(t) else "felled", [enemy], [], struck))
        elif key == own.effects and foe.silenced and not Combat(t.earlier).foe(handle).silenced:
            self._strike(t, Blow("stopped", [enemy], []))
        elif any(key == own.attack(index) and one.state == "blocked" for index, one in enumerate(foe.attacks)):
            self._strike(t, Blow("blocked", [enemy], []))

    def _is_a_shot(self, t: Telling) -> bool:
        """A combat that is just declared won stays in its first phase, but no attack in it is reported."""
        reported = any(isinstance(event, Said) and event.topic == "attacking" for event in t.entry.events)
        return Combat(t.pos).phase == Phase.RANGED and (reported or bool(self._unused))

    def _strike(self, t: Telling, blow: Blow) -> None:
        """What was played since the last blow dealt this one. Enemies that fall together make one blow."""
        if blow.kind == "stopped":
            blow.means = spots.silencer(t.pos)
            self._unused = [means for means in self._unused if all(means.name != one.name for one in blow.means)]
        else:
            blow.means = [means for means in self._unused if means.serves in _SERVED_BY[blow.kind]]
            self._unused = [means for means in self._unused if means not in blow.means]
        last = self.fight.blows[-1] if self.fight.blows else None
        together = self._last_blow is t and not (blow.means or blow.levels)
        if last and together and last.kind == blow.kind != "blocked" and not last.levels:
            last.enemies += blow.enemies
        else:
            self.fight.blows.append(blow)
        self._last_blow = t
