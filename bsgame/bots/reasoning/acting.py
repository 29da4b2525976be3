"""The manner of a character's play, and the tell in it."""

from random import Random

from bsgame.core import Manner, Tempo
from bsgame.model.characters import Tell

TEMPOS = {
    Manner.PLAIN: Tempo.STEADY,
    Manner.CONFIDENT: Tempo.QUICK,
    Manner.HESITANT: Tempo.SLOW,
    Manner.CONFUSED: Tempo.SLOW,
}


def chance_of_sign(tell: Tell, strength: float, *, lie: bool) -> float:
    """The chance of one of the tell's manners. At strength 0 the cards play no part in it."""
    anyway = len(tell.manners) / len(Manner)
    return anyway * (1 - strength) + strength * (lie == tell.when_lying)


def choose_manner(tell: Tell, strength: float, rng: Random, *, lie: bool) -> Manner:
    shows = rng.random() < chance_of_sign(tell, strength, lie=lie)
    return rng.choice([manner for manner in Manner if (manner in tell.manners) == shows])
