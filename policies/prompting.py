"""Ends a turn by asking for the next thing that is needed."""

from domains.meaning import Request
from domains.step import Step
from domains.values import Range
from policies.checks import is_abnormal
from policies.coaching import ends_in_question, instructions
from policies.draft import Draft
from policies.progress import remaining
from policies.state import Awaiting, Concern, Pending, Visit
from policies.wording.phrasebook import series
from policies.wording.questions import question
from policies.wording.steps import amount, in_full, reading, the, the_title
from user_models.expertise import Detail


def prompt(draft: Draft) -> None:
    dialog = draft.dialog
    if dialog.proposal:
        _propose(draft, dialog.proposal)
    elif draft.maybe_run is None:
        draft.ask(Awaiting.DOMAIN, draft.phrase("how_may_i_help"))
    elif dialog.pending:
        _confirm(draft, dialog.pending[0])
    elif visit := dialog.visit or _next_visit(draft):
        _ask(draft, visit)
    else:
        _close(draft)


def _next_visit(draft: Draft) -> Visit | None:
    step = next(remaining(draft.run, draft.domain), None)
    if step is None:
        return None
    left_behind = draft.domain.step(draft.run.step) if draft.run.step else None
    draft.run.step = step.id
    visit = draft.visit(step.id)
    if step.section and not step.item and step.section != (left_behind and left_behind.section):
        draft.say("section", section=step.section)
    return visit


def _ask(draft: Draft, visit: Visit) -> None:
    step = draft.domain.step(visit.step)
    coaching = instructions(step)[visit.stage :] if visit.detail is Detail.COACH else ()
    if step.id in draft.run.values and not visit.helped:
        coaching = ()  # they have read it once already
    # A warning may say "it", so it follows the step's name: in a brief prompt, the question.
    warning = "" if visit.introduced else step.warning
    brief = visit.detail is Detail.BRIEF
    if not visit.introduced:
        _introduce(draft, step, named=bool(coaching or (warning and not brief)))
        draft.tell("" if brief else warning)
        visit.introduced = True
    if len(coaching) > (1 if ends_in_question(step) else 0):
        new_to_it = draft.situation.opening or draft.situation.dialog.awaiting is Awaiting.VALUE
        cue = (
            draft.phrase("say_when_ready")
            if new_to_it and not draft.run.has_begun and not draft.effects
            else ""
        )
        draft.ask(Awaiting.GO_AHEAD, coaching[0], cue)
        return
    if brief:
        wording = Detail.PLAIN if draft.fuller else Detail.BRIEF
    else:  # "What does it read?" needs an "it"
        just_named = coaching or warning or draft.situation.dialog.awaiting is Awaiting.GO_AHEAD
        wording = Detail.COACH if just_named else Detail.PLAIN
    key, fields = question(step, draft.name(step))
    asked = draft.phrase(key, wording, **fields)
    draft.ask(Awaiting.VALUE, *coaching, asked, warning if brief else "")


def _introduce(draft: Draft, step: Step, named: bool) -> None:
    run = draft.run
    if step.id in run.values:
        draft.say("revisit", reading=in_full(step, run.values[step.id]))
    elif run.skipped.get(step.id) == "for_now":
        draft.say("back_to_required" if step.required else "back_to_skipped", step=the(step))
    elif named:
        draft.say("next_step" if run.has_begun or run.changes else "first_of_run", step=the(step))


def _confirm(draft: Draft, pending: Pending) -> None:
    answer, visit = pending.answer, draft.dialog.visit
    step = draft.domain.step(answer.step)
    if step.type == "text":
        draft.ask(Awaiting.CONFIRMATION, draft.phrase("confirm_text", value=answer.value))
        return
    if answer.converted_from:
        draft.say("converted", said=answer.converted_from, value=amount(step, answer.value))
    named = visit is None or visit.step != step.id
    value = reading(step, answer.value, draft.name(step) if named else "", with_unit=True)
    key = f"confirm_{pending.concern.value}"
    if pending.concern is Concern.ABNORMAL:
        assert isinstance(step.normal, Range) and isinstance(answer.value, int | float)
        key = "confirm_high" if answer.value in Range(low=step.normal.low) else "confirm_low"
    draft.ask(Awaiting.CONFIRMATION, draft.phrase(key, value=value))


def _propose(draft: Draft, request: Request) -> None:
    """Asks for a yes to a doubtful request, or for the words that a sure one lacks."""
    step = draft.domain.step(request.step) if request.step else draft.step
    fields = {"step": the(step) if step else "it", "words": request.words}
    if not request.doubtful:
        draft.ask(Awaiting.WORDS, draft.phrase(f"words_for_{request.command.value}", **fields))
    else:
        key = f"consent_to_{request.command.value}"
        draft.ask(Awaiting.CONSENT, draft.phrase(key, **fields))


def _close(draft: Draft) -> None:
    run = draft.run
    if run.status == "open":
        draft.say("finished", title=the_title(run.title))
    if run.status == "open" or run.changes != (draft.situation.run or run).changes:
        _summarise(draft)
    run.status = "complete"
    draft.ask(Awaiting.VERDICT, draft.phrase("have_i_helped"))


def _summarise(draft: Draft) -> None:
    run, abnormal, skipped = draft.run, [], []
    for step in draft.domain.steps(run.values):
        if step.id in run.values and is_abnormal(step, run.values[step.id], run):
            abnormal.append(in_full(step, run.values[step.id]))
        elif step.id in run.skipped:
            skipped.append(the(step))
    if abnormal:
        draft.say("summary_abnormal", readings=series(abnormal, most=20))
    elif run.values:
        draft.say("summary_normal")
    if skipped:
        draft.say("summary_skipped", steps=series(skipped, most=20))
