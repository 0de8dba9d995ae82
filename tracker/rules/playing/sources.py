"""What a name means among the things that a hero can play, and the options that it has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tracker.catalog.cards import Abilities
from tracker.catalog.options import terms_of
from tracker.catalog.vocabulary import POINTS, Gives
from tracker.notation import names
from tracker.notation.lines import NotationError
from tracker.notation.plays import Way as Asked
from tracker.rules.state import keys, traces
from tracker.rules.state.hand import WOUND, Hand, owned
from tracker.rules.state.hero import Hero, Recruit
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.traces import Half, Kind, Trace
from tracker.rules.supply import offers, piles
from tracker.wording import either

SIDEWAYS = tuple(f"{kind} 1" for kind in POINTS)
_SHIFTS = re.compile(r"((?:fire|ice|coldfire) )?(move|attack|block) (\d+(?: per move-cost)?)")


@dataclass(frozen=True, slots=True)
class Source:
    """`lent` is the effect by which something on offer is used, and `leader` that which takes hold of an action."""

    kind: Kind
    id: str
    lent: Trace | None = None
    leader: Trace | None = None

    def unit(self, hero: Hero) -> Recruit | None:
        """The hero's unit that this is, or that carries this banner."""
        wanted = (unit for unit in hero.units if self.id == (unit.handle if self.kind == "unit" else unit.banner))
        return None if self.lent or self.kind not in ("unit", "card") else next(wanted, None)


@dataclass(frozen=True, slots=True)
class Way:
    """One option of one half. `grant` is the `again` term that allows it, if it is a later use."""

    source: Source
    half: Half
    option: str
    grant: Trace | None = None

    @property
    def times(self) -> int:
        """How often the option is carried out, costs and all. One that takes the turn's action works once."""
        leader = self.source.leader
        if not leader or leader.term.gives != Gives.REPEAT:
            return 1
        return 1 if any(term.gives == Gives.ACTION for term in terms_of(self.option)) else leader.term.amount

    def trace(self, hero: Hero, serial: int = 0) -> Trace:
        owner = self.grant.hero if self.grant and self.grant.hero != hero.id else ""
        borrowed = int(bool(self.grant or self.source.lent))
        return Trace(serial, hero.id, self.source.kind, self.source.id, self.half, self.option, owner, borrowed)


def is_action(pos: Position, card: str) -> bool:
    return card in pos.catalog.basic_actions or card in pos.catalog.advanced_actions


def on_loan(pos: Position, loan: Trace) -> Iterator[Source]:
    """What a `borrow` term may use. A lone fight has no offers, so there it is anything of the kind."""
    term = loan.term
    offer = term.words[0]
    pile = offers.PILES.get(offer, offer)
    if pos.lone:
        found = list(piles.components(pos, pile))
    elif offer == "artifacts":
        found = list(piles.possible(pos, pile))
    else:
        place = keys.offer(offer)
        found = [*piles.names_of(pos, pile, pos.game.at(place)), *piles.unseen_in(pos, place)]
    for key in dict.fromkeys(found):
        if offer == "units" and not pos.catalog.units[key].influence_only:
            yield Source("unit", key, loan)
        elif offer == "skills" and not pos.catalog.skills[key].interactive:
            yield Source("skill", key, loan)
        elif offer not in ("units", "skills") and term.color in ("", *pos.catalog.cards[key].colors):
            yield Source("card", key, loan)


def at_hand(pos: Position, hero: Hero) -> list[Source]:
    """What the hero is known to have, and what a later use or a loan allows."""
    found = [one for loan in traces.in_force(pos.game, hero.id, Gives.BORROW) for one in on_loan(pos, loan)]
    found += [Source("unit", unit.handle) for unit in hero.units]
    found += [Source("card", unit.banner) for unit in hero.units if unit.gift and unit.gift.options]
    found += [Source(one.kind, one.id) for one in traces.in_force(pos.game, hero.id, Gives.AGAIN)]
    found += [Source("wound" if card == WOUND else "card", card) for card in Hand(hero).playable]
    found += [Source("skill", key) for key in hero.skills]
    found += [Source("token", key) for key in hero.tokens if key in pos.catalog.faction_tokens]
    return list(dict.fromkeys(found + ([Source("tactic", hero.tactic)] if hero.tactic else [])))


def name_of(pos: Position, source: Source) -> str:
    return Trace(0, "", source.kind, source.id).name(pos.catalog).removeprefix("a ")


def _everything(pos: Position, hero: Hero) -> list[list[Source]]:
    """Cards that the hero is not known to own, the likeliest first. In a lone fight also skills and tokens."""
    catalog = pos.catalog
    cards = [Source("card", key) for key in catalog.cards]
    likely = [one for one in cards if catalog.cards[one.id].set in pos.setup.sets]
    others = [Source("skill", key) for key in catalog.skills] if pos.lone else []
    others += [Source("token", key) for key in catalog.faction_tokens] if pos.lone else []
    return [[Source("card", key) for key in owned(hero)], likely, [Source("wound", WOUND), *cards, *others]]


def with_ids(pos: Position, text: str) -> str:
    """Names come before keywords, so "one with the land" is a card."""
    components = (pos.catalog.cards, pos.catalog.skills)
    return names.with_ids(text, {key: one.name for group in components for key, one in group.items()})


