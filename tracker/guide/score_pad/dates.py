"""Dates as people type them."""

import re
import unicodedata
from datetime import date, timedelta

FIRST_YEAR = 2011
"""When the game came out."""
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FILLERS = ("st", "nd", "rd", "th", "of", "the", "on", "in")
_DAYS_AGO = {"today": 0, "yesterday": 1}
_FORMS = "Write the date as 1 May 2024, 2024-05-01 or May 2024."


class DateError(ValueError):
    """Its message names the cause and the way to mend it."""


def in_words(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1].title()} {day.year}"


def _named(word: str, names: tuple[str, ...]) -> int:
    """Counting from 1; 0 if the word begins none of them."""
    return next((number for number, name in enumerate(names, 1) if len(word) > 2 and name.startswith(word)), 0)


def _day(year: int, month: int, day: int) -> date:
    if not 1 <= month <= len(_MONTHS):
        raise DateError(f"There is no month {month}. {_FORMS}")
    try:
        return date(year, month, day)
    except ValueError:
        raise DateError(f"{_MONTHS[month - 1].title()} {year} has no day {day}.") from None


def _year(digits: str) -> int:
    if len(digits) not in (2, 4):
        raise DateError(f"{digits} is no year. {_FORMS}")
    year = int(digits) + (2000 if len(digits) == 2 else 0)
    if year < FIRST_YEAR:
        raise DateError(f"Mage Knight came out in {FIRST_YEAR}, so {year} is too early.")
    return year


def _with_month(month: int, numbers: list[str], today: date) -> date:
    match numbers:
        case [year] if len(year) > 2:
            return _day(_year(year), month, 1)
        case [day]:
            name = _MONTHS[month - 1].title()
            raise DateError(f"The year is missing. Write it in full, as in {day} {name} {today.year}.")
        case [year, day] if len(year) == 4:
            return _day(_year(year), month, int(day))
        case [day, year]:
            return _day(_year(year), month, int(day))
    raise DateError(_FORMS)


def _either_order(first: int, second: int, year: int) -> date:
    """Day and month, or month and day."""
    if first > len(_MONTHS) or first == second:
        return _day(year, second, first)
    if second > len(_MONTHS):
        return _day(year, first, second)
    one, other = in_words(_day(year, second, first)), in_words(_day(year, first, second))
    raise DateError(f"That could be {one} or {other}. Write the month's name.")


def _in_figures(numbers: list[str], *, dotted: bool) -> date:
    """With dots the day comes first wherever dates are written so. With slashes or dashes that differs by country."""
    match numbers:
        case [year] if len(year) == 4:
            return _day(_year(year), 1, 1)
        case [year, month] if len(year) == 4:
            return _day(_year(year), int(month), 1)
        case [month, year] if len(year) == 4:
            return _day(_year(year), int(month), 1)
        case [year, month, day] if len(year) == 4:
            return _day(_year(year), int(month), int(day))
        case [day, month, year] if dotted:
            return _day(_year(year), int(month), int(day))
        case [first, second, year] if len(year) == 4:
            return _either_order(int(first), int(second), _year(year))
        case [_, _, _]:
            raise DateError(f"Any of these could be the day. {_FORMS}")
    raise DateError(_FORMS)


def read(typed: str, today: date) -> date:
    """A past day. A month or a year alone stands for its first day. Raises DateError."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if text in _DAYS_AGO:
        return today - timedelta(days=_DAYS_AGO[text])
    text = re.sub(r"[t ]\d\d?:\d\d.*", "", text)  # a time of day, as a spreadsheet adds it
    numbers = re.findall(r"\d+", re.sub(r"^(20\d\d)(\d\d)(\d\d)$", r"\1 \2 \3", text))
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word not in _FILLERS and not _named(word, _WEEKDAYS)]
    if unknown := [word for word in words if not _named(word, _MONTHS)]:
        raise DateError(f'"{unknown[0]}" is no month. {_FORMS}')
    if len(words) > 1 or any(len(digits) > 4 for digits in numbers):
        raise DateError(_FORMS)
    day = _with_month(_named(words[0], _MONTHS), numbers, today) if words else _in_figures(numbers, dotted="." in text)
    if day > today:
        raise DateError(f"{in_words(day)} is still to come.")
    return day
