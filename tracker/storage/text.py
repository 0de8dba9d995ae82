"""Bytes to text, however an editor or a shell encoded them."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import BinaryIO, cast

from tracker.storage import limits
from tracker.storage.errors import StorageError

BOM = "\ufeff"
UNDECODABLE = "\udcff"
"""What stands for bytes that are no character. Unlike U+FFFD, a lone surrogate is in no sound file."""

codecs.register_error("mktracker.mark", lambda error: (UNDECODABLE, cast(UnicodeDecodeError, error).end))


def reader(stream: io.BufferedReader, errors: str = "mktracker.mark") -> io.TextIOWrapper:
    """The stream as text, with every line ended by LF."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors, newline=None)


def marked_text(data: bytes) -> str:
    """The text of `data`, with UNDECODABLE in place of bytes that are no character."""
    return reader(io.BufferedReader(io.BytesIO(data))).read().lstrip(BOM)


def checked(text: str, name: str) -> str:
    """The same text. Raises StorageError, naming `name` and the line, if it holds UNDECODABLE."""
    if UNDECODABLE in text:
        line = text.count("\n", 0, text.index(UNDECODABLE)) + 1
        raise StorageError(
            f"{name} is not UTF-8 or UTF-16 text (line {line}). If an editor saved it, save it again as UTF-8."
        )
    return text


def decode(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a BOM, and end every line with LF. `name` is for the message."""
    return checked(marked_text(data), name)


def lines(stream: BinaryIO) -> Iterator[str]:
    """Yield each line of a pipe as it arrives, without its ending, and close the pipe.

    Bad bytes are replaced. A line that is far over the limit is cut short, and is still over it.
    """
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    if not buffered.peek():  # a terminal reports the end of input only once
        return
    with reader(buffered, "replace") as text:
        while line := text.readline(2 * limits.LINE):
            yield line.removesuffix("\n").lstrip(BOM)  # files joined by `cat` each bring a BOM
            while line and not line.endswith("\n") and len(line) == 2 * limits.LINE:
                line = text.readline(2 * limits.LINE)
