"""One writer for each save. The system holds the lock, so it ends with its process."""

import errno
from contextlib import suppress
from pathlib import Path

from tracker.storage.files import beside

_NO_LOCKS = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)


class InUseError(Exception):
    """Somebody else holds the lock."""


class Lock:
    """A held lock on a hidden file beside the save. Raises InUseError, or OSError if that file cannot be made.

    On a disk without locks it holds nothing. A marker file would outlive a crash there, and block the game.
    """

    def __init__(self, save: Path) -> None:
        import filelock  # slow to import, and only writers need it

        self._lock = filelock.FileLock(
            beside(save, "lock", hidden=True), timeout=0, thread_local=False, fallback_to_soft=False
        )
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise InUseError from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise

    def release(self) -> None:
        """Remove the lock's file and let go. In the other order, the file removed could be the next holder's."""
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()
        self._lock.release()
