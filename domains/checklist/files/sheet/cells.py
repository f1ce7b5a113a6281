"""Translates one row of a sheet into the keys of the YAML format."""

import re

from msgspec import Struct

from domains.checklist.files import field_readers
from domains.checklist.files.diagnostics import Diagnostics, FaultError, place_of, shown
from domains.checklist.files.field_readers import type_named
from domains.checklist.files.numerals import Notation
from domains.checklist.files.outline import Entry, Written, slug
from domains.checklist.files.sheet.expected import expected, is_yes_and_no, verdict_among
from domains.checklist.files.sheet.header import Columns
from domains.checklist.files.sheet.ranges import read_ranges
from domains.checklist.files.sheet.table import Row
from domains.checklist.files.sheet.words import BRACKETED, WORDS
from domains.checklist.files.step_builder import one_unit
from domains.checklist.files.units import is_common_measure, is_known
from domains.checklist.files.vocabulary import VOCABULARY

_BULLET = re.compile(r"^(?:(?:[-*•·☐□▢]|\[ ?\]|\d{1,4}[.)])\s+|[•☐□▢])+")
_SEPARATORS = ("\n", r"\|", ";", ",", r"(?<!\b[Nn])/|/(?![Aa]\b)", r"\sor\s")  # N/A is one choice
_CONDITION = re.compile(r"(?:if |when )?(.{1,200}?) ?(>=|<=|==|[=:<>]| is ) ?(.+)", re.IGNORECASE)
_COMPARISONS = {">": "above", "<": "below", ">=": "at_least", "<=": "at_most"}
_LIMIT_ROLES = ("low", "high", "normal_low", "normal_high")

_Fields = dict[str, Written]


