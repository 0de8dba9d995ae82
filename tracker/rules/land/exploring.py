"""Exploring: where a tile may go, which tiles may come, and laying one."""

from tracker.catalog.vocabulary import Gives
from tracker.game import hexes
from tracker.game.events import Task
from tracker.game.hexes import Slot
from tracker.game.keys import BOX
from tracker.notation.lines import number, split_at
from tracker.rules.engine import effects
from tracker.rules.engine.agenda import Question, asks, runs
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import verb
from tracker.rules.heroes import tracks
from tracker.rules.land.movement import require_movement
from tracker.rules.state import keys, naming, tasks, traces
from tracker.rules.state.board import Marker, tile_label
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Map, Turn
from tracker.rules.state.spaces import as_direction
from tracker.rules.supply import revealing
from tracker.wording import capital, either

COST = 2
KINDS = ("countryside", "core", "city")
HIGHEST_CITY = 11
_COLUMNS = {"open-5": (-2, 2), "open-4": (-2, 1), "open-3": (-1, 1)}


def first_slots(pos: Position) -> list[Slot]:
    """Where the tiles that start face up lie, from left to right."""
    return [(0, 1), (1, 0)] if pos.terms.map == "wedge" else [(0, 1), (1, 0), (1, -1)]


def exists(pos: Position, slot: Slot) -> bool:
    """Whether the map's shape has this slot."""
    (x, y), shape = slot, pos.terms.map
    if shape == "fixed":
        return slot in pos.terms.countryside_slots or slot in pos.terms.core_slots
    if shape == "wedge":
        return x >= 0 and y >= 0
    return x >= 0 and x + y >= 0 and _COLUMNS[shape][0] <= y <= _COLUMNS[shape][1]


def in_deck(pos: Position, kind: str) -> int:
    """How many tiles of a kind the tile deck still holds. Which ones they are, nobody knows."""
    return pos.game.number(keys.tiles_in_deck(kind))


def deck_is_empty(pos: Position) -> bool:
    return not any(in_deck(pos, kind) for kind in KINDS)


def next_back(pos: Position, slot: Slot) -> str:
    """ "countryside" or "core": the back of the tile that would come to this slot; empty if none would."""
    if pos.terms.map == "fixed":
        return "core" if slot in pos.terms.core_slots else "countryside"
    if not deck_is_empty(pos):
        return "countryside" if in_deck(pos, "countryside") else "core"
    return next((kind for kind in KINDS[:2] if pos.pile(kind)), "")


def misfit(pos: Position, slot: Slot, back: str) -> str:
    """Why a tile with that back may not go in an empty slot; empty if it may."""
    if not exists(pos, slot):
        return "That is beyond the coast."
    if pos.terms.map == "fixed":
        return ""
    if not back:
        return "No tile is left."
    if back == "core" and not deck_is_empty(pos) and not any(_chances(pos, kind, slot) for kind in _kinds(pos, back)):
        return "No tile that is left may lie there."
    tiles = pos.board.tiles
    beside = [other for other in hexes.slots_around(slot) if other in tiles]
    if back == "core" and pos.terms.map == "wedge" and 0 in slot and not pos.terms.core_tiles_on_coast:
        return "A core tile may not lie on the coast."
    if deck_is_empty(pos):
        return "" if len(beside) >= 3 else "The tile deck is empty, and a tile from the box must touch three others."
    if len(beside) >= 2:
        return ""
    if back == "core":
        return "A core tile must touch two tiles."
    supported = any(sum(other in tiles for other in hexes.slots_around(one)) >= 2 for one in beside)
    return "" if supported else "A countryside tile must touch two tiles, or one that itself touches two."


def may_explore(pos: Position, slot: Slot) -> bool:
    return slot not in pos.board.tiles and not misfit(pos, slot, next_back(pos, slot))


def open_slots(pos: Position) -> list[Slot]:
    """Every place where a tile can be revealed now."""
    beside = {slot for tile in pos.board.tiles for slot in hexes.slots_around(tile)}
    return sorted(slot for slot in beside if may_explore(pos, slot))


def slots_beside(pos: Position, hero: Hero) -> dict[str, Slot]:
    """The directions from the hero that point into an empty slot."""
    here = pos.space(hero.space)
    beside = {way: hexes.slot_of(hexes.step(here.at, way)) for way in hexes.DIRECTIONS if way not in here.around}
    return (_slots_afar(pos, hero) if traces.in_force(pos.game, hero.id, Gives.EXPLORE_RANGE) else {}) | beside


