"""The command line's grammar. It imports nothing heavy, since every launch pays for it."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from difflib import get_close_matches
from os.path import exists
from typing import NoReturn

from bsgame import __version__
from bsgame.core import InputError
from bsgame.core.errors import quoted

COMMANDS = ("simulate", "replay")

_RULES_HELP = (
    "a preset (classic, bullshit, cheat, quick, duel, party, chaos), a saved set or a TOML file"
)
_BOTS_HELP = (
    "a level (easy, medium, hard, master), a character (sly, or sly:hard), "
    "a baseline (random, honest, caller, planner, padder) or module:factory"
)
_EPILOG = """other commands, each with its own --help:
  bsgame simulate --seats master,honest,honest   play bots against each other
  bsgame replay FILE                             watch or check a game record

Set BSGAME_HOME to keep all saved files in one folder of your choice."""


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
        raise InputError(f"{message[:200]} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> Namespace:
    """`command` is "play" or one of COMMANDS. Numbers are still text, as typed."""
    words = list(argv)
    if not words or words[0].startswith("-"):
        return _play().parse_args(words, Namespace(command="play"))
    if words[0] in COMMANDS:
        command = words.pop(0)
    elif words[0].isalpha() and not exists(words[0]):  # noqa: PTH110 (never raises)
        nearest = get_close_matches(words[0][:40].lower(), COMMANDS, n=1)
        advice = f"did you mean {nearest[0]}?" if nearest else "see bsgame --help"
        raise InputError(f"{quoted(words[0])} is neither a command nor a file; {advice}")
    else:
        # A record dropped on the executable.
        command = "replay"
    parser = _simulate() if command == "simulate" else _replay()
    return parser.parse_args(words, Namespace(command=command))


def _play() -> ArgumentParser:
    parser = _Parser(
        "bsgame",
        "The card game Bullshit. Alone, this opens the title screen;\n"
        "with any option of the table, it goes straight to a game.",
        _EPILOG,
    )
    table = parser.add_argument_group("the table")
    table.add_argument("--bots", metavar="N", help="characters to play against, 0 to 9")
    table.add_argument("--humans", metavar="N", help="people sharing this screen (default 1)")
    table.add_argument("--seats", metavar="A,B", help=f"the table by seat: you, {_BOTS_HELP}")
    table.add_argument("--level", help="easy, medium (the default), hard or master")
    table.add_argument(
        "--rules", metavar="RULES", help=f"{_RULES_HELP}; classic by default, or duel for two"
    )
    table.add_argument("--seed", metavar="N", help="the same number gives the same table and deal")
    parser.add_argument(
        "--self-test", action="store_true", help="play a game unattended, and say what fails"
    )
    parser.add_argument("--version", action="version", version=f"bsgame {__version__}")
    return parser


def _simulate() -> ArgumentParser:
    parser = _Parser("bsgame simulate", "Play bots against each other, with seats rotated.")
    parser.add_argument("--seats", metavar="A,B", required=True, help=f"2 to 10 of: {_BOTS_HELP}")
    parser.add_argument("--games", metavar="N", default="1000", help="1000 by default")
    parser.add_argument("--seed", metavar="N", help="the same number gives the same result")
    parser.add_argument(
        "--rules", metavar="RULES", default="classic", help=f"{_RULES_HELP}; classic by default"
    )
    parser.add_argument("--workers", metavar="N", help="processes; one for each core by default")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def _replay() -> ArgumentParser:
    parser = _Parser("bsgame replay", "Open a game record in the viewer.")
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument(
        "--json", action="store_true", help="only check it, and print the public position"
    )
    return parser
