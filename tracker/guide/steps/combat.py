"""A combat, phase by phase: the enemies, the hero's side, and what can be declared."""

from dataclasses import dataclass, replace

from tracker.guide.acts import Action, Ask, Do, Open, Run
from tracker.guide.controls import PICKS, Control, Next
from tracker.guide.menu import Item, Menu
from tracker.guide.menus import combat as menus
from tracker.guide.menus import common, points
from tracker.guide.panels.cards import Tally, tally
from tracker.guide.panels.heroes import UnitLine, unit_line
from tracker.guide.steps import enemies, gains
from tracker.guide.steps.base import Step, Trail
from tracker.guide.steps.enemies import EnemyCard
from tracker.guide.steps.gains import Gains, Stakes
from tracker.rules import choices
from tracker.rules.combat import explain, start
from tracker.rules.combat.ordinary import Need, attack_need
from tracker.rules.engine.agenda import app_draws
from tracker.rules.state import arithmetic, naming, sites
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import PHASES, Combat, Phase, Strike

_GUIDANCE = {
    Phase.RANGED: "Ranged and siege attacks strike first: an enemy that falls now never attacks.",
    Phase.BLOCK: "Each enemy attacks. Block it in full to stop it: too little does nothing.",
    Phase.DAMAGE: "Unblocked damage goes to units if you choose, and the rest wounds the hero.",
    Phase.ATTACK: "Now any attack counts, ranged and siege too. Reach its figure to defeat it.",
}


@dataclass(frozen=True, slots=True)
class Selection:
    """The enemy or attack that the keys act on, and the enemies marked to be attacked as a group."""

    row: str = ""
    marked: frozenset[str] = frozenset()

    def choosing(self, row: str) -> "Selection":
        """Choosing the selected row again marks or unmarks it."""
        return replace(self, marked=self.marked ^ {row}) if row == self.row else replace(self, row=row)


@dataclass(frozen=True, slots=True)
class HeroSide:
    """`wounds` are those to hand in this combat, of which `knock_out` are too many. `barred` units cannot take part."""

    id: str
    title: str
    armor: int
    wounds: int
    knock_out: int
    hand_discarded: bool
    units: tuple[UnitLine, ...]
    barred: frozenset[str]
    limits: str


@dataclass(frozen=True, kw_only=True)
class CombatStep(Step):
    """`together` is what the marked enemies need as a group. Once it is over, `gains` take the place of `stakes`."""

    phase: Phase
    enemies: tuple[EnemyCard, ...]
    selection: Selection = Selection()
    together: Need | None = None
    side: HeroSide
    stakes: Stakes | None = None
    gains: Gains | None = None
    tally: Tally | None = None


def title(combat: Combat) -> str:
    pos, space, fight = combat.pos, combat.space, combat.fight
    if space is None:
        site = pos.book.sites.get(combat.fight_key.partition(".")[0])
        cities = " and ".join(city.name for city in combat.cities)
        return fight.title or (f"Combat at the {(cities or site.name).lower()}" if site else "Combat")
    if combat.commander:
        return f"Combat with {pos.enemy(combat.commander).name}"
    if fight.title or not combat.garrison_place:
        return f"{fight.title or 'Combat'} {naming.located(pos, space)}"
    return f"{'Assault on' if fight.retreat else 'Combat in'} {naming.called(pos, space)}"


def shown_phase(combat: Combat) -> Phase:
    """With no attack left to block or take, the attack phase is all that remains."""
    return Phase.ATTACK if combat.phase in (Phase.BLOCK, Phase.DAMAGE) and not combat.strikes else combat.phase


def trail(combat: Combat, now: Phase) -> Trail:
    """Phase.NONE is the meeting of the enemies."""
    stations = (
        "Assault" if combat.fight.retreat else "Enemies",
        "Ranged and siege",
        "Block",
        "Damage",
        "Attack",
        "Outcome",
    )
    return Trail(stations, [Phase.NONE, *PHASES, Phase.OVER].index(now))


def rows(combat: Combat) -> dict[str, Foe | Strike]:
    """What can be selected: attacks while they are blocked or taken, else enemies."""
    if shown_phase(combat) in (Phase.BLOCK, Phase.DAMAGE):
        return {strike.handle: strike for strike in combat.strikes}
    return {foe.handle: foe for foe in combat.living}


def settled(combat: Combat, selection: Selection) -> Selection:
    """The selection, kept to rows that are still there."""
    found = rows(combat)
    row = selection.row if selection.row in found else next(iter(found), "")
    return Selection(row, selection.marked.intersection(found))


def _side(combat: Combat) -> HeroSide:
    hero = combat.hero
    return HeroSide(
        hero.id,
        "The hero" if combat.pos.lone else hero.title,
        hero.armor,
        combat.wounds,
        combat.wounds + combat.wounds_to_knock_out,
        combat.hand_discarded,
        units=tuple(unit_line(combat.pos, unit) for unit in hero.units),
        barred=frozenset(unit.handle for unit in hero.units if combat.unit_barred(unit)),
        limits=explain.limits(combat) + (" (Counted in.)" if combat.cities else ""),
    )


def _onward(combat: Combat, phase: Phase) -> Next:
    """Go on without doing anything more in this phase."""
    if phase == Phase.RANGED:
        return Next(Control.ONWARD, "On to blocking", Do("phase block"), "strong")
    if phase != Phase.ATTACK:
        label = "Take all the damage" if len(combat.strikes) > 1 else "Take the damage"
        return Next(Control.ONWARD, label, Do("phase attack"), "warn", str(enemies.toll(combat, combat.strikes)))
    lost = combat.fight.retreat and not combat.won
    return Next(Control.ONWARD, "Give up and withdraw" if lost else "End the combat", Do("done"), "warn")


