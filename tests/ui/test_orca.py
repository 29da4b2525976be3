"""Played with real Orca, by keys that are chosen from what it says and from nothing else."""

import os
import subprocess
import time

import pytest

from bsgame.ui.toolkit.gestures import PAUSE_SECONDS
from tests.desktop import FROM_SOURCE, needs, open_desktop
from tests.orca import TOOLS, orca_on

SHORT_GAME = "aside = 48\nplay_limit = 7\n"
# The end of everything that waits for an answer, and the result.
ASKED = (
    r"(?P<true>You have [a-z ]+ to play)|(?P<bluff>you must bluff)|(?P<last>Call, or \w+ is out)"
    r"|(?P<result>(You win!|\w+ wins!|A draw) heading)"
)


class Player:
    def __init__(self, window, ear):
        self._window, self.hear = window, ear.until

    def press(self, key, answer=None):
        """A button ignores a run of taps."""
        time.sleep(PAUSE_SECONDS + 0.1)
        self._window.key(key)
        return self.hear(answer) if answer else None


@pytest.fixture
def ear(home):
    needs(*TOOLS)
    mine = ["pgrep", "-u", str(os.getuid()), "-x", "orca"]
    if subprocess.run(mine, capture_output=True).returncode == 0:
        reason = "Orca is already running for this user, and allows no second copy"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with open_desktop((1024, 640)) as desktop, orca_on(desktop) as ear:
        yield ear


def test_the_first_lesson_and_a_whole_game_are_played_by_ear(ear, home, tmp_path):
    home.mkdir()
    # Speech to a file takes no time.
    (home / "settings.toml").write_text('pace = "fast"\nreader_words_a_minute = 1000\n')
    with ear.listening_to(FROM_SOURCE) as window:
        take_the_first_lesson(Player(window, ear))
    (rules := tmp_path / "short.toml").write_text(SHORT_GAME)
    table = ("--seats", "you,sly:easy", "--rules", str(rules), "--seed", "6")
    with ear.listening_to([*FROM_SOURCE, *table]) as window:
        play_a_game(Player(window, ear))


def take_the_first_lesson(player):
    player.hear(r"What do you call this game\?.* I Doubt It push button")
    player.press("space")
    player.hear("Teach me push button")
    player.press("space")
    player.hear("You hold 5 cards: two twos, one five, one nine and one king")
    player.hear("Twos are due.* Your turn: twos")
    player.hear(r"Two of \w+ check box not checked")
    player.press("space", "Follow the lesson")
    player.press("Right", r"Two of \w+ check box not checked")
    player.press("space", r"Play two twos \(Enter\)")
    player.press("Return", "You claim two twos")
    player.hear("Sly calls your claim.* The truth: two twos. Sly picks up 2 cards")
    player.hear("Sly doubted you.* Next lesson push button")


def play_a_game(player):
    player.hear("You hold 2 cards")
    for _ in range(20):
        asked = player.hear(ASKED)
        if asked["result"]:
            player.hear("PLACES.* Rematch push button")
            return
        if asked["last"]:
            player.press("F3", "Sly has 0 cards")
            player.press("b", "You call Sly.s claim")
        else:
            claim = player.press("a" if asked["true"] else "space", r"Play ([a-z ]+) \(Enter\)")[1]
            player.press("Return")
            player.hear(f"You claim {claim}|Sly calls")
    raise AssertionError("the game did not end")
