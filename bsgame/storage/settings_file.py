"""Settings in TOML. One wrong line costs only that setting, and only changed lines are written."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import partial
from typing import Any

from bsgame.catalogues import LANGUAGES, named_language
from bsgame.core import InputError
from bsgame.core.faults import GIVEN_TWICE
from bsgame.core.parsing import (
    SECONDS,
    normal_word,
    read_choice,
    read_count,
    read_key,
    read_switch,
    wrong_value,
)
from bsgame.language import Phrase
from bsgame.model.settings import TEXT_SIZES, WAIT_FOR_ME, Settings
from bsgame.storage.decoding import as_text
from bsgame.storage.folder import Folder, default_folder
from bsgame.storage.typed import lines_of, read_typed, remark_of, typed_text
from bsgame.storage.values import read_value, written_fields
from bsgame.text import file_faults as words
from bsgame.text import notices
from bsgame.text.looks import CARD_BACKS, ROOMS

SETTINGS = "settings.toml"
SETTINGS_FORMAT = 1

# A setting, or ("keys", command).
_Place = tuple[str, ...]
_KINDS = {field.name: field.type for field in fields(Settings)}
# Those of the first release, which a new file spells out.
_ALWAYS = (
    *("pace", "call_seconds", "hand_order", "shout", "volume", "full_screen", "theme"),
    *("card_back", "four_colour", "reduced_motion", "tutorial_offered", "keys"),
)
# The first release had a switch in place of `text_size`, which gave this size.
_LARGE_TEXT, _LARGE_SIZE = "large_text", 120
_SPELLINGS = {"four_color": "four_colour", "fullscreen": "full_screen", _LARGE_TEXT: "text_size"}


class SettingsFile:
    """The player, or another copy of the game, may change the file while this one runs."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # As the game last knew them, and the places that it has changed but not yet written.
        self._known: Settings | None = None
        self._changed: set[_Place] = set()

    def load(self) -> Settings:
        self._known, faults = self._folder.load(SETTINGS, parse_settings) or (Settings(), [])
        for fault in faults[:3]:
            self._folder.notify(notices.LINE_IGNORED(file=SETTINGS, fault=fault))
        # Notepad adds an ending that Explorer then hides.
        if (misnamed := f"{SETTINGS}.txt") in self._folder.names(""):
            self._folder.notify(notices.MISNAMED(file=misnamed, name=SETTINGS))
        return self._known

    def save(self, settings: Settings) -> None:
        before, after = _by_place(self._known or self.load()), _by_place(settings)
        if not self._folder.is_unsaved(SETTINGS):
            self._changed = set()
        self._changed |= {at for at in before | after if before.get(at) != after.get(at)}
        self._known = settings
        changes = {at: after.get(at) for at in sorted(self._changed)}
        self._folder.write(SETTINGS, settings_to_toml(settings), partial(_edited, changes))


def glance_at_settings() -> Settings:
    """For the first frame, which cannot wait for the store. The store deals with any fault."""
    try:
        return parse_settings(Folder(default_folder()).read(SETTINGS))[0]
    except (OSError, InputError):
        return Settings()


