"""Corrections to the map: tiles, tokens, shields and city levels."""

from tracker.catalog.base import BASIC_COLORS, PILE_COLORS
from tracker.game import hexes, unknown
from tracker.game.hexes import Slot
from tracker.game.keys import BOX, Family, Place
from tracker.notation.lines import NotationError, listed, number, split_at
from tracker.notation.names import find, find_among, normal
from tracker.rules.combat import start
from tracker.rules.engine import agenda
from tracker.rules.engine.play import Play
from tracker.rules.engine.verbs import correction
from tracker.rules.land import exploring
from tracker.rules.state import keys, naming, sites, tasks
from tracker.rules.state.board import Space, tile_label
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.sections import Map, Turn
from tracker.rules.state.spaces import find_direction, find_space
from tracker.rules.supply import piles, revealing
from tracker.wording import joined

_MOST_ON_A_SPACE = 60


def _space_and_rest(pos: Position, text: str) -> tuple[Space, str]:
    name, _, rest = text.partition(" ")
    return pos.space(find_space(pos, name).seat), rest


def _return_tokens(play: Play, place: Place, to: Family = keys.pile) -> None:
    for token in play.game.at(place):
        pile = piles.token_pile(play, token) if token in play.catalog.enemies else "ruins"
        piles.give_back(play, token, place, to(pile))


def _require_still(play: Play, place: Place) -> bool:
    """Whether the place is part of a combat that has only just begun. One further on cannot lose its enemies."""
    fighting = in_combat(play) and place in Combat(play).sources
    if play.assault.heroes or (fighting and Combat(play).begun):
        undo = play.voiced("`undo`", "Undo")
        raise Refusal(
            f"Those enemies are being fought. {undo} to the combat's start, or finish it first.", "corrections"
        )
    return fighting


@correction("enemy SPACE ENEMY, ...", "the tokens on a space; a pile's colour is a face-down one")
def _enemy(play: Play, text: str) -> None:
    space, names = _space_and_rest(play, text)
    place = keys.enemies(space.name)
    replace_tokens(play, place, names)
    play.say(f"Corrected: {space.name} holds {revealing.tokens_text(play, place)}.", "corrections")


def replace_tokens(play: Play, place: Place, names: str, *, muster: bool = True) -> None:
    """Put the listed enemies in a place, and return those that lay there to their piles."""
    _require_still(play, place)
    everything = piles.names_of(play, "green", play.catalog.enemies)
    likely = {key: name for key, name in everything.items() if play.catalog.enemies[key].set in play.setup.sets}
    words = listed(names)[:_MOST_ON_A_SPACE]
    _return_tokens(play, place)
    for word in words:
        if normal(word) in PILE_COLORS:
            play.put(unknown.face_down(normal(word)), place)
        else:
            token = find_among(word, likely, everything, "an enemy")
            piles.fetch(play, token, piles.token_pile(play, token), place)
    if muster:
        muster_if_fought(play, place)


def muster_if_fought(play: Play, place: Place) -> None:
    """A combat that has only just begun takes in a correction to its enemies."""
    if _require_still(play, place):
        start.muster(play)


@correction("ruin SPACE TOKEN", "the ruins token on a space")
def _ruin(play: Play, text: str) -> None:
    space, name = _space_and_rest(play, text)
    place = keys.ruin(space.name)
    _return_tokens(play, place)
    if name != "none":
        piles.fetch(
            play, find(name, piles.names_of(play, "ruins", play.catalog.ruins), "a ruins token"), "ruins", place
        )
    play.say(f"Corrected: the ruins at {space.name} show {revealing.tokens_text(play, place)}.", "corrections")


@correction("shield SPACE HERO, ...", "the shields on a space, in the order placed")
def _shield(play: Play, text: str) -> None:
    """A shield on a keep or an adventure site means that it fell, so the tokens there go too."""
    space, names = _space_and_rest(play, text)
    everyone = {hero.id: hero.name for hero in play.heroes}
    shields = [find(name, everyone, "a hero in this game") for name in listed(names)[:_MOST_ON_A_SPACE]]
    play.fill(keys.shields(space.name), shields)
    site, place = play.site(space), keys.enemies(space.name)
    if shields and site and site.shield and not (in_combat(play) and place in Combat(play).sources):
        _return_tokens(play, place, keys.discard)
        _return_tokens(play, keys.ruin(space.name), keys.discard)
    play.say(f"Corrected: the shields at {space.name} are {joined(everyone[key] for key in shields)}.", "corrections")