def slots_in_range(pos: Position, hero: Hero) -> list[Slot]:
    """Every empty slot that is near enough to explore, whether or not a direction points to it."""
    here = pos.space(hero.space).at
    reach = max((one.term.amount for one in traces.in_force(pos.game, hero.id, Gives.EXPLORE_RANGE)), default=1)
    span = range(-reach, reach + 1)
    near = ((here[0] + dq, here[1] + dr) for dq in span for dr in span)
    slots = {hexes.slot_of(at) for at in near if hexes.distance(here, at) <= reach}
    return sorted(slots - pos.board.tiles.keys())


def slots_further_off(pos: Position, hero: Hero) -> list[Slot]:
    """Where a tile fits, and only a longer range reaches."""
    here = pos.space(hero.space).at
    adjacent = {hexes.slot_of(hexes.step(here, way)) for way in hexes.DIRECTIONS}
    return [slot for slot in slots_in_range(pos, hero) if slot not in adjacent and may_explore(pos, slot)]


def _slots_afar(pos: Position, hero: Hero) -> dict[str, Slot]:
    """The empty slots two spaces off, each by the direction of the first step towards it."""
    found = {}
    for way, space in pos.space(hero.space).around.items():
        beyond = [hexes.slot_of(hexes.step(space.at, on)) for on in (way, *hexes.DIRECTIONS) if on not in space.around]
        if fitting := [slot for slot in beyond if may_explore(pos, slot)]:
            found[way] = fitting[0]
    return found


def cost(pos: Position, hero: Hero) -> int:
    discount = sum(skill.explore_discount for skill in hero.skills.values())
    discount -= sum(one.term.amount for one in traces.in_force(pos.game, hero.id, Gives.EXPLORE_COST))
    return max(COST - discount, 0) * pos.terms.explore_multiplier


def is_required(pos: Position, tile: str) -> bool:
    """Whether the scenario's deck always holds this tile."""
    card, terms = pos.catalog.tiles[tile], pos.terms
    if card.kind == "city":
        return tile in terms.tiles or card.c.color in (terms.city, *terms.cities)
    wanted = terms.keep_tiles_with if card.kind == "countryside" else ()
    return tile in terms.tiles or any(map(card.has, wanted))


def _chances(pos: Position, kind: str, slot: Slot | None = None) -> list[str]:
    """The tiles of a kind that may come next, to this slot if one is given, each as often as it is likely."""
    tiles = _with_glades(pos) if kind == "countryside" and pos.terms.glade_tiles else _in_the_deck(pos, kind)
    return [tile for tile in tiles if slot is None or pos.special.tile_fits(pos, tile, slot)]


def _with_glades(pos: Position) -> list[str]:
    """The countryside of a deck that holds a fixed number of tiles with a glade."""
    tiles, pile = pos.catalog.tiles, pos.pile("countryside")
    laid = sum(tiles[tile].kind == "countryside" and tiles[tile].has("glade") for tile in pos.board.tiles.values())
    due = max(pos.terms.glade_tiles - laid, 0)
    glades = [tile for tile in pile if tiles[tile].has("glade")]
    others = [tile for tile in pile if tile not in glades]
    if not due or not others or not glades:
        return others or glades
    return glades * due * len(others) + others * max(in_deck(pos, "countryside") - due, 0) * len(glades)


def _in_the_deck(pos: Position, kind: str) -> list[str]:
    pile, count = pos.pile(kind), in_deck(pos, kind)
    if kind == "core" and count:
        pile = tuple(tile for tile in pile if all(map(pos.catalog.tiles[tile].has, pos.terms.core_tiles_with))) or pile
    if kind == "countryside" and pos.terms.countryside_in_order:
        return sorted(pile, key=int)[:1]
    required = [tile for tile in pile if is_required(pos, tile)]
    others = [tile for tile in pile if tile not in required]
    if not count or not others or not required:
        return list(pile)
    return required * len(others) + others * max(count - len(required), 0)


def _kinds(pos: Position, back: str) -> list[str]:
    """The kinds of tile with that back that may come next, each as often as it is likely."""
    if back != "core":
        return ["countryside"]
    cities = 0 if pos.terms.city_last and in_deck(pos, "core") else in_deck(pos, "city")
    return ["core"] * in_deck(pos, "core") + ["city"] * cities or ["core"]


def _candidates(pos: Position, back: str, slot: Slot) -> set[str]:
    """What may come to a slot. Where nothing fits, the table has overruled that, and anything may."""
    kinds = set(_kinds(pos, back))
    fitting = {tile for kind in kinds for tile in _chances(pos, kind, slot)}
    return fitting or {tile for kind in kinds for tile in _chances(pos, kind)}


