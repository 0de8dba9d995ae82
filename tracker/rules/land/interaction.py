"""Interaction: recruiting, buying and healing, against a budget of influence if the player gives one."""

from dataclasses import dataclass

from tracker.catalog.cards import Unit
from tracker.catalog.vocabulary import Gives, Trigger
from tracker.game.events import Task
from tracker.notation.lines import is_number, number, split_at
from tracker.notation.names import Names, exact, find_among, fits
from tracker.rules.combat import outcome
from tracker.rules.engine import effects
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import healing, units
from tracker.rules.land.movement import require_action
from tracker.rules.playing import sources
from tracker.rules.state import keys, naming, sites, tasks, traces
from tracker.rules.state.board import Space
from tracker.rules.state.combat import in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Turn
from tracker.rules.state.traces import Cards
from tracker.rules.supply import offers, piles
from tracker.wording import counted, joined

CARD_OFFERS = {"spell": "spells", "monastery_action": "monastery", "advanced_action": "actions"}
"""The prices that buy a card, with the offer that it comes from."""
SERVICES = {
    "artifact": ("artifact", "An artifact"),
    "top": ("advanced_action", "The unseen top advanced action"),
    "elite": ("add_elite_unit", "One more elite unit in the offer"),
    "regular": ("add_regular_unit", "One more regular unit in the offer"),
}
"""What else `buy` takes: the price's key and a description."""


@dataclass(frozen=True, slots=True)
class Shop:
    space: Space
    recruits: frozenset[str]
    prices: dict[str, int]
    surcharges: dict[str, int]

    def sells(self, unit: Unit) -> bool:
        return not self.recruits.isdisjoint(unit.recruit_at)

    def price_of(self, unit: Unit) -> int:
        return unit.cost + min(
            (self.surcharges[icon] for icon in unit.recruit_at if icon in self.surcharges), default=0
        )


def shop_at(pos: Position, space: Space) -> Shop:
    site = pos.site(space)
    if site is None:
        return Shop(space, frozenset(), {}, {})
    cities = [pos.catalog.city(color) for color in sites.city_colors(pos, space)]
    recruits = frozenset(site.recruits).union(*(city.recruits for city in cities))
    prices = site.prices | {key: price for city in cities for key, price in city.prices.items()}
    return Shop(space, recruits, prices, site.recruit_surcharge)


def closed(pos: Position, hero: Hero, space: Space) -> str:
    """Why the hero cannot interact with this space, reputation aside; empty if the hero can."""
    site = pos.site(space)
    if site is None or site.interact is None or sites.is_spent(pos, space):
        return f"There is nobody to interact with {naming.at(pos, space)}."
    if site.interact != "anyone" and sites.is_hostile(pos, hero, space):
        return f"The {sites.title(pos, space)} does not serve {hero.name} until it is taken."
    if sites.is_plundered(pos, space):
        return f"The {sites.title(pos, space)} has been plundered, and has nothing to offer."
    return ""


def counter(pos: Position, hero: Hero) -> Space:
    """The space with which the hero would interact: the own, or a site next door that reaches this far."""
    here, *beside = sites.on_or_beside(pos, hero)
    reaching = (
        one for one in beside if (site := pos.site(one)) and site.reaches_adjacent and not closed(pos, hero, one)
    )
    return next(reaching, here) if closed(pos, hero, here) else here


def interacting(pos: Position) -> bool:
    return pos.action == "interact"


def shop(pos: Position) -> Shop:
    """Where the active hero is interacting, or would."""
    return shop_at(pos, pos.board.spaces.get(pos.turn.shop) or counter(pos, pos.hero(pos.active)))


def bonus(pos: Position) -> int:
    """Reputation and a city's shields count once, as they stood when the interaction began."""
    return from_reputation(pos) + pos.turn.shields + pos.turn.traded


def from_reputation(pos: Position) -> int:
    return pos.turn.modifier * (pos.turn.multiplier or 1)


def budget(pos: Position) -> int | None:
    """The influence still to spend; None where the player gave no figure."""
    turn = pos.turn
    return turn.influence + bonus(pos) - turn.spent if turn.budgeted else None


def account(pos: Position) -> str:
    """Where the influence stands, with its reasons. Empty while there is nothing to tell."""
    turn, left = pos.turn, budget(pos)
    shields = ("shields", "shields") if turn.shields > 1 else ("shield", "a shield")
    parts = [
        (from_reputation(pos), "reputation", "reputation"),
        (turn.shields, *shields),
        (turn.traded, "tokens", "tokens"),
    ]
    if left is not None:
        sums = "".join(f" {'+' if amount > 0 else '-'} {abs(amount)} {why}" for amount, why, _ in parts if amount)
        if turn.spent:
            sums += f" - {turn.spent} spent"
        return f"Influence {left} = {turn.influence} played{sums}" if sums else f"Influence {left}"
    sources = joined((f"{amount:+d} from {source}" for amount, _, source in parts if amount), empty="")
    if turn.spent:
        owed = f"Influence to play: {max(turn.spent - bonus(pos), 0)}"
        return f"{owed} (prices {turn.spent}; {sources})" if sources else owed
    return f"Influence here is {sources}" if sources else ""


