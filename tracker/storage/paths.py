"""A path as people type, paste or drag it into a terminal."""

import os
import re
from pathlib import Path

_QUOTED = re.compile(r"""(?:&\s+)?(["'])(.*)\1""", re.DOTALL)
"""PowerShell puts an ampersand before a dragged path."""


def typed_path(text: str, folder: Path = Path()) -> Path:
    """The path that the text means, from `folder`. A file that has exactly this name is always meant."""
    if text and os.path.lexists(folder / text):
        return folder / text
    name = text.strip()
    if quoted := _QUOTED.fullmatch(name):
        name = quoted[2].replace("'\\''", "'")
    elif name.lower().startswith("file://"):
        from urllib.parse import urlsplit
        from urllib.request import url2pathname

        name = url2pathname(urlsplit(name.replace("[", "%5B").replace("]", "%5D")).path)
    elif os.name != "nt":
        name = re.sub(r"\\(\W)", r"\1", name)
    at_home = name == "~" or name.startswith(("~/", "~" + os.sep))
    return folder / (os.path.expanduser(name) if at_home else name)  # noqa: PTH111  Path's raises without a home
