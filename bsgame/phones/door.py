"""Who may come in, and how fast they may talk."""

import secrets
import time
from collections.abc import Callable

# No letter that could be taken for another, or for a digit.
_LETTERS, _CODE_LENGTH = "ACDEFHJKMNPRTWXY", 5
# A million codes, at this many wrong ones a minute, take months to try.
_WRONG_CODES_A_MINUTE = 8


class Allowance:
    """So many at once, and after that so many a second."""

    def __init__(
        self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._since = burst, clock()

    @property
    def is_spent(self) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._since) * self._per_second)
        self._since = now
        return self._left < 1

    def spend(self) -> None:
        self._left -= 1


class Door:
    """The link carries `key`. The `code` is short enough to type, so guesses at it are rationed."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.key = new_secret()
        self.code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self.guesses = Allowance(_WRONG_CODES_A_MINUTE, _WRONG_CODES_A_MINUTE / 60, clock)

    def opens_to(self, key: str, code: str) -> bool:
        if not code:
            return is_same(key, self.key)
        if self.guesses.is_spent:
            return False
        if not (right := is_same("".join(code.upper().split()), self.code)):
            self.guesses.spend()
        return right


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
