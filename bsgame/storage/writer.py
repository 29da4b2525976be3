"""The one way to the disk. What it will not take is kept in memory and tried again."""

import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bsgame.storage import disk
from bsgame.storage.decoding import cause
from bsgame.text import notices as words

# Windows refuses a file while a virus scanner has it open. That is no news until it lasts.
BUSY_SECONDS = 1.5
_SOON, _LATER = 0.05, 1.0
_FLUSH_SECONDS = 3.0


class Change(NamedTuple):
    # What the file is taken to hold while it is unsaved. None removes it.
    data: bytes | None
    # What to write, asked at each try, where that depends on the file. None leaves it alone.
    contents: Callable[[], bytes | None] | None = None
    # Whether the player would mind losing it.
    precious: bool = True


class Writer:
    def __init__(self, path: Path, tell: Callable[[str], object]) -> None:
        self._path, self._tell = path, tell
        self.unsaved: dict[str, Change] = {}
        self._faults: dict[str, OSError] = {}
        # The latest change of each file until it is flushed, and those whose flush failed.
        self._latest: dict[str, Change] = {}
        self._unflushed: deque[tuple[Change, OSError]] = deque()
        self._failing_since = self._next_try = 0.0
        self._told = False

    def change(self, name: str, change: Change) -> bool:
        """False if it is so far only in memory."""
        self.unsaved[name] = self._latest[name] = change
        self._try(name)
        self._report()
        return name not in self.unsaved

    def move(self, name: str, new_name: str) -> None:
        """One indivisible step, for a file that is on the disk. Raises `OSError`."""
        disk.move(self._path / name, self._path / new_name)
        if name in self._latest:
            self._latest[new_name] = self._latest.pop(name)

    def retry(self) -> None:
        """Cheap enough for every frame."""
        self._note_failed_flushes()
        if self._faults and time.monotonic() >= self._next_try:
            self._try_all()
        if self._latest and not self._faults and self._all_flushed():
            self._latest.clear()
        self._report()

    def flush(self) -> str | None:
        """Wait until all is on the disk. Otherwise, why something that matters is not."""
        while True:
            self._note_failed_flushes()
            self._try_all()
            disk.wait_until_flushed(_FLUSH_SECONDS)
            self._note_failed_flushes()
            if not self._only_busy():
                break
            time.sleep(_SOON)
        self._report()
        lost = (error for name, error in self._faults.items() if self.unsaved[name].precious)
        return next(map(cause, lost), None)

    def _try_all(self) -> None:
        for name in list(self._faults):
            self._try(name)

    def _try(self, name: str) -> None:
        change, path = self.unsaved[name], self._path / name
        try:
            if change.data is None:
                disk.remove(path)
            elif (data := change.contents() if change.contents else change.data) is None:
                self._faults.pop(name, None)
                return
            else:
                disk.replace(path, data, lambda e: self._unflushed.append((change, e)))
        except OSError as error:
            self._fail(name, error)
        else:
            del self.unsaved[name]
            self._faults.pop(name, None)

    def _note_failed_flushes(self) -> None:
        while self._unflushed:
            change, error = self._unflushed.popleft()
            for name in [name for name, latest in self._latest.items() if latest is change]:
                self.unsaved[name] = change
                self._fail(name, error)

    def _fail(self, name: str, error: OSError) -> None:
        if not self._faults and not self._told:
            self._failing_since = time.monotonic()
        self._faults[name] = error
        self._next_try = time.monotonic() + (_SOON if self._only_busy() else _LATER)

    def _only_busy(self) -> bool:
        busy = {isinstance(error, PermissionError) for error in self._faults.values()} == {True}
        return busy and time.monotonic() < self._failing_since + BUSY_SECONDS

    def _all_flushed(self) -> bool:
        return disk.wait_until_flushed(0) and not self._unflushed

    def _report(self) -> None:
        """Once when saving stops, and once when everything has been saved after all."""
        if self._faults and not self._told and not self._only_busy():
            self._told = True
            self._tell(words.CANNOT_SAVE(fault=cause(next(iter(self._faults.values())))))
        elif self._told and not self._faults and self._all_flushed():
            self._told = False
            self._tell(words.SAVING_AGAIN())
