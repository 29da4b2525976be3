"""Who may act, and who is next. The engine, the bots and the table all ask here."""

from collections.abc import Sequence
from typing import assert_never

from bsgame.core.phases import Claim
from bsgame.core.rules import AfterCall, Callers, Rules
from bsgame.core.sequence import in_rounds


def clockwise_from(seats_in: Sequence[int], seat: int) -> tuple[int, ...]:
    """The other seats that are still in, starting on the left of `seat`."""
    return (*[s for s in seats_in if s > seat], *[s for s in seats_in if s < seat])


def next_seat(seats_in: Sequence[int], seat: int) -> int:
    return next((other for other in seats_in if other > seat), seats_in[0])


def callers(rules: Rules, seats_in: Sequence[int], claimant: int) -> tuple[int, ...]:
    """Who may call. Of calls made at the same instant, the earliest here counts."""
    others = clockwise_from(seats_in, claimant)
    return others[:1] if rules.callers is Callers.NEXT else others


def jumpers(rules: Rules, seats_in: Sequence[int], due: int, last: Claim | None) -> tuple[int, ...]:
    """Who may jump in, once the floor is open."""
    others = clockwise_from(seats_in, due) if rules.jump_in else ()
    return tuple([seat for seat in others if last is None or seat != last.seat])


def leader_after_call(
    rules: Rules, seats_in: Sequence[int], claimant: int, caller: int, *, lie: bool
) -> int:
    """Who plays next, unless the call has put them out."""
    match rules.after_call:
        case AfterCall.NEXT:
            return next_seat(seats_in, claimant)
        case AfterCall.CLAIMANT:
            return claimant
        case AfterCall.WINNER:
            return caller if lie else claimant
        case AfterCall.LOSER:
            return claimant if lie else caller
        case AfterCall.AFTER_LOSER:
            return next_seat(seats_in, claimant if lie else caller)
        case _:
            assert_never(rules.after_call)


def pass_sweeps(rules: Rules, still_in: int, passes: int) -> bool:
    """Whether one more pass, after a row of `passes`, sweeps the pile away and takes the lead."""
    return in_rounds(rules) and passes + 1 >= still_in


def ends_with_next_out(rules: Rules, still_in: int) -> bool:
    """Whether the game is over when one more of those `still_in` goes out."""
    return not rules.play_until or still_in - 1 <= rules.play_until
