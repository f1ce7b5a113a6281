"""Each person's latest replies, whole, for a message that is sent again and a page that resumes."""

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.engine import Connection

from agent.outcome import Failure, Outcome, Response
from agent.store.database import Database
from agent.store.schema import people, turns
from agent.store.server_schema import replies
from policies.turn import Reply

_KEPT = 64  # each holds all of a run's values, so keeping every one would be quadratic
_KEEP = sa.text(
    """INSERT INTO replies (person, place, turn, revision, content)
    SELECT person, :place, id, :revision, :content FROM turns WHERE message_id = :message_id
    ON CONFLICT (person, place) DO UPDATE
    SET turn = excluded.turn, revision = excluded.revision, content = excluded.content"""
)
_TURN = (
    sa.select(turns, people.c.name)
    .join_from(turns, people, people.c.id == turns.c.person)
    .where(turns.c.message_id == sa.bindparam("message_id"))
)


def keep_reply(connection: Connection, message_id: str, revision: int, reply: Reply) -> None:
    """In the transaction that logs the turn. `revision` is the person's after it."""
    content = msgspec.json.encode(reply).decode()
    row = {"place": revision % _KEPT, "revision": revision, "content": content}
    connection.execute(_KEEP, row | {"message_id": message_id})


def outcome_of(database: Database, message_id: str, text: str) -> Outcome | None:
    """What a message got when it was applied. A very old one gets its words and today's values."""
    with database.transaction() as connection:
        turn = connection.execute(_TURN, {"message_id": message_id}).first()
        if turn is None:
            return None
        theirs = replies.select().filter_by(person=turn.person)
        best_first = (replies.c.turn == turn.id).desc(), replies.c.turn.desc()
        kept = connection.execute(theirs.order_by(*best_first).limit(1)).first()
    if kept is None or turn.heard not in (text.strip(), ""):
        return Failure("That message id has been used for other words.", stale=True)
    reply = msgspec.json.decode(kept.content, type=Reply)
    if kept.turn != turn.id:
        reply = replace(reply, text=turn.said, act=turn.act, step=turn.step, pending=None, nuf=None)
    return Response(reply, turn.name, kept.revision)


def last_reply(database: Database, person_id: int | None, revision: int) -> Reply | None:
    """None if their last turn was not on a server."""
    query = sa.select(replies.c.content).filter_by(person=person_id, revision=revision)
    with database.transaction() as connection:
        content = connection.scalar(query)
    return msgspec.json.decode(content, type=Reply) if content else None
