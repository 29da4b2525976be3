"""The doors of a night out, which follow from its seed alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from bsgame.core import Callers, Rank, RankSequence, Rules
from bsgame.core.cards import PACK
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
    WILD = auto()
    APIECE = auto()
    ODDMENTS = auto()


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
# Two cards at most, or it would be over in two minutes; and a limit, as it can then stall.
_DUEL = Rules(max_cards=2, play_limit=160)
# Each leaves so little to be counted that a duel turns on bluffing and reading.
_DUEL_RULES: Mapping[Twist, Rules] = {
    Twist.WILD: replace(_DUEL, jokers=4, aside=12),
    Twist.APIECE: replace(_DUEL, aside=24),
    Twist.ODDMENTS: replace(_DUEL, packs=2, aside=72),
}
# The lower and the higher door's, until the duel. No master: tonight's tells are real.
_LEVELS = (
    (Level.EASY, Level.MEDIUM),
    (Level.EASY, Level.MEDIUM),
    (Level.MEDIUM, Level.HARD),
    (Level.MEDIUM, Level.HARD),
)
TABLES = len(_LEVELS) + 1
# So few that a tell learnt early is met again, but enough that nobody is behind both doors.
_REGULARS = 7
# The characters behind the lower and the higher door. Three seats have only one in the lower half.
_FIRST_COMPANIES = ((2, 3), (3, 3), (3, 2), (4, 2))
# A table of three is soon over, so the later ones seat four or five.
_LATER_COMPANIES = ((3, 3), (4, 3), (3, 4))
# It has two packs.
_BIG_TABLE = TABLES - 1
# What a table's points are multiplied by.
STAKES: Mapping[str | None, int] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3}


@dataclass(frozen=True, slots=True)
class Door:
    company: tuple[str, ...]
    level: Level
    twist: Twist
    is_big: bool = False

    @property
    def rules(self) -> Rules:
        rules = _RULES.get(self.twist) or _DUEL_RULES[self.twist]
        return replace(rules, packs=2, missing=rules.missing * 2) if self.is_big else rules


def chance(seed: int, purpose: str) -> Random:
    return Random(f"night {seed}/{purpose}")


def regulars(seed: int) -> list[str]:
    return chance(seed, "regulars").sample(CHARACTER_IDS, _REGULARS)


def doors_before(seed: int, table: int) -> list[Door]:
    """Those of any table, from 1, but the last. No twist comes twice."""
    rng, twists = (
        chance(seed, f"doors {table}"),
        chance(seed, "twists").sample([*_RULES], len(_RULES)),
    )
    cast, is_big = rng.sample(regulars(seed), _REGULARS), table == _BIG_TABLE
    lower, higher = rng.choice(_FIRST_COMPANIES if table == 1 else _LATER_COMPANIES)
    companies = (tuple(cast[:lower]), tuple(cast[-higher:]))
    behind = zip(companies, _LEVELS[table - 1], twists[2 * table - 2 :], strict=False)
    return rng.sample([Door(*each, is_big) for each in behind], 2)


def duel_doors(seed: int, rival: str) -> list[Door]:
    twists = chance(seed, "duel").sample([*_DUEL_RULES], 2)
    return [Door((rival,), Level.HARD, twist) for twist in twists]
