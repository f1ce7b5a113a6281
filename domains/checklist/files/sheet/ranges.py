"""The limits in one row of a sheet: a Min and a Max, or a range in one cell."""

import re
from collections.abc import Iterator
from functools import reduce

from domains.checklist.files import numerals
from domains.checklist.files.diagnostics import Diagnostics, FaultError, shown
from domains.checklist.files.numerals import Limits, Notation
from domains.checklist.files.outline import Written, slug
from domains.checklist.files.sheet.header import Columns
from domains.checklist.files.sheet.table import Row
from domains.checklist.files.sheet.words import BRACKETED, WORDS
from domains.checklist.files.step_builder import one_unit
from domains.checklist.files.units import is_known
from domains.checklist.files.vocabulary import VOCABULARY
from domains.values import Range

ROLES = (
    *("low", "high", "normal", "normal_low", "normal_high"),
    *("possible", "possible_low", "possible_high"),
)


def read_ranges(
    row: Row,
    columns: Columns,
    fields: dict[str, Written],
    notation: Notation,
    place: str,
    diagnostics: Diagnostics,
) -> dict[str, Written]:
    """`normal` and `possible`, and the unit if it was written with them."""
    is_number = "unit" in fields or slug(str(fields.get("type"))) in VOCABULARY.types["number"]
    found: dict[str, list[tuple[str, Limits]]] = {"": [], "normal": [], "possible": []}
    for role in ROLES:
        cell = columns.cell(row, role)
        if role == "normal" and not is_number and _is_answer(cell, fields):
            continue
        with diagnostics.at(place):
            if limits := _cell_limits(cell, role, columns.header(role), notation):
                key = role.removesuffix("low").removesuffix("high").rstrip("_")
                found[key].append((columns.header(role), limits))
    units = [unit for group in found.values() for one in group for unit in _units(*one)]
    ranges = {key: _combined(group) for key, group in found.items() if group}
    if plain := ranges.pop("", None):
        ranges |= _placed(plain, ranges, diagnostics)
    unit = reduce(one_unit, units, str(fields.get("unit", "")))
    read: dict[str, Written] = {key: _written(limits) for key, limits in ranges.items()}
    return {**read, "unit": unit} if unit else read


def _is_answer(cell: str, fields: dict[str, Written]) -> bool:
    """Whether a cell under Normal is a choice or a remark, rather than a try at a range."""
    if "choices" in fields or "type" in fields:
        return True
    starts_with_words = re.match(r"[^\W\d]+ [^\W\d]+ ", cell)
    return bool(starts_with_words) and numerals.limits(cell) is None


def _cell_limits(cell: str, role: str, header: str, notation: Notation) -> Limits | None:
    if not cell or cell.casefold() in WORDS.blanks:
        return None
    limits = numerals.limits(cell, notation)
    cause = f'{shown(header)} is "{shown(cell)}", which is not'
    if role in ("normal", "possible"):
        if limits is None and (re.search(r"\d", cell) or cell.startswith(("=", "#"))):
            raise FaultError(f'{cause} a range. Write it as "80 to 125", "min 80" or "max 125".')
        return limits
    is_low = role.endswith("low")
    if limits and (limits.range.high if is_low else limits.range.low) is None:
        return limits  # "<5" under Max
    if limits or not (found := numerals.quantity(cell, notation)):
        raise FaultError(f"{cause} one number. Write it in digits, or leave the cell empty.")
    return Limits(Range(low=found[0]) if is_low else Range(high=found[0]), found[1])


def _units(header: str, limits: Limits) -> Iterator[str]:
    yield limits.unit
    if (found := BRACKETED.search(header)) and is_known(found[1]):
        yield found[1]


def _combined(group: list[tuple[str, Limits]]) -> Range:
    ends = {end for _, limits in group for end in limits.range.ends.items()}
    combined = Range.of(dict(ends))
    if ends != set(combined.ends.items()):
        headers = " and ".join(shown(header) for header, _ in group)
        raise FaultError(f"{headers} give different limits. Keep one set.")
    return combined


def _placed(plain: Range, named: dict[str, Range], diagnostics: Diagnostics) -> dict[str, Range]:
    """Assigns a bare Min and Max: to `normal`, or to `possible` if another column gives that."""
    normal = named.get("normal", plain)
    if (normal.low, normal.high) == (plain.low, plain.high):  # Max 5, beside "<5"
        return {"normal": normal if normal.is_strict else plain}
    if "possible" in named:
        raise FaultError("it has three sets of limits. Keep the normal and the possible one.")
    diagnostics.advise(
        "",
        "beside a normal range, Min and Max are taken for what is possible, "
        "so a reading outside them is refused. Remove them if they are alarm limits.",
    )
    return {"possible": plain}


def _written(limits: Range) -> Written:
    return {key: numerals.spelled(end) for key, end in limits.ends.items()}
