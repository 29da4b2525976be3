import array

import pygame
import pytest

from bsgame.ui.shell.sound import DEALER, Stem, Volumes
from bsgame.ui.shell.sound.clips import SPEECH_CHANNEL
from bsgame.ui.shell.sound.music import PIECE
from tests.desktop import wait_for

EVERYTHING = dict.fromkeys(Stem, 1)


def start(speaker, mix):
    speaker.update(0, mix)
    for _ in range(200):
        speaker.use_spare_time()
    speaker.update(100, mix)
    return {stem: pygame.mixer.Channel(number).get_sound() for number, stem in enumerate(Stem)}


def levels(loops):
    return [round(loop.get_volume(), 1) for loop in loops.values()]


def test_the_stems_stay_in_step_and_do_not_click_where_their_pieces_meet(speaker):
    loops = [array.array("h", loop.get_raw()) for loop in start(speaker, {}).values()]
    for loop in loops:
        assert len(loops[0]) % len(loop) == 0

        def jolt(at, loop=loop):
            return abs(loop[at] - 2 * loop[at - 1] + loop[at - 2])

        for seam in range(0, len(loop), PIECE):
            assert jolt(seam) <= 2 + 1.5 * max(jolt(seam + at) for at in range(-99, 99) if at // 2)
    assert sum(max(max(loop), -min(loop)) for loop in loops) < 0.5 * 32768


def test_what_is_played_loops_without_a_gap(speaker, monkeypatch, tmp_path):
    recording = tmp_path / "played.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    loop = start(speaker, {Stem.BRUSHES: 1})[Stem.BRUSHES].get_raw()
    enough = recording.stat().st_size + 4 * len(loop)
    wait_for("four times round", lambda: recording.stat().st_size > enough)
    speaker.rest()
    assert 2 * loop in recording.read_bytes()


def test_it_follows_its_mix_and_its_volume_and_drops_faster_than_it_rises(speaker):
    speaker.volumes = Volumes(music=0.8)
    loops = start(speaker, {Stem.PIANO: 1, Stem.VIBES: 0.5})
    assert levels(loops) == [0.8, 0, 0.4, 0]
    speaker.update(0.3, {})
    assert levels(loops) == [0, 0, 0, 0]
    speaker.update(0.3, EVERYTHING)
    assert levels(loops) == [0.2] * 4


def test_it_gives_way_to_speech_and_comes_back(speaker):
    loops = start(speaker, EVERYTHING)
    speaker.say(DEALER, "Two kings")
    speaker.use_spare_time()
    pygame.mixer.Channel(SPEECH_CHANNEL).pause()
    speaker.update(0.3, EVERYTHING)
    assert levels(loops) == [0.3] * 4
    speaker.hush()
    speaker.update(5, EVERYTHING)
    assert levels(loops) == [1] * 4


@pytest.mark.parametrize(("volume", "mix"), [(1, None), (0, EVERYTHING)])
def test_music_that_is_not_wanted_fades_and_stops(speaker, volume, mix):
    start(speaker, EVERYTHING)
    speaker.volumes = Volumes(music=volume)
    speaker.update(0.02, mix)
    assert pygame.mixer.get_busy()
    speaker.update(1, mix)
    assert not pygame.mixer.get_busy()


def test_playing_music_is_not_taken_for_a_stuck_device(speaker, clock):
    loops = start(speaker, EVERYTHING)
    speaker.say(DEALER, "Pass")
    speaker.use_spare_time()
    speaker.hush()
    clock.seconds += 60
    assert start(speaker, EVERYTHING) == loops