def _against_an_attack(combat: Combat, strike: Strike, phase: Phase) -> list[Next]:
    found = []
    if phase == Phase.BLOCK:
        found.append(Next(Control.BLOCK, "Blocked", Do(f"block {strike.handle}"), "good"))
        found.append(Next(Control.POINTS, "Check points", Ask(lambda _: points.blocking(combat, strike))))
    if combat.takers(strike):
        warning = "ends all blocking" if phase == Phase.BLOCK and len(combat.strikes) > 1 else ""
        assigning = Open(lambda pos: menus.damage(Combat(pos), strike, []))
        found.append(Next(Control.DAMAGE, "Damage to a unit", assigning, detail=warning))
    return found


def _against_enemies(combat: Combat, foe: Foe, selection: Selection, phase: Phase) -> list[Next]:
    living, found = combat.living, []
    targets = [one for one in living if one.handle in selection.marked] or [foe]
    if phase == Phase.ATTACK:
        found.append(Next(Control.ATTACK, "Defeated", menus.striking("attack", targets), "good"))
    elif arithmetic.reaches(targets):
        found.append(Next(Control.SHOOT, "Shot down", menus.striking("shoot", targets), "good"))
    own = [strike for strike in combat.strikes if strike.foe.handle == foe.handle]
    if phase == Phase.RANGED and len(own) == 1 and len(living) == 1:
        found.append(Next(Control.BLOCK, "Blocked", Do(f"block {foe.handle}"), "good"))
    checking = Ask(lambda _: points.attacking(combat, targets, last_phase=phase == Phase.ATTACK))
    found.append(Next(Control.POINTS, "Check points", checking))
    if len(living) > 1:
        grouping = "Ungroup" if foe.handle in selection.marked else "Group"
        found.append(Next(Control.GROUP, grouping, Run(Action.SELECT, selection.row)))
    return found


def joining(combat: Combat) -> list[Next]:
    """Rampagers next door may be challenged into a combat that has only just begun."""
    pos = combat.pos
    missed = start.has_seen_hidden_garrison(pos) and not app_draws(pos, "tokens")  # the app's draw leaves no pause
    beside = sites.on_or_beside(pos, combat.hero)[1:] if start.may_be_joined(pos) and not missed else []
    lairs = [one for one in beside if set(sites.rampagers_on(pos, one)) - set(combat.sources)]
    if len(lairs) == 1:
        label = f"Challenge {choices.rampager_name(pos, lairs[0])} too"
        return [Next(Control.CHALLENGE, label, Do(f"challenge {lairs[0].name}"))]
    return (
        [Next(Control.CHALLENGE, "Challenge more…", common.opening(menus.challenges(pos, [one.name for one in lairs])))]
        if lairs
        else []
    )


def _bar(combat: Combat, selection: Selection, phase: Phase) -> tuple[Next, ...]:
    pos, row = combat.pos, rows(combat)[selection.row]
    if isinstance(row, Strike):
        found = _against_an_attack(combat, row, phase)
    else:
        found = _against_enemies(combat, row, selection, phase)
    wounds = common.numbers("All defeated. How many wounds to hand?", range(21), "won wounds {}")
    found += [
        _onward(combat, phase),
        Next(Control.EFFECT, "Card effect", Open(lambda pos: menus.effects(Combat(pos), row))),
        Next(Control.WON, "Skip to win", common.opening(wounds)),
        *joining(combat),
    ]
    held = pos.special.combat_choices(pos, combat.hero)
    if uses := [Item(choice.label, Do(choice.line)) for choice in held if choices.accepts(pos, choice.line)]:
        found.append(Next(Control.TOKEN, "Faction token", common.opening(Menu("Faction tokens", uses))))
    return tuple(found)


def _picks(combat: Combat, cards: tuple[EnemyCard, ...]) -> tuple[Next, ...]:
    """An enemy's digit leads to it, or to its first open attack."""
    selectable, found = rows(combat), []
    for card in cards:
        own = [row for row in (card.handle, *(blow.handle for blow in card.blows)) if row in selectable]
        if card.digit and own:
            found.append(Next(PICKS[card.digit], card.name, Run(Action.POINT, own[0])))
    return tuple(found)


def step(combat: Combat, selection: Selection) -> CombatStep:
    phase, selection, cards = shown_phase(combat), settled(combat, selection), enemies.cards(combat)
    group = [foe for foe in combat.living if foe.handle in selection.marked]
    row = rows(combat)[selection.row]
    together = len(group) > 1 and phase in (Phase.RANGED, Phase.ATTACK)
    return CombatStep(
        title=title(combat),
        hero=combat.hero_id,
        guidance=_GUIDANCE[phase],
        trail=trail(combat, phase),
        bar=_bar(combat, selection, phase),
        placed=_picks(combat, cards),
        phase=phase,
        enemies=cards,
        selection=selection,
        together=attack_need(group, combat.foes, last_phase=phase == Phase.ATTACK) if together else None,
        side=_side(combat),
        stakes=gains.stakes(combat),
        tally=tally(combat, row if isinstance(row, Strike) else group or [row], phase),
    )


def outcome(combat: Combat, bar: tuple[Next, ...]) -> CombatStep:
    """How the combat went, with what the turn still offers."""
    return CombatStep(
        title=title(combat),
        hero=combat.hero_id,
        guidance="" if combat.pos.lone else "Rewards, level-ups and new cards come when the turn ends.",
        trail=trail(combat, Phase.OVER),
        bar=bar,
        phase=Phase.OVER,
        enemies=enemies.cards(combat),
        side=_side(combat),
        gains=gains.gains(combat),
    )
