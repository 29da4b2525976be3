"""The time between a claim and its being called or standing."""

from collections.abc import Mapping, Sequence
from random import Random

from bsgame.bots.seat import SeatedBot
from bsgame.core import Claim
from bsgame.match.game import Game
from bsgame.match.timing import FIRST_BOT_CALL, LATEST_BOT_CALL, STRETCH
from bsgame.storage.settings import WAIT_FOR_ME, Settings


class CallWindow:
    def __init__(
        self,
        claim: Claim,
        game: Game,
        bots: Mapping[int, SeatedBot],
        humans: Sequence[int],
        rng: Random,
    ) -> None:
        public = game.view(None)
        self.claim = claim
        self.elapsed = 0.0
        self.last_card = public.counts[claim.seat] == 0
        self._seats = len(public.counts)
        may_call = sorted(set(public.seats_in) - {claim.seat}, key=self._from_claimant)
        self.humans = [seat for seat in may_call if seat in humans]
        ends_game = self.last_card or public.plays == public.rules.play_limit
        # The human who plays next if the claim stands.
        self.next_human = may_call[0] if may_call[0] in humans and not ends_game else None
        # Who has had their one look at their hand.
        self.looked: set[int] = set()
        self.let_go = False
        self._human_calls: set[int] = set()
        # Every bot draws a moment, calling or not, so that no moment depends on any cards.
        lateness = {seat: rng.random() for seat in may_call if seat in bots}
        self._bot_calls = {
            seat: late for seat, late in lateness.items() if bots[seat].wants_call(game.view(seat))
        }

    def seconds(self, settings: Settings) -> float | None:
        """How long the window lasts; None while it waits for the humans."""
        if not self.humans:
            return FIRST_BOT_CALL * max(1.0, STRETCH[settings.pace])
        if self.last_card or settings.call_seconds == WAIT_FOR_ME:
            return None
        return settings.call_seconds

    def call(self, seat: int) -> None:
        if seat in self.humans:
            self._human_calls.add(seat)

    def tick(self, seconds: float, settings: Settings) -> None:
        self.elapsed += seconds
        lasts = self.seconds(settings)
        if lasts is not None and self.elapsed >= lasts:
            self.let_go = True

    def caller(self, settings: Settings) -> int | None:
        """Who has called by now, if anyone."""
        if self._human_calls:
            return min(self._human_calls, key=self._from_claimant)
        if not self._bot_calls:
            return None
        first = min(self._bot_calls, key=self._bot_calls.__getitem__)
        if self.let_go:
            return first
        if (lasts := self.seconds(settings)) is None:
            return None
        spread = min(lasts, LATEST_BOT_CALL) - FIRST_BOT_CALL
        return first if self.elapsed >= FIRST_BOT_CALL + spread * self._bot_calls[first] else None

    def _from_claimant(self, seat: int) -> int:
        return (seat - self.claim.seat) % self._seats
