"""A whole site as release 0.1.0 left it. Nothing in the site's folder ever changes."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

import msgspec
import pytest
import yaml

from agent.channels.conversation import Conversation
from agent.site.current import current_site
from agent.store.database import REVISION
from tests.driving import command, exported
from tests.serving import Server

SITE = Path(__file__).with_name("0.1.0-site")
STOPPED = yaml.safe_load((SITE / "stopped.yml").read_text("utf-8"))
SOON_AFTER = "2026-12-01T08:02:00+01:00"


@pytest.fixture(autouse=True)
def site(home):
    shutil.copytree(SITE / "home", home)
    with closing(sqlite3.connect(home / "heedful.db")) as database:
        database.executescript((SITE / "heedful.sql").read_text("utf-8"))


def kept(name):
    return json.loads((SITE / name).read_text("utf-8"))


def as_far_as(now, then):
    """A later release may add fields, and shows in the site's zone what was in the machine's."""
    if isinstance(then, str) and then.endswith("Z") and now.endswith("+01:00"):
        return datetime.fromisoformat(now).astimezone(timezone.utc).isoformat()[:-6] + "Z"
    if isinstance(then, dict):
        return {key: as_far_as(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_the_nightly_backup_goes_on_over_one_that_the_release_made(home, tmp_path):
    shutil.copy(home / "heedful.db", tmp_path / "nightly")

    command("backup", tmp_path / "nightly")

    with closing(sqlite3.connect(tmp_path / "nightly")) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [(REVISION,)]


def findings():
    return json.loads(command("findings", "--all", "--json"))


def outline(run):
    return {key: run[key] for key in ("id", "status", "held_by")} | {
        "readings": {reading["step"]: reading["status"] for reading in run["readings"]},
        "notes": [note["text"] for note in run["notes"]],
    }


def actions_by(name):
    return {
        finding["step"]: event["text"]
        for finding in findings()
        for event in finding["events"]
        if (event["kind"], event["by"]) == ("action taken", name)
    }


def test_its_runs_and_findings_are_whole():
    for now, then in (exported(), kept("export.json")), (findings(), kept("findings.json")):
        assert as_far_as(now, then) == then


def test_its_tokens_and_pins_still_sign_people_in(home):
    tokens = kept("tokens.json")
    with Server(home) as server:
        sessions = {name: server.client(tokens[name]).get("/api/session") for name in tokens}
        tablet = server.client(tokens["Dock tablet"])
        wrong, right = (
            tablet.post("/api/session", json={"name": "Maria", "pin": pin}).status_code
            for pin in ("1284", "4821")
        )

    assert sessions.pop("Leaver").status_code == 401
    assert {each.json()["user"]: each.json()["role"] for each in sessions.values()} == {
        "Maria": "inspector",
        "Omar": "inspector",
        "Dave": "supervisor",
        "Dock tablet": "device",
    }
    assert (wrong, right) == (403, 200)


def test_a_learned_phrase_is_still_understood(chat):
    reply = chat("plant", "Maria").say("hello", "105", "410", "gloopy", at=SOON_AFTER)
    assert reply["values"]["leaks"] is True


def test_pinned_settings_still_hold(chat):
    reply = chat("plant", "Omar").say("hello", "105", at=SOON_AFTER)
    assert (reply["wpm"], reply["detail"], reply["act"]) == (140, "brief", "confirm")


def test_a_usual_trip_is_still_known(chat):
    reply = chat("bus", "Rose").say("hello", "my usual trip", at=SOON_AFTER)
    assert (reply["values"]["from"], reply["values"]["to"]) == (
        "Public Library",
        "Alder Falls Hospital",
    )


def test_its_own_scorer_gives_the_scores_that_it_gave(home):
    log = SITE / "scored.jsonl"
    now, then = (
        [json.loads(line) for line in text.splitlines()]
        for text in (command("nuf", "score", log, "--model", home / "nuf.json"), log.read_text())
    )
    assert [turn["cause"] for turn in now] == [turn["cause"] for turn in then]
    assert [turn["nuf"] for turn in now] == pytest.approx([turn["nuf"] for turn in then], abs=0.1)


@pytest.mark.parametrize("person", STOPPED, ids=lambda person: person["stopped_at"])
def test_a_stopped_conversation_carries_on(runtime, person):
    """As on the server, where a person's next line answers the question that was left open."""
    before = exported()
    task = current_site().catalog.choose(person["task"]) if "task" in person else None
    identity = person.get("identity", "named")
    conversation = Conversation(runtime, person["user"], task, identity, joining=False)

    for turn in person["turns"]:
        response = conversation.say(turn["say"], at=datetime.fromisoformat(SOON_AFTER))
        reply = msgspec.to_builtins(response.reply)
        wanted = {"pending": None, "asset": None, "asleep": False, "stored": False} | turn["reply"]
        assert {field: reply[field] for field in wanted} == wanted, response.text
        assert all(words in response.text for words in turn.get("says", ())), response.text

    assert response.user == person.get("speaker", person["user"])
    assert [outline(run) for run in exported() if run not in before] == person["runs"]
    assert actions_by(response.user) == person.get("actions", {})
