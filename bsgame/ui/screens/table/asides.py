"""Remarks made in passing. Each stays up for long enough to be read, and holds up nothing."""

from dataclasses import replace

from bsgame.ui.screens.table.beats import Beat, Speech

_SECONDS_TO_NOTICE, _SECONDS_A_LETTER = 1.0, 0.05
# A remark lets the claim that prompted it be heard first.
_PAUSE = 0.7


class Asides:
    def __init__(self) -> None:
        self._showing: Speech | None = None
        self._waiting: Speech | None = None
        self._answers: dict[Speech, Speech] = {}
        self._seconds_left = self._pause = 0.0

    def add(self, speech: Speech | None, answering: Speech | None = None) -> None:
        """It takes the place of any that is waiting. An answer waits for its cue to be shown."""
        if speech and answering:
            self._answers = {answering: speech}
        elif speech:
            self._waiting, self._pause = speech, _PAUSE

    def cut_in(self, speech: Speech) -> None:
        """For a remark that will not keep."""
        self.add(speech)
        self._seconds_left = min(self._seconds_left, _PAUSE)

    def advance(self, seconds: float, beat: Beat | None) -> bool:
        """Says whether there is anything different to draw."""
        before = self._showing
        self._seconds_left -= seconds
        self._pause -= seconds
        if beat and beat.speech and not beat.speech.words:
            # A beat is too short for its own remark, which carries on from here.
            if beat.speech != self._showing:
                self._show(beat.speech)
                self._waiting = self._answers.pop(beat.speech, None)
        elif beat and beat.interrupts and beat.motion:
            self._showing = None
            # A shout changes the subject.
            self._waiting = None if beat.speech else self._waiting
        elif self._seconds_left <= 0 or self._showing is None:
            self._showing = None
            if self._waiting and self._pause <= 0:
                self._show(self._waiting)
                self._waiting = None
        return self._showing != before

    def over(self, beat: Beat) -> Beat:
        """`beat`, with the remark. A seat has only one bubble, which the two then share."""
        remark, speech = self._showing, beat.speech
        if remark is None:
            return beat
        if speech and speech.seat == remark.seat:
            return replace(beat, speech=replace(speech, aside=remark.aside))
        return replace(beat, remark=remark)

    def _show(self, speech: Speech) -> None:
        self._showing = speech
        self._seconds_left = _SECONDS_TO_NOTICE + _SECONDS_A_LETTER * len(speech.aside)
