from bsgame.core import Manner, Played, Rank, Tempo
from bsgame.model.impressions import Impression


def claim(manner=Manner.PLAIN, tempo=Tempo.STEADY):
    return Played(0, Rank.TWO, 1, 1, manner, tempo, jumped=False, emptied=False)


HESITANT, SLOW = claim(Manner.HESITANT), claim(tempo=Tempo.SLOW)


def after(*plays, start=None):
    impression = start or Impression()
    for play, lie in plays:
        impression = impression.after(play, lie)
    return impression


def test_one_who_always_acts_alike_gives_nothing_away():
    assert after(*[(HESITANT, True)] * 5).read(HESITANT).odds == 0


def test_a_habit_shows_once_it_has_been_seen_more_than_once():
    unseen = [(claim(), None)] * 4 + [(SLOW, None)] * 2
    assert not after(*unseen, (SLOW, True)).read(SLOW).shows
    habit = after(*unseen, (SLOW, True), (claim(), False), (SLOW, True))
    read = habit.read(SLOW)
    assert read.shows and read.again and read.way is Tempo.SLOW
    assert habit.read(claim()).odds < 0
    assert not after((claim(), True), start=habit).read(SLOW).again


def test_a_habit_can_be_lived_down_and_turned_round():
    habit = after(*[(HESITANT, True), (claim(), False)] * 100)
    assert after(*[(HESITANT, False), (claim(), True)] * 2, start=habit).read(HESITANT).odds > 0
    assert after(*[(HESITANT, False), (claim(), True)] * 10, start=habit).read(claim()).shows
