"""Reads utterances against one checklist."""

import re

from domains.language.polarity import assent
from domains.meaning import Answer, Focus, Meaning
from domains.step import Step
from domains.values import Value


class Reader:
    def __init__(self, steps: tuple[Step, ...]) -> None:
        self._steps = {step.id: step for step in steps}
        self._names = {
            name.lower(): step.id for step in steps for name in (step.label, *step.jargon)
        }

    def find_steps(self, words: str, focus: Focus) -> tuple[str, ...]:
        found = self._names.get(words.lower().strip(" .?").removeprefix("the "))
        return (found,) if found else ()

    def understand(self, text: str, focus: Focus) -> Meaning:
        if focus.expects != "value" and (agreed := assent(text)) is not None:
            return Meaning(assent=agreed)
        value = _value(text, self._steps[focus.step]) if focus.step else None
        if focus.step is None or value is None:
            return Meaning(rest=text)
        return Meaning((Answer(focus.step, value),))


def _value(text: str, step: Step) -> Value | None:
    plain = text.lower().strip(" .")
    if step.type == "number" and re.fullmatch(r"-?\d+(\.\d+)?", plain):
        return float(plain) if "." in plain else int(plain)
    if step.type == "yes_no":
        return assent(text)
    if step.type == "choice":
        return next((choice for choice in step.choices if choice.lower() == plain), None)
    return text if step.type == "text" else None
