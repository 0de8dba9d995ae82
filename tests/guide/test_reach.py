"""Space Bending makes spaces two away adjacent, for moving and exploring. Scouts explore one tile from that far."""

from tests.rules.positions import game
from tests.support import play, refused
from tracker.game import hexes
from tracker.guide.controls import Control
from tracker.guide.menus import land
from tracker.guide.steps import turn
from tracker.rules.land import movement

BENDING = "gain space bending; play space bending"


def further(table):
    offered = turn.step(table.pos).offered.get(Control.SPECIAL)
    return {item.act.line: item for item in offered.act.build(table.pos).items} if offered else {}


def test_the_turn_offers_the_steps_of_two_spaces_at_the_cost_of_their_ends():
    table = game("set space 1.se")
    assert not further(table)
    play(table, BENDING)
    forest = further(table)["move 1.w"]
    assert (forest.label, forest.hint) == ("West-north-west: forest", "Move 3")
    assert "move 1.c" not in further(table)  # the compass has it
    assert "move 1.ne" not in further(table)  # a lake
    play(table, "interact!")
    assert not further(table)


def test_the_menu_of_a_space_goes_by_long_steps():
    table = game("set space 1.se", BENDING)
    assert land.going(table.pos, table.pos.space("1.w").at).label == "Go there: Move 3"
    play(table, "set space start.c", "move 1.e")  # three away: two steps, each onto plains
    assert table.pos.turn.moved == 2 + 2


def test_a_tile_two_spaces_off_is_explored_from_the_turn_and_from_its_menu():
    table = game("set space 1.c")
    assert land.going(table.pos, hexes.centre((1, 1))) is None
    refused(table, "explore at 1,1")
    play(table, BENDING)
    assert {"explore at 1,1", "explore at 0,2"} <= set(further(table))
    play(table, land.going(table.pos, hexes.centre((1, 1))).act.line, "draw 3")
    assert (table.pos.board.tiles[1, 1], table.pos.turn.moved) == ("3", 2)
    for line in ("explore at 1,1", "explore at 2,0", "explore at", "explore at a,b"):
        refused(table, line)


def test_scouts_explore_one_tile_and_step_no_further():
    table = game("set space 1.c; set units scouts!", "play scouts as move")
    assert set(further(table)) == {"explore at 1,1", "explore at 0,2"}
    play(table, "explore 3 at 1,1")
    assert not further(table)


def test_space_bending_ignores_a_wall():
    table = game(options="--scenario full-conquest --heroes tovak,arythea --sets all", tile="12")
    here = next(space for space in table.pos.board.spaces.values() if space.walls)
    there = next(space for space in here.around.values() if here.walled_from(space))
    over_it = movement.step_cost(table.pos, table.pos.hero("tovak"), here, there)
    play(table, BENDING)
    assert movement.step_cost(table.pos, table.pos.hero("tovak"), here, there) == over_it - 1
