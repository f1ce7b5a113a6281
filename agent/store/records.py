"""Reads runs back out, as records for export."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, partial
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy.engine import Connection

from agent.store.database import Database
from agent.store.people import key_of
from agent.store.runs import load_checklist
from agent.store.schema import moment, notes, people, readings, runs
from domains.checklist.model import Checklist
from domains.step import Step
from domains.values import Range, Value


class Entry(Struct):
    """One line of the log, as it was written."""

    value: Value | None
    status: str
    reason: str | None
    heard: str
    by: str
    at: datetime


class ReadingRecord(Struct):
    step: str
    name: str
    value: Value | None
    unit: str | None
    normal: bool | tuple[Any, ...] | None  # as a checklist writes it
    status: str
    reason: str | None
    heard: str
    by: str
    at: datetime
    corrections: list[Value]  # the values that it replaced, oldest first
    history: list[Entry]  # every earlier line, skips included


class NoteRecord(Struct):
    text: str
    step: str | None
    by: str
    at: datetime


class RunRecord(Struct):
    id: int
    user: str
    checklist: str
    version: str
    asset: str | None
    status: str
    started: datetime
    readings: list[ReadingRecord]
    notes: list[NoteRecord]


@dataclass(frozen=True)
class Selection:
    checklist: str | None = None  # a title, or words of one
    user: str | None = None  # began it, or gave a reading in it
    since: date | None = None  # the day that it began, by the clock on the wall
    until: date | None = None

    def admits(self, title: str, started: datetime) -> bool:
        wanted = key_of((self.checklist or "").replace("_", " ").replace("-", " "))
        in_time = (self.since or date.min) <= started.date() <= (self.until or date.max)
        return in_time and wanted in key_of(title.replace("_", " ").replace("-", " "))


def records(database: Database, selection: Selection) -> Iterator[RunRecord]:
    """One run at a time, oldest first, all as of one moment."""
    checklist_of = cache(partial(load_checklist, database))
    columns = [column for column in runs.c if column is not runs.c.progress]
    query = sa.select(*columns, people.c.name).join(people, people.c.id == runs.c.began_by)
    if selection.user is not None:
        them = sa.select(people.c.id).filter_by(key=key_of(selection.user)).correlate(None)
        theirs = sa.select(readings.c.run_id).where(readings.c.author.in_(them))
        query = query.where(runs.c.began_by.in_(them) | runs.c.id.in_(theirs))
    with database.transaction() as connection:
        for run in connection.execute(query.order_by(runs.c.id)):
            if selection.admits(run.title, moment(run.at, run.offset_min)):
                yield _record(connection, run, checklist_of)


def _record(
    connection: Connection, run: Any, checklist_of: Callable[[str], Checklist]
) -> RunRecord:
    log = defaultdict(list)
    for row in _rows(connection, readings, run.id):
        value, at = msgspec.json.decode(row.value), moment(row.at, row.offset_min)
        log[row.step].append(Entry(value, row.status, row.reason or None, row.heard, row.name, at))
    steps = checklist_of(run.version).steps
    return RunRecord(
        id=run.id,
        user=run.name,
        checklist=run.title,
        version=run.version,
        asset=run.asset,
        status=run.status,
        started=moment(run.at, run.offset_min),
        readings=[_reading(step, log[step.id]) for step in steps if step.id in log],
        notes=[
            NoteRecord(row.text, row.step, row.name, moment(row.at, row.offset_min))
            for row in _rows(connection, notes, run.id)
        ],
    )


def _rows(connection: Connection, table: sa.Table, run_id: int) -> Any:
    query = sa.select(table, people.c.name).join(people, people.c.id == table.c.author)
    return connection.execute(query.where(table.c.run_id == run_id).order_by(table.c.id))


def _reading(step: Step, log: list[Entry]) -> ReadingRecord:
    *history, current = log
    normal = step.normal
    return ReadingRecord(
        step=step.id,
        name=step.label,
        unit=step.unit or None,
        normal=(normal.low, normal.high) if isinstance(normal, Range) else normal,
        corrections=[entry.value for entry in history if entry.value is not None],
        history=history,
        **msgspec.structs.asdict(current),
    )
