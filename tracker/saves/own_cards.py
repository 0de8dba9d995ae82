"""A user's own cards, units and enemies: the TOML files in their `cards` folder, and any named at set-up."""

from collections.abc import Iterable
from pathlib import Path

from tracker.catalog import Catalog, DataError, Definitions, load, read_definitions
from tracker.catalog.checking import OWN_SECTIONS
from tracker.storage import config_folder, read_text
from tracker.storage.syntax import parse
from tracker.storage.writing import header_text

EXPORTED = "# mktracker new "
"""How a game that was exported as lines begins."""
_CARRIED = "#|"


def folder() -> Path:
    return config_folder() / "cards"


def in_folder() -> list[Path]:
    """The data files that every new game uses. Hidden ones are what editors and sync services leave behind."""
    found = folder().glob("[!.]*")
    return sorted(path for path in found if path.suffix.lower() == ".toml")


def catalog_with(paths: Iterable[Path] = ()) -> Catalog:
    """The components for a new game. A later file replaces what an earlier one defines.

    An exported game among the files brings exactly the definitions that it was played with, so the folder is left out.
    """
    named = {path: _carried_by(path) for path in paths}
    exact = any(carried is not None for carried in named.values())
    own: Definitions = {}
    for path in [*([] if exact else in_folder()), *named]:
        carried = named.get(path)
        for section, tables in (read_definitions(path) if carried is None else carried).items():
            if section not in OWN_SECTIONS:
                raise DataError(f"{path}: {section} cannot be replaced, only {', '.join(OWN_SECTIONS)}.")
            own[section] = own.get(section, {}) | tables
    return Catalog(own) if own else load()


def as_comments(own: Definitions) -> list[str]:
    """Definitions as comment lines, which an exported game carries and `catalog_with` reads back."""
    return [f"{_CARRIED} {line}".rstrip() for line in header_text(own).split("\n") if line]


def _carried_by(path: Path) -> Definitions | None:
    """The definitions in an exported game; None for any other file."""
    text = read_text(path) if path.suffix.lower() == ".txt" else ""
    if EXPORTED not in text:
        return None
    lines = (line.removeprefix(_CARRIED) if line.startswith(_CARRIED) else "" for line in text.split("\n"))
    return Catalog(parse("\n".join(lines), str(path)), str(path)).own
