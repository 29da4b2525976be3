"""The statistics by person, from those that are kept by the ids in records."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from operator import add
from typing import Any, TypeVar

from bsgame.model.acquaintance import Acquaintance
from bsgame.model.notebook import SignPage
from bsgame.model.people import People
from bsgame.model.statistics import RECENT_GAMES, PlayerStatistics, Statistics

_Value = TypeVar("_Value")
# It takes the value of the person who is kept, then that of the one merged into them.
_Rule = Callable[[Any, Any], Any]


def by_person(statistics: Statistics, people: People) -> Statistics:
    """`players` is then keyed by the ids of `people.listed`, and leaves out the removed."""
    players: dict[str, PlayerStatistics] = {}
    listed = people.listed
    for played_as in sorted(statistics.players, key=lambda who: (who not in listed, who)):
        if (who := people.id_of(played_as)) in listed:
            own = statistics.players[played_as]
            players[who] = merged(players[who], own) if who in players else own
    shared = PlayerStatistics(ladder_won=statistics.ladder_won, manners=statistics.notebook)
    for who in players:
        if listed[who].inherits:
            players[who] = merged(players[who], shared)
    return replace(statistics, players=players)


def merged(kept: PlayerStatistics, other: PlayerStatistics) -> PlayerStatistics:
    """The games of `other` are taken to be the earlier ones."""
    values = {name: rule(getattr(kept, name), getattr(other, name)) for name, rule in RULES.items()}
    return PlayerStatistics(**values)


def _kept(kept: _Value, _: _Value) -> _Value:
    return kept


def _union(kept: list[_Value], other: list[_Value]) -> list[_Value]:
    return list(dict.fromkeys([*other, *kept]))


def _each(rule: _Rule, kept: dict[Any, Any], other: dict[Any, Any]) -> dict[Any, Any]:
    return other | kept | {key: rule(kept[key], other[key]) for key in kept if key in other}


def _sum(kept: Any, other: Any) -> Any:
    """Of counts, however they are nested in dictionaries and dataclasses."""
    if isinstance(kept, int):
        return kept + other
    if isinstance(kept, dict):
        return _each(_sum, kept, other)
    return type(kept)(*(_sum(getattr(kept, f.name), getattr(other, f.name)) for f in fields(kept)))


def _acquaintance(kept: Acquaintance, other: Acquaintance) -> Acquaintance:
    return replace(max(kept, other, key=lambda past: past.started), games=kept.games + other.games)


def _sign_page(kept: SignPage, other: SignPage) -> SignPage:
    """Sightings add up only if they are of one tell. Otherwise the casebooks' rule decides."""
    games = kept.games + other.games
    if kept.tell == other.tell:
        plays, signs = _sum(kept.plays, other.plays), _sum(kept.signs, other.signs)
        return SignPage(games, kept.tell, plays, signs)
    return replace(max(kept, other, key=lambda p: p.tell.number if p.tell else -1), games=games)


# One for every field of `PlayerStatistics`.
RULES: dict[str, _Rule] = {
    "games": add,
    "wins": add,
    "by_level": _sum,
    "by_size": _sum,
    "lies": add,
    "lies_survived": add,
    "calls": add,
    "right_calls": add,
    "streak": _kept,
    "best_streak": max,
    "recent": lambda kept, other: [*other, *kept][-RECENT_GAMES:],
    "helped": add,
    "abandoned": add,
    "acquaintances": partial(_each, _acquaintance),
    "notebook": partial(_each, _sign_page),
    "impressions": partial(_each, _kept),
    "manners": _sum,
    "ladder_won": _union,
    "evenings_won": add,
    "nights_finished": add,
    "nights": partial(_each, max),
}
