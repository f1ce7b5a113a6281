"""Whose profile a sender id of another bot's has. Unlike a name, an id is matched exactly."""

import re

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from agent.store.database import Database
from agent.store.people import APART, GUEST, Person, key_of
from agent.store.schema import people
from agent.store.server_schema import accounts
from user_models.profile import Profile

_MADE_UP = re.compile(r"[0-9a-f]{32}")  # by Rasa, for one conversation


class Sender(Struct, frozen=True):
    key: str
    person: Person  # with no dialog or run


def load_sender(database: Database, sender_id: str, session: str = "") -> Sender:
    """The first spelling of an id is the person of that name. Any other is somebody else.

    A bot proves nobody's name, so no sender is the holder of an account. Each guest is apart too:
    by their id, or if they have none, by their `session`.
    """
    nameless = key_of(sender_id) in ("", "default", GUEST)
    name = GUEST if nameless or _MADE_UP.fullmatch(sender_id) else sender_id
    by_name = key_of(name)
    apart = f"{by_name}{APART}{session if nameless else sender_id}"
    with database.transaction() as connection:
        found = connection.execute(people.select().where(people.c.key.in_((by_name, apart))))
        rows = {row.key: row for row in found}
        has_account = connection.scalar(sa.select(accounts.c.id).filter_by(key=by_name))
    is_anothers = has_account or name == GUEST or (by_name in rows and rows[by_name].name != name)
    key = apart if is_anothers or apart in rows else by_name
    if (row := rows.get(key)) is None:
        return Sender(key, Person(name))
    profile = msgspec.json.decode(row.profile, type=Profile)
    return Sender(key, Person(row.name, row.id, row.revision, profile))
