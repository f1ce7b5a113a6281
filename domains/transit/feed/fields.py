"""The kinds of field in GTFS. Each raises ValueError with the cure for a bad value."""

import math
import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache
from zoneinfo import available_timezones

from domains.transit.timetable import DAY_S, NONE

_TIME = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_LONGEST_TRIP_S = 10 * DAY_S  # the longest railway journeys take a week


def filled(text: str) -> str:
    if not text:
        raise ValueError("Fill it in.")
    return text


@lru_cache(maxsize=2 * DAY_S)
def time(text: str) -> int:
    if match := _TIME.fullmatch(text):
        hours, minutes, seconds = map(int, match.groups("0"))
        if hours * 3600 < _LONGEST_TRIP_S:
            return hours * 3600 + minutes * 60 + seconds
    raise ValueError("Write it as HH:MM:SS.")


def day(text: str) -> int:
    try:
        return date.fromisoformat(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)).toordinal()
    except ValueError:
        raise ValueError("Write a real date, as YYYYMMDD.") from None


def whole(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}(\.0*)?", text):
        raise ValueError("Write a whole number.")
    return int(float(text))


def positive(text: str) -> int:
    if not whole(text):
        raise ValueError("Write a number above 0.")
    return whole(text)


def decimal(text: str) -> float:
    """Parses a decimal. An empty field is NaN."""
    try:
        return float(text) if text else math.nan
    except ValueError:
        raise ValueError("Write a number, with a point for decimals.") from None


def zone(text: str) -> str:
    if text not in available_timezones():
        raise ValueError("Write a zone's name, such as America/New_York.")
    return text


def code(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text[:1].isdigit() and lowest <= whole(text) <= highest):
            raise ValueError(f"Write a number from {lowest} to {highest}.")
        return whole(text)

    return convert


def optional(convert: Callable[[str], int], default: int = NONE) -> Callable[[str], int]:
    return lambda text: convert(text) if text else default


def one_of(ids: Mapping[str, int], file: str) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if filled(text) not in ids:
            raise ValueError(f"It is not in {file}. Add it there, or correct it.")
        return ids[text]

    return convert


def numbered(ids: dict[str, int]) -> Callable[[str], int]:
    """Gives each new text the next number, and notes it in `ids`."""
    return lambda text: ids.setdefault(filled(text), len(ids))
