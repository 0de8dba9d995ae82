"""What can be played now: the lines that carry the game forward, each with its words for the screen."""

from collections.abc import Iterator
from itertools import combinations

from tracker.game import unknown
from tracker.rules.combat import duel
from tracker.rules.engine import agenda
from tracker.rules.engine.agenda import Question
from tracker.rules.engine.decide import actor, decide
from tracker.rules.heroes import units
from tracker.rules.land import adventure, exploring, interaction, movement
from tracker.rules.rounds import cooperative
from tracker.rules.state import arithmetic, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.choice import Choice
from tracker.rules.state.combat import PHASES, Combat, Phase, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.supply import offers
from tracker.wording import joined


def accepts(pos: Position, line: str) -> bool:
    try:
        decide(pos, line)
    except Refusal:
        return False
    return True


def _accepted(pos: Position, choices: Iterator[Choice]) -> list[Choice]:
    return [choice for choice in choices if choice.sure or accepts(pos, choice.line)]


def turn_choices(pos: Position) -> list[Choice]:
    """What the active hero can do besides stepping, with no question or combat open."""
    return _accepted(pos, _turn(pos, pos.hero(pos.active)))


def _turn(pos: Position, hero: Hero) -> Iterator[Choice]:
    other = duel.opponent(pos, hero)
    if other:
        yield Choice("duel", label=f"Attack {pos.name_of(other)}", sure=True)
    if interaction.interacting(pos):
        yield from purchases(pos, hero)
    elif not pos.action:
        yield from _explorations(pos, hero)
        yield from _actions(pos, hero)
    yield from pos.special.choices(pos, hero)
    if adventure.may_plunder(pos, hero):
        yield Choice("plunder", label="Plunder: draw 2, reputation -1", sure=True)
    pounced = movement.pounces(pos, hero) and not other
    if not pos.turn_begun:
        yield Choice("rest", label="Rest", sure=True)
        if not pos.announcer:
            yield Choice("announce", label="Announce the round's end", sure=True)
    yield Choice("end", label="Stop: a pursuer attacks" if pounced else "End the turn", sure=True)


def _explorations(pos: Position, hero: Hero) -> Iterator[Choice]:
    slots = {slot: way for way, slot in exploring.slots_beside(pos, hero).items()}
    for slot, way in slots.items():
        if movement.may_move(pos) and exploring.may_explore(pos, slot):
            cost = exploring.cost(pos, hero)
            yield Choice("explore", way, f"Explore {naming.way(pos, way)}: Move {cost}", cost=cost, sure=True)


def rampager_name(pos: Position, space: Space) -> str:
    """The rampaging enemies on a space: "Prowlers at 3.e", or "Prowlers to the east" of the hero who acts."""
    tokens = [token for place in sites.rampagers_on(pos, space) for token in pos.game.at(place)]
    here = pos.board.spaces.get(pos.hero(actor(pos)).space)
    bearing = naming.bearing(here, space) if here and pos.book.table_talk else ""
    where = f"to the {bearing}" if bearing else naming.located(pos, space)
    if all(map(unknown.is_known, tokens)):
        return f"{joined(pos.enemy(token).name for token in tokens)} {where}"
    return pos.voiced(space.name, f"the rampaging enemy {where}")


def _entering(pos: Position, space: Space) -> str:
    ruins = [pos.catalog.ruins[token] for token in pos.ruin(space) if unknown.is_known(token)]
    if ruins and ruins[0].kind == "altar":
        return f"Pay {adventure.altar_price(ruins[0])}: fame {ruins[0].fame}"
    return f"Enter the {sites.title(pos, space)}"


def _actions(pos: Position, hero: Hero) -> Iterator[Choice]:
    here = pos.space(hero.space)
    if sites.others_on(pos, hero, here):
        return
    for space in here.around.values():
        if sites.has_rampager(pos, space):
            yield Choice("challenge", space.name, f"Challenge {rampager_name(pos, space)}", sure=True)
    if not movement.pounces(pos, hero):
        yield from _site_actions(pos, hero)
    if (city := cooperative.target(pos, hero)) and (partners := cooperative.partners(pos, hero, city)):
        even = cooperative.even_shares(pos, hero, city)
        shares = ", ".join(f"{one.name} {size}" for one, size in cooperative.even_sizes(pos, hero, city))
        yield Choice("assault", even, f"Assault together: {pos.voiced(even.title(), shares)}")
        for party in (party for size in range(len(partners), 0, -1) for party in combinations(partners, size)):
            ids, names = ", ".join(one.id for one in (hero, *party)), joined(one.name for one in party)
            yield Choice("assault", ids, f"Assault with {names}, choosing the shares")


