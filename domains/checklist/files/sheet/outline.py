"""A sheet's rows as a title, sections and steps."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from domains.checklist.files.diagnostics import Diagnostics, FaultError, shown
from domains.checklist.files.numerals import notation_of
from domains.checklist.files.outline import Entry, Outline, Section, slug
from domains.checklist.files.sheet import ranges
from domains.checklist.files.sheet.cells import RowReader
from domains.checklist.files.sheet.header import Columns, columns_of, find_header, score
from domains.checklist.files.sheet.table import Row, Table
from domains.checklist.files.sheet.words import WORDS, plain
from domains.checklist.files.size_limits import MAX_STEPS, TOO_MANY_STEPS

_ACRONYM_CHARS = 4  # "PPE" and "HVAC" are items
_COMMENT = re.compile(r"#+ (?!\d|of )|```")
_NO_STEPS = "it has no steps. List them in one column, one to a row."


def sheet_outline(tables: Sequence[Table], default_title: str, diagnostics: Diagnostics) -> Outline:
    table, left_out = _chosen([table for table in tables if table.rows], diagnostics)
    written, table = table.rows, replace(table, rows=_as_seen(table.rows))
    header = find_header(table.rows)
    start = header.number if header else _title_row(table.rows, default_title)
    above = [row for row in table.rows if row.number < start + (header is None)]
    body = [
        row for row in table.rows if row.number > start and _is_content(row, header, diagnostics)
    ]
    if not body:
        raise FaultError(_NO_STEPS)
    if header and table.delimiter:
        _check_widths(body, header, table.delimiter, diagnostics)
    columns = columns_of(header, body, diagnostics)
    withdrawn = _withdrawn([row for row in written if row.number > start], columns, diagnostics)
    body = [row for row in body if row.number not in withdrawn]
    body += _sections_only([row for row in written if row.number in withdrawn], columns)
    body.sort(key=lambda row: row.number)
    left_out += tuple(withdrawn.values())
    limits = (cell for row in body for role in ranges.ROLES for cell in columns.cells(row, role))
    reader = RowReader(columns, notation_of(limits, table.notation), diagnostics)
    rows = list(_sectioned(body, columns, diagnostics))
    if not rows or len(rows) > MAX_STEPS:
        raise FaultError(TOO_MANY_STEPS if rows else _NO_STEPS)
    parts = _grouped([(section, reader.entry(row)) for section, row in rows])
    return Outline(_title(above, diagnostics) or default_title, parts, left_out=left_out)


def _chosen(tables: list[Table], diagnostics: Diagnostics) -> tuple[Table, tuple[str, ...]]:
    """Picks the sheet to read, and lists the others that also look like checklists."""
    if not tables:
        raise FaultError(_NO_STEPS)
    scores = [score(header) if (header := find_header(table.rows)) else () for table in tables]
    rated = list(zip(tables, scores, strict=True))
    # A cover or a list of revisions may have one known header, but seldom two.
    chosen = max(rated, key=lambda pair: min(pair[1][:1], (2,)))[0]
    for table in tables:
        if table is not chosen:
            diagnostics.advise(
                f'sheet "{table.name}"',
                f'not used: only "{chosen.name}" is read. To run it, save it as its own file.',
            )
    others = (
        table for table, rating in rated if table is not chosen and rating >= min(max(scores), (2,))
    )
    return chosen, tuple(f"{table.name} (another sheet)" for table in others)


def _as_seen(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Without what is hidden or struck out. A header is needed even if it is hidden."""
    header = find_header(rows) if any(row.hidden for row in rows) else None
    seen = (
        Row(
            row.number, tuple("" if at in row.struck else cell for at, cell in enumerate(row.cells))
        )
        for row in rows
        if not row.hidden or row is header
    )
    return tuple(row for row in seen if row.filled)


def _withdrawn(rows: Sequence[Row], columns: Columns, diagnostics: Diagnostics) -> dict[int, str]:
    """The steps that are hidden or struck out, by row, as they are listed."""
    found = {}
    for row in rows:
        name = shown(" ".join(columns.cell(row, "name").split()))
        if name and (row.hidden or columns.by_role["name"][0] in row.struck):
            found[row.number] = f"{name} ({'a hidden row' if row.hidden else 'struck out'})"
        elif struck := [row[column] for column in row.struck if row[column]]:
            diagnostics.advise(f"row {row.number}", f"{shown(struck)} is struck out, and not used.")
    return found


def _sections_only(rows: Sequence[Row], columns: Columns) -> list[Row]:
    """A step that is left out may still name the section of those below it."""
    kept = columns.by_role.get("section", ())
    bare = (
        Row(row.number, tuple(cell if at in kept else "" for at, cell in enumerate(row.cells)))
        for row in rows
    )
    return [row for row in bare if row.filled]


def _title_row(rows: Sequence[Row], file_title: str) -> int:
    """The row of a bare list's title, or 0. In doubt it is a step, so that none is lost."""
    if len(rows) < 2 or len(rows[0].filled) > 1 or rows[0].filled[0].endswith("?"):
        return 0
    text = plain(rows[0].filled[0])
    likely = text == plain(file_title) or re.search(rf"\b({WORDS.likely_titles})\b", text)
    has_gap = rows[1].number > rows[0].number + 1
    is_title = re.search(rf"\b({WORDS.sure_titles})$", text) or (likely and has_gap)
    return rows[0].number if is_title else 0


