"""What follows from a supervisor's change to one reading of a closed run."""

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.domain import Domain
from domains.values import Value
from policies.effects import Reading, ReadingStatus
from policies.state import Run
from policies.status import is_abnormal


def amended(
    run: Run, domain: Domain, step: Step, value: Value, reason: str
) -> tuple[Run, list[Reading]]:
    """The run afterwards, and the lines to add to its log."""
    values, skipped = run.values | {step.id: value}, dict(run.skipped)
    skipped.pop(step.id, None)
    status: ReadingStatus = "abnormal" if is_abnormal(step, value, run) else "normal"
    lines = [Reading(step.id, value, status, "", f"amended: {reason}")]
    for later in domain.steps(start=step.id):
        reached = later.id in values or later.id in skipped
        if reached and not later.applies(values):
            values.pop(later.id, None)
            skipped.pop(later.id, None)
            lines.append(Reading(later.id, None, "skipped", "", "withdrawn: no longer applies"))
        elif not reached and later.applies(values) and not later.applies(run.values):
            skipped[later.id] = "for_good"
            lines.append(Reading(later.id, None, "skipped", "", "not asked before the amendment"))
    return replace(run, values=values, skipped=skipped, changes=()), lines
