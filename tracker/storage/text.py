"""Bytes to text, however an editor or a shell encoded them."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

from tracker.storage.errors import StorageError

BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")


def encoding_of(start: bytes) -> str:
    """Tell the encoding from the first two bytes. Only UTF-16 has a zero byte beside a first ASCII character."""
    pair = start[:2]
    if pair == codecs.BOM_UTF16_LE or (len(pair) == 2 and pair[0] and not pair[1]):
        return "utf-16-le"
    if pair == codecs.BOM_UTF16_BE or (len(pair) == 2 and pair[1] and not pair[0]):
        return "utf-16-be"
    return "utf-8"


def decode(data: bytes, name: str) -> str:
    """Decode UTF-8 or UTF-16, with or without a BOM, and end every line with LF. `name` is for the message."""
    return _decode(data, name, whole=True)


def decode_start(data: bytes, name: str) -> str:
    """Like `decode`, for bytes that may stop in the middle of a character."""
    return _decode(data, name, whole=False)


def _decode(data: bytes, name: str, *, whole: bool) -> str:
    encoding = encoding_of(data)
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(data, whole)
    except UnicodeDecodeError as error:
        line = len(_LINE_END.findall(data[: error.start].decode(encoding, "replace"))) + 1
        raise StorageError(
            f"{name} is not UTF-8 or UTF-16 text (line {line}). If an editor saved it, save it again as UTF-8."
        ) from None
    text = text.lstrip(BOM)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def lines(stream: BinaryIO) -> Iterator[str]:
    """Yield each line of a pipe as soon as it has arrived, without its ending. Undecodable bytes are replaced."""
    parts: list[str] = []
    after_cr = False
    for text in _arriving_text(stream):
        if not text:
            continue
        first, *others = _LINE_END.split(text.removeprefix("\n") if after_cr else text)
        after_cr = text.endswith("\r")
        parts.append(first)
        for other in others:
            yield "".join(parts).lstrip(BOM)
            parts = [other]
    if last := "".join(parts).lstrip(BOM):
        yield last


def _arriving_text(stream: BinaryIO) -> Iterator[str]:
    # A buffered stream's `read` waits for the full count; `read1` returns what is there.
    read = getattr(stream, "read1", stream.read)
    chunk = read(65536)
    if len(chunk) == 1 and chunk not in b"\r\n":
        chunk += read(65536)
    decoder = codecs.getincrementaldecoder(encoding_of(chunk))("replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(65536)
    yield decoder.decode(b"", True)
