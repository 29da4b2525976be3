"""A master's sums, for one seat of one game. Each chance is the seat's, of going out next."""

from math import exp
from random import Random

from bsgame.bots.reasoning.calling import weigh_call
from bsgame.bots.reasoning.certainty import Certainty, Known
from bsgame.bots.reasoning.choosing import Candidate, Scene
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.playing import Claiming, choices, passing
from bsgame.bots.reasoning.race import Race
from bsgame.bots.reasoning.reasoner import Reasoner, move_for
from bsgame.bots.reasoning.uncounted import UncountedMemory
from bsgame.bots.reasoning.weights import weights_for
from bsgame.core import Claim, Discard, Pass, Play, View
from bsgame.model.level import Level
from bsgame.model.prospects import Prospect, Stakes

__all__ = ["Adviser", "Known"]

# Characters lie more freely than the master's league, so its odds are tempered and then raised.
_SURENESS, _DOUBT = 0.55, 1.3
# Only going out is a certain win.
_SUREST = 0.99


class Adviser:
    """The same view always gets the same advice. It is quickest given the seat's views in order.

    With `hide_counts` it does not know how the others' cards are shared among them.
    """

    def __init__(self, *, hide_counts: bool = False) -> None:
        self._hide_counts = hide_counts
        self._memory: Memory | None = None
        self._certainty: Certainty | None = None
        self._master = Reasoner(Random(0), LIMITS[Level.MASTER])

    def lie_chance(self, view: View) -> float:
        """The chance that another's open claim is a lie. It is 1 only when `known` proves it."""
        assert isinstance(view.phase, Claim)
        if self.known(view).disproves(view, view.phase):
            return 1.0
        chance = self._recall(view).lie
        odds: float = _DOUBT * (chance / (1 - chance)) ** _SURENESS
        return min(0.99, max(0.01, odds / (1 + odds)))

    def stakes(self, view: View) -> Stakes:
        """Of a claim that the seat may call."""
        claim, memory, lie = view.phase, self._recall(view), self.lie_chance(view)
        assert isinstance(claim, Claim)
        wager = weigh_call(view, memory, claim, lie)
        right = wager.right * exp(wager.if_right(memory.weights))
        wrong = wager.wrong * exp(wager.if_wrong(memory.weights))
        let_go, right, wrong = (min(_SUREST, chance) for chance in (wager.waiting, right, wrong))
        return Stakes(lie, let_go, right, wrong, memory.in_truce)

    def prospects(self, view: View) -> list[Prospect]:
        """The plays worth a thought, and any pass. The best comes first."""
        memory, options = self._recall(view), view.options
        race, seat = Race(view, memory), memory.seat
        found = []
        for rank in options.ranks:
            if view.true_cards(rank) and len(view.true_cards(rank)) == len(view.hand):
                last = Play(seat, view.hand, rank, len(view.hand))
                found += [self.prospect(view, last)] if view.refusal(last) is None else []
        for choice in choices(view, memory, race, options):
            found.append(_prospect(view, memory, choice, move_for(view, choice)))
        return sorted(found, key=lambda prospect: -prospect.chance)

    def prospect(self, view: View, move: Play | Pass) -> Prospect:
        """Of any legal move, on the same scale as `prospects`."""
        memory = self._recall(view)
        race = Race(view, memory)
        if isinstance(move, Pass):
            choice = passing(view, memory, race)
        else:
            choice = Claiming(view, memory, race, move.rank).weigh(move)
        return _prospect(view, memory, choice, move)

    def discard(self, view: View) -> Discard | None:
        """The set to lay aside before playing, if any."""
        move = self._master.take_turn(view) if view.options.discards else None
        return move if isinstance(move, Discard) else None

    def known(self, view: View) -> Known:
        if self._certainty is None or not self._certainty.bookmark.leads_to(view):
            self._certainty = Certainty(view, counting=not self._hide_counts)
        return self._certainty.known(view)

    def _recall(self, view: View) -> Memory:
        if self._memory is None or not self._memory.bookmark.leads_to(view):
            kind = UncountedMemory if self._hide_counts else Memory
            self._memory = kind(
                view, LIMITS[Level.MASTER], weights_for(view.rules, len(view.counts))
            )
        self._memory.catch_up(view)
        return self._memory


def _prospect(view: View, memory: Memory, choice: Candidate, move: Play | Pass) -> Prospect:
    goes_out = isinstance(move, Play) and len(move.cards) == len(view.hand)
    if goes_out and choice.claimed == len(choice.true) and not choice.false:
        return Prospect(move, 1.0, 0.0)
    appeal = Scene.of(view, memory, view.options).appeal(choice, memory.weights)
    return Prospect(move, min(_SUREST, exp(appeal)), choice.stands)
