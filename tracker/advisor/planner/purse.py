"""The mana of a plan: what there is, what plays make, and what pays for each play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tracker.advisor.planner.kit import MANA, Kit
from tracker.advisor.planner.linear import Model, Sum, total
from tracker.advisor.planner.plays import Use
from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.vocabulary import Fact, Gives, Term
from tracker.notation.plays import Mana, Means
from tracker.rules.playing.paying import OPPOSITES
from tracker.rules.state import traces
from tracker.rules.state.traces import Cards

_PLENTY = 12
_MOST_LINKS = 3
"""The longest chain of plays in which each makes the mana for the next."""
_FACES = (*BASIC_COLORS, "gold", "black")
_FROM_THE_SOURCE = "any die"


@dataclass(frozen=True, slots=True)
class Payment:
    """One way to come by a mana of `color` for the plays of one `turn` of the chain."""

    turn: int
    color: str
    mana: Mana
    takes: tuple[str, ...]
    count: Sum


def _gains(terms: list[Term], colors: tuple[str, ...] = ()) -> Counter[str]:
    gains, chosen = Counter[str](), iter(colors)
    for term in terms:
        match term.gives:
            case Gives.MANA:
                gains[f"{term.color} token"] += 1
            case Gives.CRYSTAL:
                gains[f"{next(chosen) if term.color == 'any' else term.color} crystal"] += 1
            case Gives.ENDLESS:
                gains[f"{term.color} token"] += _PLENTY
            case Gives.DICE:
                gains[_FROM_THE_SOURCE] += term.amount
            case Gives.POLARIZE:
                gains[term.gives] += 1
            case Gives.ALLOW | Gives.WILD:
                gains[f"{term.gives} {term.color}"] += 1 if "once" in term.words else _PLENTY
    return gains


def price(use: Use) -> list[str]:
    return [color for part in use.parts for color in part.pay]


def _takes(use: Use) -> Counter[str]:
    """What a play uses up besides its price."""
    takes = Counter(f"{term.color} die" for term in use.now(Gives.CLAIM_DIE, Gives.REROLL))
    for term in use.now(Gives.PAIRS):
        takes.update({f"{color} crystal": use.counts.get(Fact.PAIR, 1) for color in term.words})
    return takes


class Purse:
    """No play may pay for itself, so those that make mana take turns: the free ones first, and all other plays last."""

    def __init__(self, model: Model, kit: Kit, played: Mapping[Use, Sum]) -> None:
        self.model, self.kit, self.night = model, kit, kit.combat.night_rules
        self.stock = self._stock()
        makers = {use.way.source.id for use in played if price(use) and use.now(*MANA)}
        links = min(sum(max(kit.hand[key], 1) for key in makers), _MOST_LINKS)
        self.turns = {use: self._turns(use, count, links) for use, count in played.items()}
        """How often each play is made in each turn."""
        self.payments: list[Payment] = []
        held: dict[str, Sum] = defaultdict(Sum, {name: Sum(count) for name, count in self.stock.items()})
        for turn in range(links + 2):
            now = {use: turns[turn] for use, turns in self.turns.items() if turn in turns}
            self._pay(turn, now, held)
            for use, count in now.items():
                for name, amount in _gains(use.now(*MANA), use.colors).items():
                    held[name] += count * amount
        dice = [one.count for one in self.payments if _FROM_THE_SOURCE in one.takes]
        dice += [count for use, count in played.items() if use.now(Gives.SET_DIE)]
        for use, count in played.items():
            for die in dice if any("die" in term.words for term in use.now(Gives.FORGO)) else ():
                model.only_if(die, 1 - count)
            if kit.hero.id in kit.pos.turn.dice_users and any("die" in one.words for one in use.now(Gives.FORGO)):
                model.at_most(count, 0)

    def spent(self, means: Means) -> Sum:
        return total(one.count for one in self.payments if one.mana.means == means)

    @staticmethod
    def makes(use: Use) -> bool:
        return bool(use.now(*MANA))

    def _stock(self) -> Counter[str]:
        kit, pos, hero = self.kit, self.kit.pos, self.kit.hero
        tokens = Counter(kit.holdings.mana) | Counter(pos.game.at(Cards.mana_of(hero.id)))
        stock = Counter({f"{color} token": count for color, count in tokens.items()})
        stock.update({f"{color} crystal": count for color, count in hero.crystals.items()})
        stock.update(f"{face} die" for face in pos.source)
        stock.update(f"{face} kept" for face in hero.die)
        stock.update(_gains([one.term for one in kit.standing if not one.term.when]))
        stock[_FROM_THE_SOURCE] += kit.attends and not traces.forgone(pos.game, hero.id, "free-die")
        stock[_FROM_THE_SOURCE] -= pos.turn.dice_users.count(hero.id)
        if traces.forgone(pos.game, hero.id, "die"):
            del stock[_FROM_THE_SOURCE]
        return +stock

    def _turns(self, use: Use, count: Sum, links: int) -> dict[int, Sum]:
        if not use.now(*MANA):
            return {links + 1: count}
        if use.way.grant:
            return {links: count}
        if not price(use) or links == 1:
            return {int(bool(price(use))): count}
        turns = {turn: self.model.count(self.model.most(count)) for turn in range(1, links + 1)}
        self.model.equal(total(turns.values()), count)
        return turns

    def _pay(self, turn: int, now: Mapping[Use, Sum], held: dict[str, Sum]) -> None:
        model = self.model
        taken: dict[str, Sum] = defaultdict(Sum)
        for use, count in now.items():
            for name, amount in _takes(use).items():
                taken[name] += count * amount
        for color in (*BASIC_COLORS, "black"):
            needed = total(count * price(use).count(color) for use, count in now.items())
            ways = [(mana, takes) for mana, takes in self._ways(color) if needed and all(held[one] for one in takes)]
            found = [
                Payment(turn, color, mana, takes, model.count(min(_PLENTY, *(model.most(held[one]) for one in takes))))
                for mana, takes in ways
            ]
            model.equal(needed, total(one.count for one in found))
            self.payments += found
            for payment in found:
                for name in payment.takes:
                    taken[name] += payment.count
        for name, used in taken.items():
            model.at_most(used, held[name])
            held[name] -= used

    def _ways(self, color: str) -> Iterator[tuple[Mana, tuple[str, ...]]]:
        """What can serve as a mana of this colour, with all that it uses up."""
        dark = ("allow black",) if color == "black" and not self.night else ()
        yield Mana(color, "token"), ("any token", *dark)
        for face in _FACES:
            sources: list[tuple[Means, tuple[str, ...]]] = [
                ("token", (f"{face} token",)),
                ("crystal", (f"{face} crystal",)),
                ("die", (f"{face} die", _FROM_THE_SOURCE)),
                ("die", (f"{face} kept",)),
            ]
            for (means, takes), more in ((one, more) for one in sources for more in self._serving(face, color, one[0])):
                yield Mana(face, means), (*takes, *more, *dark)

    def _serving(self, face: str, color: str, means: Means) -> Iterator[tuple[str, ...]]:
        basic = color != "black"
        if face == color:
            yield ()
        elif face == "gold" and basic:
            yield ("allow gold",) if self.night else ()
        if face not in BASIC_COLORS and basic and means == "die":
            yield (f"wild {face}",)
        turned = (face == "gold" and not basic) if self.night else (face == "black" and basic)
        if turned or OPPOSITES.get(face) == color:
            yield (Gives.POLARIZE,)
