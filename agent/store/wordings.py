"""How well each wording of a question has done at this site."""

from itertools import count

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from agent.store.database import Database
from agent.store.schema import wordings
from policies.effects import Credit
from policies.wording.bandit import Record

_USES = 5
_ALL = sa.select(wordings)
_ADD = sa.text(
    """INSERT INTO wordings (template, trials, reward) VALUES (:template, 1, :reward)
    ON CONFLICT (template) DO UPDATE
    SET trials = wordings.trials + 1, reward = wordings.reward + excluded.reward"""
)


def load_wordings(database: Database) -> dict[str, Record]:
    with database.transaction() as connection:
        return {row.template: Record(row.trials, row.reward) for row in connection.execute(_ALL)}


class WordingRecords:
    """Read afresh every few turns: one more score hardly changes which wording is best."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._records: dict[str, Record] = {}
        self._uses = count()

    def current(self) -> dict[str, Record]:
        if next(self._uses) % _USES == 0:
            self._records = load_wordings(self._database)
        return self._records


def credit_wordings(connection: Connection, credit: Credit) -> None:
    for template in sorted(credit.wordings):  # in one order, or two turns could deadlock
        connection.execute(_ADD, {"template": template, "reward": credit.reward})
