"""Counting what a term depends on: `per blocked`, `if forest`, `only not fortified`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tracker.catalog.base import Ability, Element
from tracker.catalog.vocabulary import Fact, Gives, Term, Test
from tracker.game import unknown
from tracker.rules.state import keys, sites, traces
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.combat import Combat, Phase, Strike, in_combat
from tracker.rules.state.hand import WOUND, Hand
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.traces import Cards, Trace

_PHASES = {Fact.RANGED_PHASE: Phase.RANGED, Fact.BLOCK_PHASE: Phase.BLOCK, Fact.ATTACK_PHASE: Phase.ATTACK}
_IMPASSABLE_COSTS = {"mountain": 5, "lake": 2}
UNKNOWN = 9
"""The count of what the app does not track, such as dice that it does not roll: enough for any condition."""


@dataclass(frozen=True, slots=True)
class Scene:
    """What a term is about: its hero, the play, the attack that is aimed at, and what only the moment knows.

    `phase` stands in for the combat's own, for a play that is still being thought about.
    """

    pos: Position
    hero: Hero
    play: Trace | None = None
    strike: Strike | None = None
    counts: Mapping[Fact, int] = field(default_factory=dict)
    phase: Phase | None = None

    def count(self, test: Test) -> int:
        if test.fact in self.counts:
            return self.counts[test.fact]
        for counter in (_of_the_moment, _of_the_hero, _of_the_play, _of_the_enemy):
            if (found := counter(self, test.fact, test.color)) is not None:
                return int(found)
        return 0

    def holds(self, test: Test | None) -> bool:
        return test is None or bool(self.count(test)) != test.negated

    def amount(self, term: Term) -> int:
        times = self.count(term.per) if term.per else 1
        return term.amount * (min(times, term.most) if term.most else times)


def under_night_rules(pos: Position, hero: Hero) -> bool:
    if in_combat(pos, hero):
        return Combat(pos).night_rules
    return pos.time == "night" or sites.is_dark(pos, pos.board.spaces.get(hero.space))


def has_fought(pos: Position, hero: Hero) -> bool:
    """Whether the combat on record is this hero's, and of this turn."""
    fought = pos.lone or pos.action == "combat" or hero.id in pos.turn.along
    return in_combat(pos, hero) or (fought and Combat(pos).hero_id == hero.id)


def _of_the_moment(scene: Scene, fact: Fact, color: str) -> int | None:
    pos, hero, combat = scene.pos, scene.hero, Combat(scene.pos)
    fighting, here = in_combat(pos, hero), pos.board.spaces.get(hero.space)
    site = pos.site(here) if here else None
    match fact:
        case Fact.DAY | Fact.NIGHT:
            return under_night_rules(pos, hero) == (fact == Fact.NIGHT)
        case Fact.INTERACTION:
            return pos.action == "interact" and pos.active == hero.id
        case Fact.COMBAT:
            return fighting
        case Fact.COMBAT_START:
            return fighting and combat.phase == Phase.RANGED and not combat.defeated
        case Fact.RANGED_PHASE | Fact.BLOCK_PHASE | Fact.ATTACK_PHASE:
            return fighting and (scene.phase or combat.phase) == _PHASES[fact]
        case Fact.ENEMY:
            return len(combat.living) if fighting else 0
        case Fact.BLOCKED:
            return sum(combat.was_blocked(foe) for foe in combat.foes if foe.role != "summon") if fighting else 0
        case Fact.FOREST | Fact.HILLS | Fact.MOUNTAIN:
            return here is not None and here.terrain == fact
        case Fact.GLADE:
            return here is not None and here.site == "glade"
        case Fact.FORTIFIED_SITE:
            return site is not None and site.kind == "fortified"
        case Fact.MOVE_COST:
            if here is None:
                return pos.catalog.terrain["plains"].day
            terrain, night = pos.catalog.terrain[here.terrain], under_night_rules(pos, hero)
            return _IMPASSABLE_COSTS.get(here.terrain) or (terrain.night if night else terrain.day) or 0
        case Fact.DIE:
            return pos.source.count(color) if pos.source else UNKNOWN
        case Fact.SPELL:
            offer = pos.game.at(keys.offer("spells"))
            fitting = (not unknown.is_known(card) or color in pos.catalog.cards[card].colors for card in offer)
            return UNKNOWN if pos.lone else sum(fitting)
    return None


