"""Opens the database, brings it up to date, and puts its failures into plain words."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import URL, Connection
from sqlalchemy.pool import QueuePool

from agent import folders
from agent.errors import AgentError

REVISION = "0001"  # of the latest migration
MIGRATIONS = Path(__file__).with_name("migrations")
_PATIENCE_S = 3  # for another writer, whose turns take milliseconds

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
        self._writer = self._engine.execution_options(writing=True)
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
    def transaction(self, writing: bool = False) -> Iterator[Connection]:
        """Sees one state of the database, and is on the disk by the time that it ends."""
        try:
            with (self._writer if writing else self._engine).begin() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise
        except sa.exc.DBAPIError as error:
            detail = str(error.orig).strip().partition("\n")[0]
            known = (cause for sign, cause in _CAUSES.items() if sign in detail)
            raise AgentError(next(known, f"The database failed: {detail}.")) from error

    def _migrate(self) -> None:
        with self.transaction() as connection:
            if sa.inspect(connection).has_table("alembic_version"):
                found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
                if found == REVISION:
                    return
        # Importing Alembic would add a fifth to the start of every command.
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.transaction(writing=True) as connection:
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise AgentError("The database is from a newer Heedful. Upgrade it.") from error


def _engine(url: URL) -> sa.engine.Engine:
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, future=True, pool_pre_ping=True)
    options = {"timeout": _PATIENCE_S, "check_same_thread": False, "isolation_level": None}
    engine = sa.create_engine(url, future=True, poolclass=QueuePool, connect_args=options)
    sa.event.listen(engine, "connect", _set_up_sqlite)
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # an export never blocks a round
    connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a forgotten profile is overwritten


def _begin_sqlite(connection: Connection) -> None:
    """A writer takes its lock at once: SQLite does not wait to upgrade a reader's."""
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
