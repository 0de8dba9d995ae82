"""The sheet on which a plan is written as it is played out: the words of each play, and the cards and mana left."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from tracker.advisor.planner.fight import Fight, cards_of
from tracker.advisor.planner.goals import thrown_away
from tracker.advisor.planner.linear import Solution
from tracker.advisor.planner.model import WOUND, Plan
from tracker.advisor.planner.plays import Stage, Use
from tracker.advisor.planner.prospects import private
from tracker.advisor.planner.rehearsal import Rehearsal
from tracker.catalog import phrasing
from tracker.catalog.base import Reach
from tracker.catalog.vocabulary import Fact, Gives
from tracker.notation.plays import Mana
from tracker.notation.plays import Way as Asked
from tracker.notation.points import Points
from tracker.rules import Position, Refusal
from tracker.rules.combat import phases
from tracker.rules.engine.agenda import app_draws
from tracker.rules.engine.play import Play
from tracker.rules.playing import choosing, sources
from tracker.rules.state import traces
from tracker.rules.state.arithmetic import Hit
from tracker.rules.state.combat import Combat, Phase, Strike
from tracker.rules.state.hand import Hand, card_name
from tracker.rules.state.hero import Recruit
from tracker.rules.state.traces import Cards
from tracker.wording import capital, counted, joined

_FATES = ("spent", "wounded", "poisoned", "destroyed")
_ASKED: dict[str, Asked] = {"strong": "strong", "sideways": "sideways"}


def _by_unit(costs: Sequence[str]) -> list[str]:
    """What befalls one unit is said together, as in "Peasants spent and wounded". The graver costs come first."""
    said: dict[str, list[str]] = {}
    for cost in costs:
        name, _, fate = cost.rpartition(" ") if cost.endswith(_FATES) else (cost, "", "")
        said.setdefault(name, []).append(fate)
    only_spent = [name for name, fates in said.items() if fates == ["spent"]]
    grave = [
        f"{name} {' and '.join(filter(None, fates))}".strip() for name, fates in said.items() if name not in only_spent
    ]
    return grave + [f"{name} spent" for name in only_spent]


class Sheet:
    """Its fields are replaced and never changed, so that a shallow copy keeps its state."""

    def __init__(self, pos: Position, fight: Fight, solution: Solution) -> None:
        self.start, self.fight, self.solution, self.kit = pos, fight, solution, fight.kit
        self.rehearsal = Rehearsal(private(pos), Combat(pos).wounds)
        self.mana = tuple(one for one in fight.purse.payments for _ in range(solution[one.count]))
        named = sum((cards_of(use) for use, n in fight.played.items() for _ in range(solution[n])), Counter[str]())
        fighting = {use.card for use in fight.played if use.way.half != "sideways"}
        catalog, left = pos.catalog, (self.kit.hand - named).elements()
        cheapest = sorted(
            left, key=lambda card: (card in catalog.artifacts, card not in catalog.basic_actions, card in fighting)
        )
        self.spares = tuple(card for card in cheapest if card != WOUND)
        self.steps: tuple[str, ...] = ()
        self.cards: tuple[tuple[int, str], ...] = ()
        """Each card with the number of lines that come before it."""
        self.costs: tuple[str, ...] = ()
        self.crystals: tuple[str, ...] = ()
        self.handles: dict[str, str] = {}
        self.assumed: tuple[str, ...] = ()
        self.walk_lines = self.poison = 0
        self._put_the_hand_on_record()

    def copy(self) -> "Sheet":
        found = copy(self)
        found.rehearsal = self.rehearsal.copy()
        return found

    def restore(self, earlier: "Sheet") -> None:
        vars(self).update(vars(earlier))

    @property
    def pos(self) -> Position:
        return self.rehearsal.pos

    @property
    def combat(self) -> Combat:
        return Combat(self.pos)

    def _put_the_hand_on_record(self) -> None:
        hand, named = Hand(self.combat.hero), list(self.kit.hand.elements())
        if hand.tracked and Counter(named) - Counter(hand.playable):
            self.rehearsal.enter(f"hold {', '.join(named)}")

    def step(self, what: str, how: Sequence[str]) -> None:
        self.steps += (f"{what}." + (f" {capital('; '.join(how))}." if how else ""),)

    @staticmethod
    def worth(kind: Gives, points: Points) -> str:
        reach = Reach.PLAIN if points.reach == Reach.MOVE else points.reach
        return phrasing.points(kind, points.value, points.element, reach).lower()

    def handle(self, strike: Strike) -> str:
        """A summoned token gets its own only when it is drawn."""
        foe = replace(strike.foe, handle=self.handles.get(strike.foe.handle, strike.foe.handle))
        return Strike(foe, strike.index).handle

    def coming(self, handle: str) -> Strike | None:
        return next((one for one in self.combat.strikes if one.handle == handle), None)

    def play(self, use: Use, turn: int | None = None, *, told_in_full: bool = True, on: str = "") -> str:
        """Make a play, and tell it."""
        turn = max(self.fight.purse.turns[use]) if turn is None else turn
        told = " on ".join(self._play(part, turn, on if part is use else "") for part in use.parts)
        self.costs += tuple(f"{self._name(card)} thrown away" for card in thrown_away(self.pos, use))
        if risks := use.amount(Gives.RISK):
            self.costs += (f"{round(100 - 100 * (2 / 3) ** risks)}% risk of a wound",)
        return told + (f": {choosing.label(use.way).lower()}" if told_in_full else "")

    def _name(self, card: str) -> str:
        return "a wound" if card == WOUND else card_name(self.kit.hero, card)

    def _play(self, use: Use, turn: int, on: str) -> str:
        way, pos = use.way, self.pos
        spares, self.spares = self.spares[: use.spare], self.spares[use.spare :]
        key, given = (spares[0], ()) if use.any_card else (way.source.id, (*use.given, *spares))
        paid = [self._pay(color, turn) for color in use.pay]
        self._record_what_is_missing(use, paid)
        self.cards += tuple(
            (len(self.rehearsal.lines), one) for one in (*filter(None, [use.card]), *use.given, *spares)
        )
        targets = [
            *given,
            *([use.unit.handle] if use.unit else []),
            *map(self.handle, use.targets),
            *filter(None, [on]),
        ]
        targets += self._dice_to_set(use)
        on_record = [
            one
            for one in paid
            if one.means != "die" or not pos.source or one.color in (*pos.source, *self.kit.hero.die)
        ]
        words = ["play", key, _ASKED.get(way.half, "") if not way.grant else "", self._picking(use, key)]
        words += [f"on {', '.join(targets)}"] if targets else []
        words += [f"with {', '.join(map(str, on_record))}"] if on_record else []
        name = self._name(key) if way.half == "sideways" else way.trace(self.kit.hero).name(pos.catalog)
        aimed = joined(dict.fromkeys(self.combat.foe(self.handle(one).partition("/")[0]).name for one in use.targets))
        self.rehearsal.enter(" ".join(filter(None, words)))
        self._note_the_costs(use)
        how = {"sideways": " sideways", "strong": " (strong)"}.get(way.half, "")
        costs = [f"{'the' if one.means == 'die' else 'a'} {one}" for one in paid]
        costs += [f"a discard of {joined(map(self._name, given))}"] if given and not use.now(Gives.TRASH) else []
        costs += [joined(map(self._name, given))] if use.now(Gives.TRASH) else []
        return name + how + (f" at {aimed}" if use.targets else "") + (f" for {joined(costs)}" if costs else "")

    def _picking(self, use: Use, key: str) -> str:
        pos, hero, way = self.pos, self.combat.hero, use.way
        if way.source.kind == "token" and pos.catalog.faction_tokens[key].does:
            return ""
        source, _ = sources.find(pos, hero, key)
        later = [] if way.half == "sideways" else sources.later_ways(pos, hero, source)
        ways = later or sources.ways(pos, hero, source, _ASKED.get(way.half, ""))
        meant = next((one for one in ways if one.option == way.option), None)
        if meant is None:
            raise Refusal(f"{sources.name_of(pos, source)} cannot be played so now.")
        words = [choosing.picking_for(pos, hero, meant, ways)] if len(ways) > 1 else []
        return " ".join(("as", *words, *use.colors)) if words or use.colors else ""

    def _pay(self, color: str, turn: int) -> Mana:
        payment = next(one for one in self.mana if (one.turn, one.color) == (turn, color))
        place = next(index for index, one in enumerate(self.mana) if one is payment)
        self.mana = self.mana[:place] + self.mana[place + 1 :]
        self.crystals += (payment.mana.color,) * (payment.mana.means == "crystal")
        return payment.mana

    def _dice_to_set(self, use: Use) -> list[str]:
        """Those that the rest of the plan can do without."""
        wanted = Counter(one.mana.color for one in self.mana if one.mana.means == "die")
        idle = list((Counter(self.pos.source) - wanted).elements())
        return idle[: len(use.now(Gives.SET_DIE))] if wanted else []

    def _record_what_is_missing(self, use: Use, paid: list[Mana]) -> None:
        """The player has named a skill or crystals that the game must know of for this play."""
        hero, source = self.combat.hero, use.way.source
        own = source.kind == "skill" and not (source.lent or use.way.grant)
        if own and not self.pos.lone and source.id not in hero.skills:
            self.rehearsal.enter(f"gain skill {source.id} !")
        for color in (color for term in use.now(Gives.PAIRS) for color in term.words):
            if (lacking := use.counts[Fact.PAIR] + paid.count(Mana(color, "crystal")) - hero.crystals[color]) > 0:
                self.rehearsal.enter(f"crystal {color} +{lacking}")

    def _note_the_costs(self, use: Use) -> None:
        source, catalog = use.way.source, self.pos.catalog
        if (unit := source.unit(self.kit.hero)) and not use.way.grant:
            self.costs += (f"{unit.name} {'wounded' if use.now(Gives.HURT) else 'spent'}",)
        flipped = source.kind == "skill" and (catalog.skills[source.id].use == "round" or use.now(Gives.FLIP))
        if (flipped or source.kind == "token") and not (source.lent or use.way.grant):
            self.costs += (f"{sources.name_of(self.pos, source)} used up",)
        if (change := use.amount(Gives.REPUTATION)) < 0:
            self.costs += (f"reputation {change}",)
        self.crystals += tuple(color for term in use.now(Gives.PAIRS) for color in term.words * use.counts[Fact.PAIR])

    def note(self, hit: Hit, units: Sequence[Recruit]) -> None:
        self.costs += tuple(
            f"{one.name} {fate}" for one, fate in zip(units, hit.units, strict=False) if fate != "unhurt"
        )
        self.poison += hit.wounds_to_discard

    def arrive(self) -> None:
        """The Move of the walk is not played in the combat, so it does not wait there."""
        if self.fight.walk:
            play = Play(self.pos)
            play.fill(Cards.waiting, self.start.game.at(Cards.waiting))
            self.rehearsal.pos = Position(play.game, play.book)
            self.walk_lines = len(self.rehearsal.lines)

    def move_to_add(self, needed: int) -> str:
        """The Move that the plan has kept for an attack, as far as it does not wait on record."""
        waiting = (one.term for one in traces.read_all(self.pos.game, Cards.waiting))
        lacking = needed - sum(term.amount for term in waiting if term.gives == Gives.MOVE)
        return f" with move {lacking}" if lacking > 0 else ""

    def enter(self, stage: Stage) -> None:
        """Move on to a stage. The block phase opens with the tokens that are assumed to be summoned."""
        combat = self.combat
        if stage == Stage.BLOCK and combat.phase == Phase.RANGED and combat.summoners:
            self._summon(combat)
        elif stage > Stage.RANGED and combat.phase not in (stage.phase, Phase.DAMAGE if stage == Stage.BLOCK else None):
            self.rehearsal.enter(f"phase {stage.phase}")

    def _summon(self, combat: Combat) -> None:
        expected = {foe: self.fight.assumed.get(foe.handle, ()) for foe in combat.summoners}
        tokens = [one.token for own in expected.values() for one in own]
        piles = [pile for foe in expected for pile in phases.summoned_piles(combat, foe)]
        drew = [f"drew {pile} {token}" for pile, token in zip(piles, tokens, strict=False)]
        self.rehearsal.pause()
        line = f"draw {', '.join(tokens)}" if tokens else "phase block"
        self.rehearsal.enter(line, written="; ".join([*drew, "phase block"]) if app_draws(self.start, "tokens") else "")
        self.assumed = tuple(tokens)
        for foe, own in expected.items():
            drawn = self.combat.stand_ins(foe)
            self.handles = self.handles | {one.handle: real.handle for one, real in zip(own, drawn, strict=False)}
            names = joined(one.card.name for one in own)
            self.step(f"Draw for {foe.name}", [f"what follows assumes {names}: for another, ask again"] if own else [])

    def finish(self) -> None:
        if not self.rehearsal.over:
            standing = joined(foe.name for foe in self.combat.living)
            self.rehearsal.enter("done")
            self.step(f"The combat ends with {standing} still standing", [])

    def plan(self, label: str) -> Plan:
        rehearsal, before = self.rehearsal, Combat(self.start)
        fame, wounds = self.pos.hero(before.hero_id).fame - before.hero.fame, rehearsal.wounds - before.wounds
        knocked_out = rehearsal.wounds >= before.hero.level_token.hand_limit > before.wounds
        crystals = [counted(count, f"{color} crystal") for color, count in Counter(self.crystals).items()]
        crystals += [f"{counted(self.poison, 'wound')} to the discards"] * bool(self.poison)
        certain = len(rehearsal.lines) if rehearsal.certain is None else rehearsal.certain
        needed = [foe for foe in before.living if foe.role == "garrison"] or before.living
        cards = tuple(card for _, card in self.cards)
        lost = knocked_out or (self.combat.hand_discarded and not before.hand_discarded)
        return Plan(
            label,
            fame,
            wounds,
            cards,
            all(self.solution[self.fight.dead(foe, Stage.ATTACK)] for foe in needed) or before.won,
            rehearsal.lines,
            self.steps,
            self.assumed,
            rehearsal.lines[:certain],
            tuple(card for line, card in self.cards if line < certain),
            costs=(*["knocked out" if knocked_out else "paralyzed"] * lost, *_by_unit(self.costs), *crystals),
            cards_left=0 if lost else self.kit.cards - sum(card != WOUND for card in cards),
            walk=self.walk_lines,
        )
