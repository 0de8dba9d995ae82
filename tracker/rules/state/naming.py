"""What a space is called: by its code in the notation, or by what stands on it when the position is `spoken`."""

from tracker.game import hexes
from tracker.rules.state import sites
from tracker.rules.state.board import Space
from tracker.rules.state.position import Position
from tracker.wording import capital

COMPASS = {"ne": "north-east", "e": "east", "se": "south-east", "sw": "south-west", "w": "west", "nw": "north-west"}


def _is_proper(name: str) -> bool:
    """A site that is named for its owner takes no article."""
    return "'" in name


def tile_name(pos: Position, tile: str) -> str:
    """As in "tile 9", "core tile 3" or "the start tile"."""
    card = pos.catalog.tiles[tile]
    if card.kind == "start":
        return "the start tile"
    if tile.isdecimal():
        return f"tile {tile}"
    return f"core tile {tile[1:]}" if tile[1:].isdecimal() else "the camp's tile"


def is_unique(pos: Position, space: Space) -> bool:
    site = pos.site(space)
    return site is not None and (site.kind == "portal" or site.enemies_from == "level" or _is_proper(site.name))


def what_stands(pos: Position, space: Space) -> str:
    """What is on a space, told apart from its like on the same tile: "keep", "eastern plains"."""
    sight = sites.sight(pos, space)
    centre = pos.board.by_hex[hexes.centre(hexes.slot_of(space.at))]
    alike = [one for one in (centre, *centre.around.values()) if sites.sight(pos, one) == sight]
    if len(alike) == 1 or is_unique(pos, space):
        return sight
    part = hexes.part_of(space.at)
    return f"{'central' if part == 'c' else COMPASS[part] + 'ern'} {sight}"


def called(pos: Position, space: Space) -> str:
    """The space itself: "9.e", or "the keep on tile 9"."""
    if not pos.book.table_talk:
        return space.name
    if is_unique(pos, space):
        return (
            sites.title(pos, space)
            if space.site == space.tile or _is_proper(sites.title(pos, space))
            else f"the {sites.title(pos, space)}"
        )
    return f"the {what_stands(pos, space)} on {tile_name(pos, space.tile)}"


def site_called(pos: Position, space: Space) -> str:
    """The site with its whereabouts: "the keep at 9.e", or "the keep on tile 9"."""
    return called(pos, space) if pos.book.table_talk else f"the {sites.title(pos, space)} at {space.name}"


def way(pos: Position, direction: str) -> str:
    """A direction: "ne", or "north-east"."""
    return pos.voiced(direction, COMPASS[direction])


def bearing(here: Space, space: Space) -> str:
    """Where a neighbouring space lies, as in "north-east"; empty for any other."""
    return next((COMPASS[direction] for direction, other in here.around.items() if other is space), "")


def neighbour(pos: Position, here: Space, space: Space) -> str:
    """A space next to `here`, as one of several to choose from: "9.e, keep", or "East: the keep"."""
    sight = called(pos, space) if is_unique(pos, space) else f"the {sites.sight(pos, space)}"
    return pos.voiced(f"{space.name}, {sites.title(pos, space)}", f"{capital(bearing(here, space))}: {sight}")


def at(pos: Position, space: Space) -> str:
    """Where something happens: "at 9.e", or "at the keep on tile 9"."""
    return f"at {called(pos, space)}"


def holding(pos: Position, space: Space) -> str:
    """Where a space's tokens lie. As `at`, but rampagers are no place: "for the marauding orcs on tile 3"."""
    site = pos.site(space)
    rampaging = site is not None and site.kind == "rampaging" and not sites.is_spent(pos, space)
    return f"for {called(pos, space)}" if rampaging and pos.book.table_talk else at(pos, space)


def located(pos: Position, space: Space) -> str:
    """Where something lies that is named in the same sentence: "at 9.e", or "on tile 9"."""
    return f"on {tile_name(pos, space.tile)}" if pos.book.table_talk else f"at {space.name}"
