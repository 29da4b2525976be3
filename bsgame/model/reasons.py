"""The coach's reasons: the proof or the sums that decided its advice.

`jokers` says how many of the cards that a reason counts are jokers.
"""

from dataclasses import dataclass

from bsgame.core import Claim, Rank
from bsgame.model.prospects import Prospect, Stakes

# On a claim.


@dataclass(frozen=True, slots=True)
class TooFewInGame:
    claim: Claim
    copies: int
    jokers: int = 0


@dataclass(frozen=True, slots=True)
class Disproved:
    """The claim's rank is in the seat's hand, the pile and other hands. One count is not 0."""

    claim: Claim
    held: int
    piled: int
    traced: int


@dataclass(frozen=True, slots=True)
class AccountedFor:
    """Like `Disproved`, where jokers or swept cards are among the `placed`."""

    claim: Claim
    placed: int
    jokers: int


@dataclass(frozen=True, slots=True)
class EvenWithJokers:
    """Follows a proof that holds even if the claim has all the `unseen` jokers in it."""

    unseen: int


@dataclass(frozen=True, slots=True)
class GoingOut:
    claim: Claim


@dataclass(frozen=True, slots=True)
class Truce:
    """A deadlocked table is letting small claims go."""


# For a move. `lacking` holds the due ranks if the seat has none of them, and is otherwise empty.


@dataclass(frozen=True, slots=True)
class SafeDiscard:
    rank: Rank


@dataclass(frozen=True, slots=True)
class LastPlay:
    true: bool
    lacking: tuple[Rank, ...] = ()


@dataclass(frozen=True, slots=True)
class Preferred:
    """The `best` move, and the best of any `other` kind: the truth, a bluff or a pass."""

    best: Prospect
    other: Prospect | None


@dataclass(frozen=True, slots=True)
class ForcedLie:
    lacking: tuple[Rank, ...]
    stands: float


@dataclass(frozen=True, slots=True)
class NotDue:
    """No rank in the hand comes round later than `ranks`. The first of them falls to the seat
    `turns` of its turns from now; None is never."""

    ranks: tuple[Rank, ...]
    turns: int | None


Proof = TooFewInGame | Disproved | AccountedFor | EvenWithJokers
OnClaim = Proof | GoingOut | Truce | Stakes
ForMoving = SafeDiscard | LastPlay | Preferred | ForcedLie | NotDue
Reason = OnClaim | ForMoving
