"""Turns that gave us nothing to act on."""

from domains.commands.attention import is_asking
from domains.meaning import Problem
from policies.checks import is_unsure
from policies.draft import Draft
from policies.escalation import fail, is_our_hearing
from policies.moves import words
from policies.state import Awaiting
from policies.wording.phrasebook import series
from policies.wording.steps import the, unit_of
from user_models.recovery import SURE
from user_models.skill import Detail

_OPTIONS_NAMED = 3
_PAUSE_AT = 3  # silences in a row


def not_understood(draft: Draft) -> None:
    if draft.situation.dialog.awaiting is Awaiting.RETURN:
        draft.ask(Awaiting.RETURN, draft.phrase("still_paused"))
        return
    if draft.dialog.step and draft.dialog.visit is None:
        draft.visit(draft.dialog.step)
    words.notice_miss(draft)
    repair = draft.dialog.repair
    repair.failed += tuple(s for s in draft.dialog.repeatable.prompt if s not in repair.failed)
    utterance = draft.situation.utterance
    off_topic = is_asking(utterance.text) and not is_unsure(utterance, SURE)
    again = draft.dialog.visit and draft.dialog.visit.failures and is_our_hearing(draft)
    why = "cant" if off_topic else "hard_to_hear" if again else "not_understood"
    fail(draft, "" if draft.statements else draft.phrase(why))


def clarify(draft: Draft, problem: Problem) -> None:
    """They spoke about a step, but gave no one value for it."""
    if problem.kind == "which_step":
        steps = series(
            [the(draft.domain.step(step_id)) for step_id in problem.options],
            "or",
            _OPTIONS_NAMED + 1,
        )
        draft.has_explained = True  # it is the name that is wanted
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
    draft.has_explained = draft.has_explained or key == "vague_number"  # it says what is wanted
    options = series(problem.options, "or", _OPTIONS_NAMED + 1) or "more than one"
    fail(draft, draft.phrase(key, options=options, step=the(step), unit=unit_of(step)))


def silence(draft: Draft) -> None:
    """Reprompts gently, with an offer of help and then a hint. After that it stops asking."""
    dialog, step = draft.dialog, draft.step
    dialog.silences += 1
    if dialog.visit:
        dialog.visit.waited_s += draft.style.wait_s
    if dialog.awaiting is Awaiting.RETURN:
        dialog.asleep = "by_itself" if dialog.silences >= _PAUSE_AT else None
        draft.ask(Awaiting.RETURN)
    elif dialog.silences >= _PAUSE_AT and not (draft.maybe_run or dialog.errand):
        draft.ask(Awaiting.OPENING, draft.phrase("goodbye"))
    elif dialog.silences >= _PAUSE_AT or dialog.awaiting is Awaiting.MORE:
        dialog.proposal = dialog.lesson = None
        dialog.asleep = "by_itself" if dialog.silences >= _PAUSE_AT else None
        draft.ask(Awaiting.RETURN, draft.phrase("pausing"))
    elif step is None or dialog.awaiting is not Awaiting.VALUE or draft.detail() is Detail.COACH:
        draft.remark(draft.phrase("no_hurry"))
    elif dialog.silences > 1 and step.where:
        draft.tell(step.where)
    else:
        draft.remark(draft.phrase("offer_help"))
