"""Writes all of a turn in one transaction, or none of it."""

import time

import msgspec
import sqlalchemy as sa
from sqlalchemy.engine import Connection

from agent.store.database import Database
from agent.store.people import Person, key_of
from agent.store.replies import keep_reply
from agent.store.schema import moment_columns, notes, people, readings, runs, turns
from agent.store.sightings import Sightings
from agent.store.wordings import credit_wordings
from policies.state import Run
from policies.turn import (
    Credit,
    Decision,
    Forget,
    Label,
    Note,
    Reading,
    Situation,
    Verdict,
    WouldReturn,
)

_SAVE_PERSON = people.update().filter_by(id=sa.bindparam("person"), revision=sa.bindparam("loaded"))
_TAKE_RUN = runs.update().filter_by(id=sa.bindparam("run"))
_SAVE_RUN = _TAKE_RUN.filter_by(held_by=sa.bindparam("me"))


class ConflictError(Exception):
    """Another turn of this person's was committed first. Nothing was written."""


def commit(
    database: Database, person: Person, message_id: str, situation: Situation, decision: Decision
) -> None:
    """`person` is as loaded at the start of the turn."""
    try:
        with database.transaction(writing=True) as connection:
            _Writer(connection, person, situation, decision).write(message_id)
    except sa.exc.IntegrityError as error:
        raise ConflictError from error


class _Writer:
    def __init__(
        self, connection: Connection, person: Person, situation: Situation, decision: Decision
    ) -> None:
        self._connection = connection
        self._person = person
        self._situation = situation
        self._decision = decision
        self._moment = moment_columns(situation.utterance.at)

    def write(self, message_id: str) -> None:
        person_id = self._person.id or self._add_person()
        run = self._decision.run
        run_id = self._save_run(run, person_id) if run else None
        self._save_person(person_id, run_id)
        for effect in self._decision.effects:
            if isinstance(effect, Reading):
                row = {**msgspec.structs.asdict(effect), "value": _json(effect.value)}
                self._append(readings, **row, run_id=run_id, author=person_id)
                self._follow(effect, run_id, person_id)
            elif isinstance(effect, Note):
                row = msgspec.structs.asdict(effect)
                self._append(notes, **row, run_id=run_id, author=person_id)
            elif isinstance(effect, Credit):
                credit_wordings(self._connection, effect)
            elif isinstance(effect, Forget):
                self._connection.execute(turns.delete().filter_by(person=person_id))
        self._log_turn(message_id, person_id, run_id)
        if self._situation.utterance.identity == "proven":
            revision = self._person.revision + 1
            keep_reply(self._connection, message_id, revision, self._decision.reply)

    def _follow(self, reading: Reading, run_id: int | None, person_id: int) -> None:
        before, domain = self._situation.run, self._situation.domain
        assert before and domain and self._decision.run
        if reading.status == "abnormal" or reading.step in before.values:
            run = msgspec.structs.replace(self._decision.run, id=run_id)
            sightings = Sightings(self._connection, run, person_id, self._situation.utterance.at)
            sightings.follow(domain.step(reading.step), reading)

    def _add_person(self) -> int:
        name = self._person.name
        row = {"key": key_of(name), "name": name, "revision": 0, "profile": "{}", "dialog": "{}"}
        return int(self._connection.execute(people.insert(), row).inserted_primary_key[0])

    def _save_person(self, person_id: int, run_id: int | None) -> None:
        revision = self._person.revision
        saved = self._connection.execute(
            _SAVE_PERSON,
            {
                "person": person_id,
                "loaded": revision,
                "revision": revision + 1,
                "profile": _json(self._decision.profile),
                "dialog": _json(self._decision.dialog),
                "run_id": run_id,
            },
        )
        if saved.rowcount != 1:
            raise ConflictError

    def _save_run(self, run: Run, person_id: int) -> int:
        row: dict[str, object] = {
            "status": run.status,
            "progress": _json(run),
            "held_by": person_id,
            "begun": run.has_begun,
        }
        if self._situation.opening and not run.has_begun:
            row |= {"title": run.title, "version": run.version, "began_by": person_id}
            row |= self._moment
        if run.id is None:
            return self._append(runs, **row)
        if self._situation.opening:
            self._connection.execute(_TAKE_RUN, row | {"run": run.id})
        elif not self._connection.execute(
            _SAVE_RUN, row | {"run": run.id, "me": person_id}
        ).rowcount:
            raise ConflictError  # someone has taken it over
        return run.id

    def _log_turn(self, message_id: str, person_id: int, run_id: int | None) -> None:
        utterance, nuf, reply = self._situation.utterance, self._situation.nuf, self._decision.reply
        verdicts = (e.helped for e in self._decision.effects if isinstance(e, Verdict))
        polls = (e.would for e in self._decision.effects if isinstance(e, WouldReturn))
        errand = self._decision.dialog.errand
        if errand is None and not self._situation.opening:
            errand = self._situation.dialog.errand  # its last turn, which holds the verdict
        labels = (e.score for e in self._decision.effects if isinstance(e, Label))
        self._append(
            turns,
            message_id=message_id,
            person=person_id,
            run_id=run_id,
            heard=utterance.text,
            confidence=utterance.confidence,
            delay_s=utterance.delay_s,
            nuf=reply.nuf,
            nuf_cause=nuf.cause.value if nuf and nuf.cause else None,
            label=next(labels, None),
            helped=next(verdicts, None),
            said=reply.text,
            act=reply.act,
            step=reply.step,
            detail=reply.detail.value,
            reaction=self._situation.reaction and self._situation.reaction.value,
            service=errand.title if errand else None,
            adapting=self._decision.profile.site_detail is None,
            took_ms=utterance.arrived_s and 1000 * (time.perf_counter() - utterance.arrived_s),
            would_return=next(polls, None),
        )

    def _append(self, table: sa.Table, **row: object) -> int:
        added = self._connection.execute(table.insert(), row | self._moment)
        return int(added.inserted_primary_key[0])


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
