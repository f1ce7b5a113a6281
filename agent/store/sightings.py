"""Keeps the findings in step with a run's readings, within the transaction that writes them."""

from datetime import datetime

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy.engine import Connection

from agent.store.findings import EventKind, standing
from agent.store.schema import finding_events, findings, moment_columns
from domains.checklist.step import Step
from policies.effects import Reading
from policies.state import Run


class Sightings(Struct, frozen=True):
    """What one person reports in one run, at one moment."""

    connection: Connection
    run: Run
    author: int
    at: datetime

    def follow(self, step: Step, reading: Reading) -> None:
        """A finding stands for as long as any run's reading bears it out.

        If two writers open the same one at once, the second gets an IntegrityError.
        """
        abnormal, finding = reading.status == "abnormal", self._open_finding(step.id)
        if finding is None:
            if abnormal:
                self._log_reading(self._add(step), "opened", reading)
            return
        events = sa.select(finding_events).filter_by(finding_id=finding)
        rows = self.connection.execute(events.order_by(finding_events.c.id)).all()
        witnesses = {row.run_id for row in standing(rows)}
        if self.run.id not in witnesses:
            if abnormal:
                self._log_reading(finding, "seen again", reading)
                self._change(finding, critical=findings.c.critical | step.critical)
        elif abnormal or len(witnesses) > 1:
            self._log_reading(finding, "corrected", reading)
        else:
            self._log_reading(finding, "withdrawn", reading)
            self._change(finding, status="withdrawn", open_key=None)

    def act(self, step_id: str, words: str) -> None:
        """What they did about it. It may have been closed while they were doing it."""
        seen_here = (
            sa.select(sa.func.max(findings.c.id))
            .join_from(findings, finding_events)
            .where(findings.c.step == step_id, finding_events.c.run_id == self.run.id)
        )
        if finding := self.connection.scalar(seen_here) or self._open_finding(step_id):
            self._log(finding, "action taken", text=words)

    def _key(self, step_id: str) -> str:
        return msgspec.json.encode([self.run.title, self.run.asset, step_id]).decode()

    def _open_finding(self, step_id: str) -> int | None:
        query = sa.select(findings.c.id).filter_by(open_key=self._key(step_id))
        found: int | None = self.connection.scalar(query.with_for_update())
        return found

    def _add(self, step: Step) -> int:
        row = {
            "title": self.run.title,
            "asset": self.run.asset,
            "step": step.id,
            "name": step.label,
            "unit": step.unit,
            "critical": step.critical,
            "status": "open",
            "open_key": self._key(step.id),
        }
        added = self.connection.execute(findings.insert(), row | moment_columns(self.at))
        return int(added.inserted_primary_key[0])

    def _change(self, finding: int, **columns: object) -> None:
        self.connection.execute(findings.update().filter_by(id=finding).values(**columns))

    def _log_reading(self, finding: int, kind: EventKind, reading: Reading) -> None:
        value, abnormal = msgspec.json.encode(reading.value).decode(), reading.status == "abnormal"
        self._log(
            finding, kind, value=value, abnormal=abnormal, text=reading.heard or reading.reason
        )

    def _log(self, finding: int, kind: EventKind, **columns: object) -> None:
        row = {"finding_id": finding, "kind": kind, "run_id": self.run.id, "author": self.author}
        self.connection.execute(finding_events.insert(), row | columns | moment_columns(self.at))
