import array
import itertools
import runpy
import wave
from pathlib import Path

import pytest

from bsgame.resources import asset_path
from bsgame.ui.shell.sound.effects import Sound, sound_files

SCRIPT = Path(__file__).parents[4] / "packaging" / "media" / "make_sounds.py"
FILES = [path for each in Sound for path in sound_files(each)]


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = array.array("h", file.readframes(file.getnframes()))
        return [sample / 32768 for sample in samples], file.getframerate()


def test_the_files_are_what_the_script_writes(tmp_path):
    runpy.run_path(str(SCRIPT))["write_sounds"](tmp_path)
    names = {path.name for path in FILES}
    assert {path.name for path in tmp_path.glob("*.wav")} == names
    assert {path.name for path in asset_path("sounds").iterdir()} == names
    for path in FILES:
        pairs = zip(read(path)[0], read(tmp_path / path.name)[0], strict=True)
        # Maths libraries may round the last bit differently.
        assert max(abs(kept - fresh) for kept, fresh in pairs) <= 1 / 32768, path.name


def test_no_two_files_are_alike():
    assert len({path.read_bytes() for path in FILES}) == len(FILES)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sound_is_short_soft_and_free_of_clicks(path):
    samples, rate = read(path)
    assert 0.03 < len(samples) / rate < 2
    assert 0.1 < max(map(abs, samples)) < 0.6
    assert abs(sum(samples) / len(samples)) < 0.002
    assert max(map(abs, samples[:3] + samples[-20:])) < 0.002
    assert max(abs(b - a) for a, b in itertools.pairwise(samples)) < 0.35


def test_all_audio_together_is_within_its_budget():
    folders = map(asset_path, ("sounds", "voices", "music"))
    assert sum(path.stat().st_size for folder in folders for path in folder.iterdir()) <= 8_000_000
