"""Whether a value may be stored as it stands."""

from domains.checklist.step import Step
from domains.meaning import Answer
from domains.values import Value
from policies.state import Concern, Run
from policies.turn import Utterance


def is_unsure(utterance: Utterance, needed: float) -> bool:
    """Typed words are certain, though a person may still want everything confirmed."""
    return (1.0 if utterance.confidence is None else utterance.confidence) < needed


def concern_about(answer: Answer, step: Step, run: Run, unsure: bool) -> Concern | None:
    """The one thing to raise about this answer, if any."""
    value = answer.value
    if not step.is_possible(value, run.values):
        return Concern.IMPOSSIBLE
    if unsure or not answer.is_sure:
        return Concern.DOUBTFUL
    if step.type != "number" or value == run.values.get(step.id):
        return None
    change = _change(step, value, run)
    if step.rising and change < 0:
        return Concern.FELL
    if not step.is_normal(value):
        return Concern.ABNORMAL
    if step.max_change is not None and abs(change) > step.max_change:
        return Concern.JUMPED
    return None


def has_fallen(step: Step, value: Value, run: Run) -> bool:
    return step.rising and _change(step, value, run) < 0


def is_abnormal(step: Step, value: Value, run: Run) -> bool:
    return not step.is_normal(value) or has_fallen(step, value, run)


def is_flagged(step: Step, run: Run) -> bool:
    """Whether the run's reading for it, if any, is abnormal."""
    if step.id in run.values:
        return is_abnormal(step, run.values[step.id], run)
    return run.is_off_scale(step.id)


def _change(step: Step, value: Value, run: Run) -> float:
    if step.id not in run.previous or not isinstance(value, int | float):
        return 0
    return round(value - run.previous[step.id], 9)  # 1.1 - 0.8 is not more than 0.3
