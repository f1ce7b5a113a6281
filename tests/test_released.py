"""A database that a release wrote opens whole. A dump, and the export beside it, never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from agent.site.current import current_site
from agent.store.accounts import all_accounts
from agent.store.findings import list_findings
from tests.driving import exported, stored

LATER = {"at": "2026-12-01T08:05:00+01:00"}


@pytest.fixture(
    params=sorted(Path(__file__).with_name("released").glob("*.sql")), ids=lambda p: p.stem
)
def dump(request, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "heedful.db")) as database:
        database.executescript(request.param.read_text())
    return request.param


def as_far_as(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return {key: as_far_as(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_its_records_are_whole(dump):
    then = json.loads(dump.with_suffix(".json").read_text())
    assert as_far_as(exported(), then) == then

    database = current_site().database
    assert [(f.asset, f.step, f.status) for f in list_findings(database)] == [
        ("truck 1", "brake", "open")
    ]
    assert [(each.name, each.has_token) for each in all_accounts(database)] == [("Maria", True)]


def test_a_run_goes_on_with_what_was_learned(dump, chat):
    talk = chat(None, "Omar")

    reply = talk.say("hello", "carry on", **LATER)

    assert (reply["asset"], reply["step"], reply["wpm"]) == ("truck 2", "battery", 150)
    talk.say("80", **LATER)
    assert stored(exported(user="Omar")[0]) == {"hours": 950, "brake": True, "battery": 80}
