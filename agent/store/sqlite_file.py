"""What a database in SQLite needs: one writer at a time, privacy, and a log that forgets."""

import errno
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import URL
from sqlalchemy.pool import QueuePool

from agent.store.files import COMPANIONS, PRIVATE, make_private

_POLL_S = 0.001  # a writer holds the lock for a few milliseconds


class SqliteFile:
    def __init__(self, url: URL, patience_s: float) -> None:
        if url.database in (None, "", ":memory:"):
            raise ValueError("it must name a file.")
        self.path = Path(os.path.realpath(str(url.database)))
        self.engine = sa.create_engine(
            url,
            future=True,
            poolclass=QueuePool,
            pool_size=10,
            max_overflow=-1,
            connect_args={
                "timeout": patience_s,
                "check_same_thread": False,
                "isolation_level": None,
            },
        )
        sa.event.listen(self.engine, "connect", _set_up)
        sa.event.listen(self.engine, "before_cursor_execute", self._notice_erasure)
        self._lock = Path(f"{self.path}-lock")
        self._erased = Path(f"{self.path}-erased")  # exists while the log may hold erased words
        self._one_thread = Lock()

    def exists(self) -> bool:
        with _as_sqlite_errors():
            return self.path.exists()

    def prepare(self, patience_s: float) -> None:
        """Makes the file if it is new, and gives it its mode and its site's number."""
        with _as_sqlite_errors(), suppress(FileExistsError):
            self.path.touch(PRIVATE, exist_ok=False)
        for end in ("", *COMPANIONS):
            make_private(Path(f"{self.path}{end}"))
        with closing(self.engine.raw_connection()) as connection:
            if site_number(connection) and _pragma(connection, "journal_mode") == "wal":
                return
            with self.sole_writer(patience_s):
                _pragma(connection, "journal_mode = WAL")  # an export never blocks a round
                if not site_number(connection):
                    connection.execute(f"PRAGMA user_version = {1 + secrets.randbelow(2**31 - 1)}")

    @contextmanager
    def sole_writer(self, patience_s: float) -> Iterator[None]:
        """Held for every write and checkpoint.

        SQLite lets one connection checkpoint while another commits, and before 3.51.3 that can
        lose the commit (sqlite.org/wal.html, "The WAL-Reset Bug").
        """
        from filelock import FileLock  # slow to import, and most commands only read

        deadline = time.monotonic() + patience_s
        # Threads queue here, because a poll would starve one of them.
        if not self._one_thread.acquire(timeout=patience_s):
            raise sqlite3.OperationalError("locked")
        with ExitStack() as held:
            held.callback(self._one_thread.release)
            with _as_sqlite_errors():
                is_new, left_s = not self._lock.exists(), max(0, deadline - time.monotonic())
                held.enter_context(FileLock(self._lock, mode=PRIVATE).acquire(left_s, _POLL_S))
                if is_new and os.name == "posix" and os.geteuid() == 0:
                    owner = self.path.stat()  # who must not be shut out by one use of sudo
                    os.chown(self._lock, owner.st_uid, owner.st_gid, follow_symlinks=False)
            yield

    def finish_erasing(self) -> None:
        """Empties the log if turns were deleted. If that must wait, a later call does it."""
        if not self._erased.exists():
            return
        with (
            suppress(OSError, sqlite3.Error, sa.exc.DBAPIError),
            self.sole_writer(0),
            closing(self.engine.raw_connection()) as connection,
        ):
            connection.execute("PRAGMA busy_timeout = 0")  # other writers are waiting
            if not _pragma(connection, "wal_checkpoint(TRUNCATE)"):
                self._erased.unlink()

    def _notice_erasure(self, _connection: object, _cursor: object, sql: str, *_: object) -> None:
        if sql.startswith("DELETE FROM turns"):
            with _as_sqlite_errors():
                self._erased.touch(PRIVATE)


def site_number(connection: Any) -> int:
    """Random, and copied to its backups. It is 0 in those that release 0.1.0 made."""
    return int(_pragma(connection, "user_version"))


@contextmanager
def _as_sqlite_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise sqlite3.OperationalError("locked") from error
    except OSError as error:
        cause = "disk is full" if error.errno == errno.ENOSPC else "unable to open"
        raise sqlite3.OperationalError(cause) from error


def _pragma(connection: Any, pragma: str) -> Any:
    return connection.execute(f"PRAGMA {pragma}").fetchall()[0][0]


def _set_up(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a forgotten profile is overwritten
