"""The time between a claim and its being called or standing.

When a person plays next, the claim stays open until they do. Otherwise it stands once every person
who may call has let it go, or when the timer ends. A last card has no timer.
"""

from collections.abc import Sequence

from bsgame.core import Claim
from bsgame.core.turns import callers, next_seat
from bsgame.match.game import Game
from bsgame.match.opponents import Opponents
from bsgame.match.timing import (
    FIRST_BOT_CALL,
    LATEST_BOT_CALL,
    LOOKING_BACK,
    PUBLIC_MOMENT,
    STRETCH,
)
from bsgame.model.settings import WAIT_FOR_ME, Settings


class CallWindow:
    def __init__(
        self, claim: Claim, game: Game, bots: Opponents, humans: Sequence[int], shared: bool
    ) -> None:
        public, rng = game.view(None), game.chance("timing")
        may_call = callers(public.rules, public.seats_in, claim.seat)
        following = next_seat(public.seats_in, claim.seat)
        self.claim = claim
        self.elapsed = 0.0
        self.humans = [seat for seat in may_call if seat in humans]
        self._last_card = public.counts[claim.seat] == 0
        ends_game = self._last_card or public.plays == public.rules.play_limit
        self.next_human = following if following in humans and not ends_game else None
        self._bots, self._shared = bots, shared
        self._declined: set[int] = set()
        self._human_calls: set[int] = set()
        self._hurried = False
        # Every bot draws a moment, calling or not, so that no moment depends on any cards.
        self._lateness = {seat: rng.random() for seat in may_call if seat in bots}
        self._unasked = sorted(self._lateness, key=self._lateness.__getitem__, reverse=True)
        self._bot_caller: int | None = None

    @property
    def undecided(self) -> list[int]:
        """The people whom the claim waits for."""
        waited_for = self.humans if self.next_human is None else []
        return [seat for seat in waited_for if seat not in self._declined]

    @property
    def moment_is_over(self) -> bool:
        """Whether the room has heard the claim, and the bots have had their time to call."""
        return self.elapsed >= (LATEST_BOT_CALL if self._lateness else PUBLIC_MOMENT)

    def seconds(self, settings: Settings) -> float | None:
        """How long the window lasts; None if it waits for people."""
        if not self.humans:
            return FIRST_BOT_CALL * max(1.0, STRETCH[settings.pace])
        if self.next_human is not None or self._last_card or settings.call_seconds == WAIT_FOR_ME:
            return None
        return settings.call_seconds + LOOKING_BACK * self._shared

    def bots_wait(self, settings: Settings) -> bool:
        """Whether the bots keep their calls until the people have had their say."""
        if self.next_human is None:
            return self.seconds(settings) is None
        return not self._shared and settings.call_seconds == WAIT_FOR_ME

    def call(self, seat: int) -> None:
        if seat in self.humans:
            self._human_calls.add(seat)

    def decline(self, seat: int) -> None:
        self._declined.add(seat)

    def hurry(self) -> None:
        self._hurried = not self.humans

    def start_again(self) -> None:
        """A timer gives its whole time again."""
        if self.next_human is None:
            self.elapsed = 0.0

    def tick(self, seconds: float) -> None:
        self.elapsed += seconds
        # One a tick, so that a full table's thinking never holds up a frame.
        if seconds:
            self._ask_next_bot()

    def is_over(self, settings: Settings) -> bool:
        lasts = self.seconds(settings)
        let_go = self.next_human is None and bool(self.humans) and not self.undecided
        return let_go or self._hurried or (lasts is not None and self.elapsed >= lasts)

    def caller(self, settings: Settings) -> int | None:
        """Who has called by now, if anyone."""
        if not self._human_calls and (self.bots_wait(settings) or self.elapsed < FIRST_BOT_CALL):
            return None
        caller = self.last_word()
        if caller not in self._lateness:
            return caller
        spread = min(self.seconds(settings) or LATEST_BOT_CALL, LATEST_BOT_CALL) - FIRST_BOT_CALL
        return caller if self.elapsed >= FIRST_BOT_CALL + spread * self._lateness[caller] else None

    def last_word(self) -> int | None:
        """Who calls, if it is now or never."""
        if self._human_calls:
            return min(self._human_calls, key=self.humans.index)
        while self._unasked:
            self._ask_next_bot()
        return self._bot_caller

    def _ask_next_bot(self) -> None:
        """They are asked in the order of their moments, so the first to say yes is the caller."""
        if self._unasked and self._bots.wants_call(seat := self._unasked.pop()):
            self._bot_caller, self._unasked = seat, []
