"""Hit-testing and the arrow keys' paths."""

import pytest

from tracker.tui.map.grid import PITCHES, column, is_tile_centre, step_across, step_along


@pytest.mark.parametrize("pitch", PITCHES)
def test_a_click_hits_the_space_whose_face_or_edge_is_there(pitch):
    for x in range(-25, 25):
        for y in range(-9, 9):
            assert pitch.ring(pitch.space_at(x, y)).contains(x, y)
    face = pitch.face((2, -3))
    assert {pitch.space_at(x, y) for x in face.column_range for y in face.line_range} == {(2, -3)}


def test_tile_centres(scene):
    laid = {cell.at for cell in scene.cells if cell.terrain != "unexplored"}
    assert set(filter(is_tile_centre, laid)) == {(0, 0), (1, -3), (3, -2), (4, -5)}


def test_going_up_keeps_the_column_and_coming_down_retraces_it(scene):
    spaces = {cell.at for cell in scene.cells}
    path = [(0, 0)]
    for _ in range(6):
        path.append(step_along(spaces, path[-1], -1, lane=0))
    assert [(column(at), at[1]) for at in path[::2]] == [(0, 0), (0, -2), (0, -4), (0, -6)]
    assert [step_along(spaces, at, 1, lane=0) for at in path[1:]] == path[:-1]


def test_gaps_are_skipped_and_the_ends_stop():
    spaces = {(0, 0), (3, 0), (-2, 4)}
    assert step_across(spaces, (0, 0), 1) == (3, 0)
    assert step_across(spaces, (3, 0), 1) == (3, 0)
    assert step_along(spaces, (0, 0), 1, lane=0) == (-2, 4)
    assert step_along(spaces, (3, 0), 1, lane=6) == (-2, 4)
    assert step_along(spaces, (0, 0), -1, lane=0) == (0, 0)


def test_the_arrow_keys_reach_every_space(scene):
    spaces = {cell.at for cell in scene.cells}
    reached = {(0, 0)}
    for _ in spaces:
        for at in list(reached):
            for sign in (-1, 1):
                reached |= {step_across(spaces, at, sign), step_along(spaces, at, sign, column(at))}
    assert reached == spaces
