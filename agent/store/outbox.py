"""Which events of findings are still to be posted. Any number of servers may work on it at once.

An event is written in its turn's transaction, so the events themselves are the outbox. No cursor
marks how far they have been read: on PostgreSQL a lower id can be committed after a higher one.
"""

import uuid
from datetime import datetime

import sqlalchemy as sa
from msgspec import Struct

from agent.store.database import Database
from agent.store.privacy import ANYONE, visible_finding
from agent.store.schema import finding_events
from agent.store.server_schema import deliveries

_BATCH = 500  # events enrolled in one transaction, during which SQLite takes no turn
_ENROL = sa.text(
    """INSERT INTO deliveries (event, message_id, attempts, due) VALUES (:event, :id, 0, :due)
    ON CONFLICT (event) DO NOTHING"""
).bindparams(sa.bindparam("due", type_=sa.DateTime))


class Delivery(Struct, frozen=True):
    event: int
    finding: int
    message_id: str
    attempt: int  # from 1


def enrol(database: Database, now: datetime, *, stragglers: bool) -> None:
    """Makes new events due. `stragglers`: look below the highest so far too, which costs more."""
    enrolled = sa.exists().where(deliveries.c.event == finding_events.c.id)
    query = sa.select(finding_events.c.id).where(~enrolled).order_by(finding_events.c.id)
    if not stragglers:
        highest = sa.select(sa.func.coalesce(sa.func.max(deliveries.c.event), 0))
        query = query.where(finding_events.c.id > highest.scalar_subquery())
    with database.transaction() as connection:
        events = connection.scalars(query.limit(_BATCH)).all()
    if events:
        rows = [{"event": event, "id": f"msg_{uuid.uuid4().hex}", "due": now} for event in events]
        with database.transaction(writing=True) as connection:
            connection.execute(_ENROL, rows)


def claim(
    database: Database, now: datetime, until: datetime, viewer: str = ANYONE
) -> Delivery | None:
    """One that is due. No other server gets it before `until`, by when this one may have died."""
    query = _NEXT.where(visible_finding(viewer, finding_events.c.finding_id))
    while True:
        with database.transaction() as connection:
            row = connection.execute(query, {"now": now}).first()
        if row is None:
            return None
        unclaimed = deliveries.update().filter_by(event=row.event, due=row.due)
        with database.transaction(writing=True) as connection:
            if connection.execute(unclaimed.values(attempts=row.attempts + 1, due=until)).rowcount:
                return Delivery(row.event, row.finding_id, row.message_id, row.attempts + 1)


def settle(database: Database, delivery: Delivery, again_at: datetime | None) -> None:
    """`again_at` is None once it has been delivered."""
    pending = deliveries.c.event == delivery.event, deliveries.c.due.is_not(None)
    with database.transaction(writing=True) as connection:
        connection.execute(deliveries.update().where(*pending).values(due=again_at))


def _next() -> sa.sql.Select:
    """A finding's events go in order. One that is refused holds up no other finding's."""
    earlier, sent = finding_events.alias(), deliveries.alias()
    delivered = sa.exists().where(sent.c.event == earlier.c.id, sent.c.due.is_(None))
    held_up = sa.exists().where(
        earlier.c.finding_id == finding_events.c.finding_id,
        earlier.c.id < finding_events.c.id,
        ~delivered,
    )
    return (
        sa.select(deliveries, finding_events.c.finding_id)
        .join_from(deliveries, finding_events, deliveries.c.event == finding_events.c.id)
        .where(deliveries.c.due <= sa.bindparam("now"), ~held_up)
        .order_by(deliveries.c.due, deliveries.c.event)
        .limit(1)
    )


_NEXT = _next()
