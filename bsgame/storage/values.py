"""Between the model's dataclasses and the plain values of a file, by their annotations.

A field added to a dataclass is read and written with no change here.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from bsgame.core.parsing import read_choice, read_count, read_switch
from bsgame.storage.decoding import as_list, as_object, as_text, needed
from bsgame.text import file_faults as words

# Wide enough for any seed.
_WHOLE_NUMBERS = range(-(10**101), 10**101)


def _any_number(key: str, value: object) -> int:
    return read_count(key, value, _WHOLE_NUMBERS, words.A_WHOLE_NUMBER())


def read_value(
    key: str, value: object, kind: Any, number: Callable[[str, object], int] = _any_number
) -> Any:
    """`value` as the annotated `kind`. Raises `InputError`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        kind = next(part for part in parts if part is not NoneType)
        return None if value is None else read_value(key, value, kind, number)
    if origin in (list, tuple):
        return origin(read_value(key, item, parts[0], number) for item in as_list(key, value))
    if origin in (dict, Mapping):
        return {
            read_value(key, name, parts[0], number): read_value(name, item, parts[1], number)
            for name, item in as_object(key, value).items()
        }
    if kind is bool:
        return read_switch(key, value)
    if kind is int:
        return number(key, value)
    if kind is str:
        return as_text(key, value)
    if issubclass(kind, StrEnum):
        return read_choice(key, value, kind)
    given = read_fields(kind, as_object(key, value), number=number)
    for field in fields(kind):
        if _default(field) is MISSING:
            needed(given, field.name)
    return kind(**given)


def read_fields(
    kind: Any,
    given: Mapping[str, Any],
    but: Collection[str] = (),
    number: Callable[[str, object], int] = _any_number,
) -> dict[str, Any]:
    """Those of a dataclass's fields that are given, and not as null."""
    return {
        field.name: read_value(field.name, given[field.name], field.type, number)
        for field in fields(kind)
        if field.name not in but and given.get(field.name) is not None
    }


def written_fields(
    value: Any, always: Collection[str] = (), but: Collection[str] = ()
) -> dict[str, Any]:
    """A field at its default is left out, so an earlier release meets it only when it matters."""
    return {
        field.name: _plain(getattr(value, field.name))
        for field in fields(value)
        if field.name not in but
        and (field.name in always or getattr(value, field.name) != _default(field))
    }


def carried_over(stored: Any, before: Any, after: Any) -> Any:
    """`after`, with whatever `stored` holds that is lost in reading it and writing it as `before`.

    An item of a list keeps such things only while it is unchanged.
    """
    if all(isinstance(value, dict) for value in (stored, before, after)):
        unknown = {key: stored[key] for key in stored if key not in before and key not in after}
        ours = {key: carried_over(stored.get(key), before.get(key), after[key]) for key in after}
        return ours | unknown
    if all(isinstance(value, list) for value in (stored, before, after)):
        common = zip(stored, before, after, strict=False)
        kept = [carried_over(old, was, now) if was == now else now for old, was, now in common]
        return kept + after[len(kept) :]
    return after


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _plain(value: object) -> object:
    if is_dataclass(value):
        return written_fields(value)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, StrEnum) else value
