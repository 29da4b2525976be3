"""How long a game is likely to run, for set-up to warn of a long one."""

from math import gcd, sqrt

from bsgame.core import Rules
from bsgame.core.cards import RANKS
from bsgame.core.course import keeps_course
from bsgame.core.turns import ends_with_next_out

# From a least-squares fit to the logarithm of the plays in games between baselines. The characters
# gain more than that from discarding, so its factor is lowered from 0.55.
_SCALE = 0.5
_ONE_AT_A_TIME = 2.8
_DISCARDING = 0.45


def expected_plays(rules: Rules, seats: int) -> int:
    """A typical game's plays, to within about a factor of two, unless `ranks_stick`."""
    to_next_out = _SCALE * _live_ranks(rules) * sqrt(max(0, len(rules.deck()) - rules.aside))
    if rules.max_cards == 1:
        to_next_out *= _ONE_AT_A_TIME
    if rules.discard_fours:
        to_next_out *= _DISCARDING
    if 0 < rules.play_limit < to_next_out:
        return rules.play_limit
    outs = 1 + sum(not ends_with_next_out(rules, left) for left in range(seats, 1, -1))
    return round(to_next_out * outs)


def ranks_stick(rules: Rules, seats: int) -> bool:
    """Whether some ranks never fall to a seat, which can shed them only by lying.

    About half of such games between baselines reach the play limit.
    """
    return keeps_course(rules) and not rules.discard_fours and gcd(_live_ranks(rules), seats) > 1


def _live_ranks(rules: Rules) -> int:
    return len({card.rank for card in rules.deck() if not card.is_joker} or RANKS)
