"""Which checklists some words of a title pick out."""

import sqlalchemy as sa
from sqlalchemy.engine import Connection


def title_has(title: str, words: str) -> bool:
    return _plain(words) in _plain(title)


def titles_like(connection: Connection, column: sa.Column, words: str) -> list[str]:
    titles = connection.scalars(sa.select(column).distinct())
    return [title for title in titles if title_has(title, words)]


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").replace("-", " ").split())
