"""Dates and times. The names come from the catalogue, so they never follow the system's locale."""

from datetime import datetime

from bsgame.language import Phrase

UNDATED = Phrase("Undated")

_DATE = Phrase("{day} {month} {year}")
_TIME = Phrase("{hour:02}:{minute:02}")
_DATE_AND_TIME = Phrase("{date}, {time}")
_WEEKDAY_AND_TIME = Phrase("{weekday} {time}")
_MONTHS = (
    Phrase("Jan", "month"),
    Phrase("Feb", "month"),
    Phrase("Mar", "month"),
    Phrase("Apr", "month"),
    Phrase("May", "month"),
    Phrase("Jun", "month"),
    Phrase("Jul", "month"),
    Phrase("Aug", "month"),
    Phrase("Sep", "month"),
    Phrase("Oct", "month"),
    Phrase("Nov", "month"),
    Phrase("Dec", "month"),
)
_WEEKDAYS = (
    Phrase("Mon", "weekday"),
    Phrase("Tue", "weekday"),
    Phrase("Wed", "weekday"),
    Phrase("Thu", "weekday"),
    Phrase("Fri", "weekday"),
    Phrase("Sat", "weekday"),
    Phrase("Sun", "weekday"),
)


def date(when: datetime) -> str:
    """Such as "5 Mar 2026"."""
    return _DATE(day=when.day, month=_MONTHS[when.month - 1](), year=when.year)


def date_and_time(when: datetime) -> str:
    """Such as "5 Mar 2026, 09:30"."""
    return _DATE_AND_TIME(date=date(when), time=_time(when))


def weekday_and_time(when: datetime) -> str:
    """Such as "Thu 09:30"."""
    return _WEEKDAY_AND_TIME(weekday=_WEEKDAYS[when.weekday()](), time=_time(when))


def _time(when: datetime) -> str:
    return _TIME(hour=when.hour, minute=when.minute)
