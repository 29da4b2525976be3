"""The one reasoning bot. Levels and characters are its settings."""

from math import exp
from random import Random

from bsgame.bots.reasoning import weights
from bsgame.bots.reasoning.acting import TEMPOS, choose_manner
from bsgame.bots.reasoning.calling import call_gain
from bsgame.bots.reasoning.limits import Limits
from bsgame.bots.reasoning.memory import Hunch, Memory
from bsgame.bots.reasoning.playing import Candidate, choices, worth_of_passing
from bsgame.bots.reasoning.race import Race
from bsgame.core import Card, Claim, Discard, Manner, Pass, Play, View
from bsgame.core.cards import RANKS
from bsgame.core.course import one_way
from bsgame.core.events import is_lie
from bsgame.core.turns import ends_with_next_out
from bsgame.core.view import SET_SIZE
from bsgame.model.characters import Character, Temperament

# A claim less likely than this to be a lie is not worth a thought.
_BEYOND_SUSPICION = 0.03
# Players who know every card can block each other for ever. So once its patience is out, a bot
# overlooks more claims with each play, and grows less sure of its own.
_TIRING = 0.01
_MOST_TIRED = 0.85
_TIRED_ERROR = 0.2


class Reasoner:
    """Its answers depend on its seed and the view alone, not on what it was asked before."""

    def __init__(
        self,
        rng: Random,
        limits: Limits,
        character: Character | None = None,
        *,
        tells: bool = True,
        hunch: Hunch | None = None,
    ) -> None:
        self._seed = rng.getrandbits(64)
        self._limits = limits
        self._character = character
        self._temperament = character.temperament if character else Temperament()
        self._tell_strength = limits.tell if tells else 0.0
        self._hunch = hunch
        self._memory: Memory | None = None

    def take_turn(self, view: View) -> Play | Pass | Discard:
        memory, options = self._recall(view), view.options
        if options.discards and self._discards_now(view):
            rank = options.discards[0]
            return Discard(memory.seat, rank, view.held(rank)[:SET_SIZE])
        rng = self._dice(view)
        choice = self._choose(view, memory, rng)
        if choice is None:
            return Pass(memory.seat)
        cards = _cards_for(view, choice)
        manner = Manner.PLAIN
        if self._character:
            lie = is_lie(cards, choice.rank, choice.claimed)
            manner = choose_manner(self._character.tell, self._tell_strength, rng, lie=lie)
        return Play(memory.seat, cards, choice.rank, choice.claimed, manner, TEMPOS[manner])

    def wants_call(self, view: View) -> bool:
        claim = view.phase
        assert isinstance(claim, Claim)
        lie = self.lie_chance(view)
        if not view.counts[claim.seat]:
            # Only when play goes on can calling a true last play cost anything.
            return ends_with_next_out(view.rules, len(view.seats_in)) or lie > 1e-4
        if claim.count > view.copies[claim.rank] + view.rules.jokers:
            return True
        rng, tiredness = self._dice(view), self._tiredness(view)
        if rng.random() < tiredness:
            return False
        if view.disproves(claim):
            return True
        swayed = lie * exp(rng.gauss(0, self._limits.misjudging))
        lie = swayed / (swayed + 1 - lie)
        if lie < _BEYOND_SUSPICION:
            return False
        eager = self._temperament.calling
        nerves = self._limits.timidity * (1 - 0.4 * eager) - 0.03 * eager
        bother = self._limits.leniency / (view.pile + 1)
        gain = call_gain(view, self._recall(view), claim, lie)
        return gain > nerves * (1 - lie) + bother + rng.gauss(0, _TIRED_ERROR * tiredness)

    def wants_jump(self, view: View) -> bool:
        """A free turn is worth taking for the truth, but not for a lie."""
        if not any(map(view.held, view.options.ranks)):
            return False
        choice = self._choose(view, self._recall(view), self._dice(view))
        return choice is not None and choice.true > 0

    def lie_chance(self, view: View) -> float:
        """The chance that the open claim is a lie."""
        assert isinstance(view.phase, Claim)
        memory = self._recall(view)
        if view.phase.seat != view.seat and view.disproves(view.phase):
            return 1.0
        return memory.lie

    def _recall(self, view: View) -> Memory:
        if self._memory is None or not self._memory.bookmark.leads_to(view):
            self._memory = Memory(view, self._limits, self._hunch)
        self._memory.catch_up(view)
        return self._memory

    def _dice(self, view: View) -> Random:
        return Random(self._seed + len(view.history))

    def _tiredness(self, view: View) -> float:
        """Blocking is easier when players choose the rank, so there it tires twice as soon."""
        patience = self._limits.patience / (1 if one_way(view.rules) else 2)
        return min(_MOST_TIRED, max(0.0, view.plays - patience) * _TIRING)

    def _discards_now(self, view: View) -> bool:
        """With the end in sight the last set is kept, since going out on it cannot be called."""
        discards, rest = view.options.discards, len(view.hand) - SET_SIZE
        if len(discards) > 1 or len(view.held(discards[0])) >= 2 * SET_SIZE:
            return True
        playable = max(
            len(view.held(rank)) - SET_SIZE * (rank == discards[0]) for rank in view.options.ranks
        )
        return rest in (0, playable) or rest > self._limits.foresight

    def _choose(self, view: View, memory: Memory, rng: Random) -> Candidate | None:
        """The best play, or None to pass."""
        options, hand = view.options, view.hand
        longest = max(options.ranks, key=lambda rank: len(view.held(rank)))
        true = len(view.true_cards(longest))
        if true == len(hand):
            true = min(true, options.max_cards or true)
            return Candidate(0.0, 0.0, longest, true, true, ())
        race = Race(view, memory)
        could_be_true = any(map(view.held, options.ranks))
        eager = self._temperament.lying
        daring = (
            weights.DARING
            + weights.DARING_SEAT * memory.crowd
            + weights.DARING_WATCHED * race.suspicion
            + weights.DARING_CHOOSING * memory.choosing
            + rng.gauss(0, self._limits.carelessness)
        )
        bravado = self._limits.bravado * (1 + 0.5 * eager) + 0.015 * eager
        error = _TIRED_ERROR * self._tiredness(view)

        def appeal(choice: Candidate) -> float:
            worth = choice.worth + rng.gauss(0, error)
            if len(choice.false) > (0 if could_be_true else 1):
                # The thrill of a lie by choice is in getting away with it.
                worth += daring + bravado * (2 * choice.stands - 1)
            return worth

        if true > 1 and not view.held(longest):
            # One joker is kept to go out on, and any other saves a lie.
            return Candidate(0.0, 0.0, longest, 1, 1, ())
        score, best = max((appeal(choice), choice) for choice in choices(view, memory, race))
        if options.can_pass and worth_of_passing(view, memory, race) > score:
            return None
        return best


def _cards_for(view: View, choice: Candidate) -> tuple[Card, ...]:
    cards = view.true_cards(choice.rank)[: choice.true]
    for rank in sorted(set(choice.false)):
        cards += view.held(RANKS[rank])[::-1][: choice.false.count(rank)]
    return cards
