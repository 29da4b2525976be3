"""Plays beats one after another."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

from bsgame.core import View
from bsgame.ui.screens.table.beats import Beat
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit.control import GUARD_SECONDS

_NEARLY_ALL = 0.999


class Playback:
    def __init__(self, play: Callable[[Sound], object], tell: Callable[[Beat], object]) -> None:
        """`tell` gets every beat, as it begins or is skipped."""
        self._play, self._tell = play, tell
        self._beats: deque[Beat] = deque()
        self._into_beat = 0.0
        self._running_for = 0.0

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        return self._into_beat / self._beats[0].seconds if self._beats else 1.0

    @property
    def skippable(self) -> bool:
        """Not at once, or a double click would skip what its first half began."""
        return bool(self._beats) and self._running_for >= GUARD_SECONDS

    def gives_way_to(self, view: View) -> bool:
        """Whether controls may show. A claim can be answered while its cards still fly."""
        beats = self._beats
        if any(beat.interrupts for beat in beats):
            return False
        return not beats or beats[0].view.last_claim == view.last_claim

    def add(self, beats: Iterable[Beat]) -> None:
        idle = not self._beats
        self._beats.extend(beats)
        if idle:
            self._into_beat = self._running_for = 0.0
            self._begin()

    def advance(self, seconds: float, stretch: float, linger: bool = False) -> None:
        """With `linger`, a beat that has the table stays on show at its end."""
        self._running_for += seconds
        self._into_beat += seconds / stretch
        if linger and self._beats and self._beats[0].interrupts:
            self._into_beat = min(self._into_beat, self._beats[0].seconds * _NEARLY_ALL)
        while self._beats and self._into_beat >= self._beats[0].seconds:
            self._into_beat -= self._beats.popleft().seconds
            self._begin()

    def finish(self) -> None:
        for skipped in islice(self._beats, 1, None):
            self._tell(skipped)
        self._beats.clear()

    def _begin(self) -> None:
        if beat := self.beat:
            self._tell(beat)
            if beat.sound:
                self._play(beat.sound)
