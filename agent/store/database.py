"""Opens the database, brings it up to date, and puts its failures into plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import URL, Connection
from sqlalchemy.pool import QueuePool

from agent import folders
from agent.errors import AgentError

REVISION = "0003"  # of the latest migration
MIGRATIONS = Path(__file__).with_name("migrations")
_PATIENCE_S = 3  # for another writer, whose turns take milliseconds
_HURRIED_MS = 250  # for a turn that must not wait, such as an emergency
_MIGRATING = 0x68656564  # a PostgreSQL advisory lock: servers may start at the same moment
_POSTGRESQL = {  # a lost host is noticed in seconds; the URL may say otherwise
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}
_REVISION_FOUND = sa.text("SELECT version_num FROM alembic_version")

_CAUSES = {
    "locked": "The database is locked by another program.",
    "is full": "The database is full. Free some disk space.",
    "disk I/O error": "The database cannot be written to. The disk may be full.",
    "readonly": "The database is read-only. Check its permissions.",
    "unable to open": "The database cannot be opened. Check its folder and permissions.",
    "not a database": "The database file is damaged, or is not a database. Restore a backup.",
    "malformed": "The database file is damaged. Restore a backup.",
}


class Database:
    def __init__(self, url: str | URL) -> None:
        try:
            self._engine = _engine(sa.engine.make_url(url))
        except (sa.exc.ArgumentError, ImportError, ValueError) as error:
            raise AgentError(f"HEEDFUL_DATABASE_URL cannot be used: {error}") from error
        self._on_sqlite = self._engine.name == "sqlite"
        # On PostgreSQL a writer waits for a row and sees it afresh, where a snapshot would fail.
        options = {} if self._on_sqlite else {"isolation_level": "READ COMMITTED"}
        self._writer = self._engine.execution_options(**options)
        self._one_writer = Lock()
        self._migrate()

    @classmethod
    def of_site(cls) -> "Database":
        if url := os.environ.get("HEEDFUL_DATABASE_URL"):
            return cls(url)
        home = folders.home()
        try:
            home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise AgentError(f"Cannot keep records in {home}: {error.strerror}.") from error
        return cls(URL.create("sqlite", database=str(home / "heedful.db")))

    @contextmanager
    def transaction(self, writing: bool = False, hurried: bool = False) -> Iterator[Connection]:
        """Sees one state of the database, and is on the disk by the time that it ends."""
        try:
            engine = self._writer if writing else self._engine
            patience_ms = _HURRIED_MS if hurried else _PATIENCE_S * 1000
            with self._in_line(writing, patience_ms), engine.begin() as connection:
                if hurried and not self._on_sqlite:
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {patience_ms}")
                if self._on_sqlite:
                    connection.connection.execute(f"PRAGMA busy_timeout = {patience_ms}")
                    # A writer takes its lock at once: SQLite does not wait to upgrade a reader's.
                    connection.connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        except sa.exc.IntegrityError:
            raise
        except sa.exc.TimeoutError as error:
            raise AgentError("The database has no connection free.") from error
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            detail = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            known = (cause for sign, cause in _CAUSES.items() if sign in detail)
            raise AgentError(next(known, f"The database failed: {detail}.")) from error

    def check(self) -> None:
        """Raises AgentError unless it answers."""
        with self.transaction() as connection:
            connection.execute(_REVISION_FOUND)

    def disconnect(self) -> None:
        """Closes its idle connections. The next transaction opens another."""
        self._engine.dispose()

    @contextmanager
    def _in_line(self, writing: bool, patience_ms: int) -> Iterator[None]:
        """SQLite's own wait is a poll, which would starve one of this process's threads."""
        if not (writing and self._on_sqlite):
            yield
            return
        if not self._one_writer.acquire(timeout=patience_ms / 1000):
            raise AgentError(_CAUSES["locked"])
        try:
            yield
        finally:
            self._one_writer.release()

    def _migrate(self) -> None:
        with self.transaction() as connection:
            begun = sa.inspect(connection).has_table("alembic_version")
            if begun and connection.scalar(_REVISION_FOUND) == REVISION:
                return
        # Importing Alembic would add a fifth to the start of every command.
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.transaction(writing=True) as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise AgentError("The database is from a newer Heedful. Upgrade it.") from error


def _engine(url: URL) -> sa.engine.Engine:
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg2"):
        return sa.create_engine(
            url.set(drivername="postgresql", query=_POSTGRESQL | dict(url.query)),
            future=True,
            isolation_level="REPEATABLE READ",
            pool_size=10,
            pool_pre_ping=True,  # so a restart of the database fails no later turn
        )
    if url.get_backend_name() != "sqlite":
        raise ValueError("it must begin with postgresql:// or sqlite://.")
    options = {"timeout": _PATIENCE_S, "check_same_thread": False, "isolation_level": None}
    engine = sa.create_engine(
        url, future=True, poolclass=QueuePool, pool_size=10, max_overflow=-1, connect_args=options
    )
    sa.event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # an export never blocks a round
    connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a forgotten profile is overwritten