def parse_settings(data: bytes | str) -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with each line that had to be ignored."""
    pairs, faults = read_typed(data, SETTINGS_FORMAT)
    values: dict[str, Any] = {}
    migrated: dict[str, Any] = {}
    keys = {}
    for path, value in _flattened(pairs):
        try:
            match _place_of(path, value):
                case ("keys", command):
                    keys[path[-1]] = as_text(f"keys.{command}", _word_for(value))
                case ("text_size",) if normal_word(path[-1]) == _LARGE_TEXT:
                    large = read_switch(_LARGE_TEXT, value)
                    migrated = {"text_size": _LARGE_SIZE} if large else {}
                case (name, *_):
                    key = read_key(name, _KINDS, words.SETTING())
                    read = _READERS.get(key) or partial(read_value, kind=_KINDS[key])
                    given, values[key] = values.get(key), read(key, value)
                    # The later line wins: it is the one that somebody added.
                    if given not in (None, values[key]):
                        faults.append(GIVEN_TWICE(key=key))
        except InputError as error:
            faults.append(str(error))
    return Settings(**migrated | values, keys=keys), faults


def settings_to_toml(settings: Settings) -> str:
    import tomli_w

    return tomli_w.dumps({"format": SETTINGS_FORMAT, **written_fields(settings, _ALWAYS)})


def _flattened(pairs: list[tuple[str, Any]]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in pairs:
        if isinstance(value, dict) and normal_word(key) in ("keys", "settings"):
            yield from (((key, inner), item) for inner, item in value.items())
        else:
            yield (key,), value


def _place_of(path: tuple[str, ...], value: object) -> _Place:
    """A line added at the end of the file falls under [keys], but may be meant as a setting."""
    *section, name = (_SPELLINGS.get(word, word) for word in map(normal_word, path))
    # Full screen is a command too.
    is_setting = name in _KINDS and (name != "full_screen" or _is_a_switch(value))
    if section == ["settings"] or (section == ["keys"] and is_setting):
        return (name,)
    return (*section, name)


def _is_a_switch(value: object) -> bool:
    return normal_word(str(value)) in ("true", "false", "yes", "no", "on", "off")


def _word_for(key: object) -> object:
    return str(key) if type(key) is int and 0 <= key <= 9 else key


def _by_place(settings: Settings) -> dict[_Place, Any]:
    values = written_fields(settings, _ALWAYS)
    places: dict[_Place, Any] = {("keys", name): key for name, key in values.pop("keys").items()}
    places.update(((name,), value) for name, value in values.items())
    return places


def _edited(changes: dict[_Place, Any], data: bytes) -> str:
    """The file with those places changed, or for None taken out, and all else as it was typed."""
    read_typed(data, SETTINGS_FORMAT)
    text = typed_text(data).rstrip("\n")
    lines: list[str | None] = [*text.split("\n")] if text else []
    left = {(*map(normal_word, at),): (at[-1], value) for at, value in changes.items()}
    # A command that is only spelt anew is both taken out and put in.
    left |= {(*map(normal_word, at),): (at[-1], v) for at, v in changes.items() if v is not None}
    changing, top_end, keys_start = set(left), len(lines), None
    moved: dict[str, Any] = {}
    for line in lines_of(text):
        first, path = line.span.start, (*map(normal_word, line.path),)
        if line.value is None and line.fault is None:
            top_end = min(top_end, first)
            keys_start = first + 1 if path == ("keys",) else keys_start
        elif first < top_end and path[:1] == ("keys",) and line.value is not None:
            # TOML allows no [keys] section beside keys.call = … or keys = {…}.
            inline = line.value if path == ("keys",) else {line.path[1]: line.value}
            moved |= inline if isinstance(inline, dict) else {}
            lines[first : line.span.stop] = [None] * len(line.span)
        elif path and (at := _place_of(line.path, line.value)) in changing:
            remark = remark_of(lines[line.span[-1]] or "")
            lines[first : line.span.stop] = [None] * len(line.span)
            if len(at) == len(path) and (change := left.pop(at, None)) and change[1] is not None:
                lines[first] = _toml_line(*change) + remark
    keys = [item for item in moved.items() if ("keys", normal_word(item[0])) not in changing]
    keys += [change for at, change in left.items() if at[1:]]
    if added := [_toml_line(*change) for change in keys if change[1] is not None]:
        at_keys = len(lines) if keys_start is None else keys_start
        lines[at_keys:at_keys] = ["", "[keys]"] * (keys_start is None) + added
    while top_end and lines[top_end - 1] == "":
        top_end -= 1
    lines[top_end:top_end] = [
        _toml_line(*change) for at, change in left.items() if not at[1:] and change[1] is not None
    ]
    edited = "".join(f"{line}\n" for line in lines if line is not None)
    typed_text(edited.encode(errors="replace"))  # Raises if it has outgrown what can be read.
    return edited


def _toml_line(key: str, value: object) -> str:
    import tomli_w

    return tomli_w.dumps({key: value}).rstrip("\n")


def _read_look(looks: Mapping[str, Phrase], key: str, value: object) -> str:
    """By its id, or by what the settings screen calls it."""
    by_label = {
        normal_word(name): look
        for look, label in looks.items()
        for name in (label.english, label())
    }
    return by_label.get(normal_word(str(value))) or read_choice(key, value, looks)


def _read_language(key: str, value: object) -> str:
    if value == "":
        return ""
    return read_choice(key, named_language(value) if isinstance(value, str) else value, LANGUAGES)


def _not_a_section(key: str, value: object) -> None:
    raise wrong_value(key, value, words.A_KEYS_SECTION())


# Any other setting is read by its annotation.
_READERS: dict[str, Callable[[str, object], object]] = {
    **dict.fromkeys(
        ("call_seconds", "reader_call_seconds"),
        lambda key, value: read_count(
            key, value, (WAIT_FOR_ME, *range(2, 61)), words.CALL_SECONDS(), SECONDS
        ),
    ),
    **dict.fromkeys(
        ("volume", "music_volume", "voices_volume", "effects_volume"),
        lambda key, value: read_count(key, value, range(101), words.A_VOLUME(), "%"),
    ),
    "text_size": lambda key, value: read_count(key, value, TEXT_SIZES, words.A_TEXT_SIZE(), "%"),
    "language": _read_language,
    "reader_words_a_minute": lambda key, value: read_count(
        key, value, range(60, 1001), words.A_NUMBER(least=60, most=1000)
    ),
    "theme": partial(_read_look, ROOMS),
    "card_back": partial(_read_look, CARD_BACKS),
    "keys": _not_a_section,
}
