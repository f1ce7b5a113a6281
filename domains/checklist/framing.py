"""How a yes-or-no step is put as a question.

Wording and understanding both start from here, so a yes means yes to what was really asked.
"""

import re
from enum import Enum, auto

from domains.checklist.phrasing import is_clause, is_fault, is_instruction, is_question, sought
from domains.checklist.step import Step

_OPEN_INSTRUCTION = re.compile(r"\w+ (if|whether) ", re.IGNORECASE)


class Frame(Enum):
    OWN = auto()  # the author's `ask`, or a name that can be asked as it is: "Guard fitted?"
    SOUND = auto()  # "Tyres OK?"
    ANY = auto()  # "Any leaks?"
    FREE = auto()  # "Free of leaks?", where the author made yes the normal answer
    CHECKED = auto()  # "Check the belts. Is that OK?"
    FOUND = auto()  # "Check for leaks. Any found?"
    SO = auto()  # "Check whether the pump is running. Is that so?"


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
