import itertools

import pygame
import pytest

from bsgame.core import Manner
from bsgame.model.settings import Settings
from bsgame.ui.shell.sound import DEALER, Sound, Stem, Volumes
from bsgame.ui.shell.sound.voices import babble, speech


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def make_every_noise(speaker):
    speaker.play(Sound.WIN)
    speaker.say(DEALER, "Two kings")
    speaker.babble("bruno", "Hello there")
    speaker.update(0.1, {Stem.PIANO: 1})
    speaker.use_spare_time()


def spoken_now():
    return [sound.get_raw() for sound in playing()]


@pytest.fixture
def openings(monkeypatch):
    """Counts the attempts to open the real mixer."""
    attempts, init = [], pygame.mixer.init

    def counted(*format, **options):
        attempts.append(options)
        init(*format, **options)

    monkeypatch.setattr(pygame.mixer, "init", counted)
    return attempts


def test_the_mixer_is_open_only_from_a_play_to_a_rest(speaker, openings):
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
    speaker.volumes = Volumes(effects=0.5)
    speaker.play(Sound.WIN)
    assert 0.4 < playing()[0].get_volume() <= 0.5


def test_a_muted_speaker_never_opens_the_mixer(speaker, openings):
    speaker.volumes = Volumes.of(Settings(volume=0))
    make_every_noise(speaker)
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
        make_every_noise(speaker)
        assert not pygame.mixer.get_init()
        speaker.rest()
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


def test_each_volume_is_a_share_of_the_main_one():
    assert Volumes.of(Settings(volume=35)) == (0.35, 0.35, 0.35)
    settings = Settings(volume=50, music_volume=0, voices_volume=80, effects_volume=40)
    assert Volumes.of(settings) == Volumes(music=0, voices=0.4, effects=0.2)


def test_voices_have_a_volume_of_their_own(speaker):
    speaker.volumes = Volumes(music=0, voices=0.25, effects=0)
    make_every_noise(speaker)
    assert [sound.get_volume() for sound in playing()] == [0.25]


def test_words_cut_in_and_never_queue(speaker):
    for words in ("One ace", "Two kings", "Three tens"):
        speaker.say(DEALER, words)
        speaker.use_spare_time()
    assert spoken_now() == [speech(DEALER, "Three tens", Manner.PLAIN)]


def test_words_do_not_wait_long_for_spare_time(speaker, clock):
    speaker.say(DEALER, "One ace")
    speaker.update(0.02, None)
    assert not playing()
    clock.seconds += 0.11
    speaker.update(0.11, None)
    assert spoken_now() == [speech(DEALER, "One ace", Manner.PLAIN)]


def test_only_the_latest_babble_waits_for_the_words_to_end(speaker):
    speaker.say("bruno", "Two kings")
    speaker.use_spare_time()
    pygame.mixer.pause()
    for line in ("First of all", "And another thing"):
        speaker.babble("bruno", line)
        speaker.use_spare_time()
    assert spoken_now() == [speech("bruno", "Two kings", Manner.PLAIN)]
    for expected in ([babble("bruno", "And another thing")], []):
        pygame.mixer.stop()
        speaker.use_spare_time()
        assert spoken_now() == expected


@pytest.mark.parametrize("line", ["", "…", " ? "])
def test_a_line_with_no_letters_is_silent(speaker, line):
    speaker.babble("bruno", line)
    speaker.use_spare_time()
    assert not playing()


def test_a_hush_ends_speech_and_what_was_waiting(speaker):
    make_every_noise(speaker)
    speaker.hush()
    speaker.use_spare_time()
    assert not playing()