def _title(above: Sequence[Row], diagnostics: Diagnostics) -> str:
    title = ""
    for row in above:
        text = " ".join(row.filled[0].lstrip("# ").split())
        if not title and slug(text) and not _is_form_field(text):
            title = text
            diagnostics.advise(f"row {row.number}", f'"{shown(text)}" is taken for the title.')
        else:
            diagnostics.advise(
                f"row {row.number}", f'"{shown(text)}" is above the steps, and not used.'
            )
    return title


def _is_form_field(text: str) -> bool:
    label, mark, _ = re.sub(r"_{2,}", ":", text).partition(":")
    known = WORDS.form_fields + (f"|{WORDS.labelled_fields}" if mark else "")
    return bool(re.fullmatch(known, plain(label[:100])))


def _is_content(row: Row, header: Row | None, diagnostics: Diagnostics) -> bool:
    if header and row.filled == header.filled:  # repeated for each printed page
        return False
    first, *others = row.filled
    is_total = re.fullmatch(WORDS.totals, plain(first)) and not re.search("[a-z]", "".join(others))
    if _is_form_field(first) or is_total or (not others and _COMMENT.match(first)):
        diagnostics.advise(f"row {row.number}", f'"{shown(first)}" is not taken for a step.')
        return False
    return any(map(slug, row.filled))  # not a ruled line


def _check_widths(
    body: Sequence[Row], header: Row, delimiter: str, diagnostics: Diagnostics
) -> None:
    for row in body:
        if any(row.cells[len(header.cells) :]):
            diagnostics.fault(
                f"row {row.number}",
                "it has more cells than the header. "
                f"Put quotes around any cell that holds {delimiter!r}, or add the missing header.",
            )


def _sectioned(
    body: Sequence[Row], columns: Columns, diagnostics: Diagnostics
) -> Iterator[tuple[str, Row]]:
    """Each step's row, with its section. A section runs on until the next is named."""
    headings = _headings(body, columns)
    tiers = dict.fromkeys(columns.by_role.get("section", ()), "")
    heading = ""
    for row in body:
        tiers, first = _next_tiers(tiers, row), row.filled[0]
        if row.number in headings:
            heading = first.rstrip(": ")
            diagnostics.advise(f"row {row.number}", f'"{shown(heading)}" is taken for a section.')
        elif _describes_a_step(row, columns):
            yield " ".join(" ".join([heading, *tiers.values()]).split()), row
        elif any(map(str.isalpha, first)) and not columns.cell(row, "section"):
            diagnostics.advise(
                f"row {row.number}", f'"{shown(first)}" names no step, and is not used.'
            )


def _headings(body: Sequence[Row], columns: Columns) -> set[int]:
    """The rows with one cell that stands out: by its column, a colon, or capitals after a gap."""
    names = {row.number: columns.cell(row, "name") for row in body}
    lone = [
        row for row in body[:-1] if len(row.filled) == 1 and re.search("[a-zA-Z]", row.filled[0])
    ]
    numbered = 2 * sum(bool(columns.cell(row, "number")) for row in body) > len(body)
    colons = {number for number, name in names.items() if name.endswith(":")}
    capitals = {
        number
        for number, name in names.items()
        if name.isupper() and len(name) > _ACRONYM_CHARS and (numbered or number - 1 not in names)
    }
    all_capitals = 2 * sum(map(str.isupper, names.values())) > len(names)
    if all_capitals or (capitals == {body[0].number} and not numbered):
        capitals = set()
    standing_out = capitals | (colons if 2 * len(colons) <= len(names) else set())
    return {row.number for row in lone if row.number in standing_out or columns.cell(row, "number")}


def _next_tiers(tiers: dict[int, str], row: Row) -> dict[int, str]:
    """Updates the section columns. A new value in one clears those to its right."""
    updated, ended = {}, False
    for column, current in tiers.items():
        updated[column] = row[column] or ("" if ended else current)
        ended = ended or updated[column] != current
    return updated


def _describes_a_step(row: Row, columns: Columns) -> bool:
    return any(columns.cell(row, role) for role in columns.by_role.keys() - {"section", "number"})


def _grouped(entries: list[tuple[str, Entry]]) -> tuple[Section, ...]:
    """Groups steps into sections. Steps that share a name get their section or place as item."""
    everywhere = Counter(_key(entry) for _, entry in entries)
    within = Counter((section, _key(entry)) for section, entry in entries)
    sections = []
    for name, group in groupby(entries, key=lambda pair: pair[0]):
        own = [entry for _, entry in group]
        shared = any(everywhere[_key(entry)] > within[name, _key(entry)] for entry in own)
        parts = tuple(_by_place(e) if within[name, _key(e)] > 1 else e for e in own)
        sections.append(Section("", name, parts, (name,) if shared and name else ()))
    return tuple(sections)


def _by_place(entry: Entry) -> Entry | Section:
    where = entry.fields.get("where")
    return Section("", "", (entry,), (shown(where[0]),)) if isinstance(where, list) else entry


def _key(entry: Entry) -> str:
    return slug(str(entry.fields.get("id") or entry.fields["name"]))
