"""Reads a query into a compact data frame.

Pairing each turn with the one before it costs SQLite seconds for every figure that needs it, and it
has no percentiles. So the report reads its rows once, and does its sums in memory.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from typing import Any

import numpy as np
import pandas as pd
import sqlalchemy as sa
from pandas.api.types import union_categoricals
from sqlalchemy.engine import Connection

_BATCH_ROWS = 500  # few enough to stay in the processor's cache


def read_frame(connection: Connection, query: Any) -> pd.DataFrame:
    """Runs a query. Text columns become categories, and all others floats; null is NaN."""
    columns = {
        column.name: _Texts() if isinstance(column.type, sa.Text) else _Numbers()
        for column in query.selected_columns
    }
    for batch in _batches(connection, query):
        for column, cells in zip(columns.values(), zip(*batch, strict=True), strict=True):
            column.add(cells)
    return pd.DataFrame({name: column.whole() for name, column in columns.items()}, copy=False)


def stacked(upper: pd.DataFrame, lower: pd.DataFrame) -> pd.DataFrame:
    """Concatenates two frames and keeps their categories, which `pd.concat` would lose."""
    columns = {}
    for name, kind in upper.dtypes.items():
        join = union_categoricals if kind == "category" else np.concatenate
        columns[name] = join([upper[name], lower[name]])
    return pd.DataFrame(columns, copy=False)


def or_empty(texts: pd.Series) -> Any:
    """Replaces null with "", since grouping drops nulls."""
    return texts.cat.set_categories(texts.cat.categories.union([""])).fillna("").array


def _batches(connection: Connection, query: Any) -> Iterator[Any]:
    """Fetches rows from the driver's cursor, which is twice as fast as SQLAlchemy's rows."""
    with closing(connection.execute(query)) as result:
        try:
            while rows := result.cursor.fetchmany(_BATCH_ROWS):
                yield rows
        except connection.dialect.dbapi.Error as error:
            raise sa.exc.DBAPIError(None, None, error) from error


class _Numbers:
    def __init__(self) -> None:
        self._parts = [np.empty(0)]

    def add(self, cells: Any) -> None:
        self._parts.append(np.array(cells, float))

    def whole(self) -> Any:
        return np.concatenate(self._parts)


class _Texts:
    def __init__(self) -> None:
        self._codes: dict[str | None, int] = defaultdict(count().__next__, {None: -1})
        self._parts = [np.empty(0, np.int32)]

    def add(self, cells: Any) -> None:
        self._parts.append(np.fromiter(map(self._codes.__getitem__, cells), np.int32, len(cells)))

    def whole(self) -> Any:
        return pd.Categorical.from_codes(np.concatenate(self._parts), list(self._codes)[1:])
