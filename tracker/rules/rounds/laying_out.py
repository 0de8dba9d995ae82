"""Laying out the table for a new game: the piles, the first tiles, the heroes and the offers."""

from collections.abc import Mapping

from tracker.catalog.base import PILE_COLORS, Component
from tracker.game import hexes
from tracker.game.events import Task
from tracker.game.setup import Setup
from tracker.rules.engine.agenda import runs
from tracker.rules.engine.play import Play
from tracker.rules.land import exploring
from tracker.rules.rounds import dummy, new_round
from tracker.rules.state import keys, tasks
from tracker.rules.state.position import DUMMY, Book, Position
from tracker.rules.supply import offers, piles, source


def tiles_in_box(book: Book, setup: Setup, kind: str) -> list[str]:
    """The tiles of a kind that the chosen sets hold, with any that the scenario names."""
    tiles = ((key, tile) for key, tile in book.catalog.tiles.items() if tile.kind == kind)
    return [
        key for key, tile in tiles if key in book.terms.tiles or (tile.set in setup.sets and not tile.scenario_only)
    ]


def lay_out(play: Play) -> None:
    """Set up an empty game, and queue the tasks that deal its offers and first tiles."""
    terms, setup = play.terms, play.setup
    for group in piles.GROUPS:
        play.set(keys.who_draws(group), "app" if group == "dummy" else setup.draws)
    play.say(f"{play.book.title}. {terms.goal_text} {terms.special_text}".strip(), "scenario")
    _fill_piles(play)
    play.set(Position.round, 1)
    play.set(Position.recorded_time, "day")
    play.fill(Position.order, (*setup.heroes, DUMMY) if terms.dummy else setup.heroes)
    exploring.place(play, "start-a" if terms.map == "wedge" else "start-b", (0, 0))
    for hero in play.heroes:
        play.set(hero.keys.space, "start.c")
        play.set(hero.keys.level, 1)
        play.set(hero.keys.fame, terms.start_fame)
        play.set(hero.keys.reputation, terms.start_reputation)
    if terms.dummy and setup.dummy:
        dummy.set_up(play, setup.dummy)
    new_round.await_tactics(play)
    play.next(Task(tasks.LAY_OUT), Task(tasks.START_ROUND))
    play.special.set_up(play)


@runs(tasks.LAY_OUT)
def _deal_offers_and_tiles(play: Play, task: Task) -> None:
    source.roll_all(play)
    offers.deal_units(play)
    offers.refill(play, "actions")
    offers.refill(play, "spells")
    slots = [slot for slot in exploring.first_slots(play) if slot not in play.board.tiles]
    named = [
        Task(tasks.START_TILE, subject=f"{tile} {hexes.write_pair(slot)}")
        for tile, slot in zip(play.setup.tiles, slots, strict=False)
    ]
    play.next(*named, *(Task(tasks.TILE, subject=hexes.write_pair(slot)) for slot in slots[len(named) :]))


@runs(tasks.START_TILE)
def _lay_named_tile(play: Play, task: Task) -> None:
    tile, slot = task.subject.split()
    exploring.lay(play, tile, hexes.read_pair(slot))


def _stock(pos: Position, components: Mapping[str, Component]) -> list[str]:
    """Every copy of those components that the chosen sets hold."""
    chosen = ((key, one) for key, one in components.items() if one.set in pos.setup.sets)
    return [key for key, one in chosen for _ in range(getattr(one, "copies", 1))]


def _fill_piles(play: Play) -> None:
    catalog, terms = play.catalog, play.terms
    tokens = _stock(play, catalog.enemies)
    for pile in dict.fromkeys((*PILE_COLORS, *(piles.token_pile(play, token) for token in tokens))):
        play.fill(keys.pile(pile), [token for token in tokens if piles.token_pile(play, token) == pile])
    play.fill(keys.pile("ruins"), _stock(play, catalog.ruins))
    play.fill(keys.pile("artifacts"), _stock(play, catalog.artifacts))
    actions, spells = _stock(play, catalog.advanced_actions), _stock(play, catalog.spells)
    play.fill(keys.pile("actions"), actions[: terms.advanced_actions or None])
    play.fill(
        keys.pile("spells"), [key for key in spells if not (play.cooperative and catalog.spells[key].competitive)]
    )
    units = [key for key in _stock(play, catalog.units) if catalog.units[key].level <= (terms.highest_unit_level or 99)]
    for tier in ("regular", "elite"):
        play.fill(keys.pile(tier), [key for key in units if catalog.units[key].tier == tier])
    left_out = "competitive" if play.cooperative else "cooperative"
    for hero in (*play.setup.heroes, *filter(None, [play.setup.dummy])):
        boxes = {*play.setup.sets, catalog.heroes[hero].set}
        skills = ((key, skill) for key, skill in catalog.skills.items() if skill.hero == hero and skill.set in boxes)
        play.fill(keys.skill_piles(hero), [key for key, skill in skills if skill.interactive != left_out])
    for kind, count in zip(exploring.KINDS, (terms.countryside, terms.core_other, terms.core_city), strict=True):
        play.fill(keys.pile(kind), tiles_in_box(play.book, play.setup, kind))
        play.set(keys.tiles_in_deck(kind), min(count, len(play.pile(kind))))
