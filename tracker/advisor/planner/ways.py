"""Every way in which a card, unit or skill can be played in a combat, read from the `options` in the data."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from tracker.advisor.planner.model import WOUND, Holdings
from tracker.catalog.base import BASIC_COLORS, Element, Reach
from tracker.catalog.cards import Skill
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import COSTS, Fact, Gives, Term, Trigger, Whom
from tracker.notation.points import Points
from tracker.rules.cards.adjustments import is_used
from tracker.rules.state.arithmetic import Effect, EffectKind, Foe
from tracker.rules.state.combat import Combat
from tracker.rules.state.facts import Scene
from tracker.rules.state.hero import Recruit
from tracker.rules.volkare import attacks

KINDS = ("attack", "block", "move", "influence")
CARDS = "cards"
"""The resource that counts cards of any name. A plain sideways card or a discard takes nothing else."""
DICE_CARDS = ("mana-draw", "mana-pull")
"""The cards whose mana comes from a Source die."""

_SELF_WOUND = "the unit takes a wound"
_ONCE_BLOCKED = "all its attacks are blocked and it has no fire resistance"
_BY_RESISTANCES: dict[str, Callable[[Foe, bool], bool]] = {
    "the enemy has 1 resistance": lambda foe, late: len(foe.resistances) == 1,
    "the enemy has 2 resistances": lambda foe, late: len(foe.resistances) == 2,
    "the enemy has 3 resistances": lambda foe, late: len(foe.resistances) == 3,
}
_WHENS = {
    Fact.FORTIFIED: "the enemy is not fortified",
    Fact.OUT_OF_REACH: "not a fortified enemy in the ranged and siege phase",
    Fact.ATTACK_PHASE: "",
}
_CONDITIONS: dict[str, Callable[[Foe, bool], bool]] = {
    "the enemy is not fortified": lambda foe, late: not foe.fortifications,
    "both on one enemy, which has no ice resistance": lambda foe, late: Element.ICE not in foe.resistances,
    "the enemy has no ice resistance": lambda foe, late: Element.ICE not in foe.resistances,
    _ONCE_BLOCKED: lambda foe, late: late and foe.fully_blocked,
    **_BY_RESISTANCES,
    "not a fortified enemy in the ranged and siege phase": lambda foe, late: late or not foe.fortifications,
}
"""The conditions in the data that the combat itself settles. An option with any other is left out."""


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """One option of one card, unit or skill.

    uses       the resources that it takes, besides mana and `spare` cards of any name
    gains      mana that it makes: ("mana" or "crystal", colour)
    one, every effects on one enemy, and on all
    late       it is played in the attack phase only
    part_of    the way that was played, where this is only its points or its effect
    """

    title: str
    uses: tuple[str, ...] = ()
    pay: tuple[str, ...] = ()
    spare: int = 0
    kind: str = ""
    points: Points = Points(0)  # noqa: RUF009
    gains: tuple[tuple[str, str], ...] = ()
    one: tuple[Effect, ...] = ()
    every: tuple[Effect, ...] = ()
    when: str = ""
    wounds: int = 0
    fame: int = 0
    reputation: int = 0
    boost: int = 0
    late: bool = False
    doubled: bool = False
    cards: tuple[str, ...] = ()
    unit: Recruit | None = None
    skill: str = ""
    thrown: str = ""
    part_of: "Way | None" = None

    @property
    def compound(self) -> bool:
        """Whether it bears on several enemies at once, so that no one enemy's account can pay for it."""
        return bool(self.every or (self.one and self.kind))

    @property
    def destroys(self) -> bool:
        return any(effect.kind == EffectKind.DESTROY for effect in self.one)

    @property
    def from_hand(self) -> bool:
        return bool(self.spare or any(card != WOUND for card in self.cards))

    @property
    def hurts_unit(self) -> bool:
        return self.when == _SELF_WOUND

    @property
    def counts_resistances(self) -> bool:
        return self.when in _BY_RESISTANCES

    def allows(self, foe: Foe, *, late: bool) -> bool:
        return self.when not in _CONDITIONS or _CONDITIONS[self.when](foe, late)


Actor = list[Way]
"""The ways of one card, unit or skill, of which one at most is played."""


def sideways(kind: str) -> Way:
    return Way("", spare=1, kind=kind, points=_points(kind, 1))


def _points(kind: str, value: int) -> Points:
    return Points(value, reach=Reach.MOVE if kind == "move" else Reach.PLAIN)


