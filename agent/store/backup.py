"""A copy of the whole database as of one moment, taken while rounds go on."""

import os
import re
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from sqlalchemy.engine import URL

from agent.errors import AgentError
from agent.store.database import Database
from agent.store.files import replacing
from agent.store.sqlite_file import site_number

_Mark = tuple[int, str]  # a reading's id and time, which never change


def back_up(database: Database, path: Path) -> None:
    """An earlier backup at `path` is replaced only by a whole and later one of the same site."""
    url = database.url
    on_sqlite = url.get_backend_name() == "sqlite"
    with replacing(path, _follows_copy if on_sqlite else _follows_dump) as draft:
        try:
            (_copy_sqlite if on_sqlite else _dump_postgresql)(url, draft)
        except sqlite3.Error as error:
            raise AgentError(f"Cannot write {path}: {error}.") from error
    database.finish_erasing()  # which the copying may have held up


def _copy_sqlite(url: URL, path: Path) -> None:
    with (
        closing(sqlite3.connect(str(url.database))) as live,
        closing(sqlite3.connect(path)) as copy,
    ):
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that it is always one file


def _follows_copy(new: Path, old: Path) -> bool:
    query = "SELECT id, at FROM readings"
    try:
        with closing(_reading(new)) as ours, closing(_reading(old)) as theirs:
            same_site = site_number(theirs) in (0, site_number(ours))
            return same_site and _has_last(ours.execute(query), theirs.execute(query))
    except sqlite3.Error:
        return False


def _reading(copy: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{copy.as_uri()}?immutable=1", uri=True)


def _follows_dump(new: Path, old: Path) -> bool:
    try:
        return _has_last(_dumped_readings(new), _dumped_readings(old))
    except LookupError:
        return False


def _has_last(new: Iterator[_Mark], old: Iterator[_Mark]) -> bool:
    last = max(old, default=None)
    return last is None or last in new


def _dumped_readings(dump: Path) -> Iterator[_Mark]:
    """Raises LookupError if it is not a dump of a site."""
    command = ["pg_restore", "--data-only", "--table=readings", "--file=-", str(dump)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, errors="replace"
    ) as restoring:
        lines = iter(restoring.stdout or ())
        heading = next((line for line in lines if line.startswith("COPY ")), "")
        columns = re.findall(r"\w+", heading.partition("(")[2].partition(")")[0])
        if not {"id", "at"} <= set(columns):
            raise LookupError(dump)
        for line in takewhile(lambda line: line != "\\.\n", lines):
            row = dict(zip(columns, line.rstrip("\n").split("\t"), strict=True))
            yield int(row["id"]), row["at"]


def _dump_postgresql(url: URL, path: Path) -> None:
    """The password goes by the environment, where other users cannot see it."""
    address = URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database, url.query
    )
    secret = {"PGPASSWORD": str(url.password)} if url.password else {}
    command = [
        "pg_dump",
        "--format=custom",
        "--no-password",
        f"--file={path}",
        f"--dbname={address}",
    ]
    try:
        dumped = subprocess.run(command, env=os.environ | secret, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise AgentError("A backup of PostgreSQL needs pg_dump. Install its client.") from error
    if dumped.returncode:
        raise AgentError(f"The backup failed: {' '.join(dumped.stderr.split())}")