@verb("interact [INFLUENCE]", "start an interaction; with a number, or a further one, the app keeps the budget")
def _interact(play: Play, text: str) -> None:
    hero = play.actor
    played = number(text) if text else None
    if not interacting(play):
        space = counter(play, hero)
        if why := closed(play, hero, space):
            play.protest(why, "interaction")
        require_action(play, "interact")
        disguised = play.turn.disguised
        if hero.influence is None and not disguised:
            play.protest(f"{hero.name}'s reputation is on the X, and nobody will deal with that hero.", "reputation")
        site = play.site(space)
        play.set(Turn.action, "interact")
        play.set(Turn.shop, space.name)
        play.set(Turn.modifier, 0 if disguised else hero.influence or 0)
        play.set(Turn.shields, play.shields(space).count(hero.id) * site.influence_per_shield if site else 0)
        play.say(f"{hero.name} interacts with the {sites.title(play, space)}.", "interaction")
    elif played is None:
        raise Refusal("The interaction is already open.", "interaction", hint="`interact 3` adds influence to it.")
    if played is not None:
        play.set(Turn.budgeted, True)
        play.add(Turn.influence, played)
    if account(play):
        play.say(f"{account(play)}.", "interaction")


def _open_shop(play: Play, doing: str) -> Shop:
    if not interacting(play):
        play.protest(
            f"{doing} is part of an interaction: {play.voiced('`interact`', 'start one')} first.", "interaction"
        )
    return shop(play)


def pay(play: Play, price: int, what: str) -> None:
    left = budget(play)
    if left is not None and left < price:
        play.protest(f"{what} costs {price}, {price - left} more than is left. {account(play)}.", "interaction")
    play.add(Turn.spent, price)
    standing = account(play)
    play.say(f"{what} costs {price}. {standing}." if standing else f"{what} costs {price}.", "interaction")


def _find_ware(play: Play, text: str, seen: Names, unseen: Names, anything: Names, what: str) -> str:
    """The offer on record may be wrong, so the whole name of any card of its kind can be forced."""
    if not fits(text, {**unseen, **seen}) and len(found := exact(text, anything)) == 1:
        play.protest(f"{anything[found[0]]} is not {what}.", "offers")
        return found[0]
    return find_among(text, seen, unseen, what)


@verb("recruit UNIT [with bonds | banner]", "recruit a unit from the offer")
def _recruit(play: Play, text: str) -> None:
    hero = play.actor
    name, bonds = split_at(text, "with")
    seen, unseen = offers.known(play, "units"), offers.unseen(play, "units")
    anything = piles.names_of(play, "regular", play.catalog.units)
    key = _find_ware(play, name, seen, unseen, anything, "a unit in the offer")
    unit, site = play.catalog.units[key], play.site(play.space(hero.space))
    if not interacting(play) and site and site.interact is None and shop(play).sells(unit):
        if play.action != "recruit":
            require_action(play, "recruit")
        if not sites.gives_benefit(play, play.space(hero.space)):
            play.protest("Nobody can be recruited here while enemies hold this space.", "interaction")
        play.set(Turn.action, "recruit")
        here = shop(play)
    else:
        here = _open_shop(play, "Recruiting")
    if not here.sells(unit):
        icons = joined((icon.replace("-", " ") for icon in unit.recruit_at), "or")
        play.protest(f"{unit.name} can be recruited only at a {icons}.", "interaction")
    if rivals := set(unit.not_recruited_with) & set(play.turn.recruited):
        play.protest(f"{unit.name} will not join together with {play.catalog.units[min(rivals)].name}.", "interaction")
    discount, banner = units.free_bond(hero), ""
    if bonds and bonds.startswith("banner"):
        bonds, banner = None, units.free_banner(hero)
        if not banner:
            raise Refusal(f"{hero.name} has no free banner that serves as a command token.", "banners")
    if bonds is not None and not discount:
        raise Refusal(f"{hero.name} has no free Bonds of Loyalty token.", "units")
    place = units.make_room(play, hero, checked=not banner)
    if banner:
        play.set(keys.of_unit(place).banner, banner)
        play.set(keys.of_unit(place).bonded, False)
    if bonds is not None:
        play.set(keys.of_unit(place).bonded, True)
    if unit.reputation_multiplier != 1:
        play.set(Turn.multiplier, unit.reputation_multiplier)
    play.say(f"{hero.name} recruits {unit.name}{', paying a basic mana too' if unit.recruit_mana else ''}.", "units")
    bonded = play.game.flag(keys.of_unit(place).bonded)
    rebates = traces.in_force(play.game, hero.id, Gives.DISCOUNT)
    if refraining := traces.forgone(play.game, hero.id, "recruit"):
        play.protest(f"{refraining.name(play.catalog)} was played for a turn without recruiting.", "interaction")
    for rebate in rebates:
        effects.drop(play, rebate)
        play.say(f"{rebate.name(play.catalog)} takes {rebate.term.amount} off the price.", "interaction")
    off = (discount if bonded else 0) + sum(rebate.term.amount for rebate in rebates)
    pay(play, max(here.price_of(unit) - off, 0), unit.name)
    play.put(key, Turn.recruited)
    offers.take(play, "units", key, place)
    effects.fire(play, hero, Trigger.RECRUIT)


