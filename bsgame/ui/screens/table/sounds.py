"""What the table sounds like. It follows only the beat on show, and of its view what is public."""

from collections import deque
from collections.abc import Collection

from bsgame.core import Called, Claim, Over
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.table import Table
from bsgame.text.table import spoken
from bsgame.ui.screens.table.beats import Beat, Revealing, Speech
from bsgame.ui.screens.table.drama import BIG_PILE
from bsgame.ui.screens.table.seats import NEARLY_OUT
from bsgame.ui.shell.app import App
from bsgame.ui.shell.sound import DEALER, Mix, Sound, Stem
from bsgame.ui.toolkit.easing import clamp


class TableSounds:
    def __init__(self, app: App) -> None:
        self._app = app
        self.mix: Mix | None = None
        self._words: tuple[int, str] | None = None
        self._asides: list[Speech] = []
        self._last_claim = 0
        self._babbled: deque[Speech] = deque(maxlen=2)

    def play(self, sound: Sound) -> None:
        # The horn would drown the shout, so it only stands in for one.
        if sound is not Sound.SHOUT or not self._app.speaker.volumes.voices:
            self._app.play(sound)

    def follow(self, beat: Beat, table: Table) -> None:
        self.mix = _mix(beat, table.options.hide_counts)
        self._follow_words(beat, table)
        self._follow_asides(beat, table)

    def _follow_words(self, beat: Beat, table: Table) -> None:
        speech, claim, before = beat.speech, beat.view.phase, self._words
        self._words = (speech.seat, speech.words) if speech and speech.words else None
        if self._words is None:
            return
        seat, words = self._words
        if isinstance(claim, Claim) and self._words == (
            claim.seat,
            spoken(claim.count, claim.rank),
        ):
            # Its bubble comes back after other beats, but a claim is said only once.
            if claim.number != self._last_claim:
                self._last_claim = claim.number
                self._app.speaker.say(_voice(table, seat), words, claim.manner)
        elif self._words != before:
            self._app.speaker.say(_voice(table, seat), words)

    def _follow_asides(self, beat: Beat, table: Table) -> None:
        bubbles = filter(None, (beat.speech, beat.remark))
        asides = [Speech(bubble.seat, aside=bubble.aside) for bubble in bubbles if bubble.aside]
        if self._asides and not asides:
            self._app.speaker.drop_babble()
        self._asides = asides
        for said in asides:
            if said not in self._babbled and (voice := _voice(table, said.seat)) != DEALER:
                self._babbled.append(said)
                self._app.speaker.babble(voice, said.aside)


def verdict_sound(call: Called, humans: Collection[int]) -> Sound:
    """It takes a person's side against a bot, and otherwise the caller's."""
    defending = call.claimant in humans and call.caller not in humans
    side = call.claimant if defending else call.caller
    return Sound.CALL_LOST if call.loser == side else Sound.CALL_WON


def tension(pile: int, fewest_cards: int, hide_counts: bool) -> Mix:
    """Where counts are hidden, the table sees only that a hand is empty."""
    return {
        Stem.PIANO: 1,
        Stem.BRUSHES: clamp(3 * pile / BIG_PILE - 0.5, 0, 1),
        Stem.VIBES: clamp(3 * pile / BIG_PILE - 1.5, 0, 1),
        Stem.PULSE: float(fewest_cards <= (0 if hide_counts else NEARLY_OUT)),
    }


def _mix(beat: Beat, hide_counts: bool) -> Mix | None:
    view = beat.view
    if isinstance(view.phase, Over):
        return None
    if isinstance(beat.motion, Revealing):
        return {}
    return tension(view.pile, min(view.counts[seat] for seat in view.seats_in), hide_counts)


def _voice(table: Table, seat: int) -> str:
    bot = table.seats[seat].bot
    return bot if bot and bot in CHARACTER_IDS else DEALER