def _of_the_hero(scene: Scene, fact: Fact, color: str) -> int | None:
    pos, hero, combat, hand = scene.pos, scene.hero, Combat(scene.pos), Hand(scene.hero)
    match fact:
        case Fact.LOWEST_FAME:
            return all(other.fame > hero.fame for other in pos.heroes if other.id != hero.id)
        case Fact.EMPTY_DECK:
            return not hand.tracked or not hand.in_deck
        case Fact.WOUND:
            return (hand.held.count(WOUND) if hand.tracked else hero.wounds) + sum(one.wounds for one in hero.units)
        case Fact.WOUND_TAKEN:
            fought = combat.wounds + combat.wounds_to_discard if has_fought(pos, hero) else 0
            return fought + pos.game.number(Cards.wounds_of(hero.id))
        case Fact.UNWOUNDED:
            return not (has_fought(pos, hero) and combat.wounds)
        case Fact.READY_UNIT:
            present = (unit for unit in hero.units if not (in_combat(pos, hero) and combat.unit_barred(unit)))
            return sum(not (unit.spent or unit.wounds) for unit in present)
        case Fact.FREE_COMMAND:
            return max(hero.command - len(hero.units), 0)
        case Fact.CRYSTAL:
            return hero.crystals.get(color, 0)
        case Fact.CRYSTAL_COLOR:
            return sum(map(bool, hero.crystals.values()))
        case Fact.CRYSTAL_SET:
            return min(hero.crystals.values())
    return None


def _of_the_play(scene: Scene, fact: Fact, color: str) -> int | None:
    play, catalog = scene.play, scene.pos.catalog
    if play is None:
        return None
    colors = catalog.cards[play.id].colors if play.kind == "card" else ()
    match fact:
        case Fact.USE:
            earlier = traces.plays_of(scene.pos.game, play.hero)
            return sum((one.kind, one.id) == (play.kind, play.id) and one.serial != play.serial for one in earlier)
        case Fact.PAIR:
            paired = [color for term in play.terms if term.gives == Gives.PAIRS for color in term.words]
            return min((scene.hero.crystals[color] for color in paired), default=0)
        case Fact.CARD:
            return color in colors
        case Fact.POWERED if f"{play.serial} {color}" in Cards(scene.pos.game).unpowered:
            return False
        case Fact.POWERED:
            spell, strong = play.id in catalog.spells, play.half == "strong"
            return (color in colors and (strong or (spell and play.half == "basic"))) or (
                color == "black" and spell and strong
            )
        case Fact.RARE:
            return play.kind == "card" and play.id not in catalog.basic_actions
    return None


def icons(foe: Foe) -> int:
    """The abilities, resistances and colours of attack on a token. Cold fire is two colours."""
    card = foe.card
    if Ability.ARCANE_IMMUNITY in card.abilities:
        return 0
    abilities = {*card.abilities, *(ability for attack in card.attacks for ability in attack.abilities)}
    colors = {Element.PHYSICAL: 0, Element.COLD_FIRE: 2}
    others = bool(card.elusive_armor) + bool(card.defend)
    return len(abilities) + len(card.resistances) + others + sum(colors.get(one.element, 1) for one in card.attacks)


def _of_the_enemy(scene: Scene, fact: Fact, color: str) -> int | None:
    if scene.strike is None:
        return None
    foe = scene.strike.foe
    element = scene.strike.attack.element if foe.attacks else None
    match fact:
        case Fact.ICON:
            return icons(foe)
        case Fact.RESISTANCE:
            return len(foe.resistances)
        case Fact.FORTIFIED:
            return foe.fortifications
        case Fact.OUT_OF_REACH:
            return foe.fortifications and scene.count(Test(Fact.RANGED_PHASE))
        case Fact.ARCANE:
            return Ability.ARCANE_IMMUNITY in foe.abilities
        case Fact.STOPPED:
            return foe.silenced
        case Fact.PHYSICAL:
            return element == Element.PHYSICAL
        case Fact.ELEMENTAL:
            return element in (Element.FIRE, Element.ICE)
        case Fact.UNIT_MET:
            return foe.handle in Cards(scene.pos.game).met_by_units
    return None
