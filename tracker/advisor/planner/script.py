"""A plan that the search found, written out as lines for the rules and as steps for a person."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tracker.advisor.planner.covers import points_of
from tracker.advisor.planner.fates import Cast, Demand, Summoned, Taken, effect_order
from tracker.advisor.planner.goals import Found
from tracker.advisor.planner.kit import Commitment, Kit
from tracker.advisor.planner.model import WOUND, Plan
from tracker.advisor.planner.purse import Held
from tracker.advisor.planner.search import Destroyed
from tracker.advisor.planner.ways import Way
from tracker.catalog.base import BASIC_COLORS, Ability, Reach
from tracker.notation.names import handles
from tracker.rules.combat import effects, explain, phases
from tracker.rules.engine.agenda import app_draws
from tracker.rules.heroes.tracks import MOST_CRYSTALS
from tracker.rules.state.arithmetic import Effect, EffectKind, Foe
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.hand import owned
from tracker.wording import capital, counted, joined

_MANA_ORDER = ("token", "die", "new crystal", "crystal")


def _leaves(how: object) -> Iterator[object]:
    stack = [how]
    while stack:
        if isinstance(top := stack.pop(), tuple):
            stack += reversed(top)
        else:
            yield top


@dataclass(slots=True)
class Parts:
    """A plan's pieces, sorted by kind. Each demand has the ways that pay for it."""

    held: list[tuple[str, str, str]] = field(default_factory=list)
    makers: list[Way] = field(default_factory=list)
    commitments: list[Way] = field(default_factory=list)
    casts: list[Cast] = field(default_factory=list)
    summoned: list[Summoned] = field(default_factory=list)
    taken: list[Taken] = field(default_factory=list)
    deeds: list[tuple[Demand | Destroyed, list[Way]]] = field(default_factory=list)

    @classmethod
    def of(cls, how: object) -> "Parts":
        parts, funding = cls(), False
        for leaf in _leaves(how):
            match leaf:
                case Held(mana):
                    parts.held, funding = list(mana), True
                case Way():
                    (parts.makers if funding else parts.deeds[-1][1]).append(leaf)
                case Commitment(way):
                    parts.commitments.append(way)
                case Cast():
                    parts.casts.append(leaf)
                case Summoned():
                    parts.summoned.append(leaf)
                case Taken():
                    parts.taken.append(leaf)
                case Demand() | Destroyed():
                    parts.deeds.append((leaf, []))
        return parts

    @property
    def played(self) -> list[Way]:
        pieces = [cast.way for cast in self.casts if not cast.way.every] + [
            way for _, ways in self.deeds for way in ways
        ]
        return self.makers + self.commitments + [way for way in pieces if not way.part_of]


