from dataclasses import fields
from itertools import product
from typing import get_args

import pytest

from bsgame.core import Pass, Rank
from bsgame.language import speaking
from bsgame.model.prospects import Prospect
from bsgame.model.reasons import Disproved, Reason
from bsgame.text.names import Who
from bsgame.text.reasons import said
from tests.games import after, play, position
from tests.text.pseudo import Pseudo, untranslated

CAST = (Who("Ada", is_viewer=True), Who("Sly"))
CLAIM = after(position("9C", "2C 2D 3C", first=1), play(1, "2C 2D", "2")).phase
THREE_RANKS = (Rank.SIX, Rank.TEN, Rank.ACE)
MOVES = (play(0, "2C", "2"), play(0, "9C", "2"), Pass(0))
# Any other field is a count or a switch.
SAMPLES = {
    "claim": [CLAIM],
    "rank": [Rank.SIX],
    "ranks": [THREE_RANKS[:1], THREE_RANKS],
    "lacking": [(), THREE_RANKS],
    "turns": [None, 5],
    "jokers": [0, 1],
    "best": [Prospect(move, 0.3, 0.5) for move in MOVES],
    "other": [None, *(Prospect(move, chance, 0.5) for move in MOVES for chance in (0.2, 0.3))],
}


@pytest.mark.parametrize("kind", get_args(Reason))
def test_every_form_of_a_reason_is_one_translated_sentence(kind):
    for values in product(*(SAMPLES.get(field.name, [0, 1, 2]) for field in fields(kind))):
        if (reason := kind(*values)) == Disproved(CLAIM, 0, 0, 0):
            continue
        english = said(reason, CAST)
        assert english[0].isupper()
        assert english.index(".") == len(english) - 1
        assert "1 cards" not in english
        with speaking(Pseudo()):
            assert untranslated(said(reason, CAST), ["Sly"]) == []
