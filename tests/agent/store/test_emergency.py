"""The emergency message does not depend on the database."""

import os

import pytest
import sqlalchemy as sa

from agent.folders import UNSAVED
from agent.store import database


@pytest.mark.parametrize("lock", ["UPDATE people SET revision = revision", "LOCK TABLE people"])
def test_it_does_not_wait_for_a_lock(chat, home, monkeypatch, lock):
    url = os.environ.get("HEEDFUL_DATABASE_URL") or f"sqlite:///{home / 'heedful.db'}"
    home.mkdir(exist_ok=True)
    talk = chat()
    talk.say("hello")
    monkeypatch.setattr(database, "_PATIENCE_S", 3600)  # so a turn that waits never returns
    engine = sa.create_engine(url, poolclass=sa.pool.NullPool)

    with engine.begin() as holder:
        whole_file = engine.name == "sqlite" and lock.startswith("LOCK")
        holder.exec_driver_sql("BEGIN EXCLUSIVE" if whole_file else lock)
        reply = talk.say("I've fallen")

    assert reply["text"].startswith("If you need help now")
    assert "I've fallen" in (home / UNSAVED).read_text()
    assert talk.say("105")["values"] == {"pressure": 105}
