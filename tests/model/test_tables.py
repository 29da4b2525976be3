from random import Random

import pytest

from bsgame.core import Rules, RulesError
from bsgame.model.table import GUEST_FACES, Player, random_table, table_of


@pytest.mark.parametrize("humans", range(1, 11))
def test_a_full_table_has_humans_first_and_no_face_or_name_twice(humans):
    seats = random_table(humans, 10 - humans, "hard", Rules(), Random(humans)).seats
    assert [player.level for player in seats] == [None] * humans + ["hard"] * (10 - humans)
    assert len({player.face for player in seats}) == len({player.name for player in seats}) == 10
    assert [player.face for player in seats[: min(humans, 4)]] == list(GUEST_FACES[:humans])
    assert seats[0].name == ("You" if humans == 1 else "Player 1")


def test_the_seed_chooses_the_characters():
    one, same, other = (random_table(1, 3, "easy", Rules(), Random(seed)) for seed in (1, 1, 2))
    assert one == same != other


def test_a_table_by_seat():
    names = ["Sly:Hard", None, "duke", "master", "honest", "myBot:Make"]
    sly, you, duke, master, honest, own = table_of(names, "easy", Rules(), Random(0)).seats
    assert (sly, you) == (Player("Sly", "sly", "hard", "sly"), Player("You", face="hound"))
    assert (duke.level, master.level, master.face) == ("easy", "master", master.bot)
    assert master.bot not in ("sly", "duke", "master")
    assert (honest.bot, own.bot, own.name) == ("honest", "myBot:Make", "Mybot")


def test_an_impossible_table_is_refused():
    with pytest.raises(RulesError, match="not 11"):
        random_table(2, 9, "easy", Rules(), Random(0))
    with pytest.raises(RulesError, match="2 cards to deal to 3 players"):
        random_table(1, 2, "easy", Rules(aside=50), Random(0))
