"""Recognises a number, with its unit, as a value of a step."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from domains.checklist.answers.candidate import Candidate
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.language.lexicon import listed, read_beside
from domains.language.numbers import Number, number_at, number_by_sound, plain
from domains.language.tokens import words
from domains.language.units import convert, same_kind, spoken_unit, unit_at
from domains.meaning import Problem
from domains.values import Range

_DATA = read_beside(__file__)
_SMALLER_UNITS: dict[str, str] = _DATA["smaller units"]
_DIFFERENCES = frozenset(listed(_DATA["differences"]))
_ALSO_WORDS = frozenset(listed(_DATA["also words"]))
_SOUNDALIKE_COST = 3  # so that "for" is "four" only where nothing else fits


def quantities_at(doc: Doc, start: int, step: Step, by_sound: bool) -> Iterator[Candidate]:
    number = doc.numbers[start]
    if number is None and doc.word(start) in ("a", "an"):  # "an hour", "an inch and a half"
        unit = unit_at(doc.tokens, start + 1, step.unit)
        is_one = unit and (
            _part_after(doc, unit[1])
            or (not start and (doc.numbers[unit[1]] or unit[1] == len(doc)))
        )
        number = Number(Fraction(1), start + 1) if is_one else None
    if number:
        if doc.word(number.end - 1) == "below" and same_kind("°C", step.unit):
            number = replace(number, doubtful=False)
        if doc.words[number.end :] == ["above"] and same_kind("°C", step.unit):
            number = replace(number, end=len(doc), doubtful=True)  # above zero, or above normal
        # A recogniser writes "eight thirteen" as "A13" or "a thirteen".
        if doc.word(start - 1) == "a" and (not doc.gap(start) or (start == 1 and number.exact > 9)):
            number = replace(number, doubtful=True)
        yield from _in_two_halves(doc, number, step)
        yield from _measured(doc, start, number, step)
    elif doc.word(start) == "none" and not step.unit and by_sound:
        yield Candidate(start + 1, 0)
    misspelt = number_by_sound(doc.tokens, start) if by_sound else None
    if misspelt and (number is None or misspelt.end > number.end):
        is_alone = len(doc) == 1 and doc.gap(1) == "."  # "To." is nothing else; "to..." is
        for found in _measured(doc, start, misspelt, step):
            yield replace(found, doubtful=found.doubtful and not is_alone, cost=_SOUNDALIKE_COST)


def _in_two_halves(doc: Doc, first: Number, step: Step) -> Iterator[Candidate]:
    """A recogniser writes "fifty-one fifteen" as "51, 15", which may as well be two numbers."""
    second = doc.numbers[first.end]
    if second is None or second.end < len(doc) or doc.gap(first.end).strip() not in (",", "."):
        return
    joined = plain(100 * first.exact + second.exact)
    if first.value in range(1, 100) and second.value in range(10, 100) and joined in step.possible:
        normal = step.normal if isinstance(step.normal, Range) else Range()
        if joined in normal or not (first.value in normal or second.value in normal):
            yield Candidate(second.end, joined, doubtful=True)
        elif first.value == second.value:
            yield Candidate(second.end, first.value, doubtful=True)


def _part_after(doc: Doc, end: int) -> Number | None:
    """The fraction that follows a unit: "two bar and a half"."""
    part = doc.numbers[end + 1] if doc.word(end) == "and" else None
    return part if part and part.is_share and part.exact < 1 and doc.pause(part.end) else None


def _measured(doc: Doc, start: int, number: Number, step: Step) -> Iterator[Candidate]:
    if number.unfinished:
        yield Candidate(number.end, problem=Problem("vague", step.id))
        return
    at = number.end
    for link in (("of",), ("a", "an")) if number.is_share else ():  # "three quarters of an inch"
        at += doc.word(at) in link
    unit, end = unit_at(doc.tokens, at, step.unit, doc.text) or (None, at)
    if (
        doc.word(at) == "k"
        and end == at + 1
        and unit != step.unit
        and not same_kind("K", step.unit)
    ):
        yield from _measured(doc, start, replace(number, exact=number.exact * 1000, end=end), step)
        return
    number = _on_a_clock(doc, start, number, unit or step.unit, unit_said=unit is not None)
    is_a_word = unit != step.unit and end == at + 1 and doc.word(at) in _ALSO_WORDS
    if unit is None or is_a_word or (unit != step.unit and doc.pause(at)):
        yield _without_unit(doc, number, step)
    if unit is not None and not is_a_word:
        yield from _converted(_with_smaller_unit(doc, replace(number, end=end), unit), unit, step)


def _on_a_clock(doc: Doc, start: int, number: Number, unit: str, unit_said: bool) -> Number:
    """ "2:30 hours" is two and a half. With no unit it may also be a recogniser's "two thirty"."""
    is_clock = number.end == start + 2 and doc.gap(start + 1) == ":" and same_kind("h", unit)
    if not is_clock or not doc.word(start + 1).isdecimal() or int(doc.word(start + 1)) >= 60:
        return number
    whole, sixtieths = divmod(number.exact, 100)
    return Number(whole + sixtieths / 60, number.end, doubtful=not unit_said)


