"""Which unfinished games this copy is playing, so that no other copy touches them."""

from contextlib import suppress
from typing import TYPE_CHECKING

from bsgame.storage.folder import Folder
from bsgame.storage.game_files import UNFINISHED

if TYPE_CHECKING:
    from filelock import BaseFileLock


class GameLocks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._locks: dict[str, BaseFileLock] = {}

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._locks

    def take(self, game_id: str, seconds: float = 0.1) -> bool:
        """False if another copy holds the game. The wait outlasts one that is only looking."""
        if game_id not in self._locks:
            try:
                self._locks[game_id] = self._lock(game_id, seconds)
            except TimeoutError:
                return False
            except OSError:
                pass  # A folder that takes no lock is no reason not to play.
        return True

    def release(self, game_id: str) -> None:
        if (lock := self._locks.pop(game_id, None)) is None:
            return
        # Nobody else writes this game now, so any draft of it was left by a killed process.
        litter = [
            name
            for name in self._folder.names(UNFINISHED)
            if name.startswith(f"{game_id}.") and name.endswith((".tmp", ".lock"))
        ]
        for name in litter:
            with suppress(OSError):
                (self._folder.path / UNFINISHED / name).unlink()
        with suppress(OSError):
            lock.release()

    def held_elsewhere(self, game_id: str) -> bool:
        # A released game has no lock file, which spares the title screen importing filelock.
        if game_id in self or f"{game_id}.lock" not in self._folder.names(UNFINISHED):
            return False
        free = self.take(game_id, seconds=0)
        self.release(game_id)
        return not free

    def _lock(self, game_id: str, seconds: float) -> "BaseFileLock":
        """A lock that ends with its process. Raises `TimeoutError` if held, or `OSError`."""
        # Importing filelock takes longer than the rest of the game's storage together.
        from filelock import FileLock

        path = self._folder.path / UNFINISHED / f"{game_id}.lock"
        if not path.exists():
            # On Windows, filelock would take a read-only folder for a lock that is held.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        lock = FileLock(path, thread_local=False)
        lock.acquire(timeout=seconds, poll_interval=0.005)
        return lock