class Reader:
    """Turns what the hero has into actors."""

    def __init__(self, combat: Combat, holdings: Holdings) -> None:
        self.combat, self.hero, self.catalog = combat, combat.hero, combat.pos.catalog
        self.night = combat.night_rules
        self.colors = (*BASIC_COLORS, *(["black"] if self.night else []))
        lost = combat.hand_discarded
        self.hand = [card for card in holdings.hand if card != WOUND and not lost]
        self.hand_wounds = list(holdings.hand).count(WOUND)
        self.units = [unit for unit in self.hero.units if not (unit.wounds or unit.spent or combat.unit_barred(unit))]
        self.attends = not attacks.attends_partly(combat.pos, self.hero.id)
        """One who attends Volkare's attack only partly has no skills and no Source die."""
        self.skills = {
            key: self.catalog.skills[key]
            for key in (*self.hero.skills, *holdings.skills)
            if self.attends and not is_used(combat.pos, self.hero, key)
        }

    def actors(self) -> list[Actor]:
        cards = {key: [*self._card(key), *self._boosted(key)] for key in dict.fromkeys(self.hand)}
        found = [cards[key] for key in self.hand]
        found += [list(self._unit(unit)) for unit in self.units]
        found += [[*self._skill(key, skill), *self._sideways(key, skill)] for key, skill in self.skills.items()]
        return [[way for way in ways if way.kind or way.gains or way.one or way.every] for ways in found]

    def _read(self, option: str, base: Way, colors: Sequence[str] = ()) -> Iterator[Way]:
        """An option's ways: one for each choice of its `any` colours. There is no healing in a combat."""
        way, pays = base, [[color] for color in base.pay]
        gains: list[list[tuple[str, str]]] = []
        scene = Scene(self.combat.pos, self.hero)
        for term in terms_of(option):
            if term.gives == Gives.ONLY and term.test and term.test.fact in _WHENS:
                way = replace(way, when=_WHENS[term.test.fact], late=way.late or term.test.fact == Fact.ATTACK_PHASE)
            elif term.gives == Gives.ONLY and not scene.holds(term.test):
                return
            elif term.gives == Gives.HURT:
                way = replace(way, when=_SELF_WOUND)
            elif term.gives == Gives.DESTROY and term.when == Trigger.BLOCKED:
                way = replace(_with_term(way, term, frozenset(colors)), when=_ONCE_BLOCKED, late=True)
            elif term.when or term.party or term.per or (term.test and not scene.holds(term.test)):
                continue
            elif term.gives == Gives.HEAL or not _is_known_cost(term):
                return
            elif term.gives == Gives.PAY:
                pays.append(list(self.colors) if term.color == "any" else [term.color])
            elif term.gives in (Gives.MANA, Gives.CRYSTAL):
                kind = term.gives.value
                gains += filter(None, [[(kind, color) for color in self._stands_for(kind, term.color)]])
            else:
                way = _with_term(way, term, frozenset(colors))
        choices = {tuple(sorted(choice)): None for choice in product(*gains)}
        for pay, gained in product(product(*pays), choices):
            if set(pay) <= set(self.colors):
                yield replace(way, pay=pay, gains=gained)

    def _stands_for(self, kind: str, color: str) -> Sequence[str]:
        """The colours that a gain can be spent as."""
        if color == "any":
            return self.colors if kind == "mana" else BASIC_COLORS
        if color == "gold":
            return () if self.night else BASIC_COLORS
        return [color] if color in self.colors else ()

    def _half(self, key: str, *, strong: bool, pay: tuple[str, ...]) -> Iterator[Way]:
        card = self.catalog.cards[key]
        half = card.strong if strong else card.basic
        if half.timing == "outside-combat":
            return
        thrown = key if strong and key in self.catalog.artifacts else ""
        how = ", ".join(filter(None, ("strong" if strong else "basic", half.name, thrown and "thrown away")))
        uses = (f"card:{key}", CARDS, *(["dice cards"] if key in DICE_CARDS else []))
        base = Way(f"{card.name} ({how})", uses, pay, late=half.timing == "attack-phase", cards=(key,), thrown=thrown)
        for option in half.ways:
            yield from self._read(option, base, card.colors)

    def _card(self, key: str) -> Iterator[Way]:
        colors, spell = self.catalog.cards[key].colors, key in self.catalog.spells
        powers: list[tuple[str, ...]] = [(color,) for color in colors] or [()]
        for pay in powers if spell else [()]:
            yield from self._half(key, strong=False, pay=pay)
        for pay in powers:
            yield from self._half(key, strong=True, pay=(*pay, *(["black"] if spell else [])))

    def _is_action(self, key: str) -> bool:
        return key in self.catalog.basic_actions or key in self.catalog.advanced_actions

    def _boosted(self, key: str) -> Iterator[Way]:
        """An action's strong half, played through a card such as Concentration."""
        boosters = (way for other in dict.fromkeys(self.hand) for way in self._card(other) if way.boost)
        for booster in boosters if self._is_action(key) else ():
            for way in self._half(key, strong=True, pay=booster.pay):
                yield replace(
                    way,
                    title=f"{booster.title} on {self.catalog.cards[key].name}",
                    uses=booster.uses + way.uses,
                    cards=booster.cards + way.cards,
                    points=replace(way.points, value=way.points.value + booster.boost * bool(way.kind)),
                )

    def _unit(self, unit: Recruit) -> Iterator[Way]:
        for option in unit.card.ways:
            paid = [term.color for term in terms_of(option) if term.gives == Gives.PAY]
            for way in self._read(option, Way(unit.name, (f"act:{unit.handle}",), unit=unit), paid):
                glory = unit.gift.fame if unit.gift and way.kind in ("attack", "block") else 0
                yield replace(way, fame=way.fame + glory)

    def _skill(self, key: str, skill: Skill) -> Iterator[Way]:
        base = Way(skill.name, (f"skill:{key}",), skill=key)
        for option in skill.ways:
            if option == "armor -1 one per resistance":
                for count, when in enumerate(_BY_RESISTANCES, 1):
                    yield from self._read(f"armor -{count} one", replace(base, when=when))
            else:
                yield from self._read(option, base)

    def _sideways(self, key: str, skill: Skill) -> Iterator[Way]:
        """A sideways card that a skill makes worth more."""
        bonuses = [
            [term for term in terms_of(option) if term.gives == Gives.BONUS and term.words[1] in ("sideways", "wound")]
            for option in skill.ways
        ]
        if not any(bonuses):
            return
        base = Way(skill.name, (f"skill:{key}",), spare=1, skill=key)
        value, best = 1 + bonuses[0][0].amount, 1 + max(sum(term.amount for term in terms) for terms in bonuses)

        def named(card: str) -> Way:
            return replace(base, uses=(*base.uses, f"card:{card}", CARDS), spare=0, cards=(card,))

        cards = {card: self.catalog.cards[card] for card in self.hand}
        found = [(base, value)]
        if key == "power-of-pain":
            found = [(replace(base, uses=(*base.uses, WOUND), spare=0, cards=(WOUND,)), value)]
        elif key == "universal-power":
            found = [(replace(base, pay=(color,)), value) for color in self.colors]
            found += [(replace(named(card), pay=(color,)), best) for card in cards for color in cards[card].colors]
        elif key == "i-dont-give-a-damn":
            found += [(named(card), best) for card in cards if card not in self.catalog.basic_actions]
        elif key == "who-needs-magic":
            dice = ("die", *["dice cards"] * sum(Counter(self.hand)[card] for card in DICE_CARDS))
            found.append((replace(base, title=f"{skill.name} and no Source die", uses=base.uses + dice), best))
        elif key in ("wolfs-howl", "howl-of-the-pack"):
            found = [(base, value + max(self.hero.command - len(self.hero.units), 0))]
        for (way, worth), kind in product(found, KINDS):
            yield replace(way, title=f"sideways with {way.title}", kind=kind, points=_points(kind, worth))


