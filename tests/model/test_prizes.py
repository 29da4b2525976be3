from dataclasses import replace

import pytest

from bsgame.core import Sign
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.ladder import ladder
from bsgame.model.notebook import Case, Casebook
from bsgame.model.prizes import Kind, prizes_of, unseen
from bsgame.model.statistics import PlayerStatistics
from bsgame.model.tells import Tell
from bsgame.text import looks
from bsgame.text.prizes import KEEPSAKES, how_to_win, name_of

RUNGS = [rung.id for rung in ladder()]
VETERAN = PlayerStatistics(
    wins=9, right_calls=50, lies_survived=100, best_streak=3, evenings_won=1, nights_finished=1
)


def cracked(*times):
    tells = (Tell(who, Sign.TAP, True, n) for who, n in zip(CHARACTER_IDS, times, strict=False))
    return Casebook({tell.character: Case(tell) for tell in tells})


def won(person, casebook=None):
    return {prize.id for prize in prizes_of(person, casebook or Casebook()) if prize.won}


def test_a_newcomer_has_won_nothing_and_what_was_always_open_is_no_prize():
    assert won(PlayerStatistics(), cracked(0, 0, 0, 0, 0)) == set()
    ids = [prize.id for prize in prizes_of(PlayerStatistics(), Casebook())]
    assert len(ids) == len(set(ids))
    always = {*looks.ROOMS, *looks.CARD_BACKS} - set(ids)
    assert always == {"emerald", "sapphire", "claret", "crimson", "midnight", "masquerade"}


def test_every_character_has_a_keepsake_and_every_prize_says_how_it_is_won():
    prizes = prizes_of(PlayerStatistics(), Casebook())
    assert {p.id for p in prizes if p.kind is Kind.KEEPSAKE} == {*CHARACTER_IDS} == {*KEEPSAKES}
    for prize in prizes:
        assert name_of(prize.kind, prize.id)
        assert prize.need == 1 or str(prize.need) in how_to_win(prize)


@pytest.mark.parametrize(
    ("who", "count", "need"),
    [
        ("clover", "wins", 1),
        ("duke", "right_calls", 50),
        ("sly", "lies_survived", 100),
        ("baron", "best_streak", 3),
        ("bruno", "evenings_won", 1),
        ("bandit", "nights_finished", 1),
    ],
)
def test_a_keepsake_is_won_at_its_count_and_no_sooner(who, count, need):
    assert won(PlayerStatistics(**{count: need - 1})) == set()
    assert won(PlayerStatistics(**{count: need})) == {who}


def test_tells_count_once_for_each_character():
    assert won(PlayerStatistics(), cracked(1)) == {"truffle"}
    assert won(PlayerStatistics(), cracked(5, 1, 1, 1, 0)) == {"truffle"}
    assert won(PlayerStatistics(), cracked(1, 1, 1, 1, 1)) == {"truffle", "minerva"}


@pytest.mark.parametrize("rung", RUNGS)
def test_a_table_of_the_ladder_gives_its_room(rung):
    besides = {"conservatory": {"velvet"}, "top-table": {"laurels"}}.get(rung, set())
    assert won(PlayerStatistics(ladder_won=[rung, "unknown"])) == {rung, *besides}


def test_every_third_keepsake_brings_a_card_back():
    def backs(*held):
        return won(*held) & {*looks.CARD_BACKS}

    assert backs(PlayerStatistics(wins=3, best_streak=3)) == set()
    assert backs(PlayerStatistics(wins=3, best_streak=3, right_calls=50)) == {"lucky"}
    assert backs(VETERAN, cracked(1, 1, 1, 1, 1)) == {"lucky", "peacock"}
    champion = replace(VETERAN, ladder_won=RUNGS)
    assert backs(champion, cracked(1, 1, 1, 1, 1)) == {"lucky", "peacock", "royal", "laurels"}


def test_a_prize_is_not_won_by_being_listed_as_seen():
    casebook = Casebook(prizes_seen=["clover", "bandit"])
    new = unseen(PlayerStatistics(wins=3, best_streak=3), casebook)
    assert ([prize.id for prize in new], casebook.prizes_seen) == (["baron"], ["clover"])
