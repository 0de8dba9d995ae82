import pytest

from tests.rules.positions import asked, game, scenario
from tests.support import CONQUEST, COUNTRYSIDE, hero, new_game, play, refused
from tracker.rules.land import exploring

BORDERS = """
start.nw nw 1.sw, start.nw ne 1.se, start.ne nw 1.se, start.ne ne 2.w, start.ne e 2.sw, start.e ne 2.sw, 1.se e 2.w,
1.e se 2.w, 1.e e 2.nw, 1.e ne 3.sw, 1.ne e 3.sw, 1.ne ne 3.w, 2.nw nw 3.sw, 2.nw ne 3.se, 2.ne nw 3.se"""


def test_the_walkthroughs_four_tiles_touch_in_fifteen_pairs():
    board = game("set space 1.e", "explore 3 ne").pos.board
    order = list(board.tiles.values())
    found = {
        (one.name, way, other.name)
        for one in board.spaces.values()
        for way, other in one.around.items()
        if order.index(one.tile) < order.index(other.tile)
    }
    assert found == {tuple(border.split()) for border in BORDERS.split(",")}
    assert [board.spaces[name].at for name in ("1.c", "2.c", "3.c", "3.nw")] == [(1, -3), (3, -2), (4, -5), (4, -6)]


def test_a_countryside_tile_touches_two_tiles_or_one_that_does():
    table = game()
    assert exploring.open_slots(table.pos) == [(0, 2), (1, 1), (2, 0)]
    play(table, "set space 1.e", "explore 3")
    assert exploring.open_slots(table.pos) == [(0, 2), (1, 2), (2, 0), (2, 1)]


def test_a_core_tile_touches_two_tiles_and_keeps_off_the_coast_of_a_wedge():
    assert exploring.open_slots(game("set deck 0, 1, 2").pos) == [(1, 1)]
    assert exploring.open_slots(game("set deck 0, 1, 2", tile="3").pos) == []
    assert exploring.open_slots(scenario("first-reconnaissance", "set deck 0, 2, 1", tile="3").pos) == [(0, 2), (2, 0)]


def test_a_tile_from_the_box_touches_three():
    table = game("set tile 4 at 0,2", "set tile 5 at 1,2", "set deck 0, 0, 0")
    assert exploring.open_slots(table.pos) == [(1, 1)]
    play(table, "set space 1.e", "explore ne")
    assert set(asked(table).choices) == {"3", "6", "7", "8", "9", "10", "11"}


@pytest.mark.parametrize(("shape", "columns"), [("open-3", (-1, 1)), ("open-4", (-2, 1)), ("open-5", (-2, 2))])
def test_an_open_map_starts_with_three_tiles_and_has_its_columns(shape, columns):
    pos = new_game(f"--scenario full-conquest --heroes tovak,arythea --map {shape} --tiles 1,2,3").pos
    assert pos.board.tiles == {(0, 0): "start-b", (0, 1): "1", (1, 0): "2", (1, -1): "3"}
    assert [y for y in range(-4, 5) if exploring.exists(pos, (5, y))] == list(range(columns[0], columns[1] + 1))


def test_the_direction_is_needed_only_where_two_places_fit():
    assert "Two places fit" in refused(game("set space 2.ne"), "explore 3")
    assert "Nothing can be explored" in refused(game(), "explore 3")


def test_the_player_picks_the_place_and_the_deck_gives_the_tile():
    table = game("set space 1.e")
    assert "cannot come now" in refused(table, "explore c5 ne")
    assert "already on the map" in refused(table, "explore 2 ne !")
    play(table, "explore ne")
    assert "countryside tile" in refused(table, "end")
    play(table, "draw 7", "move ne")
    assert hero(table)["space"] == "7.sw"


def test_cities_get_their_levels_in_order_of_discovery():
    table = game(*COUNTRYSIDE, "explore c7 ne", "set tile c8 at 2,2", options=f"{CONQUEST} --city-levels 2,6")
    assert [table.pos.game.number(f"space.{city}.level") for city in ("c7.c", "c8.c")] == [2, 6]
    assert len(table.pos.game.at("enemies.c8.c")) == 4
