from rich.cells import cell_len

from tracker.guide.text import Do, Key, key_line, line
from tracker.tui.wrapping import wrap


def rows(paragraph, width):
    return ["".join(span.text for span in row).rstrip() for row in wrap(paragraph, width)]


def test_wrapped_rows_hang():
    assert rows(line("Units  one two three", hang=7), 14) == ["Units  one two", "       three"]


def test_a_key_stays_with_its_label():
    keys = key_line([Key(("a",), "first thing", Do("")), Key(("b",), "second thing", Do(""))])
    assert rows(keys, 24) == [" a  first thing", " b  second thing"]


def test_nothing_is_cut_off_however_wide_or_long():
    text = "x" * 50 + " 魔法騎士" * 9
    wrapped = rows(line(text), 20)
    assert max(map(cell_len, wrapped)) <= 20
    assert "".join(wrapped).replace(" ", "") == text.replace(" ", "")
