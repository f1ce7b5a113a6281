"""Turns that got nowhere. Each further one gets more help, and none leads round in a loop."""

from domains.meaning import Command, Problem, Request
from policies.draft import Draft
from policies.moves import guidance, words
from policies.state import Awaiting
from policies.wording.phrasebook import series
from policies.wording.steps import the, unit_of
from user_models.skill import Detail

_EXPLAIN_AT, _WAY_OUT_AT, _OFFER_SKIP_AT = 2, 3, 4  # failures at one step
_PAUSE_AT = 3  # silences in a row


def fail(draft: Draft, *why: str) -> None:
    """Counts a failure at the step being visited, and says why it was one."""
    draft.tell(*why)
    visit = draft.dialog.visit
    if visit is None:
        return
    visit.failures += 1
    step = draft.domain.step(visit.step)
    if visit.failures >= _WAY_OUT_AT and draft.dialog.step == step.id:
        draft.dialog.pending = draft.dialog.pending[1:]
    if draft.dialog.pending or visit.failures < _EXPLAIN_AT:
        return
    if visit.failures < _OFFER_SKIP_AT:
        guidance.say_what_is_wanted(draft, step)
    if visit.failures == _WAY_OUT_AT:
        draft.say("way_out_keep" if step.id in draft.run.values else "way_out")
    elif visit.failures == _OFFER_SKIP_AT:
        draft.dialog.proposal = Request(Command.SKIP, step.id, doubtful=True)
    elif visit.failures > _OFFER_SKIP_AT:
        visit.failures = 1
        draft.ask(Awaiting.RETURN, draft.phrase("take_a_break"))


def not_understood(draft: Draft) -> None:
    if draft.situation.dialog.awaiting is Awaiting.RETURN:
        draft.ask(Awaiting.RETURN, draft.phrase("still_paused"))
        return
    if draft.dialog.step and draft.dialog.visit is None:
        draft.visit(draft.dialog.step)
    words.notice_miss(draft)
    repair = draft.dialog.repair
    repair.failed += tuple(s for s in draft.dialog.repeatable.prompt if s not in repair.failed)
    fail(draft, "" if draft.statements else draft.phrase("not_understood"))


def clarify(draft: Draft, problem: Problem) -> None:
    """They spoke about a step, but gave no one value for it."""
    if problem.kind == "which_step":
        steps = series([the(draft.domain.step(step_id)) for step_id in problem.options], "or", 4)
        fail(draft, draft.phrase("which_step", steps=steps))
        return
    step_id = problem.step or draft.dialog.step
    if step_id is None or not draft.domain.step(step_id).applies(draft.run.values):
        not_understood(draft)
        return
    step = draft.domain.step(step_id)
    draft.dialog.pending = tuple(p for p in draft.dialog.pending if p.answer.step != step_id)
    draft.visit(step_id)
    key: str = "vague_number" if (problem.kind, step.type) == ("vague", "number") else problem.kind
    if key == "wrong_unit" and not step.unit:
        key = "no_unit"
    options = series(problem.options, "or") or "more than one"
    fail(draft, draft.phrase(key, options=options, step=the(step), unit=unit_of(step)))


def silence(draft: Draft) -> None:
    """Reprompts gently, with an offer of help and then a hint. After that it stops asking."""
    dialog, step = draft.dialog, draft.step
    dialog.silences += 1
    if dialog.visit:
        dialog.visit.waited_s += draft.style.wait_s
    if dialog.awaiting is Awaiting.RETURN:
        draft.ask(Awaiting.RETURN)
    elif dialog.silences >= _PAUSE_AT and draft.maybe_run is None:
        draft.ask(Awaiting.OPENING, draft.phrase("goodbye"))
    elif dialog.silences >= _PAUSE_AT or dialog.awaiting is Awaiting.MORE:
        dialog.proposal = dialog.lesson = None
        draft.ask(Awaiting.RETURN, draft.phrase("pausing"))
    elif step is None or dialog.awaiting is not Awaiting.VALUE or draft.detail() is Detail.COACH:
        draft.say("no_hurry")
    elif dialog.silences > 1 and step.where:
        draft.tell(step.where)
    else:
        draft.say("offer_help")
