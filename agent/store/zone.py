"""The site's one time zone. Every record holds its offset, so that no reader needs to know it."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo
from itertools import groupby
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from agent.store.database import Database
from agent.store.schema import metadata, moment_columns, site

_KEPT = sa.select(site.c.value).filter_by(key="time_zone")
_KEEP = sa.text(
    "INSERT INTO site (key, value) VALUES ('time_zone', :name) "
    "ON CONFLICT (key) DO UPDATE SET value = :name"
)
_QUARTERS = [timedelta(minutes=15 * n) for n in range(96)]  # of a day; clocks change on one


def zone_named(name: str) -> tzinfo:
    """`name` is such as Europe/London, or +0530 for a machine whose zone has no name."""
    fixed = datetime.strptime(name, "%z").tzinfo if name[0] in "+-" else None
    return fixed or ZoneInfo(name)


def kept_zone(database: Database) -> str | None:
    with database.transaction() as connection:
        name: str | None = connection.scalar(_KEPT)
    return name


def keep_zone(database: Database, name: str, for_old_records: bool) -> None:
    with database.transaction(writing=True) as connection:
        connection.execute(_KEEP, {"name": name})
        for table in metadata.sorted_tables:
            if for_old_records and "offset_min" in table.c:
                _set_offsets(connection, table, zone_named(name))


def site_moment(connection: Connection, at: datetime) -> dict[str, object]:
    """The columns of a record made at that moment, whatever clock it was read from."""
    name = connection.scalar(_KEPT)
    return moment_columns(at.astimezone(zone_named(name)) if name else at)


def _set_offsets(connection: Connection, table: sa.Table, zone: tzinfo) -> None:
    def offset(at: datetime) -> object:
        return moment_columns(at.replace(tzinfo=timezone.utc).astimezone(zone))["offset_min"]

    days = sorted(map(str, connection.scalars(sa.select(sa.func.date(table.c.at)).distinct())))
    midnights = (datetime.combine(date.fromisoformat(day), time.min) for day in days)
    for minutes, stretch in groupby(
        (day + part for day in midnights for part in _QUARTERS), offset
    ):
        starts = list(stretch)
        within = (table.c.at >= starts[0]) & (table.c.at < starts[-1] + _QUARTERS[1])
        wrong = table.update().where(within, table.c.offset_min != minutes)
        connection.execute(wrong, {"offset_min": minutes})
