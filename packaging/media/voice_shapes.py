"""Reshapes one plain take into a manner, a shout or babble: its pitch, length and loudness."""

from typing import NamedTuple

import numpy as np
import parselmouth
from packs import Samples
from parselmouth.praat import call, run
from voice_takes import RATE


class Shape(NamedTuple):
    length: float
    # How much of the take's own rise and fall is kept.
    lilt: float
    # Semitones added at the start, the middle and the end.
    tune: tuple[float, float, float]
    decibels: float


MANNERS = {
    "plain": Shape(1, 0.8, (0, 0, 0), 0),
    "confident": Shape(0.88, 1, (4, 3, -1), 1.5),
    "hesitant": Shape(1.4, 0.2, (-1.5, -1.5, -1.5), -2),
    "confused": Shape(1.15, 0.2, (-1, 0, 8), -0.5),
}
SHOUT = Shape(1.05, 1, (5, 5, 2), 3)
# Each syllable of babble comes at these pitches, in semitones.
BABBLE_PITCHES = (-2, 0, 2, 5)

_LOUDNESS, _BABBLE_DECIBELS = 0.085, -4
# Leaves room for an effect and the music on top.
_PEAK = 0.4
_SILENCE_DECIBELS = -42
_WIDEST_LILT = 6


def shaped(
    take: Samples, hertz: float, shape: Shape, part: tuple[float, float] = (0, 1)
) -> Samples:
    """`part` is the stretch of the tune to use, for a clip that is half of a claim."""
    run("random_initializeWithSeedUnsafelyButPredictably(1)")
    sound = parselmouth.Sound(np.pad(_trimmed(take), RATE // 20), RATE)
    manipulation = call(sound, "To Manipulation", 0.01, max(55, hertz / 2.4), hertz * 2.2)
    tier = call(manipulation, "Extract pitch tier")
    points = range(1, call(tier, "Get number of points") + 1)
    times = np.array([call(tier, "Get time from index", point) for point in points])
    own = 12 * np.log2([call(tier, "Get value at index", point) for point in points])
    lilt = np.clip(own - np.median(own), -_WIDEST_LILT, _WIDEST_LILT)
    tune = np.interp(np.interp(times, times[[0, -1]], part), (0, 0.5, 1), shape.tune)
    call(tier, "Remove points between", 0, sound.duration)
    for time, semitones in zip(times, shape.lilt * lilt + tune, strict=True):
        call(tier, "Add point", time, hertz * 2 ** (semitones / 12))
    lengths = call("Create DurationTier", "lengths", 0, sound.duration)
    call(lengths, "Add point", 0, shape.length)
    call([manipulation, tier], "Replace pitch tier")
    call([manipulation, lengths], "Replace duration tier")
    spoken = call(manipulation, "Get resynthesis (overlap-add)").values[0]
    return _mastered(_trimmed(spoken), shape.decibels, fade=0.008)


def syllable(take: Samples, hertz: float, semitones: float, seconds: float) -> Samples:
    """The start of a take, said twice as fast on one note."""
    spoken = shaped(take, hertz, Shape(0.5, 0, (semitones, semitones, semitones), 0))
    onset = np.argmax(np.abs(spoken) > 0.2 * np.abs(spoken).max())
    size = round(seconds * RATE)
    start = np.pad(spoken[max(0, int(onset) - RATE // 100) :], (0, size))[:size]
    dying = np.minimum(1, np.linspace(2.5, 0, size)) ** 2
    return _mastered(start * dying, _BABBLE_DECIBELS, fade=0.012)


def _trimmed(samples: Samples) -> Samples:
    window = RATE // 100
    power = np.convolve(samples**2, np.ones(window), "same")
    heard = np.flatnonzero(power > power.max() * 10 ** (_SILENCE_DECIBELS / 10))
    return samples[max(0, heard[0] - window) : heard[-1] + window]


def _mastered(samples: Samples, decibels: float, fade: float) -> Samples:
    loudness = _LOUDNESS * 10 ** (decibels / 20)
    level = samples * loudness / np.sqrt(np.mean(samples**2))
    from_an_end = np.minimum(np.arange(len(level)), np.arange(len(level))[::-1])
    return _PEAK * np.tanh(level / _PEAK) * np.minimum(1, from_an_end / (fade * RATE))
