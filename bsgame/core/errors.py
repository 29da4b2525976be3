"""Errors whose message is written for the player."""

from bsgame.core import faults


class InputError(ValueError):
    """Something typed, stored or asked for cannot be used; the message says why."""


class RulesError(InputError):
    """House rules, or a deal under them, that cannot be played."""


class IllegalActionError(InputError):
    """An action that the rules refuse. The game is unchanged."""


def quoted(value: object) -> str:
    """A player's value, short and on one line, for a message."""
    if value is None:
        return "null"
    if isinstance(value, list | tuple | dict):
        return faults.A_TABLE() if isinstance(value, dict) else faults.A_LIST()
    if isinstance(value, int) and value.bit_length() > 64:
        return faults.A_HUGE_NUMBER()
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
