"""From a file's bytes to plain values, with a reason for every refusal."""

import codecs
import errno
import json
import os
import re
import stat
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from bsgame.core import InputError, faults
from bsgame.core.errors import quoted
from bsgame.core.parsing import read_count, wrong_value
from bsgame.text import file_faults as words

KB = 1024
MAX_JSON_BYTES = 8 * KB * KB
MAX_TOML_BYTES = 64 * KB

_Value = TypeVar("_Value")

# What a chat or a web page puts round a file.
_FENCED = re.compile(r"\s*```\w*(\n.*\n)```\s*", re.DOTALL)
# A string, else a comment or a comma before a closing bracket.
_NOT_QUITE_JSON = re.compile(r'("(?:\\.|[^"\\])*+"?)|(?://|#).*|,(?=\s*+[\]}])')
_MOST_EDITED_BY_HAND = 256 * KB
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


class NotUnderstoodError(InputError):
    """A file with a word that a later release may know. It must be left as it is."""


class NewerFormatError(NotUnderstoodError):
    """A file that says itself that only a later release can read it."""


def cause(error: OSError) -> str:
    plain = {
        errno.ENOENT: words.NO_SUCH_FILE(),
        errno.ENOSPC: words.DISK_FULL(),
        errno.EROFS: words.DISK_READ_ONLY(),
        errno.EEXIST: words.FILE_IN_THE_WAY(),
        errno.ENOTDIR: words.FILE_IN_THE_WAY(),
    }
    return plain.get(error.errno or 0) or (error.strerror or "").lower() or words.SYSTEM_REFUSED()


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`. Never waits on a pipe or a device."""
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise InputError(words.IS_A_FOLDER() if stat.S_ISDIR(mode) else words.IS_A_DEVICE())
    with path.open("rb") as file:
        return file.read(limit + 1)


def find_file(typed: str, endings: Sequence[str]) -> str | None:
    """The file that somebody means, who may leave out its ending or mistake its case."""
    typed = os.path.expanduser(typed)  # noqa: PTH111 (never raises)
    folder, name = os.path.split(typed)
    if os.path.isfile(typed):  # noqa: PTH113 (never raises)
        return typed
    try:
        there = sorted(os.listdir(folder or "."))  # noqa: PTH208
    except (OSError, ValueError):
        return None
    meant = [name + ending for ending in ("", *endings)]
    found = [other for other in there if other in meant]
    found += [other for other in there if other.casefold() in map(str.casefold, meant)]
    paths = (os.path.join(folder, other) for other in found)  # noqa: PTH118 (as typed)
    return next(filter(os.path.isfile, paths), None)


def read_named_file(path: str | Path, limit: int, parse: Callable[[bytes], _Value]) -> _Value:
    """A file that the player named. Every fault is an `InputError` that starts with its name."""
    try:
        return parse(read_bytes(Path(path), limit))
    except InputError as error:
        raise type(error)(words.IN_FILE(file=path, fault=error)) from None
    except OSError as error:
        raise InputError(words.IN_FILE(file=path, fault=cause(error))) from None
    except ValueError:
        raise InputError(words.NOT_A_FILE_NAME(name=quoted(str(path)))) from None


def read_json(data: bytes | str, known_format: int) -> dict[str, Any]:
    text = as_written(data, MAX_JSON_BYTES)
    if not text.strip():
        raise InputError(words.EMPTY())
    try:
        document = _loaded(text)
    except json.JSONDecodeError as error:
        raise InputError(_json_fault(error)) from None
    except RecursionError:
        raise InputError(words.TOO_DEEP()) from None
    except InputError:
        raise
    except ValueError:
        raise InputError(words.NUMBER_TOO_LONG()) from None
    if not isinstance(document, dict):
        raise InputError(words.NOT_ONE_OBJECT(value=quoted(document)))
    check_format(1 if document.get("format") is None else document["format"], known_format)
    return document


def check_format(value: object, known: int) -> None:
    version = read_count("format", value, range(1, 2**63), words.A_VERSION(example=known))
    if version > known:
        raise NewerFormatError(words.NEWER_FORMAT(found=version, known=known))


def needed(fields: dict[str, Any], key: str) -> Any:
    if fields.get(key) is None:
        raise InputError(words.MISSING(key=key))
    return fields[key]


def as_object(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise wrong_value(key, value, words.AN_OBJECT())
    return value


def as_list(key: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise wrong_value(key, value, words.A_LIST())
    return value


def as_text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_value(key, value, words.SOME_TEXT())
    # JSON can spell a NUL or half a surrogate pair, which no font or terminal takes.
    return value.replace("\0", "?").encode(errors="replace").decode()


def as_count(key: str, value: object) -> int:
    return read_count(key, value, range(2**63), words.A_COUNT())


def optional_text(fields: dict[str, Any], key: str) -> str | None:
    return None if fields.get(key) is None else as_text(key, fields[key])


def too_large(limit: int) -> str:
    if limit >= KB**2:
        return words.OVER_MEGABYTES(limit=limit // KB**2)
    return words.OVER_KILOBYTES(limit=limit // KB)


def as_written(data: bytes | str, limit: int) -> str:
    """A file's text, whichever encoding and line endings an editor gave it."""
    if len(data) > limit:
        raise InputError(too_large(limit))
    text = data if isinstance(data, str) else _decoded(data)
    if "\0" in text:
        raise InputError(words.NOT_TEXT())
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


def _decoded(data: bytes) -> str:
    encoding = next((name for marks, name in _MARKS if data.startswith(marks)), "utf-8")
    if data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            # What Notepad calls ANSI.
            return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
        raise InputError(words.CUT_OFF() if error.end == len(data) else words.NOT_TEXT()) from None


def _loaded(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        if len(text) > _MOST_EDITED_BY_HAND:
            raise
        # Twice, since a comment can stand between a comma and its bracket.
        for _ in range(2):
            text = _NOT_QUITE_JSON.sub(r"\1", text)
        try:
            return json.loads(text, object_pairs_hook=_each_key_once)
        except json.JSONDecodeError:
            raise error from None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise InputError(faults.GIVEN_TWICE(key=quoted(key)))
            seen.add(key)
    return fields


def _json_fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    unclosed = error.doc.lstrip().startswith("{") and not set(rest) & set("}]\n")
    if error.msg.startswith("Unterminated") or (unclosed and error.msg != "Extra data"):
        return words.CUT_OFF()
    if re.search(r"^[\w -]+=", error.doc[:KB], re.MULTILINE) and not error.pos:
        return words.TYPED_NOT_JSON()
    fault = error.msg.removesuffix(" at")
    return words.NOT_JSON(fault=fault, line=error.lineno, column=error.colno)
