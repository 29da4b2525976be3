"""Checks the voices as they are shipped: python packaging/media/check_voices.py KEPT [VOICE…]

Whisper listens to every clip with words in it, and Praat measures the manners. The models and what
they heard are kept in the folder KEPT. It exits with 1 if any clip is not heard rightly.
"""

import argparse
import difflib
import hashlib
import io
import json
import random
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import ctranslate2.converters
import numpy as np
import parselmouth
import soundfile
from faster_whisper import WhisperModel
from packs import ASSETS, Samples
from scipy.signal import resample_poly
from voice_parts import CLAIMS, COUNTS, CRIES, PLURALS, REMARKS, VOICES
from voice_shapes import MANNERS

RATE = 16000
# Whisper takes as long over one clip as over 30 seconds, so it hears them in shuffled rows.
# What the first model gets wrong goes on to the larger one.
MODELS = ("base", "small")
ROW_SECONDS, GAP_SECONDS = 28, 0.4
# The subject, as a player knows it. It is the same for every row, and any word may be heard.
PROMPT = (
    "Claims in a card game. Four jacks. Two twos. Nine threes. Three sixes. One ace. Five eights. "
    "Eleven fours. Two sevens. Six queens. Eight nines. Three tens. Twelve kings. Ten fives. "
    "Seven aces."
)
# Other spellings of the very same sounds.
_SAME = {"won": "one", "to": "two", "too": "two", "for": "four", "ate": "eight"}
_SAME |= {"eleven": "11", "twelve": "12", "jax": "jacks"}


