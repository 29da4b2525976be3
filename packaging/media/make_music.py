"""Makes assets/music from lounge.py: python packaging/media/make_music.py [FluidR3_GM.sf2]"""

import argparse
import random
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import lounge
import mido
import numpy as np
import pyloudnorm
import soundfile
from packs import ASSETS, Samples, opus, write_pack

# As in bsgame/ui/shell/sound. A piece is half a bar.
RATE, PIECE, MARGIN = 48000, 57600, 4800
# Each stem's score, its bars, and its loudness in LUFS. Speech is about -21.
STEMS = {
    "piano": (lounge.piano_and_bass, 24, -36),
    "brushes": (lounge.brushes, 4, -42),
    "vibes": (lounge.vibraphone, 24, -37),
    "pulse": (lounge.pulse, 2, -40),
}
_TICKS_A_BEAT, _SWUNG_QUAVER, _RING_OUT_BEATS = 480, 310, 8
_KILOBITS = 36


def _ticks(quavers: int) -> int:
    return quavers // 2 * _TICKS_A_BEAT + quavers % 2 * _SWUNG_QUAVER


def performed(notes: Iterable[lounge.Note], rng: random.Random) -> mido.MidiFile:
    """Swung, with small errors of time and force."""
    events = []
    for channel, key, start, length, force in notes:
        struck = _ticks(start) + rng.randrange(12), channel, key, force + rng.randint(-5, 5)
        events += [struck, (_ticks(start + length) - 20, channel, key, 0)]
    track = mido.MidiTrack(
        [mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(lounge.BEATS_A_MINUTE))]
    )
    for channel, program in lounge.PROGRAMS.items():
        track.append(mido.Message("program_change", channel=channel, program=program))
    now = 0
    for tick, channel, key, force in sorted(events):
        track.append(
            mido.Message("note_on", channel=channel, note=key, velocity=force, time=tick - now)
        )
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=_RING_OUT_BEATS * _TICKS_A_BEAT))
    return mido.MidiFile(ticks_per_beat=_TICKS_A_BEAT, tracks=[track])


def rendered(performance: mido.MidiFile, soundfont: Path) -> Samples:
    with TemporaryDirectory() as folder:
        performance.save(score := Path(folder, "stem.mid"))
        options = ("-niq", "-C", "0", "-r", str(RATE), "-O", "float", "-F", f"{score}.wav")
        subprocess.run(["fluidsynth", *options, soundfont, score], check=True)
        return soundfile.read(f"{score}.wav")[0].mean(axis=1)


def looped(samples: Samples, length: int, lufs: float) -> Samples:
    """What rings on after the end is added to the start."""
    loop = np.pad(samples, (0, -len(samples) % length)).reshape(-1, length).sum(axis=0)
    return loop * 10 ** ((lufs - pyloudnorm.Meter(RATE).integrated_loudness(loop)) / 20)


def pieces(soundfont: Path) -> Iterator[tuple[str, bytes]]:
    for name, (score, bars, lufs) in STEMS.items():
        rng = random.Random(name)
        loop = looped(rendered(performed(score(rng), rng), soundfont), 2 * bars * PIECE, lufs)
        for number in range(2 * bars):
            piece = loop.take(np.arange(-MARGIN, PIECE + MARGIN // 2) + number * PIECE, mode="wrap")
            yield f"{name}/{number:02}", opus(piece, RATE, _KILOBITS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Make the game's music.")
    parser.add_argument(
        "soundfont", nargs="?", type=Path, default="/usr/share/sounds/sf2/FluidR3_GM.sf2"
    )
    write_pack(ASSETS / "music" / "lounge.zip", dict(pieces(parser.parse_args().soundfont)))
