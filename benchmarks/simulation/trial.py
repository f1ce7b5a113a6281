"""Runs simulated people through one arm of the real agent."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from msgspec import Struct

from agent.channels.json_lines import JsonChat
from agent.runtime import Runtime
from agent.site.catalog import find_file, read_domain
from agent.site.current import current_site
from benchmarks.simulation.arms import configure
from benchmarks.simulation.chance import Chance
from benchmarks.simulation.parameters import POPULATIONS
from benchmarks.simulation.person import Person
from benchmarks.simulation.rounds import Round, do_round

ROUNDS = 10
_CHECKLISTS = ("boiler_room", "forklift")  # people take them in turn
_FIRST_DAY = datetime(2030, 1, 7, 8, tzinfo=timezone.utc)
_RAM_DISK = Path("/dev/shm")  # the clock is virtual, so waiting for a real disk tells nothing


class Subject(Struct, frozen=True):
    """Names one simulated person, who is the same in every arm."""

    population: str
    number: int
    seed: int


class Trial:
    def __init__(self, arm: str) -> None:
        self._arm = arm
        with _empty_site() as home:
            configure(arm, home)
            self._runtime = Runtime()

    def run(self, subject: Subject) -> list[Round]:
        """Each person has a site of their own, so that they are independent samples."""
        with _empty_site():
            domain = read_domain(find_file(_CHECKLISTS[subject.number % len(_CHECKLISTS)]))
            chat = JsonChat(self._runtime, "sam", current_site().catalog.offer(domain))
            chance = Chance(f"{subject.seed}/{subject.population}/{subject.number}")
            person = Person.drawn(POPULATIONS[subject.population], domain.checklist.steps, chance)
            if self._arm == "oracle":
                from benchmarks.simulation.oracle import Oracle  # it imports Rasa

                Oracle.attend(person, domain.title)

            def send(line: dict[str, Any]) -> dict[str, Any]:
                reply = chat.answer(json.dumps(line).encode())
                if "error" in reply:
                    raise RuntimeError(f"{subject} sent {line}, and got: {reply['error']}")
                return reply

            rounds = []
            for number in range(ROUNDS):
                start = _FIRST_DAY + timedelta(days=number * person.traits.days_between_rounds)
                rounds.append(do_round(person, number, start, send))
                person.rest()
            return rounds


@contextmanager
def _empty_site() -> Iterator[Path]:
    with (
        TemporaryDirectory(dir=_RAM_DISK if _RAM_DISK.is_dir() else None) as home,
        patch.dict(os.environ, HEEDFUL_HOME=home, HEEDFUL_DATABASE_URL=""),
    ):
        yield Path(home)
