from dataclasses import replace

import pygame
import pytest

from bsgame.core import Call, Called, Manner, Play, Rank, Stand
from bsgame.model.settings import WAIT_FOR_ME, Pace, Shout
from bsgame.ui.screens.table.beats import Beat, Speech
from bsgame.ui.screens.table.sounds import TableSounds, tension, verdict_sound
from bsgame.ui.shell.sound import DEALER, Sound, Stem
from tests.games import cards, deal_of
from tests.ui.ears import listen, only
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

DEAL = deal_of("2C 5D 9H KS AS", "3C 3S 6D 7D 8D", "4C 7H 9S 10S JS")
OPENING = (Play(0, cards("2C"), Rank.TWO, 1), Stand())
BLUFF = Play(1, cards("3C 6D"), Rank.THREE, 2, Manner.HESITANT)


def watch(actions, humans=1, **settings):
    driver = open_app((640, 400), call_seconds=WAIT_FOR_ME, **settings)
    heard = listen(driver.app)
    scene = sit(driver, table_for(3, humans), DEAL, bots={})
    for action in actions:
        scene.match._flow.do(action)
        driver.step()
        while scene.playback.beat:
            driver.step(0.2)
    driver.step()
    return driver, heard


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_claims_and_calls_are_said_once_each_in_the_right_voice(reduced_motion):
    driver, heard = watch(
        (*OPENING, BLUFF, Call(2)), shout=Shout.CHEAT, volume=70, reduced_motion=reduced_motion
    )
    _, second, third = (player.bot for player in driver.app.scene.match.table.seats)
    assert only("say", heard) == [
        (DEALER, "One two", Manner.PLAIN),
        (second, "Two threes", Manner.HESITANT),
        (third, "Cheat!"),
    ]
    assert (Sound.SHOUT,) not in only("play", heard)


def test_the_dealer_speaks_for_everyone_at_a_shared_screen():
    _, heard = watch((*OPENING, BLUFF, Call(2)), humans=3, shout=Shout.BS)
    assert [said[:2] for said in only("say", heard)] == [
        (DEALER, "One two"),
        (DEALER, "Two threes"),
        (DEALER, "BS!"),
    ]
    assert not only("babble", heard)


def test_with_voices_off_a_call_still_makes_a_noise():
    _, heard = watch((*OPENING, BLUFF, Call(0)), volume=70, voices_volume=0)
    assert {(Sound.SHOUT,), (Sound.CALL_WON,)} <= set(only("play", heard))


def test_the_music_drops_away_for_a_reveal_and_behind_another_window():
    driver, heard = watch((*OPENING, BLUFF, Call(0)))
    *_, (before,), (during,), (after,) = only("music", heard)
    assert before[Stem.PIANO] and during == {} and after[Stem.PIANO]
    assert before[Stem.BRUSHES] > after[Stem.BRUSHES] == 0
    driver.post(pygame.WINDOWFOCUSLOST)
    assert only("music", heard)[-1] == ({},)


def test_sound_takes_no_time_from_the_game():
    def ends_at(volume):
        driver = open_app((640, 400), volume=volume, pace=Pace.FAST)
        scene = sit(driver, table_for(3), DEAL, OPENING, bots={})
        driver.wait_until(lambda: scene.match.view.last_claim.seat == 2)
        return driver.app.now

    assert ends_at(100) == ends_at(0)


def test_a_line_is_babbled_once_wherever_it_is_shown_and_dropped_with_its_bubble():
    driver, heard = watch(())
    match, sounds = driver.app.scene.match, TableSounds(driver.app)
    driver.app.speaker.drop_babble = lambda: heard.append((0, "dropped", ()))
    quiet, line, answer = Beat(match.view), Speech(1, aside="Hm."), Speech(2, aside="Quite.")
    heard.clear()
    for speech, remark in ((line, None), (None, line), (line, answer), (None, None)):
        sounds.follow(replace(quiet, speech=speech, remark=remark), match.table)
    assert only("babble", heard) == [
        (match.table.seats[said.seat].bot, said.aside) for said in (line, answer)
    ]
    assert heard[-1][1] == "dropped"


@pytest.mark.parametrize(
    ("humans", "after_a_lie", "after_the_truth"),
    [
        ({0}, Sound.CALL_WON, Sound.CALL_LOST),
        ({1}, Sound.CALL_LOST, Sound.CALL_WON),
        ({2}, Sound.CALL_WON, Sound.CALL_LOST),
        ({0, 1}, Sound.CALL_WON, Sound.CALL_LOST),
    ],
    ids=["calling", "claiming", "watching", "both"],
)
def test_the_verdict_sounds_as_it_feels(humans, after_a_lie, after_the_truth):
    lie, truth = (Called(0, 1, Rank.TWO, 1, cards(card)) for card in ("9C", "2C"))
    assert verdict_sound(lie, humans) == after_a_lie
    assert verdict_sound(truth, humans) == after_the_truth


def test_layers_come_in_as_the_pile_grows_and_a_hand_runs_out():
    def layers(*situation):
        return [stem for stem, level in tension(*situation).items() if level]

    assert layers(0, 13, False) == [Stem.PIANO]
    assert layers(5, 13, False) == [Stem.PIANO, Stem.BRUSHES]
    assert layers(12, 3, False) == list(Stem)


def test_the_music_does_not_give_away_a_hidden_count():
    assert tension(5, 1, hide_counts=True) == tension(5, 13, hide_counts=True)
