"""Populating a new tile, and turning up garrisons and ruins."""

from collections import Counter

from tracker.catalog.vocabulary import Gives
from tracker.game import hexes, unknown
from tracker.game.keys import Place
from tracker.rules.engine.play import Play
from tracker.rules.state import keys, sites, traces
from tracker.rules.state.board import Space
from tracker.rules.state.hero import Hero
from tracker.rules.state.position import Position
from tracker.rules.state.sections import Map
from tracker.rules.supply import offers, piles
from tracker.wording import joined, noun_for, several


def tokens_text(pos: Position, place: Place) -> str:
    kind = "ruins" if keys.ruin.has(place) else "green"
    names = Counter((piles.describe(pos, kind, token), unknown.is_known(token)) for token in pos.game.at(place))
    return joined(
        several(count, name) if not known or count == 1 else f"{count} {name}" for (name, known), count in names.items()
    )


def _in_daylight(pos: Position, hero: Hero | None) -> bool:
    """A hero in a graveyard or the Necropolis sees no more by day than by night."""
    by_day = pos.time == "day" and not (hero and sites.is_dark(pos, pos.board.spaces.get(hero.space)))
    return by_day or bool(hero and traces.in_force(pos.game, hero.id, Gives.SIGHT))


def populate(play: Play, space: Space, explorer: Hero | None) -> None:
    site = play.site(space)
    if site is None or space.seat != space.name or play.special.populate(play, space):
        return
    place = keys.enemies(space.name)
    if site.enemies_from == "level":
        _populate_city(play, space)
    elif site.enemies_from == "ruin-token":
        place = keys.ruin(space.name)
        piles.deal(play, "ruins", place, face_down=not _in_daylight(play, explorer))
    elif site.drawn == "on-reveal":
        for pile in site.enemies:
            piles.deal(play, pile, place, face_down=site.face_up != "always")
    if play.game.at(place):
        play.say(f"{sites.title(play, space)} at {space.name}: {tokens_text(play, place)}.", "revealing")
    for _ in range(site.adds_advanced_actions):
        offers.deal_monastery(play)


def city_level(pos: Position, index: int) -> int:
    """The level of the city that is discovered as number `index`, from 0."""
    levels = pos.terms.city_levels
    return levels[min(index, len(levels) - 1)] if levels else 1


def _populate_city(play: Play, space: Space) -> None:
    if play.terms.city_state == "friendly":
        befriend(play, space)
    elif play.terms.city_state != "closed":
        set_garrison(play, space, city_level(play, play.map.cities_found))
    play.add(Map.cities_found, 1)


def befriend(play: Play, space: Space) -> None:
    play.set(keys.of_space(space.name).friendly, True)
    play.fill(keys.shields(space.name), play.setup.heroes)
    play.say(f"The {sites.title(play, space)} is friendly: everyone puts a shield on it, and nobody leads.", "cities")


def set_garrison(play: Play, space: Space, level: int) -> None:
    """A megapolis splits its level, with the larger half on the left."""
    colors = sites.city_colors(play, space)
    play.set(keys.of_space(space.seat).level, level)
    play.say(f"The {sites.title(play, space)} is of level {level}.", "cities")
    for color, share in zip(colors, [level] if len(colors) == 1 else [level - level // 2, level // 2], strict=False):
        garrisons = play.catalog.city(color).garrison
        for pile in garrisons[min(max(share, 1), len(garrisons)) - 1]:
            piles.deal(play, pile, keys.enemies(space.seat), face_down=True)


def turn_up(play: Play, space: Space, place: Place) -> None:
    if piles.turn_up(play, place):
        seen = all(map(unknown.is_known, play.game.at(place)))
        what = (
            f"it is {tokens_text(play, place)}"
            if seen
            else f"turn up the face-down {noun_for(len(play.game.at(place)), 'token')}"
        )
        play.say(f"At {space.name}, the {sites.title(play, space)}: {what}.", "revealing")


def look_around(play: Play, hero: Hero) -> None:
    """Turn up what the hero sees from here: garrisons next door, by day or a city's, and ruins underfoot."""
    sights = ("adjacent", "adjacent-by-day") if _in_daylight(play, hero) else ("adjacent",)
    near = sites.on_or_beside(play, hero)
    if near and (far := max((one.term.amount for one in traces.in_force(play.game, hero.id, Gives.SIGHT)), default=0)):
        near = [space for space in play.board.spaces.values() if hexes.distance(space.at, near[0].at) <= far]
    for space in near:
        site = play.site(space)
        if site and site.face_up in sights:
            turn_up(play, space, keys.enemies(space.seat))
        if site and space.name == hero.space:
            turn_up(play, space, keys.ruin(space.name))


def dawn(play: Play) -> None:
    for name, _ in list(play.game.under(keys.ruin)):
        turn_up(play, play.space(name), keys.ruin(name))
    for hero in play.heroes:
        look_around(play, hero)
