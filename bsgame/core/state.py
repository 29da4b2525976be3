"""The whole truth of a game. Screens and bots never see it."""

from dataclasses import dataclass

from bsgame.core.cards import Card
from bsgame.core.history import History
from bsgame.core.phases import Claim, Phase
from bsgame.core.rules import Rules
from bsgame.core.view import View


@dataclass(frozen=True, slots=True)
class State:
    """Its fields are internal: read a game through `view`."""

    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    top_play: tuple[Card, ...]
    # Those left undealt, then each pile that was swept away.
    aside: tuple[Card, ...]
    # What the table shows, which sneaked cards make differ from the truth.
    shown_counts: tuple[int, ...]
    shown_pile: int
    phase: Phase
    copies: tuple[int, ...]
    # One for each seat, then the spectator's.
    histories: tuple[History, ...]
    discarded: tuple[Card, ...] = ()
    places: tuple[int, ...] = ()
    last_claim: Claim | None = None
    plays: int = 0
    passes: int = 0

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.places]


def view(state: State, seat: int | None) -> View:
    """What `seat` may know of the game; None is a spectator."""
    if seat is not None and not 0 <= seat < len(state.hands):
        raise IndexError(f"there is no seat {seat}")
    return View(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        counts=state.shown_counts,
        pile=state.shown_pile,
        phase=state.phase,
        copies=state.copies,
        discarded=state.discarded,
        places=state.places,
        last_claim=state.last_claim,
        plays=state.plays,
        passes=state.passes,
        history=state.histories[-1 if seat is None else seat],
    )
