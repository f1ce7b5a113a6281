import json
import subprocess

import pytest

from agent.store.accounts import add_account
from agent.store.database import Database
from agent.store.people import load_person, names
from agent.store.schema import people
from agent.store.senders import load_sender
from tests.driving import BIN


@pytest.fixture
def database():
    """With a sender as release 0.1.0 stored her: under her id in lower case."""
    database = Database.of_site()
    store(database, "maria", "Maria")
    return database


def store(database, key, name):
    row = {"key": key, "name": name, "revision": 1, "profile": "{}", "dialog": "{}"}
    with database.transaction(writing=True) as connection:
        connection.execute(people.insert(), row)


def shown(name):
    return json.loads(subprocess.check_output([BIN / "heedful", "profile", name, "--json"]))["name"]


def test_an_old_profile_is_found_and_another_spelling_gets_its_own(database):
    assert load_sender(database, "Maria").person.id == load_person(database, "maria").id
    other = load_sender(database, "maria")
    assert other.person.id is None

    store(database, other.key, other.person.name)

    assert [shown(name) for name in ("Maria", "maria", "MARIA")] == ["Maria", "maria", "Maria"]
    assert names(database) == ("Maria",)


def test_no_sender_is_the_holder_of_an_account(database):
    add_account(database, "Maria", "inspector")

    assert load_sender(database, "Maria").person.id is None
