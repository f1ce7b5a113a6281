"""Finds runs, and the checklist versions that they began with."""

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from agent.store.database import Database
from agent.store.schema import readings, runs, versions
from domains.checklist.model import Checklist
from domains.domain import Domain
from policies.state import Run

_RUNS_SEARCHED = 50  # for a meter's last reading, when the latest runs skipped it


def run_from(run_id: int, progress: str) -> Run:
    return replace(msgspec.json.decode(progress, type=Run), id=run_id)


def open_run(database: Database, person_id: int | None, title: str | None = None) -> Run | None:
    """The latest that this person left unfinished, of one checklist or of any."""
    query = sa.select(runs.c.id, runs.c.progress).filter_by(held_by=person_id, status="open")
    if title is not None:
        query = query.filter_by(title=title)
    with database.transaction() as connection:
        row = connection.execute(query.order_by(runs.c.id.desc()).limit(1)).first()
    return run_from(row.id, row.progress) if row else None


def previous_numbers(database: Database, run: Run, domain: Domain) -> dict[str, float]:
    """The latest number in any other run, for each step that is compared with the last."""
    steps = {s.id for s in domain.steps() if s.rising or s.max_change is not None}
    if not steps:
        return {}
    others = sa.select(runs.c.id).where(runs.c.title == run.title, runs.c.id != (run.id or 0))
    query = (
        sa.select(readings.c.id, readings.c.run_id, readings.c.step, readings.c.value)
        .where(readings.c.run_id.in_(others.order_by(runs.c.id.desc()).limit(_RUNS_SEARCHED)))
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
    with database.transaction(writing=True) as connection:
        if not connection.scalar(saved):
            content = msgspec.json.encode(checklist).decode()
            connection.execute(
                versions.insert().values(id=version, kind="checklist", content=content)
            )


def load_checklist(database: Database, version: str) -> Checklist:
    with database.transaction() as connection:
        content = connection.scalar(sa.select(versions.c.content).filter_by(id=version))
    return msgspec.json.decode(content, type=Checklist)
