"""The conversation as the table shows it: in the script's bubbles, or in passing."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from random import Random

from bsgame.core import Claim, Played
from bsgame.match.match import Match
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.impressions import Read
from bsgame.storage.store import Store
from bsgame.talk.conversation import Conversation, Cue, Remark
from bsgame.talk.facts import pasts_at
from bsgame.talk.lines import Occasion
from bsgame.text import table as words
from bsgame.ui.screens.table.asides import Asides
from bsgame.ui.screens.table.beats import Beat, Speech

_IN_BUBBLES = (Occasion.CALL, Occasion.PASS, Occasion.DISCARD, Occasion.JUMP)


class TableTalk:
    def __init__(self, match: Match, store: Store, rng: Random) -> None:
        self._match, self._store = match, store
        heard = store.load_heard()
        said = heard.pop(match.game_id or "", [])
        statistics = store.statistics_if_counted() if match.game_id else None
        pasts = pasts_at(match.table, statistics, datetime.now()) if statistics else {}
        self._conversation = Conversation(
            match.table, match.public_history, pasts, list(heard.values()), said, rng
        )
        self._saved = len(said)
        self.asides = Asides()
        self._lines: dict[tuple[int, str], str] = {}
        self._claim_line = (0, "")
        self._acted = (0, 0)
        # What is said as the verdict of the latest call comes down.
        self.reaction: Speech | None = None

    def greet(self) -> None:
        self.asides.add(self._speech(self._talking().greeting()))

    def follow(self) -> None:
        """Choose the words for what has just happened, before the script asks for them."""
        history = self._match.public_history
        self._lines, self.reaction = {}, None
        for remark in self._talking().follow(history):
            speech, occasion = self._speech(remark), remark.cue.occasion
            if occasion in _IN_BUBBLES:
                self._lines[remark.cue.seat, occasion] = remark.text
            elif occasion is Occasion.CLAIM:
                self._claim_line = (remark.claim, remark.text)
            elif occasion is Occasion.WATCH:
                self.asides.add(speech)
            elif occasion is Occasion.RETORT:
                self.asides.add(speech, answering=self.reaction)
            else:
                self.reaction = speech

    def line(self, seat: int, occasion: str) -> str:
        """To go with what the seat has just done. Only some occasions have one, now and then."""
        return self._lines.get((seat, occasion), "")

    def claim_line(self, claim: Claim) -> str:
        if self._match.table.seats[claim.seat].bot not in CHARACTER_IDS:
            acted = words.ACTED_LINES.get(claim.manner)
            return acted[self._times_acted(claim) % len(acted)]() if acted else ""
        number, line = self._claim_line
        return line if number == claim.number else ""

    def dawdling(self, beat: Beat, seat: int) -> Beat:
        if (seat, Occasion.DAWDLE) not in self._lines:
            speech = self._speech(self._talking().prompted(Cue(Occasion.DAWDLE, seat)))
            self._lines[seat, Occasion.DAWDLE] = speech.aside if speech else ""
        line = self._lines[seat, Occasion.DAWDLE]
        return replace(beat, speech=Speech(seat, aside=line)) if line else beat

    def read(self, person: int, reads: Mapping[int, Read]) -> bool:
        """`reads` are of `person`'s open claim, by watcher. Says whether one remarks on it."""
        remark = self._speech(self._talking().reading(person, reads)) if reads else None
        if remark:
            self.asides.cut_in(remark)
        return remark is not None

    def stared(self, seat: int, by: int) -> None:
        """The retort waits for the close-up to end."""
        self.asides.add(self._speech(self._talking().prompted(Cue(Occasion.STARED, seat, by))))

    def last_words(self) -> dict[int, str]:
        """By seat: the winner's, and one loser's."""
        self._conversation.catch_up(self._match.public_history)
        said = map(self._speech, self._talking().last_words())
        return {speech.seat: speech.aside for speech in said if speech}

    def _times_acted(self, claim: Claim) -> int:
        """How many earlier claims the seat made in this manner."""
        if self._acted[0] != claim.number:
            plays = (event for event in self._match.public_history if isinstance(event, Played))
            alike = (p for p in plays if (p.seat, p.manner) == (claim.seat, claim.manner))
            self._acted = (claim.number, sum(play.number < claim.number for play in alike))
        return self._acted[1]

    def _talking(self) -> Conversation:
        self._conversation.chatter = self._match.settings.talk
        return self._conversation

    def _speech(self, remark: Remark | None) -> Speech | None:
        said = self._conversation.said
        if self._match.game_id and len(said) > self._saved:
            self._store.save_heard(self._match.game_id, said)
            self._saved = len(said)
        return Speech(remark.cue.seat, aside=remark.text) if remark else None
