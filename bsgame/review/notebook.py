"""What a character's revealed plays add up to. Its real tell is never consulted."""

from math import sqrt

from bsgame.core import Manner
from bsgame.model.statistics import NotebookPage, Reveals

_DEEDS = {
    Manner.PLAIN: "Played it plain",
    Manner.CONFIDENT: "Looked confident",
    Manner.HESITANT: "Hesitated",
    Manner.CONFUSED: "Seemed confused",
}
_FEWEST_REVEALS = 4
# In standard errors. Four manners are tried, so a lower bar would often pass off luck as a tell.
_CONVINCING = 2.3


def observation(manner: Manner, reveals: Reveals) -> str:
    """Such as "Hesitated 9 times; 7 were lies"."""
    deed, seen, lies = _DEEDS[manner], reveals.seen, reveals.lies
    if not seen:
        return f"{deed}: not seen yet"
    if seen == 1:
        return f"{deed} once; it was {'a lie' if lies else 'true'}"
    were = {0: "none was a lie", 1: "1 was a lie", seen: "all were lies"}
    return f"{deed} {seen:,} times; {were.get(lies, f'{lies:,} were lies')}"


def hunch(name: str, page: NotebookPage) -> str:
    """The pattern that the counts show most clearly, if they show one."""
    seen = sum(reveals.seen for reveals in page.manners.values())
    lies = sum(reveals.lies for reveals in page.manners.values())
    if not seen:
        return f"Call one of {name}’s claims to start this page."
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
        return "No clear pattern yet. Keep watching."
    way = "more" if leanings[clearest] > 0 else "less"
    return f"So far {name} has lied {way} often when {clearest}."
