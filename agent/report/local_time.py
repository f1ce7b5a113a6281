"""Local time as seconds and days since 1970, for SQL and for arrays."""

from datetime import date, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles

DAY_S = 86_400
_EPOCH = date(1970, 1, 1)
_JULIAN_EPOCH_MS = 210_866_760_000_000


class _Seconds(sa.sql.functions.FunctionElement):  # type: ignore[misc]
    type = sa.Float()
    inherit_cache = True


def _on_sqlite(element: Any, compiler: Any, **options: Any) -> str:
    """Converts through whole milliseconds, which is exact and twice as fast as strftime."""
    julian_ms = (
        f"CAST(julianday({compiler.process(element.clauses, **options)}) * 864e5 + 0.5 AS INT)"
    )
    return f"(({julian_ms} - {_JULIAN_EPOCH_MS}) / 1e3)"


def _elsewhere(element: Any, compiler: Any, **options: Any) -> str:
    return f"CAST(EXTRACT(epoch FROM {compiler.process(element.clauses, **options)}) AS FLOAT)"


compiles(_Seconds, "sqlite")(_on_sqlite)
compiles(_Seconds)(_elsewhere)


def wall_clock(table: sa.Table) -> Any:
    """SQL for each row's local time in seconds, so that local midnights are whole days."""
    return _Seconds(table.c.at) + table.c.offset_min * 60


def midnight_s(day: date) -> float:
    return (day - _EPOCH).total_seconds()


def day_of(days: float) -> date:
    return _EPOCH + timedelta(days=int(days // 1))
