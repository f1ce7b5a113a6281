"""Kills `chat`, the server, its workers and migrations at random, and looks for lost readings.

Each victim runs the real command, forked from this process, which has loaded the agent once.
"""

import argparse
import http.client
import json
import logging
import os
import re
import shutil
import signal
import sqlite3
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import alembic.command
import psutil

import agent.server.startup  # noqa: F401  # so that no victim has to import it
from agent.channels.json_lines import JsonChat
from agent.cli import app
from agent.runtime import Runtime
from agent.server.forking import load_before_forking
from agent.site.current import current_site
from agent.store.accounts import add_account
from agent.store.database import Database
from agent.store.privacy import OPERATOR
from agent.store.records import Selection, records
from benchmarks._markdown import table

RELEASED = Path(__file__).parents[1] / "tests/released/0.1.0-site"
KINDS = ("chat", "server", "worker", "migration")
_PEOPLE = ("Ann", "Bob", "Cy")
_STEPS = 60  # more than anyone reaches on one site
_ROUNDS_A_SITE = 3
_CHECKLIST = {
    "title": "Tanks",
    "steps": [{"id": f"s{n}", "name": f"tank {n}", "type": "number"} for n in range(_STEPS)],
}
_Readings = dict[tuple[str, str], Any]  # by whose or which run, and step


