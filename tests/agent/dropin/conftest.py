"""The example bot, really trained, under `rasa run`."""

import hashlib
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest
from msgspec import Struct

from agent import folders
from agent.models.training import RASA_SETTINGS
from tests.driving import ROOT

EXAMPLE = ROOT / "examples" / "bike_shop"
_RASA = [sys.executable, "-m", "rasa"]
_START_S = 400


class Bot(Struct):
    url: str
    home: Path
    log: Path
    client: httpx.Client

    def say(self, sender, *texts, **more):
        """Its reply to the last."""
        for text in texts:
            body = {"sender": sender, "message": text, **more}
            messages = self.client.post("/webhooks/rest/webhook", json=body).json()
        return " ".join(message["text"] for message in messages)

    def intent(self, text):
        return self.client.post("/model/parse", json={"text": text}).json()["intent"]["name"]

    def tracker(self, sender):
        return self.client.get(f"/conversations/{sender}/tracker").json()

    def slot(self, sender, name):
        return self.tracker(sender)["slots"][name]


def _environment():
    return os.environ | RASA_SETTINGS | {"PYTHONPATH": str(ROOT)}


def model_path():
    trained = (ROOT / "agent" / "dropin" / f"{name}.py" for name in ("importer", "names"))
    sources = [EXAMPLE / "config.yml", EXAMPLE / "domain.yml", *sorted(EXAMPLE.glob("data/*"))]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in [*sources, *trained]))
    return folders.cache() / "tests" / f"bike-shop-{digest.hexdigest()[:16]}.tar.gz"


def _trained():
    model = model_path()
    if not model.is_file():
        model.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=model.parent) as folder:
            shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
            command = [*_RASA, "train", "--fixed-model-name", "shop"]
            subprocess.run(command, cwd=folder, env=_environment(), check=True)
            Path(folder, "models", "shop.tar.gz").replace(model)
    return model


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    client = httpx.Client(base_url=url, trust_env=False, timeout=120)
    bot = Bot(url, folder / "home", folder / "rasa.log", client)
    environment = _environment() | {"HEEDFUL_HOME": str(bot.home), "HEEDFUL_DATABASE_URL": ""}
    command = [*_RASA, "run", "-m", _trained(), "--enable-api", "-i", "127.0.0.1", "-p", str(port)]
    with bot.log.open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + _START_S
        while not _answers(bot):
            assert process.poll() is None and time.monotonic() < deadline, bot.log.read_text()
            time.sleep(0.3)
        yield bot
    finally:
        client.close()
        process.kill()
        process.wait()


def _answers(bot):
    with suppress(httpx.TransportError):
        return bot.client.get("/status").is_success
    return False


@pytest.fixture
def bot(server, home, monkeypatch):
    """This process shares its site."""
    monkeypatch.setenv("HEEDFUL_HOME", str(server.home))
    return server
