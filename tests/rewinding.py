"""Takes the current site back to an earlier moment, which is far quicker than opening another."""

import sqlite3
from contextlib import closing

from agent import folders
from agent.site.current import current_site


class Savepoint:
    def __init__(self):
        self._wordings = current_site().wordings
        self._path = folders.home() / "heedful.db"
        self._copy = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(self._path)) as live:
            live.backup(self._copy)

    def restore(self):
        with closing(sqlite3.connect(self._path)) as live:
            live.execute("PRAGMA synchronous = OFF")
            self._copy.backup(live)
        self._wordings.__init__(current_site().database)  # it remembers what it last read
