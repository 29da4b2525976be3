"""The data folder. What the disk will not take is kept in memory, with a notice."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bsgame.core import InputError
from bsgame.storage.decoding import MAX_JSON_BYTES, NewerFormatError, cause, read_bytes
from bsgame.text import file_faults
from bsgame.text import notices as words

if TYPE_CHECKING:
    from filelock import BaseFileLock

DAMAGED = "damaged"
LOCK_SECONDS = 2.0

_Value = TypeVar("_Value")


def default_folder() -> Path:
    if home := os.environ.get("BSGAME_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (never raises)
    from platformdirs import user_data_path

    return user_data_path("bsgame", appauthor=False)


class Folder:
    """Files are named by their path inside the folder, such as "rules/ours.toml"."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # None marks a file that could not be removed.
        self._unsaved: dict[str, bytes | None] = {}
        # Files that were not understood and are still in place, so must not be replaced.
        self._untouchable: set[str] = set()
        self._notices: list[str] = []
        self._told: set[str] = set()

    def notify(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def cannot_save(self, error: OSError) -> None:
        why = file_faults.OTHER_COPY_BUSY() if isinstance(error, TimeoutError) else cause(error)
        self.notify(words.CANNOT_SAVE(fault=why))

    def names(self, inside: str) -> list[str]:
        """The bare names of the files in a subfolder, in no order."""
        try:
            names = os.listdir(self.path / inside)  # noqa: PTH208 (ten times quicker)
        except (FileNotFoundError, NotADirectoryError):
            names = []
        except OSError as error:
            self.notify(words.FOLDER_UNREADABLE(folder=inside, fault=cause(error)))
            names = []
        for name, data in self._unsaved.items():
            parent, _, bare = name.rpartition("/")
            if parent == inside:
                names = [other for other in names if other != bare] + [bare] * (data is not None)
        return names

    def read(self, name: str) -> bytes:
        """Raises `OSError`, or `InputError` for something that is not a file."""
        if name not in self._unsaved:
            return read_bytes(self.path / name, MAX_JSON_BYTES)
        if (data := self._unsaved[name]) is None:
            raise FileNotFoundError(name)
        return data

    def load(self, name: str, parse: Callable[[bytes], _Value]) -> _Value | None:
        """None if the file is absent or unusable. A damaged one is moved aside."""
        if name not in self._unsaved:
            self._untouchable.discard(name)
        try:
            return parse(self.read(name))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave(name, words.FILE_UNREADABLE(file=name, fault=cause(error)))
        except NewerFormatError:
            self._leave(name, words.FILE_NEWER(file=name))
        except InputError as error:
            self.set_aside(name, str(error))
        return None

    def left_unread(self, name: str) -> bool:
        """Whether `load` had to leave this file in place without understanding it."""
        return name in self._untouchable

    def set_aside(self, name: str, fault: str) -> None:
        source = self.path / name
        try:
            (self.path / DAMAGED).mkdir(exist_ok=True)
            spare = (self.path / DAMAGED / f"{number}-{source.name}" for number in count(1))
            kept = source.rename(next(path for path in spare if not path.exists()))
        except FileNotFoundError:
            pass  # Another copy of the game has just done the same.
        except OSError:
            self._leave(name, words.DAMAGED_LEFT(file=name, fault=fault))
        else:
            self.notify(words.DAMAGED_KEPT(file=name, fault=fault, kept=f"{DAMAGED}/{kept.name}"))

    def write(self, name: str, text: str, *, durable: bool = True) -> bool:
        """Replace a file whole or not at all. False if it is kept only in memory.

        Any write survives the process being killed. A durable one also survives a power cut, at
        the price of waiting for the disk.
        """
        data = text.encode(errors="replace")
        self._unsaved[name] = data
        if name in self._untouchable:
            return False
        try:
            _write_atomically(self.path / name, data, durable)
        except OSError as error:
            self.cannot_save(error)
            return False
        del self._unsaved[name]
        return True

    def keep_in_memory(self, name: str, text: str) -> None:
        self._unsaved[name] = text.encode(errors="replace")

    def move(self, name: str, new_name: str) -> None:
        """One indivisible step. Raises `OSError`."""
        (self.path / new_name).parent.mkdir(exist_ok=True)
        _replace(self.path / name, self.path / new_name)

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        try:
            (self.path / name).unlink()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._unsaved[name] = None
            self.cannot_save(error)

    def lock(self, name: str, seconds: float) -> "BaseFileLock":
        """A lock that ends with its process. Raises `TimeoutError` if held, or `OSError`."""
        # Importing filelock takes longer than the rest of the game's storage together.
        from filelock import FileLock

        path = self.path / name
        if not path.exists():
            # On Windows, filelock would take a read-only folder for a lock that is held.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        lock = FileLock(path, thread_local=False)
        lock.acquire(timeout=seconds, poll_interval=0.005)
        return lock

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Keep other copies of the game out of a change that takes several steps."""
        lock = self.lock("folder.lock", LOCK_SECONDS)
        try:
            yield
        finally:
            lock.release()

    def _leave(self, name: str, notice: str) -> None:
        self._untouchable.add(name)
        self.notify(notice)


def _write_atomically(path: Path, data: bytes, durable: bool) -> None:
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner, or another copy of the game, has either file open.
    for pause in (0.002, 0.01, 0.03):
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
