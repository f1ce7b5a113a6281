"""Every change to a run's readings, with all that follows from it."""

from collections.abc import Sequence

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.values import Value
from policies.checks import has_fallen, is_abnormal
from policies.draft import Draft
from policies.state import Change, Skip
from policies.turn import Reading, ReadingStatus
from policies.wording.phrasebook import series
from policies.wording.steps import the

_UNDO_DEPTH = 20


def store(draft: Draft, step: Step, value: Value, heard: str) -> None:
    run = draft.run
    draft.leave(step.id)
    if run.values.get(step.id) == value:
        return
    _remember(draft, step)
    run.values[step.id] = value
    run.skipped.pop(step.id, None)
    status: ReadingStatus = "abnormal" if is_abnormal(step, value, run) else "normal"
    reason = "lower than the last run" if has_fallen(step, value, run) else ""
    draft.effects.append(Reading(step.id, value, status, heard, reason))


def skip(draft: Draft, step: Step, kind: Skip, reason: str) -> None:
    _remember(draft, step)
    _clear(draft, step, reason)
    draft.run.skipped[step.id] = kind


def close(draft: Draft, steps: Sequence[Step], words: str) -> None:
    """Leaves out steps of a machine that is down, as one change."""
    if not steps:
        return
    run = draft.run
    change = Change(steps[0].id, None, closed=tuple(step.id for step in steps[1:]))
    run.changes = (*run.changes, change)[-_UNDO_DEPTH:]
    for step in steps:
        _clear(draft, step, f"out of service: {words}", words)
        run.skipped[step.id] = "down"


def off_scale(draft: Draft, step: Step, heard: str) -> None:
    run = draft.run
    _remember(draft, step)
    draft.leave(step.id)
    draft.dialog.repair.failed = ()
    run.values.pop(step.id, None)
    run.skipped[step.id] = "off_scale"
    draft.effects.append(Reading(step.id, None, "abnormal", heard, "off the scale"))


def undo(draft: Draft) -> list[Step]:
    """Reverses the latest change. Returns its step, then any whose readings come back with it."""
    run = draft.run
    earlier, change = run.changes[:-1], run.changes[-1]
    steps = [draft.domain.step(change.step)]
    run.down = run.down and run.skipped.get(change.step) != "down"
    if change.before is None:
        for step_id in (change.step, *change.closed):
            _clear(draft, draft.domain.step(step_id), "undone")
    else:
        store(draft, steps[0], change.before, draft.situation.utterance.text)
    for step_id, value in change.withdrew.items():
        if (step := draft.domain.step(step_id)).applies(run.values):
            store(draft, step, value, draft.situation.utterance.text)
            steps.append(step)
    run.changes = earlier
    return steps


def follow_conditions(draft: Draft, changed: Step) -> None:
    """Withdraws the steps that no longer apply, and goes back for any that now do."""
    run = draft.run
    if withdrew := _withdraw(draft, changed):
        draft.say("withdrawn", steps=series([the(draft.domain.step(each)) for each in withdrew]))
        if run.changes and run.changes[-1].step == changed.id:
            run.changes = (*run.changes[:-1], replace(run.changes[-1], withdrew=withdrew))
    opened = {
        step.id
        for step in draft.domain.dependents(changed.id)
        if step.applies(run.values) and step.id not in run.values and step.id not in run.skipped
    }
    if opened and run.step not in (None, changed.id):
        order = (step.id for step in draft.domain.steps(run.values))
        first = next(step_id for step_id in order if step_id in opened or step_id == run.step)
        if first != run.step:
            run.step, draft.dialog.visit = first, None


def _withdraw(draft: Draft, changed: Step) -> dict[str, Value]:
    run, withdrawn, unchecked = draft.run, {}, list(draft.domain.dependents(changed.id))
    while unchecked:
        step = unchecked.pop(0)
        if step.applies(run.values):
            continue
        draft.leave(step.id)
        if step.id in run.values:
            withdrawn[step.id] = run.values[step.id]
            unchecked += draft.domain.dependents(step.id)
        if step.id in run.values or step.id in run.skipped:
            _clear(draft, step, "withdrawn: no longer applies")
            run.changes = tuple(change for change in run.changes if change.step != step.id)
    return withdrawn


def _remember(draft: Draft, step: Step) -> None:
    run = draft.run
    draft.dialog.summarised = None
    run.changes = (*run.changes, Change(step.id, run.values.get(step.id)))[-_UNDO_DEPTH:]


def _clear(draft: Draft, step: Step, reason: str, heard: str = "") -> None:
    draft.leave(step.id)
    draft.dialog.summarised, draft.dialog.repair.failed = None, ()
    draft.run.values.pop(step.id, None)
    draft.run.skipped.pop(step.id, None)
    draft.effects.append(
        Reading(step.id, None, "skipped", heard or draft.situation.utterance.text, reason)
    )
