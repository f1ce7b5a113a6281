"""Rasa's own commands, on the checkout's own files, in a terminal."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from agent.models.training import RASA_SETTINGS
from tests.driving import BIN, ROOT, exported, in_a_terminal, stored


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("config.yml", "endpoints.yml"):
        shutil.copy(ROOT / name, folder)
    subprocess.run([BIN / "rasa", "train"], cwd=folder, env=os.environ | RASA_SETTINGS, check=True)
    return folder


@contextmanager
def shell(project, *arguments):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    arguments = ["shell", "-i", "127.0.0.1", "-p", str(port), *arguments]
    options = {"cwd": project, "env": os.environ | RASA_SETTINGS, "dimensions": (50, 500)}

    def say(text, expected):
        terminal.expect("Your input")
        terminal.sendline(text)
        terminal.expect_exact(expected)
        assert "Custom json" not in terminal.before

    with in_a_terminal(BIN / "rasa", *arguments, **options) as terminal:
        terminal.expect("Bot loaded")
        yield say
        sockets = psutil.Process(terminal.pid).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}


def test_a_person_is_known_by_saying_who_they_are_and_then_by_conversation_id(project):
    with shell(project) as say:
        say("hello", "How may I help you?")
        say("I'm Maria", "Hello, Maria.")
        say("the boiler room round", "steam pressure")
        say("one oh five", "105 psi")

    with shell(project, "--conversation-id", "maria") as say:
        say("boiler round", "stack temperature")
        say("four ten", "410")
        say("stop", "Stopped")

    (run,) = exported()
    assert (run["user"], stored(run)) == (
        "Maria",
        {"steam_pressure": 105, "stack_temperature": 410},
    )
