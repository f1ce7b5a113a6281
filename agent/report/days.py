"""Time by the clock on the wall, as seconds and days since 1970, which arrays can hold."""

from datetime import date, timedelta
from typing import Any

import sqlalchemy as sa

DAY_S = 86_400
_EPOCH = date(1970, 1, 1)


def wall_clock(table: sa.Table) -> Any:
    """In seconds, for each row. A whole number of days is a midnight where it was written."""
    return sa.cast(sa.extract("epoch", table.c.at), sa.Float) + table.c.offset_min * 60


def midnight_s(day: date) -> float:
    return (day - _EPOCH).total_seconds()


def day_of(days: float) -> date:
    return _EPOCH + timedelta(days=int(days // 1))
