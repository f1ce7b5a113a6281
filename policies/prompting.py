"""Ends a turn by asking for the next thing that is needed."""

from domains.checklist.step import Step
from domains.meaning import Request
from domains.values import Range
from policies.closing import close
from policies.coaching import instructions, is_being_coached, to_come
from policies.draft import Draft
from policies.errands import speaking
from policies.moves import assets, findings, matters
from policies.state import Awaiting, Concern, Pending, Visit
from policies.topics import topic_of
from policies.turn import Reading
from policies.wording.questions import question
from policies.wording.steps import amount, in_full, over, reading, the
from user_models.skill import Detail


def prompt(draft: Draft) -> None:
    dialog = draft.dialog
    while dialog.pending and draft.step and not draft.step.applies(draft.run.values):
        dialog.pending = dialog.pending[1:]  # it hung on a value that they have refused
    if dialog.proposal:
        _propose(draft, dialog.proposal)
    elif dialog.errand:
        speaking.prompt(draft)
    elif dialog.matter:
        matters.ask(draft, dialog.matter)
    elif draft.maybe_run is None:
        draft.ask(Awaiting.DOMAIN, draft.phrase("how_may_i_help"))
    elif assets.is_unknown(draft):
        assets.ask(draft)
    else:
        _prompt_in_a_run(draft)


def _prompt_in_a_run(draft: Draft) -> None:
    dialog = draft.dialog
    if dialog.pending:
        _confirm(draft, dialog.pending[0])
    elif dialog.lesson:
        lesson = draft.phrase("lesson", words=dialog.lesson.words, meaning=dialog.lesson.meaning)
        draft.ask(Awaiting.CONSENT, lesson)
    elif findings.is_time_to_ask(draft):
        findings.ask_action(draft)
    elif draft.is_full and draft.style.small_pieces:
        draft.ask(Awaiting.MORE, draft.phrase("ready_for_more"))
    elif visit := draft.visit_next():
        _ask(draft, visit)
    else:
        close(draft)


def _ask(draft: Draft, visit: Visit) -> None:
    step = draft.domain.step(visit.step)
    if (step.id in draft.run.values or draft.run.is_off_scale(step.id)) and not visit.helped:
        visit.stage = len(instructions(step))  # they have read it once already
    coaching = to_come(visit, step)
    # A warning may say "it", so it follows the step's name: in a brief prompt, the question.
    warning = "" if visit.introduced else step.warning
    brief = visit.detail is Detail.BRIEF or (draft.style.terse and not coaching)
    if not visit.introduced:
        _introduce(draft, step, named=bool(coaching or (warning and not brief)))
        draft.tell("" if brief else warning)
        visit.introduced = True
    if warning and coaching and draft.style.small_pieces:
        draft.ask(Awaiting.MORE, draft.phrase("ready_for_more"))
    elif is_being_coached(visit, step):
        draft.ask(Awaiting.GO_AHEAD, draft.afresh(coaching[0]), _cue(draft))
    else:
        before = draft.situation.dialog
        following = before.awaiting is Awaiting.GO_AHEAD and before.step == step.id
        just_named = coaching or warning or following
        # Only the coach's wording says "it", as in "What does it read?".
        wording = Detail.COACH if just_named else Detail.PLAIN
        in_stride = brief and not (visit.failures or step.id in draft.run.values)
        key, fields = question(
            step, draft.short_name(step, _just_read(draft) if in_stride else None)
        )
        asked = draft.question(key, Detail.BRIEF if brief and not draft.fuller else wording, fields)
        draft.ask(Awaiting.VALUE, *coaching, asked, warning if brief else "")


def _just_read(draft: Draft) -> Step | None:
    stored = [effect.step for effect in draft.effects if isinstance(effect, Reading)]
    return draft.domain.step(stored[-1]) if stored else None


def _introduce(draft: Draft, step: Step, named: bool) -> None:
    run = draft.run
    if step.id in run.values:
        draft.say("revisit", reading=in_full(step, run.values[step.id]))
    elif run.is_off_scale(step.id):
        draft.say("revisit_off_scale", reading=in_full(step, None))
    elif run.skipped.get(step.id) == "for_now":
        draft.say("back_to_required" if step.required else "back_to_skipped", step=the(step))
    elif draft.skill(step).edition != topic_of(run, step).edition and instructions(step):
        draft.say("changed", step=the(step))
    elif named:
        draft.say("next_step" if run.has_begun or run.changes else "first_of_run", step=the(step))


def _cue(draft: Draft) -> str:
    """How coaching works, said with the first instruction that a person ever gets."""
    if draft.run.changes or draft.situation.dialog.awaiting is Awaiting.GO_AHEAD:
        return ""
    coached_before = any(
        skill.coached for each in draft.profile.expertise.values() for skill in each.skills.values()
    )
    return "" if coached_before else draft.phrase("say_when_ready")


def _confirm(draft: Draft, pending: Pending) -> None:
    answer, visit = pending.answer, draft.dialog.visit
    step = draft.domain.step(answer.step)
    if len(both := draft.dialog.confirming) > 1:
        value = over(*(each.answer.value for each in both))
        draft.ask(Awaiting.CONFIRMATION, draft.phrase("confirm_yes_no", value=value))
        return
    if step.type == "text":
        draft.ask(Awaiting.CONFIRMATION, draft.phrase("confirm_text", value=answer.value))
        return
    if answer.converted_from:
        draft.say("converted", said=answer.converted_from, value=amount(step, answer.value))
    named = visit is None or visit.step != step.id or step.type == "yes_no"  # not "Was that yes?"
    value = reading(step, answer.value, draft.name(step) if named else "", with_unit=True)
    key = f"confirm_{pending.concern.value}"
    if step.type == "yes_no":
        key = "confirm_yes_no"
    elif pending.concern is Concern.ABNORMAL:
        assert isinstance(step.normal, Range) and isinstance(answer.value, int | float)
        key = "confirm_high" if answer.value in Range(low=step.normal.low) else "confirm_low"
    draft.ask(Awaiting.CONFIRMATION, draft.afresh(draft.phrase(key, value=value)))


def _propose(draft: Draft, request: Request) -> None:
    """Asks for a yes to a doubtful request, or for the words that a sure one lacks."""
    step = draft.domain.step(request.step) if request.step else draft.step
    fields = {"step": the(step) if step else "it", "words": request.words}
    if not request.doubtful:
        draft.ask(Awaiting.WORDS, draft.phrase(f"words_for_{request.command.value}", **fields))
    else:
        key = f"consent_to_{request.command.value}"
        draft.ask(Awaiting.CONSENT, draft.phrase(key, **fields))
