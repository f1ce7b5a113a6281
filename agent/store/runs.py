"""Finds runs, and the checklist versions that they began with."""

from contextlib import suppress
from datetime import datetime, timezone
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.engine import Connection

from agent.store.database import Database
from agent.store.schema import readings, runs, utc, versions
from domains.checklist.model import Checklist
from domains.domain import Domain
from policies.state import Run

_RUNS_SEARCHED = 50  # for a meter's last reading, when the latest runs skipped it
RUN_STATE = (
    runs.c.id.label("run"),
    runs.c.revision.label("run_revision"),
    runs.c.status,
    runs.c.progress,
    runs.c.at.label("run_at"),
)


def run_from(row: Any) -> Run:
    """`row` has the columns of `RUN_STATE`."""
    run = msgspec.json.decode(row.progress, type=Run)
    began = row.run_at.replace(tzinfo=timezone.utc).timestamp()
    return replace(run, id=row.run, revision=row.run_revision, status=row.status, began=began)


def is_live(now: datetime) -> Any:
    """The condition for a run that can still be added to."""
    return (runs.c.status == "open") & (runs.c.expires.is_(None) | (runs.c.expires > utc(now)))


def expire_runs(connection: Connection, now: datetime, **only: object) -> None:
    """Closes the runs that are past their checklist's `valid_for`."""
    late = runs.update().filter_by(status="open", **only).where(runs.c.expires <= utc(now))
    connection.execute(
        late.values(status="abandoned", ended=runs.c.expires, revision=runs.c.revision + 1)
    )


def open_run(database: Database, person_id: int | None, now: datetime) -> Run | None:
    """The latest that this person left unfinished, of any checklist."""
    query = sa.select(*RUN_STATE).filter_by(held_by=person_id).where(is_live(now))
    with database.transaction() as connection:
        latest = query.order_by(runs.c.begun.desc(), runs.c.id.desc()).limit(1)
        row = connection.execute(latest).first()
    return run_from(row) if row else None


def open_runs(database: Database, person_id: int | None, title: str, now: datetime) -> list[Run]:
    """Theirs of one checklist, latest first."""
    query = sa.select(*RUN_STATE).filter_by(held_by=person_id, title=title).where(is_live(now))
    with database.transaction() as connection:
        return [run_from(row) for row in connection.execute(query.order_by(runs.c.id.desc()))]


def previous_numbers(database: Database, run: Run, domain: Domain) -> dict[str, float]:
    """The asset's latest number in another run, for each step that is compared with the last."""
    steps = {s.id for s in domain.steps() if s.rising or s.max_change is not None}
    if not steps:
        return {}
    others = sa.select(runs.c.id).where(runs.c.title == run.title, runs.c.id != (run.id or 0))
    others = others.filter_by(asset=run.asset, begun=True)
    query = (
        sa.select(readings.c.id, readings.c.run_id, readings.c.step, readings.c.value)
        .where(readings.c.run_id.in_(others.order_by(runs.c.at.desc()).limit(_RUNS_SEARCHED)))
        .order_by(readings.c.at, readings.c.id)
    )
    with database.transaction() as connection:
        rows = [row for row in connection.execute(query) if row.step in steps]
    current = {(row.run_id, row.step): row.id for row in sorted(rows, key=lambda row: row.id)}
    values = (
        (row.step, msgspec.json.decode(row.value))
        for row in rows
        if current[row.run_id, row.step] == row.id
    )
    return {step: value for step, value in values if type(value) in (int, float)}


def save_checklist(database: Database, version: str, checklist: Checklist) -> None:
    saved = sa.select(versions.c.id).filter_by(id=version)
    with database.transaction() as connection:
        if connection.scalar(saved):
            return
    row = {"id": version, "kind": "checklist", "content": msgspec.json.encode(checklist).decode()}
    # Another process may have saved it since.
    with suppress(sa.exc.IntegrityError), database.transaction(writing=True) as connection:
        connection.execute(versions.insert(), row)


def load_checklist(database: Database, version: str) -> Checklist:
    with database.transaction() as connection:
        content = connection.scalar(sa.select(versions.c.content).filter_by(id=version))
    return msgspec.json.decode(content, type=Checklist)
