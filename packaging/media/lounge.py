"""The score of the game's music: 24 bars of slow swing in C, the key of its effects."""

import random
from collections.abc import Iterator
from typing import NamedTuple

BEATS_A_MINUTE = 100
# General MIDI's channels, with the program of each. The drums' is the kit of brushes.
PIANO, BASS, VIBRAPHONE, DRUMS = 0, 1, 2, 9
PROGRAMS = {PIANO: 0, BASS: 32, VIBRAPHONE: 11, DRUMS: 40}
_KICK, _SIDE_STICK, _TAP, _SWIRL, _HI_HAT, _RIDE = 36, 37, 38, 40, 44, 51

# A bar's chord, then its tune as note:quavers. A dash is a rest.
_BARS = (
    "C maj9  -:2 E5:1 G5:1 B4:1 D5:3",
    "Bb 13   -:3 C5:1 D5:1 G4:3",
    "A m9    -:2 C5:1 E5:1 G4:1 B4:3",
    "D 13    -:3 A4:1 B4:1 F#4:3",
    "D m9    -:1 F4:1 A4:1 C5:1 E5:3 D5:1",
    "G 13    E5:2 B4:1 A4:3",
    "C maj9  G4:6",
    "C 13    -:4 Bb4:1 D5:1 E5:1 G5:1",
    "F maj9  A5:3 G5:1 E5:4",
    "Bb 13   -:2 G5:1 F5:1 D5:1 C5:3",
    "E m7    G5:3 E5:1 D5:4",
    "A 7b13  -:2 G5:1 F5:1 C#5:1 G4:3",
    "A m9    -:1 A4:1 C5:1 E5:1 B4:4",
    "D 13    -:2 C5:1 E5:1 B4:1 A4:3",
    "D m9    F4:2 A4:1 E5:5",
    "G 13",
    "C maj9  -:2 E5:1 G5:1 B4:1 D5:3",
    "E 7b13  -:3 C5:1 D5:1 G#4:3",
    "A m9    -:2 C5:1 E5:1 G4:1 B4:3",
    "D 13    -:3 A4:1 B4:1 E5:3",
    "D m9    F5:3 E5:1 C5:1 A4:3",
    "Ab 13   -:2 Bb4:1 C5:1 F5:1 Eb5:3",
    "D m9    E5:3 C5:1 A4:4",
    "G 13    -:2 B4:1 A4:5",
)
# Semitones above the root, which the piano leaves to the bass.
_VOICINGS = {
    "maj9": (4, 7, 11, 14),
    "m9": (3, 7, 10, 14),
    "m7": (3, 7, 10, 12),
    "13": (4, 9, 10, 14),
    "7b13": (4, 8, 10, 13),
}
# When the piano's chords come in a bar, and for how long, in quavers.
_RHYTHMS = (((0, 3), (3, 4)), ((0, 7),), ((1, 3), (5, 2)), ((0, 4), (5, 2)))


class Note(NamedTuple):
    channel: int
    key: int
    # In quavers, before they are swung.
    start: int
    length: int
    force: int


def _key(name: str, octave: int) -> int:
    return 12 * (octave + 1) + "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")


def _nearest(key: int, to: int) -> int:
    return to + (key - to + 6) % 12 - 6


def piano_and_bass(rng: random.Random) -> Iterator[Note]:
    roots = [_nearest(_key(bar.split()[0], 2), 38) for bar in _BARS]
    for number, (bar, root) in enumerate(zip(_BARS, roots, strict=True)):
        third, fifth, seventh, ninth = _VOICINGS[bar.split()[1]]
        forms = ((third, fifth, seventh, ninth), (seventh, ninth, third + 12, fifth + 12))
        chords = ([_nearest(root + form[0], 54) + up - form[0] for up in form] for form in forms)
        chord = min(chords, key=lambda keys: abs(keys[0] - 54))
        for start, length in rng.choice(_RHYTHMS):
            yield from (Note(PIANO, key, 8 * number + start, length, 52) for key in chord)
        steps = rng.choice(((third, 7), (7, third), (12, 7) if root < 38 else (-5, 0)))
        approach = roots[(number + 1) % len(roots)] + rng.choice((-1, 1))
        for beat, key in enumerate((root, *(root + step for step in steps), approach)):
            yield Note(BASS, key, 8 * number + 2 * beat, 2, 68 if beat == 3 else 76)


def vibraphone(rng: random.Random) -> Iterator[Note]:
    for number, bar in enumerate(_BARS):
        start = 8 * number
        for name, _, quavers in (note.partition(":") for note in bar.split()[2:]):
            if name != "-":
                key = _key(name[:-1], int(name[-1]))
                yield Note(VIBRAPHONE, key, start, int(quavers), 58 if quavers == "1" else 66)
            start += int(quavers)


def brushes(rng: random.Random) -> Iterator[Note]:
    for start in range(0, 32, 4):
        yield Note(DRUMS, _SWIRL, start, 4, 50)
        yield from (Note(DRUMS, _RIDE, start + at, 1, 30 if at == 3 else 40) for at in (0, 2, 3))
        yield from (Note(DRUMS, key, start + 2, 1, 50) for key in (_TAP, _HI_HAT))
    yield from (Note(DRUMS, _TAP, start, 1, 38) for start in (15, 29, 31))


def pulse(rng: random.Random) -> Iterator[Note]:
    """A heartbeat and a clock. They have no pitch, so two bars fit under any chord."""
    for start in range(0, 16, 2):
        yield Note(DRUMS, _SIDE_STICK, start, 1, 36 if start % 4 else 46)
        yield Note(DRUMS, _KICK, start + 1, 1, 44)
        yield Note(DRUMS, _KICK, start, 1, 60)
