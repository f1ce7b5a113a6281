"""Leaving one task for another, and coming back to the same place."""

from policies.draft import Draft
from policies.effects import TurnTo
from policies.state import AtDoor, Dialog, Ended, InRun, InService, TaskState
from policies.wording.steps import the_title


def push(draft: Draft, task: AtDoor | InRun | InService, *, returning: bool = False) -> None:
    """The task at hand is set aside as it stands, unless nothing of it is left to do."""
    left = draft.task
    left.interrupted = not returning and not task.interrupted
    task.interrupted = False
    if left is not task and not draft.situation.meeting:
        left.drop(lambda question: question.lapses)
    others = (
        each
        for each in draft.dialog.tasks
        if not _is_same(each, task) and (each is not left or _is_unfinished(draft, left))
    )
    draft.dialog.tasks = (*others, task)
    draft.dialog.repair.failed = ()


def find(dialog: Dialog, like: TaskState) -> TaskState | None:
    """The stack holds at most one task of each checklist or service."""
    return next((each for each in dialog.tasks if _is_same(each, like)), None)


def way_back(dialog: Dialog) -> InRun | InService | None:
    """Where "back to the round" leads: to work, sooner than to a check-in or a service."""
    here, aside = dialog.task, dialog.tasks[-2::-1]
    runs = sorted((each for each in aside if isinstance(each, InRun)), key=lambda r: r.personal)
    if isinstance(here, InRun):
        return next((r for r in runs if not r.personal and (r.interrupted or here.personal)), None)
    return next(iter(runs), None) or next((s for s in aside if isinstance(s, InService)), None)


def go_back(draft: Draft) -> None:
    """They asked to. Someone who is in their round already is told so."""
    wanted = draft.situation.meaning.back_to
    named = next((each for each in draft.dialog.tasks if wanted and each.title == wanted), None)
    _return_to(draft, named or way_back(draft.dialog) or draft.dialog.task)


def finish(draft: Draft, farewell: str) -> None:
    """A service gives way to what it interrupted. `farewell` is the phrase for any other end."""
    waiting = [each for each in draft.dialog.tasks[:-1] if each.interrupted]
    if waiting and not draft.in_run:
        _return_to(draft, max(reversed(waiting), key=lambda each: isinstance(each, InRun)))
    else:
        draft.ask(Ended(), draft.phrase(farewell))


def clear(draft: Draft) -> None:
    """After a goodbye. A run that was set aside with a value still to confirm keeps it."""
    kept = (each for each in draft.dialog.tasks[:-1] if each.unconfirmed)
    draft.dialog.tasks = (*kept, AtDoor())


def _return_to(draft: Draft, task: AtDoor | InRun | InService) -> None:
    if isinstance(task, InRun) and (draft.maybe_run is None or draft.run.title != task.title):
        draft.effects.append(TurnTo(asset=task.asset, version=task.version))
    elif task is draft.task and draft.in_run:
        draft.say("back_to", title=the_title(task.title))
    else:
        push(draft, task, returning=True)
        draft.policy.resume(draft)


def _is_same(one: TaskState, other: TaskState) -> bool:
    return type(one) is type(other) and one.title == other.title


def _is_unfinished(draft: Draft, task: TaskState) -> bool:
    if isinstance(task, InService):
        return not (task.settled or task.closing)
    run = draft.maybe_run
    complete = run and run.title == task.title and run.status != "open"
    return isinstance(task, InRun) and bool(task.standing or not complete)
