"""The dialogs of release 0.1.0 are migrated alike on both databases."""

import os
import sqlite3
from contextlib import closing

import sqlalchemy as sa
from alembic import command, config

from agent.store.database import MIGRATIONS, Database
from agent.store.people import load_person
from tests.driving import ROOT

DUMP = ROOT / "tests/released/0.1.0-site/heedful.sql"


def test_each_is_still_at_its_question(tmp_path):
    url = os.environ.get("HEEDFUL_DATABASE_URL") or f"sqlite:///{tmp_path / 'old.db'}"
    settings = config.Config()
    settings.set_main_option("script_location", str(MIGRATIONS))
    engine = sa.create_engine(url, future=True, poolclass=sa.pool.NullPool)
    with closing(sqlite3.connect(":memory:")) as dump, engine.begin() as connection:
        dump.executescript(DUMP.read_text("utf-8"))
        settings.attributes["connection"] = connection
        command.upgrade(settings, "0002")
        for table in ("people", "versions", "runs"):
            rows = dump.execute(f"SELECT * FROM {table}")
            names = [column[0] for column in rows.description]
            add = sa.table(table, *map(sa.column, names)).insert()
            for row in (dict(zip(names, each, strict=True)) for each in rows):
                connection.execute(add, row | {k: bool(row[k]) for k in {"begun", "down"} & {*row}})
        query = "SELECT name, coalesce(json_extract(dialog, '$.awaiting'), 'opening') FROM people"
        awaited = dict(dump.execute(query))

    database = Database(url)

    people = [load_person(database, name) for name in awaited]
    now = {each.name: each.dialog.question.awaiting for each in people if not each.lost_run}
    assert now == {name: awaited[name] for name in now}
    assert len(set(now.values())) == 14
    database.disconnect()
