"""What a person and a character have been through, from the public part of past games."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bsgame.core import Called, Event, PickedUp, Played, WentOut
from bsgame.model.record import Record


@dataclass(slots=True)
class Acquaintance:
    games: int = 0
    # Wins in a row, of their games together. At most one of the two is above zero.
    persons_streak: int = 0
    characters_streak: int = 0
    # The rest is of their last game. When it began, in ISO 8601:
    started: str = ""
    # The largest pile that the character took by losing a call to the person.
    worst_pickup: int = 0
    # The person's lies that the character called.
    catches: int = 0
    # Whether the person was caught lying with their last cards.
    near_win: bool = False


def add_game(
    known: dict[str, Acquaintance], record: Record, own: Collection[int], events: Sequence[Event]
) -> None:
    """Bring `known`, by character, up to date with a game that has ended for seats `own`."""
    from bsgame.model.characters import CHARACTER_IDS

    seats = record.table.seats
    winner = [event.seat for event in events if isinstance(event, WentOut)][:1]
    for character in dict.fromkeys(p.bot for p in seats if p.bot and p.bot in CHARACTER_IDS):
        its = [seat for seat, player in enumerate(seats) if player.bot == character]
        before = known.get(character, Acquaintance())
        now = known[character] = Acquaintance(before.games + 1, started=record.started or "")
        if any(seat in own for seat in winner):
            now.persons_streak = before.persons_streak + 1
        elif any(seat in its for seat in winner):
            now.characters_streak = before.characters_streak + 1
        _note_calls(now, own, its, events)


def _note_calls(
    game: Acquaintance, own: Collection[int], its: Collection[int], events: Sequence[Event]
) -> None:
    emptied = bested = False
    for event in events:
        if isinstance(event, Played):
            emptied = event.emptied
        elif isinstance(event, Called):
            caught = event.lie and event.claimant in own
            game.catches += caught and event.caller in its
            game.near_win |= caught and emptied
            bested = event.loser in its and (event.caller in own or event.claimant in own)
        elif isinstance(event, PickedUp) and bested:
            game.worst_pickup = max(game.worst_pickup, event.count)
