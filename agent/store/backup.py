"""A copy of the whole database as of one moment, taken while rounds go on."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.engine import URL

from agent.errors import AgentError
from agent.store.database import Database


def back_up(database: Database, path: Path) -> None:
    """An earlier backup at `path` is replaced only once the new one is whole."""
    with database.transaction() as connection:
        url = connection.engine.url
    is_sqlite = url.get_backend_name() == "sqlite"
    live = str(Path(url.database or "").resolve())
    if is_sqlite and str(path.resolve()) in (live, f"{live}-wal", f"{live}-shm"):
        raise AgentError(f"{path} is the database itself. Name another file.")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".heedful-") as folder:
            copy = Path(folder, "copy")
            copy.touch(0o600)
            (_copy_sqlite if is_sqlite else _dump_postgresql)(url, copy)
            copy.replace(path)
    except OSError as error:
        raise AgentError(f"Cannot write {path}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise AgentError(f"Cannot write {path}: {error}.") from error


def _copy_sqlite(url: URL, path: Path) -> None:
    with (
        closing(sqlite3.connect(str(url.database))) as live,
        closing(sqlite3.connect(path)) as copy,
    ):
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that it is always one file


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
