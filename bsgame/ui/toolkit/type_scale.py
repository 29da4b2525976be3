"""The sizes that text comes in, in design units."""

from enum import IntEnum
from math import sqrt

# Enlarged text that is shrunk below this share of its size has not really been enlarged.
LEAST_SHARE = 0.85


class Size(IntEnum):
    TINY = 14
    CAPTION = 16
    SMALL = 18
    BODY = 20
    LABEL = 22
    SUBHEAD = 26
    HEADING = 32
    TITLE = 38
    HERO = 44
    SIGN = 96


def enlarged(size: float, zoom: float) -> float:
    """Headings are large already, so they grow less, but never less than the text under them."""
    return max(min(size, Size.SUBHEAD) * zoom, size * sqrt(zoom))
