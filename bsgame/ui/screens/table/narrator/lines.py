"""What there is to say of a beat, a prompt or a view. Like the screen, it knows no hidden card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bsgame.core import Called, Claim, Played, Received, Sign, Turn, View
from bsgame.core.words import all_of, rank_plural
from bsgame.match.prompt import Prompt, Waiting
from bsgame.model.tells import Stare
from bsgame.text import hot_seat, signs, status
from bsgame.text import reader as words
from bsgame.text.events import told
from bsgame.text.names import Who
from bsgame.text.review import STARED
from bsgame.text.table import NO_PILE
from bsgame.ui.art import Mood
from bsgame.ui.screens.table.beats import (
    Beat,
    Flipping,
    Gathering,
    Laying,
    Stamping,
    Staring,
    Sweeping,
)
from bsgame.ui.screens.table.schedule import own_ranks
from bsgame.ui.screens.table.seats import NEARLY_OUT
from bsgame.ui.screens.table.status import status_line

_TURNS_AHEAD = 3


def of_beat(beat: Beat, cast: Sequence[Who], hide_counts: bool) -> Iterator[str]:
    view = beat.view
    match beat.motion:
        case Laying() if isinstance(claim := view.phase, Claim):
            yield from _claim(_last_played(view), cast)
            if not hide_counts and 0 < view.counts[claim.seat] <= NEARLY_OUT:
                yield words.HAS(cast[claim.seat], view.counts[claim.seat])
            for seat, mood in beat.moods.items():
                if mood is Mood.SUSPICIOUS and seat != claim.seat:
                    yield words.EYES_NARROW(name=cast[seat].name)
        case Stamping(call=call):
            yield from (_verdict(call), beat.caption)
        case Staring():
            yield _stared(beat.motion.signs)
        case Flipping() | Sweeping() | Gathering():
            pass
        case _:
            yield beat.caption


def of_prompt(view: View, prompt: Prompt, cast: Sequence[Who]) -> Iterator[str]:
    """A claim has been told as it was made, so only what it asks of the viewer is added."""
    phase, turn = view.phase, prompt.turn
    ranks = turn.options.ranks if turn else ()
    true = [c for c in turn.hand if any(c in turn.true_cards(r) for r in ranks)] if turn else []
    if prompt.waiting_for is Waiting.PLAY_ON:
        yield status.PLAY_ON()
    elif prompt.curtain and view.seat is None:
        yield hot_seat.OVER_TO(name=cast[prompt.curtain.seat].name)
    elif prompt.waiting_for is Waiting.LOOK:
        return
    elif isinstance(phase, Turn) or (
        isinstance(phase, Claim) and (view.options.can_call or turn or not view.counts[phase.seat])
    ):
        if turn and not true and isinstance(phase, Turn) and phase.seat == view.seat:
            # The status line leaves it to its colour to say whose turn it is.
            yield words.YOUR_TURN()
        yield status_line(view, prompt, cast, None)
    if turn and ranks:
        if true and len(ranks) <= _TURNS_AHEAD:
            yield words.TO_PLAY(cards=words.by_rank(true))
        elif not true and view.options.can_call:
            yield status_line(turn, prompt, cast, None)


def hand(view: View) -> str:
    return words.HAND(len(view.hand), cards=words.by_rank(view.hand)) if view.hand else ""


def coming(view: View) -> str:
    ranks = [rank_plural(rank) for rank in own_ranks(view, _TURNS_AHEAD)]
    return words.COMING(ranks=all_of(ranks)) if ranks else ""


def received(view: View, since: int) -> Iterator[str]:
    """Each pickup after that many events, unless the reveal has told all of it."""
    turned_up = 0
    for index, event in enumerate(view.history):
        if isinstance(event, Called):
            turned_up = len(event.cards)
        elif isinstance(event, Received) and index >= since and len(event.cards) > turned_up:
            yield words.RECEIVED(cards=words.by_rank(event.cards))


def counts(view: View, cast: Sequence[Who], hide_counts: bool) -> Iterator[str]:
    for seat, who in enumerate(cast):
        if seat in view.places:
            yield words.IS_OUT(who)
        elif not hide_counts or who.is_viewer:
            # At a shared screen even an open hand is counted as the room counts it.
            yield words.HAS(who, len(view.hand) if who.is_viewer else view.counts[seat])
    if hide_counts:
        yield words.COUNTS_HIDDEN()
    yield words.PILE(view.pile) if view.pile else NO_PILE()


def last_claim(beat: Beat, cast: Sequence[Who], stares: Sequence[Stare] = ()) -> Iterator[str]:
    """And what came of it, so far as the table has shown."""
    view = beat.view
    if view.last_claim is None:
        yield words.NO_CLAIM()
        return
    played, history = _last_played(view), list(view.history)
    yield from _claim(played, cast)
    yield from (_stared(stare.signs) for stare in stares if stare.claim == played.number)
    for event in history[history.index(played) + 1 :]:
        yield told(event, cast)
        if isinstance(event, Called):
            yield _verdict(event)
    if isinstance(beat.motion, Stamping | Sweeping):
        yield from (told(beat.motion.call, cast), _verdict(beat.motion.call), beat.caption)


def _last_played(view: View) -> Played:
    return next(event for event in reversed(view.history) if isinstance(event, Played))


def _claim(played: Played, cast: Sequence[Who]) -> Iterator[str]:
    # A jump is told by the beat before.
    yield told(replace(played, jumped=False), cast, with_manner=True)
    yield _signs(played.signs)


def _signs(shown: Sequence[Sign]) -> str:
    return all_of([signs.NAMES[sign]() for sign in shown])


def _stared(shown: Sequence[Sign]) -> str:
    return STARED(signs=_signs(shown) or signs.listed(()))


def _verdict(call: Called) -> str:
    return (words.A_LIE if call.lie else words.THE_TRUTH)(cards=words.by_rank(sorted(call.cards)))
