"""Reading a file within limits, and writing one so that it is never seen half written."""

import os
import stat
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import Any

from tracker.storage import limits
from tracker.storage.errors import SaveError, StorageError, cause, save_error
from tracker.storage.syntax import parse
from tracker.storage.text import decode


@contextmanager
def opened(path: Path, limit: int = limits.SAVE) -> Iterator[BufferedReader]:
    """Open a file for reading, refusing by cause one that is missing, unreadable or too large."""
    try:
        if path.is_dir():
            raise StorageError(f"{path} is a folder, not a file.")
        with path.open("rb") as file:
            _check_size(path, os.fstat(file.fileno()).st_size, limit)
            yield file
    except FileNotFoundError:
        raise StorageError(f"{path} does not exist.") from None
    except (OSError, ValueError) as error:
        raise StorageError(f"Cannot read {path}: {cause(error)}.") from None


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise StorageError(f"{path} is too large: the limit is {limit // limits.MB} MB.")


def read_bytes(path: Path, limit: int = limits.SAVE) -> tuple[bytes, os.stat_result]:
    """A file's bytes, and its status from just before they were read."""
    with opened(path, limit) as file:
        status = os.fstat(file.fileno())
        data = file.read(status.st_size + 1)
        if len(data) > status.st_size:  # a pipe, which has no size
            data += file.read(limit)
    _check_size(path, len(data), limit)
    return data, status


def read_text(path: Path) -> str:
    """Read a text file in any encoding that `decode` knows."""
    return decode(read_bytes(path)[0], str(path))


def read_toml(path: Path) -> dict[str, Any]:
    """Read a TOML file in any encoding that `decode` knows."""
    return parse(decode(read_bytes(path, limits.DATA_FILE)[0], str(path)), str(path))


def real(path: Path) -> Path:
    """The file behind any symbolic links, which is the one to lock and replace."""
    return Path(os.path.realpath(path))


def beside(path: Path, ending: str, *, hidden: bool = False) -> Path:
    """A companion of `path` in the same folder, with a name that stays within the system's limit."""
    name = path.name
    if len(encoded := os.fsencode(name)) > 220:
        name = f"{name[:50]}-{zlib.crc32(encoded):08x}"
    return path.parent / f"{'.' if hidden else ''}{name}.{ending}"


def write_atomic(path: Path, data: bytes) -> None:
    """Write a whole file or leave it as it was, making its folder if need be."""
    try:
        if path.is_dir():
            raise SaveError(f"Cannot save {path}: it is a folder, not a file.")
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
            return
        target = real(path)
        make_folder(target)
        replace(target, data, beside(target, f"{os.urandom(4).hex()}.tmp", hidden=True))
    except (OSError, ValueError) as error:
        raise save_error(path, error) from None


def make_folder(path: Path) -> None:
    """Make the folder that `path` is to lie in."""
    with suppress(FileExistsError):  # a file is in the way, which the write itself reports better
        path.parent.mkdir(parents=True, exist_ok=True)


def replace(path: Path, data: bytes, scratch: Path, check: Callable[[], None] = lambda: None) -> os.stat_result:
    """Put `data` at `path` by way of `scratch`, keeping its permissions. `check` may object at the last moment."""
    mode = None
    with suppress(FileNotFoundError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if not os.access(path, os.W_OK):
            raise PermissionError
    with _staged(scratch, data, mode) as status:
        check()
        _move(scratch, path)
    return status


def create(path: Path, data: bytes, scratch: Path, mode: int | None = None) -> os.stat_result:
    """Put `data` at `path` by way of `scratch`, or raise FileExistsError."""
    with _staged(scratch, data, mode) as status:
        try:
            os.link(scratch, path)
        except OSError:  # the name is taken, or this disk has no hard links
            if os.path.lexists(path):
                raise FileExistsError from None
            _move(scratch, path)
    return status


@contextmanager
def _staged(scratch: Path, data: bytes, mode: int | None) -> Iterator[os.stat_result]:
    """Hold `data` safely on disk at `scratch` while the caller gives it its real name."""
    _remove(scratch)  # left by a process that was killed
    try:
        with scratch.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # not every disk has permissions
                    scratch.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # File times move in ticks. A finer one differs from that of an outside edit made in the same tick.
        with suppress(OSError):
            os.utime(scratch, ns=(time.time_ns(),) * 2)
        yield scratch.stat()
    finally:
        with suppress(OSError):
            _remove(scratch)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(scratch.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _remove(scratch: Path) -> None:
    try:
        scratch.unlink(missing_ok=True)
    except PermissionError:  # Windows does not delete a read-only file
        scratch.chmod(stat.S_IRUSR | stat.S_IWUSR)
        scratch.unlink()


def _move(scratch: Path, path: Path) -> None:
    # On Windows a virus scanner or a sync service may hold either file for a moment.
    for pause in (0.01, 0.03, 0.1, 0.3):
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(pause)
    scratch.replace(path)
