"""Effects, voices and music. The game is silent, and otherwise the same, with no audio device."""

from bsgame.ui.shell.sound.effects import Sound
from bsgame.ui.shell.sound.music import Mix, Stem
from bsgame.ui.shell.sound.speaker import Speaker, Volumes
from bsgame.ui.shell.sound.voices import DEALER

__all__ = ["DEALER", "Mix", "Sound", "Speaker", "Stem", "Volumes"]
