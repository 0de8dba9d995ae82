"""What a place or a track holds, as a clause: "Ann has 3 wounds"."""

from collections.abc import Callable, Iterator

from tracker.catalog.base import BASIC_COLORS
from tracker.game.keys import Place
from tracker.reports.narrator import phrases
from tracker.rules import Position
from tracker.rules.heroes.tracks import signed
from tracker.rules.land import exploring
from tracker.rules.state import keys, naming
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.rules.state.sections import Dummy, Map, Turn
from tracker.rules.supply import offers, piles
from tracker.rules.tezla import factions
from tracker.rules.variants import head_start, pursuit
from tracker.rules.volkare import camp, frightening, standing
from tracker.rules.volkare.general import Volkare
from tracker.rules.volkare.standing import General
from tracker.wording import capital, counted, joined

Fact = tuple[tuple[str, ...], Callable[[], str]]
"""The keys that hold a fact, and how to word it."""


def stated(pos: Position, key: str) -> str:
    """The fact of which this key holds a part; empty for a key that the players do not see."""
    for pursuer in pursuit.pursuers(pos):
        if f".{pursuer.id}." in key and not key.startswith(keys.of_space(pursuer.id).prefix):
            return _of_a_pursuer(pos, pursuer)[1]()
    return next((word() for held_by, word in _every(pos) if key in held_by), "") if key else ""


def differences(before: Position, after: Position) -> list[tuple[str, str]]:
    """Each fact that two positions hold differently, as it was and as it is."""
    before, after = before.spoken, after.spoken
    old = {held_by[0]: word for held_by, word in _shown(before)}
    found = []
    for held_by, word in _shown(after):
        was = old.get(held_by[0])
        if was and any(_held(before, key) != _held(after, key) for key in held_by) and was() != word():
            found.append((capital(was()), capital(word())))
    return found


def _held(pos: Position, key: str) -> object:
    return pos.game.tracks.get(key), pos.game.places.get(Place(key))


def _shown(pos: Position) -> Iterator[Fact]:
    """Every fact, with those that a correction tells in its own way."""
    tiles = (naming.tile_name(pos, tile) for tile in pos.map.tiles)
    laid = f"the map has {joined(tiles)}"
    yield (
        (Turn.hero, Position.over),
        lambda: "the game is over" if pos.over else f"it is {pos.name_of(pos.active)}'s turn",
    )
    yield (Map.tiles,), lambda: laid
    yield from _every(pos)


def _every(pos: Position) -> Iterator[Fact]:
    for hero in pos.heroes:
        yield from _of_a_hero(pos, hero)
    yield from _of_the_table(pos)
    for offer in (*offers.PILES, "skills"):
        yield _of_an_offer(pos, offer)
    for space in pos.board.spaces.values():
        yield from _of_a_space(pos, space)
    for pursuer in pursuit.pursuers(pos):
        yield _of_a_pursuer(pos, pursuer)
    if isinstance(pos.special, Volkare):
        yield from _of_volkare(pos)


def _of_a_hero(pos: Position, hero: Hero) -> Iterator[Fact]:
    own, name = hero.keys, hero.name

    def has(what: str, items: tuple[str, ...]) -> str:
        return f"{name}'s {what} are {phrases.components(pos, items)}" if items else f"{name} has no {what}"

    def crystals() -> str:
        held = (counted(count, f"{color} crystal") for color, count in hero.crystals.items() if count)
        return f"{name} has {joined(held, empty='no crystals')}"

    def whereabouts() -> str:
        space = pos.board.spaces.get(hero.space)
        return f"{name} is at {phrases.called(pos, space)}" if space else f"{name} is off the map"

    def units() -> str:
        led = (unit.card.name + (f" ({unit.condition})" if unit.spent or unit.wounds else "") for unit in hero.units)
        return f"{name} leads {joined(led, empty='no units')}"

    def tactic() -> str:
        card = pos.catalog.tactics.get(hero.tactic)
        return f"{name}'s tactic is {card.name}" if card else f"{name} has no tactic"

    level = pos.catalog.tracks.level_for(hero.fame)
    yield (own.fame, own.level), lambda: f"{name} has fame {hero.fame}, at level {level}"
    yield (own.reputation,), lambda: f"{name}'s reputation is {signed(hero.influence)}"
    yield (own.wounds,), lambda: f"{name} has {counted(hero.wounds, 'wound')}"
    yield tuple(own.crystals(color) for color in BASIC_COLORS), crystals
    yield (own.space,), whereabouts
    places = pos.game.at(own.units)
    states = (track for unit in hero.units for track in (unit.keys.spent, unit.keys.wounds))
    yield (own.units, *places, *states), units
    yield (own.skills,), lambda: has("skills", tuple(hero.skills))
    yield (own.cards,), lambda: has("gained cards", hero.cards)
    yield (own.tokens,), lambda: has("faction tokens", hero.tokens)
    yield (keys.tactic(hero.id),), tactic
    yield (own.skips,), lambda: f"{name}'s order token is face {'down' if hero.skips else 'up'}"


