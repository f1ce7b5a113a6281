"""Which row of a sheet is its header, and what each column is for."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from msgspec import Struct

from domains.checklist.files.diagnostics import Diagnostics, FaultError, shown
from domains.checklist.files.sheet.table import Row
from domains.checklist.files.sheet.words import WORDS, Role, plain, role_of

_SEARCHED_ROWS = 30
_TITLE_ROWS = 4
_NAMING = ("name", "ask", "description", "equipment", "reading", "id")  # likeliest first
_UNUSED = ("number", "result", "reading", "target")
_FALLBACK_ROLES = {"name": "how", "description": "how", "notes": "how", "equipment": "section"}
_MAY_REPEAT = ("how", "where", "warning", "jargon", "section", "if_abnormal", "why")
_DECISIVE = ("low", "high", "normal_low", "normal_high", "possible_low", "possible_high", "unit")
_ORDINAL = re.compile(r"[#(]?[A-Za-z]?\d{1,5}([.,-]\d{1,4})*[a-z]?[.)]?|[A-Za-z][.)]?|[\W_]+")


class Columns(Struct, frozen=True):
    headers: Row
    by_role: dict[str, list[int]]

    def cell(self, row: Row, role: str) -> str:
        return next(iter(self.cells(row, role)), "")

    def cells(self, row: Row, role: str) -> list[str]:
        return [row[column] for column in self.by_role.get(role, ()) if row[column]]

    def header(self, role: str) -> str:
        return self.cell(self.headers, role) or role


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first of the rows with the most known headers."""
    top = rows[:_SEARCHED_ROWS]
    joined = [_joined(upper, lower) for upper, lower in pairwise(top)]
    candidates = [*top, *filter(None, joined)]
    best = max(candidates, key=score, default=None)
    if best is None or not score(best):
        return None
    if score(best) > (1, 1):
        return best
    # One known word proves little: "Equipment" may be an item, and "Step" a stair.
    at = top.index(best) if best in top else 0
    is_widest = len(best.filled) > max((len(row.filled) for row in top[:at]), default=0)
    names = [cell for cell in best.filled if role_of(cell).name == "name"]
    is_sure = at <= _TITLE_ROWS and any(plain(cell) not in WORDS.also_items for cell in names)
    return best if is_widest or is_sure else None


def score(row: Row) -> tuple[int, ...]:
    """A sort key for how much a row looks like a header. Empty if it is not one."""
    if len(row.filled) == 1 and row.filled[0].endswith(":"):
        return ()
    roles = {role_of(cell).name for cell in row.filled} - {""}
    useful = roles - set(_UNUSED)
    in_words = not any(cell[0].isdigit() for cell in row.filled)
    is_likely = len(useful) > 1 or (in_words and not roles.isdisjoint((*_NAMING, "unit")))
    return (max(len(useful), 1), len(roles)) if is_likely else ()


def columns_of(header: Row | None, body: Sequence[Row], diagnostics: Diagnostics) -> Columns:
    headers = header or Row(0, ())
    roles: dict[int, Role] = {}
    for column in range(max(len(row.cells) for row in body)):
        if cells := [row[column] for row in body if row[column]]:
            roles[column] = _role_by_content(headers[column], cells)
    if len(roles) == 1 and any(map(str.isalpha, body[0].filled[0])):  # V1, V2, V3 are the items
        roles = {at: Role("name") if role.name == "number" else role for at, role in roles.items()}
    if header is None and sum(role.name != "number" for role in roles.values()) > 1:
        raise FaultError(
            "it has several columns, but no header that says what they hold. "
            "Add a first row such as: Item, Unit, Min, Max."
        )
    if header and len(header.filled) == 1:
        diagnostics.advise(
            f"row {header.number}", f'"{shown(header.filled[0])}" is taken for a header.'
        )
    name = _name_column(roles, headers, diagnostics)
    by_role = {"name": [name]}
    for column, role in roles.items():
        if column != name:
            _assign(column, role.name, Columns(headers, by_role), diagnostics)
    return Columns(headers, by_role)


def _joined(upper: Row, lower: Row) -> Row | None:
    """Merges a two-row header, such as "Limits" above "Min" and "Max"."""
    below = {role_of(cell).name for cell in lower.filled}
    if lower.number != upper.number + 1 or "" in below or not {"low", "high"} <= below:
        return None
    pairs = zip_longest(upper.cells, lower.cells, fillvalue="")
    row = Row(lower.number, tuple(under or over for over, under in pairs))
    return row if below.isdisjoint(_NAMING) else None


def _role_by_content(header: str, cells: list[str]) -> Role:
    """Corrects a column's role by its cells: "Item" above 1, 2, 3 is only a numbering."""
    role = role_of(header)
    if 2 * sum(bool(_ORDINAL.fullmatch(cell)) for cell in cells) <= len(cells):
        return role
    if role.name == "name" and not all(re.match(r"[A-Za-z]\d", cell) for cell in cells):
        return Role("number")
    if (role.name == "id" and all(map(str.isdigit, cells))) or (
        not role.name and _counts_up(cells)
    ):
        return Role("number")
    return Role("id") if role.name == "name" else role


def _counts_up(cells: list[str]) -> bool:
    """Whether they are 1, 2, 3 or empty boxes, rather than limits under an unknown header."""
    numbers = [int(found[0]) for cell in cells if (found := re.search(r"\d{1,9}", cell))]
    steps = (later - earlier for earlier, later in pairwise(numbers))
    return not numbers or (numbers[0] <= 1 and all(step <= 1 for step in steps))


def _name_column(roles: dict[int, Role], headers: Row, diagnostics: Diagnostics) -> int:
    order = (*_NAMING[:-2], "", *_NAMING[-2:])
    if "reading" in (role.name for role in roles.values()):
        order = (*_NAMING[:-1], "", _NAMING[-1])
    candidates = [(order.index(r.name), r.rank, at) for at, r in roles.items() if r.name in order]
    if not candidates:
        raise FaultError(
            'no column names the steps. Put their names under a header such as "Item".'
        )
    column = min(candidates)[2]
    if headers.cells and not roles[column].name:
        diagnostics.advise(_place(headers, column), "taken to hold the names of the steps.")
    return column


def _assign(column: int, role: str, columns: Columns, diagnostics: Diagnostics) -> None:
    place = _place(columns.headers, column)
    used_as = _FALLBACK_ROLES.get(role, role)
    if used_as in columns.by_role and used_as in _DECISIVE:
        other = shown(columns.header(used_as))
        diagnostics.fault(
            place, f'it has the same meaning as "{other}". Remove or rename one of them.'
        )
    elif used_as != "number" and (
        used_as in ("", *_UNUSED) or (used_as in columns.by_role and used_as not in _MAY_REPEAT)
    ):
        diagnostics.advise(
            place, "not used. If it matters, head it Unit, Min, Max, Choices or Hint."
        )
    else:
        columns.by_role.setdefault(used_as, []).append(column)
        if used_as != role:
            use = "instructions" if used_as == "how" else "sections"
            diagnostics.advise(place, f"taken to hold {use}, which are spoken.")


def _place(headers: Row, column: int) -> str:
    return f'column "{shown(headers[column])}"' if headers[column] else f"column {column + 1}"
