"""What is kept, and what a player is told, after an error that nothing expected."""

import os
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bsgame import __version__
from bsgame.text import crash as words

_LONGEST_CAUSE = 300


def write_log(error: BaseException) -> Path | None:
    """A new file in the data folder, else in the temporary folder. None if neither takes it."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    pygame = getattr(sys.modules.get("pygame"), "__version__", "not loaded")
    text = (
        f"bsgame {__version__}{' (executable)' if getattr(sys, 'frozen', False) else ''}\n"
        f"Python {platform.python_version()}, pygame-ce {pygame}, {platform.platform()}\n\n"
        + "".join(traceback.format_exception(error))
    )
    places: tuple[Callable[[], Path | str], ...] = (_log_folder, tempfile.gettempdir)
    for place in places:
        # The error may lie in the very code that finds the data folder.
        with suppress(Exception):
            handle, name = tempfile.mkstemp(".log", f"bsgame-{stamp}-", place())
            with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return Path(name)
    return None


def cause(error: BaseException) -> str:
    """The error in one short line."""
    return " ".join(traceback.format_exception_only(error)[0].split())[:_LONGEST_CAUSE]


def where(log: Path | None) -> str:
    return words.LOGGED(log=log) if log else words.NOT_LOGGED()


def one_line(error: BaseException, log: Path | None) -> str:
    return f"{words.UNEXPECTED(error=cause(error))} {where(log)}"


def apology(error: BaseException, log: Path | None) -> str:
    return "\n\n".join((words.APOLOGY(), cause(error), where(log)))


def _log_folder() -> Path:
    from bsgame.storage.folder import default_folder

    folder = default_folder() / "logs"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
