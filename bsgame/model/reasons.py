"""The coach's reasons: facts that a seat can check. `pile` and `hand` are numbers of cards.

Another seat's `hand` is None where the table hides it. `jokers` says how many of the cards that a
reason counts are jokers.
"""

from dataclasses import dataclass

from bsgame.core import Claim, Rank

# For calling.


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
class Scarce:
    """`placed` of the rank are known to be elsewhere, which leaves `rest`."""

    claim: Claim
    placed: int
    rest: int
    jokers: int = 0


@dataclass(frozen=True, slots=True)
class Unlikely:
    claim: Claim
    hand: int | None


@dataclass(frozen=True, slots=True)
class NearlyOut:
    claim: Claim
    hand: int
    pile: int


@dataclass(frozen=True, slots=True)
class CheapCall:
    pile: int


@dataclass(frozen=True, slots=True)
class WorthACall:
    claim: Claim
    pile: int


# For letting go. `likely` says that the claim is probably a lie, and not only possibly.


@dataclass(frozen=True, slots=True)
class FarBehind:
    claim: Claim
    likely: bool
    lead: int


@dataclass(frozen=True, slots=True)
class LittleGain:
    claim: Claim
    likely: bool
    pile: int


@dataclass(frozen=True, slots=True)
class CostlyCall:
    likely: bool
    pile: int


@dataclass(frozen=True, slots=True)
class ShortHand:
    hand: int


@dataclass(frozen=True, slots=True)
class SawPickup:
    claim: Claim
    taken: int


@dataclass(frozen=True, slots=True)
class Plausible:
    claim: Claim
    hand: int | None


@dataclass(frozen=True, slots=True)
class AtStake:
    pile: int


# For a move. `lacking` holds the due ranks if the seat has none of them, and is otherwise empty.


@dataclass(frozen=True, slots=True)
class SafeDiscard:
    rank: Rank


@dataclass(frozen=True, slots=True)
class SafePass:
    lacking: tuple[Rank, ...]


@dataclass(frozen=True, slots=True)
class SweepingPass:
    pile: int


@dataclass(frozen=True, slots=True)
class Truth:
    pile: int


@dataclass(frozen=True, slots=True)
class LastPlay:
    true: bool
    lacking: tuple[Rank, ...] = ()


@dataclass(frozen=True, slots=True)
class Sneak:
    claimed: int
    laid: int


@dataclass(frozen=True, slots=True)
class ForcedLie:
    lacking: tuple[Rank, ...]


@dataclass(frozen=True, slots=True)
class ChosenLie:
    pile: int
    cheap: bool


@dataclass(frozen=True, slots=True)
class NotDue:
    """The first of `ranks` falls to the seat `turns` of its turns from now; None is never."""

    ranks: tuple[Rank, ...]
    turns: int | None


@dataclass(frozen=True, slots=True)
class OnlyOne:
    rank: Rank


@dataclass(frozen=True, slots=True)
class Leaves:
    hand: int


Proof = TooFewInGame | Disproved | AccountedFor | EvenWithJokers
ForCalling = Proof | GoingOut | Scarce | Unlikely | NearlyOut | CheapCall | WorthACall
ForLettingGo = FarBehind | LittleGain | CostlyCall | ShortHand | SawPickup | Plausible | AtStake
ForShedding = NotDue | OnlyOne | Leaves
ForMoving = SafeDiscard | SafePass | SweepingPass | Truth | LastPlay | Sneak | ForcedLie | ChosenLie
Reason = ForCalling | ForLettingGo | ForMoving | ForShedding