def draw_tile(play: Play, back: str, slot: Slot | None = None) -> str:
    if not any(_chances(play, kind, slot) for kind in _kinds(play, back)):
        slot = None
    kinds = [kind for kind in _kinds(play, back) if _chances(play, kind, slot)]
    kind = play.pick("tile-kind", kinds) if len(set(kinds)) > 1 else kinds[0]
    return play.pick("tiles", _chances(play, kind, slot))


def _tile_names(pos: Position, kinds: list[str]) -> dict[str, str]:
    return {tile: pos.catalog.tiles[tile].name for kind in dict.fromkeys(kinds) for tile in pos.pile(kind)}


@asks(tasks.TILE)
def _ask_tile(pos: Position, task: Task) -> Question | None:
    slot = hexes.read_pair(task.subject)
    back = next_back(pos, slot)
    likely = _candidates(pos, back, slot)
    if len(likely) < 2:
        return None
    possible = _tile_names(pos, _kinds(pos, back))
    spot = ("on the left", "in the middle", "on the right")
    first = first_slots(pos)
    where = "" if task.hero or slot not in first else f" lies {spot[2 if slot == first[-1] else first.index(slot)]}"
    return Question(
        "draw",
        f"Which {back} tile{where or ' came up'}?",
        {tile: name for tile, name in possible.items() if tile in likely},
        lambda play, tile: lay(play, tile, slot, task.hero),
        "exploring",
        unseen={tile: name for tile, name in possible.items() if pos.special.tile_fits(pos, tile, slot)},
        overruled=_tile_names(pos, list(KINDS)),
        roll=lambda play: draw_tile(play, back, slot),
        group="tiles",
    )


@runs(tasks.TILE)
def _lay_the_only_tile(play: Play, task: Task) -> None:
    slot = hexes.read_pair(task.subject)
    for tile in _candidates(play, next_back(play, slot), slot):
        lay(play, tile, slot, task.hero)


def _tile_called(pos: Position, tile: str) -> str:
    return pos.voiced(f"Tile {tile}", capital(naming.tile_name(pos, tile)))


def find_tile(pos: Position, word: str) -> str:
    tile = word.removeprefix("tile").strip()
    if tile in pos.board.tiles.values():
        raise Refusal(f"{_tile_called(pos, tile)} is already on the map.", "exploring")
    if tile not in pos.catalog.tiles or pos.catalog.tiles[tile].kind == "start":
        raise Refusal(f"`{word}` is not a tile. It can be {either(list(_tile_names(pos, list(KINDS))))}.", "exploring")
    return tile


def read_placement(play: Play, text: str, verb: str) -> tuple[str, str]:
    """The tile and the direction in the text, in either order; either may be missing."""
    words = text.replace("tile ", "").split()
    directions = [way for word in words if (way := as_direction(word))]
    tiles = [word for word in words if not as_direction(word)]
    if len(tiles) > 1 or len(directions) > 1:
        raise Refusal(f"Name one tile and one direction, as in `{verb} 3 ne`.", "notation")
    return find_tile(play, tiles[0]) if tiles else "", "".join(directions)


@verb("explore [TILE] [DIRECTION | at X,Y]", "reveal a tile next to the hero, or within a card's range")
def _explore(play: Play, text: str) -> None:
    require_movement(play, "explore")
    hero = play.actor
    text, at = split_at(text, "at")
    tile, direction = read_placement(play, text, "explore")
    slot = _chosen_slot(play, direction) if at is None else _named_slot(play, at)
    back = next_back(play, slot)
    if tile and tile not in _tile_names(play, _kinds(play, back)):
        play.protest(
            f"{_tile_called(play, tile)} cannot come now: the next tile is {back or 'none'} and from this game's sets.",
            "exploring",
        )
        back = "countryside" if play.catalog.tiles[tile].kind == "countryside" else "core"
    if why := misfit(play, slot, back):
        play.protest(why, "exploring")
    if tile and not play.special.tile_fits(play, tile, slot):
        play.protest(
            f"{_tile_called(play, tile)} may not lie there: place the next one, and shuffle this one back.", "scenario"
        )
    if not tile and not back:
        raise Refusal("No tile is left.", "exploring")
    ranges = traces.in_force(play.game, hero.id, Gives.EXPLORE_RANGE)
    if ranges and all(one.kind == "unit" for one in ranges) and slot in slots_further_off(play, hero):
        effects.drop(play, ranges[0])  # a unit scouts one tile
    play.add(Turn.moved, cost(play, hero))
    play.say(f"{hero.name} explores: Move {cost(play, hero)}.", "exploring")
    if tile:
        lay(play, tile, slot, hero.id)
    else:
        play.next(Task(tasks.TILE, hero.id, hexes.write_pair(slot)))