class RowReader(Struct, frozen=True):
    columns: Columns
    notation: Notation
    diagnostics: Diagnostics

    def entry(self, row: Row) -> Entry:
        name = _BULLET.sub("", " ".join(self.columns.cell(row, "name").split())).rstrip(":_ ")
        place = place_of(f"row {row.number}", name)
        fields: _Fields = {"name": name, **self._prose(row), **self._flags(row)}
        with self.diagnostics.at(place):
            if re.match(r"=|#[A-Z/0]+[!?]|#N/A$", name):
                raise FaultError("it is a formula with no result. Type the name in its place.")
            fields |= self._kind(row, place)
            fields |= self._unit_in_name(row, fields)
            fields |= read_ranges(row, self.columns, fields, self.notation, place, self.diagnostics)
            fields |= self._normal_answer(row, fields, place)
        return Entry(place, fields | self._when(row, place))

    def _cells(self, row: Row, role: str) -> list[str]:
        return [c for c in self.columns.cells(row, role) if c.casefold() not in WORDS.blanks]

    def _cell(self, row: Row, role: str) -> str:
        return next(iter(self._cells(row, role)), "")

    def _prose(self, row: Row) -> _Fields:
        fields: _Fields = {key: self._cell(row, key) for key in ("id", "ask", "max_change")}
        for key in ("where", "why", "warning", "if_abnormal"):
            fields[key] = list(self._cells(row, key))
        lines = (line for cell in self._cells(row, "how") for line in cell.splitlines())
        fields["how"] = [_BULLET.sub("", line.strip()) for line in lines]
        fields["jargon"] = list(re.split(r"[,;|\n]", ",".join(self._cells(row, "jargon"))))
        return {key: value for key, value in fields.items() if value and any(value)}

    def _flags(self, row: Row) -> _Fields:
        cells = {
            key: self._cell(row, key) for key in ("required", "critical", "multiple", "rising")
        }
        meant = {**dict.fromkeys(WORDS.ticks, "yes"), "optional": "no"}
        return {key: meant.get(cell.casefold(), cell) for key, cell in cells.items() if cell}

    def _kind(self, row: Row, place: str) -> _Fields:
        """Reads the type, unit and choices, which people often put in each other's columns."""
        kind, unit, options = (self._cell(row, role) for role in ("type", "unit", "choices"))
        if type_named(unit) and not is_known(unit):
            kind, unit = kind or unit, ""
        elif _is_list(unit) and not options and not any(map(is_known, [unit, *_split(unit)])):
            options, unit = unit, ""
        elif verdict_among(_split(unit)):
            options, unit = options or unit, ""
        if not type_named(kind) and _is_list(kind):
            kind, options = "", options or kind
        elif kind and not type_named(kind) and not field_readers.is_misspelt_type(kind):
            self.diagnostics.advise(
                place, f'"{shown(kind)}" is not a type of answer, and is not used.'
            )
            kind = ""
        choices = _split(options)
        if is_yes_and_no(choices):
            kind, choices = "yes_no", []
        elif choices and slug(kind) in VOCABULARY.types["yes_no"]:
            kind = ""  # "check", with the answers OK and not OK
        fields: _Fields = {"type": kind, "unit": unit, "choices": list(choices)}
        return {key: value for key, value in fields.items() if value}

    def _unit_in_name(self, row: Row, fields: _Fields) -> _Fields:
        """Splits a unit off a name such as "Steam pressure (psi)"."""
        name, unit = str(fields["name"]), str(fields.get("unit", ""))
        found = BRACKETED.search(name)
        if not found or not found.start() or "choices" in fields:
            return {}
        has_limits = any(re.search(r"\d", self._cell(row, r)) for r in (*_LIMIT_ROLES, "normal"))
        sure = is_common_measure(found[1]) and (not unit or found[1] == unit)
        if sure or (has_limits and not unit and len(found[1]) > 1 and is_known(found[1])):
            return {"name": name[: found.start()], "unit": one_unit(unit, found[1])}
        return {}

    def _normal_answer(self, row: Row, fields: _Fields, place: str) -> _Fields:
        """What is normal for a step that takes no number."""
        cell, choices = self.columns.cell(row, "normal"), fields.get("choices")
        if isinstance(choices, list):
            return _normal_choices(cell, [str(choice) for choice in choices])
        if "normal" in fields or (not self._cell(row, "normal") and cell.casefold() != "none"):
            return {}
        kind = slug(str(fields.get("type", "yes_no")))
        if kind in VOCABULARY.types["yes_no"] and "unit" not in fields:
            if field_readers.yes_or_no(cell) is not None:
                return {"normal": cell}
            if cell.casefold() in ("none", "nil", f"no {str(fields['name']).casefold()}"):
                return {"normal": "no"}
            if (read := expected(cell, fields, place, self.diagnostics)) is not None:
                return read
        self.diagnostics.advise(
            place,
            f'"{shown(cell)}" is not used. Write a range, yes or no, or one of its choices.',
        )
        return {}

    def _when(self, row: Row, place: str) -> _Fields:
        cell = " ".join(self._cell(row, "when").split())
        if not (match := _CONDITION.fullmatch(cell)) or not re.search("[a-zA-Z]", match[1]):
            if cell:
                self.diagnostics.advise(
                    place,
                    f'"{shown(cell)}" is not a condition such as "leaks = yes", and is not used.',
                )
            return {}
        step, sign, wanted = match.groups()
        return {"when": {step: {_COMPARISONS[sign]: wanted} if sign in _COMPARISONS else wanted}}


def _normal_choices(cell: str, choices: list[str]) -> _Fields:
    if cell.casefold() in (choice.casefold() for choice in choices):
        return {"normal": cell}
    if cell and cell.casefold() not in WORDS.blanks:
        return {"normal": list(_split(cell))}
    if verdict := verdict_among(choices):
        return {"normal": [choice for choice in choices if choice.casefold() != verdict[1]]}
    return {}


def _is_list(cell: str) -> bool:
    return len(_split(cell)) > 1


def _split(cell: str) -> list[str]:
    for separator in _SEPARATORS:
        if len(parts := re.split(separator, cell)) > 1:
            return [part.strip() for part in parts if part.strip()]
    return [cell] if cell else []
