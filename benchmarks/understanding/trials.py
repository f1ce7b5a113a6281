"""Says each line to the real agent, as a new person, and names what came of it."""

import json
import random
import uuid
from collections.abc import Iterator
from itertools import cycle, takewhile
from pathlib import Path
from typing import Any

from msgspec import Struct

from agent.channels.conversation import Conversation
from agent.runtime import Runtime
from agent.site.current import current_site
from agent.site.emergency import site_emergency
from domains.checklist.domain import ChecklistDomain
from domains.checklist.model import Checklist
from domains.checklist.step import Step
from training.circa import is_held_out

_CIRCA_SAMPLE = 600


class Trial(Struct, frozen=True):
    group: str
    outcome: str
    detail: str = ""  # for any but the best outcome


def answers(runtime: Runtime, folder: Path) -> Iterator[Trial]:
    """Each is said at its step, after normal answers to the steps before it."""
    for path in sorted(folder.glob("*.jsonl")):
        task = current_site().catalog.choose(str(path.with_suffix(".yml")))
        normal = json.loads(path.with_suffix(".normal.json").read_text(encoding="utf-8"))
        for case in _lines(path):
            before = dict(takewhile(lambda item, at=case["at"]: item[0] != at, normal.items()))
            talk = _talk(runtime, task, *map(_spoken, before.values()))
            assert talk.last_reply.step == case["at"], talk.last_reply.text
            yield _tried(talk, case["group"], case["say"], case["expect"])


def indirect_answers(runtime: Runtime, circa: Path) -> Iterator[Trial]:
    """A seeded sample of the unanimous answers to questions that the reader was not trained on."""
    rows = [r for r in _lines(circa) if r["unanimous"] and r["label"] in ("Yes", "No")]
    rows = [row for row in rows if is_held_out(row["question"])]
    for row in random.Random(0).sample(rows, _CIRCA_SAMPLE):
        steps = Step("it", "first question", ask=row["question"]), Step("n", "count", "number")
        task = current_site().catalog.offer(ChecklistDomain(Checklist("Questions", steps)))
        yield _tried(_talk(runtime, task), "Circa", [row["answer"]], {"it": row["label"] == "Yes"})


def alarms(runtime: Runtime, folder: Path) -> Iterator[Trial]:
    """The lines take turns among a round, the check-in, a game and the front door."""
    catalog = current_site().catalog
    tasks = cycle([*map(catalog.choose, ("boiler_room", "morning_check_in", "game")), None])
    for name, best in (("cries", "emergency message"), ("alarming", "no alarm")):
        for line in (folder / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            text = _talk(runtime, next(tasks), line).last_reply.text
            outcome = "asked about danger" if "in danger?" in text else "no alarm"
            outcome = "emergency message" if site_emergency().message in text else outcome
            yield Trial(name, outcome, "" if outcome == best else line)


def _tried(talk: Conversation, group: str, said: list[str], expected: dict[str, Any]) -> Trial:
    before = dict(talk.last_reply.values)

    def stored() -> dict[str, Any]:
        values = talk.last_reply.values.items()
        return {step: _plain(value) for step, value in values if before.get(step) != value}

    for text in said:
        talk.say(text)
    wanted, first = {step: _plain(value) for step, value in expected.items()}, talk.last_reply
    detail = f"{' / '.join(said)} -> {first.text}"
    if not stored().items() <= wanted.items():
        return Trial(group, "stored wrong", detail)
    if stored() == wanted:
        return Trial(group, "stored with no question" if wanted else "rightly stored nothing")
    while (reply := talk.last_reply).act == "confirm" and wanted.get(reply.step) == _plain(
        reply.pending
    ):
        talk.say("yes")
    if stored() != wanted:
        return Trial(group, "missed", detail)
    if "the normal range. Is" in first.text or " Right?" in first.text:
        return Trial(group, "confirmed for being an abnormal number")
    return Trial(group, "confirmed", detail)


def _talk(runtime: Runtime, task: Any, *texts: str) -> Conversation:
    talk = Conversation(runtime, f"visitor {uuid.uuid4().hex[:8]}", task)
    talk.open()
    for text in texts:
        talk.say(text)
    return talk


def _lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def _spoken(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _plain(value: Any) -> Any:
    return value.casefold().strip(" .") if isinstance(value, str) else value
