"""The data folder, as it would be if the disk took everything."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from bsgame.core import InputError
from bsgame.storage import disk
from bsgame.storage.decoding import (
    MAX_JSON_BYTES,
    NewerFormatError,
    NotUnderstoodError,
    cause,
    read_bytes,
    too_large,
)
from bsgame.storage.writer import Change, Writer
from bsgame.text import notices as words

DAMAGED = "damaged"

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
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._writer = Writer(path, self._notices.append)
        self.retry, self.flush = self._writer.retry, self._writer.flush
        self.move = self._writer.move

    def notify(self, notice: str) -> None:
        """Once, however often the same file is read."""
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def names(self, inside: str) -> list[str]:
        """The bare names of the files in a subfolder, in no order."""
        try:
            names = os.listdir(self.path / inside)  # noqa: PTH208 (ten times quicker)
        except (FileNotFoundError, NotADirectoryError):
            names = []
        except OSError as error:
            self.notify(words.FOLDER_UNREADABLE(folder=inside or self.path, fault=cause(error)))
            names = []
        for name, change in self._writer.unsaved.items():
            parent, _, bare = name.rpartition("/")
            if parent == inside:
                names = [other for other in names if other != bare]
                names += [bare] * (change.data is not None)
        return names

    def is_unsaved(self, name: str) -> bool:
        return name in self._writer.unsaved

    def read(self, name: str) -> bytes:
        """Raises `OSError`, or `InputError` for something that is not a file."""
        if (change := self._writer.unsaved.get(name)) is None:
            return read_bytes(self.path / name, MAX_JSON_BYTES)
        if change.data is None:
            raise FileNotFoundError(errno.ENOENT, name)
        return change.data

    def parse(self, name: str, parse: Callable[[bytes], _Value]) -> _Value:
        """A file that a power cut spoilt is first put right. Raises `OSError` or `InputError`."""
        data = self.read(name)
        try:
            value = parse(data)
        except NotUnderstoodError:
            raise
        except InputError:
            if not self._restore(name, parse):
                raise
        else:
            if data or not self._restore(name, parse):
                return value
        return parse(self.read(name))

    def load(self, name: str, parse: Callable[[bytes], _Value]) -> _Value | None:
        """None if the file is absent or unusable. A damaged one is moved aside."""
        try:
            return self.parse(name, parse)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.notify(words.FILE_UNREADABLE(file=name, fault=cause(error)))
        except InputError as error:
            self.give_up_on(name, error)
        return None

    def give_up_on(self, name: str, error: InputError) -> bool:
        """Move a damaged file aside, and leave one that a later release may read. True if gone."""
        if isinstance(error, NewerFormatError):
            self.notify(words.FILE_NEWER(file=name))
        elif isinstance(error, NotUnderstoodError):
            self.notify(words.FILE_NOT_UNDERSTOOD(file=name, fault=error))
        else:
            try:
                kept = self._set_aside(name)
            except FileNotFoundError:
                return True  # Another copy of the game has just done the same.
            except OSError:
                self.notify(words.DAMAGED_LEFT(file=name, fault=error))
            else:
                self.notify(words.DAMAGED_KEPT(file=name, fault=error, kept=kept))
                return True
        return False

    def write(
        self,
        name: str,
        text: str,
        merge: Callable[[bytes], str] | None = None,
        *,
        precious: bool = True,
    ) -> bool:
        """Replace a file whole or not at all. False if it is so far only in memory.

        If the file is there when its turn comes, `merge` makes what is written from what it then
        holds. So one that cannot be understood is never written over.
        """
        data = text.encode(errors="replace")
        if len(data) > MAX_JSON_BYTES:
            self.notify(words.NOT_WRITTEN(file=name, fault=too_large(MAX_JSON_BYTES)))
            return False
        contents = partial(self._merged, name, data, merge) if merge else None
        return self._writer.change(name, Change(data, contents, precious))

    def remove(self, name: str) -> None:
        self._writer.change(name, Change(None, precious=False))

    def _merged(self, name: str, data: bytes, merge: Callable[[bytes], str]) -> bytes | None:
        try:
            return merge(read_bytes(self.path / name, MAX_JSON_BYTES)).encode(errors="replace")
        except (FileNotFoundError, NotADirectoryError):
            return data
        except InputError as error:
            if self.give_up_on(name, error):
                return data
            if isinstance(error, NotUnderstoodError):
                return None
            raise FileExistsError(errno.EEXIST, name) from None

    def _set_aside(self, name: str) -> str:
        source = self.path / name
        (self.path / DAMAGED).mkdir(exist_ok=True)
        places = (self.path / DAMAGED / f"{number}-{source.name}" for number in count(1))
        return f"{DAMAGED}/{source.rename(next(p for p in places if not p.exists())).name}"

    def _restore(self, name: str, parse: Callable[[bytes], object]) -> bool:
        with suppress(OSError, InputError):
            spare = read_bytes(disk.spare_of(self.path / name), MAX_JSON_BYTES)
            parse(spare)
            self.notify(words.RESTORED(file=name, kept=self._set_aside(name)))
            self._writer.change(name, Change(spare))
            return True
        return False
