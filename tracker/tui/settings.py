"""What the app remembers between runs."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from tracker.storage import StorageError, config_folder, read_toml, write_atomic


def _path() -> Path:
    return config_folder() / "settings.toml"


@dataclass(slots=True)
class Settings:
    """`zoom` is -1 while the map chooses its own, and `turned` shows the map from the other side of the table."""

    light: bool = False
    ascii: bool = False
    zoom: int = -1
    turned: bool = False
    guidance: bool = True

    @classmethod
    def load(cls) -> "Settings":
        """A missing, damaged or mistyped setting falls back to its default: none is worth an error."""
        try:
            stored = read_toml(_path())
        except StorageError:
            stored = {}
        return cls(
            **{key: stored[key] for key, default in asdict(cls()).items() if type(stored.get(key)) is type(default)}
        )

    def save(self) -> None:
        import tomli_w

        with suppress(StorageError):
            write_atomic(_path(), tomli_w.dumps(asdict(self)).encode())
