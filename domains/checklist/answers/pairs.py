"""Recognises a blood pressure, which is two steps in one breath: "one thirty over eighty"."""

from collections.abc import Iterator

from domains.checklist.answers.candidate import Candidate, stops
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.language.numbers import number_at
from domains.meaning import Answer

_LEAST = 10  # so that "3/4" stays a fraction
_LONGEST_NUMBER_WORDS = 5


def is_pair(upper: Step, lower: Step) -> bool:
    names = [" ".join([step.id, step.name, *step.jargon]).casefold() for step in (upper, lower)]
    return (
        upper.type == lower.type == "number" and "systolic" in names[0] and "diastolic" in names[1]
    )


def pairs_at(doc: Doc, start: int, upper: Step, lower: Step) -> Iterator[Candidate]:
    whole = doc.numbers[start]
    for end in range(start + 1, min(start + _LONGEST_NUMBER_WORDS, len(doc) - 1) + 1):
        top = number_at(doc.tokens[:end], start)
        if not (whole and top and top.end == end):
            continue
        # With no "over", they are two numbers only if they cannot be one.
        apart = whole.end == end or whole.value not in upper.possible
        for at in stops("over", doc, end) or ([end] if apart else []):
            bottom = doc.numbers[at]
            if bottom and top.value > bottom.value >= _LEAST:
                under = Answer(lower.id, bottom.value, doubtful=bottom.doubtful, under=True)
                possible = top.value in upper.possible  # else both are asked for again
                yield Candidate(bottom.end, top.value, under=under if possible else None)