class Saying(NamedTuple):
    voice: str
    manner: str
    # One clip, or the count and the rank of a large claim.
    parts: tuple[str, ...]

    def files(self) -> list[bytes]:
        return [_pack(self.voice).read(f"{self.manner}/{part}.opus") for part in self.parts]

    def samples(self) -> Samples:
        decoded = (soundfile.read(io.BytesIO(file)) for file in self.files())
        return np.concatenate(
            [np.pad(resample_poly(s, RATE, r), (0, RATE // 40)) for s, r in decoded]
        )

    def key(self, model: str) -> str:
        return hashlib.sha256(b"".join([model.encode(), *self.files()])).hexdigest()[:16]

    def words(self) -> list[str]:
        return plainly(" ".join(self.parts))


@cache
def _pack(voice: str) -> zipfile.ZipFile:
    return zipfile.ZipFile(ASSETS / "voices" / f"{voice}.zip")


def sayings(voice: str) -> Iterator[Saying]:
    """Between them, they hold every clip but the babble."""
    yield from (Saying(voice, "plain", (words,)) for words in (*CRIES, *REMARKS))
    for manner in MANNERS:
        yield from (Saying(voice, manner, (claim,)) for claim in CLAIMS)
        for number, plural in enumerate(PLURALS):
            yield Saying(voice, manner, (COUNTS[number % len(COUNTS)], plural))


def plainly(text: str) -> list[str]:
    """Its words, with no marks and one spelling for each."""
    text = re.sub("['’]", "", text.lower()).replace("b.s", "bs").replace("bull shit", "bullshit")
    return [_SAME.get(word, word) for word in re.findall(r"\w+", text)]


@cache
def _whisper(size: str, kept: Path) -> WhisperModel:
    if not (folder := kept / size).exists():
        files = ["tokenizer.json", "preprocessor_config.json"]
        converter = ctranslate2.converters.TransformersConverter(
            f"openai/whisper-{size}", copy_files=files
        )
        converter.convert(str(folder), quantization="int8")
    return WhisperModel(str(folder), compute_type="int8", cpu_threads=1)


@cache
def _figures(whisper: WhisperModel) -> list[int]:
    """Left to itself, Whisper writes "four nines" as "49"."""
    return [n for token, n in whisper.hf_tokenizer.get_vocab().items() if re.search("[0-9]", token)]


def rows(unheard: Iterable[Saying]) -> Iterator[list[Saying]]:
    row: list[Saying] = []
    taken = 0.0
    for saying in unheard:
        seconds = len(saying.samples()) / RATE + GAP_SECONDS
        if taken + seconds > ROW_SECONDS:
            yield row
            row, taken = [], 0
        row.append(saying)
        taken += seconds
    if row:
        yield row


def transcribed(row: Sequence[Saying], whisper: WhisperModel) -> list[list[str]]:
    """What was heard of each, found by lining the transcript up with the script."""
    sound = np.concatenate(
        [np.pad(saying.samples(), int(RATE * GAP_SECONDS / 2)) for saying in row]
    )
    segments, _ = whisper.transcribe(
        sound.astype(np.float32),
        language="en",
        beam_size=1,
        temperature=0,
        initial_prompt=PROMPT,
        without_timestamps=True,
        suppress_tokens=[-1, *_figures(whisper)],
        max_new_tokens=6 * len(row) + 6,
    )
    heard = plainly(" ".join(segment.text for segment in segments))
    script = [word for saying in row for word in saying.words()]
    owners = [number for number, saying in enumerate(row) for _ in saying.words()]
    shares: list[list[str]] = [[] for _ in row]
    lined_up = difflib.SequenceMatcher(None, script, heard, autojunk=False)
    for _, start, end, first, last in lined_up.get_opcodes():
        for offset, word in enumerate(heard[first:last]):
            shares[owners[max(0, min(start + offset, end - 1))]].append(word)
    return shares


def misheard(doubted: list[Saying], kept: Path) -> dict[Saying, list[str]]:
    notes = kept / "heard.json"
    heard: dict[str, list[str]] = json.loads(notes.read_text()) if notes.exists() else {}
    for size in MODELS:
        unheard = [saying for saying in doubted if saying.key(size) not in heard]
        random.Random(1).shuffle(unheard)
        for row in rows(unheard):
            for saying, words in zip(row, transcribed(row, _whisper(size, kept)), strict=True):
                heard[saying.key(size)] = words
            notes.write_text(json.dumps(heard))
        wrong = {s: heard[s.key(size)] for s in doubted if heard[s.key(size)] != s.words()}
        print(f"whisper-{size} heard {len(doubted) - len(wrong)} of {len(doubted)} rightly")
        doubted = list(wrong)
    return wrong


def measured(saying: Saying) -> tuple[float, float, float]:
    """Its seconds, its median pitch, and the semitones from its first quarter to its last."""
    sound, hertz = parselmouth.Sound(saying.samples(), RATE), VOICES[saying.voice].hertz
    track = sound.to_pitch(pitch_floor=hertz / 1.6, pitch_ceiling=hertz * 2).selected_array
    voiced = track["frequency"][track["frequency"] > 0]
    first, *_, last = map(np.median, np.array_split(voiced, 4))
    return sound.duration, np.median(voiced), 12 * np.log2(last / first)


def print_manners(voice: str) -> None:
    for manner in MANNERS:
        figures = [measured(Saying(voice, manner, (claim,))) for claim in CLAIMS]
        seconds, hertz, rise = np.median(figures, axis=0)
        print(f"{voice:8} {manner:10} {seconds:.2f} s {hertz:4.0f} Hz {rise:+5.1f} semitones")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Check the game's voices.")
    parser.add_argument("kept", type=Path)
    parser.add_argument("voices", nargs="*", default=VOICES)
    parser.add_argument("--manners", action="store_true", help="measure them, and do not listen")
    given = parser.parse_args()
    if given.manners:
        for name in given.voices:
            print_manners(name)
        sys.exit()
    faults = misheard([saying for name in given.voices for saying in sayings(name)], given.kept)
    for (name, manner, parts), words in faults.items():
        print(f"{name} {manner}/{'+'.join(parts)}: {' '.join(words)}")
    sys.exit(bool(faults))
