"""Gives each check-in to its owner, and parts the findings that several people's answers shared."""

import json
import re
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.engine import Connection

revision = "0005"
down_revision = "0004"

_CHECK_IN_STEPS = {"medicines", "sleep", "systolic", "diastolic", "pain", "pain_place"}
# It is of whoever began it, unless that was a guest who then gave their name.
_OWN = """UPDATE runs SET owner = COALESCE(
(SELECT key FROM people WHERE people.id = began_by AND key != 'guest'),
(SELECT key FROM people WHERE people.id = held_by)) WHERE version = :version"""
_TAKEN = """SELECT runs.id FROM runs JOIN people AS holder ON holder.id = held_by
WHERE owner NOT IN ('', holder.key)"""
_EVENTS = """SELECT finding_events.id, finding_id, kind, run_id, abnormal, owner FROM finding_events
JOIN runs ON runs.id = run_id WHERE owner != '' ORDER BY finding_events.id"""
_COPY_FINDING = """INSERT INTO findings
(title, asset, step, name, unit, critical, status, at, offset_min)
SELECT title, asset, findings.step, name, findings.unit, critical, status, seen.at, seen.offset_min
FROM findings JOIN finding_events AS seen ON finding_id = findings.id WHERE seen.id = :event"""
_COPY_CLOSING = """INSERT INTO finding_events (finding_id, kind, text, author, at, offset_min)
SELECT :new, kind, '', author, at, offset_min FROM finding_events
WHERE finding_id = :old AND kind = 'closed'"""
_WITHDRAW = """UPDATE findings SET status = 'withdrawn', open_key = NULL
WHERE id = :id AND status = 'open'"""


def upgrade() -> None:
    op.add_column("runs", sa.Column("owner", sa.Text(), nullable=False, server_default=""))
    op.add_column("people", sa.Column("carer", sa.Text()))
    op.add_column(
        "notes", sa.Column("private", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    connection = op.get_bind()
    for version in _run(connection, "SELECT id, content FROM versions").all():
        if _is_check_in(json.loads(version.content)):
            _run(connection, _OWN, version=version.id)
    # One that was taken over may hold two people's answers, so neither carries it on.
    _run(connection, f"UPDATE people SET run_id = NULL, dialog = '{{}}' WHERE run_id IN ({_TAKEN})")
    abandon = "UPDATE runs SET status = 'abandoned', ended = at WHERE status = 'open'"
    _run(connection, f"{abandon} AND id IN ({_TAKEN})")
    events: dict[int, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for event in _run(connection, _EVENTS).all():
        events[event.finding_id][event.owner].append(event)
    for finding, by_owner in events.items():
        if len(by_owner) > 1:
            _part(connection, finding, *by_owner.values())


def _is_check_in(checklist: dict[str, Any]) -> bool:
    signs = (
        not checklist.get("ask_action", True),
        re.search(r"check[\W_]?in\b", checklist["title"].lower()) is not None,
        len(_CHECK_IN_STEPS.intersection(step["id"] for step in checklist["steps"])) > 1,
    )
    return sum(signs) > 1 and not checklist.get("assets")


def _part(connection: Connection, finding: int, first: list[Any], *others: list[Any]) -> None:
    """The first person keeps the finding, and each of the others gets one of their own."""
    parts = {finding: first}
    for events in others:
        _run(connection, _COPY_FINDING, event=events[0].id)
        new = _run(connection, "SELECT MAX(id) FROM findings").scalar()
        for event in events:
            kind = "opened" if event is events[0] and event.abnormal else event.kind
            move = "UPDATE finding_events SET finding_id = :new, kind = :kind WHERE id = :id"
            _run(connection, move, new=new, kind=kind, id=event.id)
        _run(connection, _COPY_CLOSING, new=new, old=finding)
        parts[new] = events
    for part, events in parts.items():
        latest = {event.run_id: event.abnormal for event in events if event.abnormal is not None}
        if not any(latest.values()):
            _run(connection, _WITHDRAW, id=part)


def _run(connection: Connection, statement: str, **values: object) -> Any:
    return connection.execute(sa.text(statement), values)
