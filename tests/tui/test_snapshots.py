"""Pictures of the main screen and of each step. Look at each new one before accepting it."""

import pytest

from tests.support import CONQUEST, fight, new_game
from tests.tui.driving import NARROW, WIDE
from tracker.guide import demo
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
STEPS = {
    "tactics": 0,
    "assault": 4,
    "ranged": 5,
    "block": 6,
    "attack": 7,
    "outcome": 8,
    "reward": 9,
    "level-up": 10,
}


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["120x36", "80x24"])
def test_main_screen(snap_compare, size):
    assert snap_compare(TrackerApp(demo.table()), terminal_size=size)


@pytest.mark.parametrize("step", STEPS)
def test_step(snap_compare, step):
    assert snap_compare(TrackerApp(new_game(KEEPS, *TABLE, *TOWER[: STEPS[step]])), terminal_size=WIDE)


def test_damage_step(snap_compare):
    table = fight("freezers gunners swordsmen --at blue-city --level 5 --unit guardian-golems", "phase damage")
    assert snap_compare(TrackerApp(table), terminal_size=WIDE, press=["d"])


def test_interaction_step(snap_compare):
    table = new_game(f"{CONQUEST} --tiles 1,2", TABLE[1].partition(";")[0], "wounds +1", "move nw ne ne", "interact 6")
    assert snap_compare(TrackerApp(table), terminal_size=WIDE)
