"""Speech. A clip is found by its words, so it is never the wrong one; other words are babbled."""

from collections.abc import Container
from functools import cache
from zlib import crc32

from bsgame.catalogues import ENGLISH, SPOKEN
from bsgame.core import Manner
from bsgame.ui.shell.sound.clips import RATE, Pack, silence

# The voice of people, and of bots that are not characters. A character's voice has its id.
DEALER = "dealer"

_SYLLABLES, _MOST_SYLLABLES, _LETTERS_A_SYLLABLE = 6, 7, 4
# A syllable's four pitches, from the lowest. Only a question rises to the highest.
_LOW, _HIGH, _ASKING = 0, 2, 3
_BETWEEN_WORDS = silence(RATE // 40)


def recorded(words: str, manner: Manner, clips: Container[str]) -> list[str]:
    """The clips that say these words, if any do. A count too great to have one is left unsaid."""
    whole = words.casefold().rstrip("!")
    count, _, rank = whole.partition(" ")
    for sayings in ([whole], [count, rank], [rank] if count.isdigit() else []):
        wanted = [f"{manner}/{saying}" for saying in sayings]
        if all(clip in clips for clip in wanted):
            return wanted
    return []


def babbled(text: str) -> list[list[str]]:
    """For each of its first words, the clips of its syllables. A text always sounds the same."""
    pieces = [
        (place, crc32(word[start:].encode(errors="replace")))
        for place, word in enumerate(text.split())
        for start in range(0, len(word), _LETTERS_A_SYLLABLE)
        if any(map(str.isalnum, word[start : start + _LETTERS_A_SYLLABLE]))
    ][:_MOST_SYLLABLES]
    ending = _ASKING if text.endswith("?") else _HIGH if text.endswith("!") else _LOW
    words: dict[int, list[str]] = {}
    for number, (place, chance) in enumerate(pieces, 1):
        tune, syllable = divmod(chance, _SYLLABLES)
        pitch = ending if number == len(pieces) else tune % _ASKING
        words.setdefault(place, []).append(f"babble/{syllable}-{pitch}")
    return list(words.values())


def speech(voice: str, words: str, manner: Manner) -> bytes:
    # Only English is recorded, and French spells "six" alike.
    clips = recorded(words, manner, _pack(voice).clips) if SPOKEN() == ENGLISH else []
    return _joined(voice, [[clip] for clip in clips] or babbled(words))


def babble(voice: str, text: str) -> bytes:
    return _joined(voice, babbled(text))


def _joined(voice: str, words: list[list[str]]) -> bytes:
    return _BETWEEN_WORDS.join(b"".join(map(_pack(voice).samples, word)) for word in words)


@cache
def _pack(voice: str) -> Pack:
    return Pack("voices", voice)
