import base64
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone

import pytest

from agent.server import webhook as sending
from agent.server.settings import Webhook
from agent.server.webhook import WebhookSender
from agent.store import outbox
from agent.store.database import Database
from agent.store.findings import close_finding
from agent.store.schema import finding_events
from agent.store.server_schema import utc_now
from tests.receiver import SECRET, Receiver

HOUR = timedelta(hours=1)


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture(autouse=True)
def findings(chat):
    """Finding 1 is opened, corrected and closed. Finding 2 is opened."""
    chat(user="Maria").say(
        "hello", "130", "yes", "steam pressure is 135", "yes", "stack 500", "yes"
    )
    close_finding(Database.of_site(), 1, "Sam", "Reset it", datetime.now(timezone.utc))


def deliver(receiver, after=timedelta(), url=None):
    """By a courier that knows only what is in the database, as after a restart."""
    webhook = Webhook(url or receiver.url, SECRET)
    WebhookSender(Database.of_site(), webhook, lambda: utc_now() + after).deliver()


def taken(receiver, finding):
    return [each["type"] for each in receiver.taken if each["data"]["finding"]["id"] == finding]


def test_each_event_is_delivered_once_and_in_order_by_several_servers(receiver):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(deliver, [receiver] * 3))
    deliver(receiver, HOUR)

    assert taken(receiver, 1) == ["finding.opened", "finding.corrected", "finding.closed"]
    assert taken(receiver, 2) == ["finding.opened"]
    assert {each["data"]["event"]["value"] for each in receiver.taken} == {130, 135, 500, None}


def test_a_refused_event_waits_keeps_its_id_and_holds_up_only_its_own_finding(receiver):
    receiver.refuses = lambda message: message["data"]["finding"]["id"] == 1
    deliver(receiver, HOUR)
    deliver(receiver, HOUR - timedelta(minutes=1))
    assert len(receiver.offered) == 1
    deliver(receiver, HOUR)
    assert (taken(receiver, 1), taken(receiver, 2)) == ([], ["finding.opened"])

    receiver.refuses = lambda _: False
    deliver(receiver, 2 * HOUR)

    assert taken(receiver, 1) == ["finding.opened", "finding.corrected", "finding.closed"]
    assert receiver.taken[1]["id"] == receiver.offered[0]


@pytest.mark.parametrize(
    ("secret", "receivers"),
    [
        ("a long random text", b"a long random text"),
        ("a long random text", "whsec_" + base64.b64encode(b"a long random text").decode()),
        ("whsec_dW5wYWRkZWQ", "whsec_dW5wYWRkZWQ"),
    ],
)
def test_the_library_verifies_each_form_of_secret(receiver, caplog, secret, receivers):
    receiver.secret = receivers
    WebhookSender(Database.of_site(), Webhook(receiver.url, secret)).deliver()
    assert len(receiver.taken) == 4
    assert ("plain text" in caplog.text) == (not secret.startswith("whsec_"))
    assert secret not in caplog.text


@pytest.mark.parametrize("secret", ["", "whsec_", "whsec_...", "whsec_a", "whsec_\u2026"])
def test_a_secret_that_holds_no_key_is_refused(secret):
    with pytest.raises(ValueError, match="openssl rand"):
        Webhook("http://127.0.0.1/in", secret)


@pytest.mark.parametrize(
    ("status", "retry_after", "rest_s"),
    [
        (503, "3600", 3600),
        (429, "Tue, 01 Jan 2030 02:00:00 GMT", 7200),
        (503, "9" * 400, 86_400),
        (429, "soon", 1),
        (502, "-5", 1),
    ],
    ids=["seconds", "date", "endless", "unreadable", "negative"],
)
def test_a_busy_receiver_is_sent_nothing_until_it_is_ready(receiver, status, retry_after, rest_s):
    now = start = datetime(2030, 1, 1)  # noqa: DTZ001
    sender = WebhookSender(Database.of_site(), Webhook(receiver.url, SECRET), lambda: now)
    receiver.refuses = lambda _: len(receiver.offered) == 1
    receiver.refusal = status, {"Retry-After": retry_after}
    sender.deliver()
    now = start + timedelta(seconds=rest_s - 0.1)
    sender.deliver()
    assert len(receiver.offered) == 1
    now = start + timedelta(seconds=rest_s)
    sender.deliver()
    assert len(receiver.taken) == 4


def test_after_410_nothing_is_sent_until_a_restart_and_nothing_is_lost(receiver, caplog):
    now = utc_now()
    sender = WebhookSender(Database.of_site(), Webhook(receiver.url, SECRET), lambda: now)
    receiver.refuses, receiver.refusal = lambda _: len(receiver.offered) == 1, (410, {})
    sender.deliver()
    now += 1000 * HOUR
    sender.deliver()
    assert len(receiver.offered) == 1
    assert "410 Gone" in caplog.text
    deliver(receiver)
    assert len(receiver.taken) == 4


def test_a_receiver_that_never_answers_is_given_up_within_the_lease(receiver, monkeypatch, caplog):
    assert 15 <= sending._TIMEOUT_S <= min(30, sending._LEASE.total_seconds() - 5)
    with monkeypatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as silent:
        patch.setattr(sending, "_TIMEOUT_S", 0.2)
        deliver(receiver, url=f"http://127.0.0.1:{silent.getsockname()[1]}/")
    assert "TimeoutError" in caplog.text
    deliver(receiver, HOUR)
    assert len(receiver.taken) == 4


def test_nothing_is_lost_while_the_receiver_is_down(receiver):
    with Receiver() as gone:
        pass
    deliver(receiver, url=gone.url)
    deliver(receiver, HOUR)

    assert len(receiver.taken) == 4


def test_what_a_dead_server_had_in_hand_is_sent_by_another(receiver):
    database, now = Database.of_site(), utc_now()
    outbox.enrol(database, now, stragglers=False)
    outbox.claim(database, now, now + HOUR)

    deliver(receiver)
    assert taken(receiver, 1) == []
    deliver(receiver, 2 * HOUR)
    assert len(taken(receiver, 1)) == 3


def test_an_event_that_is_committed_after_a_higher_one_is_not_passed_over(receiver):
    database = Database.of_site()
    with database.transaction(writing=True) as connection:
        late = connection.execute(finding_events.select().filter_by(finding_id=1)).all()
        connection.execute(finding_events.delete().filter_by(finding_id=1))
    deliver(receiver)
    with database.transaction(writing=True) as connection:
        connection.execute(finding_events.insert(), [dict(row._mapping) for row in late])

    deliver(receiver)

    assert len(taken(receiver, 1)) == 3
