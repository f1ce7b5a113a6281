"""Moving about a run: on, back, elsewhere, or past a step."""

from itertools import takewhile

from domains.checklist.step import Step
from domains.commands.attention import says
from domains.meaning import Command, Request
from policies import recording
from policies.checks import is_abnormal
from policies.draft import Draft
from policies.escalation import fail
from policies.moves import answers
from policies.state import Awaiting
from policies.turn import Label
from policies.wording.steps import in_full, the


def go_on(draft: Draft, request: Request | None = None) -> None:
    """They are ready for what comes next, or content with what is stored."""
    visit, awaited = draft.dialog.visit, draft.situation.dialog.awaiting
    if visit is None or visit.step != draft.situation.dialog.step:
        return
    if awaited is Awaiting.GO_AHEAD:
        visit.stage += 1
        draft.dialog.repair.failed = ()
        visit.failures = 0
        if visit.helped and visit.stage == 1:
            draft.remark(draft.phrase("good"))
    elif awaited is Awaiting.VALUE and (
        visit.step in draft.run.values or draft.run.is_off_scale(visit.step)
    ):
        _keep(draft, draft.domain.step(visit.step))
    elif awaited is Awaiting.VALUE and not says("wake", draft.situation.utterance.text):
        fail(draft)  # "ok" is no answer


def back(draft: Draft, request: Request) -> None:
    if request.step or request.words:
        go_to(draft, request)
        return
    here = draft.dialog.step
    if draft.dialog.pending and here:
        _turn_to(draft, here)
        return
    before = list(takewhile(lambda step: step.id != here, draft.domain.steps(draft.run.values)))
    if before:
        _turn_to(draft, before[-1].id)
    else:
        draft.say("first_step")


def go_to(draft: Draft, request: Request) -> None:
    if request.step is None:
        draft.say("no_such_step" if request.words else "name_a_step", name=request.words)
    elif not draft.domain.step(request.step).applies(draft.run.values):
        draft.say("does_not_apply", step=the(draft.domain.step(request.step)))
    else:
        if draft.situation.dialog.awaiting is Awaiting.CONFIRMATION:
            _leave_unconfirmed(draft, request.step)
        _turn_to(draft, request.step)
        if request.step not in draft.run.values:
            draft.run.step = request.step


def wrong(draft: Draft, request: Request) -> None:
    """Something is wrong, and they have not said what it should be."""
    draft.effects.append(Label(1))
    if draft.dialog.pending and request.step in (None, draft.dialog.step):
        answers.refuse_pending(draft)
    elif step_id := request.step or draft.run.last:
        _turn_to(draft, step_id)
    else:
        draft.say("nothing_yet")


def let_finish(draft: Draft, request: Request) -> None:
    """What we took for a whole answer was the start of one."""
    draft.say("go_ahead")
    if draft.dialog.pending:
        _turn_to(draft, draft.dialog.pending[0].answer.step)
    elif draft.run.last and draft.dialog.just_stored and not draft.situation.meaning.answers:
        _turn_to(draft, draft.run.last)


def undo(draft: Draft, request: Request) -> None:
    if draft.dialog.pending:
        answers.refuse_pending(draft)
        return
    if not draft.run.changes:
        draft.say("nothing_to_undo")
        return
    was_down = draft.run.skipped.get(draft.run.changes[-1].step) == "down"
    step, *dependents = recording.undo(draft)
    for each in (step, *dependents) if step.id in draft.run.values else ():
        value = draft.run.values[each.id]
        draft.say("restored" if each is step else "recalled", reading=in_full(each, value))
        if is_abnormal(each, value, draft.run):
            draft.tell(draft.phrase("flagged"), each.if_abnormal)
    if step.id not in draft.run.values:
        draft.say("down_undone" if was_down else "undone", step=the(step))
        draft.run.step, draft.dialog.visit = step.id, None
    recording.follow_conditions(draft, step)


def skip(draft: Draft, request: Request) -> None:
    step = _target(draft, request)
    if step is None:
        return
    offered_again = step.id in draft.run.skipped
    if step.id in draft.run.values or draft.run.is_off_scale(step.id):
        _keep(draft, step)
    elif offered_again and step.required:
        draft.say("required", step=the(step))
    else:
        recording.skip(draft, step, "for_good" if offered_again else "for_now", request.words)
        key = "left_out" if offered_again else "skipped_required" if step.required else "skipped"
        draft.say(key, step=the(step))


def not_applicable(draft: Draft, request: Request) -> None:
    step = _target(draft, request)
    if step and step.required:
        draft.say("required", step=the(step))
    elif step:
        reason = ": ".join(filter(None, ["does not apply", request.words]))
        recording.skip(draft, step, "not_applicable", reason)
        draft.say("not_applicable", step=the(step))
        recording.follow_conditions(draft, step)


def cant_read(draft: Draft, request: Request) -> None:
    """Without a reason we ask for one, and a required step stays open until it comes."""
    step = _target(draft, request)
    if step is None:
        return
    if request.words or not step.required:
        reason = ": ".join(filter(None, ["could not be read", request.words]))
        recording.skip(draft, step, "for_good", reason)
        if request.words:
            draft.say("unreadable", step=the(step))
        recording.follow_conditions(draft, step)
    if not request.words:
        draft.dialog.proposal = Request(Command.CANT_READ, step.id)


def _target(draft: Draft, request: Request) -> Step | None:
    step = draft.domain.step(request.step) if request.step else draft.step
    if step and not step.applies(draft.run.values):
        draft.say("does_not_apply", step=the(step))
        return None
    return step


def _leave_unconfirmed(draft: Draft, going_to: str) -> None:
    """Asked again, our question would take the answer that they mean for the other step."""
    if not draft.situation.meaning.answers and draft.situation.meaning.assent is None:
        draft.leave(going_to)
        answers.drop_pending(draft)


def _turn_to(draft: Draft, step_id: str) -> None:
    draft.leave(step_id)
    draft.visit(step_id)


def _keep(draft: Draft, step: Step) -> None:
    draft.leave(step.id)
    draft.say("kept", reading=in_full(step, draft.run.values.get(step.id)))
