"""Which play to make: the race's verdict on each, and leanings for what the race leaves out."""

from dataclasses import dataclass
from math import log

from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.watchers import shortness, stake
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Rank, View
from bsgame.core.view import Options

# A game that goes round in circles is worth leaving, but not at the price of letting somebody out.
_RUT, _DEEPEST_RUT = 0.08, 0.4
# A caught lie may cost no card, but it is poor company: one that the whole table can see through,
# and one for each that has just been caught.
_GLARING, _BITTEN = 0.15, 0.05


@dataclass(slots=True)
class Candidate:
    """Say `claimed` of `rank`, laying one card of each kind in `true` and in `false`.

    It is a pass if it claims none. `chance` is that of winning afterwards, and `stands` that of no
    call. `kept` is whether true cards stay in the hand, and `cleared` counts the ranks that leave
    it. `far` is how late the ranks of the false cards come round, and `repeats` how often we have
    claimed the rank from a hand of this size already. `doubt` is the table's.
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
    repeats: int = 0
    doubt: float = 0.0


@dataclass(slots=True)
class Scene:
    """What all the candidates of a turn share. `forced` is whether only a lie can be played.

    `bitten` counts our latest plays that were all caught lies. The rest run from 0 to 1: how much
    the pile matters, and how short our hand is.
    """

    forced: bool
    bitten: int
    stake: float
    short: float

    @classmethod
    def of(cls, view: View, memory: Memory, options: Options) -> "Scene":
        forced = not any(map(view.held, options.ranks))
        return cls(forced, min(3, memory.bitten), stake(view.pile), shortness(len(view.hand)))

    def by_choice(self, play: Candidate) -> bool:
        """Whether `play` lies more than it must."""
        return len(play.false) > self.forced

    def appeal(self, play: Candidate, w: Weights) -> float:
        appeal = log(play.chance)
        if not play.claimed:
            return appeal + w.passing + w.passing_stake * self.stake + w.passing_short * self.short
        appeal -= min(_DEEPEST_RUT, _RUT * play.repeats)
        if_stands = (
            w.shed * log(len(play.true) + len(play.false))
            + (w.cleared + w.cleared_short * self.short) * play.cleared
            + w.shed_far * play.far
        )
        if play.false:
            if_called = w.caught + w.caught_stake * self.stake - _BITTEN * self.bitten
            if_called -= _GLARING * play.doubt**4 * self.by_choice(play)
            appeal += w.covering * play.kept
        else:
            if_called = w.baited + w.baited_stake * self.stake
            appeal += w.keeping * play.kept
        appeal += (w.daring + w.daring_stake * self.stake) * self.by_choice(play)
        return appeal + play.stands * if_stands + (1 - play.stands) * if_called
