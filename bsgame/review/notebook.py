"""What a character's revealed plays add up to. Its real tell is never consulted."""

from math import sqrt

from bsgame.model.statistics import Hunch, NotebookPage

_FEWEST_REVEALS = 4
# In standard errors. Four manners are tried, so a lower bar would often pass off luck as a tell.
_CONVINCING = 2.3


def hunch(page: NotebookPage) -> Hunch | None:
    """The pattern that the counts show most clearly, if they show one."""
    seen = sum(reveals.seen for reveals in page.manners.values())
    lies = sum(reveals.lies for reveals in page.manners.values())
    leanings = {}
    for manner, these in page.manners.items():
        others = seen - these.seen
        if min(these.seen, others) >= _FEWEST_REVEALS and 0 < lies < seen:
            gap = these.lies / these.seen - (lies - these.lies) / others
            spread = lies / seen * (1 - lies / seen) * (1 / these.seen + 1 / others)
            leanings[manner] = gap / sqrt(spread)
    # Where two manners mirror each other, the one that marks lies is the more use.
    clearest = max(leanings, key=lambda m: (round(abs(leanings[m]), 6), leanings[m]), default=None)
    if clearest is None or abs(leanings[clearest]) < _CONVINCING:
        return None
    return Hunch(clearest, leanings[clearest] > 0)