def _named_slot(play: Play, text: str) -> Slot:
    if text.count(",") != 1:
        raise Refusal("Write the place as two numbers, as in `explore at 1,1`.", "notation")
    x, y = (number(part.strip(), -20, 20) for part in text.split(","))
    if (x, y) in play.board.tiles:
        raise Refusal("A tile already lies there.", "exploring")
    if (x, y) not in slots_in_range(play, play.actor):
        raise Refusal(f"That is too far from {play.actor.name} to explore.", "exploring")
    return x, y


def _chosen_slot(play: Play, direction: str) -> Slot:
    beside, here = slots_beside(play, play.actor), naming.called(play, play.space(play.actor.space))
    if play.forced and not any(may_explore(play, slot) for slot in beside.values()):
        beside = _slots_afar(play, play.actor) | beside
    if direction:
        if direction not in beside:
            raise Refusal(f"A tile already lies {naming.way(play, direction)} of {here}.", "exploring")
        return beside[direction]
    legal = {slot: way for way, slot in beside.items() if may_explore(play, slot)}
    if len(legal) > 1 and not (play.forced and not slots_beside(play, play.actor)):
        raise Refusal(
            f"Two places fit. Name the direction: {either([naming.way(play, way) for way in legal.values()])}.",
            "exploring",
        )
    fallback = [slot for slot in beside.values() if exists(play, slot)]
    if not legal and not fallback:
        raise Refusal(f"Nothing can be explored from {here}.", "exploring")
    return next(iter(legal or fallback))


def place(play: Play, tile: str, slot: Slot) -> None:
    """Put the tile on the map, with nothing on it yet."""
    kind = play.catalog.tiles[tile].kind
    play.move(tile, keys.pile(kind) if tile in play.pile(kind) else BOX, Map.tiles)
    play.put(hexes.write_pair(slot), Map.slots)


def lay(play: Play, tile: str, slot: Slot, hero: str = "") -> None:
    """Reveal a tile from the deck. `hero` is the one who explored it."""
    kind = play.catalog.tiles[tile].kind
    place(play, tile, slot)
    play.set(keys.tiles_in_deck(kind), max(in_deck(play, kind) - 1, 0))
    play.say(f"{play.catalog.tiles[tile].name} is revealed.", "exploring")
    first = [Task(tasks.MEGAPOLIS, hero, tile)] if _is_megapolis(play, tile) else []
    play.next(*first, *play.special.before_populating(play, tile), Task(tasks.POPULATE, hero, tile))


def _is_megapolis(pos: Position, tile: str) -> bool:
    if pos.catalog.tiles[tile].c.site != "city" or pos.terms.city_state:
        return False
    level = revealing.city_level(pos, pos.map.cities_found)
    return level > HIGHEST_CITY or ("megapolis" in pos.setup.variants and not in_deck(pos, "city"))


@asks(tasks.MEGAPOLIS)
def _ask_second_city(pos: Position, task: Task) -> Question | None:
    """A megapolis takes its other half from the cities that the game does not need."""
    tiles = pos.catalog.tiles
    spare: dict[str, str] = {color: tile for tile in pos.pile("city") if (color := tiles[tile].c.color)}
    if len(spare) <= in_deck(pos, "city"):
        return None

    def answer(play: Play, color: str) -> None:
        play.move(spare[color], keys.pile("city"), keys.out("city"))
        play.put(str(Marker(f"{task.subject}.e", "city", color, "city", f"{task.subject}.c")), Map.markers)
        play.say(f"It is a megapolis: the {color} city stands at {task.subject}.e.", "megapolis")

    return Question(
        "draw",
        "This city is a megapolis. Which city is its other half?",
        {color: f"{color.title()} city" for color in spare},
        answer,
        "megapolis",
        roll=lambda play: play.pick("megapolis", list(spare)),
        group="tiles",
    )


@runs(tasks.POPULATE)
def _populate(play: Play, task: Task) -> None:
    tile, hero = task.subject, play.hero(task.hero) if task.hero else None
    for part in hexes.PARTS:
        revealing.populate(play, play.space(f"{tile_label(tile)}.{part}"), hero)
    if hero and play.terms.fame_per_tile:
        extra = play.terms.extra_fame_per_city_tile * (play.catalog.tiles[tile].kind == "city")
        tracks.gain_fame(play, hero, play.terms.fame_per_tile + extra, "exploring")
    play.special.tile_revealed(play, tile, hero)
    for watcher in play.heroes:
        revealing.look_around(play, watcher)
