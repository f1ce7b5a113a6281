"""Loads a person's state at the start of a turn."""

from dataclasses import dataclass, field

import msgspec
import sqlalchemy as sa

from agent.store.database import Database
from agent.store.runs import run_from
from agent.store.schema import people, runs
from policies.state import Dialog, Run
from user_models.profile import Profile

GUEST = "guest"


@dataclass(frozen=True)
class Person:
    name: str
    id: int | None = None  # None until their first turn is committed
    revision: int = 0
    profile: Profile = field(default_factory=Profile)
    dialog: Dialog = field(default_factory=Dialog)
    run: Run | None = None

    @property
    def is_guest(self) -> bool:
        return key_of(self.name) == GUEST


def key_of(name: str) -> str:
    """Names ignore case and spacing."""
    return " ".join(name.casefold().split())


_PERSON = (
    sa.select(people, runs.c.progress)
    .outerjoin(runs, (runs.c.id == people.c.run_id) & (runs.c.held_by == people.c.id))
    .where(people.c.key == sa.bindparam("key"))
)


def load_person(database: Database, name: str) -> Person:
    with database.transaction() as connection:
        row = connection.execute(_PERSON, {"key": key_of(name)}).first()
    if row is None:
        return Person(" ".join(name.split()))
    run = run_from(row.run_id, row.progress) if row.progress else None
    run_taken_over = row.run_id is not None and run is None
    dialog = Dialog() if run_taken_over else msgspec.json.decode(row.dialog, type=Dialog)
    profile = msgspec.json.decode(row.profile, type=Profile)
    return Person(row.name, row.id, row.revision, profile, dialog, run)
