"""The sizes that text comes in, in design units."""

from enum import IntEnum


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
