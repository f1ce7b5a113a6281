"""A person's latest turns, and their thumbs on them."""

from typing import Literal

import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy.engine import Connection

from agent.store.database import Database
from agent.store.schema import turns
from agent.store.server_schema import thumbs

About = Literal["turn", "dialog"]
_SHOWN = 50  # turns
_THUMB = sa.text(
    """INSERT INTO thumbs (turn, about, up) VALUES (:turn, :about, :up)
    ON CONFLICT (turn, about) DO UPDATE SET up = excluded.up"""
)


class Turn(Struct, frozen=True):
    id: int
    message_id: str
    heard: str
    said: str
    thumb: bool | None


def recent_turns(database: Database, person_id: int | None) -> list[Turn]:
    """Oldest first."""
    judged = (thumbs.c.turn == turns.c.id) & (thumbs.c.about == "turn")
    query = (
        sa.select(turns.c.id, turns.c.message_id, turns.c.heard, turns.c.said, thumbs.c.up)
        .outerjoin_from(turns, thumbs, judged)
        .where(turns.c.person == person_id)
    )
    with database.transaction() as connection:
        rows = connection.execute(query.order_by(turns.c.id.desc()).limit(_SHOWN)).all()
    return [Turn(*row) for row in reversed(rows)]


def dialog_thumb(database: Database, person_id: int | None) -> bool | None:
    with database.transaction() as connection:
        query = sa.select(thumbs.c.up).filter_by(about="dialog")
        up: bool | None = connection.scalar(
            query.where(thumbs.c.turn.in_(_dialog(connection, person_id)))
        )
        return up


def set_thumb(database: Database, person_id: int | None, turn: int | None, up: bool | None) -> bool:
    """On one turn, or else on their latest dialog. None takes it back. False: no turn of theirs."""
    about: About = "dialog" if turn is None else "turn"
    with database.transaction(writing=True) as connection:
        judged = _dialog(connection, person_id) if turn is None else _own(person_id, turn)
        latest = connection.scalar(judged.order_by(turns.c.id.desc()).limit(1))
        if latest is None:
            return False
        connection.execute(thumbs.delete().filter_by(about=about).where(thumbs.c.turn.in_(judged)))
        if up is not None:
            connection.execute(_THUMB, {"turn": latest, "about": about, "up": up})
    return True


def _own(person_id: int | None, turn: int) -> sa.sql.Select:
    return sa.select(turns.c.id).filter_by(person=person_id, id=turn)


def _dialog(connection: Connection, person_id: int | None) -> sa.sql.Select:
    """Their turns since the last goodbye that was followed by another turn."""
    theirs = sa.select(turns.c.id).filter_by(person=person_id)
    latest = theirs.order_by(turns.c.id.desc()).limit(1)
    goodbye = latest.where(turns.c.act == "done", turns.c.id < (connection.scalar(latest) or 0))
    return theirs.where(turns.c.id > (connection.scalar(goodbye) or 0))
