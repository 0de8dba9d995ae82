"""The games in a folder. The start screen lists them with this, so it reads only each file's head."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tracker import storage
from tracker.game.records import KIND
from tracker.reports.campaign import heads
from tracker.reports.campaign.heads import Record
from tracker.saves import elsewhere, results
from tracker.storage import OtherGameError, StorageError, printable
from tracker.storage.errors import cause
from tracker.storage.files import real

_COPY = re.compile(r"\.(backup|damaged)-[0-9]+$")


@dataclass(frozen=True, slots=True)
class Survey:
    """The games, newest first, and each file that could not be read, with the reason."""

    games: list[Record]
    unreadable: list[tuple[Path, str]]


def survey(folder: Path, others: Iterable[Path] = ()) -> Survey:
    """The games in a folder, and in some other files. A folder that does not exist holds none."""
    found = Survey([], [])
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.is_symlink(), path))
    except FileNotFoundError:
        paths = []
    except (OSError, ValueError) as error:
        found.unreadable.append((folder, printable(f"Cannot read {folder}: {cause(error)}.")))
        paths = []
    files: dict[Path, Path] = {}
    for path in filter(_may_be_a_game, (*paths, *others)):
        files.setdefault(real(path), path)
    for path in files.values():
        try:
            found.games.append(heads.read(path))
        except StorageError as error:
            if path.suffix.lower() == ".toml" and not (isinstance(error, OtherGameError) and error.game == "lake"):
                found.unreadable.append((path, str(error)))
    found.games.sort(key=lambda game: game.played, reverse=True)
    return found


def distinct(games: Iterable[Record]) -> list[Record]:
    """One copy of each game: a finished one, else the one that was played furthest."""
    chosen: dict[object, Record] = {}
    for game in sorted(games, key=lambda game: (game.over, game.entries, game.played, -len(game.path.name))):
        chosen[game.origin or game.path] = game
    return list(chosen.values())


def example() -> Path:
    """The example game: inside the package once that is installed, else among a checkout's saves."""
    installed = storage.data_folder().with_name("_saves")
    return (installed if installed.is_dir() else installed.with_name("saves")) / "example.toml"


def own_games() -> Survey:
    """The user's folder of saves and the games opened elsewhere, without the example."""
    found = survey(storage.saves_folder(), elsewhere.paths())
    return Survey([game for game in found.games if game.path.absolute() != example()], found.unreadable)


def _may_be_a_game(path: Path) -> bool:
    """A save may have any name, so a file that is not called `.toml` is judged by how it begins."""
    if path.name.startswith(".") or _COPY.search(path.name):
        return False
    with suppress(OSError):
        if not path.is_file():
            return False
        if path.suffix.lower() != ".toml":
            with path.open("rb") as file:
                start = file.read(4096).replace(b"\0", b"")
            return any(f'"{kind.game}"'.encode() in start for kind in (KIND, results.KIND))
    return True
