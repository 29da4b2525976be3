"""What one seat may know, and what it may do. Legality needs nothing more than this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from bsgame.core.actions import Action, Call, Discard, Open, Pass, Play, Stand, Stop
from bsgame.core.cards import RANKS, Card, Rank
from bsgame.core.events import Event, Opened, WentOut
from bsgame.core.phases import Claim, Over, Phase, Turn
from bsgame.core.rules import Passing, Rules
from bsgame.core.words import counted, one_of, rank_plural

SET_SIZE = 4


@dataclass(frozen=True, slots=True)
class Options:
    """A seat's choices now, as constraints. `ranks` is empty when it may not play."""

    ranks: tuple[Rank, ...] = ()
    sneak: int = 0
    can_pass: bool = False
    discards: tuple[Rank, ...] = ()
    can_call: bool = False


@dataclass(frozen=True, slots=True)
class View:
    """The game as `seat` sees it; None is a spectator.

    `counts` and `pile` are what the claims imply, and `pile` includes an open claim. `copies`
    gives, by rank, the cards still in the game. `plays` counts towards the play limit, and `passes`
    is the current row of passes.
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
        return tuple([card for card in self.hand if card.rank == rank])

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
            return "the game is over"
        if isinstance(action, Play | Pass | Discard | Call) and (why := self._absent(action.seat)):
            return why
        if isinstance(action, Call | Stand):
            if not isinstance(phase, Claim):
                return "there is no open claim"
            return _refuse_call(action, phase) if isinstance(action, Call) else None
        if isinstance(phase, Claim):
            return "the open claim must first be called or stand"
        match action:
            case Play():
                return self._refuse_play(action, phase)
            case Pass():
                return self._refuse_pass(action, phase)
            case Discard():
                return self._refuse_discard(action, phase)
            case Open():
                if not self.rules.jump_in:
                    return "these rules have no jumping in"
                return "the floor is already open" if phase.open else None
            case Stop():
                moves = (e for e in reversed(self.history) if not isinstance(e, Opened))
                if isinstance(next(moves), WentOut):
                    return None
                return "a game can be stopped only just after someone goes out"
            case _:
                assert_never(action)

    def _absent(self, seat: int) -> str | None:
        if seat != self.seat:
            return f"seat {seat} is not this player's"
        return f"seat {seat} is out of the game" if seat in self.places else None

    def _not_on_turn(self, seat: int, turn: Turn) -> str | None:
        if seat == turn.seat:
            return None
        if not turn.open:
            return f"it is the turn of seat {turn.seat}, not seat {seat}"
        if self.last_claim and self.last_claim.seat == seat:
            return "whoever made the last claim cannot jump in"
        return None

    def _not_held(self, cards: tuple[Card, ...]) -> str | None:
        for card, times in Counter(cards).items():
            if self.hand.count(card) < times:
                often = f" {times} times" if card in self.hand else ""
                return f"seat {self.seat} does not hold {card}{often}"
        return None

    def _refuse_play(self, play: Play, turn: Turn) -> str | None:
        if why := self._not_on_turn(play.seat, turn):
            return why
        if play.rank not in turn.ranks:
            return f"the claim must be {one_of([rank_plural(rank) for rank in turn.ranks])}"
        if not play.cards or play.count < 1:
            return "a play needs at least one card"
        if play.count > len(play.cards):
            return f"the claim is for more than the {counted(len(play.cards), 'card')} laid"
        if len(play.cards) - play.count > self.rules.sneak:
            if not self.rules.sneak:
                return "the claimed count must be the number of cards laid"
            return f"at most {counted(self.rules.sneak, 'card')} can be sneaked in"
        return self._not_held(play.cards)

    def _refuse_pass(self, action: Pass, turn: Turn) -> str | None:
        if self.rules.passing is Passing.NEVER:
            return "these rules have no passing"
        if action.seat != turn.seat:
            return "only the due player can pass"
        if self.passes >= len(self.counts) - len(self.places):
            return "everyone has passed, so the next player must play"
        if self.rules.passing is Passing.WHEN_VOID and any(map(self.held, turn.ranks)):
            return "a player who holds a due rank cannot pass"
        return None

    def _refuse_discard(self, discard: Discard, turn: Turn) -> str | None:
        if not self.rules.discard_fours:
            return "these rules have no discarding"
        if discard.seat != turn.seat:
            return "only the due player can discard"
        cards = self.held(discard.rank) if discard.cards is None else discard.cards
        if discard.cards is None and len(cards) > SET_SIZE:
            return (
                f"the seat holds more than four {rank_plural(discard.rank)}: list which to discard"
            )
        if len(cards) != SET_SIZE or any(card.rank != discard.rank for card in cards):
            return f"that discard needs four {rank_plural(discard.rank)}"
        return self._not_held(cards)


def _refuse_call(call: Call, claim: Claim) -> str | None:
    if call.claim not in (None, claim.number):
        return "that call answers another claim"
    return "nobody can call their own claim" if call.seat == claim.seat else None
