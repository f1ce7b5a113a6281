"""Ways for the report's tests to make a history, and to read the page."""

from datetime import datetime, timedelta
from html.parser import HTMLParser
from uuid import uuid4

import sqlalchemy as sa

from agent.site.current import current_site
from agent.store.people import author_named
from agent.store.schema import moment_columns, turns

FLEET = """
title: Truck check
assets: [truck 1, truck 2, truck 10]
every: day
valid_for: 12h
steps:
  - {id: tyre, name: tyre pressure, type: number, unit: psi, possible: [0, 150], normal: [90, 110]}
  - {id: brakes, name: brakes, ask: "Do the brakes hold?", normal: yes, critical: true}
  - {id: oil, name: oil level, type: choice, choices: [low, normal, high], normal: [normal]}
"""


def converse(chat, start, *lines, gap_s=10):
    """Says each text `gap_s` after the last. A number among them is a further gap, in seconds."""
    at, replies = datetime.fromisoformat(start), []
    for line in lines:
        if isinstance(line, str):
            replies.append(chat.say(line, at=at.isoformat()))
        at += timedelta(seconds=gap_s if isinstance(line, str) else line)
    return replies


def log_turns(user, at, *rows):
    """As another bot's are logged: with no run, step or reaction. Each is (heard, said, nuf)."""
    with current_site().database.transaction(writing=True) as connection:
        same = {"person": author_named(connection, user), "act": "question", "detail": "plain"}
        same |= moment_columns(datetime.fromisoformat(at))
        for heard, said, nuf in rows:
            own = {"message_id": uuid4().hex, "heard": heard, "said": said, "nuf": nuf}
            connection.execute(turns.insert(), same | own)


def execute(statement, **values):
    with current_site().database.transaction(writing=True) as connection:
        result = connection.execute(sa.text(statement), values)
        return result.all() if result.returns_rows else None


class Page(HTMLParser):
    """Its visible `text`, and its `elements` as (tag, attributes)."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._texts = [], []
        self.feed(html)
        self.text = " ".join("".join(self._texts).split())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        self._texts.append(" " if tag in ("td", "dd") else "")

    def handle_data(self, data):
        if self.cdata_elem is None:
            self._texts.append(data)
