"""A value in the words for yes and no, said where a yes or a no was expected."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.language.polarity import assent
from domains.language.tokens import words
from domains.meaning import Answer, Focus, Meaning

_OBJECTION = re.compile(
    r"\W*(?P<no>(?:(?:no|nope|nah)\W+)*)(?P<said>i (?:said|meant)\W+)?(?P<value>.+)", re.IGNORECASE
)
_PRAISE = re.compile(
    r"(it|they|all|everything|looks)\b.{0,12}\b(fine|ok|okay|good|all ?right)\W*", re.IGNORECASE
)
_GO_AHEADS = frozenset({"ok", "done", "ready", "right", "finished", "yes", "no"})
_MAY_LET_IT_STAND = frozenset({"fine", "ok", "right"})  # "no, it's fine"

AsValue = Callable[[str], Meaning]
"""Reads words as if the step had just been asked."""


def restated(text: str, step: Step, focus: Focus, as_value: AsValue) -> Meaning | None:
    if focus.expects == "go_ahead" and step.type == "choice":
        return _choice_unasked(text, step, as_value)
    if focus.expects == "confirmation" and step.type in ("choice", "yes_no"):
        return _objection(text, step, focus, as_value) or _all_is_well(text, step, focus, as_value)
    return None


def _choice_unasked(text: str, step: Step, as_value: AsValue) -> Meaning | None:
    """After an instruction, "good" is the answer if it is a choice. A bare "ok" never is."""
    answer = _only_answer(as_value(text), step)
    if answer is None or not _is_verbatim(text, answer) or " ".join(words(text)) in _GO_AHEADS:
        return None
    return None if words(text)[-1] in ("yes", "no") else Meaning((answer,))


def _objection(text: str, step: Step, focus: Focus, as_value: AsValue) -> Meaning | None:
    """ "No, I said yes" and "no, good". Without its comma, "no good" is another matter."""
    match = _OBJECTION.fullmatch(text.strip())
    if match is None:
        return None
    said, objects = match["value"], bool(match["no"])
    if step.type == "yes_no":
        is_restated = match["said"] and assent(said) is not None
    else:
        is_restated = match["said"] or (objects and not match["no"].rstrip()[-1].isalpha())
    answer = _only_answer(as_value(said), step) if is_restated else None
    if answer is None:
        return None
    if answer.value == focus.pending:
        return Meaning((answer,)) if step.type == "yes_no" else None
    if step.type == "yes_no":
        unsure = not objects  # "I said yes" may repeat a yes to the confirmation
    else:
        unsure = words(said)[-1] in _MAY_LET_IT_STAND and not _is_verbatim(said, answer)
    return Meaning((replace(answer, corrects=True, doubtful=unsure),), assent=False)


def _all_is_well(text: str, step: Step, focus: Focus, as_value: AsValue) -> Meaning | None:
    """To "I heard coolant low", "it's fine" may be about our hearing or about the coolant."""
    if (
        focus.pending is None
        or step.is_normal(focus.pending)
        or not _PRAISE.fullmatch(text.strip())
    ):
        return None
    answers = [a for a in as_value(text).answers if a.step == step.id and step.is_normal(a.value)]
    return Meaning((replace(answers[0], corrects=True, doubtful=True),)) if answers else None


def _only_answer(meaning: Meaning, step: Step) -> Answer | None:
    answer = meaning.answers[0] if meaning.answers else None
    is_alone = answer and meaning == Meaning((answer,))
    return (
        answer if answer and is_alone and answer.step == step.id and not answer.doubtful else None
    )


def _is_verbatim(text: str, answer: Answer) -> bool:
    choice = words(str(answer.value))
    return words(text)[-len(choice) :] == choice
