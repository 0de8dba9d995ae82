"""All that the hero can bring to one combat, with the cost of each way to play it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tracker.advisor.planner.ledger import Ledger, Options
from tracker.advisor.planner.model import WOUND, Holdings
from tracker.advisor.planner.ways import CARDS, DICE_CARDS, Actor, Reader, Way
from tracker.rules.state.arithmetic import Hit
from tracker.rules.state.combat import Combat, Phase
from tracker.rules.state.hero import Recruit

TOLLS = {
    "die": 1,
    "skill of a turn": 1,
    "poison": 3,
    "crystal": 3,
    "skill of a round": 3,
    "unit spent": 4,
    "reputation": 4,
    "unhurt": 1,
    "wounded": 8,
    "poisoned": 12,
    "destroyed": 24,
    "thrown away": 24,
}
"""What tells plans apart that are equal in fame, wounds and cards: the lower sum wins."""

_FLAGS = ("late", "paralyzed", "hurt", "guess")
_TALLIES = {"wounds": 4095, "early wounds": 255, "late wounds": 255, "toll": 8191}
"""`wounds` are all that come before the attack phase. The other two count those that the hero's own cards bring."""


@dataclass(frozen=True, slots=True)
class Commitment:
    """A play that bears on several enemies. It is paid for at the outset, and `unlocks` its points and effects."""

    way: Way
    unlocks: tuple[str, ...]


