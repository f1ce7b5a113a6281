"""A real PostgreSQL for tests, in a folder of its own and on a socket in that folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import psycopg2

# It refuses to run as root.
_OWNER = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="heedful-pg-"))
        self._numbers = count()
        if _OWNER:
            shutil.chown(self._folder, _OWNER["user"])
        self._run("initdb", "--username=heedful", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-k {self._folder} -c listen_addresses= -c fsync=off"
        self._run("pg_ctl", "start", "--log", self._folder / "log", "--options", options)

    def crash(self):
        """With no checkpoint, so the next start has to recover."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def database(self):
        """The URL of an empty one."""
        name = f"site_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name}")
        yield f"postgresql://heedful@/{name}?host={self._folder}"
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _execute(self, statement):
        with closing(psycopg2.connect(host=self._folder, user="heedful", dbname="postgres")) as it:
            it.autocommit = True
            it.cursor().execute(statement)

    def _run(self, program, *arguments):
        debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        found = debians[-1] if debians else shutil.which(program)
        assert found, f"{program} is missing. Install PostgreSQL."
        command = [found, *arguments, "--pgdata", self._folder / "data"]
        result = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **_OWNER)
        assert result.returncode == 0, result.stdout + result.stderr
