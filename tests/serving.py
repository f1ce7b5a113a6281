"""A real `heedful serve` for tests, and its clients."""

import os
import re
import subprocess
import time
from itertools import count

import httpx

from agent.store.accounts import add_account
from agent.store.database import Database
from agent.store.pins import set_pin
from tests.driving import BIN

WEBHOOK = "/webhooks/rest/webhook"
_START_S = 400  # it may have to train first


class Client(httpx.Client):
    def __init__(self, url, token="", name=""):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, timeout=60, trust_env=False, verify=False)
        self.token, self.name = token, name

    def send_text(self, text, **metadata):
        return self.post(WEBHOOK, json={"sender": "anyone", "message": text, "metadata": metadata})

    def say(self, *texts, **metadata):
        """Says each text in turn, and returns the last reply's `custom`."""
        for text in texts:
            response = self.send_text(text, **metadata)
            assert response.status_code == 200, response.text
        return response.json()[0]["custom"]


class Server:
    """Begins to start at once. `url` waits until it is serving."""

    def __init__(self, home, *arguments, database_url=""):
        home.mkdir(parents=True, exist_ok=True)
        self.home = home
        self.env = os.environ | {"HEEDFUL_HOME": str(home), "HEEDFUL_DATABASE_URL": database_url}
        self._database_url = database_url or f"sqlite:///{home}/heedful.db"
        self._database = None
        self._numbers = count(1)
        self._log = home / f"server-{time.monotonic_ns()}.log"
        command = [BIN / "heedful", "serve", "--port", "0", *map(str, arguments)]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def url(self):
        deadline = time.monotonic() + _START_S
        while not (found := re.search(r"Serving on (\S+)\n", self.log)):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.1)
        return found[1]

    @property
    def database(self):
        self._database = self._database or Database(self._database_url)
        return self._database

    def client(self, token=""):
        return Client(self.url, token)

    def account(self, role="inspector", name=None, pin=None):
        """A client for a new account, with its `name` and `token`."""
        url, name = self.url, name or f"{role} {next(self._numbers)}"
        token = add_account(self.database, name, role)
        if pin:
            set_pin(self.database, name, pin)
        return Client(url, token, name)
