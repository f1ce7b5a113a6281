"""A stock Rasa bot for a canteen, in a process of its own: keywords and rules, nothing of ours."""

import hashlib
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import yaml

from agent import folders
from agent.models.training import RASA_SETTINGS

_RASA = [sys.executable, "-m", "rasa"]
_START_S = 240
_BUTTONS = [{"title": "Leek soup", "payload": "/soup"}, {"title": "Fish pie", "payload": "/pie"}]
_RESPONSES = {
    "greet": {"text": "Canteen here."},
    "menu": {"text": "We have **two** dishes.\n\nWhich would you like?", "buttons": _BUTTONS},
    "soup": {"text": "One soup, put by."},
    "pie": {"text": "One pie, put by."},
}
_KEYWORDS = {"greet": "hello", "menu": "lunch"}
_FILES = {
    "config.yml": {
        "recipe": "default.v1",
        "assistant_id": "canteen",
        "language": "en",
        "pipeline": [{"name": "KeywordIntentClassifier", "case_sensitive": False}],
        "policies": [{"name": "RulePolicy"}],
    },
    "domain.yml": {
        "version": "3.1",
        "intents": list(_RESPONSES),
        "responses": {f"utter_{intent}": [said] for intent, said in _RESPONSES.items()},
    },
    "data.yml": {
        "version": "3.1",
        "nlu": [{"intent": key, "examples": f"- {word}\n"} for key, word in _KEYWORDS.items()],
        "rules": [
            {"rule": intent, "steps": [{"intent": intent}, {"action": f"utter_{intent}"}]}
            for intent in _RESPONSES
        ],
    },
}


@contextmanager
def running(folder):
    """Gives its address and its process."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    command = [*_RASA, "run", "-m", _model(), "-i", "127.0.0.1", "-p", str(port)]
    log = folder / "rasa.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=os.environ | RASA_SETTINGS, stdout=output, stderr=output
        )
    client = httpx.Client(base_url=url, trust_env=False)
    try:
        deadline = time.monotonic() + _START_S
        while not _answers(client):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield url, process
    finally:
        client.close()
        process.kill()
        process.wait()


def _answers(client):
    with suppress(httpx.TransportError):
        greeting = {"sender": "probe", "message": "hello"}
        reply = client.post("/webhooks/rest/webhook", json=greeting)
        return reply.is_success and reply.json()
    return False


def _model():
    digest = hashlib.sha256(json.dumps([version("rasa"), _FILES]).encode()).hexdigest()[:16]
    model = folders.cache() / "tests" / f"canteen-{digest}.tar.gz"
    if model.is_file():
        return model
    model.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=model.parent) as folder:
        for name, content in _FILES.items():
            Path(folder, name).write_text(yaml.safe_dump(content))
        command = [*_RASA, "train", "--data", "data.yml", "--fixed-model-name", "canteen"]
        subprocess.run(command, cwd=folder, env=os.environ | RASA_SETTINGS, check=True)
        Path(folder, "models", "canteen.tar.gz").replace(model)
    return model
