"""A game as it is kept: the table, the deal and every action."""

from dataclasses import dataclass

from bsgame.core import Action, Deal
from bsgame.storage.tables import Table


@dataclass(frozen=True, slots=True)
class Record:
    table: Table
    deal: Deal
    actions: tuple[Action, ...] = ()
    # Random hex, given to games started here.
    id: str | None = None
    # ISO 8601, with the offset from UTC.
    started: str | None = None
    dealer: int | None = None
    # Whether a hint or the deductions panel was used.
    helped: bool = False
