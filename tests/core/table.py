"""Short ways to read a position in the tests of the rules."""

import pytest

from bsgame.core import IllegalActionError, Stand
from bsgame.core.engine import apply, view
from tests.games import after, play


def due(state):
    """Such as (1, "3 A")."""
    turn = view(state, None).phase
    return turn.seat, " ".join(rank.symbol for rank in turn.ranks)


def shown(state):
    public = view(state, None)
    return list(public.counts), public.pile


def hand(state, seat):
    return " ".join(map(str, view(state, seat).hand))


def places(state):
    return list(view(state, None).places)


def stands(state, seat, laid, rank, count=None):
    return after(state, play(seat, laid, rank, count), Stand())


def refusal(state, action):
    with pytest.raises(IllegalActionError) as refused:
        apply(state, action)
    return str(refused.value)


def all_of(*ranks):
    return [rank + suit for rank in ranks for suit in "CDHS"]
