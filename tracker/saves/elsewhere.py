"""The games that were opened or saved outside the folder of saves, so that the lists show them too."""

import os
from contextlib import suppress
from pathlib import Path

from tracker.storage import StorageError, config_folder, read_toml, saves_folder, write_atomic
from tracker.storage.files import real
from tracker.storage.writing import header_text

_MOST = 500


def _list() -> Path:
    return config_folder() / "elsewhere.toml"


def _listed() -> list[str]:
    with suppress(StorageError):
        games = read_toml(_list()).get("games")
        return [one for one in games if isinstance(one, str)] if isinstance(games, list) else []
    return []


def paths() -> list[Path]:
    """Those that are there now. One on a stick that is pulled out comes back with it."""
    return [Path(one) for one in _listed() if os.path.isfile(one)]  # noqa: PTH113  Path's raises without permission


def remember(path: Path) -> None:
    """The list is a convenience, so a failure to write it stops nothing."""
    with suppress(StorageError, OSError):
        name, known = str(real(path)), _listed()
        if name not in known and real(path).parent != real(saves_folder()):
            write_atomic(_list(), header_text({"games": [name, *known][:_MOST]}).encode())
