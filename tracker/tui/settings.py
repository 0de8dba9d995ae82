"""What the app remembers between runs, and what the player sets by hand."""

from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path

from tracker.storage import StorageError, config_folder, printable, read_text, read_toml, write_atomic

_KINDS = {bool: "true or false", int: "a whole number", str: "a word in quotes", dict: "a table"}


def path() -> Path:
    return config_folder() / "settings.toml"


@dataclass(slots=True)
class Settings:
    """`zoom` is -1 while the map chooses its own, and `turned` shows the map from the other side of the table.

    With `naming`, what is revealed at the table is asked for at once. `keys` are the player's own, by binding id.
    """

    light: bool = False
    ascii: bool = False
    zoom: int = -1
    turned: bool = False
    guidance: bool = True
    naming: bool = True
    layout: str = "qwerty"
    keys: dict[str, object] = field(default_factory=dict)

    @classmethod
    def load(cls, file: Path | None = None) -> tuple["Settings", list[str]]:
        """The settings, and what is wrong with their file. A setting that is at fault keeps its default."""
        settings, problems = cls(), []
        try:
            stored = read_toml(file or path()) if file or path().exists() else {}
        except (StorageError, OSError) as error:
            return settings, [str(error)]
        for written, value in stored.items():
            name = written.lower()
            if name not in (one.name for one in fields(cls)):
                problems.append(f'"{printable(written[:40])}" is not a setting. Own keys go under [keys].')
            elif type(value) is not (kind := type(getattr(settings, name))):
                problems.append(f"The setting {name} must be {_KINDS[kind]}.")
            else:
                setattr(settings, name, value)
        return settings, problems

    def change(self, **changes: bool | int | str) -> None:
        """The rest of the file stays as it was written. A file that cannot be read is left alone."""
        import tomlkit

        for name, value in changes.items():
            setattr(self, name, value)
        with suppress(StorageError, OSError, tomlkit.exceptions.TOMLKitError):
            document = tomlkit.parse(read_text(path()) if path().exists() else "")
            spelt = {written.lower(): written for written in document}
            document.update({spelt.get(name, name): value for name, value in changes.items()})
            write_atomic(path(), tomlkit.dumps(document).encode())
