"""Reads the value under one key. Each function raises FaultError if it is of the wrong kind."""

from collections import Counter
from collections.abc import Sequence

from domains.checklist.files import numerals
from domains.checklist.files.diagnostics import FaultError, nearest, shown, suggestion
from domains.checklist.files.outline import Written, slug
from domains.checklist.files.vocabulary import VOCABULARY
from domains.checklist.step import StepType
from domains.values import Range

_END_KEYS = {"min": "at_least", "max": "at_most"}
_SIDES = ({"above", "at_least"}, {"below", "at_most"})


def text(key: str, written: Written) -> str:
    if not isinstance(written, str):
        raise FaultError(
            f'{key} has "{shown(written)}" where text belongs. '
            "Put quotes around text that holds a colon or starts with a bracket."
        )
    return " ".join(written.split())


def texts(key: str, written: Written) -> tuple[str, ...]:
    """A list of texts, or one alone."""
    items = written if isinstance(written, list) else [written]
    return tuple(filter(None, (text(key, item) for item in items if item is not None)))


def sentences(key: str, written: Written) -> str:
    return " ".join(texts(key, written))


def names(key: str, written: Written) -> tuple[str, ...]:
    """Reads a list of names, which must differ in more than letter case."""
    if isinstance(written, str):
        written = list(written.split(","))
    if isinstance(written, list) and None in written:
        raise FaultError(f"{key} has a blank or null entry. Remove it, or put it in quotes.")
    found = texts(key, written)
    if not found:
        raise FaultError(f"{key} is empty. List them in square brackets, or remove the key.")
    counts = Counter(name.casefold() for name in found)
    twice = [name for name, times in counts.items() if times > 1]
    if twice:
        raise FaultError(f'{key} has "{shown(", ".join(twice))}" twice. Keep one of each.')
    return found


def yes_or_no(written: Written) -> bool | None:
    word = written.strip().casefold() if isinstance(written, str) else ""
    return True if word in VOCABULARY.yes else False if word in VOCABULARY.no else None


def flag(key: str, written: Written) -> bool:
    if (answer := yes_or_no(written)) is None:
        raise FaultError(f'{key} is "{shown(written)}". Write yes or no.')
    return answer


def number(key: str, written: Written) -> int | float:
    value = numerals.number(written) if isinstance(written, str) else None
    if value is None:
        raise FaultError(
            f'{key} has "{shown(written)}", which is not a finite number. Write it in digits alone.'
        )
    return value


def positive(key: str, written: Written) -> int | float:
    if (value := number(key, written)) <= 0:
        raise FaultError(f"{key} is {value}. Give a number above 0.")
    return value


def step_type(key: str, written: Written) -> StepType:
    word = slug(text(key, written))
    if kind := type_named(word):
        return kind
    raise FaultError(f'{key} "{shown(written)}" is unknown. {suggestion(word, VOCABULARY.types)}')


def type_named(written: str) -> StepType | None:
    return next((kind for kind, words in VOCABULARY.types.items() if slug(written) in words), None)


def is_misspelt_type(written: str) -> bool:
    return nearest(slug(written), VOCABULARY.types) is not None


def choice(key: str, written: Written, choices: Sequence[str]) -> str:
    """One of a step's choices, as the step writes it."""
    wanted = text(key, written)
    for known in choices:
        if known.casefold() == wanted.casefold():
            return known
    raise FaultError(
        f'{key} has "{shown(wanted)}", which is not a choice. {suggestion(wanted, choices)}'
    )


def limits(key: str, written: Written) -> numerals.Limits:
    """A range, as `[80, 125]`, `{min: 80, max: 125}`, `{below: 5}` or `80 to 125`."""
    found = numerals.limits(written) if isinstance(written, str) else None
    if isinstance(written, dict) and written:
        ends = {_END_KEYS.get(slug(end), slug(end)): value for end, value in written.items()}
        if len(ends) == len(written) == sum(not side.isdisjoint(ends) for side in _SIDES):
            found = numerals.Limits(Range.of({end: _end(key, ends[end]) for end in ends}))
    if isinstance(written, list) and len(written) == 2:
        found = numerals.Limits(Range(_end(key, written[0]), _end(key, written[1])))
    if found is None:
        raise FaultError(
            f"{key} is {shown(written)}, which is not a range. "
            "Write two limits such as [80, 125], with null for an open end."
        )
    low, high = found.range.low, found.range.high
    if low is not None and high is not None and low > high:
        raise FaultError(f"{key} is [{low}, {high}]. Put the lower limit first.")
    if low == high and found.range.is_strict:
        raise FaultError(f"{key} holds no number, since it leaves out {low}. Widen it.")
    return found


def _end(key: str, written: Written) -> int | float | None:
    if written is None or (isinstance(written, str) and written.casefold() in VOCABULARY.open_ends):
        return None
    return number(key, written)
