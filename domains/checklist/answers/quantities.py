"""Reads a number, with its unit, as the value of a step."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.step import Step
from domains.language.numbers import SAFE_HOMOPHONES, Number, number_at, plain
from domains.language.tokens import singular, words
from domains.language.units import convert, same_kind, spoken_unit, unit_at
from domains.meaning import Problem
from domains.values import Range

_HOMOPHONE_STRAIN = 8  # so that "for" is "four" only where nothing else fits
_WRONG_UNIT_STRAIN = 40  # so that "one second" is a request to wait
_JOINED_STRAIN = -10  # so that, doubtful as it is, it comes before two bare numbers
_TIMED = frozenset({"time", "duration", "minute", "second", "min", "sec"})
_ALSO_WORDS = frozenset({"in", "a", "of"})  # units only at a step that is measured in them


def read_quantity(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    number = said.numbers[start]
    if number and said.word(start) == "one" and number.end == start + 1:
        # "The bad one", "the left one".
        described = not said.pause(start) and (
            said.states[start - 1] or said.word(start - 2) == "the"
        )
        number = replace(
            number, doubtful=bool(described) and said.word(start - 1) not in ("is", "reads")
        )
    if number and same_kind("°C", step.unit):
        number = _from_zero(said, number)
    if number is None and said.word(start) in ("a", "an"):  # "an inch and a half"
        unit = unit_at(said.tokens, start + 1, step.unit)
        number = Number(Fraction(1), start + 1) if unit and _part_after(said, unit[1]) else None
    if number:
        number = replace(number, doubtful=number.doubtful or _may_follow_eight(said, start, number))
        yield from _measured(said, number, step)
        yield from _in_two_halves(said, start, number, step)
    if said.word(start) == "none" and not step.unit and said.pause(start + 1):
        yield Heard(start + 1, 0)
    if said.by_sound is said.tokens:
        return
    by_sound = number_at(said.by_sound, start)
    if by_sound and (number is None or by_sound.end > number.end):
        tokens = said.tokens[start : by_sound.end]
        changed = {t.word for t, s in zip(tokens, said.by_sound[start:], strict=False) if t != s}
        safe = changed <= SAFE_HOMOPHONES and not any(token.is_numeral for token in tokens)
        alone = len(said) == 1 and said.gap(1) == "."  # "To." is nothing else; "to..." is
        by_sound = replace(by_sound, doubtful=by_sound.doubtful or not (safe or alone))
        for heard in _measured(said, by_sound, step):
            yield replace(heard, strain=heard.strain + _HOMOPHONE_STRAIN)


def _may_follow_eight(said: Utterance, start: int, number: Number) -> bool:
    """A recogniser writes "eight thirteen" as "A13" or "a thirteen"."""
    if said.word(start - 1) != "a":
        return False
    return not said.gap(start) or (start == 1 and 10 <= number.exact < 100)


def _in_two_halves(said: Utterance, start: int, first: Number, step: Step) -> Iterator[Heard]:
    """A recogniser writes "fifty-one fifteen" as "51, 15", which may as well be two numbers."""
    second = said.numbers[first.end]
    if second is None or second.end < len(said) or said.gap(first.end).strip() not in (",", "."):
        return
    if first.value not in range(1, 100) or second.value not in range(10, 100):
        return
    joined = plain(100 * first.exact + second.exact)
    if start not in said.past_fillers(0) or joined not in step.possible:
        return
    normal = step.normal if isinstance(step.normal, Range) else None
    if normal is None or joined in normal or not (first.value in normal or second.value in normal):
        yield Heard(second.end, joined, doubtful=True, strain=_JOINED_STRAIN)
    elif first.value == second.value:
        yield Heard(second.end, first.value, doubtful=True, strain=_JOINED_STRAIN)


def _from_zero(said: Utterance, number: Number) -> Number:
    """Of a temperature, "ten below" and "ten above" mean below and above zero."""
    if said.word(number.end - 1) == "below":
        return replace(number, doubtful=False)
    end = number.end + 1 + (said.word(number.end + 1) == "zero")
    is_above = said.word(number.end) == "above" and said.pause(end)
    return replace(number, end=end) if is_above else number


def _part_after(said: Utterance, end: int) -> Number | None:
    """The fraction that follows a unit: "two bar and a half"."""
    part = said.numbers[end + 1] if said.word(end) == "and" else None
    return part if part and part.is_share and part.exact < 1 and said.pause(part.end) else None


def _measured(said: Utterance, number: Number, step: Step) -> Iterator[Heard]:
    if number.unfinished:
        yield Heard(number.end, problem=Problem("vague", step.id))
        return
    start = number.end
    if number.is_share:  # "half a bar", "three quarters of an inch"
        start += said.word(start) == "of"
        start += said.word(start) in ("a", "an")
    unit, end = unit_at(said.tokens, start, step.unit) or (None, start)
    if unit is not None and (part := _part_after(said, end)):
        sign = -1 if number.exact < 0 else 1
        number, end = replace(number, exact=number.exact + sign * part.exact), part.end
    lone_k = said.word(start) == "k" and end == start + 1
    if lone_k and unit != step.unit and not same_kind("K", step.unit):
        thousands = replace(number, exact=number.exact * 1000, end=start + 1)
        yield from _measured(said, thousands, step)
    elif unit is not None and unit == step.unit:
        yield replace(_as_said(number, step), end=end)
    elif unit is None or _is_mere_word(said, start, end):
        yield _without_unit(said, number, step)
    else:
        yield _converted(number, unit, end, step)
        if said.pause(start):
            yield _without_unit(said, number, step)


def _is_mere_word(said: Utterance, start: int, end: int) -> bool:
    return end == start + 1 and said.word(start) in _ALSO_WORDS


def _without_unit(said: Utterance, number: Number, step: Step) -> Heard:
    if number.is_share and same_kind("%", step.unit):
        full = said.word(number.end) == "full"
        return Heard(number.end + full, plain(number.exact * 100), doubtful=not full)
    heard = _as_said(number, step)
    if (said.word(number.end), said.word(number.end + 1)) == ("out", "of"):  # "three out of ten"
        top = said.numbers[number.end + 2]
        if top and top.value == step.possible.high:
            return replace(heard, end=top.end)
    counts = said.word(number.end) == "of" or said.word(number.end - 2) in ("are", "in")
    if step.unit and counts and number.exact in range(1, 11):  # "two of them", "in five"
        return replace(heard, doubtful=True)
    return heard


def _as_said(number: Number, step: Step) -> Heard:
    """What is possible may choose between two senses of the words. What is normal never does."""
    if number.rival is not None:
        senses = (number.value, plain(number.rival))
        possible = [sense for sense in senses if sense in step.possible]
        if len(possible) == 1:
            # Words that are read in the rarer way are still checked.
            return Heard(number.end, possible[0], doubtful=possible[0] != number.value)
    return Heard(number.end, number.value, doubtful=number.doubtful)


def _converted(number: Number, unit: str, end: int, step: Step) -> Heard:
    if not step.unit:
        # The author gave no unit, so there is none to convert to, and any may be the right one.
        unusual = unit in ("s", "min") and not _TIMED & set(map(singular, words(step.name)))
        return Heard(
            end,
            number.value,
            doubtful=number.doubtful or unusual,
            strain=_WRONG_UNIT_STRAIN * unusual,
        )
    value = convert(number.value, unit, step.unit)
    name = spoken_unit(unit, number.value)
    if value is None:
        problem = Problem("wrong_unit", step.id, (spoken_unit(unit, 2),))
        return Heard(end, problem=problem, strain=_WRONG_UNIT_STRAIN)
    # "One second" asks for time, even at a step in hours.
    waits = unit in ("s", "min") and number.exact <= 2
    said_as = f"{number.value} {name}"
    return Heard(
        end,
        value,
        doubtful=number.doubtful,
        converted_from=said_as,
        strain=_WRONG_UNIT_STRAIN * waits,
    )
