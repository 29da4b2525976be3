"""The one reasoning bot. Levels and characters are its settings."""

from collections.abc import Mapping, Sequence
from math import exp
from random import Random

from bsgame.bots.reasoning.calling import Wager, call_backfires, weigh_call
from bsgame.bots.reasoning.choosing import Candidate, Scene
from bsgame.bots.reasoning.holding import WILD, kind_of, tally
from bsgame.bots.reasoning.limits import Limits
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.playing import choices
from bsgame.bots.reasoning.race import Race
from bsgame.bots.reasoning.tracker import Hunch
from bsgame.bots.reasoning.truce import NEARLY_OUT
from bsgame.bots.reasoning.watchers import stake
from bsgame.bots.reasoning.weights import Weights, weights_for
from bsgame.core import Claim, Discard, Pass, Play, View
from bsgame.core.turns import ends_with_next_out
from bsgame.core.view import SET_SIZE, Options
from bsgame.model.characters import Character, Temperament
from bsgame.model.impressions import Impression

# A claim less likely than this to be a lie is not worth a thought. A big pile adds a share of
# the second, unless the hand is nearly out. On a small one, a call is a cheap way to get cards.
_BEYOND_SUSPICION, _NOT_WORTH_THE_PILE = 0.03, 1.15
_AS_GOOD_AS_PROOF = 0.95
_SMALL_PILE = 4
# A table that stops every leader by itself leaves a person nothing to read. These are by the
# seats in play: at two there is nobody to leave it to, and in a crowd every hand is short.
_SHORT_HAND, _HANGING_BACK = 4, {3: 1.0, 4: 1.0, 5: 0.5}
# The stake of the pile below which a weaker player in a crowd is shy to lie.
_WORTH_A_LIE = 0.6
# Even a master wavers this much between plays, so that it is not read like a book.
_WAVERING = 0.005


