"""The doors of a night out, which follow from its seed alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from bsgame.core import Callers, Rank, RankSequence, Rules
from bsgame.core.cards import PACK
from bsgame.core.rules import default_rules
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level


class Twist(StrEnum):
    BACKWARDS = auto()
    MIXED_PACKS = auto()
    FOURS = auto()
    JOKERS = auto()
    SNEAK = auto()
    NO_ROYALS = auto()
    NEIGHBOUR = auto()
    THIN = auto()
    SMALL_PLAYS = auto()


# None gives a choice of rank, a pass or a change of lead: each can stall a game to its limit.
_RULES: Mapping[Twist, Rules] = {
    Twist.BACKWARDS: Rules(sequence=RankSequence.DOWN),
    Twist.MIXED_PACKS: Rules(packs=2, aside=len(PACK)),
    Twist.FOURS: Rules(discard_fours=True),
    Twist.JOKERS: Rules(jokers=2),
    Twist.SNEAK: Rules(sneak=1),
    Twist.NO_ROYALS: Rules(missing=tuple(c for c in PACK if c.rank in (Rank.QUEEN, Rank.KING))),
    Twist.NEIGHBOUR: Rules(callers=Callers.NEXT),
    Twist.THIN: Rules(aside=12),
    Twist.SMALL_PLAYS: Rules(max_cards=3),
}
# Two players have the first two anyway, and a discard can strand ranks with one of them.
_NO_TWIST_FOR_TWO = (Twist.NEIGHBOUR, Twist.THIN, Twist.FOURS)
# The lower and the higher door's, at each table. No master: tonight's tells are real.
_LEVELS = (
    (Level.EASY, Level.MEDIUM),
    (Level.EASY, Level.MEDIUM),
    (Level.MEDIUM, Level.HARD),
    (Level.MEDIUM, Level.HARD),
    (Level.MEDIUM, Level.HARD),
)
TABLES = len(_LEVELS)
# So few that a tell learnt early is met again.
_REGULARS = 6
# The characters behind the lower and the higher door. Three seats have only one in the lower half.
_COMPANIES = ((3, 2), (3, 2), (4, 2), (3, 3), (2, 3))
# What a table's points are multiplied by.
STAKES: Mapping[str | None, int] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3}


@dataclass(frozen=True, slots=True)
class Door:
    company: tuple[str, ...]
    level: Level
    twist: Twist

    @property
    def rules(self) -> Rules:
        rules = _RULES[self.twist]
        return replace(rules, aside=max(rules.aside, default_rules(len(self.company) + 1).aside))


def chance(seed: int, purpose: str) -> Random:
    return Random(f"night {seed}/{purpose}")


def regulars(seed: int) -> list[str]:
    return chance(seed, "regulars").sample(CHARACTER_IDS, _REGULARS)


def doors_before(seed: int, table: int) -> list[Door]:
    """Those of any table, from 1, but the last. No twist comes twice."""
    rng, twists = (
        chance(seed, f"doors {table}"),
        chance(seed, "twists").sample([*Twist], len(Twist)),
    )
    cast, (lower, higher) = rng.sample(regulars(seed), _REGULARS), rng.choice(_COMPANIES)
    companies = (tuple(cast[:lower]), tuple(cast[-higher:]))
    return rng.sample([*map(Door, companies, _LEVELS[table - 1], twists[2 * table - 2 :])], 2)


def duel_doors(seed: int, rival: str) -> list[Door]:
    rng = chance(seed, "duel")
    twists = rng.sample([twist for twist in Twist if twist not in _NO_TWIST_FOR_TWO], 2)
    return rng.sample([*map(Door, [(rival,)] * 2, _LEVELS[-1], twists)], 2)
