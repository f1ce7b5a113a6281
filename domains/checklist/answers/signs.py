"""A correction of nothing but the sign: "no, minus"."""

import re

from domains.checklist.answers.names import Names
from domains.meaning import Answer, Focus, Meaning

_SIGN = re.compile(
    r"(?:(?:no|nope|sorry|actually|i said|i meant?|it'?s|it is|that'?s|that was|should be)\W+){1,3}"
    r"(?:(?P<minus>minus|negative|below zero)|plus|positive|above zero)[.!]?",
    re.IGNORECASE,
)


def with_sign(text: str, focus: Focus, names: Names) -> Meaning | None:
    """It is confirmed, as they may have been about to give another number."""
    confirming = focus.expects == "confirmation"
    step = names.step(focus.step if confirming else focus.last)
    if step is None or step.type != "number" or not (said := _SIGN.fullmatch(text.strip())):
        return None
    value = focus.pending if confirming else focus.values.get(step.id)
    if not isinstance(value, int | float):
        return None
    meant = -abs(value) if said["minus"] else abs(value)
    answer = Answer(step.id, meant, corrects=True, doubtful=True)
    return Meaning((answer,), assent=False if confirming and meant != value else None)
