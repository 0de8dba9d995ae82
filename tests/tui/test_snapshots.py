"""A picture of the table and of each stage. Look at each new one before accepting it."""

import pytest

from tests.support import CONQUEST, WHOLE_GAME, fight, new_game
from tests.tui.looking import HUGE, NARROW, WIDE
from tracker.guide import demo
from tracker.saves import history
from tracker.table import Table
from tracker.tui.app import TrackerApp

KEEPS = f"{CONQUEST} --tiles 10,9 --players Ann,Bob"
TABLE = (
    "set offer spells fireball, chill, expose; set offer actions fire-bolt, agility, intimidate",
    "set offer units peasants, foresters, utem-guardsmen, illusionists; set unit herbalists",
)
TOWER = (
    "tactic 5",
    "tactic 2",
    "move e",
    "move ne",
    "draw ice-mages",
    "phase block",
    "phase attack",
    "attack ice-mages",
    "end",
    "take chill",
)
CITY = "freezers gunners swordsmen --at blue-city --level 5 --unit guardian-golems"


def tower(lines):
    return lambda: new_game(KEEPS, *TABLE, *TOWER[:lines])


SCENES = {
    "table": (demo.table, WIDE, []),
    "table-small": (demo.table, NARROW, []),
    "table-large": (demo.table, HUGE, []),
    "heroes-tab": (demo.table, NARROW, ["tab"]),
    "offers-tab": (demo.table, NARROW, ["tab", "tab", "tab"]),
    "whole-map": (demo.table, WIDE, ["M"]),
    "offer-cards": (tower(2), WIDE, ["O"]),
    "menu": (tower(2), WIDE, ["h"]),
    "tactics": (tower(0), WIDE, []),
    "assault": (tower(4), WIDE, []),
    "ranged": (tower(5), WIDE, []),
    "block": (lambda: fight(CITY, "phase block"), WIDE, []),
    "block-small": (lambda: fight(CITY, "phase block"), NARROW, []),
    "damage": (lambda: fight(CITY, "phase damage"), WIDE, ["d"]),
    "attack-on-five": (lambda: fight("prowlers diggers ironclads gargoyle fire-mages", "phase attack"), WIDE, ["g"]),
    "outcome": (tower(8), WIDE, []),
    "reward": (tower(9), WIDE, []),
    "level-up": (tower(10), WIDE, []),
    "interaction": (lambda: new_game(f"{CONQUEST} --tiles 1,2", TABLE[1], "move nw ne ne", "interact 6"), WIDE, []),
    "hand-over": (tower(3), WIDE, ["enter"]),
    "new-round": (lambda: new_game(KEEPS, *TABLE, *TOWER[:2], "announce", "end"), WIDE, []),
    "game-over": (lambda: Table(history.read(WHOLE_GAME)), WIDE, []),
}


@pytest.mark.parametrize("scene", SCENES)
def test_picture(snap_compare, scene):
    table, size, keys = SCENES[scene]

    async def press(pilot):
        await pilot.press(*keys)
        await pilot.app.keys_played()
        await pilot.pause()

    assert snap_compare(TrackerApp(table()), terminal_size=size, run_before=press)