def _bought_by_a_card(play: Play, ware: str) -> str:
    """How to buy it through a card that was played for that, if one was."""
    for grant in traces.in_force(play.game, play.actor.id, Gives.AGAIN):
        later = sources.later_ways(play, play.actor, sources.Source(grant.kind, grant.id))
        if any(term.gives == Gives.GAIN for way in later for term in way.trace(play.actor).terms):
            return f"`play {grant.id} on {ware}` buys it."
    return ""


@verb("buy CARD | artifact | top | elite", "buy a spell, an advanced action, or what a city sells")
def _buy(play: Play, text: str) -> None:
    hero, here = play.actor, _open_shop(play, "Buying")
    kinds = sorted(CARD_OFFERS, key=lambda kind: kind in here.prices)
    seen = {card: kind for kind in kinds for card in offers.known(play, CARD_OFFERS[kind])}
    unseen = {card: kind for kind in kinds for card in offers.unseen(play, CARD_OFFERS[kind])}
    names = [{card: play.catalog.cards[card].name for card in group} for group in (seen, unseen)]
    services = {key: key for key, (kind, _) in SERVICES.items() if kind in here.prices or key == text}
    others = {card: kind for kind in kinds for card in piles.components(play, offers.PILES[CARD_OFFERS[kind]])}
    anything = {card: play.catalog.cards[card].name for card in others}
    ware = _find_ware(play, text, names[0] | services, names[1], anything, "a card in an offer")
    kind, title = SERVICES[ware] if ware in SERVICES else ((others | unseen | seen)[ware], anything[ware])
    if kind not in here.prices:
        hint = _bought_by_a_card(play, ware) if kind == "advanced_action" else ""
        play.protest(f"{title} is not sold at the {sites.title(play, here.space)}.", "interaction", hint)
    pay(play, here.prices.get(kind, 0), title)
    if kind == "spell":
        play.say(f"It also costs one {joined(play.catalog.cards[ware].colors, 'or')} mana.", "interaction")
    if ware == "artifact":
        outcome.earn(play, hero, ["artifact"])
    elif ware == "top":
        _require_stock(piles.deal(play, "actions", hero.keys.cards))
        card = piles.describe(play, "actions", hero.cards[-1], unnamed="the top")
        play.say(f"{hero.name} gains {card}: it goes on top of the deck.", "rewards")
        play.next(Task(tasks.NAME, hero.id, hero.keys.cards))
    elif ware in SERVICES:
        _require_stock(offers.deal_unit(play, ware))
    else:
        offers.gain(play, hero, CARD_OFFERS[kind], ware)


def _require_stock(dealt: bool) -> None:
    if not dealt:
        raise Refusal("That deck is empty.", "offers")


@verb(
    "heal N | UNIT [free]",
    "heal wounds in hand, or one on a unit; an interaction pays for it unless it is `free`",
    "any",
)
def _heal(play: Play, text: str) -> None:
    """Heal points that a card, a skill or a unit has given and that are not used yet cost nothing."""
    hero = play.actor
    if in_combat(play):
        play.protest("There is no healing during a combat.", "healing")
    free, text = text.split()[-1:] == ["free"], text.removesuffix("free").strip()
    unit = None if not text or is_number(text) else units.find_unit(hero, text)
    points = unit.card.level if unit else number(text or "1", 1, 99)
    if unit and not unit.wounds:
        raise Refusal(f"{unit.name} is not wounded.", "healing")
    saved = min(Cards(play.game).healing, points)
    play.add(Cards.healing, -saved)
    if interacting(play) and hero.id == play.active and not free and (bought := points - saved):
        here = shop(play)
        if "heal" in here.prices:
            pay(play, bought * here.prices["heal"], f"Healing {counted(bought, 'point')}")
        else:
            play.protest(f"The {sites.title(play, here.space)} sells no healing.", "interaction")
    if unit:
        healing.heal_unit(play, hero, unit)
    else:
        healing.heal_hand(play, hero, points)
    healing.reward_use(play, hero, saved)
