"""What can go wrong with a file, as messages for the user."""

import errno

from tracker.storage.controls import brief, printable


class StorageError(Exception):
    """A file cannot be used. The message names the file and the cause, and is safe to print."""

    def __init__(self, message: str) -> None:
        super().__init__(brief(message))


class SaveError(StorageError):
    """A write failed. The file on disk is as it was."""


class OtherGameError(StorageError):
    """The file is a save of another game, whose id is `game`."""

    def __init__(self, message: str, game: str = "") -> None:
        super().__init__(message)
        self.game = printable(game)


_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EISDIR: "it is a folder, not a file",
    errno.ENOTDIR: "part of its path is not a folder",
    errno.ENAMETOOLONG: "its name is too long",
}


def cause(error: OSError | ValueError) -> str:
    """Say why the system refused. A ValueError is how Python refuses a path that no file can have."""
    if not isinstance(error, OSError):
        return "that is not a possible file name"
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()


def save_error(path: object, error: OSError | ValueError) -> SaveError:
    """The message for a write to `path` that the system refused."""
    if isinstance(error, PermissionError):
        return SaveError(f"Cannot save {path}: the file or its folder is read-only, or another program holds it.")
    if isinstance(error, FileNotFoundError):
        return SaveError(f"Cannot save {path}: its folder does not exist.")
    return SaveError(f"Cannot save {path}: {cause(error)}.")
