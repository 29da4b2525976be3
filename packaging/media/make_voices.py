"""Makes assets/voices: python packaging/media/make_voices.py SPEAKERS TAKES [VOICE…]

SPEAKERS is the folder `voices` of the npm package kokoro-js 1.2.1. Takes are kept in TAKES.
"""

import argparse
import tomllib
from pathlib import Path

from packs import ASSETS, opus, write_pack
from voice_parts import CLAIMS, COUNTS, CRIES, PLURALS, REMARKS, SPELLINGS, SYLLABLES, VOICES
from voice_shapes import BABBLE_PITCHES, MANNERS, SHOUT, Shape, shaped, syllable
from voice_takes import RATE, Studio

RETAKES = Path(__file__).with_name("retakes.toml")
_KILOBITS = 15
# Where the count ends and the rank begins, as a share of a claim.
_JOIN = 0.4


def recipes() -> dict[str, tuple[Shape, tuple[float, float]]]:
    """For each clip with words, its shape and its part of the tune."""
    whole, count, rank = (0.0, 1.0), (0.0, _JOIN), (_JOIN, 1.0)
    found = {f"plain/{words}": (SHOUT, whole) for words in CRIES}
    found |= {f"plain/{words}": (MANNERS["plain"], whole) for words in REMARKS}
    for manner, shape in MANNERS.items():
        for sayings, part in ((CLAIMS, whole), (COUNTS, count), (PLURALS, rank)):
            found |= {f"{manner}/{words}": (shape, part) for words in sayings}
    return found


def spoken_clip(studio: Studio, name: str, clip: str, attempt: int) -> bytes:
    words, voice = clip.partition("/")[2], VOICES[name]
    take = studio.take(voice.speaker, SPELLINGS.get(words, words), attempt)
    return opus(shaped(take, voice.hertz, *recipes()[clip]), RATE, _KILOBITS)


def write_voice(studio: Studio, name: str) -> None:
    speaker, hertz, babble_seconds = VOICES[name]
    retakes = tomllib.loads(RETAKES.read_text("utf-8")).get(name, {})
    clips = {clip: spoken_clip(studio, name, clip, retakes.get(clip, 0)) for clip in recipes()}
    for number, sounds in enumerate(SYLLABLES):
        for pitch, semitones in enumerate(BABBLE_PITCHES):
            said = syllable(studio.take(speaker, sounds), hertz, semitones, babble_seconds)
            clips[f"babble/{number}-{pitch}"] = opus(said, RATE, _KILOBITS)
    write_pack(ASSETS / "voices" / f"{name}.zip", clips)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Make the game's voices.")
    parser.add_argument("speakers", type=Path)
    parser.add_argument("takes", type=Path)
    parser.add_argument("voices", nargs="*", default=VOICES)
    given = parser.parse_args()
    for voice in given.voices:
        write_voice(Studio(given.speakers, given.takes), voice)
