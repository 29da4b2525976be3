"""Who says what, and when. The most specific line that has not been heard lately wins."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from bsgame.core.events import (
    Called,
    Discarded,
    Ended,
    Event,
    Passed,
    PickedUp,
    Played,
    Private,
    WentOut,
)
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.impressions import Read
from bsgame.model.settings import Chatter
from bsgame.model.table import LONE_NAME, Table
from bsgame.talk.facts import Facts, Ledger
from bsgame.talk.lines import Line, Occasion, voice_of
from bsgame.text.names import short_name

# A line that was heard in this many games before is not said, unless something has to be.
LATELY = 6
# The plays that must pass in silence before a line with no conditions is said. A more specific
# line waits less, and with fewer remarks asked for, every line waits longer.
_PATIENCE = {Occasion.CLAIM: 6, Occasion.WATCH: 7, Occasion.CALL: 5}
_USUAL_PATIENCE, _PLAYS_A_WEIGHT, _EXTRA_PATIENCE = 4, 2, 10
# A character with no other to share the talk waits longer still.
_PATIENCE_ALONE = 5
# The plays between two lines of one occasion, so that a game does not use up all that there are.
_SPACING = {Occasion.READ: 8, Occasion.WATCH: 14, Occasion.CALL: 14, Occasion.RETORT: 18}
_PERSONAL = 1.5
# These tell the player something, so they are said at any setting.
_NEWS = (Occasion.READ, Occasion.STARED)
_LAST_WORDS = (Occasion.WIN, Occasion.LOSE)
_ANY_TIME = (Occasion.GREET, Occasion.RETORT, *_NEWS, *_LAST_WORDS)


class Cue(NamedTuple):
    """A chance for `seat` to speak, to or about `them`."""

    occasion: Occasion
    seat: int
    them: int | None = None


class Remark(NamedTuple):
    cue: Cue
    line: Line
    facts: Facts
    # The number of the latest claim.
    claim: int

    @property
    def text(self) -> str:
        return self.line.said(self.facts)


class Conversation:
    """One game's talk, which takes up from `history`.

    `pasts` is by (a character's seat, a person's seat). `earlier` lists the keys of the lines of
    other games, latest last, and `said` those of this one, to which it adds.
    """

    def __init__(
        self,
        table: Table,
        history: Sequence[Event],
        pasts: Mapping[tuple[int, int], Facts],
        earlier: Sequence[Sequence[str]],
        said: list[str],
        rng: Random,
    ) -> None:
        self.chatter, self.said = Chatter.FULL, said
        self._players, self._pasts, self._rng = table.seats, pasts, rng
        self._characters = {
            seat: p.bot for seat, p in enumerate(table.seats) if p.bot and p.bot in CHARACTER_IDS
        }
        self._games_ago = {
            key: len(earlier) - index for index, keys in enumerate(earlier) for key in keys
        }
        self._ledger = Ledger(table)
        self._followed = self._plays = self._spoke_at = 0
        self._last_at: dict[Occasion, int] = {}
        self._call: Called | None = None
        self._places: tuple[int, ...] = ()
        self._ended = False
        self.catch_up(history)

    def catch_up(self, history: Sequence[Event]) -> None:
        """Take in a spectator's history, with nothing said."""
        for event in self._news(history):
            self._see(event)
        self._spoke_at = self._plays

    def follow(self, history: Sequence[Event]) -> list[Remark]:
        """What is said about the part of a spectator's history that is new."""
        news = self._news(history)
        self._ended |= any(isinstance(event, Ended) for event in news)
        return [remark for event in news for remark in self._remarks(event) if remark]

    def greeting(self) -> Remark | None:
        people = [seat for seat, player in enumerate(self._players) if player.is_human]
        cues = (Cue(Occasion.GREET, seat, them) for seat in self._characters for them in people)
        return None if self.said else self._best(cues)

    def prompted(self, cue: Cue) -> Remark | None:
        """For what leaves no event, such as a stare or dawdling."""
        return self._best([cue])

    def reading(self, person: int, reads: Mapping[int, Read]) -> Remark | None:
        """Now and then, one of the seats whose suspicion of the open claim shows says why."""
        known = {s: {"way": r.way, "again": r.again} for s, r in reads.items() if r.shows}
        return self._best((Cue(Occasion.READ, seat, person) for seat in known), known)

    def last_words(self) -> tuple[Remark | None, Remark | None]:
        """The winner's, and the sorest loser's."""
        if not self._places:
            return None, None
        winner = self._places[0]
        others = [seat for seat in range(len(self._players)) if seat != winner]
        boast = self._best(Cue(Occasion.WIN, winner, them) for them in others)
        return boast, self._best(Cue(Occasion.LOSE, seat, winner) for seat in others)

    def _news(self, history: Sequence[Event]) -> Sequence[Event]:
        news, self._followed = history[self._followed :], len(history)
        if any(isinstance(event, Private) for event in news):
            raise PermissionError("talk may follow only a spectator's history")
        return news

    def _see(self, event: Event) -> None:
        self._ledger.see(event)
        if isinstance(event, Played):
            self._plays += 1
        elif isinstance(event, Called):
            self._call = event
        elif isinstance(event, WentOut):
            self._places += (event.seat,)

    def _remarks(self, event: Event) -> Iterator[Remark | None]:
        if isinstance(event, Called):
            # Chosen before the ledger knows the verdict, and it does not use up the verdict's say.
            spoke_at = self._spoke_at
            yield self._best([Cue(Occasion.CALL, event.caller, event.claimant)])
            self._spoke_at = spoke_at
        self._see(event)
        match event:
            case Played(seat=seat):
                if event.jumped:
                    yield self._best([Cue(Occasion.JUMP, seat)])
                yield self._best([Cue(Occasion.CLAIM, seat), *self._others(Occasion.WATCH, seat)])
            case PickedUp():
                assert self._call
                yield from self._verdict(self._call)
            case Passed(seat=seat):
                yield self._best([Cue(Occasion.PASS, seat)])
            case Discarded(seat=seat):
                yield self._best([Cue(Occasion.DISCARD, seat)])

    def _verdict(self, call: Called) -> Iterator[Remark | None]:
        caller, claimant = call.caller, call.claimant
        remark = self._best(
            [
                Cue(Occasion.CAUGHT if call.lie else Occasion.VINDICATED, claimant, caller),
                Cue(Occasion.GOOD_CALL if call.lie else Occasion.BAD_CALL, caller, claimant),
                *self._others(Occasion.NEEDLE, call.loser),
            ]
        )
        yield remark
        if remark and not self._ended and not remark.line.blanks.isdisjoint(("you", "name")):
            _, speaker, named = remark.cue
            assert named is not None
            yield self._best([Cue(Occasion.RETORT, named, speaker)])

    def _others(self, occasion: Occasion, them: int) -> list[Cue]:
        still_in = (seat for seat in self._characters if seat not in self._places)
        return [Cue(occasion, seat, them) for seat in still_in if seat != them]

    def _best(self, cues: Iterable[Cue], known: Mapping[int, Facts] = {}) -> Remark | None:
        fitting = [
            remark
            for cue in cues
            if cue.seat in self._characters
            for remark in self._fitting(cue, known.get(cue.seat, {}))
        ]
        if not fitting:
            return None
        top = max(map(self._merit, fitting))
        chosen = self._rng.choice([remark for remark in fitting if self._merit(remark) == top])
        self.said.append(chosen.line.key)
        self._spoke_at = self._last_at[chosen.cue.occasion] = self._plays
        return chosen

    def _fitting(self, cue: Cue, known: Facts) -> Iterator[Remark]:
        has_to = cue.occasion in (*_NEWS, *_LAST_WORDS)
        least = self._least_weight(cue.occasion)
        facts: Facts | None = None
        lines = voice_of(self._characters[cue.seat]).lines[cue.occasion]
        if cue.occasion is Occasion.STARED and any(line.key in self.said for line in lines):
            return  # Once a game, or a duel would use up every answer.
        for line in lines:
            fresh = has_to or self._games_ago.get(line.key, inf) > LATELY
            if line.weight >= least and fresh and line.key not in self.said:
                facts = facts or {**self._facts(cue), **known}
                if line.fits(facts):
                    yield Remark(cue, line, facts, self._plays)

    def _least_weight(self, occasion: Occasion) -> float:
        """How specific a line has to be, to break the silence now."""
        if self.chatter is Chatter.QUIET and occasion not in (*_NEWS, *_LAST_WORDS):
            return inf
        if self._plays < self._last_at.get(occasion, -inf) + _SPACING.get(occasion, 0):
            return inf
        if occasion in _ANY_TIME:
            return 0
        patience = _PATIENCE.get(occasion, _USUAL_PATIENCE)
        patience += _EXTRA_PATIENCE * (self.chatter is Chatter.LESS)
        patience += _PATIENCE_ALONE * (len(self._characters) == 1)
        return (patience - (self._plays - self._spoke_at)) / _PLAYS_A_WEIGHT

    def _merit(self, remark: Remark) -> tuple[float, float]:
        """Freshest, then most specific. It counts for something that a line is about a person."""
        line, them = remark.line, remark.cue.them
        freshness = min(self._games_ago.get(line.key, inf), LATELY + 1)
        personal = them is not None and self._players[them].is_human
        return freshness, line.weight + _PERSONAL * personal

    def _facts(self, cue: Cue) -> Facts:
        facts = dict(self._ledger.facts(cue.seat, cue.them))
        if cue.them is None:
            return facts
        if cue.them in self._characters:
            facts["they"] = self._characters[cue.them]
        if (name := self._players[cue.them].name) == LONE_NAME:
            facts["you"] = voice_of(self._characters[cue.seat]).pet_name()
        else:
            facts["you"] = facts["name"] = short_name(name)
        return {**facts, **self._pasts.get((cue.seat, cue.them), {})}


def answer_to_guess(character: str, *, right: bool, guesses: int) -> str:
    """What a character says when its tell is named. The count of `guesses` takes turns of them."""
    lines = voice_of(character).lines[Occasion.TELL_NAMED if right else Occasion.TELL_MISSED]
    return lines[guesses % len(lines)].said({})