class Script:
    """Goes through the combat in order, keeping account of the mana and the cards."""

    def __init__(self, kit: Kit, combat: Combat, found: Found) -> None:
        self.kit, self.combat, self.pos, self.score = kit, combat, combat.pos, found.score
        self.parts = Parts.of(found.how)
        self.mana = list(self.parts.held)
        self.lines: list[str] = []
        self.steps: list[str] = []
        self.cards: list[str] = []
        self.spent: list[tuple[str, str, str]] = []
        self.handles: dict[str, str] = {}
        self.fallen: set[str] = set()
        self.assumed: list[str] = []
        self.certain: tuple[list[str], list[str]] | None = None
        self.paid: list[Way] = []
        self.levels: Counter[str] = Counter()
        named = Counter(card for way in self.parts.played for card in way.cards)
        prices, cards = kit.ledger.prices, self.pos.catalog
        self.spares = sorted(
            (Counter(kit.reader.hand) - named).elements(),
            key=lambda card: (card in cards.artifacts, card not in cards.basic_actions, prices.get(f"card:{card}", 0)),
        )

    def plan(self, label: str) -> Plan:
        for way in self.parts.makers:
            self._make(way)
        self._demands("pay")
        self._effects(late=False)
        self._deeds(late=False)
        self._summon()
        self._demands("slow", "block")
        for taken in self.parts.taken:
            self._take(taken)
        if self.combat.phase != Phase.ATTACK and any(way.late for way in self.parts.played):
            self.lines.append("phase attack")
        self._effects(late=True)
        self._deeds(late=True)
        if self.score.wounds + self.combat.wounds >= self.combat.hero.level_token.hand_limit > self.combat.wounds:
            self.steps.append("The hero is knocked out. The plan allows for the loss of the hand.")
        if survivors := [foe.name for foe in self.combat.living if foe.handle not in self.fallen]:
            self.lines.append("done")
            self.steps.append(f"The combat ends with {joined(survivors)} still standing.")
        lines = self._bookkeeping(self.parts.played, self.spent) + self.lines
        certain, certain_cards = self.certain or (lines, self.cards)
        score = self.score
        told = (tuple(lines), tuple(self.steps), tuple(self.assumed), tuple(certain), tuple(certain_cards))
        return Plan(label, score.fame, score.wounds, tuple(self.cards), score.conquers, *told)

    def _play(self, way: Way) -> str:
        """Pay for a way, and name it with what it took."""
        if way.part_of:
            return way.title.partition(" (")[0]
        spares, self.spares = self.spares[: way.spare], self.spares[way.spare :]
        self.cards += [*way.cards, *spares]
        self.paid.append(way)
        text, costs = way.title, [self._pay(color) for color in way.pay]
        if not text or text.startswith("sideways"):
            text = f"{self._name((*way.cards, *spares)[0])} {text or 'sideways'}"
        elif spares:
            costs.append(f"a discard of {joined(map(self._name, spares))}")
        costs += ([counted(way.wounds, "wound")] if way.wounds else []) + (
            ["a wound on the unit"] if way.hurts_unit else []
        )
        costs += [f"{-way.reputation} reputation"] if way.reputation < 0 else []
        self.lines += [f"wounds +{way.wounds}"] if way.wounds else []
        return text + (f" for {joined(costs)}" if costs else "") + (f", earning {way.fame} fame" if way.fame else "")

    def _name(self, card: str) -> str:
        return "a wound" if card == WOUND else self.pos.catalog.cards[card].name

    def _pay(self, color: str) -> str:
        mana = min((one for one in self.mana if one[0] == color), key=lambda one: _MANA_ORDER.index(one[1]))
        self.mana.remove(mana)
        self.spent.append(mana)
        _, kind, face = mana
        return f"{'the' if kind == 'die' else 'a'} {face} {kind.removeprefix('new ')}" + (
            f" as {color}" if face != color else ""
        )

    def _make(self, way: Way) -> None:
        played = self._play(way)
        self.mana += [(color, "token" if kind == "mana" else "new crystal", color) for kind, color in way.gains]
        gains = Counter(f"{color} {'token' if kind == 'mana' else kind}" for kind, color in way.gains)
        self.steps.append(f"Mana: {played} gives {joined(counted(count, gain) for gain, count in gains.items())}.")
        self._record(way)

    def _record(self, way: Way) -> None:
        """What the rules do by themselves for a unit that a line names, and must be told otherwise."""
        self.lines += [f"fame +{way.fame}"] if way.fame else []
        if not way.part_of:
            self.lines += [f"rep {way.reputation:+d}"] if way.reputation else []
            if way.unit:
                self.lines += [f"spend {way.unit.handle}", *([f"wound {way.unit.handle}"] if way.hurts_unit else [])]

    def _effects(self, *, late: bool) -> None:
        """A card that only destroys waits for its moment among the attacks."""
        single = [cast.way for cast in self.parts.casts if not (cast.way.compound or cast.way.part_of)]
        for way in sorted(self.parts.commitments + [way for way in single if not way.destroys], key=effect_order):
            if way.late == late:
                self._cast(way)

    def _cast(self, way: Way) -> None:
        played, told = self._play(way), []
        self._record(way)
        for cast in (cast for cast in self.parts.casts if way in (cast.way, cast.way.part_of)):
            self.lines += [_effect_line(one, cast.foe) for one in cast.effects if one.kind != EffectKind.DESTROY]
            does = (effects.KINDS[one.kind].format(amount=one.amount) for one in cast.effects)
            told.append(f"{cast.foe.name} {joined(does)}")
        when = "In the attack phase" if way.late else "At once"
        self.steps.append(f"{when}: {played}" + (f". {'; '.join(told)}." if told else "."))

    def _deeds(self, *, late: bool) -> None:
        """Where no defender fixes the order, a card that wounds the hero comes last, as it may empty the hand."""
        deeds = self.parts.deeds
        if not any(foe.card.defend for foe in self.combat.living):
            deeds = sorted(deeds, key=lambda deed: any(way.wounds for way in deed[1]))
        for deed, ways in deeds:
            if isinstance(deed, Demand):
                if deed.verb == ("attack" if late else "shoot"):
                    self._attack(deed, ways)
                continue
            for cast in self.parts.casts:
                destroys = [one for one in cast.effects if one.kind == EffectKind.DESTROY]
                if destroys and cast.foe.handle == deed.foe.handle and cast.way.late == late:
                    if not (cast.way.compound or cast.way.part_of):
                        self._cast(cast.way)
                    self.lines.append(_effect_line(destroys[0], cast.foe))
                    self.fallen.add(cast.foe.handle)

    def _points(self, ways: list[Way], *, typed: bool = True, swift: bool = False) -> tuple[str, str]:
        """The points as a line has them, and as a step does. Unless they are `typed` no line will name a unit."""
        terms, told = [], []
        for way in sorted(ways, key=lambda way: way.wounds):
            points = points_of(way, swift=swift)
            worth = replace(points, value=0, reach=Reach.PLAIN if way.kind == "move" else points.reach)
            kind = " ".join(filter(None, (str(worth)[:-1].strip().replace("coldfire", "cold fire"), way.kind)))
            told.append(f"{self._play(way)}: {kind} {points.value}")
            if way.unit and typed and way.kind in ("attack", "block") and not (way.part_of or way.hurts_unit):
                terms.append(f"{way.unit.handle} as {way.points}")
            else:
                terms.append(str(points))
                self._record(way)
        return " + ".join(terms), "; ".join(told)

    def _attack(self, demand: Demand, ways: list[Way]) -> None:
        """Surplus points would take more of a leader's levels than the later lines expect, so none are typed."""
        led = any(foe.levels for foe, _ in demand.targets)
        terms, told = self._points(ways, typed=not led)
        names = ", ".join(foe.handle + (f"*{times}" if foe.levels else "") for foe, times in demand.targets)
        self.lines.append(f"{demand.verb} {names}" + (f" with {terms}" if not led else ""))
        group = (foe.name + (f" for {counted(times, 'level')}" if foe.levels else "") for foe, times in demand.targets)
        together = " together" if len(demand.targets) > 1 else ""
        self.steps.append(f"{demand.verb.title()} {joined(group)}{together}, needing {demand.total}. {capital(told)}.")
        for foe, times in demand.targets:
            self.levels[foe.handle] += times
            if self.levels[foe.handle] >= foe.levels:
                self.fallen.add(foe.handle)

    def _summon(self) -> None:
        order = [foe.handle for foe in self.combat.foes]
        summoned = sorted(self.parts.summoned, key=lambda one: order.index(one.summoner.handle))
        tokens = [token for one in summoned for token in one.tokens]
        if not tokens:
            return
        self.certain = self._bookkeeping(self.paid, self.spent) + self.lines, list(self.cards)
        self.assumed = [token.token for token in tokens]
        real = handles([*(foe.token for foe in self.combat.foes), *self.assumed])[len(order) :]
        self.handles = {token.handle: handle for token, handle in zip(tokens, real, strict=True)}
        if app_draws(self.pos, "tokens"):
            piles = (pile for one in summoned for pile in phases.summoned_piles(self.combat, one.summoner))
            self.lines.append(
                "; ".join(
                    [*(f"drew {pile} {token}" for pile, token in zip(piles, self.assumed, strict=False)), "phase block"]
                )
            )
        else:
            self.lines.append(f"draw {', '.join(self.assumed)}")
        for one in summoned:
            names = joined(token.card.name for token in one.tokens)
            self.steps.append(f"Draw for {one.summoner.name}. What follows assumes {names}: for another, ask again.")

    def _strike(self, strike: Strike) -> Strike:
        return replace(strike, foe=replace(strike.foe, handle=self.handles.get(strike.foe.handle, strike.foe.handle)))

    def _demands(self, *verbs: str) -> None:
        for demand, ways in self.parts.deeds:
            if not isinstance(demand, Demand) or demand.verb not in verbs:
                continue
            if demand.strike is None:
                names = joined(unit.name for unit in demand.units)
                self.steps.append(f"Pay {names} {demand.total} influence. {capital(self._points(ways)[1])}.")
                continue
            strike = self._strike(demand.strike)
            terms, told = self._points(ways, swift=Ability.SWIFT in strike.attack.abilities)
            if demand.verb == "slow":
                self.lines.append(f"block {strike.handle} with move {demand.total}")
                self.steps.append(f"Slow {strike.name} by {demand.total}. {capital(told)}.")
            else:
                self.lines.append(f"block {strike.handle} with {terms}")
                self.steps.append(f"Block {strike.name}, needing {demand.total}. {capital(told)}.")

    def _take(self, taken: Taken) -> None:
        strike, units = self._strike(taken.strike), ", ".join(unit.handle for unit in taken.units)
        self.lines.append(f"damage {strike.handle}" + (f" to {units}" if units else ""))
        self.steps.append(f"Take the attack of {strike.name}: {explain.hit_text(taken.hit, taken.units)}.")

    def _bookkeeping(self, played: list[Way], spent: list[tuple[str, str, str]]) -> list[str]:
        """The lines that keep a game's record of skills, crystals, dice and artifacts. A lone fight has none."""
        pos, hero = self.pos, self.combat.hero
        if pos.lone:
            return []
        skills = [way.skill for way in played if way.skill in hero.skills]
        lines = [f"use {skill}" for skill in skills]
        for color in BASIC_COLORS:
            gained = sum(way.gains.count(("crystal", color)) for way in played)
            used = sum(one[0] == color and one[1].endswith("crystal") for one in spent)
            counted_by_use = sum(
                bool(options := hero.skills[key].options) and all(f"crystal {color}" in one for one in options)
                for key in skills
            )
            before = min(hero.crystals[color] + counted_by_use, MOST_CRYSTALS)
            if change := min(max(hero.crystals[color] + gained - used, 0), MOST_CRYSTALS) - before:
                lines.append(f"crystal {color} {change:+d}")
        lines += [f"mana {face}" for _, kind, face in spent if kind == "die" and face in pos.source]
        thrown = Counter(way.thrown for way in played) & Counter(owned(hero))
        return lines + [f"trash {card}" for card in thrown.elements()]


def _effect_line(effect: Effect, foe: Foe) -> str:
    amount = [f"{effect.amount:+d}"] if effect.amount else []
    return " ".join(["effect", *sorted(effect.colors), effect.kind, *amount, "on", foe.handle])
