"""What the event loop and the table know of phones, so that neither has to load them."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from bsgame.match.match import Match


class Phones(Protocol):
    def step(self) -> None:
        """For every turn of the loop."""

    def attach(self, match: "Match") -> None:
        """The game that is about to be shown."""

    def close(self) -> None: ...
