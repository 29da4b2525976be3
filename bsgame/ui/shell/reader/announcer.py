"""Lines that wait their turn to be said.

No reader tells a program when it has finished speaking, so that is reckoned from the words' length.
"""

from collections.abc import Iterable
from math import inf

_LETTERS_A_WORD = 5.3
_SECONDS_TO_BEGIN = 0.25
_ENOUGH_AT_ONCE = 300
_ENDINGS = (".", "!", "?", "…", ":", "”", "»", "“")


class Announcer:
    def __init__(self) -> None:
        # Each with whether it is still worth saying once the player has moved on.
        self._waiting: list[tuple[str, bool]] = []
        self._quiet_at = -inf

    @property
    def has_lines(self) -> bool:
        return bool(self._waiting)

    def add(self, lines: Iterable[str], keeps: bool) -> None:
        self._waiting += [(line, keeps) for line in lines if line]

    def take(self) -> str:
        """As one announcement, so that no line cuts another off. A long page takes several."""
        taken = ""
        while self._waiting and len(taken) < _ENOUGH_AT_ONCE:
            line, _ = self._waiting.pop(0)
            taken += f"{line} " if line.endswith(_ENDINGS) else f"{line}. "
        return taken.rstrip()

    def expect(self, words: str, now: float, words_a_minute: float) -> None:
        """The reader has begun to say `words`."""
        self._quiet_at = (
            now + _SECONDS_TO_BEGIN + 60 * len(words) / _LETTERS_A_WORD / words_a_minute
        )

    def is_quiet(self, now: float) -> bool:
        return now >= self._quiet_at

    def move_on(self) -> None:
        """A key stops every reader, and so does a new screen."""
        self._waiting = [line for line in self._waiting if line[1]]
        self._quiet_at = -inf
