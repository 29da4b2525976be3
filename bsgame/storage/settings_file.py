"""Settings in TOML. One wrong line costs only that setting."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from bsgame.core import InputError
from bsgame.core.faults import GIVEN_TWICE
from bsgame.core.parsing import (
    normal_word,
    read_choice,
    read_count,
    read_key,
    read_switch,
    wrong_value,
)
from bsgame.model.settings import WAIT_FOR_ME, HandOrder, Pace, Settings, Shout
from bsgame.storage.decoding import FORMAT, as_text, read_toml
from bsgame.storage.folder import Folder, default_folder
from bsgame.text import file_faults as words

SETTINGS = "settings.toml"


def glance_at_settings() -> Settings:
    """For the first frame, which cannot wait for the store. The store deals with any fault."""
    try:
        return parse_settings(Folder(default_folder()).read(SETTINGS))[0]
    except (OSError, InputError):
        return Settings()


def parse_settings(data: bytes | str) -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with each line that had to be ignored."""
    values: dict[str, Any] = {}
    faults = []
    for typed_key, value in read_toml(data).items():
        try:
            key = read_key(typed_key, _READERS, words.SETTING())
            if key in values:
                raise InputError(GIVEN_TWICE(key=key))
            values[key] = _READERS[key](key, value)
        except InputError as error:
            faults.append(str(error))
    return Settings(**values), faults


def settings_to_toml(settings: Settings) -> str:
    import tomli_w

    values = {field.name: getattr(settings, field.name) for field in fields(settings)}
    return tomli_w.dumps({"format": FORMAT, **values, "keys": dict(settings.keys)})


def _read_word(key: str, value: object) -> str:
    return normal_word(as_text(key, value))


def _read_keys(key: str, value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise wrong_value(key, value, words.A_KEYS_SECTION())
    return {command: as_text(f"keys.{command}", name) for command, name in value.items()}


_READERS: dict[str, Callable[[str, object], object]] = {
    "pace": lambda key, value: read_choice(key, value, Pace),
    "call_seconds": lambda key, value: read_count(
        key, value, (WAIT_FOR_ME, *range(2, 61)), words.CALL_SECONDS()
    ),
    "hand_order": lambda key, value: read_choice(key, value, HandOrder),
    "shout": lambda key, value: read_choice(key, value, Shout),
    "volume": lambda key, value: read_count(key, value, range(101), words.A_VOLUME()),
    "theme": _read_word,
    "card_back": _read_word,
    "keys": _read_keys,
    **{field.name: read_switch for field in fields(Settings) if field.type is bool},
}
