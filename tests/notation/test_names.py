import pytest

from tracker.notation.lines import NotationError
from tracker.notation.names import find, find_among, find_copy, handles, normal
from tracker.wording import joined

NAMES = {
    "golems": "Golems",
    "ice-golems": "Ice Golems",
    "fire-golems": "Fire Golems",
    "banner-of-glory": "Banner of Glory",
    "i-dont-give-a-damn": "I Don't Give a Damn!",
}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("golems", "golems"),
        ("ICE  golems", "ice-golems"),
        ("fire-g", "fire-golems"),
        ("glory", "banner-of-glory"),
        ("i don’t", "i-dont-give-a-damn"),
    ],
)
def test_an_exact_name_wins_and_else_the_start_of_a_word_will_do(text, key):
    assert find(text, NAMES, "a thing") == key


def test_other_spellings_are_accepted():
    assert [normal(text) for text in ("Grey", "purple", "cold fire", "Cold-Fire")] == [
        "gray",
        "violet",
        *["coldfire"] * 2,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [("gol", "could be golems, ice-golems or fire-golems"), ("golms", "Did you mean golems"), ("lory", "is not")],
)
def test_an_ambiguous_or_unknown_name_is_refused_with_candidates(text, message):
    with pytest.raises(NotationError, match=message):
        find(text, NAMES, "a thing")


def test_part_of_a_likely_name_beats_part_of_another_but_not_its_whole():
    likely = {"ice-golems": "Ice Golems"}
    assert [find_among(text, likely, NAMES, "a thing") for text in ("gol", "golems")] == ["ice-golems", "golems"]


def test_the_second_of_two_equal_things_has_a_number():
    names = dict.fromkeys(handles(["prowlers", "prowlers"]), "Prowlers")
    assert [find_copy(text, names, "here") for text in ("prow", "prow.1", "prow.2")] == [
        *["prowlers"] * 2,
        "prowlers.2",
    ]
    with pytest.raises(NotationError):
        find_copy("prowlers.3", names, "here")


def test_items_are_joined_as_in_a_sentence():
    assert [joined(items) for items in ("", "a", "ab", "abc")] == ["nothing", "a", "a and b", "a, b and c"]
