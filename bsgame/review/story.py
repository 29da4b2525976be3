"""Which of a moment's events are told, and in what order. The words are in `text`."""

from collections.abc import Sequence

from bsgame.core import Ended, Opened, PickedUp, Stood, Swept, WentOut
from bsgame.review.timeline import Moment, Timeline
from bsgame.text import review as words
from bsgame.text import signs
from bsgame.text.events import told
from bsgame.text.names import Who


def headline(timeline: Timeline, index: int, cast: Sequence[Who]) -> str:
    if not index:
        return words.DEALT()
    event = timeline.moments[index].events[0]
    return words.STOPPED() if isinstance(event, Ended) else told(event, cast, with_manner=True)


def signs_shown(moment: Moment) -> list[str]:
    """As the play was made, and then under a stare."""
    said = [] if moment.signs is None else [signs.listed(moment.signs)]
    if moment.stare is not None:
        said.append(words.STARED(signs=signs.listed(moment.stare)))
    return said


def outcome(timeline: Timeline, index: int, cast: Sequence[Who]) -> list[str]:
    """What came of a moment, if anything."""
    if not index:
        return [words.HANDS_OPEN() if timeline.finished else words.HANDS_HIDDEN()]
    moment, said = timeline.moments[index], []
    if moment.marked_by:
        said.append(words.marked([cast[seat] for seat in moment.marked_by]))
    if settled := moment.find(Stood) or moment.find(PickedUp) or moment.find(Swept):
        said.append(told(settled, cast))
    elif moment.find(Opened):
        said.append(words.FLOOR_OPEN())
    elif moment.claim:
        last = moment is timeline.moments[-1]
        said.append(words.CLAIM_OPEN() if last else words.CALL_COMING())
    if out := moment.find(WentOut):
        said.append(told(out, cast))
    if (ended := moment.find(Ended)) and ended.drawn:
        said.append(told(ended, cast))
    return said