@correction("city SPACE LEVEL", "a city's level, with a fresh garrison unless it has fallen")
def _city(play: Play, text: str) -> None:
    name, _, rest = text.partition(" ")
    cities = {color: one.name for one in play.board.with_site("city") for color in sites.city_colors(play, one)}
    if (color := name.removesuffix("-city")) in BASIC_COLORS and color not in cities:
        raise Refusal(f"The {color} city is not on the map.", "cities")
    space = play.space(find_space(play, cities.get(color, name)).seat)
    if space.site != "city":
        raise Refusal(f"No city stands {naming.at(play, space)}.", "cities")
    level = number(rest.removeprefix("level "), 1, exploring.HIGHEST_CITY * len(sites.city_colors(play, space)))
    fighting = _require_still(play, keys.enemies(space.name))
    if sites.is_conquered(play, space) and play.shields(space):
        play.set(keys.of_space(space.name).level, level)
        play.say(f"Corrected: the {sites.title(play, space)} was of level {level}.", "corrections")
        return
    _return_tokens(play, keys.enemies(space.name))
    revealing.set_garrison(play, space, level)
    if fighting:
        start.muster(play)


def _slot(pos: Position, text: str) -> Slot:
    """A tile on the map, a space with a direction from it, or a slot's own x,y."""
    words = [word for word in text.split() if word != "of"]
    for slot, tile in pos.board.tiles.items():
        if words == [tile]:
            return slot
    if len(words) == 2 and any("." in word for word in words):
        name, way = sorted(words, key=lambda word: "." not in word)
        return hexes.slot_of(hexes.step(find_space(pos, name).at, find_direction(way)))
    if text.count(",") == 1:
        x, y = (number(part.strip(), -20, 20) for part in text.split(","))
        return x, y
    raise NotationError("Say where, as in `set tile 5 at 1.e ne`, or `set tile 5 at 3` to replace tile 3.")


@correction("tile TILE at SPACE DIRECTION | TILE", "lay a tile anywhere, replace one, or take one away with `none`")
def _tile(play: Play, text: str) -> None:
    name, at = split_at(text, "at")
    if at is None:
        name, _, at = text.partition(" ")
    slot, tile = _slot(play, at), "" if name == "none" else exploring.find_tile(play, name)
    waiting = [task for task in play.game.agenda if task.kind == tasks.TILE and task.subject == hexes.write_pair(slot)]
    question = agenda.blocking(play)
    if slot in play.board.tiles and (
        in_combat(play) or (question and not question.soft and question.topic != "exploring")
    ):
        raise Refusal("Finish the combat or the open question before taking up a tile.", "corrections")
    if slot == play.terms.camp_slot:
        raise Refusal(
            f"{play.book.sites[play.catalog.tiles[play.board.tiles[slot]].c.site or ''].name} stays.", "corrections"
        )
    if slot == (0, 0) or (not tile and slot not in play.board.tiles):
        raise Refusal("The start tile stays." if slot == (0, 0) else "No tile lies there.", "corrections")
    if slot in play.board.tiles:
        _take_up(play, slot, tile)
    for task in waiting:
        play.settle(task)
    if tile:
        exploring.lay(play, tile, slot)


def _take_up(play: Play, slot: Slot, replacement: str) -> None:
    tile = play.board.tiles[slot]
    prefix, kind = f"{tile_label(tile)}.", play.catalog.tiles[tile].kind
    play.special.tile_taken_up(play, tile)
    for hero in play.heroes:
        if hero.space.startswith(prefix):
            play.set(hero.keys.space, hero.space.replace(prefix, f"{replacement}.") if replacement else "start.c")
    for part in hexes.PARTS:
        _return_tokens(play, keys.enemies(prefix + part))
        _return_tokens(play, keys.ruin(prefix + part))
        site = play.site(play.space(prefix + part))
        for card in piles.unnamed_in(play, keys.offer("monastery"))[-1:] if site and site.adds_advanced_actions else ():
            play.move(card, keys.offer("monastery"), BOX)
    for task in play.game.agenda:
        if task.subject.startswith(prefix):
            play.settle(task)
    play.clear(keys.shields_of_tile(tile_label(tile)))
    play.clear(keys.facts_of_tile(tile_label(tile)))
    play.fill(Turn.path, ())
    play.set(Turn.shop, "")
    for color in sites.city_colors(play, play.space(f"{prefix}c"))[1:]:
        for other in play.game.at(keys.out("city")):
            if play.catalog.tiles[other].c.color == color:
                play.move(other, keys.out("city"), keys.pile("city"))
    play.fill(Map.markers, [marker for marker in play.map.markers if not marker.startswith(prefix)])
    play.move(tile, Map.tiles, keys.pile(kind))
    play.move(hexes.write_pair(slot), Map.slots, BOX)
    play.add(keys.tiles_in_deck(kind), 1)
    if kind == "city" and play.map.cities_found > 0:
        play.add(Map.cities_found, -1)
    play.say(f"Corrected: tile {tile} goes back.", "corrections")


@correction("deck COUNTRYSIDE, CORE, CITY", "how many tiles of each kind the tile deck still holds")
def _deck(play: Play, text: str) -> None:
    counts = listed(text)
    if len(counts) != len(exploring.KINDS):
        raise NotationError("Give three numbers, as in `set deck 4, 2, 2`.")
    for kind, count in zip(exploring.KINDS, counts, strict=True):
        play.set(keys.tiles_in_deck(kind), number(count, 0, len(play.pile(kind))))
    play.say("Corrected: the tile deck holds {} countryside, {} core and {} city tiles.".format(*counts), "corrections")
