import pytest

from tracker.notation.lines import NotationError
from tracker.notation.points import Points, read_terms


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("siege 2 + ranged fire 3", [Points(2, reach="siege"), Points(3, "fire", "ranged")]),
        ("cold fire 4+move 2", [Points(4, "coldfire"), Points(2, reach="move")]),
        ("3 ice block", [Points(3, "ice")]),
        ("fire mages + peasants.2", ["fire mages", "peasants.2"]),
        ("catapults as siege fire 5", ["catapults as siege fire 5"]),
    ],
)
def test_points_are_terms_joined_by_plus(text, terms):
    assert read_terms(text) == terms


@pytest.mark.parametrize("text", ["", "2 +", "-2", "fire ice 3", "ranged siege 3", "1000"])
def test_points_that_mean_nothing_are_refused(text):
    with pytest.raises(NotationError):
        read_terms(text)
