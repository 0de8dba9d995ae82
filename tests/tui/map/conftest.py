"""Scenes made of the real tiles."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from tracker.tui.map.grid import STEPS
from tracker.tui.map.scene import Cell, Figure, Scene, Token

DATA = Path(__file__).parents[3] / "data"
TILES = tomllib.loads((DATA / "tiles.toml").read_text(encoding="utf-8"))
SITES = tomllib.loads((DATA / "sites.toml").read_text(encoding="utf-8"))
PLACES = {"c": (0, 0), **STEPS}


def tile_label(tile):
    if not tile[-1].isdecimal():
        return ""
    return f"tile {tile}" if tile.isdecimal() else f"core {tile[1:]}"


def tile_cells(tile, x, y):
    """The seven spaces of a tile in a slot; without a tile they are unexplored."""
    for place, (dq, dr) in PLACES.items():
        at = (3 * x + y + dq, -2 * x - 3 * y + dr)
        if tile is None:
            yield Cell(at, f"{x},{y}", "unexplored")
            continue
        space = TILES[tile][place]
        site = space.get("site", "")
        beyond = [PLACES[other] for first, other in TILES[tile].get("walls", []) if first == place]
        yield Cell(
            at,
            tile,
            space["terrain"],
            site,
            label=SITES[site]["name"] if site else "",
            colors=tuple(space.get("colors", [space["color"]] if "color" in space else [])),
            walls=frozenset(name for name, (q, r) in STEPS.items() if (dq + q, dr + r) in beyond),
            tile_label=tile_label(tile) if place == "c" else "",
            rampaging=site in ("orcs", "draconum"),
        )


def lay_out(slots, pieces):
    cells = [cell for slot, tile in slots.items() for cell in tile_cells(tile, *slot)]
    return Scene(tuple(replace(cell, **pieces.get(cell.at, {})) for cell in cells))


def early_game():
    return lay_out(
        {
            (0, 0): "start-a",
            (0, 1): "1",
            (1, 0): "2",
            (1, 1): "3",
            (0, 2): None,
            (1, 2): None,
            (2, 1): None,
            (2, 0): None,
        },
        {
            (1, -4): {"tokens": (Token("green", "Prowlers"),)},
            (3, -3): {"tokens": (Token("green", "Wolf Riders"),)},
            (5, -6): {"tokens": (Token("gray", face_down=True),)},
            (2, -3): {"figures": (Figure("tovak", "Tovak", "T", active=True),)},
            (2, -2): {"figures": (Figure("arythea", "Arythea", "A"),)},
        },
    )


def late_game():
    tiles = ["start-a", *map(str, range(1, 12)), "c1", "c2", "c3", "c5", "c6", "c7", "c8"]
    slots = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x + y) <= 2]
    slots.sort(key=lambda slot: max(abs(slot[0]), abs(slot[1]), abs(sum(slot))))
    return lay_out(
        dict(zip(slots, tiles, strict=True)),
        {(0, 0): {"figures": (Figure("tovak", "Tovak", "T", active=True),)}},
    )


@pytest.fixture
def late():
    """Nineteen tiles in two rings round the start tile, on whose portal Tovak stands."""
    return late_game()


@pytest.fixture
def scene():
    """The start tile, tiles 1 to 3 and the four slots that can be explored next."""
    return early_game()
