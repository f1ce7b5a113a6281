"""Reads a file of a feed by columns, and names the row of any bad value."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from msgspec import Struct
from msgspec.structs import replace

from domains.errors import DomainError
from domains.transit.feed import fields
from domains.transit.feed.source import Source
from domains.transit.timetable import Column

_ROWS_AT_ONCE = 100_000  # bounds memory, and sets how often progress is reported
_FIRST_ROW = 2  # as a spreadsheet counts, under the header


class Table(Struct, frozen=True):
    source: Source
    name: str
    frame: Any

    def __len__(self) -> int:
        return len(self.frame)

    @property
    def rows(self) -> Column:
        return np.asarray(self.frame.index + _FIRST_ROW, np.int32)

    def fault(self, position: int, cause: str) -> DomainError:
        return self.source.fault(f"{self.name} row {self.rows[position]}", cause)

    def where(self, kept: Column) -> "Table":
        return self if kept.all() else replace(self, frame=self.frame[kept])

    def column(self, name: str, convert: Callable[[str], Any] = str, kind: Any = object) -> Column:
        """Converts a column, each distinct value once. An absent column is read as empty."""
        if name not in self.frame:
            return np.full(len(self), convert("") if len(self) else 0, kind)
        codes, texts = pd.factorize(self.frame[name].to_numpy())
        values = np.empty(len(texts), kind)
        for code, text in enumerate(map(str.strip, texts)):
            try:
                values[code] = convert(text)
            except ValueError as cure:
                shown = repr(text[:60]) if text else "empty"
                raise self.fault(
                    int(np.argmax(codes == code)), f"{name} is {shown}. {cure}"
                ) from None
        return np.asarray(values[codes])

    def ids(self, name: str) -> dict[str, int]:
        """The position of each row, by its key."""
        ids: dict[str, int] = {}
        for position, key in enumerate(self.column(name, fields.filled)):
            if ids.setdefault(key, position) != position:
                raise self.fault(position, f"{name} {key!r} is used twice. Give each its own.")
        return ids


def read_table(source: Source, name: str, required: Sequence[str]) -> Table:
    """Reads a whole file without its duplicate rows. An absent file has no rows."""
    frames = [part.frame for part, _ in read_parts(source, name, required)]
    return Table(source, name, pd.concat(frames).drop_duplicates() if frames else pd.DataFrame())


def read_parts(source: Source, name: str, required: Sequence[str]) -> Iterator[tuple[Table, float]]:
    """A file in pieces, each with the share of the file that has been read."""
    if name not in source.members:
        return
    with source.open(name) as file:
        try:
            for frame in pd.read_csv(
                file,
                dtype=object,
                na_filter=False,
                encoding="utf-8-sig",
                skipinitialspace=True,
                index_col=False,
                usecols=lambda _: True,  # which lets a row end with spare commas
                chunksize=_ROWS_AT_ONCE,
            ):
                table = _checked(Table(source, name, frame), required)
                yield table, file.tell() / source.sizes[name]
        except pd.errors.EmptyDataError:
            return
        except UnicodeError as error:
            raise source.fault(name, "it is not UTF-8 text. Save it as UTF-8.") from error
        except pd.errors.ParserError as error:
            cause = str(error).rpartition("error: ")[2].strip()
            raise source.fault(name, f"it is not valid CSV ({cause}). Check its quotes.") from error


def _checked(table: Table, required: Sequence[str]) -> Table:
    frame = table.frame
    frame.columns = [title.strip().lower() for title in frame.columns]
    if missing := [title for title in required if title not in frame]:
        raise table.source.fault(
            table.name,
            f"it has no {missing[0]} column. The first row must name the columns, with commas.",
        )
    if frame.columns.has_duplicates:
        raise table.source.fault(table.name, "two columns have the same name. Remove one.")
    used = frame.iloc[:, 0].to_numpy() != ""
    used[~used] = (frame[~used] != "").any(axis=1)
    return table.where(used)
