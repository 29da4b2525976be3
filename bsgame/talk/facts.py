"""What a line's conditions may ask about. "My" is the speaker's, and "their" is whom it concerns.

A fact that is not known for certain is left out, and then no line that asks about it is said.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta

from bsgame.core.events import Called, Discarded, Event, PickedUp, Played, Started, Stood
from bsgame.model.acquaintance import Acquaintance
from bsgame.model.statistics import Statistics
from bsgame.model.table import Table

Facts = Mapping[str, int | str]

# Each fact, and how much more specific it makes a line that asks about it.
OF_THE_MOMENT = {
    "manner": 0,  # Of the latest claim.
    "last_cards": 2,  # That claim emptied a hand.
    "lied": 0,  # That claim was turned up as a lie.
    "lost": 0,  # I took the pile for it.
    "taken": 1,  # The size of that pile.
    "my_cards": 1,
    "their_cards": 1,
    "they": 1,  # Their id, if they are a character.
    "way": 0,  # The manner or tempo that I have read in them.
}
OF_THIS_GAME = {
    "my_lies": 1,  # Turned up, by anyone.
    "their_lies": 1,
    "caught_me": 2,  # Their right calls on me.
    "caught_them": 2,
    "wronged_me": 2,  # Their wrong calls on me.
    "wronged_them": 2,
    "right_calls": 3,  # Mine, in a row.
    "wrong_calls": 3,
    "unchallenged": 1,  # Their claims that have stood, in a row.
    "just_took": 2,  # The pile that I took, until my next claim is settled.
    "grudge": 2,  # The last pile that they made me take, until I make them take one.
    "repaid": 3,  # The grudge that this call has settled.
    "my_near_win": 2,  # I have been caught lying with my last cards.
    "their_near_win": 2,
    "again": 2,  # The last lie that I saw of theirs was made in this `way` too.
}
OF_PAST_GAMES = {
    "games": 1,  # That we have played together.
    "my_streak": 2,  # My wins in a row, of those.
    "their_streak": 2,
    "last_night": 2,  # When the last of them was.
    "old_grudge": 2,  # The largest pile that they made me take in it.
    "old_catches": 2,  # My right calls on them in it.
    "old_near_win": 2,  # They were caught lying with their last cards, and did not win it.
}
WEIGHTS = OF_THE_MOMENT | OF_THIS_GAME | OF_PAST_GAMES

# A night lasts from six in the evening until five in the morning.
_DAWN, _DUSK = 5, 18


class Ledger:
    """The running totals of one game's public events."""

    def __init__(self, table: Table) -> None:
        self._sneaking, self._counts_show = table.rules.sneak > 0, not table.options.hide_counts
        self._counts: dict[int, int] = {}
        self._latest: dict[str, int | str] = {}
        self._winner = 0
        self._repaid: dict[tuple[int, int], int] = {}
        # By (caller, claimant).
        self._right: Counter[tuple[int, int]] = Counter()
        self._wrong: Counter[tuple[int, int]] = Counter()
        # By (who took the pile, who made them).
        self._grudges: Counter[tuple[int, int]] = Counter()
        self._lies: Counter[int] = Counter()
        self._right_run: Counter[int] = Counter()
        self._wrong_run: Counter[int] = Counter()
        self._unchallenged: Counter[int] = Counter()
        self._just_took: Counter[int] = Counter()
        self._near_wins: set[int] = set()
        self._loser: int | None = None

    def see(self, event: Event) -> None:
        match event:
            case Started(counts=counts):
                self._counts = dict(enumerate(counts))
            case Played(seat=seat):
                self._latest = {"manner": event.manner, "last_cards": event.emptied}
                self._loser, self._repaid = None, {}
                self._shed(seat, event.count)
                if self._sneaking:
                    # More may have gone than was claimed, and nobody knows until a pickup.
                    self._counts.pop(seat, None)
            case Stood(seat=seat):
                self._unchallenged[seat] += 1
                self._just_took[seat] = 0
            case Called():
                self._see_call(event)
            case PickedUp(seat=seat, count=count):
                self._counts = dict(enumerate(event.counts))
                self._latest["taken"] = self._just_took[seat] = count
                self._grudges[seat, self._winner] = count
                self._repaid = {(self._winner, seat): self._grudges.pop((self._winner, seat), 0)}
            case Discarded(seat=seat, cards=cards):
                self._shed(seat, len(cards))

    def facts(self, me: int, them: int | None) -> Facts:
        facts = self._latest | {
            "my_lies": self._lies[me],
            "right_calls": self._right_run[me],
            "wrong_calls": self._wrong_run[me],
            "just_took": self._just_took[me],
            "my_near_win": me in self._near_wins,
        }
        if self._loser is not None:
            facts["lost"] = me == self._loser
        for name, seat in (("my_cards", me), ("their_cards", them)):
            if self._counts_show and seat in self._counts:
                facts[name] = self._counts[seat]
        if them is None:
            return facts
        return facts | {
            "their_lies": self._lies[them],
            "caught_me": self._right[them, me],
            "caught_them": self._right[me, them],
            "wronged_me": self._wrong[them, me],
            "wronged_them": self._wrong[me, them],
            "unchallenged": self._unchallenged[them],
            "grudge": self._grudges[me, them],
            "repaid": self._repaid.get((me, them), 0),
            "their_near_win": them in self._near_wins,
        }

    def _shed(self, seat: int, count: int) -> None:
        if seat in self._counts:
            self._counts[seat] -= count

    def _see_call(self, call: Called) -> None:
        caller, claimant, lie = call.caller, call.claimant, call.lie
        self._latest["lied"] = lie
        self._loser, self._winner = call.loser, caller if lie else claimant
        (self._right if lie else self._wrong)[caller, claimant] += 1
        (self._right_run if lie else self._wrong_run)[caller] += 1
        (self._wrong_run if lie else self._right_run)[caller] = 0
        self._lies[claimant] += lie
        self._unchallenged[claimant] = self._just_took[claimant] = 0
        if lie and self._latest["last_cards"]:
            self._near_wins.add(claimant)


def pasts_at(table: Table, statistics: Statistics, now: datetime) -> dict[tuple[int, int], Facts]:
    """By (a character's seat, a person's seat), for those who have played together."""
    return {
        (seat, theirs): _past_facts(past, now)
        for theirs, person in enumerate(table.seats)
        if person.is_human
        for seat, player in enumerate(table.seats)
        if (past := statistics.of(person).acquaintances.get(player.bot or ""))
    }


def _past_facts(past: Acquaintance, now: datetime) -> Facts:
    return {
        "games": past.games,
        "my_streak": past.characters_streak,
        "their_streak": past.persons_streak,
        "last_night": _was_last_night(past.started, now),
        "old_grudge": past.worst_pickup,
        "old_catches": past.catches,
        "old_near_win": past.near_win and not past.persons_streak,
    }


def _was_last_night(started: str, now: datetime) -> bool:
    """By the clock on the wall at each time."""
    with suppress(ValueError, OverflowError):
        then, today = (t - timedelta(hours=_DAWN) for t in (datetime.fromisoformat(started), now))
        return (today.date() - then.date()).days == 1 and then.hour >= _DUSK - _DAWN
    return False
