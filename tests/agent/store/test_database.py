import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from threading import Barrier

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from filelock import FileLock
from sqlalchemy.engine import make_url

from agent.errors import AgentError
from agent.site.current import current_site
from agent.store.accounts import add_account
from agent.store.database import REVISION, Database
from agent.store.server_schema import accounts, metadata
from agent.store.sqlite_file import SqliteFile, site_number
from tests.driving import command, exported, stored

sqlite_only = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def connect(home):
    return closing(sqlite3.connect(home / "heedful.db", isolation_level=None))


def test_the_migrations_build_exactly_the_schema():
    with Database.of_site().transaction() as connection:
        context = MigrationContext.configure(connection)

        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


@sqlite_only
def test_a_url_names_another_database(chat, home, tmp_path, monkeypatch):
    monkeypatch.setenv("HEEDFUL_DATABASE_URL", f"sqlite:///{tmp_path}/other.db")

    chat().say("hello", "105")

    assert (tmp_path / "other.db").exists()
    assert not (home / "heedful.db").exists()


def test_programs_that_start_at_once_on_an_empty_database_all_succeed():
    program = [sys.executable, "-c", "import agent.store.database as it; it.Database.of_site()"]
    starting = [subprocess.Popen(program) for _ in range(3)]

    assert [process.wait() for process in starting] == [0, 0, 0]


def test_an_empty_database_is_not_taken_for_a_site():
    with pytest.raises(AgentError, match="no site"):
        Database.of_site(begin=False)


@sqlite_only
def test_openings_of_a_new_site_at_the_same_instant_all_succeed(tmp_path):
    def open_on_cue(path, cue):
        file = SqliteFile(make_url(f"sqlite:///{path}"), 3)
        cue.wait()
        file.prepare(60)
        with closing(file.engine.raw_connection()) as connection:
            return site_number(connection)

    with ThreadPoolExecutor(4) as pool:
        for site in range(25):
            numbers = pool.map(open_on_cue, [tmp_path / f"{site}.db"] * 4, [Barrier(4)] * 4)
            assert len(set(numbers)) == 1


@sqlite_only
def test_nothing_is_written_or_checkpointed_while_another_process_has_the_lock(home):
    database = Database.of_site()
    with FileLock(home / "heedful.db-lock"):
        (home / "heedful.db-erased").touch()
        with pytest.raises(AgentError, match="locked"), database.transaction(True, hurried=True):
            pass
        with database.transaction() as connection:
            assert connection.execute(accounts.select()).all() == []

        assert (home / "heedful.db-wal").stat().st_size


@sqlite_only
def test_a_commit_is_made_under_the_lock(home):
    database, refusals = Database.of_site(), []

    def try_the_lock(sql):
        if sql == "COMMIT":
            try:
                FileLock(home / "heedful.db-lock").acquire(0)
            except TimeoutError:
                refusals.append(sql)

    with database.transaction(writing=True) as connection:
        connection.connection.set_trace_callback(try_the_lock)

    assert refusals == ["COMMIT"]


@sqlite_only
def test_a_reader_cannot_write_without_the_lock():
    database = Database.of_site()
    with pytest.raises(RuntimeError, match="writing"), database.transaction() as connection:
        connection.exec_driver_sql("DELETE FROM alembic_version")

    Database.of_site(begin=False)


@sqlite_only
@pytest.mark.parametrize("exporting", [False, True])
def test_forgotten_words_leave_the_log_while_the_database_stays_open(chat, home, exporting):
    def on_disk():
        found = subprocess.run(["grep", "-rq", "swordfish", home])  # a read here would drop locks
        return found.returncode == 0

    chat(user="Maria").say("hello", "swordfish")
    assert on_disk()

    with Database.of_site().transaction() if exporting else nullcontext() as reader:
        if reader:
            reader.execute(accounts.select()).all()
        command("profile", "maria", "--forget")

    assert not on_disk()


def test_a_reader_sees_one_state_throughout():
    database = Database.of_site()
    with database.transaction() as connection:
        before = connection.execute(accounts.select()).all()
        add_account(database, "Maria", "inspector")

        assert connection.execute(accounts.select()).all() == before == []


@pytest.mark.parametrize("backend", ["postgresql"], indirect=True)
def test_a_round_carries_on_after_the_database_was_down(chat, postgres):
    talk = chat()
    talk.say("hello", "105")
    postgres.crash()
    refused = talk.say("410")
    postgres.start()

    assert "database" in refused["error"]
    assert talk.say("410")["values"] == {"pressure": 105, "stack": 410}


@sqlite_only
@pytest.mark.parametrize("url", ["mysql://plant/records", "nonsense"])
def test_a_url_of_another_kind_is_refused(url):
    with pytest.raises(AgentError, match="HEEDFUL_DATABASE_URL"):
        Database(url)


def test_a_newer_database_is_refused():
    with Database.of_site().transaction(writing=True) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")

    with pytest.raises(AgentError, match="newer"):
        Database.of_site()


@sqlite_only
def test_a_damaged_database_is_named(home):
    home.mkdir()
    (home / "heedful.db").write_text("not a database, " * 100)

    with pytest.raises(AgentError, match="damaged"):
        Database.of_site()


@sqlite_only
def test_a_locked_database_is_reported_and_the_reading_can_be_given_again(chat, home):
    talk = chat()
    talk.say("hello", "105")
    with connect(home) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused = talk.say("410")

    assert "locked" in refused["error"]
    assert "410" not in refused["text"]
    assert (refused["values"], refused["step"]) == ({"pressure": 105}, "stack")
    assert talk.say("410")["values"] == {"pressure": 105, "stack": 410}


@sqlite_only
def test_a_full_database_is_reported_and_loses_nothing_acknowledged(chat):
    talk = chat()
    talk.say("hello", "105")
    with current_site().database.transaction() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")  # no more than it has now

    replies = [talk.say("add a note: " + "the drip tray has some rust. " * 50) for _ in range(5)]

    assert "full" in replies[-1]["error"]
    (run,) = exported()
    assert stored(run) == {"pressure": 105}
    assert len(run["notes"]) == sum("error" not in reply for reply in replies)


def test_simultaneous_turns_of_one_person_are_each_applied_once(chat):
    channels = [chat() for _ in range(3)]
    for channel in channels:
        channel.say("hello")

    def add_notes(number):
        return [channels[number].say(f"add a note: bolt {number}.{n}") for n in range(10)]

    with ThreadPoolExecutor(3) as pool:
        replies = [reply for some in pool.map(add_notes, range(3)) for reply in some]

    notes = [note["text"] for note in exported()[0]["notes"]]
    assert len(notes) == len(set(notes)) == len(replies) == 30
