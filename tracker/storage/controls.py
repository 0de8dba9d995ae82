"""Characters that a terminal would obey instead of showing."""

import re

# DEL, C1, line separators and the marks that change the direction of writing, as the inside of a character class.
BEYOND_C0 = r"\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
SURROGATES = r"\ud800-\udfff"
REPLACEMENT = "\ufffd"

_UNPRINTABLE = re.compile(rf"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069{SURROGATES}]")
"""The three direction marks are not here: they belong to Hebrew and Arabic text, and reach no further than a letter."""
_EMBEDDING = re.compile(r"[\u202a-\u202c\u2066-\u2069]")
_LONG_WORD = re.compile(r"(?<!\S)(\S{200})\S{4,}(\S{60})")
_LONGEST_MESSAGE = 1500


def printable(text: str) -> str:
    """Replace every control character (newline and tab too) and lone surrogate with a visible, harmless one."""
    return _UNPRINTABLE.sub(REPLACEMENT, text)


def as_pasted(text: str) -> str:
    """Without the unseen marks that chat programs put round a piece of right-to-left text."""
    return _EMBEDDING.sub("", text)


def brief(message: str) -> str:
    """A message that quotes the user, printable and cut short where the quotation is long."""
    half = _LONGEST_MESSAGE // 2
    message = message if len(message) <= _LONGEST_MESSAGE else f"{message[:half]}...{message[-half:]}"
    return printable(_LONG_WORD.sub(r"\1...\2", message))
