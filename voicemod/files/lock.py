"""Keeps two processes from writing one thing. The system lifts a lock when its process dies."""

import os
from pathlib import Path

from filelock import FileLock, Timeout


class WriteLock:
    """It is on a hidden file beside `path`, because Windows keeps readers out of a locked file too."""

    def __init__(self, path: Path) -> None:
        path = path.resolve()
        beside = path.with_name(f".{path.name}.lock")
        # The library's soft lock is a mere file, which would outlive a crash.
        self._lock = FileLock(beside, thread_local=False, fallback_to_soft=False)

    def take(self, patience: float = 0.25) -> bool:
        """`False` if someone else holds it. The usual patience outlasts another process's `is_held`."""
        try:
            self._lock.acquire(timeout=patience)
        except Timeout:
            return False
        except OSError:
            pass  # A network folder may have no locks. Better to write unlocked than not at all.
        return True

    def release(self) -> None:
        self._lock.release()

    def is_held(self) -> bool:
        """By someone else."""
        if not os.path.exists(self._lock.lock_file):  # noqa: PTH110 (Path's own can raise)
            return False
        if not self.take(0):
            return True
        self.release()
        return False
