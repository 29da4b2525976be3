"""A plain take of some words from the Kokoro speech model. Takes are kept, so a run can resume."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from packs import Samples

RATE = 24000

_MODEL = ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
# A very short text often gains a stray vowel, so later attempts follow words that are then cut off.
_FIRST_LED_IN, _LEAD_IN = 3, "nˈaʊ wiː nˈoʊ. "


class Studio:
    def __init__(self, speakers: Path, kept: Path) -> None:
        self._speakers, self._kept = speakers, kept
        kept.mkdir(parents=True, exist_ok=True)

    def take(self, speaker: str, words: str, attempt: int = 0) -> Samples:
        """`words` between slashes are phonemes. Each `attempt` is read a little differently."""
        name = hashlib.sha256(f"{speaker} {words} {attempt}".encode()).hexdigest()[:16]
        path, unfinished = self._kept / f"{name}.wav", self._kept / f"{name}.part.wav"
        if not path.exists():
            soundfile.write(unfinished, self._read(speaker, words, attempt), RATE, "FLOAT")
            unfinished.replace(path)
        return np.asarray(soundfile.read(path)[0])

    def _read(self, speaker: str, words: str, attempt: int) -> Samples:
        led_in = attempt >= _FIRST_LED_IN
        accent = "en-gb" if speaker.startswith("b") and not led_in else "en-us"
        spelt = words.strip("/") if words[0] == "/" else _tokenizer().phonemize(words, accent)
        tokens = _tokenizer().tokenize(f"{_LEAD_IN}{spelt}." if led_in else f"{spelt}.")
        # A speaker has a style for each length of text.
        styles = np.fromfile(self._speakers / f"{speaker}.bin", np.float32).reshape(-1, 1, 256)
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": styles[len(tokens) - 1 + 9 * (attempt % _FIRST_LED_IN)],
            "speed": np.array([0.9 if attempt else 1], np.float32),
        }
        samples = np.asarray(_model().run(None, inputs)[0], np.float64).ravel()
        return _after_the_pause(samples) if led_in else samples


def _after_the_pause(samples: Samples) -> Samples:
    """From the quietest moment just after the lead-in."""
    power = np.convolve(samples**2, np.ones(RATE // 25), "same")
    start = np.argmax(power > power.max() / 20) + RATE // 5
    ended = start + np.argmax(power[start:] < power.max() / 300)
    return samples[ended + np.argmin(power[ended : ended + RATE // 6]) :]


@cache
def _tokenizer() -> Tokenizer:
    return Tokenizer()


@cache
def _model() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(*_MODEL), options)
