"""What programs may rely on, as lines of `NAME: PART PART…`.

`python -m tests.public` prints today's. `public.txt` holds those that are promised.
"""

import inspect
import io
import re
from collections.abc import Mapping
from contextlib import redirect_stdout
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import get_args

from bsgame.cli import main

MODULES = ("bsgame.core", "bsgame.core.engine", "bsgame.bots")
# Its fields are internal: a game is read through `view`.
_OPAQUE = {"State"}
_MARKS = {inspect.Parameter.KEYWORD_ONLY: "*", inspect.Parameter.POSITIONAL_ONLY: "/"}


def promised():
    lines = Path(__file__).with_name("public.txt").read_text("utf-8").splitlines()
    pairs = (line.partition(":") for line in lines if not line.startswith("#"))
    return {name: parts.split() for name, _, parts in pairs}


def names():
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value = None if name in _OPAQUE else getattr(module, name)
            found |= describe(f"{module.__name__}.{name}", value)
    return found


def describe(name, value):
    """The parts of a value by its name, and those of each of its public methods by theirs."""
    if isinstance(value, UnionType):
        return {name: ["union", *(kind.__name__ for kind in get_args(value))]}
    if isinstance(value, Mapping):
        return {name: ["mapping", *value]}
    if inspect.isfunction(value) or inspect.ismethod(value):
        return {name: ["takes", *_parameters(value)]}
    if not isinstance(value, type):
        return {name: ["value"]}
    if issubclass(value, Enum):
        parts = ["enum", *(f"{member.name}={member.value!r}" for member in value)]
    elif issubclass(value, Exception):
        parts = ["error", value.__base__.__name__]
    elif getattr(value, "_is_protocol", False):
        # A program supplies these, so one more would break it.
        parts = ["protocol", *(key for key in vars(value) if not key.startswith("_"))]
    else:
        parts = ["takes", *_parameters(value)]
    found = {name: parts}
    # `dir` alone leaves out an enum's methods.
    for key in sorted({*dir(value), *vars(value)}):
        member = getattr(value, key, None)
        if not key.startswith("_") and (isinstance(member, property) or _is_ours(member, value)):
            found |= describe(f"{name}.{key}", member)
    return found


def flags(command):
    """From the usage of a command such as "bsgame replay". Brackets mark what may be left out."""
    with redirect_stdout(io.StringIO()) as printed:
        main([*command.split()[1:], "--help"])
    usage = printed.getvalue().partition("\n\n")[0].removeprefix(f"usage: {command}")
    # A flag whose own value may be left out.
    usage = re.sub(r" \[([A-Z]+)]", r" \1", usage)
    words = re.findall(r"\[[^]]*]|--\S+ [A-Z]\S*|\S+", usage)
    return ["flags", *(re.sub(r"\s+[^]]+", "=", word) for word in words)]


def breaks(before, now):
    """Whether a program written for the parts `before` could fail with those of `now`."""
    if before[0] == "flags":
        added = set(now) - set(before)
        return not set(before) <= set(now) or any(flag[0] != "[" for flag in added)
    kept, added = now[: len(before)], now[len(before) :]
    if before[0] in ("takes", "protocol"):
        return kept != before or any("=" not in part for part in added)
    return kept != before


def _is_ours(member, owner):
    function = getattr(member, "__func__", member)
    package = owner.__module__.partition(".")[0]
    return inspect.isfunction(function) and function.__module__.startswith(package)


def _parameters(function):
    for name, parameter in inspect.signature(function).parameters.items():
        default = parameter.default
        shown = default.name if isinstance(default, Enum) else repr(default).replace(" ", "")
        if name != "self":
            suffix = "" if default is parameter.empty else f"={shown}"
            yield _MARKS.get(parameter.kind, "") + name + suffix


if __name__ == "__main__":
    commands = {name: flags(name) for name, parts in promised().items() if parts[0] == "flags"}
    for name, parts in (names() | commands).items():
        print(f"{name}: {' '.join(parts)}")
