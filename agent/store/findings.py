"""Findings: listed with all that has happened to them, and closed by a named person."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy.engine import Connection

from agent.errors import AgentError
from agent.store.database import Database
from agent.store.people import author_named
from agent.store.schema import (
    LARGEST_ID,
    finding_events,
    findings,
    moment,
    moment_columns,
    people,
    readings,
    runs,
)
from agent.store.titles import titles_like
from domains.values import Value
from policies.plant import OpenFinding
from policies.state import Run

FindingStatus = Literal["open", "closed", "withdrawn"]
EventKind = Literal["opened", "action taken", "seen again", "corrected", "withdrawn", "closed"]


class FindingEvent(Struct):
    id: int
    finding: int
    kind: EventKind
    run: int | None
    value: Value | None  # the reading, if the event is one
    text: str  # the words heard, what was done, or why it was closed
    by: str
    at: datetime


class Finding(Struct):
    id: int
    checklist: str
    asset: str | None
    step: str
    name: str
    value: Value | None  # the latest abnormal one; None if it was off the scale
    unit: str | None
    heard: str
    critical: bool  # while it is open, the asset has failed
    status: FindingStatus
    run: int  # the one that opened it
    by: str
    at: datetime
    events: list[FindingEvent]  # oldest first


def list_findings(
    database: Database,
    *,
    status: FindingStatus | None = None,
    checklist: str | None = None,
    asset: str | None = None,
    ids: Collection[int] | None = None,
    after: int = 0,
    limit: int | None = None,
) -> list[Finding]:
    """Oldest first. `checklist` is a title, or words of one. `after` is an id, for paging."""
    query = sa.select(findings).where(findings.c.id > min(after, LARGEST_ID))
    if status:
        query = query.filter_by(status=status)
    if asset:
        query = query.where(sa.func.lower(findings.c.asset) == sa.func.lower(asset))
    if ids is not None:
        query = query.where(findings.c.id.in_([each for each in ids if abs(each) <= LARGEST_ID]))
    with database.transaction() as connection:
        if checklist:
            titles = titles_like(connection, findings.c.title, checklist)
            query = query.where(findings.c.title.in_(titles))
        return load_findings(connection, query.order_by(findings.c.id).limit(limit))


def open_findings(database: Database, run: Run, person_id: int | None) -> tuple[OpenFinding, ...]:
    """Those on the run's asset."""
    query = sa.select(findings).filter_by(status="open", title=run.title, asset=run.asset)
    with database.transaction() as connection:
        found = load_findings(connection, query)
        told = _read_since(connection, found, run, person_id) if found else set()
    return tuple(
        OpenFinding(f.step, f.name, f.by, f.at, f.critical, f.run, f.step in told) for f in found
    )


def _read_since(
    connection: Connection, found: list[Finding], run: Run, person_id: int | None
) -> set[str]:
    """The steps that they read in their last run of the asset, if it came after the finding."""
    theirs = sa.select(sa.func.max(runs.c.id)).filter_by(
        held_by=person_id, title=run.title, asset=run.asset, begun=True
    )
    last = connection.scalar(theirs.where(runs.c.id != run.id)) or 0
    read = sa.select(readings.c.step).filter_by(run_id=last, author=person_id)
    earlier = {finding.step for finding in found if finding.run < last}
    return earlier.intersection(connection.scalars(read.where(readings.c.status != "skipped")))


def list_events(database: Database, after: int = 0, limit: int | None = None) -> list[FindingEvent]:
    """Of every finding, in the order of their ids."""
    query = _EVENTS.where(finding_events.c.id > after).limit(limit)
    with database.transaction() as connection:
        return [_event(row) for row in connection.execute(query)]


def close_finding(database: Database, finding_id: int, by: str, note: str, at: datetime) -> Finding:
    if not list_findings(database, ids=[finding_id]):
        raise AgentError(f"There is no finding {finding_id}.")
    still_open = findings.update().filter_by(id=finding_id, status="open")
    with database.transaction(writing=True) as connection:
        author = author_named(connection, by)
        closed = connection.execute(still_open, {"status": "closed", "open_key": None}).rowcount
        if closed:
            event = {"finding_id": finding_id, "kind": "closed", "text": note.strip()}
            connection.execute(
                finding_events.insert(), event | {"author": author} | moment_columns(at)
            )
        (finding,) = load_findings(connection, sa.select(findings).filter_by(id=finding_id))
        if not closed:
            last = finding.events[-1]
            when = f"{last.at:%Y-%m-%d}"
            raise AgentError(f"Finding {finding_id} was {finding.status} by {last.by} on {when}.")
    return finding


def load_findings(connection: Connection, query: Any) -> list[Finding]:
    """`query` selects whole rows of `findings`."""
    rows = connection.execute(query).all()
    if not rows:
        return []
    events = defaultdict(list)
    theirs = finding_events.c.finding_id.in_(query.with_only_columns(findings.c.id))
    for row in connection.execute(_EVENTS.where(theirs)):
        events[row.finding_id].append(row)
    return [_finding(row, events[row.id]) for row in rows if events[row.id]]


def standing(events: list[Any]) -> list[Any]:
    """Of a finding's event rows, the abnormal readings that have not been corrected away."""
    latest = {row.run_id: row for row in events if row.abnormal is not None}
    return sorted((row for row in latest.values() if row.abnormal), key=lambda row: row.id)


def later_sightings(finding: Finding) -> list[FindingEvent]:
    """One for each further run that has reported it, however often it was corrected there."""
    seen = (event for event in finding.events if event.kind == "seen again")
    return list({event.run: event for event in seen if event.run != finding.run}.values())


_EVENTS = (
    sa.select(finding_events, people.c.name)
    .join(people, people.c.id == finding_events.c.author)
    .order_by(finding_events.c.id)
)


def _finding(row: Any, event_rows: list[Any]) -> Finding:
    events = [_event(each) for each in event_rows]
    opened, seen = events[0], _event((standing(event_rows) or event_rows[:1])[-1])
    return Finding(
        id=row.id,
        checklist=row.title,
        asset=row.asset,
        step=row.step,
        name=row.name,
        value=seen.value,
        unit=row.unit or None,
        heard=seen.text,
        critical=row.critical,
        status=row.status,
        run=event_rows[0].run_id,
        by=opened.by,
        at=opened.at,
        events=events,
    )


def _event(row: Any) -> FindingEvent:
    value, at = msgspec.json.decode(row.value or "null"), moment(row.at, row.offset_min)
    return FindingEvent(row.id, row.finding_id, row.kind, row.run_id, value, row.text, row.name, at)