def _with_smaller_unit(doc: Doc, number: Number, unit: str) -> Number:
    """ "Two bar and a half", "four feet three inches", "two hours ten"."""
    sign = -1 if number.exact < 0 else 1
    if part := _part_after(doc, number.end):
        return replace(number, exact=number.exact + sign * part.exact, end=part.end)
    more = number_at(doc.tokens, number.end + (doc.word(number.end) == "and"))
    small = next((s for big, s in _SMALLER_UNITS.items() if convert(1, unit, big) == 1), None)
    if more is None or small is None:
        return number
    said, end = unit_at(doc.tokens, more.end, small) or (None, more.end)
    per_unit = Fraction(convert(1, unit, small) or 1)
    if (said != small and (said or doc.is_boundary(number.end))) or not 0 < more.exact < per_unit:
        return number
    return replace(number, exact=number.exact + sign * more.exact / per_unit, end=end)


def _without_unit(doc: Doc, number: Number, step: Step) -> Candidate:
    if number.is_share and same_kind("%", step.unit):
        full = doc.word(number.end) == "full"
        return Candidate(number.end + full, plain(number.exact * 100), doubtful=not full)
    top = doc.numbers[min(number.end + 2, len(doc))]
    out_of = doc.said(range(number.end, number.end + 2)) == ["out", "of"]  # "three out of ten"
    if out_of and top and top.value == step.possible.high:
        number = replace(number, end=top.end)
    return _as_said(number, step)


def _as_said(number: Number, step: Step) -> Candidate:
    """What is possible may choose between two senses of the words. What is normal never does."""
    if number.rival is not None:
        possible = [each for each in (number.value, plain(number.rival)) if each in step.possible]
        if len(possible) == 1:  # words that are read in the rarer way are still checked
            return Candidate(number.end, possible[0], doubtful=possible[0] != number.value)
    return Candidate(number.end, number.value, doubtful=number.doubtful)


def _converted(number: Number, unit: str, step: Step) -> Iterator[Candidate]:
    if unit == step.unit:
        yield replace(_as_said(number, step), has_unit=True)
        return
    is_difference = not _DIFFERENCES.isdisjoint(words(step.name))
    # Where the author gave no unit there is none to convert to, and any may be the right one.
    value = convert(number.exact, unit, step.unit, is_difference) if step.unit else number.value
    is_a_while = unit in ("s", "min")
    if is_a_while and (value is None or number.exact <= 2):
        return  # "one second" asks for time
    if value is None:
        yield Candidate(number.end, problem=Problem("wrong_unit", step.id, (spoken_unit(unit, 2),)))
    elif step.unit:
        is_sayable = (number.exact * 1000).denominator == 1  # not so, for "six feet two"
        said = f"{number.value} {spoken_unit(unit, number.value)}" * is_sayable
        yield Candidate(
            number.end, value, None, number.doubtful, converted_from=said, has_unit=True
        )
    else:
        yield Candidate(number.end, value, doubtful=number.doubtful or is_a_while)
