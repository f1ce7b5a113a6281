from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from agent.errors import AgentError
from agent.store import accounts, pins
from agent.store.database import Database
from agent.store.server_schema import metadata, utc_now

IDLE = timedelta(minutes=15)


@pytest.fixture
def database():
    return Database.of_site()


@pytest.fixture
def maria(database):
    """A supervisor, whose PIN is 271828."""
    token = accounts.add_account(database, "Maria", "supervisor")
    pins.set_pin(database, "maria", "271828")
    return token


def later(monkeypatch, module, time):
    monkeypatch.setattr(module, "utc_now", lambda: utc_now() + time + timedelta(seconds=1))


def session_on_a_tablet(database):
    tablet = accounts.holder_of(database, accounts.add_account(database, "tablet", "device"))
    return accounts.begin_session(
        database, tablet, pins.account_for_pin(database, "MARIA", "271828"), IDLE
    )


def test_no_token_or_pin_is_stored(database, maria):
    session = session_on_a_tablet(database)
    with database.transaction() as connection:
        everything = str([connection.execute(t.select()).all() for t in metadata.tables.values()])

    assert "Maria" in everything
    assert not any(secret in everything for secret in (maria, session, "'271828'", ":271828"))


@pytest.mark.parametrize("name", ["MARIA", " maria ", "guest", "", "a\nb", "x" * 101])
def test_a_name_that_is_taken_or_unfit_is_refused(database, maria, name):
    with pytest.raises(AgentError):
        accounts.add_account(database, name, "inspector")


def test_revoking_ends_every_way_in_until_a_new_token_is_given(database, maria):
    tokens = [maria, accounts.add_token(database, "maria"), session_on_a_tablet(database)]
    assert {accounts.holder_of(database, token).name for token in tokens} == {"Maria"}

    accounts.revoke(database, "maria")

    assert [accounts.holder_of(database, token) for token in tokens] == [None] * 3
    assert pins.account_for_pin(database, "maria", "271828") is None
    assert accounts.holder_of(database, accounts.add_token(database, "maria")).role == "supervisor"


def test_a_session_is_an_inspectors_and_goes_with_its_device(database, maria):
    session = session_on_a_tablet(database)
    assert accounts.holder_of(database, session).role == "inspector"

    accounts.revoke(database, "tablet")

    assert accounts.holder_of(database, session) is None
    assert accounts.holder_of(database, maria)


def test_a_new_pin_ends_the_sessions_of_the_old_one(database, maria):
    session = session_on_a_tablet(database)
    pins.set_pin(database, "maria", "314159")

    assert accounts.holder_of(database, session) is None
    assert accounts.holder_of(database, maria)


def test_a_session_in_use_lasts_a_shift_and_no_longer(database, maria, monkeypatch):
    session, gap = session_on_a_tablet(database), timedelta(minutes=10)
    for uses in range(accounts.SESSION // gap):
        later(monkeypatch, accounts, uses * gap)
        accounts.renew_session(database, accounts.holder_of(database, session), session, IDLE)
    later(monkeypatch, accounts, accounts.SESSION)

    assert accounts.holder_of(database, session) is None
    assert accounts.holder_of(database, session.partition("-")[0] + "-29990101000000") is None


def test_an_idle_session_lapses(database, maria, monkeypatch):
    session = session_on_a_tablet(database)
    later(monkeypatch, accounts, IDLE)

    assert accounts.holder_of(database, session) is None
    assert accounts.holder_of(database, maria)


def test_guesses_are_limited_however_many_servers_take_them(database, maria, monkeypatch):
    servers = [database, Database.of_site()]

    def guess(pin):
        return pins.account_for_pin(servers[pin % 2], "maria", f"{pin:06}")

    with ThreadPoolExecutor(6) as pool:
        assert not any(pool.map(guess, range(30)))
    with database.transaction() as connection:
        assert accounts.account_row(connection, "maria").guesses == pins.GUESSES
    assert not guess(271828)
    later(monkeypatch, pins, pins.LOCKOUT)
    assert guess(271828)
