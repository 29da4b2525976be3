"""Synthesises the game's sounds: python packaging/media/make_sounds.py [FOLDER]

Cards are filtered noise; everything else is a struck bar, a bell or a muted horn, all near C major
so that sounds which overlap agree. The same script always writes the same samples.
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
FADE_SECONDS = 0.012

Samples = list[float]
# Each partial is (multiple of the pitch, level, how much faster than the note it dies).
Timbre = tuple[tuple[float, float, float], ...]

BAR: Timbre = ((1, 1, 1), (4, 0.2, 4), (9.2, 0.03, 9))
BELL: Timbre = ((1, 1, 1), (2, 0.28, 1.6), (3, 0.1, 2.6), (4.2, 0.04, 4))
WOOD: Timbre = ((1, 1, 1), (1.6, 0.55, 1.4), (2.7, 0.35, 2), (4.4, 0.15, 3))


def pitch(note: str) -> float:
    """The frequency of a note such as "C5" or "Eb3"."""
    step = "C D EF G A B".index(note[0]) - note.count("b")
    return 440 * 2 ** ((step - 9) / 12 + int(note[-1]) - 4)


def times(seconds: float) -> Iterator[float]:
    return (index / RATE for index in range(round(seconds * RATE)))


def ease(share: float) -> float:
    """Rises smoothly from 0 to 1, and stays there."""
    return math.sin(min(1, share) * math.pi / 2) ** 2


def strike(frequency: float, seconds: float, timbre: Timbre) -> Samples:
    """A struck note that has died away by its end."""
    partials = [partial for partial in timbre if partial[0] * frequency < RATE * 0.4]
    return [
        ease(t / 0.003)
        * sum(
            level
            * math.sin(math.tau * frequency * multiple * t)
            * math.exp(-6 * haste * t / seconds)
            for multiple, level, haste in partials
        )
        for t in times(seconds)
    ]


def horn(frequency: float, seconds: float, bend: float = 0) -> Samples:
    """A muted horn, brighter as it is louder, whose pitch slides by `bend` semitones."""
    samples, phase = [], 0.0
    for t in times(seconds):
        swell = ease(t / 0.025) * ease((seconds - t) / (seconds * 0.6))
        semitones = bend * (t / seconds) ** 2 + 0.08 * math.sin(math.tau * 5.5 * t)
        phase += math.tau * frequency * 2 ** (semitones / 12) / RATE
        tone = sum(math.sin(n * phase) * (0.3 + 0.38 * swell) ** (n - 1) for n in range(1, 9))
        samples.append(0.6 * swell * tone)
    return samples


def rustle(rng: random.Random, seconds: float, start: float, end: float, crest: float) -> Samples:
    """Noise in a band that sweeps from `start` to `end` hertz, loudest at the share `crest`."""
    samples, low, band, smooth = [], 0.0, 0.0, 0.0
    for t in times(seconds):
        share = t / seconds
        tuning = 2 * math.sin(math.pi * (start + (end - start) * share) / RATE)
        low += tuning * band
        band += tuning * (2 * rng.random() - 1 - low - 1.1 * band)
        smooth += 0.3 * (band - smooth)
        samples.append(3 * smooth * ease(share / crest) * ease((1 - share) / (1 - crest)) ** 2)
    return samples


def layer(*voices: tuple[float, float, Samples]) -> Samples:
    """Mixes voices, each given as (start in seconds, level, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in voices)
    for start, level, samples in voices:
        for index, sample in enumerate(samples, round(start * RATE)):
            mixed[index] += level * sample
    return mixed


def run(notes: str, gap: float, seconds: float, timbre: Timbre) -> Samples:
    """Notes struck one after another."""
    struck = (strike(pitch(note), seconds, timbre) for note in notes.split())
    return layer(*((index * gap, 1, samples) for index, samples in enumerate(struck)))


def chord(notes: str, seconds: float, bend: float = 0) -> Samples:
    return layer(*((0, 0.5, horn(pitch(note), seconds, bend)) for note in notes.split()))


def echo(samples: Samples) -> Samples:
    """The first reflections of a small room."""
    return layer((0, 1, samples), (0.043, 0.16, samples), (0.097, 0.08, samples))


def slide(rng: random.Random, tune: float) -> Samples:
    landing = strike(170 * tune, 0.07, WOOD)
    return layer((0, 1, rustle(rng, 0.17, 2300 * tune, 1000, 0.35)), (0.1, 0.22, landing))


def flip(rng: random.Random, tune: float) -> Samples:
    return layer(
        (0, 0.35, rustle(rng, 0.06, 1200, 2600, 0.7)),
        (0.045, 1, rustle(rng, 0.05, 2500 * tune, 1500, 0.08)),
        (0.047, 0.4, strike(230 * tune, 0.07, WOOD)),
    )


