"""A journal of plain TOML tables: read, write, lock, recover. It knows neither game."""

from tracker.storage.controls import brief, printable
from tracker.storage.errors import OtherGameError, SaveError, StorageError
from tracker.storage.exports import write_export
from tracker.storage.files import read_text, read_toml, write_atomic
from tracker.storage.folders import config_folder, data_folder, free_path, saves_folder
from tracker.storage.journal import Journal
from tracker.storage.paths import typed_path
from tracker.storage.reading import Contents, Kind, looks_like_a_save, peek, read
from tracker.storage.text import decode, lines

__all__ = [
    "Contents",
    "Journal",
    "Kind",
    "OtherGameError",
    "SaveError",
    "StorageError",
    "brief",
    "config_folder",
    "data_folder",
    "decode",
    "free_path",
    "lines",
    "looks_like_a_save",
    "peek",
    "printable",
    "read",
    "read_text",
    "read_toml",
    "saves_folder",
    "typed_path",
    "write_atomic",
    "write_export",
]
