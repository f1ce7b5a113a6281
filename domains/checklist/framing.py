"""How a yes-or-no step is put as a question.

Wording and understanding both start from here, so a yes means yes to what was really asked.
"""

import re
from enum import Enum

from domains.checklist.phrasing import is_clause, is_fault, is_instruction, is_question, sought
from domains.checklist.step import Step

_OPEN_INSTRUCTION = re.compile(r"\w+ (if|whether) ", re.IGNORECASE)


class Frame(Enum):
    OWN = "{}?"  # the author's `ask`, or a name that can be asked as it is: "Guard fitted?"
    SOUND = "{} OK?"
    ANY = "Any {}?"
    FREE = "Free of {}?"  # where the author made yes the normal answer
    CHECKED = "{}. Is that OK?"  # "check the belts"
    FOUND = "{}. Any found?"  # "check for leaks"
    SO = "{}. Is that so?"  # "check whether the pump is running"


def frame_of(step: Step) -> Frame:
    name = step.name.rstrip("?.:")
    if step.ask or is_question(name):
        return Frame.OWN
    if is_instruction(name):
        if _OPEN_INSTRUCTION.match(name):
            return Frame.SO
        seeks = step.normal is False or (step.normal is None and is_fault(sought(name)))
        return Frame.FOUND if seeks else Frame.CHECKED
    if is_clause(name):
        return Frame.OWN
    if is_fault(name):
        return Frame.FREE if step.normal is True else Frame.ANY
    return Frame.ANY if step.normal is False else Frame.SOUND


def as_asked(step: Step) -> str:
    """The question in its plainest wording, for the reader."""
    return step.ask or frame_of(step).value.format(step.name.rstrip("?.:"))
