"""A user's own cards, units and enemies: the TOML files in their `cards` folder, and any named at set-up."""

from collections.abc import Iterable
from pathlib import Path

from tracker.catalog import Catalog, DataError, Definitions, load, read_definitions
from tracker.catalog.checking import OWN_SECTIONS
from tracker.storage import config_folder


def folder() -> Path:
    return config_folder() / "cards"


def catalog_with(paths: Iterable[Path] = ()) -> Catalog:
    """The components for a new game. A later file replaces what an earlier one defines."""
    own: Definitions = {}
    for path in (*sorted(folder().glob("*.toml")), *paths):
        for section, tables in read_definitions(path).items():
            if section not in OWN_SECTIONS:
                raise DataError(f"{path}: {section} cannot be replaced, only {', '.join(OWN_SECTIONS)}.")
            own[section] = own.get(section, {}) | tables
    return Catalog(own) if own else load()
