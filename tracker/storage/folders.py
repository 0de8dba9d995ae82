"""Where things are kept, and what a new file may be called."""

import itertools
import os
import re
import unicodedata
from pathlib import Path

_APP = "mktracker"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def saves_folder() -> Path:
    """Where games go unless a path is given. The folder is made by the first save."""
    if home := os.environ.get("MKTRACKER_HOME"):
        return Path(home) / "saves"
    if Path("saves").is_dir():
        return Path("saves")
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False) / "saves"


def config_folder() -> Path:
    """Where the user's settings go. It may not exist yet."""
    if home := os.environ.get("MKTRACKER_HOME"):
        return Path(home)
    import platformdirs

    return platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    """The components that come with the program: a checkout's live `data/`, else the installed copy."""
    package = Path(__file__).resolve().parent.parent
    live, installed = package.parent / "data", package / "_data"
    in_checkout = (package.parent / "pyproject.toml").is_file() and live.is_dir()
    return installed if installed.is_dir() and not in_checkout else live


def free_path(folder: Path, stem: str) -> Path:
    """An unused `.toml` path in `folder`, named after any text and legal on every system."""
    text = unicodedata.normalize("NFKC", stem).lower().removesuffix(".toml")
    words = "".join(char if unicodedata.category(char)[0] in "LMN" or char == "_" else " " for char in text).split()
    name = "-".join(words).encode()[:100].decode(errors="ignore").rstrip("-") or "game"
    if _WINDOWS_DEVICE.fullmatch(name):
        name += "-game"
    names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
    return next(path for each in names if not os.path.lexists(path := folder / f"{each}.toml"))
