"""From a file's bytes to plain values, with a reason for every refusal."""

import codecs
import errno
import json
import stat
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.core.parsing import read_count, wrong_value

FORMAT = 1
KB = 1024
MAX_JSON_BYTES = 8 * KB * KB
MAX_TOML_BYTES = 64 * KB

_Value = TypeVar("_Value")

_TOO_DEEP = "the file is nested too deeply"
# The TOML parser takes quadratic time over a key like a.b.c.d…
_MAX_DOTS_IN_A_LINE = 200
# What a text editor or a web page puts in place of quotes and spaces.
_WORD_PROCESSED = str.maketrans("“”„\u00a0\u3000", '"""  ')
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


class NewerFormatError(InputError):
    """A sound file that only a later release can read. It must be left as it is."""


def cause(error: OSError) -> str:
    plain = {
        errno.ENOENT: "there is no such file",
        errno.ENOSPC: "the disk is full",
        errno.EROFS: "the disk is read-only",
        errno.EEXIST: "a file is in the way",
        errno.ENOTDIR: "a file is in the way",
    }
    return plain.get(error.errno or 0) or (error.strerror or "the system refused").lower()


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`. Never waits on a pipe or a device."""
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise InputError(
            f"it is {'a folder' if stat.S_ISDIR(mode) else 'a device or pipe'}, not a file"
        )
    with path.open("rb") as file:
        return file.read(limit + 1)


def read_named_file(path: str | Path, limit: int, parse: Callable[[bytes], _Value]) -> _Value:
    """A file that the player named. Every fault is an `InputError` that starts with its name."""
    try:
        return parse(read_bytes(Path(path), limit))
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {cause(error)}") from None
    except ValueError:
        raise InputError(f"{quoted(str(path))} is not a file name") from None


def read_json(data: bytes | str) -> dict[str, Any]:
    text = _text(data, MAX_JSON_BYTES)
    if not text.strip():
        raise InputError("the file is empty")
    try:
        document = json.loads(text, object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        raise InputError(_json_fault(error)) from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except InputError:
        raise
    except ValueError:
        raise InputError("the file holds a number that is too long") from None
    if not isinstance(document, dict):
        raise InputError(f"the file must hold one {{…}} object, not {quoted(document)}")
    check_format(document.get("format", FORMAT))
    return document


def read_toml(data: bytes | str) -> dict[str, Any]:
    """The file's keys as typed, less `format`, which is checked."""
    import tomllib

    text = _text(data, MAX_TOML_BYTES)
    if any(line.count(".") > _MAX_DOTS_IN_A_LINE for line in text.split("\n")):
        raise InputError(_TOO_DEEP)
    try:
        try:
            document = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            document = tomllib.loads(text.translate(_WORD_PROCESSED))
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            f'the file is not TOML, whose lines look like key = "value": {error}'
        ) from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except ValueError:
        raise InputError("the file holds a number that is too long") from None
    for key in [key for key in document if key.strip().lower() == "format"]:
        check_format(document.pop(key))
    return document


def check_format(value: object) -> None:
    version = read_count("format", value, range(1, 2**63), f"a version number, like {FORMAT}")
    if version > FORMAT:
        raise NewerFormatError(
            f"the file is in format {version}, from a newer version of the game; "
            f"this one reads format {FORMAT}"
        )


def needed(fields: dict[str, Any], key: str) -> Any:
    if fields.get(key) is None:
        raise InputError(f"{key} is missing")
    return fields[key]


def as_object(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise wrong_value(key, value, "an object in {…}")
    return value


def as_list(key: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise wrong_value(key, value, "a list in […]")
    return value


def as_text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_value(key, value, "text in quotes")
    # JSON can spell a NUL or half a surrogate pair, which no font or terminal takes.
    return value.replace("\0", "?").encode(errors="replace").decode()


def as_count(key: str, value: object) -> int:
    return read_count(key, value, range(2**63), "a whole number, 0 or more")


def optional_text(fields: dict[str, Any], key: str) -> str | None:
    return None if fields.get(key) is None else as_text(key, fields[key])


def _text(data: bytes | str, limit: int) -> str:
    if len(data) > limit:
        size = f"{limit // KB**2} MB" if limit >= KB**2 else f"{limit // KB} KB"
        raise InputError(f"the file is larger than the limit of {size}")
    text = data if isinstance(data, str) else _decoded(data)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    encoding = next((name for marks, name in _MARKS if data.startswith(marks)), "utf-8")
    if data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end == len(data):
            raise InputError("the file is cut off") from None
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"the file is not UTF-8 text (line {line}): save it as UTF-8") from None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise InputError(f"{quoted(key)} is given twice")
            seen.add(key)
    return fields


def _json_fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    unclosed = error.doc.lstrip().startswith("{") and not set(rest) & set("}]\n")
    if error.msg.startswith("Unterminated") or (unclosed and error.msg != "Extra data"):
        return "the file is cut off"
    fault = error.msg.removesuffix(" at")
    return f"the file is not JSON: {fault} at line {error.lineno}, column {error.colno}"
