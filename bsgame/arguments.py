"""The command line's grammar. It imports nothing heavy, since every launch pays for it."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from difflib import get_close_matches
from os.path import exists
from typing import NoReturn

from bsgame import __version__
from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.text import commands as words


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

    def error(self, message: str) -> NoReturn:
        raise InputError(words.SEE_HELP(fault=message[:200], command=self.prog))


def parse(argv: Sequence[str]) -> Namespace:
    """`command` is one of COMMANDS, or None for the game alone. Numbers are still text."""
    rest = list(argv)
    if not rest or rest[0].startswith("-"):
        return _game().parse_args(rest, Namespace(command=None))
    if rest[0] in COMMANDS:
        command = rest.pop(0)
    elif rest[0].isalpha() and not exists(rest[0]):  # noqa: PTH110 (never raises)
        if nearest := get_close_matches(rest[0][:40].lower(), COMMANDS, n=1):
            raise InputError(words.MISSPELT_COMMAND(word=quoted(rest[0]), nearest=nearest[0]))
        raise InputError(words.NO_SUCH_COMMAND(word=quoted(rest[0])))
    else:
        # A record dropped on the executable.
        command = "replay"
    if command == "play" and not rest:
        raise InputError(words.PLAY_NEEDS_A_FILE())
    return COMMANDS[command]().parse_args(rest, Namespace(command=command))


def _game() -> ArgumentParser:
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
    return parser


def _simulate() -> ArgumentParser:
    parser = _Parser("bsgame simulate", words.ABOUT_SIMULATE())
    parser.add_argument("--seats", metavar="A,B", required=True, help=words.SIMULATE_SEATS())
    parser.add_argument("--games", metavar="N", default="1000", help=words.GAMES())
    parser.add_argument("--seed", metavar="N", help=words.SIMULATE_SEED())
    parser.add_argument("--rules", metavar="RULES", default="classic", help=words.SIMULATE_RULES())
    parser.add_argument("--workers", metavar="N", help=words.WORKERS())
    parser.add_argument("--json", action="store_true", help=words.SIMULATE_JSON())
    return parser


def _replay() -> ArgumentParser:
    parser = _Parser("bsgame replay", words.ABOUT_REPLAY())
    parser.add_argument("file", metavar="FILE", help=words.REPLAY_FILE())
    parser.add_argument("--json", action="store_true", help=words.REPLAY_JSON())
    return parser


def _play() -> ArgumentParser:
    parser = _Parser("bsgame play", words.ABOUT_PLAY())
    parser.add_argument("file", metavar="FILE", help=words.PLAY_FILE())
    parser.add_argument("--seed", metavar="N", help=words.PLAY_SEED())
    return parser


COMMANDS = {"simulate": _simulate, "replay": _replay, "play": _play}
