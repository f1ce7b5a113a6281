"""The instructions that talk a newcomer through a step."""

from domains.step import Step


def instructions(step: Step) -> tuple[str, ...]:
    """One for each turn: where it is, then what to do."""
    return (step.where, *step.how) if step.where else step.how


def ends_in_question(step: Step) -> bool:
    """Whether the last instruction shares a turn with the question: "Let go. What does it read?".

    Only for numbers. At any other step, the "ok" that follows an instruction could be an answer.
    """
    return step.type == "number" and len(step.how) > 1
