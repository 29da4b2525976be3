"""Turns what happened into beats. Whatever is skipped, the table ends at `resting(view after)`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, assert_never

from bsgame.core import (
    Called,
    Claim,
    Dealt,
    Discarded,
    Ended,
    Laid,
    Opened,
    Over,
    Passed,
    PickedUp,
    Played,
    Received,
    Sign,
    Started,
    Stood,
    Swept,
    Turn,
    View,
    WentOut,
)
from bsgame.core.cards import is_true
from bsgame.core.events import is_lie
from bsgame.core.turns import next_seat
from bsgame.match.game import Step
from bsgame.model.impressions import Read
from bsgame.text import table as words
from bsgame.text.events import told
from bsgame.text.names import Who
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.screens.table.beats import (
    Banner,
    Beat,
    Burying,
    Clearing,
    Dealing,
    Discarding,
    Flipping,
    Gathering,
    Laying,
    Poised,
    Shouting,
    Speech,
    Stamping,
    Staring,
    Sweeping,
)
from bsgame.ui.screens.table.drama import DISASTER, drama_of, is_deciding
from bsgame.ui.screens.table.feelings import reactions, suspense
from bsgame.ui.screens.table.layout import MOST_SHOWN
from bsgame.ui.screens.table.sounds import verdict_sound
from bsgame.ui.screens.table.talk import TableTalk
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette

_DEAL_SECONDS = 1.05
_STARE_SECONDS = 2.6
# Someone who has read the player gets time to say so, before a call can cut in.
_REMARK_SECONDS = 1.3
_POISED_SECONDS = 1.05
_BURYING_SECONDS = 1.65
_ALL_FLIPS_SECONDS = 1.7


class Script:
    def __init__(
        self,
        cast: Sequence[Who],
        humans: Collection[int],
        talk: TableTalk,
        shared: bool,
        readers: Callable[[View], Mapping[int, Read]],
    ) -> None:
        # Those who were looking away must see that a claim has gone, or they call the next.
        self._gathering_seconds = 0.9 if shared else 0.26
        self._cast, self._humans, self._talk = cast, humans, talk
        self._readers = readers

    def resting(self, view: View) -> Beat:
        match view.phase:
            case Claim(seat=seat) as claim:
                said = words.spoken(claim.count, claim.rank)
                speech = Speech(seat, said, self._talk.claim_line(claim))
                moods = suspense(view) if is_deciding(view) else {}
                moods |= dict.fromkeys(self._readers(view), Mood.SUSPICIOUS)
                moods[seat] = MANNER_MOODS[claim.manner]
                return Beat(view, speech=speech, moods=moods, watched=seat)
            case Turn(seat=seat):
                return Beat(view, moods={seat: Mood.THINKING}, watched=seat)
            case Over():
                return Beat(view)

    def deal(self, view: View) -> list[Beat]:
        return [Beat(view, _DEAL_SECONDS, Dealing(), sound=Sound.SHUFFLE, caption=words.DEALING())]

    def stare(
        self, view: View, seat: int, signs: tuple[Sign, ...], caption: str = ""
    ) -> list[Beat]:
        """The face is straight, so that its manner cannot distract from the signs."""
        return [Beat(view, _STARE_SECONDS, Staring(seat, signs), watched=seat, caption=caption)]

    def beats(self, step: Step, shout: str) -> Iterator[Beat]:
        before, events, after = step
        for event in events:
            caption = told(event, self._cast)
            match event:
                case Played(seat=seat):
                    laying = replace(
                        self.resting(after), seconds=0.5, motion=Laying(), interrupts=False
                    )
                    if event.jumped:
                        cry = words.SAY_JUMPING()
                        jump = self._says(before, seat, cry, "jump", Mood.SHOUTING, caption)
                        banner = Banner(seat, cry.upper(), palette.SKY, 0.5)
                        yield replace(jump, seconds=1.3, banner=banner)
                    yield replace(
                        laying, sound=Sound.SLIDE, caption=caption if event.jumped else ""
                    )
                    if self._talk.read(seat, self._readers(after)):
                        yield replace(laying, seconds=_REMARK_SECONDS, motion=None)
                case Stood():
                    assert isinstance(before.phase, Claim)
                    yield Beat(
                        after,
                        self._gathering_seconds,
                        Gathering(before.phase.count),
                        watched=event.seat,
                        interrupts=False,
                    )
                    if after.counts[event.seat] and _own_bluff(before, before.phase):
                        gloating = {event.seat: Mood.GLOATING}
                        yield Beat(after, 0.75, moods=gloating, caption=words.GOT_AWAY())
                case Called():
                    pickup = next(e for e in events if isinstance(e, PickedUp))
                    yield from self._call(before, event, pickup, shout)
                case Passed(seat=seat):
                    passing = self._says(
                        before, seat, words.SAY_PASS(), "pass", Mood.NEUTRAL, caption
                    )
                    yield replace(passing, sound=Sound.KNOCK)
                case Discarded(seat=seat, cards=cards):
                    four = words.spoken(len(cards), cards[0].rank)
                    discard = self._says(after, seat, four, "discard", Mood.HAPPY, caption)
                    yield replace(
                        discard, seconds=1.4, motion=Discarding(seat, cards), sound=Sound.FLIP
                    )
                case Swept():
                    clearing = Clearing(event.count)
                    yield Beat(after, 1.2, clearing, sound=Sound.PICKUP, caption=caption)
                case Opened():
                    yield Beat(after, 0.05, watched=event.seat, sound=Sound.TICK, interrupts=False)
                case WentOut():
                    yield self._going_out(after, event, caption)
                case Ended():
                    if event.drawn:
                        yield Beat(after, 1.5, caption=caption)
                case Started() | PickedUp() | Dealt() | Laid() | Received():
                    pass
                case _:
                    assert_never(event)

    def _says(
        self, view: View, seat: int, said: str, occasion: str, mood: Mood, caption: str
    ) -> Beat:
        speech = Speech(seat, said, self._talk.line(seat, occasion))
        return Beat(view, 0.9, speech=speech, moods={seat: mood}, watched=seat, caption=caption)

    def _going_out(self, view: View, out: WentOut, caption: str) -> Beat:
        beat = self._says(view, out.seat, words.SAY_OUT(), "out", Mood.HAPPY, caption)
        # The result has a fanfare of its own.
        sound = None if isinstance(view.phase, Over) else Sound.WIN
        if out.place > 1:
            return replace(beat, seconds=1.3, sound=sound)
        banner = Banner(out.seat, caption, palette.GOLD, 0.55)
        return replace(beat, seconds=2.0, sound=sound, banner=banner)

    def _call_caption(self, view: View, call: Called) -> str:
        """Whoever plays next already has their turn on screen, and is told why it has gone."""
        cast, due = self._cast, next_seat(view.seats_in, call.claimant)
        if due in self._humans and due != call.caller and view.counts[call.claimant]:
            caller, other = cast[call.caller].name, cast[call.claimant].name
            return words.CALLED_FIRST(cast[due], caller=caller, other=other)
        return told(call, cast)

    def _call(self, view: View, call: Called, pickup: PickedUp, shout: str) -> Iterator[Beat]:
        taken, drama = pickup.count, drama_of(view)
        # Whatever gives the lie away turns last.
        cards = tuple(sorted(call.cards, key=lambda card: not is_true(card, call.rank)))[
            -MOST_SHOWN:
        ]
        caller, claimant = call.caller, call.claimant
        shouting: dict[str, Any] = {
            "speech": Speech(caller, shout, self._talk.line(caller, "call"), shouted=True),
            "moods": suspense(view) | {**self.resting(view).moods, caller: Mood.SHOUTING},
            "caption": self._call_caption(view, call),
        }
        motion = Shouting(call, cards, 0)
        banner = Banner(caller, shout.upper(), palette.RED, Shouting.SPREAD_FROM)
        yield Beat(
            view, 0.3 + drama, motion, watched=caller, sound=Sound.SHOUT, banner=banner, **shouting
        )
        if is_deciding(view):
            shouting["moods"] = shouting["moods"] | {caller: Mood.SUSPICIOUS}
            shouting["caption"] = words.ALL_OR_NOTHING()
            yield Beat(view, _POISED_SECONDS, Poised(call, cards, 0), watched=claimant, **shouting)
        each = min(0.42 * drama, _ALL_FLIPS_SECONDS / len(cards))
        for turned in range(len(cards)):
            seconds = max(each, 0.5 * drama) if turned == len(cards) - 1 else each
            flip = Flipping(call, cards, turned)
            yield Beat(view, seconds, flip, watched=claimant, sound=Sound.FLIP, **shouting)
        reacting: dict[str, Any] = {
            "speech": self._talk.reaction,
            "moods": reactions(view, call),
            "watched": call.loser,
            "caption": told(pickup, self._cast),
        }
        verdict = Stamping(call, cards, len(cards))
        sound = verdict_sound(call, self._humans)
        yield Beat(view, 0.5 + 0.9 * drama, verdict, sound=sound, **reacting)
        sweep, seconds = Sweeping(call, cards, len(cards), taken), 0.3 + 0.45 * drama
        if taken >= DISASTER:
            sweep, seconds = Burying(call, cards, len(cards), taken), _BURYING_SECONDS
        yield Beat(view, seconds, sweep, sound=Sound.PICKUP, **reacting)


def _own_bluff(view: View, claim: Claim) -> bool:
    """Only a lone player is still the viewer when their own claim is settled."""
    if claim.seat != view.seat:
        return False
    laid = next(event for event in reversed(view.history) if isinstance(event, Laid))
    return is_lie(laid.cards, claim.rank, claim.count)
