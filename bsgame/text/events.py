"""Each public event in one sentence, for the table's captions, its log and the review."""

from collections.abc import Sequence
from typing import assert_never

from bsgame.core import (
    Called,
    Claim,
    Dealt,
    Discarded,
    Ended,
    Event,
    Laid,
    Manner,
    Opened,
    Passed,
    PickedUp,
    Played,
    Received,
    Started,
    Stood,
    Swept,
    WentOut,
)
from bsgame.core.words import claim_words, rank_plural
from bsgame.language import Phrase, Plural
from bsgame.text.names import CountedDeed, Deed, Who, ordinal

_STARTS = Deed(Phrase("You start"), Phrase("{name} starts"))
_CLAIMS = {
    Manner.PLAIN: Deed(Phrase("You claim {claim}"), Phrase("{name} claims {claim}")),
    Manner.CONFIDENT: Deed(
        Phrase("You claim {claim}, confidently"), Phrase("{name} claims {claim}, confidently")
    ),
    Manner.HESITANT: Deed(
        Phrase("You claim {claim}, hesitantly"), Phrase("{name} claims {claim}, hesitantly")
    ),
    Manner.CONFUSED: Deed(
        Phrase("You claim {claim}, looking confused"),
        Phrase("{name} claims {claim}, looking confused"),
    ),
}
_JUMPS = Deed(Phrase("You jump in with {claim}"), Phrase("{name} jumps in with {claim}"))
_STANDS = Phrase("Nobody calls")
_CALLS = Deed(Phrase("You call {other}’s claim"), Phrase("{name} calls {other}’s claim"))
_CALLS_YOU = Phrase("{name} calls your claim")
_PICKS_UP = CountedDeed(
    Plural("You pick up {count} card", "You pick up {count} cards"),
    Plural("{name} picks up {count} card", "{name} picks up {count} cards"),
)
_PASSES = Deed(Phrase("You pass"), Phrase("{name} passes"))
_SWEPT = Plural(
    "All pass: {count} card swept away",
    "All pass: {count} cards swept away",
)
_DISCARDS = Deed(Phrase("You discard four {rank}"), Phrase("{name} discards four {rank}"))
_TOO_SLOW = Deed(Phrase("You take too long"), Phrase("{name} takes too long"))
WINS = Deed(Phrase("You win!"), Phrase("{name} wins!"))
_GOES_OUT = Deed(Phrase("You go out {place}"), Phrase("{name} goes out {place}"))
_DRAWN = Phrase("Drawn at the play limit")
_ENDED = Phrase("The game is over")


def told(event: Event, cast: Sequence[Who], *, with_manner: bool = False) -> str:
    """With no full stop. It never gives a call's verdict away, and a private event is untold."""
    match event:
        case Started():
            return _STARTS(cast[event.first])
        case Played():
            says = (
                _JUMPS if event.jumped else _CLAIMS[event.manner if with_manner else Manner.PLAIN]
            )
            return says(cast[event.seat], claim=claim_words(event.count, event.rank))
        case Stood():
            return _STANDS()
        case Called():
            caller, claimant = cast[event.caller], cast[event.claimant]
            if claimant.is_viewer:
                return _CALLS_YOU(name=caller.name)
            return _CALLS(caller, other=claimant.name)
        case PickedUp():
            return _PICKS_UP(cast[event.seat], event.count)
        case Passed():
            return _PASSES(cast[event.seat])
        case Swept():
            return _SWEPT(event.count)
        case Discarded():
            return _DISCARDS(cast[event.seat], rank=rank_plural(event.cards[0].rank))
        case Opened():
            return _TOO_SLOW(cast[event.seat])
        case WentOut():
            goes = WINS if event.place == 1 else _GOES_OUT
            return goes(cast[event.seat], place=ordinal(event.place))
        case Ended():
            return _DRAWN() if event.drawn else _ENDED()
        case Dealt() | Laid() | Received():
            return ""
        case _:
            assert_never(event)


def claim_told(claim: Claim, cast: Sequence[Who]) -> str:
    return _CLAIMS[Manner.PLAIN](cast[claim.seat], claim=claim_words(claim.count, claim.rank))
