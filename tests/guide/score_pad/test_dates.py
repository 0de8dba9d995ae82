from datetime import date

import pytest

from tracker.guide.score_pad import dates

TODAY = date(2025, 3, 10)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "2024-05-01",
            "2024/5/1",
            "2024.05.01",
            "20240501",
            "2024-05-01 20:15:00",
            "2024-05-01T20:15",
            "２０２４-５-１",
        ),
        *("1 May 2024", "1st of May, 2024", "May 1, 2024", "Wed, 1 may 2024", "01-May-24", "1May2024", "2024 May 1"),
        *("1.5.2024", "01. 05. 2024", "1.5.24", "May 2024", "5/2024", "2024-05", " in MAY 2024 "),
    ],
)
def test_the_first_of_may(typed):
    assert dates.read(typed, TODAY) == date(2024, 5, 1)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("13/05/2024", date(2024, 5, 13)),
        ("5/13/2024", date(2024, 5, 13)),
        ("5/5/2024", date(2024, 5, 5)),
        ("3 Sept 2019", date(2019, 9, 3)),
        ("2016", date(2016, 1, 1)),
        ("Today", TODAY),
        ("yesterday", date(2025, 3, 9)),
    ],
)
def test_other_days(typed, day):
    assert dates.read(typed, TODAY) == day


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/05/2024", "could be 1 May 2024 or 5 January 2024"),
        ("1-5-2024", "could be 1 May 2024 or 5 January 2024"),
        ("24-05-13", "could be the day"),
        ("May 24", "year is missing"),
        ("30 February 2024", "February 2024 has no day 30"),
        ("2024-13-01", "no month 13"),
        ("0/5/2024", "has no day 0"),
        ("1 Mai 2024", '"mai" is no month'),
        ("1 May 1924", "too early"),
        ("1 May 202", "202 is no year"),
        ("11 March 2025", "still to come"),
        *((typed, "Write the date as") for typed in ("?", "1.5", "May", "May June 2024", "9" * 50, "1 2 3 2024")),
    ],
)
def test_a_message_names_the_cause(typed, cause):
    with pytest.raises(dates.DateError, match=cause):
        dates.read(typed, TODAY)