def _handle(name: str) -> str:
    return re.sub(r"\s*\.\s*1?$", "", re.sub(r"\s*\.\s*", ".", name))


def find(pos: Position, hero: Hero, name: str, *, units_first: bool = False) -> tuple[Source, Asked]:
    """The source, and the half where the name is that of a spell's strong one."""
    tiers = [at_hand(pos, hero), *_everything(pos, hero)]
    tries = [(way, tier) for way in (names.exact, names.partial) for tier in tiers]
    if units_first:
        own = [one for one in tiers[0] if one.kind == "unit" and not one.lent]
        tries = [(names.exact, own), (names.partial, own), *tries]
    for way, tier in tries:
        by_id = {one.id: one for one in reversed(tier)}
        known = {key: name_of(pos, one) for key, one in by_id.items()}
        found = [key for key in way(_handle(name), known) if "." in name or "." not in key]
        if len({known[key] for key in found}) == 1:
            return by_id[min(found, key=lambda key: not key.startswith(hero.id))], ""
        if found:
            raise NotationError(f"`{name}` could be {either(sorted(found)[:8])}. Type more of the name.")
        strong = {
            key: half for key in by_id if key in pos.catalog.spells and (half := pos.catalog.spells[key].strong.name)
        }
        if len(spells := way(name, {names.normal(half): half for half in strong.values()})) == 1:
            return next(by_id[key] for key, half in strong.items() if names.normal(half) == spells[0]), "strong"
    if not names.normal(name):
        raise NotationError("Name a card, a unit or a skill.")
    hint = names.suggest(name, list(dict.fromkeys(one.id for tier in tiers for one in tier)))
    raise NotationError(f"`{name}` is not a card, nor a unit, skill or tactic of {hero.name}'s.{hint}")


def abilities(pos: Position, source: Source, half: Half) -> Abilities:
    catalog = pos.catalog
    match source.kind:
        case "card":
            card = catalog.cards[source.id]
            if half == "attached":
                return card.attached or Abilities()
            return card.strong if half == "strong" else card.basic
        case "unit":
            return catalog.units[source.id.partition(".")[0]]
        case "skill":
            return catalog.skills[source.id]
        case "tactic":
            return catalog.tactics[source.id]
        case "token":
            return Abilities(options=catalog.faction_tokens[source.id].options)
    return Abilities()


def later_ways(pos: Position, hero: Hero, source: Source) -> list[Way]:
    """What an earlier play of the same thing still allows."""
    return [
        Way(source, grant.half, option, grant)
        for grant in traces.in_force(pos.game, hero.id, Gives.AGAIN)
        if (grant.kind, grant.id) == (source.kind, source.id)
        for option in abilities(pos, source, grant.half).later_ways
        if grant.term.color in ("", *(term.color for term in terms_of(option)))
    ]


def _led(pos: Position, hero: Hero, source: Source, asked: Asked) -> tuple[Source, Asked]:
    """An action that follows Concentration or its like is played through that."""
    if source.lent and (half := source.lent.term.words[1:]):
        return source, "strong" if half == ("strong",) else "basic"
    if source.kind != "card" or source.lent or not is_action(pos, source.id):
        return source, asked
    for leader in traces.in_force(pos.game, hero.id, Gives.BOOST, Gives.REPEAT, Gives.SHIFT):
        if leader.term.gives == Gives.SHIFT:
            if source.id in pos.catalog.basic_actions and asked != "sideways":
                return replace(source, leader=leader), asked
        elif asked in ("", wanted := "basic" if leader.term.words == ("basic",) else "strong"):
            return replace(source, leader=leader), "basic" if wanted == "basic" else "strong"
    return source, asked


def _shifted(option: str) -> Iterator[str]:
    """The option with its Move, Attack or Block turned into each of the others. What an enemy would add is lost."""
    parts = option.split(" + ")
    for index, part in enumerate(parts):
        if found := _SHIFTS.fullmatch(part):
            rest = [other for other in parts[index + 1 :] if terms_of(other)[0].gives != found[2]]
            for kind in (kind for kind in ("move", "attack", "block") if kind != found[2]):
                element = "" if kind == "move" else found[1] or ""
                yield " + ".join([*parts[:index], f"{element}{kind} {found[3]}", *rest])


def ways(pos: Position, hero: Hero, source: Source, asked: Asked = "") -> list[Way]:
    """The options of the half that is asked for, or of the one that goes without saying."""
    source, asked = _led(pos, hero, source, asked)
    if source.kind not in ("card", "wound"):
        if asked:
            raise Refusal(f"Only a deed card is played {asked}.", "cards")
        return [Way(source, "", option) for option in abilities(pos, source, "").ways]
    if asked == "sideways" or source.kind == "wound":
        return [Way(source, "sideways", option) for option in SIDEWAYS]
    return ways_of(pos, source, "attached" if source.unit(hero) and not asked else asked or "basic")


def ways_of(pos: Position, source: Source, half: Half) -> list[Way]:
    options = abilities(pos, source, half).ways
    if source.leader and source.leader.term.gives == Gives.SHIFT:
        options = tuple(dict.fromkeys((*options, *(other for option in options for other in _shifted(option)))))
    return [Way(source, half, option) for option in options]
