"""Failures at one step. Each further one gets more help, and none leads round in a loop."""

from domains.checklist.step import Step
from domains.meaning import Command, Request
from policies.checks import is_unsure
from policies.coaching import is_being_coached
from policies.draft import Draft
from policies.state import Awaiting
from policies.wording.phrasebook import series
from policies.wording.questions import CHOICES_OFFERED
from policies.wording.steps import in_full, unit_of
from user_models.nuf.score import Cause
from user_models.recovery import SURE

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
    if draft.dialog.pending or visit.failures < _EXPLAIN_AT:
        return
    if visit.failures < _OFFER_SKIP_AT and is_our_hearing(draft):
        return
    if visit.failures < _OFFER_SKIP_AT:
        say_what_is_wanted(draft, step)
    if visit.failures == _WAY_OUT_AT:
        draft.remark(draft.phrase("way_out_keep" if step.id in draft.run.values else "way_out"))
    elif visit.failures == _OFFER_SKIP_AT:
        draft.dialog.proposal = Request(Command.SKIP, step.id, doubtful=True)
    elif visit.failures > _OFFER_SKIP_AT:
        visit.failures = 1
        draft.ask(Awaiting.RETURN, draft.phrase("take_a_break"))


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


def is_our_hearing(draft: Draft) -> bool:
    """They know what is wanted, so explaining it would blame them for our fault."""
    repairing = Cause.MISHEARD in draft.dialog.repair.turns_left
    return repairing and is_unsure(draft.situation.utterance, SURE)


def _stop_confirming(draft: Draft, step: Step) -> None:
    """A value for another step is dropped only if our question about it is what they missed."""
    dialog, meaning = draft.dialog, draft.situation.meaning
    if dialog.step != step.id:
        asked = draft.situation.dialog.awaiting is Awaiting.CONFIRMATION
        if not asked or meaning.answers or meaning.problem or meaning.assent is not None:
            return
        answer = dialog.pending[0].answer
        draft.say("unconfirmed", readings=in_full(draft.domain.step(answer.step), answer.value))
    dialog.pending = dialog.pending[1:]


def _wanted(draft: Draft, step: Step) -> str:
    if draft.dialog.pending:
        return "yes_or_no"
    if draft.dialog.visit and is_being_coached(draft.dialog.visit, step):
        return "how_coaching_works"
    if step.multiple:
        return "wants_several"
    if len(step.choices) > CHOICES_OFFERED:
        return "wants_one_of_many"
    return "wants_amount" if step.type == "number" and step.unit else f"wants_{step.type}"
