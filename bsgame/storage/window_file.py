"""The window's place. It belongs to one machine, so it is kept apart from the settings."""

import json
from contextlib import suppress

from bsgame.core import InputError
from bsgame.model.window_place import WindowPlace
from bsgame.storage.decoding import NewerFormatError, read_json
from bsgame.storage.folder import Folder, default_folder

WINDOW = "window.json"
_FORMAT = 1
# No desktop reaches this far, and SDL takes some larger positions for commands.
_FARTHEST = 100_000


def glance_at_window_place() -> WindowPlace | None:
    """For the window's opening, which cannot wait for the store."""
    with suppress(OSError, InputError):
        return _parse(Folder(default_folder()).read(WINDOW))
    return None


def save_window_place(files: Folder, place: WindowPlace) -> None:
    def text(stored: bytes = b"") -> str:
        document = {} if _parse(stored) is None else read_json(stored, _FORMAT)
        return json.dumps({**document, "format": _FORMAT, **place._asdict()}) + "\n"

    if files.load(WINDOW, _parse) != place:
        files.write(WINDOW, text(), text, precious=False)


def _parse(data: bytes) -> WindowPlace | None:
    """None for a damaged file, which holds nothing worth a notice."""
    try:
        document = read_json(data, _FORMAT)
    except NewerFormatError:
        raise
    except InputError:
        return None
    x, y, width, height = numbers = [document.get(key, "") for key in WindowPlace._fields[:4]]
    if not all(type(number) is int and abs(number) < _FARTHEST for number in numbers):
        return None
    return WindowPlace(x, y, width, height, document.get("maximised") is True)
