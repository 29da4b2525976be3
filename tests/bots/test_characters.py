from random import Random

import pytest

from bsgame.bots.reasoning.acting import TEMPOS, chance_of_sign, choose_manner
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.roster import make_bot
from bsgame.core import Manner
from bsgame.core.engine import view
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.level import Level
from tests.games import position


def test_the_nine_have_different_tells_and_temperaments():
    cast = characters().values()
    assert len({(each.tell.manners, each.tell.when_lying) for each in cast}) == 9
    assert len({each.temperament for each in cast}) == 9


@pytest.mark.parametrize("name", CHARACTER_IDS)
def test_a_tell_is_real_but_noisy_and_fades_with_the_level(name):
    tell, rng = characters()[name].tell, Random(1)
    for lie in (True, False):
        manners = [choose_manner(tell, 0.6, rng, lie=lie) for _ in range(1000)]
        shown = sum(manner in tell.manners for manner in manners) / 1000
        assert shown == pytest.approx(chance_of_sign(tell, 0.6, lie=lie), abs=0.05)
        assert (shown > 0.5) == (lie == tell.when_lying)
        assert set(manners) == set(Manner)
    strengths = [LIMITS[level].tell for level in Level]
    assert 1 > strengths[0] > strengths[1] > strengths[2] > strengths[3] == 0


@pytest.mark.parametrize(
    ("level", "tells", "gives_away"),
    [(Level.EASY, True, True), (Level.EASY, False, False), (Level.MASTER, True, False)],
)
def test_manner_depends_on_the_cards_only_while_a_tell_is_at_work(level, tells, gives_away):
    def manners(hand):
        seen = view(position(hand, "5C 5D"), 0)
        plays = [make_bot("clover", Random(n), level, tells).take_turn(seen) for n in range(200)]
        assert all(play.tempo is TEMPOS[play.manner] for play in plays)
        return sum(play.manner is Manner.HESITANT for play in plays) / len(plays)

    assert (abs(manners("9C") - manners("2C")) > 0.15) == gives_away