class Kit:
    def __init__(self, combat: Combat, holdings: Holdings) -> None:
        pos, hero, reader = combat.pos, combat.hero, Reader(combat, holdings)
        self.combat, self.reader, self.colors = combat, reader, reader.colors
        on_record = [color for color, count in hero.crystals.items() for _ in range(count)]
        self.crystals = Counter(on_record if holdings.crystals is None else holdings.crystals)
        usable = (*self.colors, *(["gold"] if not reader.night else []))
        self.tokens = Counter(color for color in holdings.mana if color in usable)
        die_left = reader.attends and hero.id not in pos.turn.dice_users
        faces = pos.source if holdings.source is None else holdings.source
        self.dice = [face for face in usable if face in faces and die_left]
        self.room = combat.wounds_to_knock_out
        """How many more wounds knock the hero out."""
        self.shields = combat.shields
        self.makers: list[Actor] = []
        self.givers: list[Actor] = []
        self.spells: list[Way] = []
        self.commitments: list[list[Commitment]] = []
        actors = reader.actors()
        self.most_fame = sum(max((way.fame for way in ways), default=0) for ways in actors)
        for ways in actors:
            self._sort(ways)
        self.ledger = Ledger(self._limits(die_left=die_left), self._prices(actors), _FLAGS)
        self._costs: dict[tuple[Way, bool], Options] = {}

    def _sort(self, ways: Actor) -> None:
        """File an actor's ways by what they are for: mana, points, or an effect."""
        self.makers += filter(None, [[way for way in ways if way.gains and not (way.kind or way.one or way.every)]])
        givers = [way for way in ways if way.kind and not way.compound]
        commitments: list[Commitment] = []
        if sum(bool(foe.card.defend) for foe in self.combat.living) > 1:
            # It may pay to let a weak defender give its bonus first, and to destroy it only at the end.
            ways = ways + [replace(way, every=()) for way in ways if way.destroys and way.every]
        for way in (timed for one in ways if one.one or one.every for timed in self._timings(one)):
            if not way.compound:
                self.spells.append(replace(way))
                continue
            name = f"part:{len(self.commitments)}:{len(commitments)}"
            whole = replace(way, fame=0 if way.kind else way.fame)
            part = Way(way.title, when=way.when, late=way.late, unit=way.unit, part_of=whole)
            if way.one:
                self.spells.append(replace(part, uses=(f"{name}:effect",), one=way.one))
            if way.kind:
                givers.append(replace(part, uses=(f"{name}:points",), kind=way.kind, points=way.points, fame=way.fame))
            unlocks = ((f"{name}:effect",) if way.one else ()) + ((f"{name}:points",) if way.kind else ())
            commitments.append(Commitment(whole, unlocks))
        self.givers += filter(None, [givers])
        self.commitments += filter(None, [commitments])

    def _timings(self, way: Way) -> list[Way]:
        """An effect is best played at once. Only its points, its condition or a hidden summoner can make it wait."""
        combat = self.combat
        if way.late or combat.phase == Phase.ATTACK:
            return [replace(way, late=True)]
        waits = way.kind or "phase" in way.when or (combat.phase != Phase.RANGED and combat.summoners)
        return [way, replace(way, late=True)] if waits else [way]

    def _limits(self, *, die_left: bool) -> dict[str, int]:
        reader = self.reader
        made = sum(max(len(way.gains) for way in ways) for ways in self.makers)
        mana = self.crystals.total() + self.tokens.total() + bool(self.dice) + made
        limits = {f"card:{card}": count for card, count in Counter(reader.hand).items()}
        limits |= {CARDS: len(reader.hand), WOUND: reader.hand_wounds, "die": int(die_left)}
        limits["dice cards"] = sum(card in DICE_CARDS for card in reader.hand)
        limits |= {f"mana:{color}": mana for color in self.colors}
        singles = [f"act:{unit.handle}" for unit in reader.units] + [f"skill:{key}" for key in reader.skills]
        singles += [f"hit:{unit.handle}" for unit in self.shields]
        singles += [f"health:{unit.handle}" for unit in (*reader.units, *self.shields)]
        singles += [name for group in self.commitments for one in group for name in one.unlocks]
        return limits | dict.fromkeys((*singles, *_FLAGS), 1) | _TALLIES

    def _prices(self, actors: list[Actor]) -> dict[str, int]:
        """A guess at what each resource could do elsewhere. It only decides what a narrow search looks at first."""
        prices = {CARDS: 3, "late": 1, "paralyzed": 4} | {
            f"mana:{color}": 2 + 3 * self._scarce(color) for color in self.colors
        }
        prices |= {f"{part}:{unit.handle}": 2 for unit in self.shields for part in ("hit", "health")}
        for way in (way for ways in actors for way in ways if len(way.cards) < 2):
            power = (
                way.points.value * (way.kind in ("attack", "block")) + 4 * len(way.one + way.every) + 2 * len(way.gains)
            )
            own = way.uses[0]
            prices[own] = max(prices.get(own, 0), 2 * (power - len(way.pay) - way.spare - len(way.cards)))
        return prices

    def _scarce(self, color: str) -> bool:
        return self.crystals[color] + self.tokens[color] < 2

    def cost(self, way: Way, *, late: bool = False) -> Options:
        """A set of the way's one cost, or an empty one where it cannot be afforded."""
        if (way, late) not in self._costs:
            cost = self.ledger.cost(self._amounts(way, late=late), way.fame)
            self._costs[way, late] = {} if cost is None else {cost: way}
        return self._costs[way, late]

    def _amounts(self, way: Way, *, late: bool) -> Counter[str]:
        amounts = Counter(way.uses)
        if way.part_of:
            return amounts
        amounts.update(f"mana:{color}" for color in way.pay)
        amounts[CARDS] += way.spare
        amounts.update(dict.fromkeys(["late wounds"] if late else ["early wounds", "wounds"], way.wounds))
        amounts["late"] = late and way.from_hand
        toll = TOLLS["reputation"] * max(-way.reputation, 0) + TOLLS["thrown away"] * bool(way.thrown)
        if way.skill:
            toll += TOLLS["skill of a round" if self.reader.skills[way.skill].use == "round" else "skill of a turn"]
        if way.unit:
            toll += TOLLS["unit spent"] + TOLLS["wounded"] * way.hurts_unit
            amounts[f"health:{way.unit.handle}"] = late or way.hurts_unit
            amounts["hurt"] = way.hurts_unit
        amounts["toll"] = toll
        return amounts

    def hit_cost(self, units: Sequence[Recruit], hit: Hit) -> int | None:
        """The cost of taking one attack with these units."""
        poison = hit.wounds_to_discard * TOLLS["poison"]
        amounts = Counter({"wounds": hit.wounds, "paralyzed": int(hit.paralyzed), "toll": poison})
        for unit, fate in zip(units, hit.units, strict=True):
            hurt = fate != "unhurt"
            amounts.update({f"hit:{unit.handle}": 1, f"health:{unit.handle}": hurt, "toll": TOLLS[fate]})
            amounts["hurt"] |= hurt
        return self.ledger.cost(amounts)

    def dues(self) -> list[tuple[Recruit, str, int]]:
        """The resources of units that must first be paid influence, with how much."""
        assault = self.combat.fight.retreat
        acts = [(unit, f"act:{unit.handle}", unit.card.assault_influence * assault) for unit in self.reader.units]
        hits = [(unit, f"hit:{unit.handle}", unit.card.damage_influence) for unit in self.shields]
        return [due for due in acts + hits if due[2]]
