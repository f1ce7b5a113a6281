"""A supervisor's review and amendment of a closed run. Both only add lines to its log."""

from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.engine import Connection

from agent.errors import AgentError
from agent.store.database import Database
from agent.store.people import author_named
from agent.store.runs import RUN_STATE, expire_runs, load_checklist, run_from
from agent.store.schema import LARGEST_ID, readings, run_events, runs
from agent.store.sightings import Sightings
from agent.store.zone import site_moment
from domains.checklist.domain import ChecklistDomain
from domains.checklist.typed import step_named, value_typed
from domains.values import Value
from policies.checklist.amending import amended
from policies.state import Run


def review_run(database: Database, run_id: int, by: str, note: str, at: datetime) -> None:
    with database.transaction(writing=True) as connection:
        _closed_run(connection, run_id, at)
        row = {
            "run_id": run_id,
            "author": author_named(connection, by),
            **site_moment(connection, at),
        }
        connection.execute(run_events.insert(), row | {"kind": "reviewed", "text": note.strip()})


def amend_reading(
    database: Database, run_id: int, step: str, value: str, by: str, reason: str, at: datetime
) -> Value:
    """`step` is an id or a name, and `value` is as a person would type it. Returns what it means.

    Raises DomainError if the run's checklist has no such step, or the step no such value.
    """
    if not reason.strip():
        raise AgentError("An amendment needs a reason.")
    with database.transaction() as connection:
        version = _row(connection, run_id, sa.select(runs.c.version)).version
    domain = ChecklistDomain(load_checklist(database, version), version)
    try:
        with database.transaction(writing=True) as connection:
            run, target = _closed_run(connection, run_id, at), step_named(domain, step)
            meant = value_typed(domain, target, value, run.values)
            run, lines = amended(run, domain, target, meant, reason.strip())
            author = author_named(connection, by)
            signed = {"run_id": run_id, "author": author, **site_moment(connection, at)}
            for line in lines:
                row = msgspec.structs.asdict(line) | {"value": _json(line.value)}
                connection.execute(readings.insert(), row | signed)
                Sightings(connection, run, author, at).follow(domain.step(line.step), line)
            event = {"kind": "amended", "step": target.id, "text": reason.strip()}
            connection.execute(run_events.insert(), event | signed)
            saved = {"progress": _json(run), "revision": run.revision + 1}
            connection.execute(runs.update().filter_by(id=run_id), saved)
    except sa.exc.IntegrityError as error:
        raise AgentError("Someone reported the same step just then. Try again.") from error
    return meant


def _closed_run(connection: Connection, run_id: int, at: datetime) -> Run:
    _row(connection, run_id, sa.select(runs.c.id))
    expire_runs(connection, at, id=run_id)
    run = run_from(_row(connection, run_id, sa.select(*RUN_STATE).with_for_update()))
    if run.status == "open":
        raise AgentError(f"Run {run_id} is still open. Wait until it is complete or abandoned.")
    return run


def _row(connection: Connection, run_id: int, query: Any) -> Any:
    found = abs(run_id) <= LARGEST_ID and connection.execute(query.filter_by(id=run_id)).first()
    if not found:
        raise AgentError(f"There is no run {run_id}. The export gives each run's id.")
    return found


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
