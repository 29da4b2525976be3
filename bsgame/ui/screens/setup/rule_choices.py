"""The values that the rules editor offers for each rule, and their labels."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from bsgame.core import AfterCall, FirstRank, Passing, RankSequence, Rules, Starter
from bsgame.core.words import counted


class RuleRow(NamedTuple):
    title: str
    icon: str
    labels: dict[Any, str]


def rule_choices(rules: Rules, seats: int, kept: Iterable[Rules] = ()) -> dict[str, RuleRow]:
    """By key. A number in `rules` or `kept` is on offer even if it is not a usual one."""
    known = [rules, *kept]

    def numbers(
        key: str, usual: Iterable[int], label: Callable[[Any], str], zero: str | None = None
    ) -> dict[Any, str]:
        own = (getattr(each, key) for each in known)
        values = sorted({*usual, *(value for value in own if not isinstance(value, str))})
        return {value: zero if zero and not value else label(value) for value in values}

    def cards(count: int) -> str:
        return counted(count, "card")

    starters = ("Any two", "Two of clubs", "Ace of spades", "The dealer", "Most cards")
    seat_numbers = numbers("starter", range(seats), lambda seat: f"Seat {seat + 1}")
    sequences = ("Up", "Down", "Up or down", "Same, up or down")
    leaders = ("Next seat", "The claimant", "Who was right", "Who picked up")
    asides = (0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 26, 32, 52)
    waits = numbers("jump_in", (0, 3, 5, 8, 10, 15, 20, 30, 60), "After {:g} s".format, "Off")
    ends = numbers("play_until", (0, 2, 3), "{} are left".format, "One is out")
    limits = (0, 50, 100, 150, 200, 300, 500, 1000)
    plays = numbers("play_limit", limits, lambda count: counted(count, "play"), "None")
    return {
        "packs": RuleRow("Packs", "cards", {n: counted(n, "pack") for n in range(1, 5)}),
        "aside": RuleRow("Set aside", "lock", numbers("aside", asides, cards, "None")),
        "starter": RuleRow("Who starts", "flag", _named(Starter, starters) | seat_numbers),
        "first_rank": RuleRow("First rank", "play", _named(FirstRank, ("Twos", "Aces", "Either"))),
        "sequence": RuleRow("Next rank", "sort", _named(RankSequence, sequences)),
        "passing": RuleRow("Passing", "skip", _named(Passing, ("Never", "With none", "Always"))),
        "after_call": RuleRow("After a call", "person", _named(AfterCall, leaders)),
        "sneak": RuleRow("Sneaking", "mask", numbers("sneak", range(4), cards, "Off")),
        "jump_in": RuleRow("Jumping in", "bolt", waits),
        "discard_fours": RuleRow("Four of a kind", "cards", {False: "Keep", True: "May discard"}),
        "play_until": RuleRow("Play until", "trophy", ends),
        "play_limit": RuleRow("Play limit", "clock", plays),
    }


def _named(values: Iterable[Any], labels: Iterable[str]) -> dict[Any, str]:
    return dict(zip(values, labels, strict=True))