def _site_actions(pos: Position, hero: Hero) -> Iterator[Choice]:
    here = pos.space(hero.space)
    site = pos.site(here)
    counter = interaction.counter(pos, hero)
    if not interaction.closed(pos, hero, counter) and hero.influence is not None:
        yield Choice("interact", label=f"Interact with the {sites.title(pos, counter)}", sure=True)
    if site and site.paths:
        yield from (
            Choice("enter", str(move), f"Enter by the path for Move {move}", cost=move)
            for move in adventure.open_paths(pos, here, site)
        )
    elif adventure.can_be_entered(pos, here):
        yield Choice("enter", label=_entering(pos, here), sure=True)
    if site and site.burn and not sites.is_spent(pos, here):
        yield Choice("burn", label=f"Burn it: reputation {site.burn.reputation_attempt}", sure=True)
    if site and site.recruits and site.interact is None:
        yield from _recruits(pos, interaction.shop(pos))


def _recruits(pos: Position, shop: interaction.Shop) -> Iterator[Choice]:
    hero = pos.hero(pos.active)
    for key, name in offers.known(pos, "units").items():
        if shop.sells(unit := pos.catalog.units[key]):
            price = shop.price_of(unit)
            yield Choice("recruit", key, f"Recruit {name}: {price}", cost=price)
            if not units.has_room(hero) and units.free_banner(hero):
                yield Choice("recruit", key, f"Recruit {name} under the banner: {price}", "with banner", cost=price)


def purchases(pos: Position, hero: Hero) -> Iterator[Choice]:
    """What the open interaction has on sale, whether or not the hero can pay."""
    shop = interaction.shop(pos)
    yield from _recruits(pos, shop)
    for kind, offer in interaction.CARD_OFFERS.items():
        for key, name in offers.known(pos, offer).items() if kind in shop.prices else ():
            yield Choice("buy", key, f"Buy {name}: {shop.prices[kind]}", cost=shop.prices[kind])
    for word, (kind, title) in interaction.SERVICES.items():
        if kind in shop.prices:
            yield Choice("buy", word, f"{title}: {shop.prices[kind]}", cost=shop.prices[kind])
    if price := shop.prices.get("heal"):
        if hero.wounds:
            yield Choice("heal", "1", f"Heal a wound: {price}", cost=price)
        for unit in hero.units:
            if unit.wounds:
                cost = price * unit.card.level
                yield Choice("heal", unit.handle, f"Heal {unit.name}: {cost}", cost=cost)


def _steps(pos: Position, hero: Hero) -> Iterator[str]:
    """Single steps, but none back along this turn's own path."""
    here = pos.space(hero.space)
    for way, space in here.around.items() if movement.may_move(pos) else ():
        if space.name not in pos.path and not movement.obstacle(pos, hero, here, space):
            yield f"move {way}"


def _combat(combat: Combat) -> Iterator[Choice]:
    """An army has dozens of enemies, so only what concerns a leader gets a trial."""
    phase, shields = PHASES.index(combat.phase), combat.shields[:2]
    for foe in combat.living:
        if not phase and arithmetic.reaches([foe]):
            yield Choice("shoot", foe.handle, sure=not foe.levels)
        yield Choice("attack", foe.handle, sure=not foe.levels)
        if foe.levels > 1:
            yield Choice("attack", f"{foe.handle}*{foe.levels}")
    for strike in combat.strikes:
        if combat.phase != Phase.DAMAGE:
            yield Choice("block", strike.handle, sure=True)
        if strike.attack.reaches_units:
            yield from (Choice("damage", strike.handle, manner=f"to {unit.handle}", sure=True) for unit in shields)
    yield from combat.pos.special.combat_choices(combat.pos, combat.hero)
    yield Choice("done", sure=True)


def _answers(pos: Position, question: Question, hero: str = "") -> Iterator[Choice]:
    if question.roll:
        yield Choice("draw", "?", sure=True)
        return
    yield from (Choice(question.verb, key, hero=hero, sure=question.verb == "tactic") for key in question.choices)
    if question.place and question.unseen and not hero:
        yield Choice("draw", "?")
    if question.skip and not hero:
        yield Choice("skip", sure=True)


def options(pos: Position) -> list[str]:
    """A sample of the lines that would be accepted now. It is empty only when the game or the lone fight is over."""
    if pos.over or (pos.lone and not in_combat(pos)):
        return []
    if question := agenda.blocking(pos):
        lines = [choice.line for choice in _accepted(pos, _answers(pos, question))]
        if question.verb == "tactic" and not question.roll and not agenda.blocking(after := decide(pos, "skip").after):
            lines += [] if in_combat(after) else [line for line in options(after) if accepts(pos, line)]
        return lines
    if in_combat(pos):
        return [choice.line for choice in _accepted(pos, _combat(Combat(pos)))]
    lines = [*_steps(pos, pos.hero(pos.active)), *(choice.line for choice in turn_choices(pos))]
    for waiting in agenda.deferred(pos)[:1]:
        lines += [choice.line for choice in _accepted(pos, _answers(pos, waiting, waiting.hero or pos.active))]
    return lines
