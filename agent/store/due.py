"""What was due, done and missed: a line for each checklist, period and asset."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from functools import cache, partial
from typing import Any

import sqlalchemy as sa
from msgspec import Struct

from agent.errors import AgentError
from agent.store.database import Database
from agent.store.runs import load_checklist
from agent.store.schema import findings, moment, people, runs, utc
from domains.checklist.model import Checklist
from domains.checklist.periods import Calendar
from policies.plant import DueState

_GRACE = timedelta(hours=1)  # a run that ends this soon after its period still counts for it
_LONGEST_PERIOD = timedelta(days=32)
_LONGEST_RANGE_DAYS = 3660


class Due(Struct, frozen=True):
    checklist: str
    asset: str | None
    every: str
    start: datetime  # of the period, on the site's clock
    end: datetime
    state: DueState
    run: int | None  # the one that settles it, or else one that was begun and not finished
    by: str | None  # who finished that run, or holds it
    failed: bool  # the asset has a critical finding open now


class Span(Struct, frozen=True):
    since: date  # on the site's clock; both are included
    until: date
    now: datetime  # a period that is over by then is missed, and a later one is left out
    before_first_run: bool = False  # whether a checklist was due before anyone had used it

    def __post_init__(self) -> None:
        if self.since > self.until:
            raise AgentError("The first day is later than the last. Swap them.")
        if (self.until - self.since).days > _LONGEST_RANGE_DAYS:
            raise AgentError("That is over the limit of ten years at a time.")
        if not 1970 <= self.since.year <= self.until.year < 3000:
            raise AgentError("Give days in the years 1970 to 2999.")


def site_time(database: Database, now: datetime) -> datetime:
    """Now, unless runs are dated later, as in a rehearsal that gave each turn its time."""
    with database.transaction() as connection:
        latest = connection.scalar(sa.select(sa.func.max(runs.c.at)))
    return max(now, moment(latest, 0)) if latest else now


def due_table(
    database: Database, calendar: Calendar, span: Span, current: Iterable[Checklist] = ()
) -> list[Due]:
    """By title, then period, then the checklist's order of assets.

    Each period goes by the version that was last used by its end. `current` are the checklists
    as they stand now, which govern the present period, and may never have been run.
    """
    first = calendar.start_of(span.since) - _LONGEST_PERIOD
    last = calendar.start_of(span.until) + 2 * _LONGEST_PERIOD
    recent = (runs.c.at >= utc(first)) | (runs.c.ended >= utc(first))
    names = ("id", "title", "version", "asset", "status", "begun", "down", "at", "ended")
    in_span = sa.select(*(runs.c[name] for name in names), people.c.name).join(
        people, people.c.id == runs.c.held_by
    )
    used = sa.select(runs.c.title, runs.c.version, sa.func.max(runs.c.at).label("at"))
    failing = sa.select(findings.c.title, findings.c.asset).filter_by(status="open", critical=True)
    checklist_of = cache(partial(load_checklist, database))
    with database.transaction() as connection:
        rows = connection.execute(in_span.where(recent, runs.c.at < utc(last))).all()
        earlier = connection.execute(
            used.where(runs.c.at < utc(first)).group_by("title", "version")
        ).all()
        failed = {tuple(row) for row in connection.execute(failing)}
    editions, by_title = defaultdict(list), defaultdict(list)
    for row in sorted([*earlier, *rows], key=lambda row: row.at):
        editions[row.title].append((moment(row.at, 0), checklist_of(row.version)))
    for checklist in current:
        editions[checklist.title].append((span.now, checklist))
    for row in rows:
        by_title[row.title].append(row)
    lines: list[Due] = []
    for title in sorted(editions):
        timeline = cache(partial(_timeline, calendar, by_title[title]))
        for checklist, start, end in _periods(calendar, span, editions[title]):
            times, counted = timeline(checklist.every)
            within = counted[bisect_left(times, start) : bisect_left(times, end)]
            for asset, row in _best_runs(checklist, within).items():
                run, by = (row.id, row.name) if row else (None, None)
                state, is_failed = _state(row, end <= span.now), (title, asset) in failed
                lines.append(
                    Due(title, asset, checklist.every, start, end, state, run, by, is_failed)
                )
    return lines


def _timeline(calendar: Calendar, rows: list[Any], every: str) -> tuple[list[datetime], list[Any]]:
    """The moments that the runs count for, in order, and the runs in that order."""

    def counted_at(row: Any) -> datetime:
        began = moment(row.at, 0)
        if row.status != "complete" or (row.ended or row.at) - row.at <= _GRACE:
            return began
        ended, (_, deadline) = moment(row.ended, 0), calendar.period(every, began)
        return began if ended <= deadline + _GRACE else ended

    placed = sorted((counted_at(row), row.id, row) for row in rows if row.begun)
    return [at for at, _, _ in placed], [row for _, _, row in placed]


def _best_runs(checklist: Checklist, rows: list[Any]) -> dict[str | None, Any]:
    """For each asset, the latest run of those that got furthest, or None."""
    best: dict[str | None, Any] = dict.fromkeys(checklist.assets or [None])
    for row in sorted(rows, key=lambda row: (row.status == "complete", not row.down)):
        best[row.asset] = row
    return best


def _state(row: Any, is_over: bool) -> DueState:
    if row and row.status == "complete":
        return "out of service" if row.down else "done"
    return "missed" if is_over else "due"


def _periods(
    calendar: Calendar, span: Span, editions: list[tuple[datetime, Checklist]]
) -> Iterator[tuple[Checklist, datetime, datetime]]:
    editions = sorted(editions, key=lambda edition: edition[0])
    times = [at for at, _ in editions]

    def in_force(before: datetime) -> Checklist:
        return editions[max(bisect_left(times, before) - 1, 0)][1]

    cursor, stop = calendar.start_of(span.since), calendar.start_of(span.until + timedelta(days=1))
    covered = cursor - _LONGEST_PERIOD
    while cursor < stop and cursor <= span.now:
        _, end = calendar.period(in_force(cursor).every, cursor)
        checklist = in_force(end)
        start, end = calendar.period(checklist.every, cursor)
        if checklist.every and (span.before_first_run or end > times[0]):
            yield checklist, max(start, covered), end
        cursor = covered = end
