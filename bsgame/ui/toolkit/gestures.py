"""When the input now arriving began. A double click, a held key or a run of taps is one gesture.

A control answers only a gesture that began after the control appeared.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

# Presses that are closer together than this are always one gesture.
PAUSE_SECONDS = 0.6
# Slower taps are one gesture too, while they keep time and have answered nothing.
_SLOWEST_TAPPING, _UNEVENNESS = 1.3, 1.5


class Gesture(NamedTuple):
    now: float
    began: float
    source: Hashable = None


@dataclass(slots=True)
class _Run:
    began: float
    latest: float
    pause: float = PAUSE_SECONDS
    answered: bool = False


class Gestures:
    """A source is a key, a button of one pad, or the mouse while it stays in one place."""

    def __init__(self) -> None:
        self._runs: dict[Hashable, _Run] = {}

    def peek(self, source: Hashable, now: float) -> Gesture:
        """What a press would be."""
        run = self._runs.get(source)
        return Gesture(now, run.began if run and now - run.latest < run.pause else now, source)

    def press(self, source: Hashable, now: float) -> Gesture:
        gesture, before = self.peek(source, now), self._runs.get(source)
        run = self._runs[source] = _Run(gesture.began, now)
        if before and not before.answered and (gap := now - before.latest) < _SLOWEST_TAPPING:
            run.pause = min(_SLOWEST_TAPPING, max(PAUSE_SECONDS, gap * _UNEVENNESS))
        return gesture

    def go_on(self, source: Hashable, now: float) -> None:
        """The press was still held until now."""
        if run := self._runs.get(source):
            run.latest = now

    def answered(self, source: Hashable) -> None:
        if run := self._runs.get(source):
            run.answered, run.pause = True, PAUSE_SECONDS

    def end(self, source: Hashable) -> None:
        self._runs.pop(source, None)
