import re

import pytest

from bsgame.core import Manner, Rank
from bsgame.language import speaking
from bsgame.model.characters import CHARACTER_IDS
from bsgame.text.characters import blurb, lines, lines_file
from tests.text.pseudo import Pseudo, untranslated

OFTEN = [*Manner, "call"]
SELDOM = [
    *("caught", "vindicated", "good_call", "bad_call", "pass", "discard"),
    *("jump", "dawdle", "big_pickup", "win", "lose"),
]
NAMES_CARDS = re.compile(
    rf"\d|[{{}}]|\b(one|{'|'.join(rank.name for rank in Rank)})(e?s)?\b", re.IGNORECASE
)


@pytest.mark.parametrize("who", CHARACTER_IDS)
def test_a_character_has_short_lines_for_every_occasion_that_name_no_card(who):
    assert set(lines_file(who)) == {*OFTEN, *SELDOM}
    for occasion in (*OFTEN, *SELDOM):
        said = lines(who, occasion)
        assert len(set(said)) >= (8 if occasion in OFTEN else 5)
        assert [line for line in said if len(line) > 34 or NAMES_CARDS.search(line)] == []


@pytest.mark.parametrize("who", CHARACTER_IDS)
def test_a_characters_words_follow_the_language_of_the_moment(who):
    def words():
        return blurb(who), *lines(who, "win")

    assert all(map(untranslated, words()))
    with speaking(Pseudo()):
        assert not any(map(untranslated, words()))
