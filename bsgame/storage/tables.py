"""Who sits down, and on what terms."""

from dataclasses import dataclass, field

from bsgame.core import Rules

MAX_NAME = 40


@dataclass(frozen=True, slots=True)
class Player:
    """A human when `bot` is None. Otherwise a character, level, baseline or `module:factory`."""

    name: str
    bot: str | None = None
    level: str | None = None
    face: str | None = None

    @property
    def is_human(self) -> bool:
        return self.bot is None


@dataclass(frozen=True, slots=True)
class TableOptions:
    """Choices that change how a game is presented, never what is legal."""

    hide_counts: bool = False
    tells: bool = True
    ask_privately: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    seats: tuple[Player, ...]
    rules: Rules = field(default_factory=Rules)
    options: TableOptions = field(default_factory=TableOptions)
    # The id of the ladder's table, when this is one.
    ladder: str | None = None
