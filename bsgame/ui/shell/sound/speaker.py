"""Owns the mixer, and decides what gives way to what."""

import random
import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import NamedTuple

import pygame

from bsgame.core import Manner
from bsgame.model.settings import Settings
from bsgame.ui.shell.sound import voices
from bsgame.ui.shell.sound.clips import CHANNELS, SPEECH_CHANNEL, mixer_is_open, open_mixer
from bsgame.ui.shell.sound.effects import Sound, sound_files
from bsgame.ui.shell.sound.music import Mix, Music

_QUIETEST_REPEAT = 0.85
_MUSIC_UNDER_SPEECH = 0.3
# Words wait this many seconds for a turn of the loop that has time to decode them.
_LATEST_WORDS = 0.1
# Opening a device holds up the loop, so a missing one is looked for less and less often.
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 15.0
_OVERDUE_SECONDS = 2.0


class Volumes(NamedTuple):
    """Each from 0, which never opens the mixer, to 1."""

    music: float = 1.0
    voices: float = 1.0
    effects: float = 1.0

    @classmethod
    def of(cls, settings: Settings) -> "Volumes":
        shares = (settings.music_volume, settings.voices_volume, settings.effects_volume)
        return cls(*(settings.volume * share / 100**2 for share in shares))

    def under_a_reader(self) -> "Volumes":
        """A screen reader says all that the voices would."""
        return self._replace(music=self.music * _MUSIC_UNDER_SPEECH, voices=0)


class Speaker:
    """The mixer is open only from the first sound until the next `rest`."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.volumes = Volumes()
        self._clock = clock
        self._retry_at = self._silent_by = -inf
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._clips: dict[Path, pygame.mixer.Sound] = {}
        self._last_played: dict[Sound, Path] = {}
        self._rng = random.Random()
        self._music: Music | None = None
        self._words: tuple[str, str, Manner] | None = None
        self._words_due = inf
        self._babble: tuple[str, str] | None = None

    def play(self, sound: Sound) -> None:
        """Starts a sound. A repeat differs from the last in its variant and its level."""
        if not (self.volumes.effects and self._open()):
            return
        files = sound_files(sound)
        others = [path for path in files if path != self._last_played.get(sound)]
        path = self._last_played[sound] = self._rng.choice(others or files)
        if path not in self._clips:
            self._clips[path] = pygame.mixer.Sound(path)
        self._clips[path].set_volume(self.volumes.effects * self._rng.uniform(_QUIETEST_REPEAT, 1))
        if self._clips[path].play():
            self._expect(self._clips[path])

    def say(self, voice: str, words: str, manner: Manner = Manner.PLAIN) -> None:
        """It cuts in on whoever is speaking, so speech never falls behind the game."""
        self.drop_babble()
        if self.volumes.voices and self._open():
            self._words, self._words_due = (voice, words, manner), self._clock() + _LATEST_WORDS

    def babble(self, voice: str, text: str) -> None:
        """It waits until nobody is speaking, in place of any that was waiting."""
        if self.volumes.voices and self._open():
            self._babble = (voice, text)

    def drop_babble(self) -> None:
        self._babble = None

    def update(self, seconds: float, mix: Mix | None) -> None:
        """With no mix, the music fades and then gives up its memory."""
        wanted = mix is not None and self.volumes.music > 0
        if not (self._open() if wanted else mixer_is_open()):
            return
        if self._words and self._clock() > self._words_due:
            self.use_spare_time()
        if wanted:
            self._music = self._music or Music()
        if self._music:
            ducking = _MUSIC_UNDER_SPEECH if self._words or self._speaking() else 1
            self._music.glide(mix or {}, self.volumes.music * ducking, seconds)
            if not (wanted or self._music.audible):
                self._music.stop()
                self._music = None

    def use_spare_time(self) -> None:
        """Does a little of the decoding that can wait."""
        if not mixer_is_open():
            return
        if self._words:
            self._speak(voices.speech(*self._words))
            self._words = None
        elif self._babble and not self._speaking():
            self._speak(voices.babble(*self._babble))
            self._babble = None
        elif self._music:
            self._music.load_a_piece()

    def hush(self) -> None:
        """Stops speech and effects. The music follows its mix."""
        self._words = self._babble = None
        for channel in self._passing_channels():
            channel.stop()

    def rest(self) -> None:
        """Closes the mixer, whose thread works even in silence. The next sound reopens it."""
        self._clips.clear()
        self._music = self._words = self._babble = None
        pygame.mixer.quit()

    def _speaking(self) -> bool:
        return pygame.mixer.Channel(SPEECH_CHANNEL).get_busy()

    def _speak(self, samples: bytes) -> None:
        if samples:
            clip = pygame.mixer.Sound(buffer=samples)
            clip.set_volume(self.volumes.voices)
            pygame.mixer.Channel(SPEECH_CHANNEL).play(clip)
            self._expect(clip)

    def _expect(self, clip: pygame.mixer.Sound) -> None:
        self._silent_by = max(self._silent_by, self._clock() + clip.get_length())

    def _passing_channels(self) -> list[pygame.mixer.Channel]:
        numbers = range(SPEECH_CHANNEL, CHANNELS) if mixer_is_open() else ()
        return [pygame.mixer.Channel(number) for number in numbers]

    def _open(self) -> bool:
        now = self._clock()
        # Not every driver reports that its server has gone: some just stop taking sound.
        if -inf < self._silent_by < now - _OVERDUE_SECONDS:
            self._silent_by = -inf
            if any(channel.get_busy() for channel in self._passing_channels()):
                self.rest()
        if not mixer_is_open() and now >= self._retry_at:
            # Clips do not outlive the mixer that loaded them, whoever closed it.
            self.rest()
            try:
                open_mixer()
            except pygame.error:
                self._retry_at = now + self._retry_seconds
                self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)
            else:
                self._retry_seconds = _FIRST_RETRY_SECONDS
        return mixer_is_open()
