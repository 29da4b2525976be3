"""The play that a person is putting together."""

from bsgame.core import Card, Discard, Manner, Play, Rank, View
from bsgame.core.view import SET_SIZE
from bsgame.ui.screens.table.hand_layout import Slot


class Picking:
    def __init__(self) -> None:
        # With several packs a hand holds like cards, so each is told apart by a number.
        self.picked: set[tuple[Card, int]] = set()
        self.manner = Manner.PLAIN
        self._rank: Rank | None = None
        self._sneaked = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(sorted(card for card, _ in self.picked))

    def count_in(self, slot: Slot) -> int:
        return sum((slot.card, copy) in self.picked for copy in slot.copies)

    def toggle(self, slot: Slot) -> None:
        """Pick one more from the slot, or put them all back when none is left."""
        every = [(slot.card, copy) for copy in slot.copies]
        if free := [one for one in every if one not in self.picked]:
            self.picked.add(free[0])
        else:
            self.picked.difference_update(every)

    def toggle_one(self, card: Card, copy: int) -> None:
        self.picked ^= {(card, copy)}

    def pick(self, cards: tuple[Card, ...]) -> None:
        self.picked = {(card, cards[:index].count(card)) for index, card in enumerate(cards)}

    def keep_only(self, hand: tuple[Card, ...]) -> None:
        """The table lags the game, so a card can be clicked when it has already been laid."""
        self.picked = {(card, copy) for card, copy in self.picked if copy < hand.count(card)}

    def forget_claim(self) -> None:
        """The rank and the count follow the cards again."""
        self._rank, self._sneaked = None, 0

    def copy(self, play: Play) -> None:
        self.pick(play.cards)
        self._rank, self._sneaked = play.rank, len(play.cards) - play.count

    def rank(self, view: View) -> Rank | None:
        """The rank that would be claimed: the one chosen, or else the likeliest to be meant."""
        ranks = view.options.ranks
        if self._rank in ranks:
            return self._rank
        picked = [card.rank for card in self.cards]
        return max(ranks, key=lambda rank: (picked.count(rank), len(view.held(rank))), default=None)

    def honest(self, view: View) -> tuple[Card, ...]:
        """The most of the rank that can be laid, or failing that a joker."""
        if (rank := self.rank(view)) is None:
            return ()
        return (view.held(rank) or view.true_cards(rank)[:1])[: view.options.max_cards or None]

    def choose_rank(self, rank: Rank) -> None:
        self._rank = rank

    def counts(self, view: View) -> range:
        """The counts that may be claimed for the picked cards."""
        return view.options.counts(len(self.picked))

    def choose_count(self, count: int) -> None:
        self._sneaked = len(self.picked) - count

    def play(self, view: View) -> Play | None:
        rank = self.rank(view)
        if view.seat is None or rank is None or not self.picked:
            return None
        # With too many cards no count is legal, and the play is there only to be refused.
        wanted = len(self.picked) - self._sneaked
        count = min(self.counts(view), key=lambda count: abs(count - wanted), default=wanted)
        return Play(view.seat, self.cards, rank, count, self.manner)

    def discard(self, view: View) -> Discard | None:
        """Four of a kind to lay aside, favouring the cards that are picked."""
        ranks, picked = view.options.discards, self.cards
        if view.seat is None or not ranks:
            return None
        rank = max(ranks, key=[card.rank for card in picked].count)
        held = sorted(view.held(rank), key=lambda card: card not in picked)
        return Discard(view.seat, rank, tuple(held[:SET_SIZE]))
