"""What the players' bodies do from moment to moment.

They breathe and blink only between claims. While one is open the table holds its breath, so
whatever moves then is a sign.
"""

from math import inf
from typing import NamedTuple

from bsgame.core import Claim, View
from bsgame.ui.art import Mood
from bsgame.ui.art.signs import MARGIN, Frames, frames_at, next_frame_in
from bsgame.ui.screens.table.feelings import lasting_moods

# Everyone moves on one slow tick, so that a waiting table is seldom redrawn.
_TICK_SECONDS = 0.56
_BREATH = (0, 1, 2, 3, 2, 1, 0)
_SWAY = (0, 0, 0, 1, 2, 2, 2, 2, 1, 0, 0, 0, 0, 0, -1, -2, -2, -2, -2, -1, 0, 0, 0)
_TICKS_A_BLINK, _BLINK_SECONDS = 5, 0.13


class Moment(NamedTuple):
    tick: int
    blinking: bool
    # The claimant's.
    signs: Frames

    def posture(self, seat: int) -> tuple[int, int]:
        """How many steps a head has swayed to the right, and sunk with its breath."""
        sway, breath = self.tick + 7 * seat, self.tick + 4 * seat
        return _SWAY[sway % len(_SWAY)], _BREATH[breath % len(_BREATH)]

    def blinks(self, seat: int, seats: int) -> bool:
        """One at a time."""
        return self.blinking and self.tick // _TICKS_A_BLINK * 11 % seats == seat


class Bodies:
    """Its clocks are the table's, so a pause cannot make a player miss a sign."""

    def __init__(self) -> None:
        self.lasting: dict[int, Mood] = {}
        self.moment = Moment(0, False, ())
        self._view: View | None = None
        self._claim: Claim | None = None
        self._claim_age = self._calm_age = 0.0

    def follow(self, view: View) -> None:
        """`view` is the one on show, which during a call is still the one before it."""
        if view is self._view:
            return
        claim = view.phase if isinstance(view.phase, Claim) else None
        if claim != self._claim:
            self._claim, self._claim_age = claim, 0.0
        self._view, self.lasting = view, lasting_moods(view)
        self.advance(0)

    def advance(self, seconds: float) -> None:
        if self._claim:
            self._claim_age += seconds
        else:
            self._calm_age += seconds
        tick, into = divmod(self._calm_age, _TICK_SECONDS)
        blinking = not self._claim and tick % _TICKS_A_BLINK == 1 and into < _BLINK_SECONDS
        shown = frames_at(self._claim.signs, self._claim_age) if self._claim else ()
        self.moment = Moment(int(tick), blinking, shown)

    @property
    def still_for(self) -> float:
        """Seconds until something next moves."""
        if self._claim:
            return next_frame_in(self._claim_age) if self._claim.signs else inf
        until = _BLINK_SECONDS if self.moment.blinking else _TICK_SECONDS
        return until - self._calm_age % _TICK_SECONDS + MARGIN
