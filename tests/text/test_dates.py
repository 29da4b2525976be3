from datetime import datetime, timedelta

from bsgame.text.dates import date, date_and_time, weekday_and_time


def test_a_date_reads_as_in_britain():
    when = datetime(2026, 3, 5, 9, 7)
    assert date_and_time(when) == "5 Mar 2026, 09:07"
    assert weekday_and_time(when) == "Thu 09:07"


def test_every_day_of_a_year_has_its_own_month_and_weekday():
    for when in (datetime(2024, 1, 1) + timedelta(days) for days in range(366)):
        assert date(when) == f"{when.day} {when:%b %Y}"
        assert weekday_and_time(when) == f"{when:%a} 00:00"
