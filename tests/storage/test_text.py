"""Encodings, pipes and control characters."""

import io
import os

import pytest

from tracker.storage import StorageError, decode, lines, printable

ENCODINGS = [(name, bom) for name in ("utf-8", "utf-16-le", "utf-16-be") for bom in ("", "\ufeff")]


class Dribble(io.RawIOBase):
    """A pipe that delivers the four bytes that tell its encoding, and then one at a time."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[: 1 if self.data.tell() else 4])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("encoding", "bom"), ENCODINGS)
def test_every_encoding_and_line_ending_gives_the_same_text(encoding, bom, ending):
    expected = ["go e", "", "note Zoë 🐉 \u010a\u0d0a", "end"]
    data = (bom + ending.join(expected)).encode(encoding)
    assert decode(data, "x") == "\n".join(expected)
    assert list(lines(io.BytesIO(data))) == expected
    assert list(lines(Dribble(data + ending.encode(encoding)))) == expected


def test_another_encoding_is_refused_in_a_file_and_replaced_in_a_pipe():
    data = "a\r\nZoë\n".encode("cp1252")
    with pytest.raises(StorageError, match=r"own.toml is not UTF-8 .*line 2"):
        decode(data, "own.toml")
    assert list(lines(io.BytesIO(data))) == ["a", "Zo\ufffd"]
    assert list(lines(io.BytesIO(b""))) == []


def test_a_file_may_hold_the_replacement_character_but_not_end_in_half_of_one():
    assert decode("a\ufffd".encode(), "x") == "a\ufffd"
    with pytest.raises(StorageError, match="not UTF-8"):
        decode("aé".encode()[:-1], "x")


def test_joined_files_may_each_begin_with_a_bom():
    assert list(lines(io.BytesIO("a\n".encode("utf-8-sig") * 2))) == ["a", "a"]


@pytest.mark.parametrize(
    ("sent", "line"), [(b"\n", ""), (b"e\n", "e"), (b"e\rf", "e"), ("e\r\n".encode("utf-16"), "e")]
)
def test_a_line_is_yielded_while_the_pipe_is_still_open(sent, line):
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb") as incoming, os.fdopen(writer, "wb", buffering=0) as outgoing:
        outgoing.write(sent)
        assert next(lines(incoming)) == line


def test_controls_never_survive():
    assert printable("a\x1b[2J\x9b\x7f\u202e\u2066\ud800\n") == "a\ufffd[2J" + "\ufffd" * 6
    assert printable("Zoë [/] <b> 🐉 שלום") == "Zoë [/] <b> 🐉 שלום"
    assert str(StorageError("a\x1bb")) == "a\ufffdb"
