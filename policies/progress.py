"""Which steps of a run are still to do."""

from collections.abc import Iterator

from domains.checklist.step import Step
from domains.domain import Domain
from policies.state import Run


def remaining(run: Run, domain: Domain) -> Iterator[Step]:
    """In the order they will be asked: on from here, then any passed over, then those skipped."""
    ahead = set()
    for step in domain.steps(run.values, run.step):
        ahead.add(step.id)
        if _is_untouched(step, run):
            yield step
    for step in domain.steps(run.values):
        if step.id not in ahead and _is_untouched(step, run):
            yield step
    for step in domain.steps(run.values):
        if run.skipped.get(step.id) == "for_now":
            yield step


def _is_untouched(step: Step, run: Run) -> bool:
    return step.id not in run.values and step.id not in run.skipped
