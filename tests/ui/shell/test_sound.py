import array
import itertools
import runpy
import shutil
import wave
from pathlib import Path

import pygame
import pytest

from bsgame.resources import asset_path
from bsgame.ui.shell import sound
from bsgame.ui.shell.sound import Sound, Speaker, sound_files

SCRIPT = Path(__file__).parents[3] / "packaging" / "media" / "make_sounds.py"
FILES = [path for each in Sound for path in sound_files(each)]


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = array.array("h", file.readframes(file.getnframes()))
        return [sample / 32768 for sample in samples], file.getframerate()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture
def clock():
    def now():
        return now.seconds

    now.seconds = 0.0
    return now


@pytest.fixture
def speaker(clock):
    pygame.mixer.quit()
    yield Speaker(clock=clock)
    pygame.mixer.quit()


@pytest.fixture
def openings(monkeypatch):
    """Counts the attempts to open the real mixer."""
    attempts, init = [], pygame.mixer.init

    def counted(**options):
        attempts.append(options)
        init(**options)

    monkeypatch.setattr(pygame.mixer, "init", counted)
    return attempts


@pytest.fixture
def copied_sounds(tmp_path, monkeypatch):
    monkeypatch.setattr(sound, "asset_path", tmp_path.joinpath)
    return shutil.copytree(asset_path("sounds"), tmp_path / "sounds")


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


def test_the_mixer_is_open_only_from_a_play_to_a_rest(speaker, openings):
    speaker.load_all()
    assert not pygame.mixer.get_init()
    for rounds in (1, 2):
        speaker.play(Sound.WIN)
        speaker.play(Sound.LOSE)
        assert len(playing()) == 2
        assert len(openings) == rounds
        speaker.rest()
        assert not pygame.mixer.get_init()


def test_it_survives_the_mixer_being_closed_elsewhere(speaker):
    speaker.play(Sound.WIN)
    pygame.mixer.quit()
    speaker.play(Sound.WIN)
    assert len(playing()) == 1


def test_a_repeat_never_uses_the_same_variant(speaker):
    heard = []
    for _ in range(8):
        speaker.play(Sound.SHUFFLE)
        heard += playing()
        pygame.mixer.stop()
    assert len(heard) == 8
    assert all(first is not second for first, second in itertools.pairwise(heard))


def test_volume_sets_the_level(speaker):
    speaker.volume = 0.5
    speaker.play(Sound.WIN)
    assert 0.4 < playing()[0].get_volume() <= 0.5


@pytest.mark.parametrize(("asked", "kept"), [(-1, 0), (0.3, 0.3), (7, 1), (float("nan"), 0)])
def test_volume_stays_in_range(asked, kept):
    assert Speaker(asked).volume == kept


def test_a_muted_speaker_never_opens_the_mixer(speaker, openings):
    speaker.volume = 0
    speaker.play(Sound.WIN)
    assert not openings


@pytest.mark.parametrize("driver", ["none-such", "disk"], ids=["bad driver", "no device"])
def test_without_audio_it_is_silent_and_does_not_keep_trying(
    speaker, openings, monkeypatch, tmp_path, driver
):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    # The disk driver's device is a file, which cannot be opened in a missing folder.
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "missing" / "audio.raw"))
    for each in Sound:
        speaker.play(each)
        assert not pygame.mixer.get_init()
        speaker.rest()
    speaker.load_all()
    assert len(openings) == 1


def test_a_device_that_was_missing_is_found_later(speaker, clock, openings, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for clock.seconds in range(300):
        speaker.play(Sound.CLICK)
    assert len(openings) < 30
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    clock.seconds += 15
    speaker.play(Sound.WIN)
    assert len(playing()) == 1


def test_a_device_that_stops_taking_sound_is_opened_afresh(speaker, clock, openings):
    """A paused mixer stands in for a server that has gone without a word."""
    speaker.play(Sound.WIN)
    pygame.mixer.pause()
    clock.seconds += 10
    speaker.play(Sound.LOSE)
    assert (len(openings), len(playing())) == (2, 1)


def test_load_all_names_a_missing_file(speaker, copied_sounds):
    (copied_sounds / "flip-3.wav").unlink()
    with pytest.raises(FileNotFoundError, match="flip-3"):
        speaker.load_all()


def test_load_all_refuses_a_damaged_file(speaker, copied_sounds):
    (copied_sounds / "win-1.wav").write_bytes(b"not a sound at all")
    with pytest.raises(wave.Error):
        speaker.load_all()
