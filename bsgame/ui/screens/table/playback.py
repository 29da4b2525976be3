"""Plays beats one after another."""

from collections import deque
from collections.abc import Callable, Iterable

from bsgame.core import View
from bsgame.ui.screens.table.beats import Beat
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit.control import GUARD_SECONDS


class Playback:
    def __init__(self, play: Callable[[Sound], object]) -> None:
        self._play = play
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
            self._sound()

    def advance(self, seconds: float, stretch: float) -> None:
        self._running_for += seconds
        self._into_beat += seconds / stretch
        while self._beats and self._into_beat >= self._beats[0].seconds:
            self._into_beat -= self._beats.popleft().seconds
            self._sound()

    def finish(self) -> None:
        self._beats.clear()

    def _sound(self) -> None:
        if self._beats and self._beats[0].sound:
            self._play(self._beats[0].sound)
