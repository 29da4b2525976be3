"""What the players say. Lines answer only to what everyone saw."""

from collections.abc import Sequence
from random import Random

from bsgame.core import Claim
from bsgame.model.characters import characters
from bsgame.model.table import Player
from bsgame.text import table as words
from bsgame.text.characters import lines


class TableTalk:
    def __init__(self, players: Sequence[Player], rng: Random) -> None:
        self._players = players
        self.rng = rng
        self._unsaid: dict[tuple[int, str], list[str]] = {}
        self._claim_line = (0, "")

    def line(self, seat: int, occasion: str) -> str:
        """Empty if the seat has nothing to say. None repeats until all have been said."""
        character = characters().get(self._players[seat].bot or "")
        if character is None:
            return next(
                (line() for manner, line in words.ACTED_LINES.items() if manner == occasion), ""
            )
        unsaid = self._unsaid.setdefault((seat, occasion), [])
        if not unsaid:
            said = lines(character.id, occasion)
            unsaid += self.rng.sample(said, len(said))
        return unsaid.pop()

    def claim_line(self, claim: Claim) -> str:
        if self._claim_line[0] != claim.number:
            self._claim_line = (claim.number, self.line(claim.seat, claim.manner))
        return self._claim_line[1]