def _of_the_table(pos: Position) -> Iterator[Fact]:
    def dummy_crystals() -> str:
        held = (counted(count, f"{color} crystal") for color, count in pos.dummy.crystals.items() if count)
        return f"the dummy has {joined(held, empty='no crystals')}"

    def deck() -> str:
        return (
            f"the tile deck holds {joined(f'{exploring.in_deck(pos, kind)} {kind}' for kind in exploring.KINDS)} tiles"
        )

    def draws() -> str:
        by_app = [group for group in piles.GROUPS if pos.game.word(keys.who_draws(group)) == "app"]
        return f"the app draws {'everything' if len(by_app) == len(piles.GROUPS) else joined(by_app)}"

    announcer = pos.name_of(pos.announcer) if pos.announcer else "nobody"
    yield (Position.round, Position.recorded_time), lambda: f"it is round {pos.round}, a {pos.time}"
    yield (Position.order,), lambda: f"the order is {joined(map(pos.name_of, pos.order), 'then')}"
    yield (Position.announcer,), lambda: f"{announcer} has announced the end of the round"
    yield (Position.source,), lambda: f"the Source shows {joined(pos.source)}"
    yield (Dummy.deck, Dummy.discard), lambda: f"the dummy has {counted(len(pos.dummy.deck), 'card')} left"
    yield tuple(map(Dummy.crystals_of, BASIC_COLORS)), dummy_crystals
    yield tuple(map(keys.tiles_in_deck, exploring.KINDS)), deck
    yield tuple(map(keys.who_draws, piles.GROUPS)), draws
    yield (head_start.BUDGET,), lambda: f"{pos.game.number(head_start.BUDGET)} influence is left"


def _of_an_offer(pos: Position, offer: str) -> Fact:
    cards = pos.game.at(keys.offer(offer))
    return (keys.offer(offer),), lambda: f"{phrases.offer_name(offer)} holds {phrases.components(pos, cards)}"


def _of_a_space(pos: Position, space: Space) -> Iterator[Fact]:
    own = keys.of_space(space.name)

    def here() -> str:
        return phrases.called(pos, space)

    def guards() -> str:
        tokens = (*pos.ruin(space), *pos.enemies(space))
        return f"at {here()}: {phrases.components(pos, tokens)}" if tokens else f"no token lies at {here()}"

    def shields() -> str:
        owners = pos.shields(space)
        if len(owners) > 1:
            return f"the shields on {here()} are those of {joined(map(pos.name_of, owners))}"
        return f"{pos.name_of(owners[0]) if owners else 'nobody'} has a shield on {here()}"

    def level() -> str:
        leader = next((key for key, seat in factions.seats(pos).items() if seat is space), "")
        who = pos.catalog.leaders[leader].name if leader else here()
        return f"{who} is of level {pos.level(space)}" if pos.level(space) else f"{who} is beaten"

    def pursued() -> str:
        who = pos.game.word(camp.pursuit_of(space))
        return f"{pos.name_of(who) if who else 'nobody'} has pursued at {here()}"

    yield (keys.enemies(space.name), keys.ruin(space.name)), guards
    yield (keys.shields(space.name),), shields
    yield (own.level, own.left), level
    yield (own.plundered,), lambda: f"{here()} is {'' if pos.game.flag(own.plundered) else 'not '}plundered"
    yield (camp.pursuit_of(space),), pursued


def _of_a_pursuer(pos: Position, pursuer: pursuit.Pursuer) -> Fact:
    def word() -> str:
        prey = pos.name_of(pursuer.hero) if pursuer.hero else "nobody"
        foe = f"{phrases.rampagers(pos, pursuer.place)} at {phrases.called(pos, pursuer.space)}"
        return f"{prey} is pursued by {foe}" + (", flipped" if pursuer.flipped else "")

    return (pursuer.place,), word


def _of_volkare(pos: Position) -> Iterator[Fact]:
    general = General(pos.game)
    slots = tuple(map(General.slot, frightening.colors(pos)))
    yield (General.spot,), lambda: f"Volkare is at {phrases.spot(pos, standing.at(pos))}"
    yield (standing.ARMY,), lambda: f"Volkare's army is {phrases.components(pos, standing.army(pos))}"
    yield (General.level,), lambda: f"Volkare is of level {general.level}"
    yield (standing.DECK,), lambda: f"Volkare's deck holds {standing.cards_text(pos.game.at(standing.DECK))}"
    yield slots, lambda: f"the marked units are {frightening.marks_text(pos)}"
    yield (General.kills,), lambda: f"Volkare has lost {counted(general.kills, 'troop')} since his turn came"
    yield (General.slowed,), lambda: f"Volkare is {'' if general.slowed else 'not '}slowed"
    yield (General.portal_closed,), lambda: f"the portal is {'closed' if general.portal_closed else 'open'}"