class Reasoner:
    """Its answers depend on its seed and the view alone, not on what it was asked before.

    It reads manner and tempo only if given `impressions`: what it recalls of each seat.
    """

    def __init__(
        self,
        rng: Random,
        limits: Limits,
        character: Character | None = None,
        *,
        impressions: Mapping[int, Impression] | None = None,
        hunch: Hunch | None = None,
        weights: Sequence[Weights] | None = None,
    ) -> None:
        self._seed = rng.getrandbits(64)
        self._limits = limits
        self._temperament = character.temperament if character else Temperament()
        self._impressions = impressions if limits.reads_manner else None
        self._hunch = hunch
        self._weights = weights
        self._memory: Memory | None = None

    def take_turn(self, view: View) -> Play | Pass | Discard:
        memory, options = self.recall(view), view.options
        if options.discards and self._discards_now(view, options):
            rank = options.discards[0]
            return Discard(memory.seat, rank, view.held(rank)[:SET_SIZE])
        return move_for(view, self._choose(view, options, memory))

    def wants_call(self, view: View) -> bool:
        claim, limits = view.phase, self._limits
        assert isinstance(claim, Claim)
        lie, memory = self.lie_chance(view), self.recall(view)
        if not view.counts[claim.seat]:
            # Only when play goes on can calling a true last play cost anything.
            return ends_with_next_out(view.rules, len(view.seats_in)) or lie > 0.02
        if memory.has_read and lie > limits.pouncing:
            return True
        nearly_out = view.counts[claim.seat] <= NEARLY_OUT
        least = _BEYOND_SUSPICION + _NOT_WORTH_THE_PILE * stake(view.pile - 1) ** 3
        if lie < (_BEYOND_SUSPICION if nearly_out else least) or memory.in_truce:
            return False
        rng = self._dice(view)
        hanging_back = limits.hanging_back * _HANGING_BACK.get(len(view.seats_in), 0)
        if (
            hanging_back
            and lie < 1
            and view.counts[claim.seat] <= _SHORT_HAND
            and rng.random() < hanging_back
        ):
            return False
        if lie > _AS_GOOD_AS_PROOF and nearly_out:
            return True
        if lie == 1:
            overlooked = view.pile <= _SMALL_PILE and rng.random() < limits.overlooking
            return not (overlooked or call_backfires(view, memory, claim))
        swayed = lie * exp(rng.gauss(0, limits.misjudging))
        return self.takes(view, weigh_call(view, memory, claim, swayed / (swayed + 1 - lie)))

    def wants_jump(self, view: View) -> bool:
        """A free turn is worth taking for the truth, but not for a lie."""
        options = view.options
        if not any(map(view.held, options.ranks)):
            return False
        return bool(self._choose(view, options, self.recall(view)).true)

    def lie_chance(self, view: View) -> float:
        """The chance that the open claim is a lie. Of another's, it is 1 only on proof in hand."""
        assert isinstance(view.phase, Claim)
        memory = self.recall(view)
        if view.phase.seat != view.seat and view.disproves(view.phase):
            return 1.0
        return memory.lie

    def recall(self, view: View) -> Memory:
        """What it makes of the game up to `view`."""
        if self._memory is None or not self._memory.bookmark.leads_to(view):
            weights = self._weights or weights_for(view.rules, len(view.counts))
            self._memory = Memory(view, self._limits, weights, self._hunch, self._impressions)
        self._memory.catch_up(view)
        return self._memory

    def _dice(self, view: View) -> Random:
        return Random(self._seed + len(view.history))

    def _discards_now(self, view: View, options: Options) -> bool:
        """With the end in sight the last set is kept, since going out on it cannot be called."""
        discards, rest = options.discards, len(view.hand) - SET_SIZE
        if len(discards) > 1 or len(view.held(discards[0])) >= 2 * SET_SIZE:
            return True
        counts = tally(view.hand)
        counts[discards[0]] -= SET_SIZE
        playable = max(counts[rank] for rank in options.ranks) + counts[WILD]
        goes_out = rest == 0 or rest == playable <= (view.rules.max_cards or rest)
        memory = self.recall(view)
        return goes_out or rest > memory.foresight or memory.truce.holds

    def _choose(self, view: View, options: Options, memory: Memory) -> Candidate:
        hand, counts = view.hand, tally(view.hand)
        longest = max(options.ranks, key=counts.__getitem__)
        if counts[longest] + counts[WILD] == len(hand) <= (view.rules.max_cards or len(hand)):
            return Candidate(1.0, 0.0, longest, len(hand), tuple(map(kind_of, hand)), ())
        plays = list(choices(view, memory, Race(view, memory), options))
        return self.pick(view, Scene.of(view, memory, options), plays)

    def pick(self, view: View, scene: Scene, plays: list[Candidate]) -> Candidate:
        """The play that appeals most to this level and temperament."""
        limits, eager, rng = self._limits, self._temperament.lying, self._dice(view)
        weights = self.recall(view).weights
        daring = (
            rng.gauss(0, limits.carelessness)
            + limits.recklessness * (pile := stake(view.pile + 1))
            + limits.crowding * min(1.0, 2 * _crowd(view) - 2) * (pile - _WORTH_A_LIE)
            + limits.impatience * scene.short
        )
        bravado = limits.bravado * (1 + 0.5 * eager) + 0.015 * eager

        def appeal(play: Candidate) -> float:
            worth = scene.appeal(play, weights) + rng.gauss(0, _WAVERING)
            # The thrill of a lie by choice is in getting away with it.
            return worth + scene.by_choice(play) * (daring + bravado * (2 * play.stands - 1))

        return max(plays, key=appeal)

    def takes(self, view: View, wager: Wager) -> bool:
        return wager.appeal(self.recall(view).weights) > self.reluctance(view, wager)

    def reluctance(self, view: View, wager: Wager) -> float:
        """How much a call must appeal, to this level and temperament."""
        limits, eager = self._limits, self._temperament.calling
        # A weaker player takes courage from a crowd, and nobody in one fights over every pile.
        crowd = _crowd(view)
        nerves = limits.timidity / crowd**2 * (1 - 0.4 * eager) - 0.03 * eager
        leniency = limits.leniency * crowd + crowd - 1
        return nerves * (1 - wager.lie) + leniency / (view.pile + 1)


def _crowd(view: View) -> float:
    return max(1.0, len(view.seats_in) / 4)


def move_for(view: View, choice: Candidate) -> Play | Pass:
    assert view.seat is not None
    if not choice.claimed:
        return Pass(view.seat)
    hand, cards = list(view.hand), []
    for kind in (*choice.true, *choice.false):
        cards.append(next(card for card in hand if kind_of(card) == kind))
        hand.remove(cards[-1])
    return Play(view.seat, tuple(cards), choice.rank, choice.claimed)
