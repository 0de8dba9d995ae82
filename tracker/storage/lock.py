"""One writer for each save. The system holds the lock, so it ends with its process."""

import os
from contextlib import suppress
from pathlib import Path

from tracker.storage.files import beside


class InUseError(Exception):
    """Somebody else holds the lock."""


class Lock:
    """A held lock on a hidden file beside the save. Raises InUseError, or OSError if that file cannot be made."""

    def __init__(self, save: Path) -> None:
        import filelock  # slow to import, and only writers need it

        self._path = beside(save, "lock", hidden=True)
        self._lock = filelock.FileLock(self._path, timeout=0, thread_local=False)
        while True:
            # The last holder removes the file as it leaves, and a lock on a removed file keeps nobody out.
            with self._path.open("ab") as witness:
                try:
                    self._lock.acquire()
                except filelock.Timeout:
                    raise InUseError from None
                except NotImplementedError:  # a disk without locks: the check for outside changes still guards it
                    return
                with suppress(FileNotFoundError):
                    if os.path.samestat(os.fstat(witness.fileno()), self._path.stat()):
                        return
            self._lock.release()

    def release(self) -> None:
        """Let go, and remove the lock's file."""
        if os.name == "nt":  # there an open file cannot be removed, which also protects the next holder
            self._lock.release()
        with suppress(OSError):
            self._path.unlink()
        self._lock.release()
