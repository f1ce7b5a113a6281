"""Failures at one step. Each further one gets more help, and none leads round in a loop."""

from domains.checklist.step import Step
from domains.meaning import Command, Request
from policies.checklist.coaching import is_being_coached
from policies.draft import Draft
from policies.questions import Consent, Pause
from policies.repair import is_misheard
from policies.wording.phrasebook import series
from policies.wording.questions import CHOICES_OFFERED
from policies.wording.steps import in_full, unit_of

_EXPLAIN_AT, _WAY_OUT_AT, _OFFER_SKIP_AT = 2, 3, 4
_CHOICES_NAMED = 20


def fail(draft: Draft, *why: str) -> None:
    """Counts a failure at the step being visited, and says why it was one."""
    draft.remark(*why)
    visit = draft.dialog.visit
    if visit is None:
        return
    visit.failures += 1
    step = draft.domain.step(visit.step)
    if visit.failures >= _WAY_OUT_AT:
        _stop_confirming(draft, step)
    if draft.task.unconfirmed or visit.failures < _EXPLAIN_AT:
        return
    if visit.failures < _OFFER_SKIP_AT and is_misheard(draft):
        return
    if visit.failures < _OFFER_SKIP_AT:
        say_what_is_wanted(draft, step)
    if visit.failures == _WAY_OUT_AT:
        draft.remark(draft.phrase("way_out_keep" if step.id in draft.run.values else "way_out"))
    elif visit.failures == _OFFER_SKIP_AT:
        draft.task.queue(Consent(Request(Command.SKIP, step.id)))
    elif visit.failures > _OFFER_SKIP_AT:
        visit.failures = 1
        draft.ask(Pause(), draft.phrase("take_a_break"))


def run_out_of_help(draft: Draft) -> None:
    """They have heard all that there is to tell, so the way out need not wait."""
    assert draft.dialog.visit is not None
    draft.dialog.visit.failures = max(draft.dialog.visit.failures, _WAY_OUT_AT - 1)
    fail(draft)


def say_what_is_wanted(draft: Draft, step: Step) -> None:
    """Once a turn. The question that follows is put in full, so it lists any few choices."""
    if not draft.has_explained:
        choices = series(step.choices, "or", most=_CHOICES_NAMED)
        draft.remark(draft.phrase(_wanted(draft, step), unit=unit_of(step), choices=choices))
        draft.has_explained = draft.fuller = True


def _stop_confirming(draft: Draft, step: Step) -> None:
    """A value for another step is dropped only if our question about it is what they missed."""
    waiting, meaning = draft.task.unconfirmed, draft.situation.meaning
    if not waiting:
        return
    answer = waiting[0].answer
    if answer.step != step.id:
        replied = meaning.answers or meaning.problem or meaning.assent is not None
        if replied or not draft.asked.unconfirmed:
            return
        draft.say("unconfirmed", readings=in_full(draft.domain.step(answer.step), answer.value))
    draft.task.drop_values(answer.step)


def _wanted(draft: Draft, step: Step) -> str:
    if draft.task.unconfirmed:
        return "yes_or_no"
    if draft.dialog.visit and is_being_coached(draft.dialog.visit, step):
        return "how_coaching_works"
    if step.multiple:
        return "wants_several"
    if len(step.choices) > CHOICES_OFFERED:
        return "wants_one_of_many"
    return "wants_amount" if step.type == "number" and unit_of(step) else f"wants_{step.type}"
