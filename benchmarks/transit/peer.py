"""The usual way to query a feed: its tables in SQLite, with indexes, and a join for a change."""

import csv
import io
import sqlite3
import zipfile
from pathlib import Path

_SCHEMA = """
CREATE TABLE trips (trip INTEGER PRIMARY KEY, route, service);
CREATE TABLE calls (trip, seq, stop, at, PRIMARY KEY (trip, seq)) WITHOUT ROWID;
"""
_EARLIEST = """
WITH out AS MATERIALIZED (
    SELECT b.stop, min(b.at) AS at FROM calls a JOIN trips USING (trip)
    JOIN calls b ON b.trip = a.trip AND b.seq > a.seq
    WHERE a.stop = :origin AND a.at >= :at AND service = 'weekday' GROUP BY b.stop
)
SELECT min(at) FROM (
    SELECT at FROM out WHERE stop = :destination
    UNION ALL
    SELECT d.at FROM calls d JOIN trips USING (trip)
    CROSS JOIN calls c ON c.trip = d.trip AND c.seq < d.seq
    CROSS JOIN out ON out.stop = c.stop AND c.at >= out.at + 120
    WHERE d.stop = :destination AND d.at >= :at AND service = 'weekday'
)
"""


def import_into_sqlite(feed: Path, path: Path) -> sqlite3.Connection:
    """It checks nothing, and knows only what the generated city uses."""
    database = sqlite3.connect(path)
    database.executescript(_SCHEMA)
    with zipfile.ZipFile(feed) as archive, database:
        trips, calls = (
            csv.reader(io.TextIOWrapper(archive.open(name), "utf-8"))
            for name in ("trips.txt", "stop_times.txt")
        )
        next(trips), next(calls)
        database.executemany("INSERT INTO trips VALUES (?, ?, ?)", trips)
        database.executemany(
            "INSERT INTO calls VALUES (?, ?, ?, ?)",
            (
                (
                    int(trip),
                    int(seq),
                    int(stop),
                    int(at[:2]) * 3600 + int(at[3:5]) * 60 + int(at[6:]),
                )
                for trip, at, _, stop, seq in calls
            ),
        )
        database.execute("CREATE INDEX by_stop ON calls (stop, at)")
    return database


def earliest_arrival(database: sqlite3.Connection, origin: int, destination: int, at: int) -> str:
    """On a weekday, as HH:MM."""
    asked = {"origin": origin, "destination": destination, "at": at}
    (seconds,) = database.execute(_EARLIEST, asked).fetchone()
    return f"{seconds // 3600 % 24:02}:{seconds // 60 % 60:02}"
