"""How well a person told the others' lies from their truths."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from bsgame.core import Call, Claim, Stand
from bsgame.core.engine import State, view
from bsgame.core.events import is_lie
from bsgame.core.turns import callers, ends_with_next_out
from bsgame.model.record import Record, replay


@dataclass(frozen=True, slots=True)
class Spotting:
    """The claims that were a person's to judge, and those of them that they marked or called."""

    lies: int = 0
    spotted: int = 0
    truths: int = 0
    false_alarms: int = 0

    @property
    def score(self) -> float:
        """From -1 to 1. Marking everything earns 0, as does a game without both kinds of claim."""
        if not (self.lies and self.truths):
            return 0.0
        return self.spotted / self.lies - self.false_alarms / self.truths


class BestRead(NamedTuple):
    reader: int
    claimant: int
    tally: Spotting


def spotting(record: Record, seat: int) -> Spotting:
    return _tally(list(_judgements(record, seat)))


def best_read(record: Record) -> BestRead | None:
    """Of those who had hunches, whoever told one player's lies from their truths best."""
    reads = []
    for reader in sorted({hunch.seat for hunch in record.hunches}):
        judged = list(_judgements(record, reader))
        for claimant in sorted({each.claimant for each in judged}):
            tally = _tally([each for each in judged if each.claimant == claimant])
            reads.append(BestRead(reader, claimant, tally))
    # Weighed by the claims that it rests on, or one lucky pair of them would always win.
    best = max(reads, key=lambda read: read.tally.score * sqrt(read.tally.lies), default=None)
    return best if best and best.tally.score > 0 else None


class _Judgement(NamedTuple):
    claimant: int
    lie: bool
    doubted: bool


def _judgements(record: Record, seat: int) -> Iterator[_Judgement]:
    marked = {hunch.claim for hunch in record.hunches if hunch.seat == seat}
    for (state, _), answer in zip(replay(record), record.actions, strict=False):
        claim = state.phase
        if not isinstance(claim, Claim) or not _takes_judgement(state, claim, seat):
            continue
        doubted = claim.number in marked or (isinstance(answer, Call) and answer.seat == seat)
        # After somebody else's call there is no telling what an unmarked claim would have got.
        if doubted or isinstance(answer, Stand):
            yield _Judgement(claim.seat, is_lie(state.top_play, claim.rank, claim.count), doubted)


def _tally(judged: Sequence[_Judgement]) -> Spotting:
    lies, truths = ([each.doubted for each in judged if each.lie is lie] for lie in (True, False))
    return Spotting(len(lies), sum(lies), len(truths), sum(truths))


def _takes_judgement(state: State, claim: Claim, seat: int) -> bool:
    """Not if the seat cannot call the claim, must call it, or holds the proof against it."""
    rules, seats_in = state.rules, state.seats_in
    if seat not in callers(rules, seats_in, claim.seat):
        return False
    ends_game = not state.hands[claim.seat] and ends_with_next_out(rules, len(seats_in))
    return not ends_game and not view(state, seat).disproves(claim)
