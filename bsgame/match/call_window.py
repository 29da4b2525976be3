"""The time between a claim and its being called or standing."""

from collections.abc import Mapping, Sequence
from random import Random

from bsgame.bots.seat import SeatedBot
from bsgame.core import Claim
from bsgame.core.turns import callers, next_seat
from bsgame.match.game import Game
from bsgame.match.timing import FIRST_BOT_CALL, LATEST_BOT_CALL, STRETCH
from bsgame.model.settings import WAIT_FOR_ME, Settings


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
        may_call = callers(public.rules, public.seats_in, claim.seat)
        self.humans = [seat for seat in may_call if seat in humans]
        ends_game = self.last_card or public.plays == public.rules.play_limit
        # The human who plays next if the claim stands.
        following = next_seat(public.seats_in, claim.seat)
        self.next_human = following if following in humans and not ends_game else None
        # Who has had their one look at their hand.
        self.looked: set[int] = set()
        self.let_go = False
        self._human_calls: set[int] = set()
        # Every bot draws a moment, calling or not, so that no moment depends on any cards.
        self._lateness = {seat: rng.random() for seat in may_call if seat in bots}
        self._game, self._bots = game, bots
        self._unasked = sorted(self._lateness, key=self._lateness.__getitem__, reverse=True)
        self._bot_caller: int | None = None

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

    @property
    def human_has_called(self) -> bool:
        return bool(self._human_calls)

    def tick(self, seconds: float, settings: Settings) -> None:
        self.elapsed += seconds
        # One a tick, so that a full table's thinking never holds up a frame.
        if seconds:
            self._ask_next_bot()
        lasts = self.seconds(settings)
        if lasts is not None and self.elapsed >= lasts:
            self.let_go = True

    def caller(self, settings: Settings) -> int | None:
        """Who has called by now, if anyone."""
        if self._human_calls:
            return min(self._human_calls, key=self.humans.index)
        lasts = self.seconds(settings)
        if not self.let_go and (lasts is None or self.elapsed < FIRST_BOT_CALL):
            return None
        while self._unasked:
            self._ask_next_bot()
        if self.let_go or self._bot_caller is None or lasts is None:
            return self._bot_caller
        spread = min(lasts, LATEST_BOT_CALL) - FIRST_BOT_CALL
        moment = FIRST_BOT_CALL + spread * self._lateness[self._bot_caller]
        return self._bot_caller if self.elapsed >= moment else None

    def _ask_next_bot(self) -> None:
        """They are asked in the order of their moments, so the first to say yes is the caller."""
        if self._unasked:
            seat = self._unasked.pop()
            if self._bots[seat].wants_call(self._game.view(seat)):
                self._bot_caller, self._unasked = seat, []
