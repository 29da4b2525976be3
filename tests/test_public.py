"""A program written for a release keeps working: see "What is public" in docs/architecture.md."""

from dataclasses import make_dataclass
from enum import Enum
from importlib import import_module

import pytest

from bsgame.arguments import COMMANDS
from tests.public import MODULES, breaks, describe, flags, names, promised


def test_nothing_promised_is_removed_renamed_or_reordered():
    today = names()
    changed = {}
    for name, before in promised().items():
        now = flags(name) if before[0] == "flags" else today.get(name, [])
        if breaks(before, now):
            changed[name] = {"promised": before, "now": now}
    assert changed == {}


def test_a_new_name_or_command_is_listed_on_purpose():
    offered = {f"{module}.{name}" for module in MODULES for name in import_module(module).__all__}
    offered |= {f"bsgame {command}" for command in COMMANDS}
    assert offered - set(promised()) == set(), "add its line to tests/public.txt, for good"


def with_fields(*fields):
    return make_dataclass("Kind", fields)


@pytest.mark.parametrize(
    ("before", "now", "broken"),
    [
        (lambda a, b=1: 0, lambda a, b=1, c=2: 0, False),
        (lambda a, b=1: 0, lambda a, c=2, b=1: 0, True),
        (lambda a, b=1: 0, lambda a, b=2: 0, True),
        (lambda a, b=1: 0, lambda a, *, b=1: 0, True),
        (lambda a, b=1: 0, lambda a: 0, True),
        (lambda a: 0, lambda b: 0, True),
        (with_fields("a"), with_fields("a", ("b", int, 0)), False),
        (with_fields("a"), with_fields("a", "b"), True),
        (with_fields("a", "b"), with_fields("b", "a"), True),
        (Enum("Kind", "A B"), Enum("Kind", "A B C"), False),
        (Enum("Kind", "A B"), Enum("Kind", "B A"), True),
        (int | str, int | str | bytes, False),
        (int | str, int | bytes, True),
    ],
)
def test_only_adding_last_with_a_default_is_no_break(before, now, broken):
    assert breaks(describe("it", before)["it"], describe("it", now)["it"]) is broken


@pytest.mark.parametrize(
    ("now", "broken"),
    [("[--new=] [--json] FILE", False), ("[--json] --new= FILE", True), ("[--json=] FILE", True)],
)
def test_a_new_flag_must_be_optional(now, broken):
    assert breaks(["flags", "[--json]", "FILE"], ["flags", *now.split()]) is broken
