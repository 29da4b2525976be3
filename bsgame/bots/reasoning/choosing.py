"""Which play to make: the race's verdict on each, and leanings for what the race leaves out."""

from dataclasses import dataclass
from math import log

from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Rank

# A game that goes round in circles is worth leaving, but not at the price of letting somebody out.
_RUT, _DEEPEST_RUT = 0.08, 0.4


@dataclass(slots=True)
class Candidate:
    """Say `claimed` of `rank`, laying one card of each kind in `true` and in `false`.

    It is a pass if it claims none. `chance` is that of winning afterwards, and `stands` that of no
    call. `kept` is whether true cards stay in the hand, and `cleared` counts the ranks that leave
    it. `far` and `traced` say, of the false cards, how late their ranks come round and how surely
    the table knows that we hold them. `repeats` is how often we have claimed the rank from a hand
    of this size already.
    """

    chance: float
    stands: float
    rank: Rank
    claimed: int
    true: tuple[int, ...]
    false: tuple[int, ...]
    kept: bool = False
    cleared: int = 0
    far: float = 0.0
    traced: float = 0.0
    repeats: int = 0


@dataclass(slots=True)
class Scene:
    """What all the candidates of a turn share. `forced` is whether only a lie can be played.

    The rest run from 0 to 1: how much the pile matters, how short our hand is, how little is known
    of the table's calling, and how often it calls.
    """

    forced: bool
    stake: float
    short: float
    untried: float
    keen: float

    def by_choice(self, play: Candidate) -> bool:
        """Whether `play` lies more than it must."""
        return len(play.false) > self.forced

    def appeal(self, play: Candidate, w: Weights) -> float:
        appeal = log(play.chance)
        if not play.claimed:
            return appeal + w.passing + w.passing_stake * self.stake + w.passing_short * self.short
        appeal -= min(_DEEPEST_RUT, _RUT * play.repeats)
        cards = len(play.true) + len(play.false)
        if_stands = (
            (w.shed + w.shed_short * self.short + w.shed_keen * self.keen) * log(cards)
            + (w.cleared + w.cleared_short * self.short) * play.cleared
            + w.shed_far * play.far
            + w.shed_traced * play.traced
        )
        if play.false:
            if_called = w.caught + w.caught_stake * self.stake + w.caught_short * self.short
            appeal += w.covering * play.kept
        else:
            if_called = w.baited + w.baited_stake * self.stake
            appeal += w.keeping * play.kept
        if self.by_choice(play):
            appeal += (
                w.daring
                + w.daring_stake * self.stake
                + w.daring_untried * self.untried
                + w.daring_keen * self.keen
            )
        return appeal + play.stands * if_stands + (1 - play.stands) * if_called
