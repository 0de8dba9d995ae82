from itertools import product

from tracker.game import hexes


def test_the_tile_to_the_north_sits_half_a_space_to_the_left():
    assert [hexes.centre(slot) for slot in ((0, 1), (1, 0), (1, -1), (1, 1))] == [(1, -3), (3, -2), (2, 1), (4, -5)]


def test_every_space_belongs_to_one_slot_as_one_part():
    for slot, part in product(product(range(-4, 5), repeat=2), hexes.PARTS):
        at = hexes.step(hexes.centre(slot), part)
        assert (hexes.slot_of(at), hexes.part_of(at)) == (slot, part)


def test_an_outer_space_touches_two_neighbouring_slots_and_a_centre_none():
    touched = {
        part: {hexes.slot_of(hexes.step(at, way)) for way in hexes.DIRECTIONS} - {(0, 0)}
        for part, at in hexes.PARTS.items()
    }
    assert (touched.pop("c"), touched["ne"]) == (set(), {(0, 1), (1, 0)})
    assert {len(slots) for slots in touched.values()} == {2}
    assert set().union(*touched.values()) == set(hexes.slots_around((0, 0)))


def test_distance_counts_steps():
    assert [hexes.distance((0, 0), at) for at in ((0, 0), (1, -1), (1, 1), (4, -5))] == [0, 1, 2, 5]
