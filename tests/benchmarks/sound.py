"""What the game really plays, recorded by SDL's disk driver, and what decoding it costs.

python -m tests.benchmarks.sound [--seconds N]
"""

import argparse
import os
import sys
from array import array
from contextlib import contextmanager
from itertools import cycle
from math import log10
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep, thread_time

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk")

import pygame

from bsgame.core import PRESETS, Manner
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.settings import Pace
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.sound import DEALER, Speaker, Stem
from bsgame.ui.shell.sound.clips import RATE
from bsgame.ui.shell.sound.voices import speech
from tests.benchmarks.window import judge
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.rig import open_app
from tests.ui.tables import table_for

EVERYTHING = dict.fromkeys(Stem, 1)
BUFFER = 2048
# What is left of a frame at 60 Hz, after the longest turn of the loop that may decode.
SPARE_MS = 11.6


@contextmanager
def recording():
    """The samples, which are there once it ends."""
    samples = array("h")
    with TemporaryDirectory() as folder:
        path = Path(folder, "played.raw")
        os.environ.update(SDL_DISKAUDIOFILE=str(path), BSGAME_HOME=folder)
        yield samples, lambda: path.stat().st_size // 2
        pygame.mixer.quit()
        samples.frombytes(path.read_bytes())


def milliseconds(work):
    start = thread_time()
    work()
    return 1000 * (thread_time() - start)


def playing_everything():
    """A speaker with every stem at its loudest, and the longest step of its loading."""
    speaker = Speaker()
    speaker.update(0, EVERYTHING)
    longest = max(milliseconds(speaker.use_spare_time) for _ in range(200))
    speaker.update(100, EVERYTHING)
    return speaker, longest


def power(samples):
    return sum(sample * sample for sample in samples)


def samples_out_of_place():
    """Over the end of the longest loop, against the sum of the stems repeated."""
    with recording() as (played, position):
        speaker, longest = playing_everything()
        loops = [
            array("h", pygame.mixer.Channel(n).get_sound().get_raw()) for n in range(len(Stem))
        ]
        while position() < len(loops[0]) + 12 * RATE:
            sleep(0.2)
        speaker.rest()
    sums = map(sum, zip(*map(cycle, loops), strict=True))
    wanted = array("h", (next(sums) for _ in range(len(loops[0]) + 3 * RATE)))[RATE:]
    start = played.tobytes().index(wanted[:BUFFER].tobytes()) // 2
    return sum(a != b for a, b in zip(wanted, played[start:], strict=False)), longest


def speech_above_music():
    """For each voice in its quietest manner: the recording, less the clip, is the music."""
    said, times = [], []
    with recording() as (played, position):
        speaker, _ = playing_everything()
        for voice in (DEALER, *CHARACTER_IDS):
            claim = (voice, "Seven queens" if len(said) % 2 else "Two tens", Manner.HESITANT)
            said.append((array("h", speech(*claim)), position() // BUFFER * BUFFER))
            speaker.say(*claim)
            times.append(milliseconds(speaker.use_spare_time))
            for _ in range(120):
                speaker.update(1 / 30, EVERYTHING)
                sleep(1 / 30)

    def rest(clip, start):
        return power(a - b for a, b in zip(played[start:], clip, strict=False))

    under = [min(rest(clip, at + n * BUFFER) for n in range(8)) for clip, at in said]
    margins = [
        10 * log10(power(clip) / music) for (clip, _), music in zip(said, under, strict=True)
    ]
    return margins, max(times)


def peak_of_a_game(seconds):
    """At full volume and the fast pace, with ten seats."""
    with recording() as (played, _):
        driver = open_app((640, 400), volume=100, pace=Pace.FAST)
        start_table(driver.app, table_for(10, rules=PRESETS["party"]), seed=1)
        start, table = perf_counter() - driver.app.now, driver.app.scene
        driver.frame_seconds = 1 / 20
        driver.after_frame = lambda: sleep(max(0, start + driver.app.now - perf_counter()))
        person, rng = MousePlayer(driver), Random(1)
        while driver.app.now < seconds and not table.match.finished:
            take_a_step(person, rng)
    return max(max(played), -min(played)) / 32768


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=180)
    seconds = parser.parse_args().seconds
    misplaced, loading = samples_out_of_place()
    margins, speaking = speech_above_music()
    print(f"Speech is {min(margins):.1f} to {max(margins):.1f} dB above all four stems")
    met = [
        judge("Samples out of place as the music loops", misplaced, 0, ""),
        judge("The music, against the quietest speech", -min(margins), -12, " dB"),
        judge("The peak of a game", peak_of_a_game(seconds), 0.99, " of full scale"),
        judge("The longest step of loading the music", loading, SPARE_MS, " ms"),
        judge("The longest start of a claim", speaking, SPARE_MS, " ms"),
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