def shuffle(rng: random.Random, tune: float) -> Samples:
    riffle = [
        (
            0.5 * (card / 24) ** 0.85 + 0.004 * rng.random(),
            0.4 + 0.5 * math.sin(math.pi * card / 24),
            rustle(rng, 0.025, (1500 + 40 * card) * tune, 1500, 0.12),
        )
        for card in range(24)
    ]
    squared = strike(200 * tune, 0.08, WOOD)
    return layer(*riffle, (0.5, 0.5, rustle(rng, 0.22, 2200, 900, 0.3)), (0.72, 0.4, squared))


def pickup(rng: random.Random, tune: float) -> Samples:
    cards = [(0.06 * card, 0.6, rustle(rng, 0.12, 1900 * tune, 1200, 0.3)) for card in range(5)]
    sweep = rustle(rng, 0.42, 600, 1700 * tune, 0.6)
    return layer(*cards, (0, 0.7, sweep), (0.37, 0.5, strike(150 * tune, 0.11, WOOD)))


def shout(rng: random.Random, tune: float) -> Samples:
    return echo(
        layer(
            (0, 0.8, chord("G3 D4 G4", 0.11)),
            (0.12, 1, chord("Ab3 D4 F4 B4" if tune == 1 else "G3 D4 F4 B4", 0.42)),
            (0.12, 0.9, strike(98, 0.3, WOOD)),
            (0.12, 0.3, rustle(rng, 0.12, 2000, 900, 0.06)),
        )
    )


def call_won(rng: random.Random, tune: float) -> Samples:
    stamp = strike(131, 0.14, WOOD)
    return echo(layer((0, 1, stamp), (0.02, 0.7, run("E5 G5 C6", 0.07, 0.55, BELL))))


def call_lost(rng: random.Random, tune: float) -> Samples:
    stamp = strike(110, 0.16, WOOD)
    return echo(
        layer(
            (0, 1, stamp), (0.02, 1, chord("Eb3 Eb4", 0.17)), (0.2, 1, chord("C3 C4", 0.45, -1.5))
        )
    )


def win(rng: random.Random, tune: float) -> Samples:
    return echo(
        layer(
            (0, 0.8, run("G4 C5 E5 G5", 0.11, 0.45, BAR)),
            (0.44, 0.55, chord("C4 G4 E5", 0.14)),
            (0.62, 0.65, chord("C4 G4 C5 E5", 0.8)),
            (0.62, 0.4, run("C6 E6 G6 C7", 0.07, 0.9, BELL)),
        )
    )


def lose(rng: random.Random, tune: float) -> Samples:
    return echo(
        layer((0, 1, run("G4 F4 Eb4", 0.2, 0.5, BAR)), (0.6, 0.8, run("C3 G3 C4", 0.02, 0.9, BELL)))
    )


def click(rng: random.Random, tune: float) -> Samples:
    return strike(620 * tune, 0.05, WOOD)


def select(rng: random.Random, tune: float) -> Samples:
    return layer(
        (0, 0.6, rustle(rng, 0.05, 1600, 2600, 0.3)), (0.008, 0.6, strike(784 * tune, 0.08, BAR))
    )


def turn(rng: random.Random, tune: float) -> Samples:
    return echo(run("G5 C6", 0.11, 0.6, BELL))


def tick(rng: random.Random, tune: float) -> Samples:
    return strike(1050 * tune, 0.035, WOOD)


def knock(rng: random.Random, tune: float) -> Samples:
    return layer((0, 1, strike(190 * tune, 0.1, WOOD)), (0.12, 0.8, strike(176 * tune, 0.11, WOOD)))


# Each sound's peak, as a share of full scale, and how many variants it has.
SOUNDS: dict[Callable[[random.Random, float], Samples], tuple[float, int]] = {
    slide: (0.3, 3),
    flip: (0.32, 3),
    shuffle: (0.34, 2),
    pickup: (0.36, 2),
    shout: (0.55, 2),
    call_won: (0.42, 1),
    call_lost: (0.46, 1),
    win: (0.5, 1),
    lose: (0.36, 1),
    click: (0.2, 2),
    select: (0.2, 3),
    turn: (0.22, 1),
    tick: (0.14, 2),
    knock: (0.42, 2),
}
VARIANT_TUNING = (1, 0.94, 1.06)


def master(samples: Samples, peak: float) -> list[int]:
    """16-bit samples with the given peak, fading to silence."""
    fade = FADE_SECONDS * RATE
    faded = [sample * ease(left / fade) for left, sample in enumerate(reversed(samples))]
    gain = peak * 32767 / max(map(abs, faded))
    return [round(sample * gain) for sample in reversed(faded)]


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for compose, (peak, variants) in SOUNDS.items():
        for number, tune in enumerate(VARIANT_TUNING[:variants], 1):
            name = f"{compose.__name__}-{number}"
            samples = master(compose(random.Random(name), tune), peak)
            with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, len(samples), "NONE", ""))
                file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    write_sounds(parser.parse_args().folder)
