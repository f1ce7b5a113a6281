"""Writes records as JSON, CSV or an Excel workbook, a run at a time."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

import msgspec

from agent.store.records import ReadingRecord, RunRecord
from domains.values import Value

_Cell = str | int | float | None
_COLUMNS = (
    *("run", "user", "checklist", "version", "asset", "run_status"),
    *("step", "name", "value", "unit", "normal", "status", "reason", "heard", "by", "at"),
    *("corrections", "possible", "critical", "signed_off", "reviewed"),
)
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")  # how a spreadsheet tells one in a CSV file
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def write_json(runs: Iterable[RunRecord], sink: BinaryIO) -> None:
    sink.write(b"[")
    for number, run in enumerate(runs):
        sink.write(b",\n" if number else b"\n")
        sink.write(msgspec.json.format(msgspec.json.encode(run)))
    sink.write(b"\n]\n")


def write_csv(runs: Iterable[RunRecord], sink: BinaryIO) -> None:
    text = io.TextIOWrapper(sink, "utf-8", newline="", write_through=True)
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for row in _rows(runs):
        writer.writerow({column: _inert(cell) for column, cell in row.items()})
    text.detach()


def write_xlsx(runs: Iterable[RunRecord], sink: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Readings")
    sheet.freeze_panes = "A2"
    for letter in "CGHIMNP":  # the columns that hold sentences and times
        sheet.column_dimensions[letter].width = 26
    bold, red = Font(bold=True), PatternFill("solid", fgColor="FFC7CE")
    header: dict[str, _Cell] = {column: column for column in _COLUMNS}
    for row in (row for part in ([header], _rows(runs)) for row in part):
        cells = [WriteOnlyCell(sheet, _printable(row.get(column))) for column in _COLUMNS]
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # else "=1+1" would be a formula
            if row is header or row["status"] == "abnormal":
                cell.font = bold
            if row["status"] == "abnormal":
                cell.fill = red
        sheet.append(cells)
    book.save(sink)


def _rows(runs: Iterable[RunRecord]) -> Iterator[dict[str, _Cell]]:
    """A row for each reading, then one for each note."""
    for run in runs:
        about: dict[str, _Cell] = {
            "run": run.id,
            "user": run.user,
            "checklist": run.checklist,
            "version": run.version,
            "asset": run.asset,
            "run_status": run.status,
            "signed_off": _signatures(run, "signed off"),
            "reviewed": _signatures(run, "reviewed"),
        }
        for reading in run.readings:
            yield about | _reading_cells(reading)
        for note in run.notes:
            when = note.at.isoformat(timespec="seconds")
            yield about | {
                "step": note.step,
                "value": note.text,
                "status": "note",
                "by": note.by,
                "at": when,
            }


def _signatures(run: RunRecord, kind: str) -> _Cell:
    signed = (event for event in run.events if event.kind == kind)
    return "; ".join(f"{each.by} {each.at.isoformat(timespec='seconds')}" for each in signed)


def _reading_cells(reading: ReadingRecord) -> dict[str, _Cell]:
    return {
        "step": reading.step,
        "name": reading.name,
        "value": _cell(reading.value),
        "unit": reading.unit,
        "normal": _limits(reading.normal),
        "status": reading.status,
        "reason": reading.reason,
        "heard": reading.heard,
        "by": reading.by,
        "at": reading.at.isoformat(timespec="seconds"),
        "corrections": "; ".join(str(_cell(value)) for value in reading.corrections),
        "possible": _limits(reading.possible),
        "critical": "yes" if reading.critical else None,
    }


def _limits(normal: bool | tuple[Any, ...] | None) -> _Cell:
    if not isinstance(normal, tuple) or all(isinstance(choice, str) for choice in normal):
        return _cell(normal)
    low, high = normal
    if low is None or high is None:
        return f"at most {high}" if low is None else f"at least {low}"
    return f"{low} to {high}"


def _cell(value: Value | None) -> _Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) or "none" if isinstance(value, tuple | list) else value


def _inert(cell: _Cell) -> _Cell:
    is_formula = isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return _printable(f"'{cell}" if is_formula else cell)


def _printable(cell: _Cell) -> _Cell:
    """Neither format can hold control characters."""
    return (
        re.sub("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", cell)
        if isinstance(cell, str)
        else cell
    )
