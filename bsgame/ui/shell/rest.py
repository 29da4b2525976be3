"""Keeps the display awake and the music going while a game is played, and otherwise rests them."""

from collections.abc import Sequence

from bsgame.ui.shell.layer import Layer
from bsgame.ui.shell.screen import Screen
from bsgame.ui.shell.sound import Mix, Speaker

QUIET_SECONDS = 30.0
# A table at which nothing has happened for this long has been walked away from.
DESERTED_SECONDS = 600.0


class Rest:
    def __init__(self, screen: Screen, speaker: Speaker) -> None:
        self._screen, self._speaker = screen, speaker
        self._stirred_at = self._updated_at = 0.0

    def stir(self, now: float) -> None:
        """Someone pressed something, or the game did something that makes a sound."""
        self._stirred_at = now

    def update(self, now: float, scenes: Sequence[Layer], focused: bool, minimised: bool) -> None:
        """A game that is paused or behind another window needs no display, but keeps the device."""
        still_for = now - self._stirred_at
        attended = not minimised and still_for < DESERTED_SECONDS
        self._screen.keep_awake(attended and focused and scenes[-1].in_play)
        in_use = still_for < QUIET_SECONDS or any(scene.in_play for scene in scenes)
        if attended and in_use:
            self._speaker.update(now - self._updated_at, _music(scenes, focused))
        else:
            self._speaker.rest()
        self._updated_at = now


def _music(scenes: Sequence[Layer], focused: bool) -> Mix | None:
    for scene in reversed(scenes):
        if (mix := scene.music()) is not None:
            return mix if focused else {}
    return None
