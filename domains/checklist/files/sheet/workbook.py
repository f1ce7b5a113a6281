"""The cells of an Excel or OpenDocument workbook, as its author sees them."""

import io
import re
import warnings
import zipfile
from typing import Any

from msgspec import Struct, field

from domains.checklist.files.diagnostics import FaultError
from domains.checklist.files.numerals import spelled
from domains.checklist.files.sheet.table import MAX_COLUMNS, MAX_ROWS, Table, rows_of
from domains.checklist.files.size_limits import MAX_BYTES, MAX_UNPACKED_BYTES, TOO_LARGE

_MAX_XML_BYTES = 20 * MAX_BYTES  # markup takes about twenty times the text that it holds
_MAX_CELLS = 3_000_000  # calamine allocates the whole rectangle, and aborts if it cannot
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d+)["'][^<>]*(?<!/)>""")
_LONG_GAP = re.compile(rb'number-(?:rows-repeated="\d{5}|columns-repeated="\d{4})')
_UNCALCULATED = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_STRAY = "it has cells far outside its table. Delete them, or copy the table to a new workbook."

_Cell = tuple[int, int]


class _Formats(Struct):
    """The cell formats and errors of one sheet, which calamine does not report."""

    percentages: set[_Cell] = field(default_factory=set)  # 0.8 is shown as 80%
    failures: dict[_Cell, str] = field(default_factory=dict)  # #REF!, or a formula with no result


def read_workbook(content: bytes) -> list[Table]:
    """Reads the workbook's visible sheets."""
    try:
        return _tables(content)
    except (FaultError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise FaultError(
            "it is not a workbook that can be read. If it opens in a spreadsheet program, "
            "remove any password and save it again as xlsx."
        ) from error


def _tables(content: bytes) -> list[Table]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    parts = _unpacked(content) if content.startswith(b"PK") else {}
    formats = _formats(content, parts) if "xl/workbook.xml" in parts else {}
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    tables = []
    size = 0
    for about in book.sheets_metadata:
        # XLSForm authors hide the sheets that they have finished with.
        wanted = about.visible == SheetVisibleEnum.Visible or about.name in ("choices", "settings")
        if wanted and about.typ == SheetTypeEnum.WorkSheet:
            grid = _grid(book.get_sheet_by_name(about.name), formats.get(about.name, _Formats()))
            size += sum(len(cell) for line in grid for cell in line)
            if size > MAX_BYTES:
                raise FaultError(f"once unpacked, {TOO_LARGE}")
            tables.append(Table(about.name, rows_of(grid)))
    return tables


def _unpacked(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise FaultError(
                "it is over the limit of 2 GB unpacked. Keep only the checklist in it."
            )
        markup = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in markup) > _MAX_XML_BYTES:
            raise FaultError(f"once unpacked, {TOO_LARGE}")
        parts = {part.filename: archive.read(part) for part in markup}
    if sum(map(_area, parts.values())) > _MAX_CELLS or _has_long_gap(parts.get("content.xml", b"")):
        raise FaultError(_STRAY)
    return parts


def _area(markup: bytes) -> int:
    """The cells from A1 to the last row and column that hold anything, in an xlsx sheet."""
    rows, letters = 0, {b""}
    for cell in _FILLED_CELL.finditer(markup):
        letters.add(cell[1])
        rows = max(rows, int(cell[2]))
    last = max(letters, key=lambda column: (len(column), column))
    return rows * sum((letter - 64) * 26**power for power, letter in enumerate(reversed(last)))


def _has_long_gap(markup: bytes) -> bool:
    """Whether an ods sheet has text after a long run of rows, or a row after one of columns."""
    for end, kind in ((b"</table:table>", b"rows"), (b"</table:table-row>", b"columns")):
        for piece in markup.split(end):
            gaps = _LONG_GAP.findall(piece, 0, max(piece.rfind(b"office:value-type"), 0))
            if any(kind in gap for gap in gaps):
                return True
    return False


def _formats(content: bytes, parts: dict[str, bytes]) -> dict[str, _Formats]:
    uncalculated = any(_UNCALCULATED.search(markup) for markup in parts.values())
    has_errors = any(b' t="e"' in markup for markup in parts.values())
    has_percentages = re.search(rb'numFmtId="(9|10)"|%', parts.get("xl/styles.xml", b""))
    if not (uncalculated or has_errors or has_percentages):
        return {}
    import openpyxl

    formats: dict[str, _Formats] = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about features that it would not write back
        book = openpyxl.load_workbook(
            io.BytesIO(content), read_only=True, data_only=not uncalculated
        )
        for sheet in book.worksheets:
            found = formats[sheet.title] = _Formats()
            sheet.reset_dimensions()
            for _, line in zip(range(MAX_ROWS), sheet.iter_rows(), strict=False):
                for cell in (cell for cell in line[:MAX_COLUMNS] if cell.value is not None):
                    at = cell.row - 1, cell.column - 1
                    if "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
                        found.percentages.add(at)
                    if cell.data_type == "e" or (uncalculated and cell.data_type == "f"):
                        found.failures[at] = str(cell.value)
    return formats


def _grid(sheet: Any, formats: _Formats) -> list[list[str]]:
    grid = [
        [
            _text(value, (row, column) in formats.percentages)
            or formats.failures.get((row, column), "")
            for column, value in enumerate(line)
        ]
        for row, line in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    # Only downwards: a cell merged across a row is a heading, not a value for every column.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(grid) and left < len(grid[top]):
            for line in grid[top + 1 : bottom + 1]:
                line[left] = grid[top][left]
    return grid


def _text(value: object, is_percentage: bool) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        shown = spelled(float(f"{value * (100 if is_percentage else 1):.15g}"))
        return f"{shown}%" if is_percentage else shown
    return str(value)
