"""Concerns among the notes, and each stored dialog as a stack of tasks with their questions."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_Json = dict[str, Any]
_KEPT = ("repair", "channel", "turns", "silences", "last_heard", "heard", "said", "repeatable")
_WITHOUT_DATA = {
    "domain": "AskTask",
    "value": "AskValue",
    "go_ahead": "Instruct",
    "more": "ReadyForMore",
    "verdict": "AskVerdict",
    "asset": "AskAsset",
    "service": "AskForService",
}
_WITH_DATA = {
    "confirmation": ("Confirm", "ConfirmWords"),
    "consent": ("Consent", "ConsentToMatter", "Lesson"),
    "words": ("AskWords",),
    "action": ("AskAction",),
    "asset": ("WhichRound",),
}
_PEOPLE = """SELECT people.id, dialog, run_id, title, version, asset, content FROM people
LEFT JOIN runs ON runs.id = people.run_id LEFT JOIN versions ON versions.id = runs.version"""


def upgrade() -> None:
    op.add_column("notes", sa.Column("kind", sa.Text(), nullable=False, server_default="note"))
    connection = op.get_bind()
    save = sa.text("UPDATE people SET dialog = :dialog WHERE id = :id")
    for row in connection.execute(sa.text(_PEOPLE)).all():
        dialog = _dialog(json.loads(row.dialog), row)
        connection.execute(save, {"id": row.id, "dialog": json.dumps(dialog)})


def _dialog(old: _Json, row: Any) -> _Json:
    new = {key: old[key] for key in (*_KEPT, "just_stored", "alarm") if key in old}
    if old.get("awaiting", "opening") == "opening":
        return new
    tasks = [_service(each) | {"interrupted": True} for each in old.get("shelved", ())]
    if not old.get("errand"):
        at_hand = _run(old, row) if row.title else {"type": "AtDoor"}
    else:
        at_hand = _service(old["errand"])
        if old.get("parked") and row.title:
            parked = {"questions": _standing(old["parked"]), "interrupted": True}
            tasks.append(_run(old["parked"], row) | parked)
    return new | {"tasks": [*tasks, at_hand | {"questions": _questions(old)}]}


def _run(old: _Json, row: Any) -> _Json:
    checklist, visit = json.loads(row.content), old.get("visit")
    if visit and (refused := visit.get("refused")):
        visit = visit | {"refused": [refused["answer"]["value"], refused["heard"]]}
    return {
        "type": "InRun",
        "title": row.title,
        "version": row.version,
        "run": row.run_id,
        "asset": row.asset,
        "personal": not (checklist.get("ask_action", True) or checklist.get("assets")),
        "visit": visit,
        "summarised": old.get("summarised"),
        "acted_on": old.get("acted_on", []),
    }


def _service(errand: _Json) -> _Json:
    kept = {k: value for k, value in errand.items() if k not in ("service", "doubted", "polling")}
    questions = _standing({"errand": errand})
    return kept | {"type": "InService", "version": errand["service"], "questions": questions}


def _questions(old: _Json) -> list[_Json]:
    """The one that was asked comes first."""
    awaiting, standing, errand = old["awaiting"], _standing(old), old.get("errand")
    asked = next((each for each in standing if each["type"] in _WITH_DATA.get(awaiting, ())), None)
    if awaiting == "speaker":
        guess, deferred = old.get("matter") or {}, old.get("deferred", {})
        asked = {"type": "AskSpeaker", "task": deferred.get("task")}
        asked |= {"then": {"matter": deferred.get("matter")}, "guess": guess.get("name", "")}
        asked |= {"rivals": guess.get("options", [])}
    elif errand and awaiting == "go_ahead":
        asked = {"type": "NextPiece"}
    elif errand and awaiting == "verdict" and errand.get("polling"):
        asked = {"type": "AskToReturn"}
    elif asked is None and awaiting in _WITHOUT_DATA:
        asked = {"type": _WITHOUT_DATA[awaiting]}
    elif asked is None:
        asked = {"type": "Pause", "asleep": old.get("asleep")}
        asked |= {"possible_wake_attempts": old.get("knocks", 0)}
    return [asked, *(each for each in standing if each is not asked)]


def _standing(old: _Json) -> list[_Json]:
    questions: list[_Json] = []
    if request := old.get("proposal"):
        kind = "Consent" if request.get("doubtful") else "AskWords"
        questions.append({"type": kind, "request": request})
    if (matter := old.get("matter")) and matter["kind"] != "speaker":
        kind = "ConsentToMatter" if matter.get("doubtful") else "WhichRound"
        questions.append({"type": kind, "matter": matter})
    if words := (old.get("errand") or {}).get("doubted"):
        questions.append({"type": "ConfirmWords", "words": words})
    for each in old.get("pending", ()):
        reason = "guessed" if each["concern"] == "doubtful" else each["concern"]
        value = {"answer": each["answer"], "heard": each["heard"], "reason": reason}
        questions.append({"type": "Confirm", "value": value})
    if old.get("lesson"):
        questions.append({"type": "Lesson", "phrase": old["lesson"]})
    if old.get("owed"):
        questions.append({"type": "AskAction", "steps": old["owed"]})
    return questions
