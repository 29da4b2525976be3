"""Turns what happened into beats. Whatever is skipped, the table ends at `resting(view after)`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bsgame.core import (
    Called,
    Claim,
    Discarded,
    Ended,
    Laid,
    Opened,
    Over,
    Passed,
    PickedUp,
    Played,
    Stood,
    Turn,
    View,
    WentOut,
)
from bsgame.core.events import is_lie
from bsgame.core.words import claim_words, counted, rank_plural
from bsgame.match.game import Step
from bsgame.review.story import doing
from bsgame.text.names import ordinal
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.screens.table.beats import (
    Banner,
    Beat,
    Dealing,
    Discarding,
    Flipping,
    Gathering,
    Laying,
    Shouting,
    Speech,
    Stamping,
    Sweeping,
)
from bsgame.ui.screens.table.layout import BIG_PILE, MOST_SHOWN
from bsgame.ui.screens.table.talk import TableTalk
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette

_DEAL_SECONDS = 1.05
_ALL_FLIPS_SECONDS = 1.7


class Script:
    def __init__(self, names: Sequence[str], humans: Sequence[int], talk: TableTalk) -> None:
        self._names, self._humans, self._talk = names, humans, talk

    def resting(self, view: View) -> Beat:
        match view.phase:
            case Claim(seat=seat) as claim:
                words = claim_words(claim.count, claim.rank).capitalize()
                speech = Speech(seat, words, self._talk.claim_line(claim))
                return Beat(
                    view, speech=speech, moods={seat: MANNER_MOODS[claim.manner]}, watched=seat
                )
            case Turn(seat=seat):
                return Beat(view, moods={seat: Mood.THINKING}, watched=seat)
            case Over():
                winners = view.places[:1]
                return Beat(view, moods=dict.fromkeys(winners, Mood.HAPPY))

    def deal(self, view: View) -> list[Beat]:
        return [Beat(view, _DEAL_SECONDS, Dealing(), sound=Sound.SHUFFLE, caption="Dealing")]

    def beats(self, step: Step, shout: str) -> Iterator[Beat]:
        before, events, after = step
        for event in events:
            match event:
                case Played(seat=seat):
                    laying = replace(self.resting(after), seconds=0.5, motion=Laying())
                    caption = f"{doing(self._names[seat], 'jump')} in!" if event.jumped else ""
                    if event.jumped:
                        jump = self._says(
                            before, seat, "Jumping in!", "jump", Mood.SHOUTING, caption
                        )
                        banner = Banner(seat, "JUMPING IN!", palette.SKY, 0.5)
                        yield replace(jump, seconds=1.3, banner=banner)
                    yield replace(laying, sound=Sound.SLIDE, caption=caption)
                case Stood() if isinstance(before.phase, Claim):
                    yield Beat(after, 0.26, Gathering(before.phase.count), watched=event.seat)
                    if after.counts[event.seat] and _own_bluff(before, before.phase):
                        gloating = {event.seat: Mood.GLOATING}
                        yield Beat(after, 0.75, moods=gloating, caption="You got away with it!")
                case Called():
                    taken = next(e.count for e in events if isinstance(e, PickedUp))
                    yield from self._call(before, event, taken, shout)
                case Passed(seat=seat):
                    caption = doing(self._names[seat], "pass")
                    passing = self._says(before, seat, "Pass", "pass", Mood.NEUTRAL, caption)
                    yield replace(passing, sound=Sound.KNOCK)
                case Discarded(seat=seat, cards=cards):
                    four = f"four {rank_plural(cards[0].rank)}"
                    caption = f"{doing(self._names[seat], 'discard')} {four}"
                    said = self._says(
                        after, seat, four.capitalize(), "discard", Mood.HAPPY, caption
                    )
                    yield replace(
                        said, seconds=1.4, motion=Discarding(seat, cards), sound=Sound.FLIP
                    )
                case Opened():
                    yield Beat(after, 0.05, watched=event.seat, sound=Sound.TICK)
                case WentOut():
                    yield self._going_out(after, event)
                case Ended(drawn=True):
                    yield Beat(after, 1.5, caption="The play limit is reached: a draw")

    def _says(
        self, view: View, seat: int, words: str, occasion: str, mood: Mood, caption: str
    ) -> Beat:
        speech = Speech(seat, words, self._talk.line(seat, occasion))
        return Beat(view, 0.9, speech=speech, moods={seat: mood}, watched=seat, caption=caption)

    def _going_out(self, view: View, out: WentOut) -> Beat:
        name = self._names[out.seat]
        caption = f"{doing(name, 'go')} out {ordinal(out.place)}"
        beat = self._says(view, out.seat, "I’m out!", "win", Mood.HAPPY, caption)
        # The result has a fanfare of its own.
        sound = None if isinstance(view.phase, Over) else Sound.WIN
        if out.place > 1:
            return replace(beat, seconds=1.3, sound=sound)
        banner = Banner(out.seat, f"{doing(name, 'win')}!", palette.GOLD, 0.55)
        return replace(beat, seconds=2.0, sound=sound, banner=banner)

    def _call(self, view: View, call: Called, taken: int, shout: str) -> Iterator[Beat]:
        last_card = view.counts[call.claimant] == 0
        drama = 1.15 if last_card else min(1.15, 0.55 + 0.05 * view.pile)
        # Whatever gives the lie away turns last.
        cards = tuple(sorted(call.cards, key=lambda card: card.rank != call.rank))[-MOST_SHOWN:]
        caller, claimant = call.caller, call.claimant
        shouting: dict[str, Any] = {
            "speech": Speech(caller, shout, self._talk.line(caller, "call"), shouted=True),
            "moods": {**self.resting(view).moods, caller: Mood.SHOUTING},
            "caption": f"{doing(self._names[caller], 'call')} {claim_words(call.count, call.rank)}",
        }
        motion = Shouting(call, cards, 0)
        banner = Banner(caller, shout.upper(), palette.RED, Shouting.SPREAD_FROM)
        yield Beat(
            view, 0.3 + drama, motion, watched=caller, sound=Sound.SHOUT, banner=banner, **shouting
        )
        each = min(0.42 * drama, _ALL_FLIPS_SECONDS / len(cards))
        for turned in range(len(cards)):
            seconds = max(each, 0.5 * drama) if turned == len(cards) - 1 else each
            flip = Flipping(call, cards, turned)
            yield Beat(view, seconds, flip, watched=claimant, sound=Sound.FLIP, **shouting)
        winner = caller if call.lie else claimant
        reacting: dict[str, Any] = {
            "speech": self._reaction(view, call, taken),
            "moods": {call.loser: Mood.CAUGHT, winner: Mood.GLOATING},
            "watched": call.loser,
            "caption": f"{doing(self._names[call.loser], 'pick')} up {counted(taken, 'card')}",
        }
        verdict = Stamping(call, cards, len(cards))
        sound = Sound.LIE if call.lie else Sound.TRUTH
        yield Beat(view, 0.5 + 0.9 * drama, verdict, sound=sound, **reacting)
        sweep = Sweeping(call, cards, len(cards), taken)
        yield Beat(view, 0.3 + 0.45 * drama, sweep, sound=Sound.PICKUP, **reacting)

    def _reaction(self, view: View, call: Called, taken: int) -> Speech | None:
        occasions = {
            call.claimant: "caught" if call.lie else "vindicated",
            call.caller: "good_call" if call.lie else "bad_call",
        }
        onlookers = [seat for seat in view.seats_in if seat not in occasions]
        if taken >= BIG_PILE and onlookers:
            occasions[self._talk.rng.choice(onlookers)] = "big_pickup"
        speakers = [seat for seat in occasions if seat not in self._humans]
        if not speakers:
            return None
        seat = self._talk.rng.choice(speakers)
        line = self._talk.line(seat, occasions[seat])
        return Speech(seat, aside=line) if line else None


def _own_bluff(view: View, claim: Claim) -> bool:
    """Only a lone player is still the viewer when their own claim is settled."""
    if claim.seat != view.seat:
        return False
    laid = next(event for event in reversed(view.history) if isinstance(event, Laid))
    return is_lie(laid.cards, claim.rank, claim.count)
