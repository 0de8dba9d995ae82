"""Packing up and setting up again, as short pages of chores in people's words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from tracker.game import hexes
from tracker.guide.checklist import Chore, Part, Step, chores, spaces_of
from tracker.reports import pack, stock, words
from tracker.rules import Position
from tracker.rules.heroes import tracks
from tracker.rules.state import keys, naming, sites
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat, in_combat
from tracker.rules.state.hero import Hero
from tracker.rules.supply import piles, source
from tracker.saves.history import History
from tracker.wording import capital, counted, joined

_MOST_ON_A_PAGE = 10


def parts(history: History) -> list[Part]:
    pos = history.pos.spoken
    offers = (words.sentence(f"{title}, top card first: {cards}") for title, cards in words.offered(pos).items())
    again = [
        Step("Tiles", [*chores(pack.box(pos)), *_tiles(pos), *_markers(pos)], drawn=True),
        Step("Tile deck", chores(_tile_deck(pos))),
        Step("Piles", chores(stock.sorting(history))),
        Step("Tokens", [*_tokens(pos), *_pieces(pos), *chores(pack.unknown_tokens(pos))], drawn=True),
        Step("Shields", list(_shields(pos)), drawn=True),
        Step("Offers", chores(offers)),
        Step("The round", chores(pack.this_round(pos))),
        Step("The dummy", chores(pack.dummy(pos))),
        Step("The scenario", chores(map(words.sentence, pos.special.status(pos)))),
        *(Step(hero.name, list(_hero(pos, hero)), f"hero-{hero.id}", drawn=True) for hero in pos.heroes),
        Step("Playing on", chores(_playing_on(pos))),
    ]
    away = [
        Step("Write down", [] if pos.over else list(_writing_down(pos)), drawn=True),
        Step("Check and box", [*([] if pos.over else _checking(pos)), Chore(pack.INTO_THE_BOX)]),
    ]
    return [
        Part(title, [page for step in steps for page in _pages(step)])
        for title, steps in (("Put away", away), ("Set up again", again))
    ]


def _pages(step: Step) -> Iterator[Step]:
    """A long step as several of about the same length, and an empty one as none."""
    total = len(step.chores)
    count = ceil(total / _MOST_ON_A_PAGE)
    for page in range(count):
        title = f"{step.title} ({page + 1})" if count > 1 else step.title
        yield replace(step, title=title, chores=step.chores[total * page // count : total * (page + 1) // count])


def _writing_down(pos: Position) -> Iterator[Chore]:
    for hero in pos.heroes:
        if missing := pack.unwritten(pos, hero):
            yield Chore(f"Write down {hero.name}'s {joined(missing.values())}.")
    if not pack.dice(pos):
        yield Chore(f"Write down the Source's {source.size(pos)} dice.")
    unnamed = piles.unnamed_places(pos)
    spaces = [
        space.at
        for space in pos.board.spaces.values()
        if keys.enemies(space.name) in unnamed or keys.ruin(space.name) in unnamed
    ]
    if spaces:
        yield Chore(f"Name the tokens that lie face up on {counted(len(spaces), 'space')}.", tuple(spaces))
    if any(map(keys.offer.has, unnamed)):
        yield Chore("Name the cards in the offers.")
    yield Chore("Cards that someone knows can be kept too: the top of a hero's deck, and the play area.")


def _checking(pos: Position) -> Iterator[Chore]:
    for hero in pos.heroes:
        crystals = f"these crystals: {words.crystals(hero.crystals)}" if any(hero.crystals.values()) else "no crystals"
        yield Chore(f"{hero.name} has {counted(hero.wounds, 'wound')}, and {crystals}.")
    yield Chore("Mend any difference in that hero's menu.")


def _tiles(pos: Position) -> Iterator[Chore]:
    laid: dict[hexes.Slot, str] = {}
    for slot, tile in pos.board.tiles.items():
        beside = [naming.tile_name(pos, laid[other]) for other in hexes.slots_around(slot) if other in laid]
        if beside:
            where = f"touching {joined(beside)}"
        elif laid:
            where = f"on its own, with its centre {_away(pos, hexes.centre(slot), spaces_of(laid))}"
        else:
            where = "and every other tile the same way up"
        yield Chore(f"{pos.catalog.tiles[tile].name}, {where}.", spaces_of([slot]))
        laid[slot] = tile


def _away(pos: Position, at: hexes.Hex, landmarks: tuple[hexes.Hex, ...]) -> str:
    nearest = min(landmarks, key=lambda one: hexes.distance(one, at))
    gap = counted(hexes.distance(nearest, at), "space")
    return f"{gap} from {naming.called(pos, pos.board.by_hex[nearest])}, as drawn"


def _markers(pos: Position) -> Iterator[Chore]:
    for marker in pack.markers(pos):
        space = pos.space(marker.space)
        where = f"the {naming.COMPASS.get(hexes.part_of(space.at), 'centre')} of {naming.tile_name(pos, space.tile)}"
        if marker.seat:
            text = f"The {marker.color} city's figure in {where}: with the city beside it, it is one megapolis."
        elif site := pos.site(space):
            text = f"A marker in {where}: it is now a {' '.join([*space.colors, site.name.lower()])}."
        else:
            text = f"A marker in {where}: its printed site is gone."
        yield Chore(text, (space.at,))


def _tile_deck(pos: Position) -> list[str]:
    first, *rest = pack.tile_deck(pos)
    return [f"From the bottom up. {first}", *rest] if rest else [first]


def _tokens(pos: Position) -> Iterator[Chore]:
    """Like tokens on like sites share a chore."""
    alike: defaultdict[tuple[str, str], list[Space]] = defaultdict(list)
    for space in pos.board.spaces.values():
        if names := words.tokens_on(pos, space):
            level = f", level {pos.level(space)}" if pos.level(space) else ""
            alike[words.tally(names), sites.title(pos, space) + level].append(space)
    for (tokens, site), spaces in alike.items():
        tiles = words.tally(naming.tile_name(pos, space.tile) for space in spaces)
        if len(spaces) > 1:
            text = f"{capital(site)} ({tiles}): {tokens} on each."
        elif pos.level(spaces[0]):
            text = f"{capital(site)} ({tiles}): {tokens}."
        else:
            text = f"{capital(naming.what_stands(pos, spaces[0]))} ({tiles}): {tokens}."
        yield Chore(text, tuple(space.at for space in spaces))


def _pieces(pos: Position) -> Iterator[Chore]:
    for piece in pos.special.pieces(pos):
        if space := pos.board.by_hex.get(piece.at):
            where = f"on {naming.called(pos, space)}"
        else:
            where = f"off the tiles, {_away(pos, piece.at, tuple(pos.board.by_hex))}"
        army = [words.token_name(pos, token) for token in piece.tokens if token != piece.id]
        yield Chore(f"{piece.name}, {where}: {words.tally(army)}." if army else f"{piece.name}, {where}.", (piece.at,))


def _site(pos: Position, space: Space) -> str:
    """On a bare tile a cleared or burned site shows as it was printed."""
    if sites.is_spent(pos, space):
        return f"the {sites.title(pos, space)} {naming.located(pos, space)}"
    return naming.called(pos, space)


def _shields(pos: Position) -> Iterator[Chore]:
    """A chore for each hero's lone shields, then one for each space whose shields need more words."""
    marked = sites.shielded(pos)
    lone = {space: owners[0] for space, owners in marked if len(owners) == 1 and not pos.paths_won(space)}
    for hero in pos.heroes:
        if spaces := [space for space, owner in lone.items() if owner == hero.id]:
            places = joined(_site(pos, space) for space in spaces)
            yield Chore(f"{hero.name}: {places}.", tuple(space.at for space in spaces))
    for space, owners in marked:
        if space not in lone:
            text = f"{capital(_site(pos, space))}: {words.tally(map(pos.name_of, owners))}"
            if len(set(owners)) > 1 and pos.level(space) and (leader := sites.leader(pos, space)):
                text += f"; {pos.name_of(leader)} leads"
            if paths := pos.paths_won(space):
                text += f"; on the path of {joined(paths)}"
            yield Chore(f"{text}.", (space.at,))


def _hero(pos: Position, hero: Hero) -> Iterator[Chore]:
    if space := pos.board.spaces.get(hero.space):
        yield Chore(f"{hero.printed_name}'s figure on {naming.called(pos, space)}.", (space.at,))
    else:
        yield Chore(f"{hero.printed_name}'s figure stays off the map.")
    modifier = "the X" if hero.influence is None else tracks.signed(hero.influence)
    marker = f"{pack.reputation_steps(hero)}, on {modifier}" if hero.reputation else "at the start"
    yield Chore(f"Fame {hero.fame}. Reputation {marker}.")
    public, private = (pack.play_area(pos, hero, revealed=revealed) for revealed in (False, True))
    for text, secret in zip(public, private, strict=True):
        yield Chore(text, secret=secret if secret != text else "")


def _playing_on(pos: Position) -> Iterator[str]:
    yield "The game is over." if pos.over else words.state(pos)
    yield from pack.under_way(pos)
    space = Combat(pos).space if in_combat(pos) else None
    for text in words.open_business(pos):
        yield text.replace(words.place(pos, space), naming.called(pos, space)) if space else text
