"""A blood pressure is two steps, said in one breath: "one thirty over eighty"."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.language.tokens import words
from domains.meaning import Answer, Focus, Meaning

Pair = tuple[Step, Step]
Understand = Callable[[str, Focus], Meaning]

_OVER = re.compile(r",?\s+over\s+|(?<=\d)\s*/\s*(?=\d)", re.IGNORECASE)
# Only once it has been asked for, since these join much else.
_LOOSELY_OVER = re.compile(r"\s+(?:on|by|slash)\s+|(?<=\d\d),?\s+(?=\d\d)", re.IGNORECASE)
_CLAUSE = re.compile(r"[,.;]\s+|\s+(?=(?:and|with|pulse|heart rate)\b)", re.IGNORECASE)
_PULSE = {"pulse", "heart"}  # every monitor shows it, whether or not the checklist asks
_LEAST = 10  # so that "3/4" stays a fraction


def pairs_among(steps: Sequence[Step]) -> list[Pair]:
    return [(upper, lower) for upper, lower in pairwise(steps) if _is_pair(upper, lower)]


def paired(
    text: str, focus: Focus, pairs: Sequence[Pair], understand: Understand
) -> Meaning | None:
    near = [pair for pair in pairs if {focus.step, focus.last} & {pair[0].id, pair[1].id}]
    if not (near or len(pairs) == 1):
        return None
    pair = (near or pairs)[-1]
    halves = _OVER.split(text)
    if len(halves) == 1 and focus.step == pair[0].id:
        halves = _LOOSELY_OVER.split(text)
    if len(halves) != 2:
        return None
    answers: list[Answer] = []
    for half, step in zip(halves, pair, strict=True):
        meaning = _half(half, step, understand)
        own = next((answer for answer in meaning.answers if answer.step == step.id), None)
        if own is None or meaning.problem or float(str(own.value)) < _LEAST:
            return None
        if step is pair[0] and float(str(own.value)) not in step.possible:
            return Meaning((own,))  # to be refused, and then both are asked for again
        doubtful = own.doubtful or bool(meaning.rest)
        answers += [replace(own, doubtful=doubtful, under=bool(answers))]
        answers += [other for other in meaning.answers if other is not own]
    return Meaning(tuple({answer.step: answer for answer in answers}.values()))


def _half(text: str, step: Step, understand: Understand) -> Meaning:
    """Less a pulse that no step asks for, whose number would be a rival."""
    focus = Focus(step=step.id)
    meaning = understand(text, focus)
    if len(meaning.answers) > 1:
        return meaning
    for gap in _CLAUSE.finditer(text):
        if _PULSE.intersection(words(text[gap.end() :])[:3]):  # "and my pulse is"
            return understand(text[: gap.start()], focus)
    return meaning


def _is_pair(upper: Step, lower: Step) -> bool:
    if upper.type != "number" or lower.type != "number":
        return False
    names = [" ".join([step.id, step.name, *step.jargon]).casefold() for step in (upper, lower)]
    return "systolic" in names[0] and "diastolic" in names[1]
