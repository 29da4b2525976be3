"""The command line's grammar. It imports nothing heavy, since every launch pays for it."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from difflib import get_close_matches
from os.path import exists
from typing import NoReturn

from bsgame import __version__
from bsgame.catalogues import LANGUAGES
from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.text import commands as words

# What a word processor or a web page makes of two hyphens.
_DASHES = ("–", "—", "−")


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            formatter_class=RawDescriptionHelpFormatter,
            # An abbreviation that works today would break when a later flag shares it.
            allow_abbrev=False,
        )

    def read(self, typed: Sequence[str], command: str | None, named: bool = True) -> Namespace:
        flags = list(self._option_string_actions)
        tidied = _tidied(typed, flags)
        arguments, others = self.parse_known_args(tidied, Namespace(command=command, named=named))
        for other in others[:1]:
            for nearest in get_close_matches(other.partition("=")[0][:40], flags, n=1, cutoff=0.75):
                fault = words.MISSPELT_FLAG(typed=" ".join(others)[:100], nearest=nearest)
                raise InputError(fault)
            if "--seats" in tidied and not other.startswith("-"):
                raise InputError(words.SEATS_NEED_COMMAS(typed=" ".join(others)[:100]))
        return self.parse_args(tidied, arguments) if others else arguments

    def error(self, message: str) -> NoReturn:
        raise InputError(words.SEE_HELP(fault=message[:200], command=self.prog))


def parse(argv: Sequence[str]) -> Namespace:
    """`command` is one of COMMANDS, or None for the game alone. Numbers are still text.

    For a file alone, as when one is dropped on the executable, it is replay and not `named`.
    """
    rest = list(argv)
    is_there = bool(rest) and exists(rest[0])  # noqa: PTH110 (never raises)
    if not rest or rest[0].startswith("-") or (rest[0].startswith(_DASHES) and not is_there):
        return _game().read(rest, None)
    if rest[0] in COMMANDS or (rest[0].lower() in COMMANDS and not is_there):
        command = rest.pop(0).lower()
        if command == "play" and not rest:
            raise InputError(words.PLAY_NEEDS_A_FILE())
        return COMMANDS[command]().read(rest, command)
    if rest[0].isalpha() and not is_there:
        if nearest := get_close_matches(rest[0][:40].lower(), COMMANDS, n=1):
            raise InputError(words.MISSPELT_COMMAND(word=quoted(rest[0]), nearest=nearest[0]))
        raise InputError(words.NO_SUCH_COMMAND(word=quoted(rest[0])))
    return _replay().read(rest, "replay", named=False)


def _tidied(typed: Sequence[str], flags: Sequence[str]) -> list[str]:
    """Flags whatever their case or dashes, and seats that the shell split at a space."""
    tidied: list[str] = []
    for word in typed:
        name, equals, value = word.partition("=")
        flag = "--" + name.lstrip("-" + "".join(_DASHES)).lower()
        listing = tidied[-2:-1] == ["--seats"] or "".join(tidied[-1:]).startswith("--seats=")
        if name.startswith(("-", *_DASHES)) and flag in flags and "--" not in tidied:
            tidied.append(flag + equals + value)
        elif listing and (tidied[-1].endswith(",") or word.startswith(",")):
            tidied[-1] += word
        else:
            tidied.append(word)
    return tidied


def _game() -> _Parser:
    parser = _Parser("bsgame", words.ABOUT_GAME(), words.OTHER_COMMANDS())
    table = parser.add_argument_group(words.THE_TABLE())
    table.add_argument("--bots", metavar="N", help=words.BOTS())
    table.add_argument("--humans", metavar="N", help=words.HUMANS())
    table.add_argument("--seats", metavar="A,B", help=words.TABLE_SEATS())
    table.add_argument("--level", help=words.LEVEL())
    table.add_argument("--rules", metavar="RULES", help=words.TABLE_RULES())
    table.add_argument("--seed", metavar="N", help=words.TABLE_SEED())
    parser.add_argument("--self-test", action="store_true", help=words.SELF_TEST())
    parser.add_argument("--version", action="version", version=f"bsgame {__version__}")
    table.add_argument("--evening", metavar="N", help=words.EVENING())
    parser.add_argument("--night", action="store_true", help=words.NIGHT())
    parser.add_argument("--phones", metavar="ADDRESS", nargs="?", const="", help=words.PHONES())
    return _with_a_window(parser)


def _simulate() -> _Parser:
    parser = _Parser("bsgame simulate", words.ABOUT_SIMULATE())
    parser.add_argument("--seats", metavar="A,B", required=True, help=words.SIMULATE_SEATS())
    parser.add_argument("--games", metavar="N", default="1000", help=words.GAMES())
    parser.add_argument("--seed", metavar="N", help=words.SIMULATE_SEED())
    parser.add_argument("--rules", metavar="RULES", default="classic", help=words.SIMULATE_RULES())
    parser.add_argument("--workers", metavar="N", help=words.WORKERS())
    parser.add_argument("--json", action="store_true", help=words.SIMULATE_JSON())
    return parser


def _replay() -> _Parser:
    parser = _Parser("bsgame replay", words.ABOUT_REPLAY())
    parser.add_argument("file", metavar="FILE", help=words.REPLAY_FILE())
    parser.add_argument("--json", action="store_true", help=words.REPLAY_JSON())
    return _with_a_window(parser)


def _play() -> _Parser:
    parser = _Parser("bsgame play", words.ABOUT_PLAY())
    parser.add_argument("file", metavar="FILE", help=words.PLAY_FILE())
    parser.add_argument("--seed", metavar="N", help=words.PLAY_SEED())
    return _with_a_window(parser)


def _with_a_window(parser: _Parser) -> _Parser:
    described = words.LANGUAGE(codes=", ".join(LANGUAGES))
    parser.add_argument("--language", metavar="CODE", help=described)
    return parser


COMMANDS = {"simulate": _simulate, "replay": _replay, "play": _play}
