"""What one seat may know, and what it may do. Legality needs nothing more than this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from bsgame.core import refusals
from bsgame.core.actions import Action, Call, Discard, Open, Pass, Play, Stand, Stop
from bsgame.core.cards import JOKER, RANKS, Card, Rank, is_true
from bsgame.core.events import Event, Opened, WentOut
from bsgame.core.phases import Claim, Over, Phase, Turn
from bsgame.core.rules import Passing, Rules
from bsgame.core.sequence import in_rounds
from bsgame.core.turns import callers, jumpers
from bsgame.core.words import any_rank_of, rank_plural

SET_SIZE = 4


@dataclass(frozen=True, slots=True)
class Options:
    """A seat's choices now, as constraints. `ranks` is empty when it may not play.

    `max_cards` is the most that it may claim, or 0 for no cap. Sneaked cards come on top.
    """

    ranks: tuple[Rank, ...] = ()
    sneak: int = 0
    can_pass: bool = False
    discards: tuple[Rank, ...] = ()
    can_call: bool = False
    max_cards: int = 0

    def counts(self, laid: int) -> range:
        """The counts that may be claimed for a play of `laid` cards: none, if too many."""
        most = min(laid, self.max_cards or laid)
        return range(max(1, laid - self.sneak), most + 1) if self.ranks else range(0)


@dataclass(frozen=True, slots=True)
class View:
    """The game as `seat` sees it; None is a spectator.

    `counts` and `pile` are what the claims imply, and `pile` includes an open claim. `copies`
    gives, by rank, the cards still in the game, to which `rules.jokers` are added. `plays` counts
    towards the play limit, and `passes` is the current row of passes.
    """

    rules: Rules
    seat: int | None
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    pile: int
    phase: Phase
    copies: tuple[int, ...]
    discarded: tuple[Card, ...]
    places: tuple[int, ...]
    last_claim: Claim | None
    plays: int
    passes: int
    history: Sequence[Event]

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.counts)) if seat not in self.places)

    def held(self, rank: Rank) -> tuple[Card, ...]:
        """This hand's cards of `rank` itself, so no jokers."""
        return tuple([card for card in self.hand if card.rank == rank])

    def true_cards(self, rank: Rank) -> tuple[Card, ...]:
        """This hand's cards that are true for a claim of `rank`, with any jokers last."""
        true = [card for card in self.hand if is_true(card, rank)]
        return tuple(sorted(true, key=lambda card: card.is_joker))

    def most_true(self, rank: Rank) -> int:
        """The largest claim of `rank` by another seat that this hand leaves possible."""
        return self.copies[rank] + self.rules.jokers - len(self.true_cards(rank))

    def disproves(self, claim: Claim, placed: int = 0) -> bool:
        """Whether another's claim must be a lie, if `placed` more true cards lie elsewhere."""
        return claim.count > self.most_true(claim.rank) - placed

    @property
    def options(self) -> Options:
        if self.seat is None or self._absent(self.seat):
            return Options()
        if not isinstance(self.phase, Turn):
            return Options(can_call=self.refusal(Call(self.seat)) is None)
        if self._not_on_turn(self.seat, self.phase):
            return Options()
        discards = RANKS if self.rules.discard_fours else ()
        return Options(
            ranks=self.phase.ranks,
            sneak=self.rules.sneak,
            max_cards=self.rules.max_cards,
            can_pass=self.refusal(Pass(self.seat)) is None,
            discards=tuple(
                rank
                for rank in discards
                if self.refusal(Discard(self.seat, rank, self.held(rank)[:SET_SIZE])) is None
            ),
        )

    def refusal(self, action: Action) -> str | None:
        """Why `action` is illegal now, or None if it is legal."""
        phase = self.phase
        if isinstance(phase, Over):
            return refusals.GAME_OVER()
        if isinstance(action, Play | Pass | Discard | Call) and (why := self._absent(action.seat)):
            return why
        if isinstance(action, Call | Stand):
            if not isinstance(phase, Claim):
                return refusals.NO_CLAIM()
            return self._refuse_call(action, phase) if isinstance(action, Call) else None
        if isinstance(phase, Claim):
            return refusals.CLAIM_OPEN()
        match action:
            case Play():
                return self._refuse_play(action, phase)
            case Pass():
                return self._refuse_pass(action, phase)
            case Discard():
                return self._refuse_discard(action, phase)
            case Open():
                if not self.rules.jump_in:
                    return refusals.NO_JUMPING()
                return refusals.FLOOR_OPEN() if phase.open else None
            case Stop():
                moves = (e for e in reversed(self.history) if not isinstance(e, Opened))
                if isinstance(next(moves), WentOut):
                    return None
                return refusals.CANNOT_STOP()
            case _:
                assert_never(action)

    def _absent(self, seat: int) -> str | None:
        if seat != self.seat:
            return refusals.NOT_OWN_SEAT(seat=seat)
        return refusals.SEAT_OUT(seat=seat) if seat in self.places else None

    def _not_on_turn(self, seat: int, turn: Turn) -> str | None:
        if seat == turn.seat:
            return None
        if not turn.open:
            return refusals.OUT_OF_TURN(due=turn.seat, seat=seat)
        if seat not in jumpers(self.rules, self.seats_in, turn.seat, self.last_claim):
            return refusals.CLAIMANT_JUMPS()
        return None

    def _not_held(self, cards: tuple[Card, ...]) -> str | None:
        for card, times in Counter(cards).items():
            if self.hand.count(card) < times:
                lacking = times if card in self.hand else 1
                return refusals.NOT_HELD(lacking, seat=self.seat, card=card)
        return None

    def _refuse_play(self, play: Play, turn: Turn) -> str | None:
        if why := self._not_on_turn(play.seat, turn):
            return why
        if play.rank not in turn.ranks:
            return refusals.WRONG_RANK(ranks=any_rank_of(turn.ranks))
        if not play.cards or play.count < 1:
            return refusals.NO_CARDS()
        if play.count > len(play.cards):
            return refusals.CLAIMS_MORE(len(play.cards))
        if play.count > self.rules.max_cards > 0:
            return refusals.OVER_THE_CAP(self.rules.max_cards)
        if len(play.cards) - play.count > self.rules.sneak:
            if not self.rules.sneak:
                return refusals.NO_SNEAKING()
            return refusals.SNEAKS_MORE(self.rules.sneak)
        return self._not_held(play.cards)

    def _refuse_pass(self, action: Pass, turn: Turn) -> str | None:
        if self.rules.passing is Passing.NEVER:
            return refusals.NO_PASSING()
        if action.seat != turn.seat:
            return refusals.PASS_OUT_OF_TURN()
        if in_rounds(self.rules) and not self.pile:
            return refusals.MUST_LEAD()
        if self.passes >= len(self.counts) - len(self.places):
            return refusals.ALL_PASSED()
        if self.rules.passing is Passing.WHEN_VOID and any(map(self.true_cards, turn.ranks)):
            return refusals.HOLDS_A_JOKER() if JOKER in self.hand else refusals.NOT_VOID()
        return None

    def _refuse_discard(self, discard: Discard, turn: Turn) -> str | None:
        if not self.rules.discard_fours:
            return refusals.NO_DISCARDING()
        if discard.seat != turn.seat:
            return refusals.DISCARD_OUT_OF_TURN()
        cards = self.held(discard.rank) if discard.cards is None else discard.cards
        if discard.rank == JOKER.rank or JOKER in cards:
            return refusals.JOKERS_STAY()
        if discard.cards is None and len(cards) > SET_SIZE:
            return refusals.WHICH_FOUR(rank=rank_plural(discard.rank))
        if len(cards) != SET_SIZE or any(card.rank != discard.rank for card in cards):
            return refusals.NOT_FOUR(rank=rank_plural(discard.rank))
        return self._not_held(cards)

    def _refuse_call(self, call: Call, claim: Claim) -> str | None:
        if call.claim not in (None, claim.number):
            return refusals.OTHER_CLAIM()
        if call.seat in callers(self.rules, self.seats_in, claim.seat):
            return None
        return refusals.OWN_CLAIM() if call.seat == claim.seat else refusals.NOT_NEXT()
