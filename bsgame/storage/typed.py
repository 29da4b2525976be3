"""The one reader of files that people type: TOML, and what is plainly meant as TOML.

Valid TOML is read by `tomllib` alone. Anything else is read a line at a time, so that a line which
means nothing costs only itself.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.core.parsing import normal_word
from bsgame.storage.decoding import MAX_TOML_BYTES, as_written, check_format
from bsgame.text import file_faults as words

# The TOML parser takes quadratic time over a key like a.b.c.d…
_MOST_DOTS_IN_A_KEY = 200
# Reading line by line is slow, and nobody types more.
_MOST_TYPED_LINES = 1000
# What a text editor, a web page or an input method puts in place of TOML's signs.
_WORD_PROCESSED = str.maketrans("“”„«»‘’\u00a0\u3000＝，［］", '"""""\'\'  =,[]', "\u200b\ufeff")
# A string or a comment. One that is left open still matches, so nothing is scanned twice.
_INERT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
_SECTION = re.compile(r"\[\[?([^\[\]]+)\]\]?\s*(?:#.*)?")
_PAIR = re.compile(r"""("[^"\n]*"|'[^'\n]*'|\w[\w .\t-]*+)\s*+[=:](.*)""", re.DOTALL)
_BEGINS_A_PAIR = re.compile(r"[\w .\t-]+=")
_REMARK = re.compile(r"(?:^|\s)(?:#|//).*")
_REMARK_SIGNS = ("#", ";", "//")


class Line(NamedTuple):
    """One statement, which a list or a long string can spread over several lines."""

    # Among the file's lines, counted from 0.
    span: range
    # Its section and its key, as typed. A heading has only the section.
    path: tuple[str, ...] = ()
    # None for a heading, and for a line that means nothing.
    value: Any = None
    fault: str | None = None


def read_typed(data: bytes | str, known_format: int) -> tuple[list[tuple[str, Any]], list[str]]:
    """The file's keys and values as typed, less `format`, and the fault of each line left out.

    A key can come twice. Raises `InputError` if the whole file is of no use.
    """
    text = typed_text(data)
    faults: list[str] = []
    try:
        pairs = list(_toml(text).items())
    except InputError as error:
        if text.lstrip().startswith("{") and '"actions"' in text:
            raise InputError(words.JSON_NOT_TYPED()) from None
        if text.count("\n") > _MOST_TYPED_LINES:
            raise InputError(words.NOT_TOML(fault=error)) from None
        lines = list(lines_of(text))
        faults = [line.fault for line in lines if line.fault]
        if faults and not any(line.path for line in lines):
            raise InputError(words.NOT_TOML(fault=faults[0])) from None
        pairs = [_nested(line.path, line.value) for line in lines if line.value is not None]
    for key, value in pairs:
        if normal_word(key) == "format":
            check_format(value, known_format)
    return [pair for pair in pairs if normal_word(pair[0]) != "format"], faults


def typed_text(data: bytes | str) -> str:
    return as_written(data, MAX_TOML_BYTES)


def lines_of(text: str) -> Iterator[Line]:
    lines, start = text.split("\n"), 0
    section: tuple[str, ...] = ()
    while start < len(lines):
        span = range(start, _end_of(lines, start))
        statement, start = "\n".join(lines[span.start : span.stop]).strip(), span.stop
        tidied = statement.translate(_WORD_PROCESSED).strip()
        if not tidied or tidied.startswith(_REMARK_SIGNS):
            continue
        path: tuple[str, ...] = ()
        try:
            if heading := _SECTION.fullmatch(tidied):
                yield Line(span, section := _path(heading[1]))
                continue
            if not (pair := _PAIR.fullmatch(statement) or _PAIR.fullmatch(tidied)):
                raise InputError(words.NOT_A_PAIR(text=quoted(statement)))
            path = section + _path(pair[1])
            yield Line(span, path, _value(pair[2].strip()))
        except InputError as error:
            yield Line(span, path, fault=words.IN_LINE(number=span.start + 1, fault=error))


def remark_of(line: str) -> str:
    """The comment that ends a line, with the space before it."""
    for found in _INERT.finditer(line):
        if found[0].startswith("#"):
            return line[len(line[: found.start()].rstrip()) :]
    return ""


def _toml(text: str) -> dict[str, Any]:
    import tomllib

    keys = re.split(r"[\n,=]", _INERT.sub("", text))
    try:
        if any(key.count(".") > _MOST_DOTS_IN_A_KEY for key in keys):
            raise RecursionError
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _NotTomlError(str(error)) from None
    except RecursionError:
        raise InputError(words.VALUE_TOO_DEEP()) from None
    except ValueError:
        raise InputError(words.VALUE_TOO_LONG()) from None


class _NotTomlError(InputError):
    pass


def _end_of(lines: list[str], start: int) -> int:
    """A list or a long string runs on to where it closes. One left open takes only its line."""
    value = lines[start].partition("=")[2].strip() if _BEGINS_A_PAIR.match(lines[start]) else ""
    if (quotes := value[:3]) in ('"""', "'''") and quotes not in value[3:]:
        closing = (end for end in range(start + 1, len(lines)) if quotes in lines[end])
        return next(closing, start) + 1
    depth = 0
    for end in range(start, len(lines) if value.startswith("[") else start):
        if end > start and _BEGINS_A_PAIR.match(lines[end]):
            break
        code = _INERT.sub("", lines[end])
        if (depth := depth + code.count("[") - code.count("]")) <= 0:
            return end + 1
    return start + 1


def _path(typed: str) -> tuple[str, ...]:
    if (typed := typed.strip()).startswith(('"', "'")):
        return (typed.strip(typed[0]),)
    if typed.count(".") > _MOST_DOTS_IN_A_KEY:
        raise InputError(words.VALUE_TOO_DEEP())
    return tuple(part.strip() for part in typed.split("."))


def _value(typed: str) -> Any:
    """TOML if it is; otherwise words with no quotes, or a list of them."""
    plain = " ".join(_REMARK.sub("", line) for line in typed.split("\n")).strip()
    plain = plain.rstrip(",; ") or plain
    tidied = plain.translate(_WORD_PROCESSED).strip()
    for spelling in (typed, plain, typed.translate(_WORD_PROCESSED), tidied):
        with suppress(_NotTomlError):
            return _toml(f"value = {spelling}")["value"]
    first, inside, last = tidied[:1], tidied[1:-1], tidied[1:][-1:]
    # A list, perhaps with quotes round its words and no brackets.
    if first + last == "[]" or (first == last in ('"', "'") and "," in inside):
        return re.findall(r"""(?i)\b\w+ of \w+|[^\s,"']+""", inside)
    if first == last in ('"', "'") and inside.strip(first):
        return plain[1:-1]
    if len(tidied) == 1 or first not in "=\"'[{":
        return plain
    raise InputError(words.NOT_A_VALUE(text=quoted(typed)))


def _nested(path: tuple[str, ...], value: Any) -> tuple[str, Any]:
    for key in reversed(path[1:]):
        value = {key: value}
    return path[0], value
