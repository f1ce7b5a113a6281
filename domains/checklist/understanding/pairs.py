"""A blood pressure is two steps, said in one breath: "one thirty over eighty"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from domains.meaning import Answer, Focus, Meaning
from domains.step import Step

Pair = tuple[Step, Step]

_OVER = re.compile(r",?\s+over\s+|(?<=\d)\s*/\s*(?=\d)", re.IGNORECASE)
_LEAST = 20  # so that "3/4" stays a fraction


def pairs_among(steps: Sequence[Step]) -> list[Pair]:
    return [(upper, lower) for upper, lower in pairwise(steps) if _is_pair(upper, lower)]


def paired(
    text: str, focus: Focus, pairs: Sequence[Pair], understand: Callable[[str, Focus], Meaning]
) -> Meaning | None:
    halves = _OVER.split(text) if pairs else []
    near = [pair for pair in pairs if {focus.step, focus.last} & {pair[0].id, pair[1].id}]
    if len(halves) != 2 or not (near or len(pairs) == 1):
        return None
    answers: list[Answer] = []
    for half, step in zip(halves, (near or pairs)[-1], strict=True):
        meaning = understand(half, Focus(step=step.id))
        own = next((answer for answer in meaning.answers if answer.step == step.id), None)
        if own is None or meaning.problem or float(str(own.value)) < _LEAST:
            return None
        doubtful = own.doubtful or bool(meaning.rest)
        answers += [replace(own, doubtful=doubtful, under=bool(answers))]
        answers += [other for other in meaning.answers if other is not own]
    return Meaning(tuple({answer.step: answer for answer in answers}.values()))


def _is_pair(upper: Step, lower: Step) -> bool:
    if upper.type != "number" or lower.type != "number":
        return False
    names = [" ".join([step.id, step.name, *step.jargon]).casefold() for step in (upper, lower)]
    return "systolic" in names[0] and "diastolic" in names[1]
