"""Characters that a terminal would obey instead of showing."""

import re

# DEL, C1, line separators and the marks that change the direction of writing, as the inside of a character class.
BEYOND_C0 = r"\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
SURROGATES = r"\ud800-\udfff"
REPLACEMENT = "\ufffd"

_UNPRINTABLE = re.compile(rf"[\x00-\x1f{BEYOND_C0}{SURROGATES}]")


def printable(text: str) -> str:
    """Replace every control character (newline and tab too) and lone surrogate with a visible, harmless one."""
    return _UNPRINTABLE.sub(REPLACEMENT, text)