class Victim:
    """A `heedful` command in a process group of its own. All its output comes to `lines`."""

    def __init__(self, home: Path, *arguments: str) -> None:
        (their_input, typed), (lines, their_output) = os.pipe(), os.pipe()
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                os.setpgid(0, 0)
                for end, standard in ((their_input, 0), (their_output, 1), (their_output, 2)):
                    os.dup2(end, standard)
                os.close(typed)
                os.environ["HEEDFUL_HOME"] = str(home)
                app(arguments)
            except Exception:  # noqa: BLE001
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(their_input)
        os.close(their_output)
        self.typed, self.lines = os.fdopen(typed, "w", 1), os.fdopen(lines)

    def wait_for(self, pattern: str) -> str:
        passed = []
        for line in self.lines:
            if found := re.match(pattern, line):
                return found[1]
            passed.append(line)
        raise RuntimeError(f"A command ended by itself:\n{''.join(passed)}")

    def kill(self, whole_group: bool = True) -> str:
        """Returns the rest of its output, once the last of its processes has gone."""
        (os.killpg if whole_group else os.kill)(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        with self.typed, self.lines:
            return self.lines.read()


class Trial:
    def __init__(self, kills: int, seed: int) -> None:
        self.counts: Counter[tuple[str, str]] = Counter()
        self.left = kills
        self._chance = Random(seed)
        self._migration_s = 0.1

    def on_one_site(self, folder: Path) -> None:
        self._home = _new_site(folder / "site")
        self._acknowledged: _Readings = {}
        database = Database.in_folder(self._home)
        self._tokens = {name: add_account(database, name, "inspector") for name in _PEOPLE}
        database.disconnect()
        for life in [self._chat, self._server, self._migration] * _ROUNDS_A_SITE:
            if self.left:
                life()

    def _chat(self) -> None:
        name = self._chance.choice(_PEOPLE)
        victim = Victim(self._home, "chat", "tanks", "--json", "--user", name)
        text, turn_s = "hello", 0.0
        for _ in range(self._chance.randint(2, 5)):
            began = time.monotonic()
            print(json.dumps({"text": text}), file=victim.typed)
            text = self._take("chat", name, json.loads(victim.wait_for(r"(\{.*)")))
            turn_s = time.monotonic() - began
        print(json.dumps({"text": text}), file=victim.typed)
        time.sleep(self._chance.uniform(0, 1.2 * turn_s))
        last = re.findall(r"^\{.*\}$", victim.kill(), re.MULTILINE)
        for line in last:
            self._take("chat", name, json.loads(line))
        self._count("chat", during=not last)
        self.check("chat", self._home, self._acknowledged)

    def _server(self) -> None:
        victim = Victim(self._home, "serve", "tanks", "--port", "0")
        port = int(victim.wait_for(r"Serving on .*:(\d+)"))
        (forker,) = psutil.Process(victim.pid).children()
        replies: list[float] = []  # how long each took

        def pause() -> None:
            """Until two more turns have been answered, and then for part of another."""
            wanted = len(replies) + 2
            while len(replies) < wanted and not all(talk.done() for talk in talks):
                time.sleep(0.002)
            time.sleep(self._chance.uniform(0, min(replies, default=0)))

        with ThreadPoolExecutor(len(_PEOPLE)) as pool:
            talks = [pool.submit(self._talk, port, name, replies.append) for name in _PEOPLE]
            try:
                if self.left > 1:
                    pause()
                    self._chance.choice(forker.children()).kill()
                    self._count("worker", during=not any(talk.done() for talk in talks))
                    pause()
                pause()
                self._count("server", during=not all(talk.done() for talk in talks))
            finally:
                victim.kill(whole_group=self._chance.random() < 0.5)
        for talk in talks:
            talk.result()
        self.check("server", self._home, self._acknowledged)

    def _talk(self, port: int, name: str, answered: Callable[[float], None]) -> None:
        """Gives readings with no message ids, and never twice, until the server has gone."""
        headers = {"Authorization": f"Bearer {self._tokens[name]}"}
        headers["Content-Type"] = "application/json"
        text = "hello"
        with (
            suppress(ConnectionError, http.client.HTTPException),
            closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as server,
        ):
            while text:
                began = time.monotonic()
                body = {"message": text, "metadata": {"opens": text == "hello"}}
                server.request("POST", "/webhooks/rest/webhook", json.dumps(body), headers)
                reply = json.load(response := server.getresponse())
                custom = reply[0]["custom"] if response.status == 200 else reply
                text = self._take("server", name, custom)
                answered(time.monotonic() - began)

    def _migration(self) -> None:
        with TemporaryDirectory() as folder:
            home = Path(shutil.copytree(RELEASED / "home", Path(folder, "site")))
            with closing(sqlite3.connect(home / "heedful.db")) as database:
                database.executescript((RELEASED / "heedful.sql").read_text("utf-8"))
                database.execute("PRAGMA journal_mode = WAL")
            command = self._chance.choice([("chat", "--json"), ("serve", "--port", "0")])
            with _announcing_migrations():
                victim = Victim(home, *command)
            victim.wait_for("(migrating)")
            time.sleep(self._chance.uniform(0, 1.2 * self._migration_s))
            self._count("migration", during="migrated" not in victim.kill())
            expected = {
                (str(run["id"]), reading["step"]): reading["value"]
                for run in json.loads((RELEASED / "export.json").read_text("utf-8"))
                for reading in run["readings"]
            }
            self.counts["migration", "acknowledged"] += len(expected)
            self.check("migration", home, expected)

    def _take(self, kind: str, name: str, reply: dict[str, Any]) -> str:
        """Notes what a reply acknowledges, and returns what to say next."""
        if "error" in reply:
            self.counts[kind, "refused"] += 1
            return "hello"
        for step, value in reply["values"].items():
            if (name, step) not in self._acknowledged:
                self._acknowledged[name, step] = value
                self.counts[kind, "acknowledged"] += 1
        return str(_reading(name, reply["step"])) if reply["step"] else ""

    def _count(self, kind: str, during: bool) -> None:
        self.left -= 1
        self.counts.update({(kind, "kills"): 1, (kind, "during work"): int(during)})

    def check(self, kind: str, home: Path, expected: _Readings) -> None:
        """Opens a copy, so that the next victim has to recover the files as they were left."""
        with TemporaryDirectory() as folder:
            for file in home.glob("heedful.db*"):
                shutil.copy(file, folder)
            began = time.monotonic()
            database = Database.in_folder(Path(folder), begin=False)
            opening_s = time.monotonic() - began
            with database.transaction() as connection:
                is_whole = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            runs = list(records(database, Selection(viewer=OPERATOR)))
            database.disconnect()
        found = [(run, reading) for run in runs for reading in run.readings]
        if kind == "migration":
            self._migration_s += (opening_s - self._migration_s) / 4
            stored = {(str(run.id), each.step): each.value for run, each in found}
        else:
            stored = {(each.by, each.step): each.value for _, each in found}
            self.counts[kind, "wrong or doubled"] += (len(found) - len(stored)) + sum(
                each.value != _reading(each.by, each.step) or bool(each.history)
                for _, each in found
            )
        stored = json.loads(json.dumps(list(stored.items())))  # tuples become lists, as expected
        self.counts[kind, "lost"] += sum(
            [list(key), value] not in stored for key, value in expected.items()
        )
        self.counts[kind, "damaged"] += not is_whole


def _reading(name: str, step: str) -> int:
    """Each is different, so that one applied twice or to someone else is noticed."""
    return 1000 * (1 + _PEOPLE.index(name)) + int(step[1:])


def _new_site(home: Path) -> Path:
    (home / "domains").mkdir(parents=True)
    (home / "domains/tanks.yml").write_text(json.dumps(_CHECKLIST))
    (home / "config.yml").write_text("server: {workers: 2, requests_per_minute: 100000}")
    return home


@contextmanager
def _announcing_migrations() -> Iterator[None]:
    upgrade = alembic.command.upgrade

    def announced(*arguments: Any) -> None:
        os.write(1, b"migrating\n")
        upgrade(*arguments)
        os.write(1, b"migrated\n")

    with patch.object(alembic.command, "upgrade", announced):
        yield


def _loaded_runtime(home: Path) -> Runtime:
    os.environ["HEEDFUL_HOME"] = str(_new_site(home))
    os.environ.pop("HEEDFUL_DATABASE_URL", None)
    runtime = Runtime()
    chat = JsonChat(runtime, "Ann", current_site().catalog.choose("tanks"))
    for text in ("hello", "1000", "1001"):  # loads what a first turn would
        chat.answer(json.dumps({"text": text}).encode())
    load_before_forking()
    return runtime


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.killing", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    trial = Trial(options.kills, options.seed)
    with TemporaryDirectory() as first:
        loaded = vars(_loaded_runtime(Path(first)))
        began = time.monotonic()
        with patch.object(Runtime, "__init__", lambda self: vars(self).update(loaded)):
            while trial.left > 0:
                with TemporaryDirectory() as folder:
                    trial.on_one_site(Path(folder))
    faults = ("lost", "wrong or doubled", "damaged")
    columns = ("kills", "during work", "acknowledged", "refused", *faults)
    rows = [[kind, *(f"{trial.counts[kind, each]:,}" for each in columns)] for kind in KINDS]
    rows[KINDS.index("worker")][3:] = ["with the server's"] * (len(columns) - 2)
    print(table(["Killed", *map(str.capitalize, columns)], rows))
    print(f"\nEach kill took {(time.monotonic() - began) / options.kills:.2f} s.")
    sys.exit(any(trial.counts[kind, fault] for kind in KINDS for fault in faults))


if __name__ == "__main__":
    main()
