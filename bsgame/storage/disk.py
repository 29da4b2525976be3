"""The steps by which a file changes, none of which waits for the disk.

A file is replaced at once, so the change outlives a killed process. One thread then flushes it.
Until that is done a power cut could leave the file empty, so its last flushed contents stay
beside it as its spare: a hard link, which costs no copying.
"""

import atexit
import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread

SPARE = ".old"
_LONGEST_WAIT = 10.0
# The file has gone, or its file system does not flush.
_NOTHING_TO_FLUSH = (errno.ENOENT, errno.ENOTDIR, errno.EINVAL, errno.ENOTSUP, errno.ENOSYS)
_TO_FLUSH = os.O_RDWR if os.name == "nt" else os.O_RDONLY

_changing = Condition()
# Oldest first, each with whom to tell, from the flushing thread, if its flush fails.
_unflushed: dict[Path, Callable[[OSError], object]] = {}
_thread: Thread | None = None


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + SPARE)


def replace(path: Path, data: bytes, on_failure: Callable[[OSError], object]) -> None:
    """Whole or not at all. Raises `OSError`."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        with _changing:
            spared = path not in _unflushed and _link(path, spare_of(path))
            try:
                draft.replace(path)
            except OSError:
                if spared:
                    _discard(spare_of(path))
                raise
            _flush_soon(path, on_failure)
    except OSError:
        _discard(draft)
        raise


def move(path: Path, target: Path) -> None:
    """One indivisible step. Raises `OSError`."""
    target.parent.mkdir(exist_ok=True)
    with _changing:
        path.replace(target)
        with suppress(OSError):
            spare_of(path).replace(spare_of(target))
        _flush_soon(target, _unflushed.pop(path, lambda _: None))


def remove(path: Path) -> None:
    """Raises `OSError`, though not for a file that is already gone."""
    with _changing, suppress(FileNotFoundError, NotADirectoryError):
        path.unlink()
        _discard(spare_of(path))
        _flush_soon(path, lambda _: None)


def wait_until_flushed(seconds: float = _LONGEST_WAIT) -> bool:
    with _changing:
        return _changing.wait_for(lambda: not _unflushed, seconds)


def _flush_soon(path: Path, on_failure: Callable[[OSError], object]) -> None:
    global _thread
    _unflushed[path] = on_failure
    if _thread is None:
        _thread = Thread(target=_flush_for_ever, name="flushing", daemon=True)
        _thread.start()
        atexit.register(wait_until_flushed)
    _changing.notify_all()


def _flush_for_ever() -> None:
    overtaken: set[Path] = set()
    while True:
        with _changing:
            _changing.wait_for(lambda: _unflushed)
            path, on_failure = next(iter(_unflushed.items()))
        # A file replaced during every flush needs a newer spare, so what is flushed gets a name.
        pinned, flushed = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp"), True
        try:
            _flush(pinned if path in overtaken and _link(path, pinned) else path, _TO_FLUSH)
        except OSError as error:
            flushed = error.errno in _NOTHING_TO_FLUSH
            if not flushed:
                on_failure(error)
        # The file's folder may be as new as the file. Windows neither can nor need flush one.
        for folder in (path.parent, path.parent.parent):
            with suppress(OSError):
                _flush(folder, os.O_RDONLY)
        with _changing:
            latest = _unflushed.pop(path, on_failure)
            overtaken.discard(path)
            if latest is not on_failure:
                overtaken.add(path)
                _unflushed[path] = latest
                if flushed and os.path.exists(path):  # noqa: PTH110 (never raises)
                    with suppress(OSError):
                        pinned.replace(spare_of(path))
            elif flushed:
                _discard(spare_of(path))
            _discard(pinned)
            _changing.notify_all()


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's own cache.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _link(path: Path, link: Path) -> bool:
    """False if there is no such file, the link is there already, or the disk has no links."""
    try:
        os.link(path, link)
    except OSError:
        return False
    return True


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
