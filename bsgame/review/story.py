"""A game's steps in words."""

from collections.abc import Sequence

from bsgame.core import (
    Called,
    Discarded,
    Ended,
    Manner,
    Opened,
    Passed,
    PickedUp,
    Played,
    Stood,
    WentOut,
)
from bsgame.core.words import claim_words, counted, rank_plural
from bsgame.review.timeline import Moment, Timeline
from bsgame.text.names import ordinal, short_name

_MANNERS = {
    Manner.PLAIN: "",
    Manner.CONFIDENT: ", confidently",
    Manner.HESITANT: ", hesitantly",
    Manner.CONFUSED: ", looking confused",
}


def is_you(name: str) -> bool:
    return name.strip().casefold() == "you"


def doing(name: str, verb: str) -> str:
    """Such as "Sly picks up" or "You pick up", from "pick up"."""
    if is_you(name):
        return f"You {verb}"
    head, space, rest = verb.partition(" ")
    return f"{short_name(name)} {head}{'es' if head.endswith(('s', 'o')) else 's'}{space}{rest}"


def verdict(names: Sequence[str], places: Sequence[int]) -> str:
    return doing(names[places[0]], "win") if places else "A draw"


def headline(timeline: Timeline, index: int) -> str:
    step, names = timeline.steps[index], _names(timeline)
    match step.events[0] if step.events else None:
        case Played() as played:
            verb = "jump in with" if played.jumped else "claim"
            claim = claim_words(played.count, played.rank)
            return f"{doing(names[played.seat], verb)} {claim}{_MANNERS[played.manner]}"
        case Called() as called:
            claim = claim_words(called.count, called.rank)
            return f"{doing(names[called.caller], 'call')} {_whose(names[called.claimant])} {claim}"
        case Passed(seat):
            return doing(names[seat], "pass")
        case Discarded(seat, cards):
            return f"{doing(names[seat], 'lay')} aside four {rank_plural(cards[0].rank)}"
        case Opened(seat):
            return f"{doing(names[seat], 'take')} too long"
        case Ended():
            return "The table stops playing on"
        case _:
            return "The cards are dealt"


def outcome(timeline: Timeline, index: int) -> str:
    """What came of a step; empty if nothing did."""
    step, names = timeline.steps[index], _names(timeline)
    parts = []
    if not index:
        parts.append("Every hand is open." if timeline.finished else "The hands stay hidden.")
    elif step.find(Stood):
        parts.append("Nobody calls.")
    elif pickup := step.find(PickedUp):
        parts.append(f"{doing(names[pickup.seat], 'pick up')} {counted(pickup.count, 'card')}.")
    elif step.find(Opened):
        parts.append("Others may jump in.")
    elif step.claim:
        last = step is timeline.steps[-1]
        parts.append("The claim is still open." if last else "Somebody is about to call.")
    if out := step.find(WentOut):
        won, name = out.place == 1, names[out.seat]
        parts.append(
            f"{doing(name, 'win')}!" if won else f"{doing(name, 'go out')} {ordinal(out.place)}."
        )
    if (ended := step.find(Ended)) and ended.drawn:
        parts.append("Drawn at the play limit.")
    return " ".join(parts)


def bluff_words(step: Moment, cards_shown: int) -> str:
    """A lie that stood, in a few words that go beside its cards."""
    assert step.claim is not None
    said = f"as “{claim_words(step.claim.count, step.claim.rank)}”"
    plain = len(step.laid) == step.claim.count <= cards_shown
    return said if plain else f"{counted(len(step.laid), 'card')} {said}"


def tally_words(timeline: Timeline, seat: int) -> str:
    """How a seat's lies fared over the whole game."""
    lies = [s for s in timeline.steps if s.lie and (p := s.find(Played)) and p.seat == seat]
    stood = sum(step.find(Stood) is not None for step in lies)
    return f"Lies that stood: {stood} of {len(lies)}" if lies else "Never told a lie"


def _names(timeline: Timeline) -> list[str]:
    return [player.name for player in timeline.table.seats]


def _whose(name: str) -> str:
    return "your" if is_you(name) else f"{short_name(name)}’s"
