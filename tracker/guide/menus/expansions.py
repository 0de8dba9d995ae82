"""Corrections for what the expansions put on the table: Volkare, the leaders and the faction tokens."""

from tracker.catalog.base import PILE_COLORS
from tracker.guide.menus import common
from tracker.guide.menus.common import submenu
from tracker.guide.text import Do, Item, Menu, Type
from tracker.rules import Position

_HIGHEST_VOLKARE = 60


def _volkare(pos: Position) -> list[Item]:
    spaces = [Item(name, Do(f"set volkare space {name}"), about=("space", name)) for name in pos.board.spaces]
    troops = common.in_game(pos, pos.catalog.enemies) | {color: f"A face-down {color} token" for color in PILE_COLORS}
    levels = common.numbers(
        "Level", range(4, _HIGHEST_VOLKARE + 1), "set volkare level {}", pos.game.number("volkare.level")
    )
    return [
        submenu("Volkare's space", lambda _: Menu("Where does Volkare stand?", spaces)),
        submenu(
            "Volkare's army",
            lambda pos: common.collecting(pos, "His army", "set volkare army {}", lambda _: troops, "enemy"),
        ),
        submenu("Volkare's level", lambda _: levels),
        Item("Volkare's deck, marks and the rest…", Type("set volkare ")),
    ]


def _leader(pos: Position, key: str) -> Item:
    leader = pos.catalog.leaders[key]
    levels = range(len(leader.levels) + 1)
    return submenu(
        f"{leader.name}'s level", lambda _: common.numbers("Level; 0 is beaten", levels, f"set leader {key} {{}}")
    )


def items(pos: Position) -> list[Item]:
    figures = [piece.id for piece in pos.special.pieces(pos)]
    leaders = [_leader(pos, key) for key in figures if pos.terms.factions and key in pos.catalog.leaders]
    return [*(_volkare(pos) if pos.terms.volkare else ()), *leaders]


def tokens(pos: Position, who: str) -> list[Item]:
    """`who` starts a line for the hero whose faction tokens these are."""
    if "tezla" not in pos.setup.sets:
        return []
    names = common.in_game(pos, pos.catalog.faction_tokens)
    title = "Correct the faction tokens"
    return [
        submenu(
            title, lambda pos: common.collecting(pos, title, f"{who}set tokens {{}}", lambda _: names, "faction-token")
        )
    ]
