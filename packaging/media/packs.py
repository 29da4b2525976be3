"""Writes sound as the game reads it: Opus clips in a zip, which is the same on every run."""

import io
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
from mutagen import oggopus
from numpy.typing import NDArray

ASSETS = Path(__file__).resolve().parents[2] / "assets"
Samples: TypeAlias = NDArray[np.float64]


def opus(samples: Samples, rate: int, kilobits: int) -> bytes:
    soundfile.write(wav := io.BytesIO(), samples, rate, "PCM_16", format="WAV")
    command = f"opusenc --serial 1 --cvbr --framesize 40 --bitrate {kilobits} - -".split()
    done = subprocess.run(command, input=wav.getvalue(), capture_output=True, check=True)
    # The encoder's notes about itself would be a twentieth of a clip.
    oggopus.delete(clip := io.BytesIO(done.stdout))
    return clip.getvalue()


def write_pack(path: Path, clips: Mapping[str, bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as pack:
        for name, clip in clips.items():
            pack.writestr(zipfile.ZipInfo(f"{name}.opus"), clip)
