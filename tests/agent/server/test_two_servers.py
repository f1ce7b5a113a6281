"""Simulated inspectors on two real servers and one PostgreSQL, while both kinds fail."""

import json
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import httpx
import psutil
import pytest

from agent.store.accounts import add_account
from agent.store.findings import list_events
from agent.store.records import Selection, records
from tests.postgres import Postgres
from tests.receiver import SECRET, Receiver
from tests.serving import Client, Server

INSPECTORS = 200
STEPS = ("pressure", "flow", "level", "speed")
CHECKLIST = {
    "title": "Pump walk",
    "steps": [*({"name": s, "type": "number"} for s in STEPS), {"name": "leaks", "normal": False}],
}
PATIENCE_S = 240


class Inspector:
    """Sends each message to either server, and again until one acknowledges it."""

    def __init__(self, number, token, urls, seen):
        self.name = f"inspector {number}"
        self.values = {step: 1000 * place + number for place, step in enumerate(STEPS, 1)}
        self.values["leaks"] = number % 10 == 0
        self._clients = [Client(url, token) for url in urls]
        self._random = Random(number)
        self._seen = seen

    def walk(self):
        pressure, flow, level, speed, leaks = self.values.values()
        self._say("hello")
        # Bare numbers: one that was applied twice would land on the next step.
        self._say(str(pressure))
        self._say(str(flow))
        with ThreadPoolExecutor(3) as together:
            texts = [f"level is {level}", f"speed is {speed}", f"speed is {speed}"]
            _, first, again = together.map(self._say, texts)
        assert first == again
        assert self._say("yes" if leaks else "no")["values"] == self.values

    def _say(self, text):
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            try:
                response = self._random.choice(self._clients).send_text(text, message_id=text)
            except httpx.TransportError:
                self._seen.append("no server")
                continue
            self._seen.append(response.status_code)
            if response.status_code != 503:
                assert response.status_code == 200, response.text
                return response.json()[0]["custom"]
            time.sleep(1)
        raise TimeoutError(text)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def site(home):
    """Both servers start at once on an empty database. The second speaks TLS."""
    home.mkdir()
    checklist, pem = home / "pumps.yml", home / "site.pem"
    checklist.write_text(json.dumps(CHECKLIST))
    key = [
        "-newkey",
        "ec",
        "-pkeyopt",
        "ec_paramgen_curve:P-256",
        "-nodes",
        "-keyout",
        home / "key",
    ]
    certify = ["openssl", "req", "-x509", *key, "-subj", "/CN=localhost", "-out", pem]
    subprocess.run(certify, check=True, capture_output=True)
    with ExitStack() as stack:
        postgres, receiver = stack.enter_context(Postgres()), stack.enter_context(Receiver())
        url = stack.enter_context(postgres.database())
        settings = {"server": {"workers": 2, "webhook": {"url": receiver.url, "secret": SECRET}}}
        (home / "config.yml").write_text(json.dumps(settings))
        servers = [
            stack.enter_context(Server(home, checklist, *tls, database_url=url))
            for tls in ([], ["--cert", pem, "--key", home / "key"])
        ]
        yield postgres, receiver, *servers


def test_no_acknowledged_reading_is_lost_doubled_or_given_to_another(site):
    postgres, receiver, survivor, doomed = site
    urls, database, seen = [survivor.url, doomed.url], survivor.database, []
    assert doomed.url.startswith("https://127.0.0.1:")
    crew = [
        Inspector(number, add_account(database, f"inspector {number}", "inspector"), urls, seen)
        for number in range(INSPECTORS)
    ]

    with ThreadPoolExecutor(INSPECTORS) as pool:
        walks = [pool.submit(inspector.walk) for inspector in crew]
        wait_until(lambda: seen.count(200) > 2 * INSPECTORS)
        postgres.crash()
        health = survivor.client().get("/health")
        postgres.start()
        wait_until(lambda: seen.count(200) > 5 * INSPECTORS)
        orphans = psutil.Process(doomed.process.pid).children(recursive=True)
        doomed.process.kill()
        psutil.Process(survivor.process.pid).children(recursive=True)[-1].kill()
        for walk in walks:
            walk.result()

    assert health.status_code == 503
    assert set(seen) == {200, 503, "no server"}
    assert Counter(
        (run.user, reading.by, reading.step, reading.value, len(reading.history))
        for run in records(database, Selection())
        for reading in run.readings
    ) == {
        (each.name, each.name, *reading, 0): 1 for each in crew for reading in each.values.items()
    }
    events = {event.id for event in list_events(database)}
    assert len(events) == sum(each.values["leaks"] for each in crew)
    wait_until(lambda: {message["data"]["event"]["id"] for message in receiver.taken} == events)
    assert orphans
    assert not any(each.is_running() and each.status() != "zombie" for each in orphans)
    assert "Traceback" not in survivor.log + doomed.log
