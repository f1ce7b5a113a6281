"""Which checklists some words of a title pick out."""

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from agent.store.schema import runs, versions


def title_has(title: str, words: str) -> bool:
    return _plain(words) in _plain(title)


def versions_titled(connection: Connection, words: str) -> list[str]:
    """Every version of the checklists that have ever been run under such a title."""
    used = sa.select(runs.c.title, versions.c.checklist).join_from(runs, versions).distinct()
    keys = {key for title, key in connection.execute(used) if title_has(title, words)}
    return list(connection.scalars(sa.select(versions.c.id).where(versions.c.checklist.in_(keys))))


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").replace("-", " ").split())