def _is_known_cost(term: Term) -> bool:
    plain = term.gives in (Gives.PAY, Gives.WOUND, Gives.DISCARD) and not term.words
    return term.gives not in (*COSTS, Gives.RISK, Gives.PAIRS) or (
        plain and not (term.gives == Gives.DISCARD and term.color)
    )


def _with_term(way: Way, term: Term, colors: frozenset[str]) -> Way:
    match term.gives:
        case Gives.DOUBLE_VS_SWIFT:
            return replace(way, doubled=True)
        case Gives.ARMOR | Gives.NO_ATTACK | Gives.DESTROY | Gives.UNFORTIFY | Gives.STRIP_RESISTANCES:
            effect = Effect(EffectKind(term.gives), term.amount, colors)
            return (
                replace(way, every=(*way.every, effect))
                if term.whom == Whom.ALL
                else replace(way, one=(*way.one, effect))
            )
        case Gives.ATTACK | Gives.BLOCK:
            return replace(way, kind=term.gives.value, points=Points(term.amount, term.element, term.reach))
        case Gives.MOVE | Gives.INFLUENCE:
            return replace(way, kind=term.gives.value, points=_points(term.gives, term.amount))
        case Gives.DISCARD:
            return replace(way, spare=way.spare + term.amount)
        case Gives.WOUND:
            return replace(way, wounds=way.wounds + term.amount)
        case Gives.FAME:
            return replace(way, fame=way.fame + term.amount)
        case Gives.REPUTATION:
            return replace(way, reputation=way.reputation + term.amount)
        case Gives.BOOST:
            return replace(way, boost=term.amount)
    return way
