"""Agents in processes of their own, so that none pays for another's memory or history."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from agent import folders
from agent.models.training import RASA_SETTINGS

HEEDFUL = str(Path(sys.executable).with_name("heedful"))
Environment = dict[str, str]


class Chat:
    """The client's end of `chat --json`."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self._process = process

    def say(self, user: str, text: str) -> tuple[float, dict[str, Any]]:
        """The milliseconds until the whole reply was there, and the reply."""
        line = json.dumps({"user": user, "text": text}).encode() + b"\n"
        began = time.perf_counter()
        self._process.stdin.write(line)
        self._process.stdin.flush()
        answer = self._process.stdout.readline()
        taken_ms = 1000 * (time.perf_counter() - began)
        reply = json.loads(answer) if answer else {"error": "The process ended."}
        if "error" in reply:
            raise RuntimeError(f'"{text}" to {self._process.args} failed: {reply["error"]}')
        return taken_ms, reply


@contextmanager
def empty_site() -> Iterator[Environment]:
    """In the cache folder, because the temporary one may be in memory, where commits are free."""
    folders.cache().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folders.cache()) as home:
        yield os.environ | RASA_SETTINGS | {"HEEDFUL_HOME": home, "HEEDFUL_DATABASE_URL": ""}


def start(command: Sequence[str], site: Environment) -> "subprocess.Popen[bytes]":
    """Use it in a `with`, which closes its input and waits for it to end."""
    return subprocess.Popen(command, env=site, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


@contextmanager
def chat_with(*command: str) -> Iterator[Chat]:
    with empty_site() as site, start(command, site) as process:
        yield Chat(process)


@contextmanager
def heedful(domain: str) -> Iterator[Chat]:
    with chat_with(HEEDFUL, "chat", domain, "--json") as chat:
        yield chat
