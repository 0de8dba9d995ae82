import pytest

from tracker.notation.lines import Action, NotationError, change, listed, number, parse, split_at


@pytest.mark.parametrize(
    ("line", "actions"),
    [
        ("  MOVE   ne\te ", [Action("move", "ne e")]),
        ("move ne;; end;", [Action("move", "ne"), Action("end")]),
        ("end # then; fame +1", [Action("end")]),
        ("# only a comment", []),
        ("", []),
        ("Arythea : fame +1; rep -1", [Action("fame", "+1", "Arythea"), Action("rep", "-1", "Arythea")]),
        ("move ne; end !", [Action("move", "ne", forced=True), Action("end", forced=True)]),
        ("move ne! ; end", [Action("move", "ne", forced=True), Action("end")]),
        ("end ! # a card allows it", [Action("end", forced=True)]),
        ("note Bob: [/] <b>; #1 Wins!", [Action("note", "Bob: [/] <b>; #1 Wins!")]),
        ("Introduction One; #2!", [Action("introduction", "One; #2!")]),
        ("end; conclusion Bob: No!", [Action("end"), Action("conclusion", "Bob: No!")]),
        ("end; tovak: NOTE So Close", [Action("end"), Action("note", "So Close", "tovak")]),
    ],
)
def test_a_line_splits_into_its_actions(line, actions):
    assert parse(line) == actions


@pytest.mark.parametrize("line", ["note \x1b[2J", "end\nend", "tovak:", "x" * 4001])
def test_a_line_that_cannot_be_read_is_refused(line):
    with pytest.raises(NotationError):
        parse(line)


def test_a_keyword_is_a_whole_word():
    assert split_at("banner of glory to utem", "to") == ("banner of glory", "utem")
    assert split_at("tomb", "to") == ("tomb", None)


def test_lists_are_joined_by_commas_and_none_is_empty():
    assert (listed("a b,c , "), listed("none")) == (["a b", "c"], [])
    with pytest.raises(NotationError):
        listed(" , ")


def test_a_change_may_have_any_minus_or_a_space():
    assert [change(text) for text in ("+2", "2", "-1", "−1", "+ 3")] == [2, 2, -1, -1, 3]


@pytest.mark.parametrize("text", ["", "two", "-1", "1000", "1.5", "²", "9" * 5000])
def test_a_number_out_of_bounds_or_no_number_is_refused(text):
    with pytest.raises(NotationError, match="from 0 to 999"):
        number(text)
