"""What there is to win. It follows from a person's statistics and casebook."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bsgame.model.ladder import ladder
from bsgame.model.notebook import Casebook
from bsgame.model.statistics import PlayerStatistics


class Kind(StrEnum):
    """A room and a card back have the values of the settings that choose them."""

    KEEPSAKE = auto()
    ROOM = "theme"
    CARD_BACK = auto()


@dataclass(frozen=True, slots=True)
class Prize:
    """A keepsake has its character's id, and a room that of its table on the ladder."""

    kind: Kind
    id: str
    have: int
    need: int = 1

    @property
    def won(self) -> bool:
        return self.have >= self.need


def prizes_of(person: PlayerStatistics, casebook: Casebook) -> list[Prize]:
    """Every prize, won or not. Each rests on a count that never falls, so none is taken back."""
    read = sum(case.tell.number > 0 for case in casebook.cases.values())
    keepsakes = [
        Prize(Kind.KEEPSAKE, "clover", person.wins),
        Prize(Kind.KEEPSAKE, "truffle", read),
        Prize(Kind.KEEPSAKE, "duke", person.right_calls, 50),
        Prize(Kind.KEEPSAKE, "velvet", "conservatory" in person.ladder_won),
        Prize(Kind.KEEPSAKE, "sly", person.lies_survived, 100),
        Prize(Kind.KEEPSAKE, "minerva", read, 5),
        Prize(Kind.KEEPSAKE, "bruno", person.evenings_won),
        Prize(Kind.KEEPSAKE, "baron", person.best_streak, 3),
        Prize(Kind.KEEPSAKE, "bandit", person.nights_finished),
    ]
    rooms = [Prize(Kind.ROOM, rung.id, rung.id in person.ladder_won) for rung in ladder()]
    on_the_shelf = sum(keepsake.won for keepsake in keepsakes)
    backs = [
        Prize(Kind.CARD_BACK, "lucky", on_the_shelf, 3),
        Prize(Kind.CARD_BACK, "peacock", on_the_shelf, 6),
        Prize(Kind.CARD_BACK, "royal", on_the_shelf, 9),
        Prize(Kind.CARD_BACK, "laurels", rooms[-1].won),
    ]
    return [*keepsakes, *rooms, *backs]


def unseen(person: PlayerStatistics, casebook: Casebook) -> list[Prize]:
    """The shelf is drawn from `prizes_seen`, so whatever the games do not bear out leaves it."""
    won = {prize.id: prize for prize in prizes_of(person, casebook) if prize.won}
    casebook.prizes_seen = [seen for seen in casebook.prizes_seen if seen in won]
    return [prize for prize in won.values() if prize.id not in casebook.prizes_seen]
