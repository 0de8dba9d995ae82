"""The game's components: their models, and loading and checking the TOML files that hold them."""

from tracker.catalog.catalog import Catalog, load
from tracker.catalog.checking import DataError, Definitions, read_definitions

__all__ = ["Catalog", "DataError", "Definitions", "load", "read_definitions"]
