"""The instructions that talk a newcomer through a step."""

from domains.checklist.step import Step
from policies.state import Visit
from user_models.skill import Detail


def instructions(step: Step) -> tuple[str, ...]:
    """One for each turn: where it is, then what to do."""
    return (step.where, *step.how) if step.where else step.how


def ends_in_question(step: Step) -> bool:
    """Whether the last instruction shares a turn with the question: "Let go. What does it read?".

    Only for numbers. At any other step, the "ok" that follows an instruction could be an answer.
    """
    return step.type == "number" and len(step.how) > 1


def to_come(visit: Visit, step: Step) -> tuple[str, ...]:
    """The instruction being followed, and those after it."""
    return instructions(step)[visit.stage :] if visit.detail is Detail.COACH else ()


def is_being_coached(visit: Visit, step: Step) -> bool:
    """Whether the next prompt is an instruction alone, and not the question."""
    return len(to_come(visit, step)) > (1 if ends_in_question(step) else 0)
